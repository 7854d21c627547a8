use std::{fs, sync::Arc};

use archipelago_audio as audio;
use archipelago_content::Moment;
use archipelago_harness::*;
use archipelago_view::{self as view, cues::PlayCue};
use bevy::prelude::*;
use bevy_kira_audio::{AudioInstance, AudioSource};

use crate::session::launch_with;

const CUES: usize = 400;

/// Returns whether any was played. A sound that is played has an instance until it is forgotten,
/// and one that waits for a device holds a handle to its source.
fn assert_sounds_leave_nothing_behind() -> bool {
    let sound = |app: &mut App| {
        app.add_plugins((
            view::files::source_plugin,
            AssetPlugin::default(),
            view::files::plugin,
        ));
        app.add_plugins((view::motion::plugin, audio::plugin))
            .add_message::<PlayCue>();
    };
    let mut app = launch_with(sound, Island::meadow().play().content, "unused".as_ref());
    app.update();
    let cue = SHIPPED.effects.moments[&Moment("Hover")].clone();
    let assets = app.world().resource::<AssetServer>().clone();
    let source: Handle<AudioSource> = assets.load(cue.sound.unwrap().file());
    while !assets.is_loaded(&source) {
        assert!(!assets.load_state(&source).is_failed());
        app.update();
    }
    for _ in 0..CUES {
        app.world_mut().write_message(PlayCue {
            cue: cue.clone(),
            at: Some(START + Vec2::X * 100.0),
        });
        app.update();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let Handle::Strong(handle) = &source else {
        panic!("a loaded asset has a strong handle")
    };
    let instances = app.world().resource::<Assets<AudioInstance>>().len();
    let waiting = Arc::strong_count(handle);
    assert!(
        instances < CUES / 4 && waiting < CUES / 4,
        "{instances} instances are kept, and {waiting} wait"
    );
    instances > 0
}

#[test]
fn sounds_leave_nothing_behind_on_this_machine() {
    assert_sounds_leave_nothing_behind();
}

#[test]
#[ignore = "the next test runs it"]
fn sounding() {
    let Some(folder) = childs_folder() else {
        return;
    };
    assert_eq!(
        assert_sounds_leave_nothing_behind(),
        folder.ends_with("device")
    );
}

/// ALSA can be given a device that throws the sound away, or none, whatever the machine has.
#[test]
#[cfg(target_os = "linux")]
fn sounds_leave_nothing_behind_with_a_device_and_without() {
    let folder = tempfile::tempdir().unwrap();
    for (name, devices) in [("device", "pcm.!default { type null }"), ("none", "")] {
        let config = folder.path().join(name);
        fs::write(&config, devices).unwrap();
        let ran = child_process("audio::sounding", &config)
            .env("ALSA_CONFIG_PATH", &config)
            .output()
            .unwrap();
        assert!(
            ran.status.success(),
            "{name}: {}",
            String::from_utf8_lossy(&ran.stderr)
        );
    }
}
