//! One crossing by boat: finding a way over the water, and steering along it.

use std::f32::consts::SQRT_2;

use archipelago_content::TICKS_PER_SECOND;
use archipelago_geometry::{grid::Grid, outline::along, paths, shape::Convex};
use archipelago_sim::{
    Intent, PlayerCommand, Surroundings,
    sailing::{Flotation, Vessel},
};
use bevy_math::prelude::*;
use pathfinding::prelude::astar;

use crate::view::BotView;

/// How far from the boat the first tile of its way may be.
const OFFING: f32 = 48.0;
/// The depth that it keeps under the keel, and the room that it leaves round rocks.
const SPARE_DEPTH: f32 = 0.06;
const SEA_ROOM: f32 = 4.0;
const AT_A_WAYPOINT: f32 = 10.0;
/// It slows so as to take this many seconds to the next waypoint, and to a crawl when turning.
const SECONDS_TO_STOP: f32 = 1.3;
const CRAWL: f32 = 14.0;
/// The angle off its course, in radians, within which it makes sail.
const ON_COURSE: f32 = 0.35;
/// After this long it plans again, since the tide has changed the water.
const TICKS_OF_A_PLAN: u32 = 20 * TICKS_PER_SECOND;

/// A crossing that is under way.
pub struct Passage {
    /// The next one is last.
    waypoints: Vec<Vec2>,
    /// The ground that it means to land on.
    land: Grid<bool>,
    ticks_left: u32,
}

fn can_land_on(land: &Grid<bool>, boat: &Vessel, around: &Surroundings) -> bool {
    let is_on_it = |point| land.get(land.cell_at(point)) == Some(&true);
    land.nearest(boat.at, boat.stepping_range(around), |_, &is_land| is_land)
        .is_some()
        && boat.landing(around).is_some_and(is_on_it)
}

impl Passage {
    /// A way over the water as it is now. One that is aground has only to push off.
    pub fn find(
        boat: &Vessel,
        toward: Vec2,
        land: Grid<bool>,
        around: &Surroundings,
    ) -> Option<Self> {
        let terrain = &around.level().terrain;
        let middle = |tile| terrain.rect_of(tile).center();
        let floats = |point| {
            boat.clearance_at(point, around) >= SPARE_DEPTH
                && around.is_clear(
                    &Convex::circle(point, boat.hull.radius.0 + SEA_ROOM),
                    f32::MIN,
                )
        };
        let mut waypoints = Vec::new();
        if boat.flotation(around) == Flotation::Afloat && !can_land_on(&land, boat, around) {
            let start = terrain.tile_at(land.nearest(boat.at, OFFING, |point, _| {
                floats(middle(terrain.tile_at(point)))
            })?);
            let has_arrived = |tile| {
                let mut there = *boat;
                there.boat.at = middle(tile);
                can_land_on(&land, &there, around)
            };
            let path = astar(
                &start,
                |&tile| paths::steps(tile, &mut |tile| floats(middle(tile))),
                |&tile| paths::least_cost(tile, terrain.tile_at(toward)),
                |&tile| has_arrived(tile),
            )?
            .0;
            let points = Vec::from_iter(path.into_iter().map(middle));
            let is_straight =
                |from, to| along(&[from, to], SEA_ROOM).all(|(point, _)| floats(point));
            waypoints = paths::smooth(boat.at, &points, is_straight);
            waypoints.reverse();
        }
        Some(Self {
            waypoints,
            land,
            ticks_left: TICKS_OF_A_PLAN,
        })
    }

    /// The intent for this tick, or `None` once it has landed or needs another plan.
    pub fn advance(&mut self, view: &BotView) -> Option<Intent> {
        let around = view.around();
        let boat = view.nearby.fleet.manned(around)?;
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        if can_land_on(&self.land, &boat, around) {
            return Some(match boat.is_slow_enough_to_leave() {
                true => PlayerCommand::Interact.into(),
                false => Intent::walking(Vec2::Y),
            });
        }
        if boat.flotation(around) != Flotation::Afloat {
            self.waypoints.clear();
            return Some(Intent::walking(Vec2::Y));
        }
        if self.waypoints.len() > 1 {
            self.waypoints
                .pop_if(|next| next.distance(boat.at) <= AT_A_WAYPOINT);
        }
        let course = *self.waypoints.last()? - boat.at;
        let error = boat.heading.angle_to(course);
        let speed = if error.abs() < ON_COURSE {
            (course.length() / SECONDS_TO_STOP).max(CRAWL)
        } else {
            0.0
        };
        let throttle = ((speed - boat.speed) / CRAWL).clamp(-1.0, 1.0);
        let rudder = (4.0 * error - 0.4 * boat.rudder).clamp(-1.0, 1.0);
        Some(Intent::walking(Vec2::new(rudder, -throttle) / SQRT_2))
    }
}
