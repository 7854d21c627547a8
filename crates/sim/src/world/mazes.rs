//! The island's mazes, generated once from the game's seed.

use std::{
    cell::LazyCell,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use archipelago_content::{
    Level, Tuning,
    level::{Class, Object},
};
use archipelago_geometry::{
    maze::{CELL, Cell, Layout, Maze, MazeSite},
    shape::Convex,
};
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::base::Seed;

/// How many mazes are generated for each site. Of those whose solutions pass the most rooms
/// and take about the wanted time, the one with the most wrong turns off its solution is kept.
const CANDIDATES: usize = 48;
/// Few mazes lead through every room, so one with rooms gets more tries, until it is good enough.
const MOST_CANDIDATES: usize = 1500;
const GOOD_ENOUGH: Shortcomings = (0, 0, Reverse(12));
/// The tolerance on a maze's solution length is the wanted length divided by this.
const LEEWAY: usize = 6;
/// The offset from a cell's centre to a prop's feet that makes the prop look centred in the cell.
const FOOTING: Vec2 = Vec2::new(0.0, 4.0);

#[derive(Resource, Default)]
pub struct Mazes {
    pub all: Vec<Maze>,
    /// Where the props that the map puts in a maze stand, by their ids in Tiled.
    prop_positions: BTreeMap<u32, Vec2>,
}

/// The cells of mazes that the player has walked on, each by its `cell_key`.
#[derive(Resource, Clone, Debug, Default, PartialEq, Deref, DerefMut, Serialize, Deserialize)]
pub struct Footprints(BTreeSet<(i32, i32)>);

impl Footprints {
    pub fn centres(&self) -> impl Iterator<Item = Vec2> {
        self.iter().copied().map(centre_of_key)
    }
}

impl Mazes {
    /// The first mazes that come, for whoever needs only to know what they join.
    pub fn any(level: &Level) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        Self::furnished(
            level.mazes.iter().map(|site| site.grow(&mut rng)).collect(),
            level,
        )
    }

    pub fn grow(level: &Level, seed: Seed, tuning: &Tuning) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.0);
        let wanted = (tuning.puzzles.maze_takes.get() * tuning.movement.speed.0 / CELL) as usize;
        let best = |site: &MazeSite| {
            let mut candidates = std::iter::repeat_with(|| site.grow(&mut rng))
                .map(|maze| (shortcomings(&maze, wanted), maze));
            let first = candidates.by_ref().take(CANDIDATES);
            let mut best = first
                .min_by_key(|&(shortcomings, _)| shortcomings)
                .expect("there are some");
            for _ in CANDIDATES..MOST_CANDIDATES {
                if best.1.rooms.is_empty() || best.0 <= GOOD_ENOUGH {
                    break;
                }
                best = candidates
                    .next()
                    .filter(|next| next.0 < best.0)
                    .unwrap_or(best);
            }
            best.1
        };
        Self::furnished(level.mazes.iter().map(best).collect(), level)
    }

    /// Restores the saved mazes, and generates new ones where none fits the map. A player inside a
    /// maze that has changed is moved to the nearest corridor.
    pub(crate) fn restore(
        level: &Level,
        saved: &[Layout],
        footprints: &mut Footprints,
        player: &mut Vec2,
        seed: Seed,
        tuning: &Tuning,
    ) -> Self {
        let grown = LazyCell::new(|| Self::grow(level, seed, tuning));
        let is_open =
            |maze: &Maze, key| maze.cell(maze.cells.cell_at(centre_of_key(key))) == Cell::Open;
        let mut all = Vec::new();
        for (index, site) in level.mazes.iter().enumerate() {
            if let Some(kept) = saved.iter().find_map(|layout| site.restore(layout)) {
                all.push(kept);
                continue;
            }
            // Format 1 saves no layouts, but a footprint inside a wall shows that the maze changed.
            let is_as_it_was = saved.is_empty()
                && footprints
                    .iter()
                    .all(|&key| grown.all.iter().any(|maze| is_open(maze, key)));
            let maze = grown.all[index].clone();
            if !is_as_it_was {
                footprints.retain(|&key| !maze.contains(centre_of_key(key)));
                if maze.contains(*player) {
                    let is_a_corridor = |centre, &cell: &Cell| {
                        cell == Cell::Open && maze.room_at(maze.cells.cell_at(centre)).is_none()
                    };
                    *player = maze
                        .cells
                        .nearest(*player, f32::MAX, is_a_corridor)
                        .unwrap_or(*player);
                }
            }
            all.push(maze);
        }
        Self::furnished(all, level)
    }

    fn furnished(all: Vec<Maze>, level: &Level) -> Self {
        let mut prop_positions = BTreeMap::new();
        for maze in &all {
            let mut dead_ends = maze.dead_ends().into_iter().map(|corridor| corridor[0]);
            for object in level
                .objects
                .iter()
                .filter(|object| maze.contains(object.position))
                .filter(|object| {
                    maze.room_at(maze.cells.cell_at(object.position - Vec2::Y))
                        .is_none()
                })
            {
                if let Class::Prop { at_goal, .. } = object.class {
                    let cell = if at_goal { None } else { dead_ends.next() }.unwrap_or(maze.goal);
                    prop_positions.insert(object.id, maze.cells.centre_of(cell) + FOOTING);
                }
            }
        }
        Self {
            all,
            prop_positions,
        }
    }

    /// The maze that contains a point.
    pub fn at(&self, point: Vec2) -> Option<&Maze> {
        self.all.iter().find(|maze| maze.contains(point))
    }

    /// Whether a point is under the roof of a maze that the player is outside.
    pub fn hides(&self, point: Vec2, player: Vec2) -> bool {
        self.at(point).is_some_and(|maze| !maze.contains(player))
    }

    pub fn position_of(&self, object: &Object) -> Vec2 {
        self.prop_positions
            .get(&object.id)
            .copied()
            .unwrap_or(object.position)
    }

    /// Appends the walls in `area`.
    pub fn collect(&self, area: Rect, found: &mut Vec<Convex>) {
        for maze in self.all.iter() {
            maze.collect(area, found);
        }
    }
}

/// The rooms that the solution misses, how far its length is out, and its wrong turns.
type Shortcomings = (usize, usize, Reverse<usize>);

fn shortcomings(maze: &Maze, wanted: usize) -> Shortcomings {
    let way = maze.way();

    let missed_rooms = maze
        .rooms
        .iter()
        .filter(|room| !way.iter().any(|&cell| room.contains(cell)));
    (
        missed_rooms.count(),
        way.len().abs_diff(wanted).saturating_sub(wanted / LEEWAY),
        Reverse(maze.wrong_turns(&way)),
    )
}

/// The key of a point's cell in `IslandState::trodden`.
pub fn cell_key(point: Vec2) -> (i32, i32) {
    (point / CELL).floor().as_ivec2().into()
}

fn centre_of_key(key: (i32, i32)) -> Vec2 {
    (IVec2::from(key).as_vec2() + 0.5) * CELL
}
