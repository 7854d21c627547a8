//! Grid pathfinding and flood fill. No path cuts a corner.

mod jump_points;

use std::{array, collections::BTreeMap, iter::Flatten};

use bevy_math::{IVec2, Vec2};
use pathfinding::prelude::dijkstra_reach;

pub use self::jump_points::find;
use crate::grid::{Grid, SIDES};

/// Their ratio is √2 to twelve digits, so that the cheapest way is the shortest on any map.
const STRAIGHT_COST: u64 = 470_832;
const DIAGONAL_COST: u64 = 665_857;

pub struct PathSearch {
    /// The cells from the start to the end, or `None` if no path was found.
    pub path: Option<Vec<IVec2>>,
    /// The number of nodes expanded, or the equivalent work, for budgeting searches.
    pub nodes: usize,
}

/// Flood fill: marks every cell reachable from `start`, calling `is_open` with cells' centres.
pub fn flood(reached: &mut Grid<bool>, start: IVec2, mut is_open: impl FnMut(Vec2) -> bool) {
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        let centre = reached.centre_of(cell);
        if let Some(mark) = reached.get_mut(cell)
            && !*mark
            && is_open(centre)
        {
            *mark = true;
            frontier.extend(SIDES.map(|side| cell + side));
        }
    }
}

/// A flood fill in which each link also joins its two cells.
pub fn flood_with_links(
    reached: &mut Grid<bool>,
    start: IVec2,
    links: &[[IVec2; 2]],
    mut is_open: impl FnMut(Vec2) -> bool,
) {
    flood(reached, start, &mut is_open);
    let mut unused = links.to_vec();
    while let Some(index) = unused
        .iter()
        .position(|ends| ends.iter().any(|&end| reached.get(end) == Some(&true)))
    {
        for end in unused.swap_remove(index) {
            flood(reached, end, &mut is_open);
        }
    }
}

/// The path to the cell with the highest `score`, among the nearest `max_nodes` by Dijkstra's
/// search.
pub fn find_best(
    start: IVec2,
    max_nodes: usize,
    mut is_open: impl FnMut(IVec2) -> bool,
    score: impl Fn(IVec2) -> f32,
) -> PathSearch {
    let reached: Vec<_> = dijkstra_reach(&start, |&cell| steps(cell, &mut is_open))
        .take(max_nodes)
        .collect();
    let parents: BTreeMap<_, _> = reached
        .iter()
        .map(|item| (item.node.to_array(), item.parent))
        .collect();
    let best = reached
        .iter()
        .map(|item| (item.node, score(item.node)))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    let mut path: Vec<_> =
        std::iter::successors(best.map(|(cell, _)| cell), |cell| parents[&cell.to_array()])
            .collect();
    path.reverse();
    PathSearch {
        path: (path.len() > 1).then_some(path),
        nodes: reached.len(),
    }
}

/// Path smoothing: drops every point that a straight line can skip. The result omits `from`.
pub fn smooth(
    mut from: Vec2,
    points: &[Vec2],
    is_straight: impl Fn(Vec2, Vec2) -> bool,
) -> Vec<Vec2> {
    let mut turns = Vec::new();
    for pair in points.windows(2) {
        if !is_straight(from, pair[1]) {
            from = pair[0];
            turns.push(from);
        }
    }
    turns.extend(points.last());
    turns
}

/// The octile distance between two cells: the cost of a path with no obstacles.
pub fn least_cost(from: IVec2, to: IVec2) -> u64 {
    let apart = (to - from).abs().as_u64vec2();
    apart.max_element() * STRAIGHT_COST + apart.min_element() * (DIAGONAL_COST - STRAIGHT_COST)
}

type Steps = Flatten<array::IntoIter<Option<(IVec2, u64)>, 8>>;

/// The cells that are one step from `cell`, each with its cost.
pub fn steps(cell: IVec2, is_open: &mut impl FnMut(IVec2) -> bool) -> Steps {
    let open = SIDES.map(|side| is_open(cell + side));
    let step = |index: usize| match (SIDES[index / 2], index % 2) {
        (side, 0) => open[index / 2].then_some((cell + side, STRAIGHT_COST)),
        (side, _) => {
            let corner = cell + side + side.perp();
            (open[index / 2] && open[(index / 2 + 1) % 4] && is_open(corner))
                .then_some((corner, DIAGONAL_COST))
        }
    };
    array::from_fn(step).into_iter().flatten()
}
