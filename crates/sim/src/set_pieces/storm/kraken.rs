//! The kraken strikes at where the boat is heading, after a warning.

use archipelago_content::{BodyKindId, Level, Storm};
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Boat, THROW};

/// How near to where it surfaces a boat runs into it.
pub(super) const BULK: f32 = 56.0;

/// The kraken's latest blow.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slam {
    pub at: Vec2,
    /// In the boat's ticks.
    pub lands_at: u64,
}

pub(super) fn is_its_kind(kind: BodyKindId) -> bool {
    kind.as_str() == "kraken"
}

pub(super) fn haunts(course: &Level) -> impl Iterator<Item = Vec2> {
    course
        .bodies()
        .filter(|&(kind, _)| is_its_kind(kind))
        .map(|(_, at)| at)
}

/// Returns whether a blow lands on the boat in this tick, or the boat runs into it.
pub(super) fn strike(boat: &mut Boat, rules: &Storm) -> bool {
    let Some(kraken) = &rules.kraken else {
        return false;
    };
    if boat.ticks.is_multiple_of(kraken.every.ticks()) {
        let is_in_reach = boat
            .haunts
            .iter()
            .any(|haunt| haunt.distance(boat.at) <= kraken.reach.0);
        boat.slam = is_in_reach.then(|| Slam {
            at: boat.at + boat.velocity * kraken.warning.get(),
            lands_at: boat.ticks + kraken.warning.ticks(),
        });
    }
    let blow = boat
        .slam
        .filter(|slam| slam.lands_at == boat.ticks && slam.at.distance(boat.at) < kraken.radius.0);
    let rammed = || {
        boat.haunts
            .iter()
            .copied()
            .find(|haunt| haunt.distance(boat.at) < BULK)
    };
    let cause = blow.map(|slam| slam.at).or_else(rammed);
    if let Some(from) = cause {
        boat.velocity = (boat.at - from).normalize_or(Vec2::Y) * THROW;
    }
    cause.is_some()
}
