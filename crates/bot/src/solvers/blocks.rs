//! Solves a room of blocks, with A* over pushes.

use archipelago_content::Puzzle;
use archipelago_geometry::grid::{SIDES, cells_between};
use archipelago_sim::{
    Surroundings,
    puzzles::{Board, blocks},
};
use bevy_math::prelude::*;
use pathfinding::prelude::{astar, bfs};

use super::Verdict;
use crate::route::Waypoints;

/// The search gives up after `MAX_WORK`, counted in tiles. Expanding a position costs the room's
/// tile count plus `WORK_OF_A_POSITION`.
const MAX_WORK: usize = 40_000_000;
const WORK_OF_A_POSITION: usize = 200;
/// The heuristic's weight. Above 1, the search is greedier and may not find the fewest pushes.
const GREED: u32 = 2;
const NEVER: u32 = u32::MAX;

/// A row-major index into the room's grid, which has a border of wall.
type Tile = usize;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Arrangement {
    player: Tile,
    /// Sorted, so that the same arrangement always compares equal.
    blocks: Vec<Tile>,
}

struct Room {
    /// The index offsets from a tile to its four neighbours.
    sides: [isize; 4],
    is_floor: Vec<bool>,
    takes_blocks: Vec<bool>,
    is_ice: Vec<bool>,
    /// For each plate, the pushes needed to bring a block to it from each tile, ignoring other
    /// blocks.
    pushes_to_plates: Vec<Vec<u32>>,
}

/// Finds a route that puts a block on every plate. Walking onto a block's tile pushes it, so the
/// whole solution is one walk.
pub fn push_blocks(
    puzzle: &Puzzle,
    from: Vec2,
    board: &Board,
    around: &Surroundings,
) -> Result<Waypoints, Verdict> {
    let terrain = &around.level().terrain;
    let bounds = puzzle
        .area
        .bounds()
        .inflate(terrain.tile_size().min_element() / 2.0);
    let first = terrain.tile_at(bounds.min);
    let last = terrain.tile_at(bounds.max);
    let corner = first - 1;
    let size = last - first + 3;
    let index = |tile: IVec2| (tile.clamp(first, last) - corner).dot(IVec2::new(1, size.x)) as Tile;
    let middle = |tile: Tile| {
        terrain
            .rect_of(corner + IVec2::new(tile as i32 % size.x, tile as i32 / size.x))
            .center()
    };
    let mut start = Arrangement {
        player: index(terrain.tile_at(from)),
        blocks: blocks::blocks(puzzle, board, terrain)
            .into_iter()
            .map(index)
            .collect(),
    };
    start.blocks.sort();
    let mut room = Room {
        sides: SIDES.map(|side| side.dot(IVec2::new(1, size.x)) as isize),
        is_floor: vec![false; size.element_product() as usize],
        takes_blocks: vec![false; size.element_product() as usize],
        is_ice: vec![false; size.element_product() as usize],
        pushes_to_plates: Vec::new(),
    };
    for cell in cells_between(first, last) {
        let tile = index(cell);
        let has_block = start.blocks.contains(&tile);
        room.is_floor[tile] = has_block || around.has_room(middle(tile));
        room.is_ice[tile] = terrain.is_slippery(cell);
        room.takes_blocks[tile] = has_block || blocks::has_room_for_block(cell, puzzle, around);
    }
    for plate in blocks::plates(puzzle, terrain) {
        room.pushes_to_plates.push(room.pushes_to(index(plate)));
    }
    Ok(Waypoints::through(
        room.solve(&start)?.into_iter().map(middle),
    ))
}

impl Room {
    /// Where something that steps onto a tile comes to rest.
    fn slide(&self, mut tile: Tile, side: isize, is_free: impl Fn(Tile) -> bool) -> Tile {
        while self.is_ice[tile] && is_free(tile.wrapping_add_signed(side)) {
            tile = tile.wrapping_add_signed(side);
        }
        tile
    }

    /// The tiles on which the player can be at rest after one step.
    fn steps(
        &self,
        from: Tile,
        is_free: impl Fn(Tile) -> bool + Copy,
    ) -> impl Iterator<Item = Tile> {
        self.sides.into_iter().filter_map(move |side| {
            let next = from.wrapping_add_signed(side);
            is_free(next).then(|| self.slide(next, side, is_free))
        })
    }

    fn pushes_to(&self, plate: Tile) -> Vec<u32> {
        let mut pushes = vec![NEVER; self.is_floor.len()];
        pushes[plate] = 0;
        let mut frontier = std::collections::VecDeque::from([plate]);
        while let Some(to) = frontier.pop_front() {
            for side in self.sides.into_iter().filter(|_| self.takes_blocks[to]) {
                let from = to.wrapping_add_signed(side);
                if self.is_floor[from]
                    && self.is_floor[from.wrapping_add_signed(side)]
                    && pushes[from] == NEVER
                {
                    pushes[from] = pushes[to] + 1;
                    frontier.push_back(from);
                }
            }
        }
        pushes
    }

    /// The heuristic: roughly how many pushes are left. Returns `None` if no block can reach some
    /// plate, or too few blocks can reach any.
    fn estimate(&self, blocks: &[Tile]) -> Option<u32> {
        let mut free = blocks.to_vec();
        let mut total = 0;
        for pushes in &self.pushes_to_plates {
            let nearest = blocks
                .iter()
                .map(|&block| pushes[block])
                .min()
                .filter(|&count| count != NEVER)?;
            // Greedily match each plate to its nearest unmatched block, if one can reach it.
            free.sort_by_key(|&block| std::cmp::Reverse(pushes[block]));
            total += free
                .pop_if(|block| pushes[*block] != NEVER)
                .map_or(nearest, |block| pushes[block]);
        }
        let can_be_used = |&&block: &&Tile| {
            self.pushes_to_plates
                .iter()
                .any(|pushes| pushes[block] != NEVER)
        };
        (blocks.iter().filter(can_be_used).count() >= self.pushes_to_plates.len()).then_some(total)
    }

    /// Returns the tiles that the player walks through to solve the room.
    fn solve(&self, start: &Arrangement) -> Result<Vec<Tile>, Verdict> {
        self.estimate(&start.blocks).ok_or(Verdict::Impossible)?;
        let mut work = 0;
        let onward = |position: &Arrangement| {
            work += self.is_floor.len() + WORK_OF_A_POSITION;
            let pushes = (work <= MAX_WORK).then(|| self.pushes(position));
            pushes.into_iter().flatten().map(|(next, _)| (next, 1))
        };
        let estimate = |position: &Arrangement| self.estimate(&position.blocks).unwrap_or(0);
        let is_solved = |position: &Arrangement| {
            let mut plates = self.pushes_to_plates.iter();
            plates.all(|pushes| position.blocks.iter().any(|&block| pushes[block] == 0))
        };
        let Some((positions, _)) = astar(
            start,
            onward,
            |position| GREED * estimate(position),
            is_solved,
        ) else {
            return Err(if work > MAX_WORK {
                Verdict::GaveUp
            } else {
                Verdict::Impossible
            });
        };
        let mut walk = Vec::new();
        for [before, after] in positions.array_windows() {
            let mut pushes = self.pushes(before).into_iter();
            let (_, behind) = pushes
                .find(|(position, _)| position == after)
                .expect("it was found so");
            let is_free = |tile| self.is_floor[tile] && !before.blocks.contains(&tile);
            let steps = |&tile: &Tile| self.steps(tile, is_free);
            walk.extend(
                bfs(&before.player, steps, |&tile| tile == behind).expect("it stood there to push"),
            );
            walk.push(after.player);
        }
        Ok(walk)
    }

    /// The positions one push away, each with the tile that it is pushed from, except those that `estimate` shows to be unsolvable.
    fn pushes(&self, Arrangement { player, blocks }: &Arrangement) -> Vec<(Arrangement, Tile)> {
        let mut is_unvisited = self.is_floor.clone();
        for &block in blocks {
            is_unvisited[block] = false;
        }
        let is_free = is_unvisited.clone();
        let mut frontier = vec![*player];
        is_unvisited[*player] = false;
        while let Some(tile) = frontier.pop() {
            for next in self.steps(tile, |tile| is_free[tile]) {
                if std::mem::take(&mut is_unvisited[next]) {
                    frontier.push(next);
                }
            }
        }
        let mut positions = Vec::new();
        for (number, &block) in blocks.iter().enumerate() {
            for side in self.sides {
                let behind = block.wrapping_add_signed(-side);
                let ahead = block.wrapping_add_signed(side);
                if is_free[behind]
                    && !is_unvisited[behind]
                    && !self.is_ice[behind]
                    && is_free[ahead]
                    && self.takes_blocks[ahead]
                {
                    let mut blocks = blocks.clone();
                    let end =
                        self.slide(ahead, side, |tile| is_free[tile] && self.takes_blocks[tile]);
                    blocks[number] = end;
                    blocks.sort();
                    if self.estimate(&blocks).is_some() {
                        let player = self.slide(block, side, |tile| is_free[tile] && tile != end);
                        positions.push((Arrangement { player, blocks }, behind));
                    }
                }
            }
        }
        positions
    }
}
