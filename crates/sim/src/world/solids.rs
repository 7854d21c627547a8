//! Keeps the broad phase up to date with things' colliders.

use archipelago_content::level::Pose;
use archipelago_geometry::{broad_phase::BroadPhase, shape::Convex};
use bevy_app::prelude::*;
use bevy_derive::Deref;
use bevy_ecs::{prelude::*, query::QueryFilter};

use super::nav_grid::NavGrid;
use crate::base::{Asleep, Position, ThingId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solids>()
        .init_resource::<NavGrid>()
        .add_observer(forget_collider);
}

/// A thing's collision shape, relative to its feet. It follows the thing's position and pose.
#[derive(Component, Debug)]
pub struct Collider(pub Vec<Convex>);

/// The broad phase: a spatial index of every collider, in world space.
#[derive(Resource, Default, Deref)]
pub struct Solids(BroadPhase<ThingId>);

type Moved = Or<(Changed<Collider>, Changed<Position>, Changed<Pose>)>;

/// Whatever adds or moves a prop that usually stands still runs this itself, so that no tick looks at them all.
pub(crate) fn index_colliders(world: &mut World) {
    world
        .run_system_cached(index_colliders_of::<()>)
        .expect("a game is in the world");
}

pub(crate) fn index_colliders_of<F: QueryFilter>(
    mut solids: ResMut<Solids>,
    mut nav_grid: ResMut<NavGrid>,
    moved: Query<(&ThingId, &Collider, &Position, &Pose), (F, Without<Asleep>, Moved)>,
) {
    for (&id, collider, position, pose) in &moved {
        let before = solids.bounds(id);
        solids.0.insert(id, pose.place(&collider.0, position.0));
        for area in before.into_iter().chain(solids.bounds(id)) {
            nav_grid.forget(area);
        }
    }
}

fn forget_collider(
    removed: On<Remove, Collider>,
    ids: Query<&ThingId>,
    mut solids: ResMut<Solids>,
    mut nav_grid: ResMut<NavGrid>,
) {
    if let Ok(&id) = ids.get(removed.entity) {
        if let Some(area) = solids.bounds(id) {
            nav_grid.forget(area);
        }
        solids.0.remove(id);
    }
}
