//! Procedural maze generation inside an outline of any shape.

use std::{cmp::Reverse, collections::BinaryHeap, iter::successors, ops::Range};

use bevy_math::{IRect, IVec2, Rect, Vec2};
use pathfinding::prelude::{bfs, bfs_reach, dijkstra_reach};
use rand::{Rng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{
    grid::{Grid, SIDES, cells_between},
    outline::Area,
    shape::Convex,
};

/// The side of a cell: room to fight in a corridor.
pub const CELL: f32 = 24.0;
const MAX_SIDE: i32 = 256;
/// Fewer junctions than a square of three by three is a corridor, not a maze.
const MIN_JUNCTIONS: usize = 9;
/// How far the entrance and the goal may lie from their marks.
const MARK_SLACK: f32 = 3.0 * CELL;
/// A dead end of no more cells than this is a stub.
const STUB: usize = 2;
/// The range of exponents for `spread`, the random part of a step's weight in `branch_from`.
const SPREADS: Range<u32> = 1..4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Outside,
    Wall,
    Open,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MazeSiteError {
    #[error("it is too small for a maze, which needs a square of at least {} pixels", 7.0 * CELL)]
    TooSmall,
    #[error("it is over {} pixels across", MAX_SIDE as f32 * CELL)]
    TooLarge,
    #[error("its entrance must be on its edge, at a part at least {} pixels wide", 3.0 * CELL)]
    NoEntrance,
    #[error("its goal must be on its edge, at a part that corridors can reach from the entrance")]
    NoGoal,
    #[error("its room at {0} must lie inside its outer wall, and take in a junction")]
    BadRoom(IVec2),
}

/// An outline, entrance and goal that have been validated, so that any seed generates a maze in
/// them.
#[derive(Clone, Debug)]
pub struct MazeSite {
    closed: Maze,
    /// The first junction. The others lie an even number of cells from it.
    root: IVec2,
}

#[derive(Clone, Debug)]
pub struct Maze {
    pub cells: Grid<Cell>,
    pub entrance: IVec2,
    pub goal: IVec2,
    /// The cells of each room, which are all open.
    pub rooms: Vec<IRect>,
}

/// A maze's serialised form, for saves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    corner: Vec2,
    /// One string for each row, with a character for each cell.
    rows: Vec<String>,
}

impl Cell {
    fn letter(self) -> char {
        match self {
            Self::Outside => '-',
            Self::Wall => '#',
            Self::Open => '.',
        }
    }
}

impl MazeSite {
    pub fn survey(
        outline: &Area,
        entrance_mark: Vec2,
        goal_mark: Vec2,
    ) -> Result<Self, MazeSiteError> {
        let Rect { min, max } = outline.bounds();
        let bounds = Rect::from_corners((min / CELL).floor() * CELL, max);
        if bounds.size().max_element() > MAX_SIDE as f32 * CELL {
            return Err(MazeSiteError::TooLarge);
        }
        let mut cells = Grid::covering(bounds, Vec2::splat(CELL), Cell::Outside);
        for cell in cells.cells() {
            if outline.contains(cells.centre_of(cell)) {
                cells.set(cell, Cell::Wall);
            }
        }
        let mut maze = Maze {
            cells,
            entrance: IVec2::ZERO,
            goal: IVec2::ZERO,
            rooms: Vec::new(),
        };
        if maze
            .cells
            .cells()
            .filter(|&cell| maze.is_interior(cell))
            .count()
            < MIN_JUNCTIONS
        {
            return Err(MazeSiteError::TooSmall);
        }

        let ways_in = maze
            .cells
            .cells()
            .flat_map(|cell| SIDES.map(|side| (cell, side)));
        let ways_in = ways_in.filter(|&(cell, side)| maze.cell(cell - side) == Cell::Outside);
        // Where the edge slants, the outer wall is two cells deep, and the entrance is in a notch.
        let ways_in = ways_in.filter_map(|(cell, side)| {
            let depth = (1..=2).find(|&depth| maze.is_interior(cell + depth * side))?;
            Some((cell + (depth - 1) * side, side))
        });
        let (entrance, inward) = maze
            .nearest(entrance_mark, ways_in)
            .ok_or(MazeSiteError::NoEntrance)?;
        maze.cells.set(entrance - inward, Cell::Outside);
        let root = entrance + inward;
        let junctions: Vec<IVec2> = bfs_reach(root, |&from| {
            maze.steps_from(from).map(move |side| from + 2 * side)
        })
        .collect();
        if junctions.len() < MIN_JUNCTIONS {
            return Err(MazeSiteError::TooSmall);
        }

        // Against the outer wall: a junction itself, or the one cell between a junction and that
        // wall.
        let prop_positions = junctions[1..]
            .iter()
            .flat_map(|&junction| SIDES.map(|side| (junction, side)));
        let prop_positions = prop_positions.filter_map(|(junction, side)| {
            let room = (1..=2).find(|&step| !maze.is_interior(junction + step * side))?;
            Some((junction + (room - 1) * side, ()))
        });
        let (goal, ()) = maze
            .nearest(goal_mark, prop_positions)
            .ok_or(MazeSiteError::NoGoal)?;
        Ok(Self {
            closed: Maze {
                entrance,
                goal,
                ..maze
            },
            root,
        })
    }

    /// Adds rooms. Each runs from the first to the last junction whose centre is in its rectangle.
    pub fn with_rooms(mut self, rooms: impl Iterator<Item = Rect>) -> Result<Self, MazeSiteError> {
        let maze = &mut self.closed;
        for drawn in rooms {
            let junctions = maze
                .cells
                .cells_in(drawn.intersect(maze.cells.area()))
                .filter(|&cell| {
                    (cell - self.root) % 2 == IVec2::ZERO
                        && drawn.contains(maze.cells.centre_of(cell))
                });
            let room = junctions
                .map(|cell| IRect::from_corners(cell, cell))
                .reduce(|room, cell| room.union(cell))
                .filter(|room| {
                    cells_between(room.min, room.max).all(|cell| maze.is_interior(cell))
                });
            maze.rooms
                .push(room.ok_or(MazeSiteError::BadRoom(drawn.min.as_ivec2()))?);
        }
        Ok(self)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.closed.contains(point)
    }

    /// Rebuilds a saved maze. Returns `None` unless it is valid for this outline, entrance and
    /// goal.
    pub fn restore(&self, layout: &Layout) -> Option<Maze> {
        let mut maze = self.closed.clone();
        let mut opened = 0;
        for cell in maze.cells.cells() {
            let letter = char::from(
                *layout
                    .rows
                    .get(cell.y as usize)?
                    .as_bytes()
                    .get(cell.x as usize)?,
            );
            if letter == Cell::Open.letter() && (maze.is_interior(cell) || cell == maze.entrance) {
                maze.cells.set(cell, Cell::Open);
                opened += 1;
            }
        }
        let rooms = maze
            .rooms
            .iter()
            .flat_map(|room| cells_between(room.min, room.max));
        let has_its_places = rooms
            .chain([maze.entrance, maze.goal])
            .all(|cell| maze.cell(cell) == Cell::Open);
        (maze.layout() == *layout && has_its_places && maze.steps_to_goal().count() == opened)
            .then_some(maze)
    }

    pub fn grow(&self, rng: &mut impl Rng) -> Maze {
        let mut maze = self.closed.clone();
        maze.branch_from(self.root, rng);
        maze.cells.set(maze.entrance, Cell::Open);
        maze.cells.set(maze.goal, Cell::Open);
        maze.close_stubs();
        maze.tunnel_from_dead_ends(rng);
        maze
    }
}

impl Maze {
    pub fn layout(&self) -> Layout {
        let rows = self.cells.values().chunks(self.cells.size().x as usize);
        let rows = rows.map(|row| row.iter().map(|cell| cell.letter()).collect());
        Layout {
            corner: self.cells.area().min,
            rows: rows.collect(),
        }
    }

    pub fn cell(&self, cell: IVec2) -> Cell {
        self.cells.get(cell).copied().unwrap_or(Cell::Outside)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.cell(self.cells.cell_at(point)) != Cell::Outside
    }

    /// Appends the walls in `area`.
    pub fn collect(&self, area: Rect, found: &mut Vec<Convex>) {
        let area = area.intersect(self.cells.area());
        if !area.is_empty() {
            let walls = self
                .cells
                .cells_in(area)
                .filter(|&cell| self.cell(cell) == Cell::Wall);
            found.extend(walls.map(|cell| Convex::rectangle(self.cells.rect_of(cell))));
        }
    }

    /// The solution: the shortest path of cells from the entrance to the goal.
    pub fn way(&self) -> Vec<IVec2> {
        bfs(
            &self.entrance,
            |&cell| self.open_beside(cell),
            |&cell| cell == self.goal,
        )
        .unwrap_or_default()
    }

    pub fn is_fork(&self, cell: IVec2) -> bool {
        self.open_beside(cell).count() > 2 && self.room_at(cell).is_none()
    }

    /// How many of a path's cells are forks, and how many spare doors its rooms have.
    pub fn wrong_turns(&self, path: &[IVec2]) -> usize {
        let rooms = self
            .rooms
            .iter()
            .filter(|room| path.iter().any(|&cell| room.contains(cell)));
        let floors = rooms.flat_map(|room| cells_between(room.min, room.max));
        let spare_doors = floors
            .flat_map(|cell| self.open_beside(cell))
            .filter(|&cell| self.room_at(cell).is_none() && !path.contains(&cell));
        spare_doors.count() + path.iter().filter(|&&cell| self.is_fork(cell)).count()
    }

    pub fn room_at(&self, cell: IVec2) -> Option<IRect> {
        self.rooms.iter().copied().find(|room| room.contains(cell))
    }

    /// Every open cell, with how many steps it is from the goal.
    pub fn steps_to_goal(&self) -> impl Iterator<Item = (IVec2, usize)> {
        dijkstra_reach(&self.goal, |&cell| {
            self.open_beside(cell).map(|next| (next, 1))
        })
        .map(|reached| (reached.node, reached.total_cost))
    }

    /// Each corridor that leads nowhere, from its end back to where it branched off. The longest is
    /// first.
    pub fn dead_ends(&self) -> Vec<Vec<IVec2>> {
        let is_plain = |cell| {
            ![self.entrance, self.goal].contains(&cell)
                && self.cell(cell) == Cell::Open
                && !self.is_fork(cell)
                && self.room_at(cell).is_none()
        };
        let ends = self
            .cells
            .cells()
            .filter(|&cell| is_plain(cell) && self.open_beside(cell).count() == 1);
        let corridor = |end: IVec2| {
            let onward = |&(last, cell): &(IVec2, IVec2)| {
                Some((
                    cell,
                    self.open_beside(cell)
                        .find(|&next| next != last && is_plain(next))?,
                ))
            };
            successors(Some((end, end)), onward)
                .map(|(_, cell)| cell)
                .collect::<Vec<_>>()
        };
        let mut corridors: Vec<_> = ends.map(corridor).collect();
        corridors.sort_by_key(|corridor| Reverse(corridor.len()));
        corridors
    }

    pub fn open_beside(&self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        SIDES
            .map(|side| cell + side)
            .into_iter()
            .filter(|&next| self.cell(next) == Cell::Open)
    }

    /// Whether a cell could be opened without breaching the outer wall, even at a corner.
    pub fn is_interior(&self, cell: IVec2) -> bool {
        cells_between(cell - 1, cell + 1).all(|near| self.cell(near) != Cell::Outside)
    }

    fn steps_from(&self, junction: IVec2) -> impl Iterator<Item = IVec2> {
        SIDES
            .into_iter()
            .filter(move |&side| self.is_interior(junction + 2 * side))
    }

    fn nearest<T>(
        &self,
        mark: Vec2,
        cells: impl Iterator<Item = (IVec2, T)>,
    ) -> Option<(IVec2, T)> {
        let apart = |(cell, _): &(IVec2, T)| self.cells.centre_of(*cell).distance(mark);
        cells
            .filter(|cell| apart(cell) <= MARK_SLACK)
            .min_by(|a, b| apart(a).total_cmp(&apart(b)))
    }

    /// Whether the cell to one side of `from` can be opened and leave a whole wall round it.
    fn can_dig(&self, from: IVec2, side: IVec2) -> bool {
        let cell = from + side;
        let across = side.perp();
        let ahead = [IVec2::ZERO, across, -across]
            .into_iter()
            .flat_map(|aside| [aside, aside + side]);
        self.is_interior(cell)
            && ahead
                .into_iter()
                .all(|offset| self.cell(cell + offset) == Cell::Wall)
    }

    /// Carves corridors with Prim's algorithm. A step's weight is its time of discovery plus a
    /// random amount. Less randomness gives longer winding corridors, so one outline has both short
    /// and long mazes.
    fn branch_from(&mut self, root: IVec2, rng: &mut impl Rng) {
        let mut opened = 0;
        let spread = 1u32 << rng.random_range(SPREADS);
        let mut frontier = BinaryHeap::from([((0, 0), root.to_array(), root.to_array())]);
        while let Some((_, between, junction)) = frontier.pop() {
            let junction = IVec2::from(junction);
            if self.cell(junction) == Cell::Open {
                continue;
            }
            self.cells.set(between.into(), Cell::Open);
            opened += 1;
            // A room counts as one junction with many ways on.
            let room = self
                .room_at(junction)
                .unwrap_or(IRect::from_corners(junction, junction));
            for cell in cells_between(room.min, room.max) {
                self.cells.set(cell, Cell::Open);
                if (cell - root) % 2 == IVec2::ZERO {
                    frontier.extend(self.steps_from(cell).map(|side| {
                        let weight = (opened + rng.random_range(0..spread), rng.random::<u32>());
                        (
                            weight,
                            (cell + side).to_array(),
                            (cell + 2 * side).to_array(),
                        )
                    }));
                }
            }
        }
    }

    fn close_stubs(&mut self) {
        for cell in self
            .dead_ends()
            .into_iter()
            .filter(|corridor| corridor.len() <= STUB)
            .flatten()
        {
            self.cells.set(cell, Cell::Wall);
        }
    }

    fn tunnel_from_dead_ends(&mut self, rng: &mut impl Rng) {
        for corridor in self.dead_ends() {
            let mut end = corridor[0];
            let mut sides = SIDES;
            sides.shuffle(rng);
            let Some(side) = sides.into_iter().find(|&side| self.can_dig(end, side)) else {
                continue;
            };
            while end != corridor[0] + 2 * side && self.can_dig(end, side) {
                end += side;
                self.cells.set(end, Cell::Open);
            }
        }
    }
}
