//! Kinds of creature, and the temperaments that their one state machine runs from.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{Amount, Clip, Cue, Id, Prop, Seconds, Sheet, Stack};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: String,
    /// Its sprite sheet, if that has another name than the creature.
    pub sheet: Option<Id<Sheet>>,
    pub health: NonZeroU8,
    pub radius: Amount,
    /// The player's is 1. The heavier it is, the less it is shoved and knocked back.
    pub weight: Amount,
    /// In pixels a second.
    pub walks_at: Amount,
    pub runs_at: Amount,
    pub temperament: Temperament,
    pub attack: Option<Attack>,
    pub drops: Vec<Stack>,
    pub voice: Voice,
    /// It is a boss, whose health is split evenly into this many phases.
    pub phases: Option<NonZeroU8>,
}

impl Species {
    pub fn sheet(&self, own_id: Id<Species>) -> Id<Sheet> {
        self.sheet.unwrap_or(own_id.cast())
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temperament {
    /// How it takes the player coming within `notices`.
    #[serde(default)]
    pub on_sight: Stance,
    pub when_struck: Stance,
    #[serde(default)]
    pub notices: Amount,
    /// It calms down once the player is this far away.
    pub calms: Amount,
    /// Wounded to this health, it flees instead of attacking.
    #[serde(default)]
    pub flees_at: u8,
    /// It stays out of the ring round a fire, and leaves alone whoever is in it.
    #[serde(default)]
    pub fears_fire: bool,
    pub when_calm: Pastime,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Calm,
    Flee,
    Attack,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Pastime {
    /// Stands for up to `rests`, then walks to a spot within `roams` of where it was spawned.
    Wander { roams: Amount, rests: Seconds },
    /// Sits as this prop until the player opens it, which it takes as being struck.
    Disguise(Id<Prop>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub half_hearts: u8,
    /// It winds up when the gap to the player is this small, and lands a blow at a gap of `reach`.
    pub range: Amount,
    pub reach: Amount,
    pub wind_up: Seconds,
    /// It then rushes the way that it faced on winding up: at this speed, for this long.
    pub lunge: (Amount, Seconds),
    pub recovery: Seconds,
    /// A blow doesn't interrupt it.
    #[serde(default)]
    pub unstoppable: bool,
    /// What it lets fly as it lunges.
    pub missile: Option<MissileKind>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissileKind {
    /// A clip of the `shots` sheet.
    pub clip: Id<Clip>,
    pub speed: Amount,
    pub flies_for: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    /// Now and then, and on noticing the player.
    pub call: Cue,
    pub hurt: Cue,
    pub death: Cue,
    #[serde(default)]
    pub wind_up: Cue,
    #[serde(default)]
    pub lunge: Cue,
}
