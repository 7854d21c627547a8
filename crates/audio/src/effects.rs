//! Plays each cue's sound effect, with volume and stereo panning from its position.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::Content;
use archipelago_settings::Settings;
use archipelago_view::{ShaderWarmUp, Smooth, cues::PlayCue, files::path_of};
use bevy::prelude::*;
use bevy_kira_audio::{AudioSource, prelude::*};

use crate::{AudioSystems, decibels, nearness};

const FOLDER: &str = "assets/audio/effects/";
/// Limits panning, so that no sound is in one ear only.
const WIDEST_PAN: f32 = 0.7;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Loaded>();
    app.add_systems(
        Update,
        (
            load.run_if(has_started.and_then(resource_changed::<Content>)),
            play,
        )
            .chain()
            .in_set(AudioSystems),
    );
}

/// The sound effects by file name, preloaded so that none plays late.
#[derive(Resource, Default)]
struct Loaded(BTreeMap<String, Handle<AudioSource>>);

/// Whether the first scene has been drawn. Preloading waits for it, so as not to delay the title.
fn has_started(warm_up: Option<Res<ShaderWarmUp>>) -> bool {
    warm_up.as_deref() != Some(&ShaderWarmUp::Waiting)
}

fn load(content: Res<Content>, assets: Res<AssetServer>, mut loaded: ResMut<Loaded>) {
    let files = content
        .files
        .iter()
        .map(|(name, _)| name)
        .filter(|name| name.starts_with(FOLDER) && name.ends_with(".ogg"));
    loaded.0 = files
        .map(|name| (name.into(), assets.load(path_of(name))))
        .collect();
}

fn play(
    mut cues: MessageReader<PlayCue>,
    audio: Res<Audio>,
    assets: Res<AssetServer>,
    content: Res<Content>,
    settings: Res<Settings>,
    smooth: Smooth,
    mut loaded: ResMut<Loaded>,
) {
    let earshot = content.tuning.sounds.earshot.0;
    // Start each sound at most once a frame, since duplicates would only be louder.
    let mut started = BTreeSet::new();
    for PlayCue { cue, at } in cues.read() {
        let offset = at.map_or(Vec2::ZERO, |at| at - smooth.player());
        let gain =
            nearness(offset.length(), earshot) * settings.volumes.gain(settings.volumes.effects);
        let Some(sound) = cue
            .sound
            .filter(|&sound| gain > 0.0 && started.insert(sound))
        else {
            continue;
        };
        let source = loaded
            .0
            .entry(sound.file())
            .or_insert_with_key(|file| assets.load(path_of(file)));
        if assets.is_loaded(&*source) {
            let varied = 1.0 + cue.vary.get().min(0.9) * rand::random_range(-1.0..1.0);
            let pitch = varied * 2f32.powf(f32::from(cue.semitones.min(48)) / 12.0);
            let pan = (2.0 * offset.x / earshot.max(1.0)).clamp(-WIDEST_PAN, WIDEST_PAN);
            audio
                .play(source.clone())
                .with_volume(decibels(gain))
                .with_playback_rate(pitch.into())
                .with_panning(pan);
        }
    }
}
