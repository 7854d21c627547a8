//! On ice the player slides straight on, from tile to tile, until something stops them.

use archipelago_content::{
    Moment, TICK_SECONDS,
    level::{Role, Rule},
};
use archipelago_geometry::grid::side_toward;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::CurrentAttempt;
use crate::{
    base::{Activity, Intent, Player, Position, Report},
    world::Surroundings,
};

/// Within this distance of a tile's centre, the player counts as at rest on it.
const AT_REST: f32 = 0.5;

/// Whether a slide that has come to a tile goes on to the next.
fn goes_on(tile: IVec2, side: IVec2, around: &Surroundings) -> bool {
    let terrain = &around.level().terrain;
    terrain.is_slippery(tile) && around.has_room(terrain.rect_of(tile + side).center())
}

/// Where a slide through `tile` ends.
pub fn end_of_slide(mut tile: IVec2, side: IVec2, around: &Surroundings) -> IVec2 {
    while goes_on(tile, side, around) {
        tile += side;
    }
    tile
}

/// Slides the player on ice, overriding walking, dodging and knockback.
pub(crate) fn slide(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, &Position(at)) = player.into_inner();
    let terrain = &around.level().terrain;
    let tile = terrain.tile_at(at);
    let to_middle = terrain.rect_of(tile).center() - at;
    if player.activity != Activity::Sliding {
        // No sliding on a tile whose centre is blocked: the player walks there as usual.
        if !terrain.is_slippery(tile) || !player.is_in_control() || !around.has_room(at + to_middle)
        {
            return;
        }
        let has_stepped_on = to_middle.length() > AT_REST;
        let side = side_toward(if has_stepped_on {
            to_middle
        } else {
            intent.walk
        });
        let pushes_off = player.activity == Activity::Free
            && intent.walk != Vec2::ZERO
            && goes_on(tile, side, &around);
        if !has_stepped_on && !pushes_off {
            return player.velocity = Vec2::ZERO;
        }
        player.face(side.as_vec2());
        player.begin(Activity::Sliding, *around.clock);
        reports.write(Report::Cue(Moment("Slide")));
    }

    let side = side_toward(player.facing);
    let stride = around.content.tuning.puzzles.sliding_speed.0 * TICK_SECONDS;
    let sideways = to_middle.reject_from_normalized(side.as_vec2());

    let motion = if goes_on(tile, side, &around) {
        side.as_vec2() * stride + sideways.clamp_length_max(stride)
    } else if to_middle.length() > AT_REST && around.has_room(at + to_middle) {
        to_middle.clamp_length_max(stride)
    } else {
        player.begin(Activity::Free, *around.clock);
        reports.write_batch(
            terrain
                .is_slippery(tile)
                .then_some(Report::Cue(Moment("Bump"))),
        );
        Vec2::ZERO
    };
    player.velocity = motion / TICK_SECONDS;
}

pub(super) fn judge(
    player: Single<(&Player, &Position)>,
    around: Surroundings,
    current_attempt: Res<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    let (player, at) = *player;
    let terrain = &around.level().terrain;
    if let Some(puzzle) = current_attempt
        .puzzle(around.level())
        .filter(|puzzle| puzzle.rule == Rule::Ice)
        && player.activity != Activity::Sliding
        && puzzle
            .pieces_of(Role::Bell)
            .any(|bell| terrain.tile_under(bell.at) == terrain.tile_at(at.0))
    {
        reports.write_batch([
            Report::Marked {
                is_right: true,
                at: at.0,
            },
            Report::PuzzleSolved(puzzle.id),
        ]);
    }
}
