//! Visual and audio effects: cues, particle emitters and tweens. No rule depends on them.

use std::collections::BTreeMap;

use bevy_math::{Vec2, curve::EaseFunction};
use serde::{Deserialize, Deserializer};

use crate::{
    Amount, Colour, EmitterId, Hour, Id, Seconds, Share, SheetId, SoundId, Table, TweenId,
    puzzle_kinds::NOTES, ron_text::Identifier,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    pub moments: BTreeMap<Moment, Cue>,
    pub emitters: Table<EmitterId, Emitter>,
    pub tweens: Table<TweenId, Tween>,
    /// For each note of a music puzzle: its chime, and how it is hummed as a prompt.
    pub notes: [(Cue, Cue); NOTES],
    /// The colour of the light through the day, in order of hour.
    pub daylight: Vec<(Hour, Colour)>,
}

/// A sound and a burst of particles.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cue {
    pub sound: Option<SoundId>,
    /// The random pitch variation either way, so that repeats don't sound identical.
    pub vary: Share,
    /// How many semitones higher it plays.
    pub semitones: u8,
    pub particles: Vec<EmitterId>,
}

impl SoundId {
    pub fn is_music(self) -> bool {
        self.as_str().starts_with("music/")
    }

    pub fn file(self) -> String {
        format!(
            "assets/audio/{}.ogg",
            self.as_str().trim_end_matches(".ogg")
        )
    }
}

/// The name of a cue among the `moments` of `effects.ron`, where it is written without quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub &'static str);

impl<'de> Deserialize<'de> for Moment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Identifier::deserialize(deserializer).map(|name| Self(name.0))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Emitter {
    #[serde(default = "particles")]
    pub sheet: SheetId,
    pub clip: String,
    /// Particles in a burst or, for a prop's or an island's continuous emitter, in a minute.
    pub count: u16,
    pub life: Seconds,
    /// The centre of the spawn area, relative to the source's feet. `spread` is its half-size.
    #[serde(default)]
    pub offset: Vec2,
    #[serde(default)]
    pub spread: Vec2,
    /// The initial velocity, in pixels a second. It varies at random by up to `velocity_variation`.
    #[serde(default)]
    pub velocity: Vec2,
    #[serde(default)]
    #[serde(rename = "scatter")]
    pub velocity_variation: Vec2,
    #[serde(default)]
    pub gravity: f32,
    /// How far particles weave from side to side.
    #[serde(default)]
    pub flutter: Amount,
    #[serde(default = "opaque")]
    pub opacity: Share,
    #[serde(default)]
    #[serde(rename = "plane")]
    pub layer: ParticleLayer,
    #[serde(default)]
    pub hours: Hours,
    /// The terrain over which an island's ambient particles may spawn.
    #[serde(default)]
    pub over: Habitat,
    /// Whether a particle fades in and faces its direction of travel.
    #[serde(default)]
    #[serde(rename = "alive")]
    pub is_creature: bool,
    /// How far a particle flies above its shadow. With `None` it has no shadow.
    pub height: Option<Amount>,
    /// The emitter that a particle turns into when the player comes near.
    pub startled: Option<EmitterId>,
}

impl Emitter {
    /// What comes out only by day or only by night also shelters from the rain.
    pub fn is_fair_weather(&self) -> bool {
        self.hours != Hours::Always
    }
}

fn opaque() -> Share {
    Share::FULL
}

fn particles() -> SheetId {
    Id::new("particles")
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Habitat {
    #[default]
    Land,
    /// Land that the player could walk on.
    Open,
    /// Ground that the tide has left bare.
    Shore,
    Sea,
    Pond,
    Anything,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum ParticleLayer {
    Ground,
    /// Depth-sorted with standing sprites, by its feet.
    Standing,
    #[default]
    Air,
    /// In the air, and as bright by night as by day.
    Glowing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Hours {
    #[default]
    Always,
    Day,
    Night,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tween {
    pub keyframes: Vec<Keyframe>,
}

/// A step of a tween: the sprite's state relative to rest, reached `seconds` after the last step.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keyframe {
    pub seconds: Seconds,
    #[serde(default)]
    pub offset: Vec2,
    #[serde(default = "unscaled")]
    pub scale: Vec2,
    /// The rotation, clockwise.
    #[serde(default)]
    pub degrees: f32,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default = "linear")]
    pub ease: EaseFunction,
}

fn unscaled() -> Vec2 {
    Vec2::ONE
}

fn linear() -> EaseFunction {
    EaseFunction::Linear
}
