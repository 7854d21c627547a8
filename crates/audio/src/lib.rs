//! Music, ambience and effects.

#![expect(clippy::disallowed_methods, reason = "no rule depends on it")]

mod checking;
mod effects;
mod loops;

use archipelago_view::DrawSet;
use bevy::prelude::*;
use bevy_kira_audio::{AudioSource, prelude::*};

pub use self::checking::check_sounds;

/// Headroom, so that several sounds at once don't clip.
const MASTER_GAIN: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.add_plugins((AudioPlugin, effects::plugin, loops::plugin));
    app.configure_sets(
        Update,
        AudioSystems.run_if(has_device).after(DrawSet::React),
    );
    app.add_systems(Startup, probe)
        .add_systems(Update, forget_finished.in_set(AudioSystems));
}

/// The set of audio systems. It only runs with a sound device, since without one `bevy_kira_audio`
/// queues commands for ever.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct AudioSystems;

/// A silent sound that detects a sound device: it only gets an instance if there is one.
#[derive(Resource)]
struct Probe {
    instance: Handle<AudioInstance>,
}

fn probe(audio: Res<Audio>, mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let sound = StaticSoundData {
        sample_rate: 44_100,
        frames: [Frame::ZERO].into(),
        settings: default(),
        slice: None,
    };
    commands.insert_resource(Probe {
        instance: audio.play(sources.add(AudioSource { sound })).handle(),
    });
}

fn has_device(probe: Res<Probe>, instances: Res<Assets<AudioInstance>>) -> bool {
    instances.contains(&probe.instance)
}

/// Removes stopped instances, since `bevy_kira_audio` keeps an asset for every sound ever played.
fn forget_finished(probe: Res<Probe>, mut instances: ResMut<Assets<AudioInstance>>) {
    let finished = instances.iter().filter(|(id, instance)| {
        instance.state() == PlaybackState::Stopped && *id != probe.instance.id()
    });
    for id in finished.map(|(id, _)| id).collect::<Vec<_>>() {
        instances.remove(id);
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * (gain * MASTER_GAIN).log10()).max(Decibels::SILENCE.0))
}

/// Distance attenuation: the gain, from 1 beside the player to 0 out of earshot.
fn nearness(distance: f32, earshot: f32) -> f32 {
    (1.0 - distance / earshot.max(1.0)).max(0.0).powi(2)
}
