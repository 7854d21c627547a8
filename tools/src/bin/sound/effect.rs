//! Turns a recipe into an effect or a loop of ambience.

use std::f32::consts::PI;

use anyhow::{Result, ensure};
use rand::RngExt;

use crate::{
    Random,
    band::Band,
    clip::{Clip, amplitude, ease},
    filter::Biquad,
    loudness,
    notation::{Phrases, interval},
    recipe::{Envelope, Filter, Layer, Recipe, Repeat},
    reverb, source,
};

/// One sounding of a layer.
struct Placing {
    at: f32,
    semitones: f32,
    gain: f32,
    pan: f32,
}

pub fn render(
    recipe: &Recipe,
    phrases: &Phrases,
    band: &mut Band,
    random: &mut Random,
) -> Result<Clip> {
    let mut mix = Clip::default();
    for layer in &recipe.layers {
        let mut placings = vec![Placing {
            at: layer.at,
            semitones: 0.0,
            gain: layer.gain,
            pan: layer.pan,
        }];
        // Outermost first, so that no two calls have quite the same chirps.
        for repeat in layer.repeats.iter().rev() {
            placings = placings
                .iter()
                .flat_map(|placing| scatter(placing, repeat, random))
                .collect();
        }
        for placing in placings {
            let pitch = interval(placing.semitones);
            let raw = source::render(layer, pitch, phrases, band, random)?;
            mix.add(
                &sculpt(raw, layer, pitch, random),
                placing.at,
                amplitude(placing.gain),
                placing.pan,
            );
        }
    }
    ensure!(mix.peak() > 0.0, "it is silent");
    if let Some((decay, wet)) = recipe.reverb {
        mix.add(&reverb::echoes(&mix, decay), 0.0, wet, 0.0);
    }
    mix.remove_rumble();

    let loudness = if let Some(length) = recipe.loop_length {
        mix.fold(length);
        loudness::overall(&mix)
    } else {
        mix = Clip::centred(mix.mono());
        mix.trim();
        loudness::loudest_moment(&mix)
    };
    mix.amplify(recipe.loudness - loudness);
    Ok(mix)
}

fn scatter(original: &Placing, repeat: &Repeat, random: &mut Random) -> Vec<Placing> {
    let times = f32::from(repeat.times);
    let copy = |index: u16| {
        let progress = f32::from(index) / (times - 1.0).max(1.0);
        let [late, soft] = [(); 2].map(|()| random.random::<f32>());
        let [sharp, right] = [(); 2].map(|()| random.random_range(-1.0_f32..1.0));
        Placing {
            at: original.at + (f32::from(index) + repeat.jitter * late) * repeat.over / times,
            semitones: original.semitones + repeat.rise * progress + repeat.detune * sharp,
            gain: original.gain - repeat.fade * progress - repeat.soften * soft,
            pan: original.pan + repeat.spread * right,
        }
    };
    (0..repeat.times).map(copy).collect()
}

fn sculpt(mut samples: Vec<f32>, layer: &Layer, pitch: f32, random: &mut Random) -> Clip {
    for filter in &layer.filters {
        sweep(&mut samples, filter, pitch);
    }
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
    // Sparse grit may happen to hold no click at all.
    let standard = if power > 0.0 {
        power.sqrt().recip()
    } else {
        0.0
    };

    let mut clip = Clip::centred(samples);
    clip.shape(|time| standard * envelope_at(&layer.envelope, time, layer.length));
    if let Some((rate, depth)) = layer.flutter {
        let count = (layer.length * rate) as usize + 2;
        let gains: Vec<f32> = (0..count)
            .map(|_| amplitude(depth * random.random_range(-1.0..1.0)))
            .collect();
        clip.shape(|time| {
            let (index, between) = ((time * rate) as usize, ease((time * rate).fract()));
            gains[index] * (1.0 - between) + gains[index + 1] * between
        });
    }
    clip
}

fn sweep(samples: &mut [f32], filter: &Filter, pitch: f32) {
    /// Frames between retunings.
    const STRIDE: usize = 16;
    let (curve, mut biquad) = match filter {
        Filter::Low(curve) => (curve, Biquad::low_pass(curve.at(0.0))),
        Filter::High(curve) => (curve, Biquad::high_pass(curve.at(0.0))),
        Filter::Band(curve, q) => (curve, Biquad::band_pass(curve.at(0.0), *q)),
        Filter::Bell(curve, q, gain) => (curve, Biquad::bell(curve.at(0.0), *q, *gain)),
    };
    let strides = samples.len().div_ceil(STRIDE) as f32;
    for (index, stride) in samples.chunks_mut(STRIDE).enumerate() {
        biquad.tune(curve.at(index as f32 / strides) * pitch);
        for sample in stride {
            *sample = biquad.next(*sample);
        }
    }
}

/// Every envelope starts and ends at zero, so that no layer clicks.
fn envelope_at(envelope: &Envelope, time: f32, length: f32) -> f32 {
    let progress = time / length;
    let fade_from = |share: f32| ease((1.0 - progress) / (1.0 - share));
    match *envelope {
        Envelope::Strike(attack) => ease(time / attack) * (-5.0 * progress).exp() * fade_from(0.7),
        Envelope::Swell(crest) => ease(progress / crest) * fade_from(crest),
        Envelope::Hold(until) => ease(time / 0.004) * fade_from(until),
        Envelope::Arch => (PI * progress).sin(),
    }
}
