//! Where a body of each size fits: the grid that paths are searched on.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_4};

use archipelago_geometry::{grid::Grid, shape::Convex, slide::is_clear};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::Surroundings;

/// Keeps a way a little above the water, whose edge is cut more coarsely for collision.
const FREEBOARD: f32 = 0.03;

/// For each radius and each cell, the highest tide at which a body fits there. Cells are worked out when
/// first asked about and forgotten when a collider near them changes, so this only ever saves time.
#[derive(Resource, Default)]
pub struct Ways(BTreeMap<u32, Grid<Option<f32>>>);

impl Ways {
    /// Whether a creature fits in a cell of `Level::reachable`'s grid, as the tide is now.
    pub fn test<'a>(&'a mut self, radius: f32, around: &'a Surroundings) -> impl FnMut(IVec2) -> bool + 'a {
        let (cells, tide) = (&around.level().reachable, around.tide());
        // With this much room at two neighbouring cells, it fits all the way between them.
        let room = Vec2::new(radius, cells.cell_size().x / 2.0).length().ceil();
        let known = self
            .0
            .entry(room as u32)
            .or_insert_with(|| Grid::covering(cells.area(), cells.cell_size(), None));
        move |cell| {
            let highest = known
                .get_mut(cell)
                .map(|known| *known.get_or_insert_with(|| highest_tide(cells.centre_of(cell), room, around)));
            highest.is_some_and(|highest| tide < highest)
        }
    }

    pub(crate) fn forget(&mut self, changed: Rect) {
        for (&room, known) in &mut self.0 {
            for cell in known.cells_in(changed.inflate(room as f32).intersect(known.area())) {
                known.get_mut(cell).map(Option::take);
            }
        }
    }
}

fn highest_tide(centre: Vec2, room: f32, around: &Surroundings) -> f32 {
    if !around.is_clear(&Convex::circle(centre, room), f32::MIN) {
        return f32::MIN;
    }
    let rim = (0..8).map(|eighth| centre + Vec2::from_angle(eighth as f32 * FRAC_PI_4) * room);
    rim.map(|point| around.level().terrain.height_at(point)).fold(f32::MAX, f32::min) - FREEBOARD
}

/// Whether a creature can walk straight between two points, keeping dry and clear of `avoided`.
pub fn is_straight(from: Vec2, to: Vec2, radius: f32, avoided: &[Convex], around: &Surroundings) -> bool {
    let lane = Convex::lane(from, to, radius);
    is_clear(&lane, avoided) && around.is_clear(&lane, around.tide())
}
