//! The bot's way across an island.

use bevy::prelude::*;

use crate::{
    geometry::{grid::Grid, paths},
    sim::Surroundings,
};

/// A little more than a tick's walk, so that a waypoint is never overshot.
const NEAR_ENOUGH: f32 = 2.5;

/// Waypoints, with the next one last.
#[derive(Default)]
pub struct Route(Vec<Vec2>);

impl Route {
    /// From `from` to any point near `toward` that `has_arrived`, as the tide is now.
    pub fn find(
        around: &Surroundings,
        from: Vec2,
        toward: Vec2,
        has_arrived: impl Fn(Vec2) -> bool,
    ) -> Option<Self> {
        let cells = &around.level().reachable;
        let mut known = Grid::covering(cells.area(), cells.cell_size(), None);
        let is_open = |cell| {
            known
                .get_mut(cell)
                .is_some_and(|open| *open.get_or_insert_with(|| around.is_walkable(cells.centre_of(cell))))
        };
        let start = cells.nearest(from, 2.0 * cells.cell_size().x, |point, _| around.is_walkable(point))?;
        let path = paths::find(cells.cell_at(start), cells.cell_at(toward), usize::MAX, is_open, |cell| {
            has_arrived(cells.centre_of(cell))
        })
        .path?;
        Some(Self(path.into_iter().rev().map(|cell| cells.centre_of(cell)).collect()))
    }

    /// Which way to walk, until the end.
    pub fn heading(&mut self, position: Vec2) -> Option<Vec2> {
        while self.0.pop_if(|next| next.distance(position) <= NEAR_ENOUGH).is_some() {}
        self.0.last().map(|next| (*next - position).normalize())
    }

    pub fn waypoints(&self) -> usize {
        self.0.len()
    }
}
