//! Performs a score and mixes it into a loop.

use std::f32::consts::PI;

use rand::RngExt;

use crate::{
    Random,
    band::Band,
    clip::{Clip, amplitude, decibels},
    filter::Biquad,
    loudness, reverb,
    score::{Score, Voice},
};

/// Every track is brought to this, in LUFS.
const LOUDNESS: f32 = -26.0;
/// How far a player strays from the written velocity, and how many seconds behind the beat.
const UNEVENNESS: f32 = 4.0;
const LATENESS: f32 = 0.014;
/// Notes shorter than this many seconds have no time to swell.
const SHORTEST_SWELL: f32 = 0.6;

pub fn render(score: &Score, band: &mut Band, random: &mut Random) -> Clip {
    let (mut mix, mut room) = (Clip::default(), Clip::default());
    for voice in &score.voices {
        let part = perform(voice, score, band, random);
        let gain = amplitude(voice.level - loudness::overall(&part));
        mix.add(&part, 0.0, gain, voice.pan);
        room.add(&part, 0.0, gain * voice.wet, 0.0);
    }
    mix.add(&reverb::echoes(&room, score.reverb), 0.0, 1.0, 0.0);
    mix.remove_rumble();
    mix.fold(score.steps * score.step);
    mix.amplify(LOUDNESS - loudness::overall(&mix));
    mix
}

fn perform(voice: &Voice, score: &Score, band: &mut Band, random: &mut Random) -> Clip {
    let mut part = Clip::default();
    for note in &voice.notes {
        let accent = score.accents[note.start as usize % score.accents.len()];
        let velocity = note.velocity + accent + random.random_range(-UNEVENNESS..UNEVENNESS);
        let length = note.length * score.step;
        let mut sound = band.play(voice.program, note.key, velocity, length);
        // Neighbouring samples of one instrument differ by up to 9 dB, so velocity alone sets the
        // loudness.
        sound.amplify(2.0 * decibels(velocity.max(1.0) / 127.0) - loudness::loudest_moment(&sound));
        if voice.swell > 0.0 && length > SHORTEST_SWELL {
            // Crests early and ends softer than it began.
            sound.shape(|time| 1.0 + voice.swell * (1.25 * PI * (time / length).min(1.0)).sin());
        }
        part.add(
            &sound,
            note.start * score.step + random.random_range(0.0..LATENESS),
            1.0,
            0.0,
        );
    }
    if let Some(hertz) = voice.tone {
        part.filter(Biquad::high_shelf(hertz, -12.0));
    }
    part
}
