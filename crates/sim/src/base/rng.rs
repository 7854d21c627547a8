//! The rules' random numbers.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

/// The rules' only source of random numbers. Looks and sounds have their own.
#[derive(Resource, Clone, Debug, Deref, DerefMut, Serialize, Deserialize)]
pub struct GameRng(pub(crate) Xoshiro256PlusPlus);

/// The number that this game grew from.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seed(pub u64);
