//! Makes `assets/audio/`: music from `tools/scores/`, ambience and effects from `tools/effects/`.
//!
//! `sound [NAME]...` makes the sounds named, or all of them. The variable `SOUND_FONT` gives the
//! path of `FluidR3_GM.sf2` where it is not that of Debian's `fluid-soundfont-gm`.

mod band;
mod clip;
mod effect;
mod filter;
mod harmony;
mod loudness;
mod music;
mod notation;
mod ogg;
mod recipe;
mod reverb;
mod score;
mod source;

use std::{collections::BTreeMap, fs};

use anyhow::{Context, Result, ensure};
use archipelago_tools::{files, in_repository, write};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use crate::{band::Band, notation::Phrases, ogg::Channels, recipe::Recipe, score::Score};

/// The highest peak allowed, in dBFS. It leaves room for the encoder's overshoot and for other
/// sounds.
const CEILING: f32 = -3.0;

enum Sound {
    Music(Score),
    Effect(Recipe),
}

impl Sound {
    fn folder(&self) -> &'static str {
        match self {
            Self::Music(_) => "music",
            Self::Effect(Recipe {
                loop_length: Some(_),
                ..
            }) => "ambience",
            Self::Effect(_) => "effects",
        }
    }
}

fn main() -> Result<()> {
    let phrases = score::shared_phrases(&fs::read_to_string(in_repository(
        "tools/scores/theme.phrases",
    ))?)
    .context("in theme.phrases")?;
    let sounds = read_sounds(&phrases)?;

    let wanted: Vec<String> = std::env::args().skip(1).collect();
    for name in &wanted {
        ensure!(
            sounds.iter().any(|(known, _)| known == name),
            "no score or recipe is called `{name}`"
        );
    }

    let mut band = Band::load()?;
    for (name, sound) in sounds
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.contains(name))
    {
        make(name, sound, &phrases, &mut band).with_context(|| format!("making `{name}`"))?;
    }
    Ok(())
}

fn read_sounds(phrases: &Phrases) -> Result<Vec<(String, Sound)>> {
    let mut sounds: Vec<(String, Sound)> = Vec::new();
    let mut add = |name: String, sound: Sound| {
        let folder = sound.folder();
        let taken = sounds
            .iter()
            .any(|(known, other)| *known == name && other.folder() == folder);
        ensure!(!taken, "two sounds in {folder} are called `{name}`");
        sounds.push((name, sound));
        Ok(())
    };
    for path in files("tools/scores", "score")? {
        let score = Score::parse(&fs::read_to_string(&path)?, phrases.clone())
            .with_context(|| format!("in {}", path.display()))?;
        add(
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            Sound::Music(score),
        )?;
    }
    for path in files("tools/effects", "ron")? {
        let recipes: BTreeMap<String, Recipe> = ron::from_str(&fs::read_to_string(&path)?)
            .with_context(|| format!("in {}", path.display()))?;
        for (name, recipe) in recipes {
            add(name, Sound::Effect(recipe))?;
        }
    }
    Ok(sounds)
}

fn make(name: &str, sound: &Sound, phrases: &Phrases, band: &mut Band) -> Result<()> {
    // Seeding by name keeps a sound the same whichever others are made with it.
    let seed = name.bytes().fold(0_u64, |hash, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    let random = &mut Random::seed_from_u64(seed);

    let (channels, clip) = match sound {
        Sound::Music(score) => (Channels::Stereo, music::render(score, band, random)),
        Sound::Effect(recipe) => {
            let channels = if recipe.loop_length.is_some() {
                Channels::Stereo
            } else {
                Channels::Mono
            };
            (channels, effect::render(recipe, phrases, band, random)?)
        }
    };
    let peak = clip::decibels(clip.peak());
    ensure!(
        peak <= CEILING,
        "it peaks at {peak:.1} dBFS, over {CEILING}: lower its loudness"
    );

    let path = format!("assets/audio/{}/{name}.ogg", sound.folder());
    write(&path, ogg::encode(&clip, channels)?)?;
    println!(
        "{path}: {:.2} s, peak {peak:.1} dBFS",
        clip::seconds(clip.frames.len())
    );
    Ok(())
}
