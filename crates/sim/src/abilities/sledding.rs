//! Sledding: heading down a slope puts the player on the sled, which glides on past its foot.

use archipelago_content::{Moment, TICK_SECONDS};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{Activity, Intent, Player, Position, Report},
    world::Surroundings,
};

/// How hard the player must head downhill to get on, and against the sled to brake. A light touch of a stick walks.
pub const FIRMLY: f32 = 0.65;
/// The share of the walking speed below which they get off.
const SLOWEST: f32 = 0.5;

pub(crate) fn sled(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, position) = player.into_inner();
    let downhill = around.downhill(position.0);
    let walking = around.content.tuning.movement.speed.0;
    let is_heading_down = downhill.is_some_and(|downhill| intent.walk.dot(downhill) >= FIRMLY);
    if player.activity == Activity::Free && is_heading_down {
        player.begin(Activity::Sledding, *around.clock);
        reports.write(Report::Cue(Moment("Sled")));
    }
    if player.activity != Activity::Sledding {
        return;
    }
    let rates = &around.content.tuning.abilities;
    let mut velocity = player.velocity;
    let is_braking = intent.walk.dot(velocity.normalize_or_zero()) <= -FIRMLY;
    let slowing = match downhill {
        _ if is_braking => rates.sled_brake.0,
        Some(downhill) => {
            velocity += downhill * rates.sled_pull.0 * TICK_SECONDS;
            0.0
        }
        None => rates.sled_friction.0,
    };
    let steering = if intent.walk == Vec2::ZERO {
        downhill
    } else {
        Some(intent.walk)
    };
    if let Some(wanted) = steering.filter(|_| !is_braking && velocity != Vec2::ZERO) {
        velocity = velocity.rotate_towards(wanted, rates.sled_turn.0.to_radians() * TICK_SECONDS);
    }
    player.velocity = velocity
        .move_towards(Vec2::ZERO, slowing * TICK_SECONDS)
        .clamp_length_max(rates.sled_top_speed.0);
    player.face(velocity);
    player.next_swing = None;
    // On the flat, one who is walking on gets off as soon as that is quicker.
    let is_walking_on = downhill.is_none() && intent.walk != Vec2::ZERO;
    let slowest = if is_walking_on { 1.0 } else { SLOWEST };
    if player.velocity.length() < slowest * walking && (is_braking || downhill.is_none()) {
        player.begin(Activity::Free, *around.clock);
    }
}
