//! Ways across a grid. None cuts a corner.

use std::{cell::Cell, collections::BTreeMap};

use bevy::math::{IVec2, Vec2};
use pathfinding::prelude::{astar, dijkstra_reach};

use super::grid::{Grid, SIDES};

/// Their ratio is √2 to twelve digits, so that the cheapest way is the shortest on any map.
const STRAIGHT_COST: u64 = 470_832;
const DIAGONAL_COST: u64 = 665_857;

pub struct Search {
    /// From the start on.
    pub path: Option<Vec<IVec2>>,
    /// How many cells it looked on from.
    pub nodes: usize,
}

/// Marks every cell that can be walked to from `start`, asking `is_open` about cells' centres.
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

/// The shortest way from `start` toward `goal`, as far as a cell that `has_arrived`.
pub fn find(
    start: IVec2,
    goal: IVec2,
    max_nodes: usize,
    mut is_open: impl FnMut(IVec2) -> bool,
    mut has_arrived: impl FnMut(IVec2) -> bool,
) -> Search {
    let nodes = Cell::new(0);
    let successors = |&cell: &IVec2| {
        nodes.update(|nodes| nodes + 1);
        steps(cell, &mut is_open)
    };
    // Calling the last node a success ends the search at once, without draining its queue.
    let mut is_found = false;
    let is_over = |&cell: &IVec2| {
        is_found = has_arrived(cell);
        is_found || nodes.get() >= max_nodes
    };
    let path = astar(&start, successors, |&cell| least_cost(cell, goal), is_over).map(|(path, _)| path);
    Search { path: path.filter(|_| is_found), nodes: nodes.get() }
}

/// The way to the cell with the highest `score`, among the `max_nodes` that are the shortest walk away.
pub fn find_best(
    start: IVec2,
    max_nodes: usize,
    mut is_open: impl FnMut(IVec2) -> bool,
    score: impl Fn(IVec2) -> f32,
) -> Search {
    let reached: Vec<_> = dijkstra_reach(&start, |&cell| steps(cell, &mut is_open)).take(max_nodes).collect();
    let parents: BTreeMap<_, _> = reached.iter().map(|item| (item.node.to_array(), item.parent)).collect();
    let best = reached.iter().map(|item| (item.node, score(item.node))).max_by(|a, b| a.1.total_cmp(&b.1));
    let mut path: Vec<_> =
        std::iter::successors(best.map(|(cell, _)| cell), |cell| parents[&cell.to_array()]).collect();
    path.reverse();
    Search { path: (path.len() > 1).then_some(path), nodes: reached.len() }
}

/// Leaves out every point that can be skipped by going straight. The result doesn't include `from`.
pub fn smooth(mut from: Vec2, points: &[Vec2], is_straight: impl Fn(Vec2, Vec2) -> bool) -> Vec<Vec2> {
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

/// What the way between two cells costs with nothing in it.
pub fn least_cost(from: IVec2, to: IVec2) -> u64 {
    let apart = (to - from).abs().as_u64vec2();
    apart.max_element() * STRAIGHT_COST + apart.min_element() * (DIAGONAL_COST - STRAIGHT_COST)
}

/// The cells that are one step from `cell`, each with its cost.
pub fn steps<F: FnMut(IVec2) -> bool>(
    cell: IVec2,
    is_open: &mut F,
) -> impl Iterator<Item = (IVec2, u64)> + use<F> {
    let open = SIDES.map(|side| is_open(cell + side));
    let pairs = [0, 1, 2, 3].map(|i| {
        let (straight, diagonal) = (cell + SIDES[i], cell + SIDES[i] + SIDES[i].perp());
        let can_cut_across = open[i] && open[(i + 1) % 4] && is_open(diagonal);
        [open[i].then_some((straight, STRAIGHT_COST)), can_cut_across.then_some((diagonal, DIAGONAL_COST))]
    });
    pairs.into_iter().flatten().flatten()
}
