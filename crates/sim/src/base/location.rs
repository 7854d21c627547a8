//! Stable ids and positions of things in the world.

use archipelago_content::LevelId;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

/// The highest valid speed, in pixels a second. A save with anything faster was tampered with.
pub(crate) const MAX_SPEED: f32 = 20_000.0;

/// A stable id for a thing on an island. Unlike an `Entity`, it survives saving and loading.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThingId {
    /// An object of the map, by its id in Tiled.
    Mapped(u32),
    Spawned(u64),
}

/// Where a thing's feet are, in the map's pixels.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
pub struct Position(pub Vec2);

/// The island that the player is on.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct CurrentIsland(pub LevelId);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub island: LevelId,
    pub at: Vec2,
}

/// Where the player respawns after dying.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Checkpoint(pub Place);

/// Marks a thing far from the player, which per-tick systems skip. Code that changes such a thing
/// must remove this marker.
#[derive(Component)]
pub struct Asleep;
