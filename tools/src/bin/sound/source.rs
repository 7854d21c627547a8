//! The raw sound of a layer, before its filters and envelope.

use std::f32::consts::TAU;

use anyhow::Result;
use rand::RngExt;

use crate::{
    Random,
    band::Band,
    clip::{Clip, RATE, frames, seconds},
    notation::{self, Line, Phrases, interval},
    recipe::{Layer, Source},
};

/// `pitch` multiplies every frequency, except those of the sound font.
pub fn render(
    layer: &Layer,
    pitch: f32,
    phrases: &Phrases,
    band: &mut Band,
    random: &mut Random,
) -> Result<Vec<f32>> {
    let times = (0..frames(layer.length)).map(seconds);
    let (rate, depth) = layer.vibrato.unwrap_or_default();
    let bend = |time: f32| pitch * interval(depth * (TAU * rate * time).sin());

    Ok(match &layer.source {
        Source::Noise => pink_noise(random).take(times.len()).collect(),
        Source::Grit(density) => times.map(|_| click(density / RATE, random)).collect(),
        Source::Sine(curve) => oscillate(
            times.map(|time| curve.at(time / layer.length) * bend(time)),
            sine,
        ),
        Source::Saw(curve) => oscillate(
            times.map(|time| curve.at(time / layer.length) * bend(time)),
            saw,
        ),
        Source::Knock(modes) => times
            .map(|time| knock(modes, time * pitch, time / layer.length))
            .collect(),
        Source::Play {
            program,
            step,
            shift,
            tune,
        } => {
            let mut played = Clip::default();
            for event in phrases.read(tune)?.events {
                for note in event.name.split('+') {
                    let sound = band.play(
                        *program,
                        notation::key(note)? + shift,
                        event.velocity,
                        event.length * step,
                    );
                    played.add(&sound, event.start * step, 1.0, 0.0);
                }
            }
            played.frames.resize(times.len(), [0.0; 2]);
            played.mono().collect()
        }
        Source::Sing { step, shift, tune } => {
            let mut voice = sing(&phrases.read(tune)?, *step, *shift)?;
            voice.resize(times.len(), (0.0, 0.0));
            let buzz = oscillate(
                voice
                    .iter()
                    .zip(times)
                    .map(|((hertz, _), time)| hertz * bend(time)),
                saw,
            );
            buzz.iter()
                .zip(voice)
                .map(|(sample, (_, breath))| sample * breath)
                .collect()
        }
    })
}

/// White noise through three leaky integrators, with Paul Kellet's coefficients.
fn pink_noise(random: &mut Random) -> impl Iterator<Item = f32> {
    let [mut slow, mut middling, mut fast] = [0.0_f32; 3];
    std::iter::repeat_with(move || {
        let white: f32 = random.random_range(-1.0..1.0);
        slow = 0.99765 * slow + 0.099046 * white;
        middling = 0.963 * middling + 0.2965164 * white;
        fast = 0.57 * fast + 1.0526913 * white;
        slow + middling + fast + 0.1848 * white
    })
}

fn click(chance: f32, random: &mut Random) -> f32 {
    if random.random::<f32>() < chance {
        random.random_range(-1.0..1.0)
    } else {
        0.0
    }
}

fn knock(modes: &[f32], time: f32, progress: f32) -> f32 {
    let mode = |(order, hertz): (usize, &f32)| {
        (TAU * hertz * time).sin() * (-(order as f32) * (0.25 + 2.0 * progress)).exp()
    };
    modes.iter().enumerate().map(mode).sum()
}

/// `wave` takes the phase, from 0 to 1, and how far it moves in a frame.
fn oscillate(hertz: impl Iterator<Item = f32>, wave: fn(f32, f32) -> f32) -> Vec<f32> {
    let mut phase = 0.0;
    let advance = |hertz: f32| {
        phase = (phase + hertz / RATE).fract();
        wave(phase, hertz / RATE)
    };
    hertz.map(advance).collect()
}

fn sine(phase: f32, _stride: f32) -> f32 {
    (TAU * phase).sin()
}

/// Its drop is rounded over two frames so that it doesn't alias.
fn saw(phase: f32, stride: f32) -> f32 {
    let rounding = |distance: f32| {
        if distance < stride {
            (1.0 - distance / stride).powi(2)
        } else {
            0.0
        }
    };
    2.0 * phase - 1.0 + rounding(phase) - rounding(1.0 - phase)
}

/// A singer's pitch and breath at each frame: both lag behind the notes, and the breath dips
/// between them.
fn sing(line: &Line, step: f32, shift: i32) -> Result<Vec<(f32, f32)>> {
    const LAG: f32 = 0.028;
    const DIP: f32 = 0.05;
    let mut voice: Vec<(f32, f32)> = Vec::new();
    for (index, event) in line.events.iter().enumerate() {
        let target = notation::hertz(notation::key(&event.name)? + shift);
        let dip = frames((event.start + event.length) * step - DIP);
        let next = line
            .events
            .get(index + 1)
            .map_or(line.length + 1.0, |next| next.start);
        voice.resize(frames(event.start * step), (target * interval(-1.5), 0.0));
        for frame in voice.len()..frames(next * step) {
            // The first note is scooped up to.
            let (hertz, breath) = voice
                .last()
                .copied()
                .unwrap_or((target * interval(-1.5), 0.0));
            let effort = if frame < dip {
                event.velocity / 127.0
            } else {
                0.0
            };
            let follow = |from: f32, to: f32, lag: f32| from + (to - from) / (lag * RATE);
            voice.push((
                follow(hertz, target, LAG),
                follow(breath, effort, 2.0 * LAG),
            ));
        }
    }
    Ok(voice)
}
