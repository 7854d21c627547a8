//! Cutscenes: shots of moving layers, with lines to read under them.

use bevy_math::Vec2;
use serde::Deserialize;

use crate::{Colour, Seconds, SheetId, SoundId, Words};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cutscene {
    pub title: Words,
    pub music: SoundId,
    /// The dark and light colours of the dither.
    pub tones: (Colour, Colour),
    pub shots: Vec<Shot>,
}

impl Cutscene {
    /// Every line in turn, with the number of its shot.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &Words)> {
        self.shots
            .iter()
            .enumerate()
            .flat_map(|(index, shot)| shot.lines.iter().map(move |line| (index, line)))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// The layers, from back to front.
    pub layers: Vec<ShotLayer>,
    pub lines: Vec<Words>,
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
    /// The total distance that the layer moves.
    #[serde(default)]
    pub drift: Vec2,
    /// The amplitude of the layer's oscillation, which repeats every `period`.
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
