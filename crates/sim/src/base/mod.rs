//! What every feature speaks of: the clock, the player, intents, reports and facts.

mod assists;
mod attention;
mod clock;
pub(crate) mod facts;
mod hit_stop;
mod intent;
mod location;
mod pack;
mod player;
mod report;
mod rng;
mod schedule;
mod slots;
pub(crate) mod vitals;

use bevy_app::prelude::*;

pub use self::{
    assists::Assists,
    attention::Attention,
    clock::{Clock, RestUntil, Sky},
    facts::{Facts, Progress, Situation},
    hit_stop::HitStop,
    intent::{Cheat, Command, Intent},
    location::{Asleep, Checkpoint, Here, Place, Position, ThingId},
    pack::{HOTBAR_SLOTS, PACK_SLOTS, Pack},
    player::{Activity, Player},
    report::{Refusal, Report, Sighting, Source},
    rng::{Chance, Seed},
    schedule::Tick,
    slots::{Holder, Slot, Slots},
    vitals::{Need, Vitals},
};
pub(crate) use self::{clock::MAX_CLOCK, location::MAX_SPEED, schedule::Step};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(hit_stop::plugin);
}
