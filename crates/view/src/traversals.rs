//! Draws the marks of swims, swings and slopes, and the line that the player swings on.

use archipelago_content::{
    Climate, Content, Id,
    level::{Slope, Traversal},
};
use archipelago_geometry::{
    outline::{Area, along},
    shape::boxes_touch,
};
use archipelago_sim::{Activity, Player, Surroundings, abilities::swinging::ends_of};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Smooth, Viewport,
    draw_list::{DrawList, SpriteDraw},
};

const OVERHANG: f32 = 80.0;
const BETWEEN_FLOATS: f32 = 18.0;
const BETWEEN_FLAGS: f32 = 72.0;
const BETWEEN_TRACKS: f32 = 24.0;
/// A slope is painted with discs of this width, so many pixels apart.
const DISC: f32 = 20.0;
const BETWEEN_DISCS: f32 = 5.0;
/// How far a post stands from the middle of its swing, so that the player passes it.
const POST_ASIDE: f32 = 11.0;
const RING: Vec2 = Vec2::new(0.0, -48.0);
const HANDS: Vec2 = Vec2::new(0.0, -22.0);
/// Roughly how high the line lifts the player.
const LIFT: f32 = 9.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_marks, draw_line).in_set(DrawSet::Sprites));
}

/// The clip of a mark that suits an island's ground.
pub(crate) fn clip_for(clip: &str, climate: Climate) -> String {
    let ground = match climate {
        Climate::Mild => "home",
        Climate::Heat => "desert",
        Climate::Rain => "jungle",
        Climate::Cold => "snow",
    };
    format!("{clip}_{ground}")
}

fn draw_marks(
    around: Surroundings,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
) {
    let near = viewport.area().inflate(OVERHANG);
    let seconds = time.elapsed_secs_wrapped();
    for surveyed in &around.level().traversals {
        if !boxes_touch(surveyed.traversal.bounds(), near) {
            continue;
        }
        let marks = match &surveyed.traversal {
            Traversal::Swim(area) => floats(area, &around, seconds),
            &Traversal::Swing(ends) => post_and_boards(ends, &around.content, seconds),
            Traversal::Slope(slope) => chute(slope, &around, seconds),
        };
        draw_list.extend(marks.into_iter().filter(|mark| near.contains(mark.at)));
    }
}

fn floats(area: &Area, around: &Surroundings, seconds: f32) -> Vec<SpriteDraw> {
    let terrain = &around.level().terrain;
    along(&area.outline(), BETWEEN_FLOATS)
        .filter(|&(at, _)| terrain.water_at(at, around.tide()).is_some())
        .map(|(at, _)| {
            let phase = seconds + (at.x + at.y) / 60.0;
            SpriteDraw::new(
                &around.content,
                Id::new("swim_marks"),
                "float",
                0,
                phase,
                at,
            )
            .on(DrawLayer::Decks)
        })
        .collect()
}

fn post_of([from, to]: [Vec2; 2]) -> Vec2 {
    let aside = (to - from).normalize().perp();
    // Behind the player or, on a swing that runs north and south, to the east.
    let is_in_front = (aside.y, -aside.x) > (0.0, 0.0);
    from.midpoint(to) + aside * if is_in_front { -POST_ASIDE } else { POST_ASIDE }
}

fn post_and_boards(ends: [Vec2; 2], content: &Content, seconds: f32) -> Vec<SpriteDraw> {
    let sprite =
        |sheet, at: Vec2| SpriteDraw::new(content, Id::new(sheet), "idle", 0, seconds + at.x, at);
    let boards = ends.map(|end| sprite("swing_board", end).on(DrawLayer::Decks));
    [&boards[..], &[sprite("swing_post", post_of(ends))]].concat()
}

fn chute(slope: &Slope, around: &Surroundings, seconds: f32) -> Vec<SpriteDraw> {
    let content = &around.content;
    let climate = around.level().climate();
    let mut sprites = Vec::new();
    let mut stamp = |clip: &str, points: &[(Vec2, Vec2)], depth: f32, is_turned: bool| {
        let clip = clip_for(clip, climate);
        let disc = SpriteDraw::new(content, Id::new("slope_marks"), &clip, 0, 0.0, Vec2::ZERO)
            .on(DrawLayer::Flat);
        sprites.extend(points.iter().map(|&(at, downhill)| SpriteDraw {
            at,
            depth,
            transform: Mat2::from_angle(if is_turned { downhill.to_angle() } else { 0.0 }),
            ..disc
        }));
    };
    let half = (slope.width - DISC).max(0.0) / 2.0;
    let lanes = (2.0 * half / BETWEEN_DISCS).ceil().max(1.0);
    let discs = Vec::from_iter(
        along(&slope.line, BETWEEN_DISCS).flat_map(|(at, downhill)| {
            (0..=lanes as u16).map(move |lane| {
                (
                    at + downhill.perp() * half * (2.0 * f32::from(lane) / lanes - 1.0),
                    downhill,
                )
            })
        }),
    );
    // Under every flat prop, whose depth is its y.
    stamp("edge", &discs, -3.0, false);
    stamp("fill", &discs, -2.0, false);
    stamp(
        "track",
        &Vec::from_iter(along(&slope.line, BETWEEN_TRACKS)),
        -1.0,
        true,
    );
    for (at, downhill) in along(&slope.line, BETWEEN_FLAGS) {
        for side in [-1.0, 1.0] {
            let at = at + downhill.perp() * side * (slope.width / 2.0 + 2.0);
            sprites.push(SpriteDraw::new(
                content,
                Id::new("slope_flag"),
                "idle",
                0,
                seconds + at.x,
                at,
            ));
        }
    }
    sprites
}

/// How far above the ground the line holds the player, if they are on one.
pub(crate) fn lift(player: &Player, feet: Vec2, around: &Surroundings) -> f32 {
    let Activity::OnLine(flight) = player.activity else {
        return 0.0;
    };
    ends_of(flight, around).map_or(0.0, |[from, to]| {
        let from_middle = (2.0 * feet.distance(from.midpoint(to)) / from.distance(to)).min(1.0);
        // A hop off the board, the dip of the swing, and a drop onto the other board.
        LIFT * (0.3 + 0.7 * from_middle * 2.0).min(5.0 * (1.0 - from_middle))
    })
}

fn draw_line(
    player: Single<&Player>,
    smooth: Smooth,
    around: Surroundings,
    mut draw_list: ResMut<DrawList>,
) {
    let Activity::OnLine(flight) = player.activity else {
        return;
    };
    let Some(ends) = ends_of(flight, &around) else {
        return;
    };
    let feet = smooth.player();
    let hands = feet + HANDS - Vec2::Y * lift(&player, feet, &around);
    for (at, _) in along(&[post_of(ends) + RING, hands], 1.0) {
        draw_list.push(
            SpriteDraw::new(&around.content, Id::new("bobber"), "line", 0, 0.0, at)
                .on(DrawLayer::Air),
        );
    }
}
