//! The gong puzzle: one blow must ring every gong, which takes a spin if they stand all round.

use archipelago_content::{
    Puzzle,
    level::{Piece, Role, Rule},
};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::swinging::{Blow, Swing};
use crate::{
    base::{AddTickSystems, Facts, Player, Position, Report, ThingId, TickPhase, Vitals},
    puzzles::{Board, is_open},
    world::Surroundings,
};

pub(super) fn plugin(app: &mut App) {
    let is_striking = |swing: Res<Swing>| *swing != Swing::Nothing;
    app.add_tick_systems(TickPhase::Actions, ring.run_if(is_striking));
}

/// The gongs that a blow from a point would ring.
pub fn rung<'a>(
    puzzle: &'a Puzzle,
    blow: Blow,
    from: Vec2,
    board: &Board,
    around: &Surroundings,
) -> Vec<&'a Piece> {
    let terrain = &around.level().terrain;
    let is_hit = |gong: &&Piece| {
        let tile = terrain.rect_of(terrain.tile_under(gong.at));
        board.position(gong).is_some()
            && blow.hits(from, tile.center(), tile.half_size().min_element())
    };
    puzzle.pieces_of(Role::Gong).filter(is_hit).collect()
}

fn ring(
    player: Single<(&Player, &Position)>,
    board: Board,
    facts: Res<Facts>,
    around: Surroundings,
    mut vitals: ResMut<Vitals>,
    mut reports: MessageWriter<Report>,
) {
    let (player, &Position(from)) = *player;
    let Some(blow) = Blow::of(player, &around.content) else {
        return;
    };
    for puzzle in around
        .level()
        .puzzles
        .iter()
        .filter(|puzzle| puzzle.rule == Rule::Gongs)
    {
        let rung = rung(puzzle, blow, from, &board, &around);
        for gong in &rung {
            // So that a player who has spent their spin needn't go looking for a fight.
            vitals.spin = vitals.spin.plus(1.0);
            reports.write(Report::PieceWorked {
                thing: ThingId::Mapped(gong.object),
                role: Role::Gong,
                at: gong.at,
            });
        }
        if rung.len() == puzzle.pieces.len() && is_open(puzzle, &facts) {
            reports.write(Report::PuzzleSolved(puzzle.id));
        }
    }
}
