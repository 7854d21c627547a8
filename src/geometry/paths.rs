//! Ways across a grid.

use bevy::math::{IVec2, Vec2};

use super::grid::Grid;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
const STRAIGHT_COST: u32 = 1000;
const DIAGONAL_COST: u32 = 1414;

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

/// A way from `start` toward `goal`, as far as a cell that `has_arrived`. It cuts no corners.
pub fn find(
    start: IVec2,
    goal: IVec2,
    mut is_open: impl FnMut(IVec2) -> bool,
    mut has_arrived: impl FnMut(IVec2) -> bool,
) -> Option<Vec<IVec2>> {
    let steps = |&cell: &IVec2| {
        let open = SIDES.map(|side| is_open(cell + side));
        let mut steps = Vec::with_capacity(8);
        for (i, side) in SIDES.into_iter().enumerate().filter(|&(i, _)| open[i]) {
            steps.push((cell + side, STRAIGHT_COST));
            let diagonal = cell + side + side.perp();
            if open[(i + 1) % 4] && is_open(diagonal) {
                steps.push((diagonal, DIAGONAL_COST));
            }
        }
        steps
    };
    let estimate = |&cell: &IVec2| {
        let apart = (goal - cell).abs().as_uvec2();
        apart.max_element() * STRAIGHT_COST + apart.min_element() * (DIAGONAL_COST - STRAIGHT_COST)
    };
    pathfinding::prelude::astar(&start, steps, estimate, |&cell| has_arrived(cell)).map(|(path, _)| path)
}
