//! Notes which creatures the player has met, where and when, for the almanac.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{LevelId, SpeciesId};
use bevy_app::prelude::*;
use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Creature, crowd::AwakeBodies};
use crate::{base::*, world::Surroundings};

const TICKS_BETWEEN_LOOKS: u64 = 60;
const NEAR_ENOUGH: f32 = 110.0;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.0 % TICKS_BETWEEN_LOOKS == 1;
    app.add_tick_systems(TickPhase::Upkeep, look_round.run_if(is_due));
}

#[derive(Resource, Clone, Debug, Default, Deref, Serialize, Deserialize)]
pub struct Sightings(BTreeMap<SpeciesId, SeenAt>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeenAt {
    pub islands: BTreeSet<LevelId>,
    pub by_day: bool,
    pub by_night: bool,
}

fn look_round(
    creatures: Query<(&Creature, &Position)>,
    player: Single<&Position, With<Player>>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
    mut sightings: ResMut<Sightings>,
) {
    for (creature, at) in creatures.iter_many(crowd.awake.iter().map(|&(_, entity)| entity)) {
        if creature.is_tangible() && at.distance(player.0) <= NEAR_ENOUGH {
            let seen = sightings.0.entry(creature.kind).or_default();
            seen.islands.insert(around.here.0);
            seen.by_night |= around.is_night();
            seen.by_day |= !around.is_night();
        }
    }
}
