//! Kinds of creature, and the temperaments that their one state machine runs from.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::{Amount, ClipId, Cue, ItemId, PropId, Seconds, SheetId, SoundId, SpeciesId, Stack};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: String,
    /// Its sprite sheet, if that has another name than the creature.
    pub sheet: Option<SheetId>,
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
    #[serde(default)]
    pub voice: Voice,
    /// It is a boss, whose health is split evenly into this many phases.
    pub phases: Option<NonZeroU8>,
    /// For each phase, the attacks that it makes in turn, once it has opened with `attack`.
    #[serde(default)]
    pub moves: Vec<Vec<Attack>>,
    /// How long its death takes, if not the usual time.
    pub dying: Option<Seconds>,
}

impl Species {
    /// Counted from 0.
    pub fn phase_at(&self, health: u8) -> Option<u8> {
        let whole = self.health.get();
        let phases = self.phases?.get();
        Some(
            (u16::from(whole - health.clamp(1, whole)) * u16::from(phases) / u16::from(whole))
                as u8,
        )
    }

    pub fn leaves(&self, item: ItemId) -> bool {
        self.drops.iter().any(|stack| stack.item == item)
    }

    pub fn sheet(&self, own_id: SpeciesId) -> SheetId {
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
    Disguise(PropId),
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
    /// In place of the clips `wind_up` and `attack`, and of the usual sound of a lunge.
    clips: Option<(ClipId, ClipId)>,
    pub sound: Option<SoundId>,
}

impl Attack {
    pub fn clips(&self) -> [&'static str; 2] {
        self.clips.map_or(["wind_up", "attack"], |(wind_up, blow)| {
            [wind_up.as_str(), blow.as_str()]
        })
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissileKind {
    /// A clip of the `shots` sheet.
    pub clip: Option<ClipId>,
    #[serde(default)]
    pub speed: Amount,
    pub lasts: Seconds,
    /// How many, and over how many degrees they fan out.
    pub fan: Option<(NonZeroU8, Amount)>,
    /// They don't fly, but burst from the ground, under the player and round them, after this
    /// warning.
    pub erupts_after: Option<Seconds>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Voice {
    /// Now and then, and on noticing the player.
    pub call: Cue,
    pub hurt: Cue,
    pub death: Cue,
    pub wind_up: Cue,
}
