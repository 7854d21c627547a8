//! What is in the way: the sea, solid ground, walls and props.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, Here, Position, Step, ThingId, Tick};
use crate::{
    content::{Content, Level, level::Pose},
    geometry::{broad_phase::BroadPhase, shape::Convex, slide},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solids>().add_observer(forget_collider);
    app.add_systems(Tick, index_colliders.in_set(Step::Collision));
}

/// A thing's solid shape, about its feet. It follows the thing's position and pose.
#[derive(Component, Debug)]
pub struct Collider(pub Vec<Convex>);

/// Every collider, where it now is.
#[derive(Resource, Default, Deref)]
pub struct Solids(BroadPhase<ThingId>);

type Moved = Or<(Changed<Collider>, Changed<Position>, Changed<Pose>)>;

pub(super) fn index_colliders(
    mut solids: ResMut<Solids>,
    moved: Query<(&ThingId, &Collider, &Position, &Pose), Moved>,
) {
    for (&id, collider, position, pose) in &moved {
        solids.0.insert(id, pose.place(&collider.0, position.0));
    }
}

fn forget_collider(removed: On<Remove, Collider>, ids: Query<&ThingId>, mut solids: ResMut<Solids>) {
    if let Ok(&id) = ids.get(removed.entity) {
        solids.0.remove(id);
    }
}

/// The island as it is at this moment.
#[derive(SystemParam)]
pub struct Surroundings<'w> {
    pub content: Res<'w, Content>,
    pub clock: Res<'w, Clock>,
    pub here: Res<'w, Here>,
    pub solids: Res<'w, Solids>,
}

impl Surroundings<'_> {
    pub fn level(&self) -> &Level {
        &self.content.levels[self.here.0]
    }

    pub fn tide(&self) -> f32 {
        self.clock.tide(&self.content.tuning.day)
    }

    /// How deep the sea is at a point. It is negative on land.
    pub fn depth_at(&self, point: Vec2) -> f32 {
        self.tide() - self.level().terrain.height_at(point)
    }

    pub fn obstacles(&self, area: Rect, tide: f32) -> Vec<Convex> {
        let level = self.level();
        let mut found = Vec::new();
        level.terrain.collect(area, tide - self.content.tuning.movement.wading_depth.get(), &mut found);
        level.walls.collect(area, &mut found);
        self.solids.collect(area, &mut found);
        found
    }

    pub fn is_clear(&self, shape: &Convex, tide: f32) -> bool {
        slide::is_clear(shape, &self.obstacles(shape.bounds(), tide))
    }

    /// Whether the player would fit at a point now.
    pub fn has_room(&self, point: Vec2) -> bool {
        self.has_room_at_tide(point, self.tide())
    }

    pub fn has_room_at_tide(&self, point: Vec2, tide: f32) -> bool {
        self.is_clear(&Convex::circle(point, self.content.tuning.movement.radius.0), tide)
    }

    /// Whether the player can get to a point and stand on it, as the tide is now.
    pub fn is_walkable(&self, point: Vec2) -> bool {
        self.level().is_reachable(point) && self.has_room(point)
    }

    /// The nearest place to stand that is joined to the rest of the island and never floods.
    pub fn safe_ground(&self, near: Vec2) -> Vec2 {
        let level = self.level();
        let is_safe = |point, &is_reachable: &bool| {
            is_reachable && !level.terrain.is_tidal(point) && self.has_room(point)
        };
        level.reachable.nearest(near, f32::MAX, is_safe).unwrap_or(level.start)
    }

    /// The box round a thing's collider, or just its feet if it has none.
    pub fn footprint(&self, thing: ThingId, position: Vec2) -> Rect {
        self.solids.bounds(thing).unwrap_or(Rect::from_center_size(position, Vec2::ZERO))
    }
}
