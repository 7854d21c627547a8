//! Queries about the swims, swings and slopes that the player has the ability for.

use archipelago_content::level::{SurveyedTraversal, Traversal};
use archipelago_geometry::{
    shape::{Circle, Convex},
    slide,
};
use bevy_math::prelude::*;

use super::surroundings::Surroundings;

/// The turns, in radians, by which a body is led along a traversal's edge.
const DEFLECTIONS: [f32; 7] = [0.0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2];

impl Surroundings<'_> {
    pub fn traversals(&self) -> impl Iterator<Item = &SurveyedTraversal> {
        let open = self.reach.traversals.iter();
        open.filter_map(|&index| self.level().traversals.get(index))
    }

    fn traversals_at(&self, point: Vec2) -> impl Iterator<Item = &Traversal> {
        self.traversals()
            .map(|surveyed| &surveyed.traversal)
            .filter(move |traversal| traversal.contains(point))
    }

    /// Whether the player would fit at a point by swimming or on a slope.
    pub fn can_cross(&self, point: Vec2) -> bool {
        let body = Convex::circle(point, self.content.tuning.movement.radius.0);
        self.traversals_at(point).any(|traversal| {
            let mut obstacles = Vec::new();
            self.collect_on(traversal, body.bounds(), &mut obstacles);
            slide::is_clear(&body, &obstacles)
        })
    }

    /// Whether the player can get to a point by any means, as the tide is now.
    pub fn can_get_to(&self, point: Vec2) -> bool {
        self.reach.includes(point) && (self.has_room(point) || self.can_cross(point))
    }

    /// Whether a swimmer would be out of their depth at a point.
    pub fn is_swum(&self, point: Vec2) -> bool {
        let is_deep = || {
            let ground = self.level().terrain.ground_at(point);
            self.depth_at(point) > self.content.tuning.movement.wading_depth.get()
                || ground.is_some_and(|ground| ground.solid && ground.drinkable)
        };
        let mut here = self.traversals_at(point);
        here.any(|traversal| matches!(traversal, Traversal::Swim(_))) && is_deep()
    }

    /// The way down, on a slope.
    pub fn downhill(&self, point: Vec2) -> Option<Vec2> {
        self.traversals()
            .find_map(|surveyed| match &surveyed.traversal {
                Traversal::Slope(slope) => slope.downhill(point),
                _ => None,
            })
    }

    /// Moves a body that is in a swim or on a slope, and keeps it there wherever it couldn't walk.
    pub(crate) fn slide_across(&self, body: Circle, motion: Vec2) -> Option<Vec2> {
        let is_allowed = |&end: &Vec2| self.can_cross(end) || self.has_room(end);
        let tries = DEFLECTIONS.map(|angle| {
            let turn = Vec2::from_angle(angle);
            turn.rotate(motion) * turn.x
        });
        tries.into_iter().chain([Vec2::ZERO]).find_map(|motion| {
            let ends = self.traversals_at(body.centre).filter_map(|traversal| {
                slide::move_and_slide(body, motion, |area, found| {
                    self.collect_on(traversal, area, found)
                })
            });
            ends.filter(is_allowed)
                .max_by_key(|end| end.distance(body.centre).to_bits())
        })
    }

    fn collect_on(&self, traversal: &Traversal, area: Rect, found: &mut Vec<Convex>) {
        self.collect_walls_and_props(area, None, found);
        let floor = self.wading_floor(self.tide());
        traversal.collect(&self.level().terrain, area, floor, found);
    }
}
