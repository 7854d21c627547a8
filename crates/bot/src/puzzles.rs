//! Solves each kind of puzzle, from its pieces as they lie.

use std::collections::BTreeSet;

use archipelago_content::{
    Fact, Puzzle, PuzzleId,
    level::{Piece, Role, Rule},
};
use archipelago_geometry::grid::{SIDES, cells_between};
use archipelago_sim::{
    PlayerCommand, RestUntil, ThingId,
    puzzles::{blocks, mirrors::Beam},
};
use bevy_math::prelude::*;
use pathfinding::prelude::{bfs, bfs_reach};

use crate::{
    planner::{Plan, Planner, deeper},
    route::Waypoints,
    task::Task,
};

/// A room of blocks with more positions than this counts as unsolvable.
const MAX_POSITIONS: usize = 200_000;

type Tile = [i32; 2];

impl Planner<'_, '_, '_> {
    pub fn solve(&self, id: PuzzleId, depth: u32) -> Plan {
        let (island, puzzle) = self
            .senses
            .content()
            .puzzle(id)
            .ok_or_else(|| format!("no map has `{id}`"))?;
        if !self.senses.progress.facts.allow(&puzzle.when) {
            return self.satisfy(&puzzle.when, deeper(depth)?);
        }
        self.on(island, depth, || self.make_a_move(puzzle, depth))
    }

    fn make_a_move(&self, puzzle: &Puzzle, depth: u32) -> Plan {
        let senses = self.senses;
        let name = format!("`{}`", puzzle.id);
        let Some(attempt) = senses
            .current_attempt
            .0
            .as_ref()
            .filter(|attempt| attempt.puzzle == puzzle.id)
        else {
            let is_inside = |point| self.is_well_within(point, |point| puzzle.area.contains(point));
            return self.enter(&name, puzzle.area.bounds(), is_inside, depth);
        };
        let first = |role| puzzle.pieces_of(role).next();
        let piece = match &puzzle.rule {
            Rule::Music { .. } if !attempt.recital.is_players_turn => return Ok(Task::wait(1)),
            Rule::Music { .. } => {
                let note = attempt
                    .recital
                    .round(puzzle, &senses.content().tuning.puzzles)
                    .get(attempt.recital.played);
                puzzle
                    .pieces_of(Role::Key)
                    .find(|key| Some(key.variant) == note.copied().map(u32::from))
            }
            Rule::Chests => first(Role::Chest),
            Rule::Moon { .. } if !senses.progress.facts.contains(&Fact::Sketched(puzzle.id)) => {
                let is_night = senses.progress.clock.is_night(&senses.content().tuning.day);
                return Ok(if is_night {
                    Task::wait(1)
                } else {
                    self.rest(RestUntil::Dusk)
                });
            }
            Rule::Moon { answer, .. } => {
                let mut dials = puzzle.pieces_of(Role::Dial).zip(answer);
                dials
                    .find(|&(dial, &phase)| senses.board.setting(dial) != phase)
                    .map(|(dial, _)| dial)
                    .or(first(Role::Lever))
            }
            Rule::Mirrors => self.mirror_to_turn(puzzle),
            Rule::Blocks => {
                return self
                    .push_blocks(puzzle)
                    .map_or_else(|| self.start_again(puzzle), Ok);
            }
            Rule::Ice => {
                return self
                    .slide_to_bell(puzzle)
                    .map_or_else(|| self.start_again(puzzle), Ok);
            }
        };
        let object = piece.and_then(|piece| senses.level().object(piece.object));
        self.use_object(
            senses.around().here.0,
            object.ok_or_else(|| format!("{name} can't be solved"))?,
            depth,
        )
    }

    /// From where the player stands. The kinds that have no search to make always are.
    pub fn is_solvable(&self, puzzle: &Puzzle) -> bool {
        let board = &self.senses.board;
        let around = self.senses.around();
        match puzzle.rule {
            Rule::Blocks => self.push_blocks(puzzle).is_some(),
            Rule::Ice => self.slide_to_bell(puzzle).is_some(),
            Rule::Mirrors => {
                Beam::trace(puzzle, board, around, |mirror| board.setting(mirror)).strikes_target
                    || self.mirror_to_turn(puzzle).is_some()
            }
            Rule::Music { .. } | Rule::Chests | Rule::Moon { .. } => true,
        }
    }

    fn start_again(&self, puzzle: &Puzzle) -> Plan {
        let senses = self.senses;
        let is_at_the_door = senses
            .current_attempt
            .0
            .as_ref()
            .is_some_and(|attempt| attempt.doorstep == senses.position());
        match is_at_the_door
            && puzzle
                .pieces
                .iter()
                .all(|piece| senses.board.position(piece) == Some(piece.at))
        {
            true => Err(format!("`{}` can't be solved", puzzle.id)),
            false => Ok(Task::send(PlayerCommand::Reset)),
        }
    }

    /// One of the fewest that have to be.
    fn mirror_to_turn<'a>(&self, puzzle: &'a Puzzle) -> Option<&'a Piece> {
        let board = &self.senses.board;
        let reach = self.senses.content().tuning.actions.reach.0;
        // Puzzles may share a yard, with some of its mirrors behind a gate.
        let can_get_to = |mirror: &&Piece| {
            let footprint = self
                .senses
                .around()
                .footprint(ThingId::Mapped(mirror.object), mirror.at)
                .inflate(reach / 2.0);
            self.senses
                .around()
                .reach
                .cells_in(footprint)
                .any(|cell| self.senses.around().reach.get(cell) == Some(&true))
        };
        let mirrors = Vec::from_iter(puzzle.pieces_of(Role::Mirror).filter(can_get_to));
        let works = |&turned: &u32| {
            let is_turned = |piece: &Piece| {
                mirrors
                    .iter()
                    .position(|mirror| mirror.object == piece.object)
                    .is_some_and(|bit| turned >> bit & 1 == 1)
            };
            Beam::trace(puzzle, board, self.senses.around(), |mirror| {
                board.setting(mirror) ^ u8::from(is_turned(mirror))
            })
            .strikes_target
        };
        let turned = (1..1 << mirrors.len())
            .filter(works)
            .min_by_key(|turned| turned.count_ones())?;
        Some(mirrors[turned.trailing_zeros() as usize])
    }

    fn slide_to_bell(&self, puzzle: &Puzzle) -> Option<Task> {
        let terrain = &self.senses.level().terrain;
        let bell = terrain.rect_of(terrain.tile_under(puzzle.pieces_of(Role::Bell).next()?.at));
        Waypoints::find(
            self.senses.around(),
            self.senses.position(),
            bell.center(),
            |point| bell.contains(point),
        )
        .map(Task::walk)
    }

    /// Walking onto a block's tile pushes it, so the whole solution is one walk.
    fn push_blocks(&self, puzzle: &Puzzle) -> Option<Task> {
        let around = self.senses.around();
        let terrain = &self.senses.level().terrain;
        let middle = |tile: Tile| terrain.rect_of(tile.into()).center();
        let blocks: BTreeSet<Tile> = blocks::blocks(puzzle, &self.senses.board, terrain)
            .into_iter()
            .map(Tile::from)
            .collect();
        let bounds = puzzle
            .area
            .bounds()
            .inflate(terrain.tile_size().min_element() / 2.0);
        let tiles =
            cells_between(terrain.tile_at(bounds.min), terrain.tile_at(bounds.max)).map(Tile::from);
        let floor: BTreeSet<Tile> = tiles
            .filter(|tile| blocks.contains(tile) || around.has_room(middle(*tile)))
            .collect();
        let room = Room {
            for_blocks: floor
                .iter()
                .copied()
                .filter(|&tile| puzzle.area.contains(middle(tile)))
                .collect(),
            plates: blocks::plates(puzzle, terrain).map(Tile::from).collect(),
            floor,
        };
        let walk = room.solve(terrain.tile_at(self.senses.position()).into(), blocks)?;
        Some(Task::walk(Waypoints::through(walk.into_iter().map(middle))))
    }
}

struct Room {
    floor: BTreeSet<Tile>,
    for_blocks: BTreeSet<Tile>,
    plates: BTreeSet<Tile>,
}

fn step(tile: Tile, side: IVec2) -> Tile {
    (IVec2::from(tile) + side).into()
}

impl Room {
    /// The tiles to walk through, for the fewest pushes.
    fn solve(&self, player: Tile, blocks: BTreeSet<Tile>) -> Option<Vec<Tile>> {
        let mut budget = 0..MAX_POSITIONS;
        let pushes = |(player, blocks): &(Tile, BTreeSet<Tile>)| match budget.next() {
            Some(_) => self.pushes(*player, blocks),
            None => Vec::new(),
        };
        let positions = bfs(&(player, blocks), pushes, |(_, blocks)| {
            self.plates.is_subset(blocks)
        })?;
        let mut walk = Vec::new();
        for [(from, before), (to, after)] in positions.array_windows() {
            let pushed_to = IVec2::from(*after.difference(before).next()?);
            let behind = step(*to, IVec2::from(*to) - pushed_to);
            walk.extend(bfs(
                from,
                |&tile| self.steps(tile, before),
                |&tile| tile == behind,
            )?);
            walk.push(*to);
        }
        Some(walk)
    }

    fn steps(&self, tile: Tile, blocks: &BTreeSet<Tile>) -> impl Iterator<Item = Tile> {
        SIDES
            .map(|side| step(tile, side))
            .into_iter()
            .filter(|next| self.floor.contains(next) && !blocks.contains(next))
    }

    /// Each position that one more push can make.
    fn pushes(&self, player: Tile, blocks: &BTreeSet<Tile>) -> Vec<(Tile, BTreeSet<Tile>)> {
        let has_spares = blocks.len() > self.plates.len();
        let stands = bfs_reach(player, |&tile| self.steps(tile, blocks));
        let pushes =
            stands.flat_map(|tile| SIDES.map(|side| (step(tile, side), step(tile, 2 * side))));
        pushes
            .filter(|(from, to)| {
                blocks.contains(from) && self.for_blocks.contains(to) && !blocks.contains(to)
            })
            .filter(|&(_, to)| has_spares || !self.is_dead_end(to))
            .map(|(from, to)| {
                (
                    from,
                    blocks
                        .iter()
                        .map(|&block| if block == from { to } else { block })
                        .collect(),
                )
            })
            .collect()
    }

    /// A block in a corner never moves again.
    fn is_dead_end(&self, tile: Tile) -> bool {
        let is_wall = |side| !self.floor.contains(&step(tile, side));
        !self.plates.contains(&tile)
            && SIDES
                .into_iter()
                .any(|side| is_wall(side) && is_wall(side.perp()))
    }
}
