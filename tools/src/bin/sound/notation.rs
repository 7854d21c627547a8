//! The way of writing a line of music, which scores and effect recipes share.
//!
//! | Word | Meaning |
//! |---|---|
//! | `F#4`, `Bb3:3` | a note, one step long unless a length follows |
//! | `D4+A4:2` | notes together |
//! | `1`, `3+4+5:6` | notes of the current chord, counted from its bass |
//! | `r:2` | a rest |
//! | `!70` | the MIDI velocity from here on |
//! | `\|` | a bar line, which a score checks |
//! | `@name`, `@name*4` | a phrase, once or repeated |

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

/// Named runs of words. Each holds the words of any phrase that it quotes.
#[derive(Clone, Default)]
pub struct Phrases(BTreeMap<String, Vec<String>>);

impl Phrases {
    pub fn define(&mut self, name: &str, text: &str) -> Result<()> {
        let words = self.expand(text)?;
        ensure!(
            self.0.insert(name.into(), words).is_none(),
            "`{name}` is defined twice"
        );
        Ok(())
    }

    pub fn get(&self, name: &str) -> Result<&[String]> {
        Ok(self
            .0
            .get(name)
            .with_context(|| format!("`{name}` is not defined"))?)
    }

    fn expand(&self, text: &str) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            let Some(quote) = word.strip_prefix('@') else {
                words.push(word.into());
                continue;
            };
            let (name, times) = quote.split_once('*').unwrap_or((quote, "1"));
            for _ in 0..times
                .parse::<u32>()
                .with_context(|| format!("in `{word}`"))?
            {
                words.extend_from_slice(self.get(name)?);
            }
        }
        Ok(words)
    }

    pub fn read(&self, text: &str) -> Result<Line> {
        let mut line = Line::default();
        let mut velocity = 80.0;
        for word in self.expand(text)? {
            let number = |text: &str| match text.parse::<f32>() {
                Ok(number) if number > 0.0 && number.is_finite() => Ok(number),
                _ => bail!("`{word}` needs a positive number"),
            };
            if word == "|" {
                line.bar_lines.push(line.length);
            } else if let Some(level) = word.strip_prefix('!') {
                velocity = number(level)?;
            } else {
                let (name, length) = word.split_once(':').unwrap_or((&word, "1"));
                let length = number(length)?;
                if name != "r" {
                    line.events.push(Event {
                        name: name.into(),
                        start: line.length,
                        length,
                        velocity,
                    });
                }
                line.length += length;
            }
        }
        Ok(line)
    }
}

/// Times are in steps.
#[derive(Default)]
pub struct Line {
    pub events: Vec<Event>,
    pub bar_lines: Vec<f32>,
    pub length: f32,
}

/// A note, several notes or a chord, still as it was written.
pub struct Event {
    pub name: String,
    pub start: f32,
    pub length: f32,
    pub velocity: f32,
}

/// The MIDI key of a note such as `F#4`. Middle C is `C4`.
pub fn key(note: &str) -> Result<i32> {
    let name = note.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let octave: u8 = note[name.len()..]
        .parse()
        .with_context(|| format!("`{note}` has no octave"))?;
    Ok(12 * (i32::from(octave) + 1) + semitones_above_c(name)?)
}

pub fn semitones_above_c(name: &str) -> Result<i32> {
    const LETTERS: [(char, i32); 7] = [
        ('C', 0),
        ('D', 2),
        ('E', 4),
        ('F', 5),
        ('G', 7),
        ('A', 9),
        ('B', 11),
    ];
    let spelling = LETTERS
        .iter()
        .find_map(|&(letter, natural)| Some((natural, name.strip_prefix(letter)?)));
    match spelling {
        Some((natural, "")) => Ok(natural),
        Some((natural, "#")) => Ok(natural + 1),
        Some((natural, "b")) => Ok(natural - 1),
        _ => bail!("`{name}` is not a note"),
    }
}

pub fn hertz(key: i32) -> f32 {
    440.0 * interval((key - 69) as f32)
}

/// The ratio between frequencies so many semitones apart.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
