//! Checks that a nearby thing is accessible, so that nothing is used through a wall.

use archipelago_content::{Barrier, BuildLayer};
use archipelago_geometry::{grid::SIDES, shape::Convex, slide::is_clear};
use bevy_math::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::surroundings::Surroundings;
use crate::base::ThingId;

/// How far outside the range a path may stray, which is enough to get round a rock or a trunk.
const DETOUR: f32 = 16.0;

impl Surroundings<'_> {
    /// Whether a thing, or else the ground at `at`, is within `range` of `from`, with a short way
    /// to it.
    pub fn is_at_hand(&self, from: Vec2, range: f32, thing: Option<ThingId>, at: Vec2) -> bool {
        let footprint = thing.map_or(Rect::from_center_size(at, Vec2::ZERO), |id| {
            self.footprint(id, at)
        });
        let nearest = |point: Vec2| point.clamp(footprint.min, footprint.max);
        let apart = |point: Vec2| point.distance(nearest(point));
        if apart(from) > range {
            return false;
        }
        // Lines stop a pixel short, so that a wall which the thing only stands against doesn't
        // count.
        let line = |point: Vec2, half_width| {
            Convex::lane(point, nearest(point).move_towards(point, 1.0), half_width)
        };
        let arms_length = self.content.tuning.actions.reach.0;
        let touches = |point: Vec2| {
            apart(point) <= 1.0
                || (apart(point) <= arms_length && self.is_clear_of_walls(&line(point, 0.5), thing))
        };
        // A note on a post or a lever in a wall has no clear side, so only its distance is checked.
        let is_mounted = || {
            thing.is_some()
                && !self.is_clear_of_walls(&Convex::circle(footprint.center(), 0.5), thing)
        };
        let half_width = self.content.tuning.movement.radius.0 - 1.0;
        touches(from)
            || self.is_walkable_lane(&line(from, half_width), thing)
            || self
                .ground_joined_to(from, |point| apart(point) <= range + DETOUR)
                .any(touches)
            || (apart(from) <= arms_length && is_mounted())
    }

    /// Whether a lane is free of obstacles and deep water. It is judged at low tide, as `Reach` is.
    fn is_walkable_lane(&self, lane: &Convex, except: Option<ThingId>) -> bool {
        let mut obstacles = Vec::new();
        self.collect_walls_and_props(lane.bounds(), except, &mut obstacles);
        self.level()
            .terrain
            .collect(lane.bounds(), self.wading_floor(0.0), &mut obstacles);
        is_clear(lane, &obstacles)
    }

    /// `Reach` knows only the map. A fence is low enough to reach over.
    fn is_in_a_built_wall(&self, point: Vec2) -> bool {
        self.camp
            .piece(self.tile_at(point), BuildLayer::Standing)
            .is_some_and(|piece| {
                piece.build.encloses == Some(Barrier::Wall)
                    && self.solids.bounds(piece.thing).is_some()
            })
    }

    /// The centres of the cells that a flood fill reaches from a point without leaving `is_within`.
    fn ground_joined_to(
        &self,
        from: Vec2,
        is_within: impl Fn(Vec2) -> bool + Copy,
    ) -> impl Iterator<Item = Vec2> {
        let reach = &*self.reach;
        let is_open = move |&cell: &IVec2| {
            let centre = reach.centre_of(cell);
            reach.get(cell) == Some(&true) && is_within(centre) && !self.is_in_a_built_wall(centre)
        };
        let onward = move |&cell: &IVec2| SIDES.map(|side| cell + side).into_iter().filter(is_open);
        let start = reach.nearest(from, reach.cell_size().x, |_, &is_open| is_open);
        let cells = start
            .into_iter()
            .flat_map(move |start| bfs_reach(reach.cell_at(start), onward));
        cells.map(|cell| reach.centre_of(cell))
    }
}
