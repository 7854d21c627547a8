//! Creature steering: path following, avoiding other bodies, and stuck detection.

use archipelago_content::{Species, TICK_SECONDS};
use archipelago_geometry::shape::Circle;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{
    Creature, CreatureState,
    crowd::{AwakeBodies, CrowdBody, body_of},
    route::Route,
    walkability::is_straight,
};
use crate::{
    base::{Position, Report, ThingId},
    world::Surroundings,
};

const NEAR_A_WAYPOINT: f32 = 3.0;
const TIRED_PACE: f32 = 0.5;
/// The time to accelerate from rest to full speed.
const EASE_SECONDS: f32 = 0.12;
/// The distance at which a creature starts to steer around another body.
const FORESIGHT: f32 = 14.0;
const TICKS_BETWEEN_CHECKS: u64 = 20;
/// A creature making less than this fraction of its speed is stuck. It searches for a new path, and
/// gives up after `MAX_STALLS` checks in a row.
const STUCK_PACE: f32 = 0.3;
const MAX_STALLS: u8 = 3;
/// A distance and a number of ticks: a creature that stays that near one spot for that long gives
/// up. This catches jostling to and fro, which can pass for progress.
const HEMMED_IN: (f32, u8) = (9.0, 80);

/// How a creature means to move in this tick.
pub(super) struct PlannedMove {
    thing: (ThingId, Entity),
    body: CrowdBody,
    motion: Vec2,
    state: CreatureState,
}

pub(super) fn move_creatures(
    mut creatures: Query<(&mut Creature, &mut Position)>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
    mut moves: Local<Vec<PlannedMove>>,
) {
    for &(id, entity) in &crowd.awake {
        if let Ok((mut creature, at)) = creatures.get_mut(entity)
            && creature.state != CreatureState::Disguised
        {
            let body = body_of(id, &creature, at.0, &around.content);
            let species = &around.content.creatures[creature.kind];
            steer(&mut creature, species, body, &crowd, &around);
            moves.push(PlannedMove {
                thing: (id, entity),
                body,
                motion: creature.velocity * TICK_SECONDS,
                state: creature.state,
            });
        }
    }
    // From north to south, so that the ground and solids of a large island stay in the processor's
    // cache.
    moves.sort_by_cached_key(|planned| planned.body.at.y as i32);

    let tide = around.tide();
    for PlannedMove {
        thing: (thing, entity),
        body,
        motion,
        state,
    } in moves.drain(..)
    {
        let Ok((mut creature, mut position)) = creatures.get_mut(entity) else {
            continue;
        };
        let slide = |motion| {
            around.slide(
                Circle {
                    centre: body.at,
                    radius: body.radius,
                },
                motion,
                tide,
            )
        };
        let moved = match state {
            CreatureState::Dying | CreatureState::Vanishing => slide(motion),
            CreatureState::Lunging | CreatureState::Reeling => slide(motion + crowd.shove(body)),
            _ => crowd.walk(body, motion, slide),
        };
        // The shore that bodies slide along cuts corners, and nearly level sand may be wet well inside it.
        let is_dry = |&point: &Vec2| around.level().terrain.height_at(point) > tide;
        let moved = moved.and_then(|moved| [moved, body.at].into_iter().find(is_dry));
        position.0 = moved.unwrap_or_else(|| {
            let at = around.safe_ground_for(body.radius, body.at);
            creature.route.give_up();
            reports.write(Report::CreatureAppeared { thing, at });
            at
        });
    }
}

fn steer(
    creature: &mut Creature,
    species: &Species,
    body: CrowdBody,
    crowd: &AwakeBodies,
    around: &Surroundings,
) {
    let speed = match (creature.state, creature.attack(species)) {
        (CreatureState::Lunging, Some(attack)) => {
            creature.velocity = creature.facing * attack.lunge.0.0;
            return;
        }
        (CreatureState::Wandering, _) => species.walks_at.0,
        (CreatureState::Chasing, _) => species.runs_at.0,
        (CreatureState::Fleeing, _) => {
            let fled = around.clock.ticks_since(creature.since) as f32;
            let tiredness = around
                .content
                .tuning
                .creatures
                .tires_in
                .map_or(0.0, |time| (fled / time.ticks() as f32).min(1.0));
            species.runs_at.0 * 1.0.lerp(TIRED_PACE, tiredness)
        }
        _ => 0.0,
    };
    check_progress(&mut creature.route, body, speed, around);
    while creature
        .route
        .waypoints
        .pop_if(|next| next.distance(body.at) <= NEAR_A_WAYPOINT)
        .is_some()
    {}
    let Some(&next) = creature.route.waypoints.last() else {
        creature.velocity = creature.velocity.move_towards(
            Vec2::ZERO,
            around.content.tuning.combat.friction.0 * TICK_SECONDS,
        );
        return;
    };
    creature.facing = (next - body.at).normalize();
    let in_the_way = crowd
        .neighbours(body, FORESIGHT)
        .filter(|other| other.id.is_some() || creature.state != CreatureState::Chasing);
    let heading = (creature.facing
        + in_the_way
            .map(|other| sidestep(body, next, other))
            .sum::<Vec2>())
    .normalize_or_zero();
    creature.velocity = creature
        .velocity
        .move_towards(heading * speed, speed / EASE_SECONDS * TICK_SECONDS);
}

/// The steering away from a body between this one and `next`, stronger the nearer it is.
fn sidestep(body: CrowdBody, next: Vec2, other: &CrowdBody) -> Vec2 {
    let heading = (next - body.at).normalize();
    let offset = other.at - body.at;
    let touching = body.radius + other.radius;
    let ahead = offset.dot(heading);
    let aside = heading.perp_dot(offset);
    if ahead <= 0.0 || ahead > next.distance(body.at) + other.radius || aside.abs() >= touching {
        return Vec2::ZERO;
    }
    let urgency = (1.0 - (offset.length() - touching) / FORESIGHT).clamp(0.0, 1.0);
    heading.perp() * -aside.signum() * 1.5 * urgency
}

fn check_progress(route: &mut Route, body: CrowdBody, speed: f32, around: &Surroundings) {
    let now = *around.clock;
    let (then, was_at) = route.checked;
    if route.waypoints.is_empty() || body.at.distance(route.anchor.1) > HEMMED_IN.0 {
        route.anchor = (0, body.at);
    } else if route.anchor.0 < HEMMED_IN.1 {
        route.anchor.0 += 1;
    } else {
        return route.give_up();
    }
    let Some(next) = route
        .waypoints
        .last()
        .filter(|_| now.ticks_since(then) >= TICKS_BETWEEN_CHECKS)
    else {
        return;
    };
    // Shuffling from side to side in front of something is no progress.
    let gained = was_at.distance(*next) - body.at.distance(*next);
    let is_stuck = gained < STUCK_PACE * speed * TICKS_BETWEEN_CHECKS as f32 * TICK_SECONDS;
    route.checked = (now, body.at);
    route.stalls = if is_stuck {
        route.stalls.saturating_add(1)
    } else {
        0
    };
    // Narrower than the body, so that brushing a wall doesn't count as the way being closed.
    let is_open = |from: Vec2, to: Vec2| is_straight(from, to, body.radius / 2.0, &[], around);
    let legs = || {
        route
            .waypoints
            .iter()
            .zip(route.waypoints.iter().skip(1).chain([&body.at]))
    };
    match route.aim {
        _ if route.stalls >= MAX_STALLS => route.give_up(),
        Some(aim) if is_stuck || !legs().all(|(&to, &from)| is_open(from, to)) => {
            route.ask(aim, now)
        }
        _ => {}
    }
}
