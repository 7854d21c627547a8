//! The way through the reefs, for the goal arrow and the bot.

use archipelago_geometry::{grid::Grid, paths::steps, shape::Convex};
use bevy_math::prelude::*;
use pathfinding::prelude::dijkstra_reach;

use super::{AFLOAT, kraken};
use crate::world::Surroundings;

const CELL: f32 = 16.0;
/// How far the channel keeps from any rock.
const SEA_ROOM: f32 = 26.0;

/// For each cell of open sea, the cost of the way to the goal and the next cell on it.
pub struct Channel(Grid<Option<(u64, IVec2)>>);

impl Channel {
    pub fn of(around: &Surroundings) -> Self {
        let area = around.level().terrain.area();
        let mut open = Grid::covering(area, Vec2::splat(CELL), false);
        let haunts = Vec::from_iter(kraken::haunts(around.level()));
        for cell in open.cells() {
            let at = open.centre_of(cell);
            let is_haunted = haunts
                .iter()
                .any(|haunt| haunt.distance(at) < kraken::BULK + SEA_ROOM);
            open.set(
                cell,
                !is_haunted && around.is_clear(&Convex::circle(at, SEA_ROOM), AFLOAT),
            );
        }
        let goal = open.cell_at(
            around
                .level()
                .goal()
                .map_or(Vec2::ZERO, |goal| goal.bounds().center()),
        );
        let onward =
            |&cell: &IVec2| Vec::from_iter(steps(cell, &mut |next| open.get(next) == Some(&true)));
        let mut ways = Grid::covering(area, Vec2::splat(CELL), None);
        for reached in dijkstra_reach(&goal, onward) {
            ways.set(
                reached.node,
                Some((reached.total_cost, reached.parent.unwrap_or(goal))),
            );
        }
        Self(ways)
    }

    /// `None` outside the channel.
    pub fn cost_from(&self, point: Vec2) -> Option<u64> {
        Some(self.0.get(self.0.cell_at(point)).copied()??.0)
    }

    /// The point of the channel that is so many cells on from the one nearest to a point.
    pub fn ahead(&self, point: Vec2, cells: usize) -> Option<Vec2> {
        let nearest = self
            .0
            .nearest(point, 4.0 * SEA_ROOM, |_, way| way.is_some())?;
        let next = |&cell: &IVec2| Some(self.0.get(cell).copied()??.1);
        let end = std::iter::successors(Some(self.0.cell_at(nearest)), next).nth(cells)?;
        Some(self.0.centre_of(end))
    }
}
