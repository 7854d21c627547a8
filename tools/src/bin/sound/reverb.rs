//! Reverberation: diffusers feeding a network of eight delay lines.

use crate::{
    clip::{Clip, amplitude, frames, seconds},
    filter::Biquad,
};

/// Lengths in frames. They are primes, so that echoes seldom coincide.
const DIFFUSERS: [usize; 4] = [149, 263, 421, 613];
const LINES: [usize; 8] = [1201, 1523, 1867, 2213, 2591, 2953, 3373, 3821];
const DIFFUSION: f32 = 0.62;
/// The share of treble that survives a trip round a line.
const BRIGHTNESS: f32 = 0.7;

/// The echoes alone of `dry`, in a room where they fall by 60 dB in `decay` seconds.
pub fn echoes(dry: &Clip, decay: f32) -> Clip {
    let mut diffusers = DIFFUSERS.map(|length| vec![0.0; length]);
    let mut lines = LINES.map(|length| vec![0.0; length]);
    let losses = LINES.map(|length| amplitude(-60.0 * seconds(length) / decay));
    let mut heard = [0.0; 8];
    // Bass muddies a room.
    let mut thin = Biquad::high_pass(180.0);

    let input = dry
        .mono()
        .chain(std::iter::repeat_n(0.0, frames(decay * 1.3)));
    let echo = |(now, sample): (usize, f32)| {
        let mut diffused = thin.next(sample);
        for diffuser in &mut diffusers {
            let at = now % diffuser.len();
            let delayed = diffuser[at];
            diffuser[at] = diffused + DIFFUSION * delayed;
            diffused = delayed - DIFFUSION * diffuser[at];
        }
        for line in 0..8 {
            heard[line] +=
                BRIGHTNESS * (lines[line][now % LINES[line]] * losses[line] - heard[line]);
        }
        // A Householder reflection scatters each line into all the others without changing their
        // energy.
        let reflected = heard.iter().sum::<f32>() / 4.0;
        for line in 0..8 {
            lines[line][now % LINES[line]] = diffused / 2.0 + heard[(line + 3) % 8] - reflected;
        }
        [
            heard[0] - heard[2] + heard[4] - heard[6],
            heard[1] - heard[3] + heard[5] - heard[7],
        ]
    };
    Clip {
        frames: input.enumerate().map(echo).collect(),
    }
}
