//! A lamp's beam runs from tile to tile, and the player turns mirrors until it strikes the target.

use archipelago_content::{
    Puzzle,
    level::{Piece, Role, Rule, Terrain},
};
use archipelago_geometry::{grid::SIDES, shape::Convex};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{Board, CurrentAttempt};
use crate::{base::Report, world::Surroundings};

/// Half of the beam's width.
const RADIUS: f32 = 3.0;

pub struct Beam {
    /// The middles of the tiles where it starts, turns and ends.
    pub corners: Vec<Vec2>,
    pub strikes_target: bool,
}

impl Beam {
    pub fn now(puzzle: &Puzzle, board: &Board, around: &Surroundings) -> Self {
        Self::trace(puzzle, board, around, around.tide(), |mirror| {
            board.setting(mirror)
        })
    }

    /// Traces the beam at a tide. `setting` gives each mirror's angle: 0 like a slash, 1 like a backslash.
    pub fn trace(
        puzzle: &Puzzle,
        board: &Board,
        around: &Surroundings,
        tide: f32,
        setting: impl Fn(&Piece) -> u8,
    ) -> Self {
        let terrain = &around.level().terrain;
        let mut beam = Self {
            corners: Vec::new(),
            strikes_target: false,
        };
        let Some(lamp) = puzzle.pieces_of(Role::Lamp).next() else {
            return beam;
        };
        let mut tile = terrain.tile_under(lamp.at);
        let mut side = SIDES[lamp.variant as usize % SIDES.len()];
        beam.corners.push(terrain.rect_of(tile).center());

        loop {
            tile += side;
            let middle = terrain.rect_of(tile).center();
            let is_here = |piece: &&Piece| {
                terrain.tile_under(piece.at) == tile && board.position(piece).is_some()
            };
            match puzzle.pieces.iter().find(is_here) {
                Some(mirror) if is_aground(mirror, tide, terrain) => {}
                // A beam can hit each mirror from two sides. More bounces than that mean a loop.
                Some(mirror)
                    if mirror.role == Role::Mirror
                        && beam.corners.len() <= 2 * puzzle.pieces.len() =>
                {
                    side = if setting(mirror) == 0 {
                        -side.yx()
                    } else {
                        side.yx()
                    };
                    beam.corners.push(middle);
                }
                None if puzzle.area.contains(middle)
                    && around.is_clear(&Convex::circle(middle, RADIUS), f32::MIN) => {}
                piece => {
                    beam.corners.push(middle);
                    return Self {
                        strikes_target: piece.is_some_and(|piece| piece.role == Role::Target),
                        ..beam
                    };
                }
            }
        }
    }
}

/// Whether a mirror that floats is lying under the beam, for want of water.
pub fn is_aground(mirror: &Piece, tide: f32, terrain: &Terrain) -> bool {
    let middle = terrain.rect_of(terrain.tile_under(mirror.at)).center();
    mirror.floats && terrain.height_at(middle) >= tide
}

pub(super) fn judge(
    board: Board,
    around: Surroundings,
    current_attempt: Res<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    if let Some(puzzle) = current_attempt
        .puzzle(around.level())
        .filter(|puzzle| puzzle.rule == Rule::Mirrors)
        && Beam::now(puzzle, &board, &around).strikes_target
    {
        reports.write(Report::PuzzleSolved(puzzle.id));
    }
}
