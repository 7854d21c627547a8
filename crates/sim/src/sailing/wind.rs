//! The wind. Like the weather, it is a function of the seed and the time.

use std::f32::consts::{PI, TAU};

use bevy_math::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::world::Surroundings;

/// The share of a spell of weather, at its end, in which the wind veers to that of the next.
const VEERING: f32 = 0.2;

/// The direction that the wind blows toward.
pub fn wind(around: &Surroundings) -> Vec2 {
    let length = around.content.tuning.exposure.spell.ticks();
    let spell = around.clock.0 / length;
    let angle_in = |spell: u64| {
        Xoshiro256PlusPlus::seed_from_u64(around.seed.0.rotate_left(16) ^ spell)
            .random_range(0.0..TAU)
    };
    let through = (around.clock.0 % length) as f32 / length as f32;
    let veered = ((through - 1.0) / VEERING + 1.0).max(0.0);
    let turn = (angle_in(spell + 1) - angle_in(spell) + PI).rem_euclid(TAU) - PI;
    Vec2::from_angle(angle_in(spell) + turn * veered)
}
