//! Reads the drawings. A line is a verb and its arguments, and governs the lines indented under it.
//! `//` starts a comment, and commas count as spaces. These stand at the margin, in any file:
//!
//! - `sheet NAME WIDTH HEIGHT`: a sheet, and the size of its frames.
//! - `clip SHEET NAME LEFT,TOP [FRAMES MS [once]]`: a clip, drawn in the stage's coordinates and cut out
//!   from `LEFT,TOP`, which is therefore its `at` in `cutscenes.ron`.
//! - `part NAME`: something for clips to `use`.
//! - `colour NAME #RRGGBB`: a name for a colour. The palette's are `ink0`, `sea3` and so on, and `clear`.
//!
//! The verbs that draw are listed in `painter.rs`. Time runs from 0 to 1 over a clip, and any
//! number may follow it: `0>8>2` passes evenly through its values, `5~2` swings 2 either side of 5,
//! and `5~2@.25` does so a quarter of a turn late.

use std::{collections::BTreeMap, f32::consts::TAU, fs, iter::Peekable};

use anyhow::{Context, Result, bail};
use archipelago_tools::{
    files,
    palette::{CLEAR, Colour, RAMPS, opaque},
};

use crate::shape::Knot;

pub struct Step {
    pub verb: String,
    pub inside: Vec<Step>,
    /// Its file and line.
    pub place: String,
    words: Vec<String>,
    indent: usize,
}

#[derive(Default)]
pub struct Drawings {
    pub sheets: Vec<Step>,
    pub clips: Vec<Step>,
    pub parts: BTreeMap<String, Vec<Step>>,
    colours: BTreeMap<String, Colour>,
}

impl Drawings {
    pub fn read(folder: &str) -> Result<Self> {
        let mut drawings = Self::default();
        drawings.colours.insert("clear".into(), CLEAR);
        for (name, ramp) in RAMPS {
            drawings.colours.extend(
                ramp.iter()
                    .zip(0..)
                    .map(|(&colour, i)| (format!("{name}{i}"), colour)),
            );
        }
        for file in files(folder, "txt")? {
            let text = fs::read_to_string(&file)?;
            let name = file.file_name().unwrap_or_default().display();
            let lines = text
                .lines()
                .zip(1..)
                .filter_map(|(line, n)| parse(line, format!("{name}:{n}")));
            for step in nest(&mut lines.peekable(), 0) {
                let place = step.place.clone();
                drawings.declare(step).context(place)?;
            }
        }
        Ok(drawings)
    }

    fn declare(&mut self, step: Step) -> Result<()> {
        let mut arguments = self.arguments(&step, 0.);
        let name = arguments.word()?.to_owned();
        match step.verb.as_str() {
            "sheet" => self.sheets.push(step),
            "clip" => self.clips.push(step),
            "part" => self.parts.extend([(name, step.inside)]),
            "colour" => {
                let colour = arguments.colour()?;
                self.colours.insert(name, colour);
            }
            verb => bail!("`{verb}` can't stand at the margin"),
        }
        Ok(())
    }

    pub fn arguments<'a>(&'a self, step: &'a Step, time: f32) -> Arguments<'a> {
        Arguments {
            words: &step.words,
            colours: &self.colours,
            time,
        }
    }
}

fn parse(line: &str, place: String) -> Option<Step> {
    let spaced = line
        .split("//")
        .next()?
        .replace(',', " ")
        .replace('!', " ! ");
    let mut words = spaced.split_whitespace().map(String::from);
    let indent = line.len() - line.trim_start().len();
    Some(Step {
        verb: words.next()?,
        words: words.collect(),
        inside: Vec::new(),
        place,
        indent,
    })
}

fn nest(lines: &mut Peekable<impl Iterator<Item = Step>>, indent: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(step) = lines.next_if(|step| step.indent >= indent) {
        steps.push(Step {
            inside: nest(lines, step.indent + 1),
            ..step
        });
    }
    steps
}

/// What is left to read of a step's arguments, at one moment of its clip.
pub struct Arguments<'a> {
    words: &'a [String],
    colours: &'a BTreeMap<String, Colour>,
    time: f32,
}

impl<'a> Arguments<'a> {
    pub fn word(&mut self) -> Result<&'a str> {
        Ok(self.words.split_off_first().context("too few arguments")?)
    }

    /// Reads the next word only if it is this one.
    pub fn takes(&mut self, word: &str) -> bool {
        self.words.first().is_some_and(|next| next == word) && self.word().is_ok()
    }

    pub fn colour(&mut self) -> Result<Colour> {
        let word = self.word()?;
        match word.strip_prefix('#') {
            Some(code) => Ok(opaque(u32::from_str_radix(code, 16)?)),
            None => self
                .colours
                .get(word)
                .copied()
                .with_context(|| format!("no colour `{word}`")),
        }
    }

    pub fn number(&mut self) -> Result<f32> {
        let word = self.word()?;
        value(word, self.time).with_context(|| format!("`{word}` is not a number"))
    }

    pub fn number_or(&mut self, default: f32) -> Result<f32> {
        if self.words.is_empty() {
            Ok(default)
        } else {
            self.number()
        }
    }

    pub fn numbers<const N: usize>(&mut self) -> Result<[f32; N]> {
        let mut numbers = [0.; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    pub fn knot(&mut self) -> Result<Knot> {
        Ok(Knot {
            at: self.numbers()?.into(),
            sharp: self.takes("!"),
        })
    }

    /// Reads one thing or more, to the end of the line.
    pub fn rest<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut all = vec![read(self)?];
        while !self.words.is_empty() {
            all.push(read(self)?);
        }
        Ok(all)
    }
}

fn value(word: &str, time: f32) -> Result<f32> {
    if let Some((middle, swing)) = word.split_once('~') {
        let (reach, lag) = swing.split_once('@').unwrap_or((swing, "0"));
        return Ok(
            value(middle, time)? + value(reach, time)? * ((time - lag.parse::<f32>()?) * TAU).sin()
        );
    }
    let keys = word
        .split('>')
        .map(str::parse)
        .collect::<Result<Vec<f32>, _>>()?;
    let along = time * (keys.len() - 1) as f32;
    let key = |ahead: usize| keys[(along as usize + ahead).min(keys.len() - 1)];
    Ok(key(0) + (key(1) - key(0)) * along.fract())
}
