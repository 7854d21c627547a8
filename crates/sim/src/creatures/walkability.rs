//! Where a creature of each size can walk.

use std::f32::consts::FRAC_PI_4;

use archipelago_geometry::{shape::Convex, slide::is_clear};
use bevy_math::prelude::*;

use crate::world::{NavGrid, Surroundings};

/// Keeps paths a little above the water, whose collision edge is coarser.
const FREEBOARD: f32 = 0.03;

/// Returns a test of whether a creature fits in a cell of `Level::reachable` at the current tide.
pub fn cell_test<'a>(
    radius: f32,
    nav_grid: &'a mut NavGrid,
    around: &'a Surroundings,
) -> impl FnMut(IVec2) -> bool + 'a {
    let cells = &around.level().reachable;
    let tide = around.tide();
    // With this much room at two neighbouring cells, it fits all the way between them.
    let room = Vec2::new(radius, cells.cell_size().x / 2.0).length().ceil();
    let known = nav_grid.for_room(room, cells);
    move |cell| {
        let highest = known.get_mut(cell).map(|known| {
            *known.get_or_insert_with(|| highest_tide(cells.centre_of(cell), room, around))
        });
        highest.is_some_and(|highest| tide < highest)
    }
}

fn highest_tide(centre: Vec2, room: f32, around: &Surroundings) -> f32 {
    if !around.is_clear(&Convex::circle(centre, room), f32::MIN) {
        return f32::MIN;
    }
    let rim = (0..8).map(|eighth| centre + Vec2::from_angle(eighth as f32 * FRAC_PI_4) * room);
    rim.map(|point| around.level().terrain.height_at(point))
        .fold(f32::MAX, f32::min)
        - FREEBOARD
}

/// Whether a creature can walk straight between two points, keeping dry and clear of `avoided`.
pub fn is_straight(
    from: Vec2,
    to: Vec2,
    radius: f32,
    avoided: &[Convex],
    around: &Surroundings,
) -> bool {
    let lane = Convex::lane(from, to, radius);
    is_clear(&lane, avoided) && around.is_clear(&lane, around.tide())
}
