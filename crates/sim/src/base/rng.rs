//! The simulation's seeded RNG.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

/// The only RNG that the rules may use, for determinism. Visuals and audio have their own.
#[derive(Resource, Clone, Debug, Deref, DerefMut, Serialize, Deserialize)]
pub struct GameRng(pub(crate) Xoshiro256PlusPlus);

/// The RNG seed that this game was started with.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seed(pub u64);
