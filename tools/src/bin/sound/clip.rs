//! A stretch of stereo sound: mixing it, and closing its ends.

use std::f32::consts::FRAC_PI_2;

use crate::filter::Biquad;

/// Frames a second.
pub const RATE: f32 = 44_100.0;

pub fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

pub fn seconds(frames: usize) -> f32 {
    frames as f32 / RATE
}

pub fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

pub fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.log10()
}

#[derive(Clone, Default)]
pub struct Clip {
    pub frames: Vec<[f32; 2]>,
}

impl Clip {
    pub fn centred(samples: impl IntoIterator<Item = f32>) -> Self {
        Self {
            frames: samples.into_iter().map(|sample| [sample; 2]).collect(),
        }
    }

    pub fn mono(&self) -> impl Iterator<Item = f32> {
        self.frames.iter().map(|[left, right]| (left + right) / 2.0)
    }

    pub fn peak(&self) -> f32 {
        self.frames
            .as_flattened()
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Mixes in `other` from `at` seconds on, growing to hold it. `pan` runs from -1 (left) to 1.
    pub fn add(&mut self, other: &Clip, at: f32, gain: f32, pan: f32) {
        let start = frames(at);
        self.frames
            .resize(self.frames.len().max(start + other.frames.len()), [0.0; 2]);
        let pan = pan.clamp(-1.0, 1.0);
        let (left, right) = (gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt());
        for (mixed, frame) in self.frames[start..].iter_mut().zip(&other.frames) {
            mixed[0] += frame[0] * left;
            mixed[1] += frame[1] * right;
        }
    }

    /// Scales each frame by a gain that depends on its time in seconds.
    pub fn shape(&mut self, gain_at: impl Fn(f32) -> f32) {
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let gain = gain_at(seconds(index));
            *frame = [frame[0] * gain, frame[1] * gain];
        }
    }

    pub fn amplify(&mut self, decibels: f32) {
        let gain = amplitude(decibels);
        self.shape(|_| gain);
    }

    pub fn filter(&mut self, filter: Biquad) {
        let [mut left, mut right] = [filter; 2];
        for frame in &mut self.frames {
            *frame = [left.next(frame[0]), right.next(frame[1])];
        }
    }

    /// Removes DC and the rumble that would only use up headroom.
    pub fn remove_rumble(&mut self) {
        // The filter rings on for a moment, and cutting that off would click.
        self.frames
            .resize(self.frames.len() + frames(0.1), [0.0; 2]);
        self.filter(Biquad::high_pass(35.0));
    }

    /// Makes a seamless loop by laying whatever rings on past `length` seconds over the start.
    pub fn fold(&mut self, length: f32) {
        let mut folded = Clip::centred(vec![0.0; frames(length)]);
        for lap in self.frames.chunks(frames(length)) {
            folded.add(
                &Clip {
                    frames: lap.to_vec(),
                },
                0.0,
                1.0,
                0.0,
            );
        }
        *self = folded;
    }

    /// Drops the inaudible end of the tail, and eases both ends to silence.
    pub fn trim(&mut self) {
        const FADE_IN: f32 = 0.002;
        const FADE_OUT: f32 = 0.02;
        /// The encoder smears a sharp attack backwards, and without this the first sample would
        /// jump.
        const LEAD_IN: f32 = 0.006;
        let floor = self.peak() * amplitude(-50.0);
        let last = self
            .frames
            .iter()
            .rposition(|frame| frame.iter().any(|sample| sample.abs() > floor));
        self.frames
            .resize(last.unwrap_or(0) + frames(FADE_OUT), [0.0; 2]);
        let end = seconds(self.frames.len());
        self.shape(|time| ease(time / FADE_IN) * ease((end - time) / FADE_OUT));
        self.frames.splice(..0, vec![[0.0; 2]; frames(LEAD_IN)]);
    }
}

/// A smooth step from 0 to 1.
pub fn ease(progress: f32) -> f32 {
    if progress >= 1.0 {
        1.0
    } else {
        (progress.max(0.0) * FRAC_PI_2).sin().powi(2)
    }
}
