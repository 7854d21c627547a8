//! The recipe for an effect or an ambience, as written in RON. Times are in seconds and gains in
//! decibels.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// In LUFS: overall for a loop, and at the loudest moment for an effect.
    pub loudness: f32,
    /// Makes it a stereo loop of this length, an ambience, rather than a mono effect.
    pub loop_length: Option<f32>,
    /// How long the room rings, and the share of the sound sent to it.
    pub reverb: Option<(f32, f32)>,
    pub layers: Vec<Layer>,
}

/// A source, filtered, brought to a standard level so that gains compare, shaped, and perhaps
/// repeated.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub source: Source,
    pub length: f32,
    pub envelope: Envelope,
    #[serde(default)]
    pub at: f32,
    #[serde(default)]
    pub gain: f32,
    /// From -1 (left) to 1.
    #[serde(default)]
    pub pan: f32,
    #[serde(default)]
    pub filters: Vec<Filter>,
    /// A regular waver in pitch: hertz, and semitones either way.
    pub vibrato: Option<(f32, f32)>,
    /// An irregular waver in level: hertz, and decibels either way.
    pub flutter: Option<(f32, f32)>,
    /// Each repeats the result of those before it, as chirps make a call and calls a chorus.
    #[serde(default)]
    pub repeats: Vec<Repeat>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    /// Pink noise.
    Noise,
    /// Random clicks, so many a second.
    Grit(f32),
    Sine(Curve),
    Saw(Curve),
    /// A struck body: the hertz of its modes, each weaker and briefer than the one before.
    Knock(Vec<f32>),
    /// A tune on a General MIDI instrument, with steps of `step` seconds, moved by `shift`
    /// semitones.
    Play {
        program: u8,
        step: f32,
        shift: i32,
        tune: String,
    },
    /// A tune on a buzz like that of the vocal cords, sliding from note to note.
    Sing {
        step: f32,
        shift: i32,
        tune: String,
    },
}

#[derive(Deserialize)]
pub enum Envelope {
    /// Rises in this time, then dies away.
    Strike(f32),
    /// Swells to a crest at this share of the length, and subsides.
    Swell(f32),
    /// Holds, then fades out from this share of the length.
    Hold(f32),
    /// Half a sine. Copies of a noise that overlap by half make a steady bed.
    Arch,
}

#[derive(Deserialize)]
pub enum Filter {
    Low(Curve),
    High(Curve),
    /// With its Q.
    Band(Curve, f32),
    /// A resonance, with its Q and gain.
    Bell(Curve, f32, f32),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Repeat {
    pub times: u16,
    /// The time that the copies are spread over.
    pub over: f32,
    /// How late each may be, as a share of the time between them.
    pub jitter: f32,
    /// Semitones and decibels that they move by, from first to last.
    pub rise: f32,
    pub fade: f32,
    /// How far each may stray at random: semitones either way, decibels down, and pan either way.
    pub detune: f32,
    pub soften: f32,
    pub spread: f32,
}

/// Frequencies, evenly spaced over a layer's length.
#[derive(Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct Curve(Vec<f32>);

impl TryFrom<Vec<f32>> for Curve {
    type Error = &'static str;

    fn try_from(points: Vec<f32>) -> Result<Self, Self::Error> {
        let valid = !points.is_empty() && points.iter().all(|&hertz| hertz > 0.0);
        valid
            .then_some(Self(points))
            .ok_or("a curve needs one or more positive frequencies")
    }
}

impl Curve {
    /// Glides evenly in pitch as `progress` goes from 0 to 1.
    pub fn at(&self, progress: f32) -> f32 {
        let place = progress * (self.0.len() - 1) as f32;
        let from = self.0[place as usize];
        self.0
            .get(place as usize + 1)
            .map_or(from, |to| from * (to / from).powf(place.fract()))
    }
}
