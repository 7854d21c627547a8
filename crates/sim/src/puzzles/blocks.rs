//! The block puzzle: push blocks a tile at a time until every plate holds one. On ice a block
//! slides on. Interact undoes a push.

use archipelago_content::{
    Puzzle,
    level::{Role, Rule, Terrain},
};
use archipelago_geometry::{grid::side_toward, shape::Convex};
use bevy_ecs::prelude::*;
use bevy_math::{I8Vec2, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Board, CurrentAttempt, MovablePieces};
use crate::{
    base::{Activity, Clock, Intent, Player, PlayerCommand, Position, Refusal, Report, ThingId},
    world::{InteractTarget, Surroundings},
};

/// How squarely the player must walk at a block, as a cosine, and how near to it they must be.
const SQUARELY: f32 = 0.9;
const TOUCHING: f32 = 1.0;
const PUSHES_REMEMBERED: usize = 100;
const SLIDING_TICKS: u64 = 24;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Push {
    block: ThingId,
    #[serde(rename = "side")]
    shift: I8Vec2,
}

pub(super) fn push(
    player: Single<(&Player, &Position)>,
    mut pieces: MovablePieces,
    intent: Res<Intent>,
    around: Surroundings,
    mut current_attempt: ResMut<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    let (Some(puzzle), Some(attempt)) = (
        current_attempt.puzzle(around.level()),
        &mut current_attempt.0,
    ) else {
        return;
    };
    let (player, at) = *player;
    let terrain = &around.level().terrain;
    let tuning = &around.content.tuning;
    let side = side_toward(intent.walk);
    let ahead = terrain.tile_at(at.0 + side.as_vec2() * (tuning.movement.radius.0 + TOUCHING));
    let is_block = |id| {
        puzzle
            .pieces_of(Role::Block)
            .any(|block| ThingId::Mapped(block.object) == id)
    };
    let is_pushing = player.activity == Activity::Free
        && *around.clock >= attempt.settles_at
        && intent.walk.normalize_or_zero().dot(side.as_vec2()) >= SQUARELY;
    let block = pieces
        .iter_mut()
        .find(|(id, at, _)| is_block(**id) && terrain.tile_under(at.0) == ahead);
    let has_room = || fits(ahead + side, 0.0, puzzle, &around);
    let Some((&thing, mut position, mut state)) = block.filter(|_| is_pushing && has_room()) else {
        return attempt.leaning = 0;
    };
    attempt.leaning = attempt.leaning.saturating_add(1);
    if !has_room_for_block(ahead + side, puzzle, &around) {
        reports.write_batch((attempt.leaning == 1).then_some(Report::Refused(Refusal::TideIsIn)));
    } else if attempt.leaning >= tuning.puzzles.leaning.ticks() {
        reports.write(Report::BlockPushed {
            thing,
            from: position.0,
        });
        let mut end = ahead + side;
        while terrain.is_slippery(end) && has_room_for_block(end + side, puzzle, &around) {
            end += side;
        }
        if end != ahead + side {
            attempt.settles_at = Clock(around.clock.0 + SLIDING_TICKS);
        }
        let shift = (end - ahead).as_i8vec2();
        position.0 = terrain.feet_on(end);
        attempt.leaning = 0;
        state.shift = state.shift.saturating_add(shift);
        attempt.pushes.push_front(Push {
            block: thing,
            shift,
        });
        attempt.pushes.truncate(PUSHES_REMEMBERED);
        if plates(puzzle, terrain).any(|plate| plate == end) {
            reports.write(Report::Marked {
                is_right: true,
                at: position.0,
            });
        }
    }
}

pub fn has_room_for_block(tile: IVec2, puzzle: &Puzzle, around: &Surroundings) -> bool {
    fits(tile, around.tide(), puzzle, around)
}

fn fits(tile: IVec2, tide: f32, puzzle: &Puzzle, around: &Surroundings) -> bool {
    let rect = around.level().terrain.rect_of(tile);
    puzzle.area.contains(rect.center())
        && around.is_clear(&Convex::rectangle(rect.inflate(-TOUCHING)), tide)
}

/// Undoes the last push, moving the block and the player back.
pub(super) fn take_back(
    player: Single<(&mut Player, &mut Position)>,
    mut pieces: MovablePieces,
    intent: Res<Intent>,
    chosen: Res<InteractTarget>,
    around: Surroundings,
    mut current_attempt: ResMut<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, mut at) = player.into_inner();
    let terrain = &around.level().terrain;
    let is_asked =
        intent.has(PlayerCommand::Interact) && chosen.is_none_or(|target| target.thing.is_none());
    if is_asked
        && player.activity == Activity::Free
        && let Some(Push { block, shift }) = current_attempt
            .0
            .as_mut()
            .and_then(|attempt| attempt.pushes.pop_front())
        && let Some((_, mut position, mut state)) = pieces.iter_mut().find(|(id, ..)| **id == block)
    {
        let tile = terrain.tile_under(position.0) - shift.as_ivec2();
        reports.write(Report::BlockPushed {
            thing: block,
            from: position.0,
        });
        position.0 = terrain.feet_on(tile);
        state.shift = state.shift.saturating_sub(shift);
        at.0 = terrain.rect_of(tile - shift.signum().as_ivec2()).center();
        player.velocity = Vec2::ZERO;
    }
}

pub fn plates<'a>(puzzle: &'a Puzzle, terrain: &'a Terrain) -> impl Iterator<Item = IVec2> {
    puzzle
        .pieces_of(Role::Plate)
        .map(|plate| terrain.tile_under(plate.at))
}

pub fn blocks(puzzle: &Puzzle, board: &Board, terrain: &Terrain) -> Vec<IVec2> {
    puzzle
        .pieces_of(Role::Block)
        .filter_map(|block| Some(terrain.tile_under(board.position(block)?)))
        .collect()
}

pub(super) fn judge(
    board: Board,
    around: Surroundings,
    current_attempt: Res<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    let Some(puzzle) = current_attempt
        .puzzle(around.level())
        .filter(|puzzle| puzzle.rule == Rule::Blocks)
    else {
        return;
    };
    let terrain = &around.level().terrain;
    let blocks = blocks(puzzle, &board, terrain);
    let is_at_rest = current_attempt
        .0
        .as_ref()
        .is_some_and(|attempt| *around.clock >= attempt.settles_at);
    if is_at_rest && plates(puzzle, terrain).all(|plate| blocks.contains(&plate)) {
        reports.write(Report::PuzzleSolved(puzzle.id));
    }
}
