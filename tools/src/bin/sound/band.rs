//! The General MIDI instruments of the sound font, played a note at a time.

use std::{fs::File, io::BufReader, sync::Arc};

use anyhow::{Context, Result};
use rustysynth::{SoundFont, Synthesizer, SynthesizerSettings};

use crate::clip::{Clip, RATE, frames};

/// Programs from this one on are drum kits, in which every key is a different drum.
pub const FIRST_KIT: u8 = 128;

const DEBIAN_SOUND_FONT: &str = "/usr/share/sounds/sf2/FluidR3_GM.sf2";
const PROGRAM_CHANGE: i32 = 0xC0;
const DRUM_CHANNEL: i32 = 9;
const LONGEST_RELEASE: f32 = 6.0;
const SILENCE: f32 = 1e-6;

pub struct Band {
    synthesizer: Synthesizer,
}

impl Band {
    pub fn load() -> Result<Self> {
        let path = std::env::var("SOUND_FONT").unwrap_or_else(|_| DEBIAN_SOUND_FONT.into());
        let file = File::open(&path).with_context(|| {
            format!("can't open {path}: install fluid-soundfont-gm, or set SOUND_FONT")
        })?;
        let font =
            SoundFont::new(&mut BufReader::new(file)).with_context(|| format!("in {path}"))?;
        let mut settings = SynthesizerSettings::new(RATE as i32);
        settings.enable_reverb_and_chorus = false;
        Ok(Self {
            synthesizer: Synthesizer::new(&Arc::new(font), &settings)?,
        })
    }

    /// One note, held for `length` seconds and left to die away. Programs count from 0.
    pub fn play(&mut self, program: u8, key: i32, velocity: f32, length: f32) -> Clip {
        let (channel, program) = program
            .checked_sub(FIRST_KIT)
            .map_or((0, program), |kit| (DRUM_CHANNEL, kit));
        self.synthesizer.reset();
        self.synthesizer
            .process_midi_message(channel, PROGRAM_CHANGE, program.into(), 0);
        self.synthesizer
            .note_on(channel, key, velocity.clamp(1.0, 127.0) as i32);
        let mut note = self.record(length);
        self.synthesizer.note_off(channel, key);
        while note.frames.len() < frames(length + LONGEST_RELEASE) {
            let release = self.record(0.05);
            if release.peak() < SILENCE {
                break;
            }
            note.frames.extend(release.frames);
        }
        note
    }

    fn record(&mut self, length: f32) -> Clip {
        let (mut left, mut right) = (vec![0.0; frames(length)], vec![0.0; frames(length)]);
        self.synthesizer.render(&mut left, &mut right);
        Clip {
            frames: left.into_iter().zip(right).map(Into::into).collect(),
        }
    }
}
