use archipelago::{
    audio,
    content::Moment,
    view::{self, cues::Cued},
};
use bevy::prelude::*;
use bevy_kira_audio::{AudioInstance, AudioSource};

use crate::{harness::*, session::launch_with};

/// With a sound device the sounds play and are forgotten. Without one they are never sent, which shows
/// as nothing having been loaded to queue.
#[test]
fn sounds_leave_nothing_behind() {
    let sound = |app: &mut App| {
        app.add_plugins((view::files::source_plugin, AssetPlugin::default(), view::files::plugin));
        app.add_plugins((view::motion::plugin, audio::plugin)).add_message::<Cued>();
    };
    let mut app = launch_with(sound, Island::meadow().play().content, "unused".as_ref());
    let cue = SHIPPED.effects.moments[&Moment::Hover].clone();
    let assets = |app: &App| {
        (
            app.world().resource::<Assets<AudioInstance>>().len(),
            app.world().resource::<Assets<AudioSource>>().len(),
        )
    };
    for _ in 0..400 {
        app.world_mut().write_message(Cued { cue: cue.clone(), at: Some(START + Vec2::X * 270.0) });
        app.update();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    match assets(&app) {
        (0, sources) => assert_eq!(sources, 1, "only the probe is loaded"),
        (instances, _) => assert!(instances < 100, "{instances} instances are kept"),
    }
}
