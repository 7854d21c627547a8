//! Searches for the solutions of puzzles, from the current positions of their pieces.

mod blocks;

use std::iter::once;

use archipelago_content::{
    Puzzle, Weapon,
    level::{HIGH_TIDE, Piece, Role, Rule},
};
use archipelago_geometry::grid::SIDES;
use archipelago_sim::{
    Surroundings,
    combat::{Blow, gongs},
    puzzles::{Board, mirrors::Beam},
};
use bevy_math::prelude::*;

pub use self::blocks::push_blocks;
use crate::route::Waypoints;

/// The result of a search, ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Possible,
    GaveUp,
    Impossible,
}

/// Whether this kind of puzzle needs a solver. The other kinds can always be solved once their
/// pieces can be reached.
pub fn takes_a_search(puzzle: &Puzzle) -> bool {
    matches!(
        puzzle.rule,
        Rule::Blocks | Rule::Ice | Rule::Mirrors | Rule::Gongs
    )
}

/// Whether the puzzle can be solved by a player who stands at `from` and can reach the mirrors
/// whose object ids are in `mirrors`.
pub fn judge(
    puzzle: &Puzzle,
    from: Vec2,
    mirrors: &[u32],
    board: &Board,
    around: &Surroundings,
) -> Verdict {
    let is_solved = match puzzle.rule {
        Rule::Blocks => {
            return push_blocks(puzzle, from, board, around)
                .err()
                .unwrap_or(Verdict::Possible);
        }
        Rule::Ice => slide_to_bell(puzzle, from, around).is_some(),
        Rule::Gongs => {
            let mut weapons = around.content.items.values().filter_map(|item| item.weapon);
            weapons.any(|weapon| way_to_spin(puzzle, weapon, from, board, around).is_some())
        }
        Rule::Mirrors => mirrors_to_turn(
            puzzle,
            |mirror| mirrors.contains(&mirror.object),
            board,
            around,
        )
        .is_some(),
        Rule::Music { .. } | Rule::Chests | Rule::Moon { .. } => true,
    };
    if is_solved {
        Verdict::Possible
    } else {
        Verdict::Impossible
    }
}

/// The smallest set of reachable mirrors to turn so that the beam strikes its target, and the
/// tide at which it then does: the present one, or else the lowest or the highest.
pub fn mirrors_to_turn<'a>(
    puzzle: &'a Puzzle,
    can_get_to: impl Fn(&Piece) -> bool,
    board: &Board,
    around: &Surroundings,
) -> Option<(Vec<&'a Piece>, f32)> {
    let mirrors = Vec::from_iter(
        puzzle
            .pieces_of(Role::Mirror)
            .filter(|mirror| can_get_to(mirror)),
    );
    let chosen = |bits: u32| {
        let numbered = mirrors.iter().enumerate();
        Vec::from_iter(
            numbered
                .filter(|(bit, _)| bits >> bit & 1 == 1)
                .map(|(_, &mirror)| mirror),
        )
    };
    let works = |turned: &Vec<&Piece>, tide| {
        let setting = |mirror: &Piece| {
            let is_turned = turned.iter().any(|other| other.object == mirror.object);
            board.setting(mirror) ^ u8::from(is_turned)
        };
        Beam::trace(puzzle, board, around, tide, setting).strikes_target
    };
    let mut choices = Vec::from_iter(0..1_u32 << mirrors.len());
    choices.sort_by_key(|bits| bits.count_ones());
    let has_floats = puzzle.pieces.iter().any(|piece| piece.floats);
    let other_tides = [0.0, HIGH_TIDE].into_iter().filter(|_| has_floats);
    once(around.tide()).chain(other_tides).find_map(|tide| {
        let turned = choices
            .iter()
            .copied()
            .map(chosen)
            .find(|turned| works(turned, tide))?;
        Some((turned, tide))
    })
}

pub fn slide_to_bell(puzzle: &Puzzle, from: Vec2, around: &Surroundings) -> Option<Waypoints> {
    let terrain = &around.level().terrain;
    let bell = terrain.rect_of(terrain.tile_under(puzzle.pieces_of(Role::Bell).next()?.at));
    Waypoints::find(around, from, bell.center(), |point| bell.contains(point))
}

/// The way to a place from which a weapon's spin would ring every gong.
pub fn way_to_spin(
    puzzle: &Puzzle,
    weapon: Weapon,
    from: Vec2,
    board: &Board,
    around: &Surroundings,
) -> Option<Waypoints> {
    let blow = Blow::spin(weapon)?;
    let gongs = puzzle.pieces.len();
    let middle = puzzle.pieces.iter().map(|gong| gong.at).sum::<Vec2>() / gongs as f32;
    let rings_all = |point| gongs::rung(puzzle, blow, point, board, around).len() == gongs;
    // A route ends a little short of its last waypoint.
    let is_there = |point: Vec2| {
        puzzle.area.contains(point)
            && SIDES
                .into_iter()
                .all(|side| rings_all(point + side.as_vec2() * 2.0))
    };
    Waypoints::find(around, from, middle, is_there)
}
