//! Types shared by every feature: the clock, the player, intents, reports and facts.

mod assists;
mod clock;
pub(crate) mod facts;
mod hit_stop;
mod intent;
mod location;
mod modal;
mod pack;
mod player;
mod report;
mod rng;
mod schedule;
mod slots;
mod tide;
pub(crate) mod vitals;

use bevy_app::prelude::*;

pub use self::{
    assists::Assists,
    clock::{Clock, RestUntil, Sky},
    facts::{Facts, Progress, Situation},
    hit_stop::HitStop,
    intent::{Cheat, Intent, PlayerCommand},
    location::{Asleep, Checkpoint, CurrentIsland, Place, Position, ThingId},
    modal::Modal,
    pack::{PACK_SLOTS, Pack},
    player::{Activity, Cast, Flight, Player},
    report::{Nearness, NoteSource, Refusal, Report, Sighting},
    rng::{GameRng, Seed},
    schedule::Tick,
    slots::{HOTBAR_SLOTS, Holder, Slot, Slots},
    vitals::{Need, Vitals},
};
pub(crate) use self::{
    clock::MAX_CLOCK,
    intent::has_commands,
    location::MAX_SPEED,
    pack::Worn,
    schedule::{AddTickSystems, TickPhase, is_on_an_island},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(hit_stop::plugin);
}
