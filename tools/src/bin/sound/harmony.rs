//! A score's chords, and whether a note belongs over them.

use anyhow::{Context, Result};

use crate::notation::{self, Line, Phrases};

pub struct Harmony {
    scale: Vec<i32>,
    chords: Vec<Chord>,
}

pub struct Chord {
    pub name: String,
    /// From the bass up.
    pub keys: Vec<i32>,
    pub end: f32,
    start: f32,
}

impl Harmony {
    /// Each event of `progression` names a phrase that spells the chord out.
    pub fn new(scale: &str, progression: &Line, phrases: &Phrases) -> Result<Self> {
        let scale = scale
            .split_whitespace()
            .map(notation::semitones_above_c)
            .collect::<Result<_>>()?;
        let mut chords = Vec::new();
        for event in &progression.events {
            let keys = phrases
                .get(&event.name)?
                .iter()
                .map(|note| notation::key(note))
                .collect::<Result<_>>()?;
            chords.push(Chord {
                name: event.name.clone(),
                keys,
                start: event.start,
                end: event.start + event.length,
            });
        }
        Ok(Self { scale, chords })
    }

    pub fn chord_at(&self, step: f32) -> Result<&Chord> {
        self.chords
            .iter()
            .find(|chord| (chord.start..chord.end).contains(&step))
            .context("there is no chord")
    }

    /// The first chord over which this note is wrong. A note is right if it is in the chord.
    /// Failing that it must be in the scale, and either pass within a step or keep more than a
    /// semitone from the chord's notes.
    pub fn clash(&self, key: i32, start: f32, end: f32) -> Option<&Chord> {
        let distance = |other: &i32| {
            (key - other)
                .rem_euclid(12)
                .min((other - key).rem_euclid(12))
        };
        let in_scale = self.scale.iter().any(|degree| distance(degree) == 0);
        self.chords.iter().find(|chord| {
            let overlap = end.min(chord.end) - start.max(chord.start);
            let right = match chord.keys.iter().map(distance).min() {
                Some(0) => true,
                Some(1) => in_scale && overlap <= 1.0,
                _ => in_scale,
            };
            overlap > 0.0 && !right
        })
    }
}
