//! Creature species, and the temperaments that configure their shared AI state machine.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::{
    Amount, ClipId, Cue, ItemId, PropId, Seconds, SheetId, SoundId, SpeciesId, Stack, Words,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: Words,
    /// The sprite sheet, if its name differs from the species' id.
    pub sheet: Option<SheetId>,
    pub health: NonZeroU8,
    pub radius: Amount,
    /// Weight relative to the player's, which is 1. Heavier creatures are pushed and knocked back
    /// less.
    pub weight: Amount,
    /// The walking speed, in pixels a second.
    pub walks_at: Amount,
    pub runs_at: Amount,
    pub temperament: Temperament,
    pub attack: Option<Attack>,
    pub drops: Vec<Stack>,
    /// It follows a player who holds this.
    pub follows: Option<ItemId>,
    #[serde(default)]
    pub voice: Voice,
    /// For a boss, the number of phases that its health is evenly split into.
    pub phases: Option<NonZeroU8>,
    /// For each boss phase, the attacks that it cycles through after opening with `attack`.
    #[serde(default)]
    pub moves: Vec<Vec<Attack>>,
    /// How long dying takes, overriding the default in the tuning.
    pub dying: Option<Seconds>,
}

impl Species {
    /// The boss phase at this health, counted from 0, or `None` if the species isn't a boss.
    pub fn phase_at(&self, health: u8) -> Option<u8> {
        let whole = self.health.get();
        let phases = self.phases?.get();
        Some(
            (u16::from(whole - health.clamp(1, whole)) * u16::from(phases) / u16::from(whole))
                as u8,
        )
    }

    pub fn has_a_guard(&self) -> bool {
        self.attack
            .iter()
            .chain(self.moves.iter().flatten())
            .any(|attack| attack.exposes)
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
    /// The stance that it takes on seeing the player within the aggro range, `notices`.
    #[serde(default)]
    pub on_sight: Stance,
    pub when_struck: Stance,
    #[serde(default)]
    pub notices: Amount,
    /// It calms down once the player is this far away.
    pub calms: Amount,
    /// The health at or below which a wounded creature flees instead of attacking.
    #[serde(default)]
    pub flees_at: u8,
    /// Whether it keeps out of a fire's ward radius, and doesn't attack a player inside one.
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
    /// Idles for up to `rests`, then walks to a spot within `roams` of where it was spawned.
    Wander { roams: Amount, rests: Seconds },
    /// Looks like this prop until the player opens it, and then reacts as if struck.
    Disguise(PropId),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub half_hearts: u8,
    /// The gap to the player at which the wind-up starts. `reach` is the gap at which a hit lands.
    pub range: Amount,
    pub reach: Amount,
    pub wind_up: Seconds,
    /// The speed and duration of the lunge, which goes in the direction faced at the wind-up.
    pub lunge: (Amount, Seconds),
    pub recovery: Seconds,
    /// Whether the attack carries on when the creature is hit.
    #[serde(default)]
    pub unstoppable: bool,
    /// Whether missing with it leaves the creature open while it recovers. A creature that has such an
    /// attack can't be hurt at any other time.
    #[serde(default)]
    pub exposes: bool,
    /// The projectile fired at the start of the lunge.
    pub missile: Option<MissileKind>,
    /// Animation clips to use instead of `wind_up` and `attack`. `sound` replaces the lunge's
    /// sound.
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
    /// The number of projectiles, and the angle in degrees that they spread over.
    pub fan: Option<(NonZeroU8, Amount)>,
    /// If set, the missiles don't fly but erupt from the ground under and around the player, after
    /// a warning this long.
    pub erupts_after: Option<Seconds>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Voice {
    /// Played now and then, and on noticing the player.
    pub call: Cue,
    pub hurt: Cue,
    pub death: Cue,
    pub wind_up: Cue,
}
