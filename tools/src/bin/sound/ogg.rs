//! Encodes a clip as Ogg Vorbis.

use anyhow::Result;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::clip::{Clip, RATE};

#[derive(Clone, Copy)]
pub enum Channels {
    Mono = 1,
    Stereo = 2,
}

pub fn encode(clip: &Clip, channels: Channels) -> Result<Vec<u8>> {
    /// Encoders normally draw this at random, which would change the file on every run.
    const STREAM_SERIAL: i32 = 1;
    const BLOCK: usize = 1024;

    let planes: Vec<Vec<f32>> = match channels {
        Channels::Mono => vec![clip.mono().collect()],
        Channels::Stereo => (0..2)
            .map(|side| clip.frames.iter().map(|frame| frame[side]).collect())
            .collect(),
    };
    let (rate, channels) = ((RATE as u32).try_into()?, (channels as u8).try_into()?);
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), STREAM_SERIAL)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: 0.5,
            })
            .build()?;
    for start in (0..clip.frames.len()).step_by(BLOCK) {
        let end = clip.frames.len().min(start + BLOCK);
        encoder.encode_audio_block(
            planes
                .iter()
                .map(|plane| &plane[start..end])
                .collect::<Vec<_>>(),
        )?;
    }
    Ok(encoder.finish()?)
}
