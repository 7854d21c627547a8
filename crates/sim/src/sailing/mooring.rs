//! A boat with nobody aboard rides in and out with the tide, so that she can be boarded at any hour.

use archipelago_content::Content;
use archipelago_geometry::shape::Circle;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{BoatState, Boats, Fleet, Vessel};
use crate::{
    base::{Activity, AddTickSystems, CurrentIsland, Player, Position, ThingId, TickPhase},
    world::{Hold, Surroundings},
};

/// How far she can drift from her mooring.
const LINE: f32 = 256.0;
const TICKS_PER_PIXEL: u64 = 3;
/// She comes this much nearer than the player can step, and keeps this depth under her keel.
const MARGIN: f32 = 8.0;
const SPARE_DEPTH: f32 = 0.03;

pub(super) fn plugin(app: &mut App) {
    let has_boats =
        |content: Res<Content>, here: Res<CurrentIsland>| !content.levels[here.0].boats.is_empty();
    app.add_tick_systems(TickPhase::Upkeep, ride.pipe(keep).run_if(has_boats));
}

fn ride(fleet: Fleet, around: Surroundings, player: Single<&Player>) -> Vec<(u32, BoatState)> {
    let next = |vessel: Vessel| match vessel.boat {
        boat if vessel.is_manned || player.activity == Activity::Dying => boat,
        // So that dying at sea maroons nobody.
        boat if !boat.is_moored => boat.moored_at(boat.mooring),
        boat if around.clock.0.is_multiple_of(TICKS_PER_PIXEL) => BoatState {
            at: drift(&vessel, &around).unwrap_or(boat.at),
            ..boat
        },
        boat => boat,
    };
    fleet
        .all(&around)
        .map(|vessel| (vessel.id, next(vessel)))
        .collect()
}

/// A pixel back toward her mooring on the ebb, or toward the player's shore while that is out of range.
fn drift(boat: &Vessel, around: &Surroundings) -> Option<Vec2> {
    let step = |toward: Vec2| {
        let body = Circle {
            centre: boat.at,
            radius: boat.hull.radius.0,
        };
        around.slide(body, (toward - boat.at).clamp_length_max(1.0), f32::MIN)
    };
    if boat.clearance_at(boat.at, around) < SPARE_DEPTH {
        return step(boat.mooring);
    }
    let shore = around.reach.nearest(boat.at, LINE, |point, &is_open| {
        is_open && around.has_room(point)
    })?;
    let is_out_of_range = shore.distance(boat.at) > boat.stepping_range(around) - MARGIN;
    step(shore).filter(|&next| {
        is_out_of_range
            && boat.clearance_at(next, around) >= SPARE_DEPTH
            && next.distance(boat.mooring) <= LINE
    })
}

/// Her prop goes with her.
fn keep(
    In(next): In<Vec<(u32, BoatState)>>,
    mut boats: ResMut<Boats>,
    mut props: Query<(&ThingId, &mut Position), With<Hold>>,
) {
    for (id, boat) in next {
        boats.0.insert(id, boat);
        if let Some((_, mut position)) = props
            .iter_mut()
            .find(|(thing, _)| **thing == ThingId::Mapped(id))
        {
            position.set_if_neq(Position(boat.at));
        }
    }
}
