//! The set pieces and their tuning. `assets/data/set_pieces.ron` says what each figure means.

use std::num::{NonZeroU8, NonZeroU16};

use archipelago_geometry::waves::{MAX_WAVES, Waves};
use serde::Deserialize;

use crate::{
    Amount, BodyKindId, Colour, Cue, Hour, LevelId, ObjectId, Seconds, Share, SheetId, SoundId,
    SpeakerId, SpeciesId, TICKS_PER_SECOND, Table, Words, within,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetPiece {
    pub name: Words,
    pub explanation: Words,
    pub controls: Words,
    /// A hint shown after a failure.
    pub advice: Words,
    /// A map in `maps/courses/`.
    pub course: LevelId,
    pub hour: Hour,
    pub music: SoundId,
    pub time_limit: Option<Seconds>,
    /// The map object that the first win moves the player to, instead of back to where they
    /// started.
    pub leads_to: Option<ObjectId>,
    /// The results that earn bronze, silver and gold: scores or, for a race, seconds.
    medals: Option<[u32; 3]>,
    pub rules: Rules,
}

impl SetPiece {
    /// The result that each medal takes, from bronze to gold.
    pub fn medal_marks(&self) -> impl Iterator<Item = u64> {
        let unit = if self.rules.is_a_race() {
            u64::from(TICKS_PER_SECOND)
        } else {
            1
        };
        self.medals
            .into_iter()
            .flatten()
            .map(move |mark| u64::from(mark) * unit)
    }

    /// The best medal that a result earns, from 0 for bronze to 2 for gold.
    pub fn medal(&self, result: u64) -> Option<usize> {
        let is_met = |&mark: &u64| {
            if self.rules.is_a_race() {
                result <= mark
            } else {
                result >= mark
            }
        };
        self.medal_marks().take_while(is_met).count().checked_sub(1)
    }
}

#[derive(Debug, Deserialize)]
pub enum Rules {
    RoundUp(RoundUp),
    DuneRun(DuneRun),
    Boss(SpeciesId),
    Storm(Box<Storm>),
}

impl Rules {
    /// Whether the result is a time in ticks, where lower is better.
    pub fn is_a_race(&self) -> bool {
        matches!(self, Self::Boss(_) | Self::Storm(_))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoundUp {
    pub bodies: Table<BodyKindId, BodyKind>,
    pub pull: Amount,
    pub range: Amount,
    pub bounce: Share,
    pub top_speed: Amount,
    pub full_score: u32,
    pub lost_each_second: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodyKind {
    pub sheet: SheetId,
    pub radius: Amount,
    pub mass: Amount,
    pub drag: Amount,
    #[serde(default)]
    pub ambles: Amount,
    /// The score lost for each of these in the pen. Kinds with no penalty must all be penned.
    pub penalty: Option<u32>,
    #[serde(default)]
    pub knocked: Cue,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuneRun {
    pub dunes: Surface,
    pub stars_needed: NonZeroU16,
    pub reach: Amount,
    pub streak: Seconds,
    pub helm: Helm,
    pub slowest: Amount,
    pub gravity: Amount,
    pub falling: Amount,
    pub diving: Amount,
    #[serde(default)]
    pub obstacles: Table<BodyKindId, Obstacle>,
}

/// Something that stands on the dunes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    pub sheet: SheetId,
    /// With none, it is only a landmark.
    #[serde(default)]
    pub radius: Amount,
    /// How high a sled must be to jump it. With `None` it can't be jumped.
    pub height: Option<Amount>,
}

/// The handling of a sled or a boat.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helm {
    /// The target speeds with S held, with neither key, and with W held.
    pub speeds: [Amount; 3],
    pub gathers_way: Seconds,
    pub turns: Amount,
    pub rudder: Seconds,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Storm {
    pub waves: Surface,
    pub push: Amount,
    pub helm: Helm,
    pub keel: Seconds,
    pub radius: Amount,
    pub hull: NonZeroU8,
    pub safety: Seconds,
    pub tentacle_speed: Amount,
    pub tentacle_radius: Amount,
    pub light: Colour,
    pub lightning_every: Seconds,
    pub lookout: SpeakerId,
    /// The lookout's lines for a hazard to port, dead ahead and to starboard, in that order.
    pub crag_calls: [Words; 3],
    pub tentacle_calls: [Words; 3],
    pub hit_call: Words,
    pub kraken: Option<Kraken>,
}

/// It surfaces at each of the course's bodies of the kind `kraken`, and strikes where the boat is heading.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kraken {
    pub reach: Amount,
    pub every: Seconds,
    pub warning: Seconds,
    pub radius: Amount,
    pub call: Words,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<Wave>")]
pub struct Surface(pub Waves);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wave {
    heading: f32,
    length: Amount,
    height: Amount,
    #[serde(default)]
    speed: Amount,
}

impl TryFrom<Vec<Wave>> for Surface {
    type Error = String;

    fn try_from(list: Vec<Wave>) -> Result<Self, String> {
        let mut waves = Waves::default();
        for (index, wave) in list.iter().enumerate() {
            let heading = within(wave.heading, -360.0, 360.0)?;
            let length = within(wave.length.0, 8.0, 10_000.0)?;
            *waves
                .0
                .get_mut(index)
                .ok_or(format!("there can be at most {MAX_WAVES} waves"))? = Waves::term(
                heading,
                length,
                within(wave.height.0, 0.0, length)?,
                wave.speed.0,
            );
        }
        Ok(Self(waves))
    }
}
