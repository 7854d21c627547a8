//! The island's mazes, grown from the world's seed, and the footprints left in them.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Player, Position, Report, Seed, Step, Tick, exploring, islands::Ledger};
use crate::{
    content::{
        Level, Tuning,
        level::{Class, Object},
    },
    geometry::{
        maze::{CELL, Cell, Maze},
        shape::Convex,
    },
};

/// This many are grown. Of those that take about the wanted time, the one with the most forks on the way is kept.
const CANDIDATES: usize = 48;
/// About that time is within this part of it.
const LEEWAY: usize = 6;
/// From the middle of a cell to the feet of a prop that looks as if it stood there.
const FOOTING: Vec2 = Vec2::new(0.0, 4.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, tread.in_set(Step::Exploring).before(exploring::find_landmarks));
}

#[derive(Resource, Default)]
pub struct Mazes {
    pub all: Vec<Maze>,
    /// Where the props that the map puts in a maze stand, by their ids in Tiled.
    nooks: BTreeMap<u32, Vec2>,
}

impl Mazes {
    pub fn grow(level: &Level, seed: Seed, tuning: &Tuning) -> Self {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed.0);
        let wanted = (tuning.puzzles.maze_takes.get() * tuning.movement.speed.0 / CELL) as usize;
        let mut mazes = Self::default();
        for site in &level.mazes {
            let candidates = std::iter::repeat_with(|| site.grow(&mut chance)).take(CANDIDATES);
            let maze = candidates.min_by_key(|maze| shortcomings(maze, wanted)).expect("there are some");
            let mut dead_ends = maze.dead_ends().into_iter().map(|corridor| corridor[0]);
            for object in level.objects.iter().filter(|object| maze.contains(object.position)) {
                if let Class::Prop { at_goal, .. } = object.class {
                    let cell = if at_goal { None } else { dead_ends.next() }.unwrap_or(maze.goal);
                    mazes.nooks.insert(object.id, maze.cells.centre_of(cell) + FOOTING);
                }
            }
            mazes.all.push(maze);
        }
        mazes
    }

    /// The one that a point is in.
    pub fn at(&self, point: Vec2) -> Option<&Maze> {
        self.all.iter().find(|maze| maze.contains(point))
    }

    pub fn position_of(&self, object: &Object) -> Vec2 {
        self.nooks.get(&object.id).copied().unwrap_or(object.position)
    }

    /// Appends the walls in `area`.
    pub fn collect(&self, area: Rect, found: &mut Vec<Convex>) {
        self.all.iter().for_each(|maze| maze.collect(area, found));
    }
}

fn shortcomings(maze: &Maze, wanted: usize) -> impl Ord + use<> {
    let way = maze.way();
    let forks = way.iter().filter(|&&cell| maze.is_fork(cell)).count();
    (way.len().abs_diff(wanted).saturating_sub(wanted / LEEWAY), Reverse(forks))
}

/// The key of a point's cell in `IslandState::trodden`.
pub fn cell_key(point: Vec2) -> (i32, i32) {
    (point / CELL).floor().as_ivec2().into()
}

fn tread(
    position: Single<&Position, With<Player>>,
    mazes: Res<Mazes>,
    mut ledger: ResMut<Ledger>,
    mut reports: MessageWriter<Report>,
) {
    let Some(maze) = mazes.at(position.0) else { return };
    let cell = maze.cells.cell_at(position.0);
    if maze.cell(cell) == Cell::Open && ledger.trodden.insert(cell_key(position.0)) && cell == maze.entrance {
        reports.write(Report::MazeEntered);
    }
}
