//! Draws the pegs round places to dig, the holes, and the sign that says how near each was.

use archipelago_content::{Fact, Id, LevelId, Moment};
use archipelago_geometry::{outline::along, shape::boxes_touch};
use archipelago_sim::{Facts, Nearness, Player, Report, Surroundings};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Viewport,
    cues::CueWriter,
    draw_list::{DrawList, SpriteDraw},
    traversals::clip_for,
    tweens::Tweens,
};

const BETWEEN_PEGS: f32 = 26.0;
/// How far in front of the player the spade goes in.
const AHEAD: f32 = 9.0;
const HOLE_SECONDS: f32 = 45.0;
const FADE_SECONDS: f32 = 3.0;
/// Clear of the prompt, which is above the head.
const BESIDE_THE_HEAD: Vec2 = Vec2::new(16.0, -8.0);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Holes>().add_systems(
        Update,
        (dig.in_set(DrawSet::React), draw.in_set(DrawSet::Sprites)),
    );
}

#[derive(Resource, Default)]
struct Holes(Vec<Hole>);

struct Hole {
    island: LevelId,
    at: Vec2,
    sign: Option<&'static str>,
    seconds_left: f32,
}

fn dig(
    mut reports: MessageReader<Report>,
    player: Single<&Player>,
    around: Surroundings,
    time: Res<Time>,
    mut holes: ResMut<Holes>,
    mut tweens: ResMut<Tweens>,
    mut cues: CueWriter,
) {
    holes.0.retain_mut(|hole| {
        hole.seconds_left -= time.delta_secs();
        hole.seconds_left > 0.0 && hole.island == around.here.0
    });
    for &report in reports.read() {
        let Report::HoleDug { nearness, at: feet } = report else {
            continue;
        };
        let (moment, sign) = match nearness {
            Nearness::Cold => (Moment("DigCold"), Some("cold")),
            Nearness::Warm => (Moment("DigWarm"), Some("warm")),
            Nearness::Hot => (Moment("DigHot"), Some("hot")),
            Nearness::Found => (Moment("DigFound"), None),
        };
        let at = feet + player.facing * AHEAD;
        cues.play_moment(moment, at);
        if sign.is_none() {
            for hole in &mut holes.0 {
                hole.sign = None;
            }
        }
        holes.0.push(Hole {
            island: around.here.0,
            at,
            sign,
            seconds_left: HOLE_SECONDS,
        });
        if let Some(sign) = sign {
            let sprite = SpriteDraw::new(
                &around.content,
                Id::new("dig_marks"),
                sign,
                0,
                0.0,
                feet + BESIDE_THE_HEAD,
            );
            tweens.play_detached(
                sprite.on(DrawLayer::Glowing),
                around.content.tuning.look.mark,
            );
        }
    }
}

fn draw(
    holes: Res<Holes>,
    facts: Res<Facts>,
    around: Surroundings,
    viewport: Res<Viewport>,
    mut draw_list: ResMut<DrawList>,
) {
    let sprite =
        |clip: &str, at| SpriteDraw::new(&around.content, Id::new("dig_marks"), clip, 0, 0.0, at);
    for site in &around.level().dig_sites {
        if boxes_touch(site.area.bounds(), viewport.area()) && !facts.contains(&Fact::Dug(site.id))
        {
            let outline = site.area.outline();
            let edge = along(&outline, BETWEEN_PEGS);
            draw_list.extend(
                edge.filter(|&(at, _)| around.has_room(at))
                    .map(|(at, _)| sprite("peg", at)),
            );
        }
    }
    let clip = clip_for("hole", around.level().climate());
    for hole in &holes.0 {
        let colour = Color::WHITE.with_alpha((hole.seconds_left / FADE_SECONDS).min(1.0));
        draw_list.push(SpriteDraw {
            colour,
            ..sprite(&clip, hole.at).on(DrawLayer::Tracks)
        });
        // Each hole keeps its sign, so that the player can see the pattern.
        draw_list.extend(hole.sign.map(|sign| SpriteDraw {
            colour,
            ..sprite(sign, hole.at - Vec2::Y * 3.0).on(DrawLayer::GroundItems)
        }));
    }
}
