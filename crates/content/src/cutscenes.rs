//! Cutscenes: shots of moving layers, with lines to read under them.

use bevy_math::Vec2;
use serde::Deserialize;

use crate::{Colour, Seconds, SheetId, SoundId};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cutscene {
    pub title: String,
    pub music: SoundId,
    /// The dark and the light of its dither.
    pub tones: (Colour, Colour),
    pub shots: Vec<Shot>,
}

impl Cutscene {
    /// Every line in turn, with the number of its shot.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &String)> {
        self.shots
            .iter()
            .enumerate()
            .flat_map(|(index, shot)| shot.lines.iter().map(move |line| (index, line)))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// From the back.
    pub layers: Vec<ShotLayer>,
    pub lines: Vec<String>,
    pub sound: Option<SoundId>,
    #[serde(default)]
    pub look: ShotLook,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShotLayer {
    pub sheet: SheetId,
    pub clip: String,
    #[serde(default)]
    pub at: Vec2,
    /// How far it moves in all.
    #[serde(default)]
    pub drift: Vec2,
    /// How far it swings either way, once in each `period`.
    #[serde(default)]
    pub sway: Vec2,
    pub period: Option<Seconds>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub enum ShotLook {
    #[default]
    Dithered,
    Dissolving,
    Coloured,
}
