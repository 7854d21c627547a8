//! Reads a score, refusing miscounted bars and wrong notes.
//!
//! A score is a list of `head = body` statements. An indented line continues the one above, and
//! `//` starts a comment. Bodies are written as [`crate::notation`] describes.
//!
//! | Head | Body |
//! |---|---|
//! | `tempo` | steps a minute |
//! | `accents` | what each step of a bar adds to the velocity; there are as many as a bar has steps |
//! | `scale` | the notes of the key, without octaves |
//! | `reverb` | the seconds that the room rings |
//! | `chords` | the progression, which sets the length of the loop |
//! | `voice NAME setting:value...` | a part, as long as the progression; see [`Voice`] for the settings |
//! | any other word | a phrase, or the notes of a chord from the bass up |

use anyhow::{Context, Result, bail, ensure};

use crate::{
    band::FIRST_KIT,
    harmony::Harmony,
    notation::{self, Event, Line, Phrases},
};

pub struct Score {
    /// Seconds a step.
    pub step: f32,
    pub steps: f32,
    pub accents: Vec<f32>,
    pub reverb: f32,
    pub voices: Vec<Voice>,
}

#[derive(Default)]
pub struct Voice {
    /// The General MIDI instrument, counted from 0, or from 128 a drum kit, whose notes suit any
    /// chord.
    pub program: u8,
    /// Loudness while it plays, in decibels relative to the other voices.
    pub level: f32,
    /// From -1 (left) to 1.
    pub pan: f32,
    /// The share sent to the reverb.
    pub wet: f32,
    /// Mellows the instrument above this many hertz.
    pub tone: Option<f32>,
    /// How much a long note grows and subsides, as a breath or a bow makes it.
    pub swell: f32,
    /// Octaves up from what is written.
    octave: i32,
    /// Notes ring on until the chord changes.
    ring: bool,
    pub notes: Vec<Note>,
}

/// Times are in steps.
pub struct Note {
    pub key: i32,
    pub start: f32,
    pub length: f32,
    pub velocity: f32,
}

/// Reads a file that holds only phrases.
pub fn shared_phrases(text: &str) -> Result<Phrases> {
    let mut phrases = Phrases::default();
    for (name, body) in statements(text)? {
        phrases.define(name, &body)?;
    }
    Ok(phrases)
}

impl Score {
    pub fn parse(text: &str, mut phrases: Phrases) -> Result<Self> {
        let mut parts = Vec::new();
        for (head, body) in statements(text)? {
            match head.strip_prefix("voice ") {
                Some(head) => parts.push((head, body)),
                None => phrases.define(head, &body)?,
            }
        }
        let setting = |name| phrases.get(name).map(|words| words.join(" "));
        let positive = |name| {
            let number = setting(name)?
                .parse()
                .ok()
                .filter(|&number: &f32| number > 0.0);
            number.with_context(|| format!("`{name}` needs a positive number"))
        };
        let accents: Result<Vec<f32>, _> = phrases
            .get("accents")?
            .iter()
            .map(|word| word.parse())
            .collect();
        let accents = accents.context("in `accents`")?;
        let bar = accents.len() as f32;

        let progression = phrases.read("@chords")?;
        check_bars(&progression, bar, progression.length).context("in `chords`")?;
        let harmony = Harmony::new(&setting("scale")?, &progression, &phrases)?;

        let read_voice = |head, body| {
            let line = phrases.read(body)?;
            check_bars(&line, bar, progression.length)?;
            let mut voice = Voice::with_settings(head)?;
            for event in &line.events {
                let place = || {
                    format!(
                        "at `{}` in bar {}",
                        event.name,
                        (event.start / bar).floor() + 1.0
                    )
                };
                voice.add(event, &harmony).with_context(place)?;
            }
            anyhow::Ok(voice)
        };
        let voices = parts
            .iter()
            .map(|(head, body)| read_voice(head, body).with_context(|| format!("in voice {head}")))
            .collect::<Result<_>>()?;
        let (step, reverb) = (60.0 / positive("tempo")?, positive("reverb")?);
        Ok(Self {
            step,
            steps: progression.length,
            accents,
            reverb,
            voices,
        })
    }
}

impl Voice {
    fn with_settings(head: &str) -> Result<Self> {
        let mut voice = Self::default();
        for setting in head.split_whitespace().skip(1) {
            match setting.split_once(':') {
                Some(("program", value)) => voice.program = value.parse()?,
                Some(("level", value)) => voice.level = value.parse()?,
                Some(("pan", value)) => voice.pan = value.parse()?,
                Some(("wet", value)) => voice.wet = value.parse()?,
                Some(("tone", value)) => voice.tone = Some(value.parse()?),
                Some(("swell", value)) => voice.swell = value.parse()?,
                Some(("octave", value)) => voice.octave = value.parse()?,
                None if setting == "ring" => voice.ring = true,
                _ => bail!("`{setting}` is not a setting"),
            }
        }
        Ok(voice)
    }

    fn add(&mut self, event: &Event, harmony: &Harmony) -> Result<()> {
        let &Event {
            start,
            length,
            velocity,
            ..
        } = event;
        let chord = harmony.chord_at(start)?;
        let length = if self.ring {
            length.max(chord.end - start)
        } else {
            length
        };
        for name in event.name.split('+') {
            let key = match name.parse::<usize>() {
                Ok(place) => *chord
                    .keys
                    .get(place.wrapping_sub(1))
                    .context("the chord has no such note")?,
                Err(_) => notation::key(name)?,
            };
            if self.program < FIRST_KIT
                && let Some(chord) = harmony.clash(key, start, start + length)
            {
                bail!("it clashes with {}", chord.name);
            }
            self.notes.push(Note {
                key: key + 12 * self.octave,
                start,
                length,
                velocity,
            });
        }
        Ok(())
    }
}

fn check_bars(line: &Line, bar: f32, length: f32) -> Result<()> {
    for (number, &step) in (1_u16..).zip(&line.bar_lines) {
        ensure!(
            step == f32::from(number) * bar,
            "bar {number} is not {bar} steps long"
        );
    }
    ensure!(
        line.length == length,
        "it has {} bars, not {}",
        line.length / bar,
        length / bar
    );
    Ok(())
}

fn statements(text: &str) -> Result<Vec<(&str, String)>> {
    let mut statements: Vec<(&str, String)> = Vec::new();
    for line in text.lines() {
        let line = line
            .split_once("//")
            .map_or(line, |(code, _)| code)
            .trim_end();
        match (line.split_once('='), statements.last_mut()) {
            _ if line.is_empty() => {}
            (Some((head, body)), _) => statements.push((head.trim(), body.into())),
            (None, Some((_, body))) if line.starts_with(char::is_whitespace) => body.push_str(line),
            _ => bail!("`{line}` is neither a statement nor indented under one"),
        }
    }
    Ok(statements)
}
