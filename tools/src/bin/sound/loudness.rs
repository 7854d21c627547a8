//! How loud a clip seems, in LUFS, after ITU-R BS.1770. Sources state a loudness rather than a
//! gain.

use crate::{
    clip::{Clip, frames},
    filter::Biquad,
};

/// The loudness of a long sound, not counting its pauses.
pub fn overall(clip: &Clip) -> f32 {
    let mut powers = powers(clip, 0.4);
    powers.retain(|&power| power > 0.0);
    let gate = mean(&powers) / 10.0;
    powers.retain(|&power| power > gate);
    lufs(mean(&powers))
}

/// The loudness of a short sound: that of its loudest fifth of a second, about what the ear sums
/// over.
pub fn loudest_moment(clip: &Clip) -> f32 {
    lufs(powers(clip, 0.2).into_iter().fold(0.0, f32::max))
}

/// The power, weighted as the ear hears it, in overlapping windows of so many seconds.
fn powers(clip: &Clip, window: f32) -> Vec<f32> {
    const HOPS: usize = 8;
    let mut weighted = clip.clone();
    weighted
        .frames
        .resize(clip.frames.len() + frames(window), [0.0; 2]);
    weighted.filter(Biquad::high_shelf(1682.0, 4.0));
    weighted.filter(Biquad::high_pass(50.0));

    let hop = frames(window) / HOPS;
    let power = |hop_frames: &[[f32; 2]]| {
        hop_frames
            .iter()
            .map(|[left, right]| left * left + right * right)
            .sum::<f32>()
            / hop as f32
    };
    let hops: Vec<f32> = weighted.frames.chunks(hop).map(power).collect();
    hops.windows(HOPS).map(mean).collect()
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

fn lufs(power: f32) -> f32 {
    10.0 * power.log10() - 0.691
}
