//! Which thing is which, and where it is.

use archipelago_content::LevelId;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

/// In pixels a second. A save with anything faster has been tampered with.
pub(crate) const MAX_SPEED: f32 = 20_000.0;

/// Unlike an `Entity`, it is the same after saving and loading.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThingId {
    /// By its id in Tiled.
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

/// Where the player wakes after dying.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Checkpoint(pub Place);

/// Whoever changes a thing that has this must take it off.
#[derive(Component)]
pub struct Asleep;
