//! Warns of swims, swings and slopes that get round the gates of the story.

use std::collections::BTreeMap;

use archipelago_content::{
    Content, Level, Problem,
    files::shown,
    level::{Class, HIGH_TIDE, Object, SurveyedTraversal, Traversal},
};
use archipelago_geometry::{
    grid::{Grid, SIDES},
    outline::Area,
};
use archipelago_sim::world::Reach;

/// A warning for each puzzle or way to another island that abilities bring behind fewer gates. Ground that the
/// tide covers counts as a gate.
pub fn warnings(content: &Content) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for (_, level) in content.islands() {
        if level.is_indoors() || level.traversals.is_empty() {
            continue;
        }
        let ground = Footings::of(level, content);
        let on_foot = ground.gates_before_each_cell(&[]);
        let all = Vec::from_iter(&level.traversals);
        let with_all = ground.gates_before_each_cell(&all);
        for (object, area) in level
            .objects
            .iter()
            .filter_map(|object| Some((object, place_of(object, content)?)))
        {
            let fewest = |gates: &Grid<Option<u32>>| {
                let cells = gates.cells_in(area.bounds().intersect(gates.area()));
                cells
                    .filter(|&cell| area.contains(gates.centre_of(cell)))
                    .filter_map(|cell| *gates.get(cell)?)
                    .min()
            };
            let is_nearer = |gates: &Grid<Option<u32>>| {
                fewest(&on_foot).is_some() && fewest(gates) < fewest(&on_foot)
            };
            if !is_nearer(&with_all) {
                continue;
            }
            let mut to_blame = all.clone();
            for innocent in &all {
                let mut others = to_blame.clone();
                others.retain(|other| other.object != innocent.object);
                if is_nearer(&ground.gates_before_each_cell(&others)) {
                    to_blame = others;
                }
            }
            let cause = format!(
                "{}: it gets round a gate or the tide, on the way to {}",
                level.locate(to_blame[0].object),
                level.describe(object)
            );
            warnings.push(Problem::warning(shown(&level.file), cause));
            // One shortcut often leads to all that lies beyond it.
            break;
        }
    }
    warnings
}

/// The area of a puzzle, or of an exit to another island.
fn place_of<'a>(object: &'a Object, content: &Content) -> Option<&'a Area> {
    match &object.class {
        Class::Puzzle(area, _) => Some(area),
        Class::Exit(exit) if !content.levels.get(exit.map)?.is_indoors() => Some(&exit.area),
        _ => None,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Closed,
    Open,
    Gated,
    Tidal,
}

/// An island as it is on foot.
struct Footings<'a> {
    level: &'a Level,
    cells: Grid<Footing>,
    /// The cells that a gate covers, including those that only a traversal opens.
    is_gated: Grid<bool>,
}

impl<'a> Footings<'a> {
    fn of(level: &'a Level, content: &Content) -> Self {
        let movement = &content.tuning.movement;
        let open = &level.reachable;
        let mut cells = Grid::covering(open.area(), open.cell_size(), Footing::Closed);
        for cell in open.cells().filter(|&cell| open.get(cell) == Some(&true)) {
            let depth = HIGH_TIDE - level.terrain.height_at(open.centre_of(cell));
            cells.set(
                cell,
                if depth > movement.wading_depth.get() {
                    Footing::Tidal
                } else {
                    Footing::Open
                },
            );
        }
        let mut is_gated = Grid::covering(open.area(), open.cell_size(), false);
        for gate in level
            .objects
            .iter()
            .filter(|object| object.is_gate(content))
        {
            let is_a_traversal = matches!(gate.class, Class::Traversal(_));
            for cell in Reach::cells_shut_by(gate, level, movement.radius.0) {
                if !is_a_traversal {
                    is_gated.set(cell, true);
                }
                if let Some(footing) = cells
                    .get_mut(cell)
                    .filter(|footing| **footing != Footing::Closed)
                {
                    *footing = if is_a_traversal {
                        Footing::Closed
                    } else {
                        Footing::Gated
                    };
                }
            }
        }
        Self {
            level,
            cells,
            is_gated,
        }
    }

    /// For each cell, the fewest gates between it and the island's start.
    fn gates_before_each_cell(&self, traversals: &[&SurveyedTraversal]) -> Grid<Option<u32>> {
        let mut cells = self.cells.clone();
        let mut links = BTreeMap::<_, Vec<_>>::new();
        for surveyed in traversals {
            for &cell in &surveyed.cells {
                let is_gated = self.is_gated.get(cell) == Some(&true);
                cells.set(
                    cell,
                    if is_gated {
                        Footing::Gated
                    } else {
                        Footing::Open
                    },
                );
            }
            if let Traversal::Swim(area) = &surveyed.traversal {
                for cell in self.cells.cells_in(area.bounds()) {
                    if cells.get(cell) == Some(&Footing::Tidal)
                        && area.contains(cells.centre_of(cell))
                    {
                        cells.set(cell, Footing::Open);
                    }
                }
            }
            for [from, to] in surveyed
                .link
                .into_iter()
                .flat_map(|[from, to]| [[from, to], [to, from]])
            {
                links.entry(from.to_array()).or_default().push(to);
            }
        }
        let mut gates = Grid::covering(cells.area(), cells.cell_size(), None);
        let start = cells.nearest(self.level.start, f32::MAX, |_, &footing| {
            footing != Footing::Closed
        });
        let mut beyond = Vec::from_iter(start.map(|start| cells.cell_at(start)));
        for count in 0.. {
            let mut frontier = std::mem::take(&mut beyond);
            if frontier.is_empty() {
                break;
            }
            while let Some(cell) = frontier.pop() {
                if gates.get(cell) != Some(&None) {
                    continue;
                }
                gates.set(cell, Some(count));
                let landings = links.get(&cell.to_array()).into_iter().flatten().copied();
                for next in SIDES.map(|side| cell + side).into_iter().chain(landings) {
                    match cells.get(next) {
                        None | Some(Footing::Closed) => {}
                        Some(Footing::Open) => frontier.push(next),
                        footing if footing == cells.get(cell) => frontier.push(next),
                        Some(_) => beyond.push(next),
                    }
                }
            }
        }
        gates
    }
}
