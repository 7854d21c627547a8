//! Getting to the boat, and setting out for another shore of the same map.

use archipelago_geometry::{grid::Grid, paths};
use archipelago_sim::{Surroundings, Target, sailing::Vessel, world::Verb};
use bevy_math::prelude::*;

use crate::{passage::Passage, route::Waypoints, task::Task, task_finder::TaskFinder};

/// How far from a thing its ground may be.
const NEAR_LAND: f32 = 48.0;

impl TaskFinder<'_, '_, '_> {
    /// Whether a place on this map can only be got to by boat.
    pub fn is_overseas(&self, place: Vec2) -> bool {
        let around = self.view.around();
        let has_ground = |cells: &Grid<bool>| {
            cells
                .nearest(place, NEAR_LAND, |_, &is_open| is_open)
                .is_some()
        };
        !around.level().boats.is_empty()
            && has_ground(&around.level().reachable)
            && (self.view.nearby.fleet.manned(around).is_some() || !has_ground(&around.reach))
    }

    /// The next task on the way to a place over the water, if there is a boat to be had.
    pub fn sail_toward(&self, place: Vec2) -> Option<Task> {
        let around = self.view.around();
        let fleet = &self.view.nearby.fleet;
        // Ground that joins its own is behind a gate, and not over the water.
        let land = land_at(place, around).filter(|_| self.is_overseas(place))?;
        let is_there = land.get(land.cell_at(self.view.position())) == Some(&true);
        match fleet.manned(around) {
            Some(boat) => {
                Some(Passage::find(&boat, place, land, around).map_or(Task::wait(2), Task::sail))
            }
            None if is_there => None,
            None => {
                let is_moored_here = |boat: &Vessel| {
                    around
                        .reach
                        .nearest(boat.at, NEAR_LAND, |_, &is_open| is_open)
                        .is_some()
                };
                let boat = fleet.all(around).find(is_moored_here)?;
                let range = boat.stepping_range(around) - 3.0;
                let route = Waypoints::find(around, self.view.position(), boat.at, |point| {
                    point.distance(boat.at) <= range
                });
                let target = Target {
                    thing: None,
                    at: boat.at,
                    verb: Verb::Board(boat.id),
                };
                Some(route.map_or_else(
                    || self.wait_for_the_tide(),
                    |route| Task::visit(route, target),
                ))
            }
        }
    }
}

/// All the ground that joins a place at low tide.
fn land_at(place: Vec2, around: &Surroundings) -> Option<Grid<bool>> {
    let ground = &around.level().reachable;
    let start = ground.nearest(place, NEAR_LAND, |_, &is_open| is_open)?;
    let mut land = Grid::covering(ground.area(), ground.cell_size(), false);
    paths::flood(&mut land, ground.cell_at(start), |point| {
        ground.get(ground.cell_at(point)) == Some(&true)
    });
    Some(land)
}
