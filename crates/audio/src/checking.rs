//! Reports sound files that can't be decoded, which would otherwise fail silently.

use std::io::Cursor;

use archipelago_content::{Files, Problem, files::extension};
use bevy_kira_audio::prelude::StaticSoundData;

/// Checks the Ogg files. Decoding is slow, so it skips those that match the built-in content.
pub fn check_sounds(files: &Files) -> Vec<Problem> {
    let check = |name: &str| {
        let bytes = files.bytes(name).ok()?.to_vec();
        let cause = match StaticSoundData::from_cursor(Cursor::new(bytes)) {
            Ok(sound) if !sound.frames.is_empty() => return None,
            Ok(_) => "it has no samples".into(),
            Err(error) => error.to_string(),
        };
        let message =
            format!("it can't be played; save it as Ogg Vorbis, in mono or stereo ({cause})");
        Some(Problem::error(name, message))
    };
    let sounds = files
        .differing_from_built_in()
        .filter(|name| extension(name) == "ogg");
    sounds.filter_map(check).collect()
}
