//! Pathfinding for the bot, across one island.

use archipelago_geometry::{
    grid::{Grid, SIDES},
    paths::{least_cost, steps},
    shape::corners_of,
};
use archipelago_sim::{Surroundings, abilities::swinging, puzzles::ice::end_of_slide};
use bevy_math::prelude::*;
use pathfinding::prelude::astar;

/// A little more than a tick's walk, so that a waypoint is never overshot.
const NEAR_ENOUGH: f32 = 2.5;

/// Waypoints, with the next one last.
#[derive(Default)]
pub struct Waypoints(Vec<Vec2>);

impl Waypoints {
    pub fn through(points: impl DoubleEndedIterator<Item = Vec2>) -> Self {
        Self(points.rev().collect())
    }

    /// Finds a route with A*, at the current tide, from `from` to a point that satisfies
    /// `has_arrived`. `toward` only guides the heuristic.
    pub fn find(
        around: &Surroundings,
        from: Vec2,
        toward: Vec2,
        has_arrived: impl Fn(Vec2) -> bool,
    ) -> Option<Self> {
        let cells = &**around.reach;
        let terrain = &around.level().terrain;
        let is_by_ice = |point: Vec2| {
            corners_of(Rect::from_center_size(point, cells.cell_size()))
                .into_iter()
                .any(|corner| around.is_slippery(corner))
        };
        // A door beside the way would take it indoors.
        let exits = around
            .level()
            .exits
            .iter()
            .map(|(_, exit)| exit.area.bounds().inflate(NEAR_ENOUGH));
        let unwanted =
            Vec::from_iter(exits.filter(|exit| !exit.contains(from) && !exit.contains(toward)));
        let is_firm = |point| {
            around.can_get_to(point)
                && !is_by_ice(point)
                && !unwanted.iter().any(|exit| exit.contains(point))
        };
        let mut known = Grid::covering(cells.area(), cells.cell_size(), None);
        let mut is_open = |cell| {
            known
                .get_mut(cell)
                .is_some_and(|open| *open.get_or_insert_with(|| is_firm(cells.centre_of(cell))))
        };
        // Slides go from the middle of one tile to the middle of another.
        let middle = |tile| cells.cell_at(terrain.rect_of(tile).center());
        let links = around.traversals().filter_map(|swing| swing.link);
        let mut links = Vec::from_iter(links.flat_map(|[from, to]| [[from, to], [to, from]]));
        links.retain(|link| around.has_room(cells.centre_of(link[1])));
        let successors = |&cell: &IVec2| {
            let tile = terrain.tile_at(cells.centre_of(cell));
            let is_a_way = |&side: &IVec2| {
                cell == middle(tile)
                    && (terrain.is_slippery(tile) || terrain.is_slippery(tile + side))
                    && around.has_room(terrain.rect_of(tile + side).center())
            };
            let ends = SIDES
                .into_iter()
                .filter(is_a_way)
                .map(|side| middle(end_of_slide(tile + side, side, around)));
            let landings = links
                .iter()
                .filter(|link| link[0] == cell)
                .map(|link| link[1]);
            // A step toward the gap beside a swing's end starts the swing, whether it is wanted or not.
            let steps = steps(cell, &mut is_open).map(|(next, cost)| {
                let flight =
                    swinging::take_off(cells.centre_of(next), (next - cell).as_vec2(), around);
                match flight.and_then(|flight| swinging::ends_of(flight, around)) {
                    Some([_, to]) => (cells.cell_at(to), least_cost(cell, cells.cell_at(to))),
                    None => (next, cost),
                }
            });
            steps
                .chain(ends.chain(landings).map(|end| (end, least_cost(cell, end))))
                .collect::<Vec<_>>()
        };
        let start = match around.is_slippery(from) {
            true => from,
            false => cells.nearest(from, 2.0 * cells.cell_size().x, |point, _| is_firm(point))?,
        };
        let estimate = |&cell: &IVec2| least_cost(cell, cells.cell_at(toward));
        let (path, _) = astar(&cells.cell_at(start), successors, estimate, |&cell| {
            has_arrived(cells.centre_of(cell))
        })?;
        Some(Self::through(
            path.into_iter().map(|cell| cells.centre_of(cell)),
        ))
    }

    /// The direction to the next waypoint, dropping those already reached. `None` at the route's
    /// end.
    pub fn heading(
        &mut self,
        position: Vec2,
        velocity: Vec2,
        around: &Surroundings,
    ) -> Option<Vec2> {
        let is_reached = |next: &mut Vec2| {
            let step = *next - position;
            // A route that means to swing heads for the far end, not for a waypoint beside this one.
            let would_swing = || {
                step.length() <= 2.0 * around.reach.cell_size().x
                    && swinging::take_off(position, step, around).is_some()
            };
            step.length() <= NEAR_ENOUGH || would_swing()
        };
        while self.0.pop_if(is_reached).is_some() {}
        // Turning back for one that was only just missed would circle it for ever.
        if self.0.len() > 1 {
            self.0.pop_if(|next| {
                next.distance(position) <= 2.0 * NEAR_ENOUGH && velocity.dot(*next - position) < 0.0
            });
        }
        self.0
            .last()
            .map(|next| (*next - position).normalize_or_zero())
    }

    /// The waypoint `steps` after the next one, or the final waypoint if the route is shorter.
    pub fn ahead(&self, steps: usize) -> Option<Vec2> {
        self.0.get(self.0.len().saturating_sub(steps + 1)).copied()
    }

    /// The route, cut short after so many waypoints.
    pub fn first(mut self, count: usize) -> Self {
        Self(self.0.split_off(self.0.len().saturating_sub(count)))
    }

    pub fn waypoints(&self) -> usize {
        self.0.len()
    }
}
