//! Steering for the sled and the boat: A and D steer, and W and S set the speed.

use std::f32::consts::SQRT_2;

use archipelago_content::{Helm, TICK_SECONDS};
use bevy_math::prelude::*;

/// Two keys at once make a diagonal of length 1, and each should still count in full.
pub fn keys(walk: Vec2) -> Vec2 {
    (walk * SQRT_2).clamp(Vec2::NEG_ONE, Vec2::ONE)
}

/// Moves the rudder, which ranges from -1 to 1, for one tick. Returns the turn as a rotation.
pub fn steer(rudder: &mut f32, walk: Vec2, helm: &Helm) -> Vec2 {
    let step = TICK_SECONDS / helm.rudder.get();
    *rudder += (keys(walk).x - *rudder).clamp(-step, step);
    Vec2::from_angle(*rudder * helm.turns.0.to_radians() * TICK_SECONDS)
}

/// The change in `speed` over one tick, easing toward the speed that the keys ask for.
pub fn acceleration(speed: f32, walk: Vec2, helm: &Helm) -> f32 {
    let [slow, usual, fast] = helm.speeds.map(|speed| speed.0);
    let throttle = -keys(walk).y;
    let wanted = usual.lerp(if throttle > 0.0 { fast } else { slow }, throttle.abs());
    (wanted - speed) * (TICK_SECONDS / helm.gathers_way.get()).min(1.0)
}
