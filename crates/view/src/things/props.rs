//! Draws props.

use std::collections::BTreeMap;

use archipelago_content::{
    Content, Fact, Light, Prop, SheetId, SpeakerId, Usage,
    level::{Pose, Whereabouts},
};
use archipelago_geometry::{
    maze::{CELL, Cell, Maze},
    outline::along,
    shape::boxes_touch,
};
use archipelago_sim::{
    Facts, GroundItem, Modal, Pack, Player, Position, PropInstance, PropState, Surroundings,
    ThingId,
    world::{Built, Walker},
};
use bevy::prelude::*;

use crate::{
    Attackers, DrawLayer, DrawSet, Highlight, Smooth, Viewport,
    camera::CHEST_OFFSET,
    camp::{self, Cutaway},
    draw_list::{DrawList, SpriteDraw, clip_facing},
    prop_clips::PropClips,
    tweens::{self, Tweens},
};

/// The culling margin: how far outside the view a prop can stand while its top or shadow shows.
const OVERHANG: f32 = 180.0;
const PIECE_OVERHANG: f32 = 48.0;

/// The least sprite height at which a prop fades to show what is behind it: usually, and if leafy.
const HIDING_HEIGHTS: (f32, f32) = (44.0, 28.0);
const DROPS_WITHIN: f32 = 80.0;
const HIDING_ALPHA: f32 = 0.4;

const TO_BE_TAKEN_DOWN: Color = Color::linear_rgb(3.5, 3.0, 1.2);
/// A beam also shows what is this near to the player, on any side.
const SPILL: f32 = 20.0;
const NOTICED_WITHIN: f32 = 40.0;
/// How many times a prop plays its `used` clip, from the start of a conversation with it.
const TIMES_USED: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClipOverrides>()
        .init_resource::<FadedCover>();
    app.add_systems(
        Update,
        draw_props.after(tweens::advance).in_set(DrawSet::Sprites),
    );
}

/// The clips that props show in place of their usual ones.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct ClipOverrides(BTreeMap<ThingId, String>);

/// How many props have faded for the player, counting those that have begun to in part.
#[derive(Resource, Default)]
pub(crate) struct FadedCover(pub f32);

/// A character walks with the `walk` clips of its sheet, or bobs if it has none. Standing, it faces a
/// player who is near.
fn walker_sprite(
    content: &Content,
    sheet: SheetId,
    whereabouts: Whereabouts,
    at: Vec2,
    player: Vec2,
    seconds: f32,
) -> Option<SpriteDraw> {
    let sprite = |clip, heading, at| SpriteDraw::facing(content, sheet, clip, heading, seconds, at);
    let frames = &content.sheets[sheet];
    Some(match whereabouts {
        Whereabouts::Away => return None,
        Whereabouts::Standing if at.distance(player) < NOTICED_WITHIN => {
            sprite("idle", player - at, at)
        }
        Whereabouts::Standing => sprite("idle", Vec2::Y, at),
        Whereabouts::Walking { heading }
            if frames.clip(&clip_facing(frames, "walk", heading)).is_some() =>
        {
            sprite("walk", heading, at)
        }
        Whereabouts::Walking { heading } => sprite(
            "idle",
            heading,
            at - Vec2::Y * ((seconds * 6.0) % 2.0).floor(),
        ),
    })
}

pub(super) fn prop_sprite(
    content: &Content,
    instance: &PropInstance,
    clip: &str,
    seconds: f32,
    at: Vec2,
    pose: &Pose,
) -> SpriteDraw {
    let prop = &content.props[instance.kind];
    SpriteDraw::new(
        content,
        prop.sheet(instance.kind),
        clip,
        instance.variant,
        seconds,
        at,
    )
    .transformed(Mat2::from_scale_angle(pose.scale, pose.angle))
    .on(if prop.flat {
        DrawLayer::Flat
    } else {
        DrawLayer::Standing
    })
}

fn draw_props(
    props: Query<(
        &ThingId,
        &PropInstance,
        &Position,
        &Pose,
        &PropState,
        Option<&Walker>,
        Option<&Built>,
        Entity,
    )>,
    around: Surroundings,
    clips: PropClips,
    cutaway: Res<Cutaway>,
    modal: Res<Modal>,
    (facts, pack, player): (Res<Facts>, Res<Pack>, Single<&Player>),
    looks: Res<ClipOverrides>,
    viewport: Res<Viewport>,
    highlight: Res<Highlight>,
    tweens: Res<Tweens>,
    smooth: Smooth,
    attackers: Attackers,
    ground_items: Query<(&GroundItem, &Position)>,
    time: Res<Time>,
    mut last_talk: Local<Option<(SpeakerId, f32)>>,
    (mut draw_list, mut cover): (ResMut<DrawList>, ResMut<FadedCover>),
) {
    cover.0 = 0.0;
    let Surroundings {
        content,
        clock,
        mazes,
        ..
    } = &around;
    let near = viewport.area().inflate(OVERHANG);
    let near_for_pieces = viewport.area().inflate(PIECE_OVERHANG);
    let now = time.elapsed_secs_wrapped();
    if modal.is_changed()
        && let Modal::Talk {
            conversation,
            line: 0,
        } = *modal
    {
        *last_talk = Some((content.story.conversations[conversation].speaker, now));
    }
    let attackers = attackers.places().filter(|&at| near.contains(at));
    let drops = ground_items.iter().filter(|(ground_item, at)| {
        ground_item.source.is_none() && at.distance(smooth.player()) < DROPS_WITHIN
    });
    let kept_in_sight = Vec::from_iter(
        attackers
            .chain(drops.map(|(_, at)| at.0))
            .chain([smooth.player()]),
    );
    let maze = mazes.at(smooth.player());
    let gustiness = 1.0 + 3.0 * around.weather().map_or(0.0, |weather| weather.wind.0);
    for (&id, instance, at, pose, state, walker, built, entity) in
        props.iter().filter(|(_, _, at, ..)| near.contains(at.0))
    {
        let prop = &content.props[instance.kind];
        let is_unseen = match built {
            // Only a planted tree is tall, and a camp has many more pieces than a wood has trees.
            Some(_) => prop.felling.is_none() && !near_for_pieces.contains(at.0),
            None => camp::is_built_over(prop, at.0, &around),
        };
        if is_unseen || prop.hull.is_some() {
            continue;
        }
        let is_emptied = instance.says.is_some_and(|says| {
            facts.contains(&Fact::Heard(says))
                || matches!(*modal, Modal::Talk { conversation, .. } if conversation == says)
        });
        let sheet = &content.sheets[prop.sheet(instance.kind)];
        let used_since = last_talk.filter(|&(used, since)| {
            matches!(prop.usage, Some(Usage::Talk(speaker)) if speaker == used)
                && sheet
                    .clip("used")
                    .is_some_and(|clip| (now - since).abs() < TIMES_USED * clip.seconds())
        });
        let seconds = used_since.map_or(now + at.x, |(_, since)| now - since);
        let is_unlocked = prop.opens.as_ref().is_some_and(|when| facts.allow(when));
        let clip = match looks.get(&id) {
            Some(clip) => clip.as_str(),
            None if (*modal == Modal::Chest(id) || is_emptied || is_unlocked)
                && sheet.clip("open").is_some() =>
            {
                "open"
            }
            None if used_since.is_some() => "used",
            None => &clips.of(entity),
        };
        let mut sprite = match walker {
            Some(&Walker(whereabouts)) => {
                let Some(sprite) = walker_sprite(
                    content,
                    prop.sheet(instance.kind),
                    whereabouts,
                    at.0,
                    smooth.player(),
                    now,
                ) else {
                    continue;
                };
                sprite
            }
            None => prop_sprite(content, instance, clip, seconds, at.0, pose),
        };
        if !boxes_touch(
            sprite
                .bounds()
                .inflate(sprite.rect.height() * pose.scale.abs().max_element()),
            viewport.area(),
        ) {
            continue;
        }
        if !state.is_felled(**clock) {
            let lean = prop.sway.0 * gustiness * wind(at.0, now) / sprite.rect.height();
            sprite = sprite.transformed(Mat2::from_cols(Vec2::X, Vec2::new(-lean, 1.0)));
            let fades = kept_in_sight
                .iter()
                .map(|&feet| fading(&sprite, prop, feet));
            sprite
                .colour
                .set_alpha(1.0.lerp(HIDING_ALPHA, fades.fold(0.0, f32::max)));
            cover.0 += fading(&sprite, prop, smooth.player());
        }
        if let Some(build) = prop.build.filter(|_| built.is_some()) {
            sprite = cutaway.apply(
                camp::arranged(sprite, prop, build, &around),
                build,
                at.0,
                smooth.player(),
                &around,
            );
        }
        if highlight.is_building && highlight.piece.is_some_and(|piece| piece.thing == id) {
            sprite.colour = TO_BE_TAKEN_DOWN.with_alpha(sprite.colour.alpha().max(0.6));
        }
        if let Some(lamp) = prop.shown_by {
            let middle = sprite.bounds().center();
            let is_hidden = pack.count(lamp) == 0
                || mazes.hides(at.0, smooth.player())
                || maze.is_some_and(|maze| is_behind_a_wall(at.0 - Vec2::Y, smooth.player(), maze));
            let light = content.items[lamp].light.filter(|_| !is_hidden);
            sprite.colour.set_alpha(light.map_or(0.0, |light| {
                lit_by(light, middle - smooth.player(), player.facing)
            }));
            sprite = sprite.on(DrawLayer::Glowing);
        }
        if maze.is_some_and(|maze| overhangs(&sprite, maze)) {
            continue;
        }
        draw_list.push(SpriteDraw {
            is_outlined: highlight.is(id),
            ..tweens.apply(id, sprite, content)
        });
    }
}

/// How brightly, from 0 to 1, a carried light falls on a point at an offset from the player.
fn lit_by(light: Light, offset: Vec2, facing: Vec2) -> f32 {
    let by_distance = 4.0 * (1.0 - offset.length() / light.radius.0);
    let by_angle = light.cone.map_or(1.0, |cone| {
        let spill = 1.5 - offset.length() / SPILL;
        (3.0 * (1.2 - facing.angle_to(offset).abs() / cone.0.to_radians())).max(spill)
    });
    by_distance.min(by_angle).clamp(0.0, 1.0)
}

fn is_behind_a_wall(at: Vec2, eye: Vec2, maze: &Maze) -> bool {
    along(&[eye, at], CELL / 4.0)
        .any(|(point, _)| maze.cell(maze.cells.cell_at(point)) == Cell::Wall)
}

/// Whether a sprite stands outside a maze and would cover a corridor, as the battlements do.
fn overhangs(sprite: &SpriteDraw, maze: &Maze) -> bool {
    !maze.contains(sprite.at)
        && maze
            .cells
            .cells_in(sprite.bounds())
            .any(|cell| maze.cell(cell) == Cell::Open)
}

/// The wind's strength at a point, from -1 to 1. Gusts travel across the island from the west.
fn wind(at: Vec2, seconds: f32) -> f32 {
    0.7 * (seconds * 1.3 - at.x * 0.021 + at.y * 0.013).sin()
        + 0.3 * (seconds * 2.9 + at.x * 0.37).sin()
}

/// How far a prop has faded, from 0 to 1. A tall one does while the player, an attacker or a drop at
/// `feet` is behind it.
fn fading(sprite: &SpriteDraw, prop: &Prop, feet: Vec2) -> f32 {
    let crown = sprite.bounds();
    if crown.height()
        < if prop.is_leafy() {
            HIDING_HEIGHTS.1
        } else {
            HIDING_HEIGHTS.0
        }
        || sprite.layer != DrawLayer::Standing
    {
        return 0.0;
    }
    let from_middle = ((feet + CHEST_OFFSET - crown.center()) / crown.half_size()).length();
    let behind = (sprite.depth - feet.y - 4.0) / 8.0;
    ((1.1 - from_middle) * 5.0).min(behind).clamp(0.0, 1.0)
}
