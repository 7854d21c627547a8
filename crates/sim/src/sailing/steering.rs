//! Under way: A and D steer, W sets more sail, and S takes it in and then rows astern or pushes off.

use archipelago_content::{Moment, TICK_SECONDS};
use archipelago_geometry::shape::{Circle, Convex};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{BoatState, Boats, Fleet, Flotation, Vessel, is_sailing, wind};
use crate::{
    base::{AddTickSystems, Intent, Player, Position, Report, TickPhase},
    set_pieces::helm,
    world::Surroundings,
};

/// The time to set all the sail, or to take it in.
const HOISTING_SECONDS: f32 = 0.8;
/// How fast the bottom slows her, in pixels a second each second.
const SCRAPING: f32 = 420.0;
/// Touching anything at less than this speed makes no sound.
const GENTLY: f32 = 20.0;
/// She is pushed off toward water that is this much deeper than she needs, so that she floats on the way.
const SPARE_DEPTH: f32 = 0.05;
/// The furthest, in pixels, that she can be pushed to water.
const LONGEST_PUSH: f32 = 1024.0;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Movement,
        next_state.pipe(keep).run_if(is_sailing),
    );
}

fn next_state(
    fleet: Fleet,
    intent: Res<Intent>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) -> Option<(u32, BoatState)> {
    let vessel = fleet.manned(&around)?;
    let mut boat = BoatState {
        is_moored: false,
        ..vessel.boat
    };
    let throttle = -helm::keys(intent.walk).y;
    boat.sail = (boat.sail + throttle * TICK_SECONDS / HOISTING_SECONDS).clamp(0.0, 1.0);
    let turn = helm::steer(&mut boat.rudder, intent.walk, &vessel.hull.helm);
    let flotation = vessel.flotation(&around);
    if flotation != Flotation::Fast {
        boat.heading = turn.rotate(boat.heading).normalize();
    }
    if flotation == Flotation::Afloat {
        let easing = (TICK_SECONDS / vessel.hull.helm.gathers_way.get()).min(1.0);
        boat.speed += (wanted_speed(&vessel, throttle, &around) - boat.speed) * easing;
    } else {
        boat.speed -= boat
            .speed
            .clamp(-SCRAPING * TICK_SECONDS, SCRAPING * TICK_SECONDS);
    }

    let body = Circle {
        centre: boat.at,
        radius: vessel.hull.radius.0,
    };
    let motion = boat.heading * boat.speed * TICK_SECONDS;
    // A boat that a map edit has put inside something stays there until she is pushed off.
    boat.at = around.slide(body, motion, f32::MIN).unwrap_or(boat.at);
    let made_good = (boat.at - body.centre).dot(boat.heading) / TICK_SECONDS;
    let lost = boat.speed.abs() - made_good.abs();
    if lost > GENTLY {
        reports.write(Report::Cue(Moment("BumpHull")));
    }
    if lost > 1.0 {
        boat.speed = made_good;
    }
    if flotation == Flotation::Touching && throttle < 0.0 {
        boat.sail = 0.0;
        boat.at = pushed_off(&vessel, &around);
    }
    if flotation == Flotation::Afloat
        && vessel.clearance_at(boat.at, &around) < 0.0
        && boat.speed.abs() > GENTLY
    {
        reports.write(Report::Cue(Moment("RunAground")));
    }
    Some((vessel.id, boat))
}

fn keep(
    In(next): In<Option<(u32, BoatState)>>,
    player: Single<(&mut Player, &mut Position)>,
    mut boats: ResMut<Boats>,
) {
    let Some((id, boat)) = next else { return };
    let (mut player, mut position) = player.into_inner();
    player.velocity = boat.heading * boat.speed;
    player.next_swing = None;
    player.facing = boat.heading;
    position.0 = boat.at;
    boats.0.insert(id, boat);
}

/// The wind helps or hinders, and never stops her.
fn wanted_speed(vessel: &Vessel, throttle: f32, around: &Surroundings) -> f32 {
    let [astern, beating, running] = vessel.hull.helm.speeds.map(|speed| speed.0);
    if vessel.sail == 0.0 {
        return astern * throttle.min(0.0);
    }
    let fairness = 0.5 + 0.5 * vessel.heading.dot(wind(around));
    beating.lerp(running, fairness)
        * vessel.sail
        * (1.0 - vessel.hull.load_slows.get() * vessel.load)
}

/// Where a tick of pushing takes her. It is always toward the nearest water, so no bar can be crossed that way.
fn pushed_off(vessel: &Vessel, around: &Surroundings) -> Vec2 {
    let floats_her = |point, _: &bool| {
        vessel.clearance_at(point, around) >= SPARE_DEPTH
            && around.is_clear(&Convex::circle(point, vessel.hull.radius.0), f32::MIN)
    };
    let water = around
        .level()
        .reachable
        .nearest(vessel.at, LONGEST_PUSH, floats_her);
    let step = vessel.hull.helm.speeds[0].0 * TICK_SECONDS;
    water.map_or(vessel.at, |water| vessel.at.move_towards(water, step))
}
