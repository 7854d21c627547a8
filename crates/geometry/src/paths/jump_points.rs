//! Jump point search: A* pathfinding that queues only the cells where a path may turn.
//!
//! Of all the equally short paths across open ground, only the one that takes its diagonal steps
//! first matters, and that one turns only beside the corner of an obstacle. So the search scans
//! along rows, columns and diagonals, and queues just those corners.

use std::cell::Cell;

use bevy_math::IVec2;
use pathfinding::prelude::astar;

use super::{PathSearch, STRAIGHT_COST, least_cost};
use crate::grid::SIDES;

/// A scan that has added this much to the path's estimated cost stops and is queued, since it may
/// never be needed.
const DETOUR: u64 = 12 * STRAIGHT_COST;
/// Scanning this many cells is about the work of one node of plain A*.
const CELLS_A_NODE: usize = 4;

/// The shortest path from `start` toward `goal`, ending at a cell for which `has_arrived` is true.
pub fn find(
    start: IVec2,
    goal: IVec2,
    max_nodes: usize,
    is_open: impl FnMut(IVec2) -> bool,
    has_arrived: impl Fn(IVec2) -> bool,
) -> PathSearch {
    let cells = Cell::new(0);
    let nodes = || (cells.get() / CELLS_A_NODE).min(max_nodes);
    let mut runner = Runner {
        goal,
        is_open,
        has_arrived: &has_arrived,
        cells: &cells,
        stops: Vec::new(),
    };
    // For each queued cell: the least that it costs to get there, and the direction of that way's
    // last step.
    #[expect(
        clippy::disallowed_types,
        reason = "it is only looked into, so its order is never seen"
    )]
    let mut best = bevy_platform::collections::HashMap::from([(start, (0, IVec2::ZERO))]);
    let successors = |&from: &IVec2| {
        let (so_far, heading) = best[&from];
        runner.set_out(from, heading);
        let better = runner.stops.drain(..).filter_map(|(stop, heading)| {
            let cost = least_cost(from, stop);
            let known = best.entry(stop).or_insert((u64::MAX, heading));
            (so_far + cost < known.0)
                .then(|| *known = (so_far + cost, heading))
                .map(|()| (stop, cost))
        });
        Vec::from_iter(better)
    };
    // Treat running out of nodes as success, to end the search without draining its queue.
    let is_over = |&cell: &IVec2| has_arrived(cell) || nodes() == max_nodes;
    let stops =
        astar(&start, successors, |&cell| least_cost(cell, goal), is_over).map(|(stops, _)| stops);
    let stops = stops.filter(|stops| stops.last().is_some_and(|&end| has_arrived(end)));
    PathSearch {
        path: stops.map(|stops| every_cell(&stops)),
        nodes: nodes(),
    }
}

struct Runner<'a, Open, Arrived> {
    goal: IVec2,
    is_open: Open,
    has_arrived: Arrived,
    /// The number of cells scanned so far.
    cells: &'a Cell<usize>,
    /// The jump points found, each with the direction of the scan that reached it.
    stops: Vec<(IVec2, IVec2)>,
}

impl<Open: FnMut(IVec2) -> bool, Arrived: Fn(IVec2) -> bool> Runner<'_, Open, Arrived> {
    fn set_out(&mut self, from: IVec2, heading: IVec2) {
        let allowance = least_cost(from, self.goal) + DETOUR;
        if heading == IVec2::ZERO {
            for side in SIDES {
                self.run(from, side, allowance);
                self.fan_out(from, side + side.perp(), allowance);
            }
        } else if heading.element_product() != 0 {
            self.run(from, heading.with_y(0), allowance);
            self.run(from, heading.with_x(0), allowance);
            self.fan_out(from, heading, allowance);
        } else {
            self.run(from, heading, allowance);
            for side in [heading.perp(), -heading.perp()] {
                if !(self.is_open)(from - heading + side) {
                    self.run(from, side, allowance);
                    self.fan_out(from, heading + side, allowance);
                }
            }
        }
    }

    /// Scans straight until a blocked side opens. `allowance` is what the rest of the path may
    /// cost.
    fn run(&mut self, mut cell: IVec2, heading: IVec2, mut allowance: u64) {
        let side = heading.perp();
        let mut beside = [(self.is_open)(cell + side), (self.is_open)(cell - side)];
        while (self.is_open)(cell + heading) {
            cell += heading;
            allowance = allowance.saturating_sub(STRAIGHT_COST);
            let behind = std::mem::replace(
                &mut beside,
                [(self.is_open)(cell + side), (self.is_open)(cell - side)],
            );
            if self.ends_at(cell, allowance)
                || (beside[0] && !behind[0])
                || (beside[1] && !behind[1])
            {
                return self.stops.push((cell, heading));
            }
        }
    }

    /// Goes diagonally, and from each cell on the way runs along both axes.
    fn fan_out(&mut self, mut cell: IVec2, heading: IVec2, mut allowance: u64) {
        let across = heading.with_y(0);
        let down = heading.with_x(0);
        while (self.is_open)(cell + across)
            && (self.is_open)(cell + down)
            && (self.is_open)(cell + heading)
        {
            cell += heading;
            allowance = allowance.saturating_sub(least_cost(IVec2::ZERO, heading));
            if self.ends_at(cell, allowance) {
                return self.stops.push((cell, heading));
            }
            self.run(cell, across, allowance);
            self.run(cell, down, allowance);
        }
    }

    fn ends_at(&self, cell: IVec2, allowance: u64) -> bool {
        self.cells.update(|cells| cells + 1);
        least_cost(cell, self.goal) > allowance || (self.has_arrived)(cell)
    }
}

/// Expands jump points into every cell of the path. Between two points, diagonal steps come first.
fn every_cell(stops: &[IVec2]) -> Vec<IVec2> {
    let mut cell = stops[0];
    let mut path = vec![stops[0]];
    for &stop in stops {
        while cell != stop {
            cell += (stop - cell).signum();
            path.push(cell);
        }
    }
    path
}
