//! The bot's way across an island.

use bevy::prelude::*;
use pathfinding::prelude::astar;

use crate::{
    geometry::{
        grid::{Grid, SIDES},
        paths::{least_cost, steps},
    },
    sim::{Surroundings, puzzles::ice::end_of_slide},
};

/// A little more than a tick's walk, so that a waypoint is never overshot.
const NEAR_ENOUGH: f32 = 2.5;

/// Waypoints, with the next one last.
#[derive(Default)]
pub struct Route(Vec<Vec2>);

impl Route {
    pub fn through(points: impl DoubleEndedIterator<Item = Vec2>) -> Self {
        Self(points.rev().collect())
    }

    /// From `from` to any point near `toward` that `has_arrived`, as the tide is now.
    pub fn find(
        around: &Surroundings,
        from: Vec2,
        toward: Vec2,
        has_arrived: impl Fn(Vec2) -> bool,
    ) -> Option<Self> {
        let (cells, terrain) = (&**around.reach, &around.level().terrain);
        let is_firm = |point| !around.is_slippery(point) && around.is_walkable(point);
        let mut known = Grid::covering(cells.area(), cells.cell_size(), None);
        let mut is_open = |cell| {
            known
                .get_mut(cell)
                .is_some_and(|open| *open.get_or_insert_with(|| is_firm(cells.centre_of(cell))))
        };
        // Only the middle of a tile of ice can be stood on.
        let spot = |cell| match cells.centre_of(cell) {
            point if around.is_slippery(point) => terrain.rect_of(terrain.tile_at(point)).center(),
            point => point,
        };
        let successors = |&cell: &IVec2| {
            let (at, is_on_ice) = (spot(cell), around.is_slippery(spot(cell)));
            let slides = SIDES.into_iter().filter_map(|side| {
                let first = if is_on_ice { at } else { cells.centre_of(cell + side) };
                let end = (around.is_slippery(first) && around.has_room(spot(cells.cell_at(first))))
                    .then(|| end_of_slide(terrain.tile_at(first), side, around))?;
                let end = cells.cell_at(terrain.rect_of(end).center());
                Some((end, least_cost(cell, end)))
            });
            steps(cell, &mut is_open).filter(|_| !is_on_ice).chain(slides).collect::<Vec<_>>()
        };
        let start = match around.is_slippery(from) {
            true => from,
            false => cells.nearest(from, 2.0 * cells.cell_size().x, |point, _| is_firm(point))?,
        };
        let estimate = |&cell: &IVec2| least_cost(cell, cells.cell_at(toward));
        let (path, _) = astar(&cells.cell_at(start), successors, estimate, |&cell| has_arrived(spot(cell)))?;
        Some(Self::through(path.into_iter().map(spot)))
    }

    /// Which way to walk, until the end.
    pub fn heading(&mut self, position: Vec2) -> Option<Vec2> {
        while self.0.pop_if(|next| next.distance(position) <= NEAR_ENOUGH).is_some() {}
        self.0.last().map(|next| (*next - position).normalize())
    }

    /// The waypoint this many steps on, or else the last.
    pub fn ahead(&self, steps: usize) -> Option<Vec2> {
        self.0.get(self.0.len().saturating_sub(steps + 1)).copied()
    }

    pub fn waypoints(&self) -> usize {
        self.0.len()
    }
}
