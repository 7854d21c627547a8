//! The cached navigation grid for creature pathfinding.

use std::collections::BTreeMap;

use archipelago_geometry::grid::Grid;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

/// For each radius and cell, the highest tide at which a body fits there. Cells are computed lazily
/// and invalidated when a nearby collider changes, so this is purely a cache.
#[derive(Resource, Default)]
pub struct NavGrid(BTreeMap<u32, Grid<Option<f32>>>);

impl NavGrid {
    /// The cache for bodies that need this much room, laid out as `cells` is.
    pub(crate) fn for_room(&mut self, room: f32, cells: &Grid<bool>) -> &mut Grid<Option<f32>> {
        self.0
            .entry(room as u32)
            .or_insert_with(|| Grid::covering(cells.area(), cells.cell_size(), None))
    }

    pub(super) fn forget(&mut self, changed: Rect) {
        for (&room, known) in &mut self.0 {
            for cell in known.cells_in(changed.inflate(room as f32).intersect(known.area())) {
                known.get_mut(cell).map(Option::take);
            }
        }
    }
}
