//! Power saving: lowers the frame rate while the game is paused and nothing is happening.

use std::time::Duration;

use archipelago_content::Content;
use archipelago_session::{BrokenContent, Leaving, NextIntent, Notice, Saving};
use archipelago_view::ShaderWarmUp;
use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use crate::Screen;

/// The delay before idling: long enough for menus to slide in and sounds to fade.
const SECONDS_AWAKE: f32 = 3.0;
/// The time between idle frames. Keys, the mouse and edited files wake the app at once, but a
/// gamepad has to be polled more often.
const IDLE_FRAME: Duration = Duration::from_secs(2);
const IDLE_FRAME_WITH_A_GAMEPAD: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, has_activity.pipe(update_idle));
}

/// Exists while the app is idle: virtual time is paused and frames are infrequent.
#[derive(Resource)]
pub(crate) struct Idle;

fn has_activity(
    mut window: MessageReader<WindowEvent>,
    mut gamepad: MessageReader<GamepadEvent>,
    mut notices: MessageReader<Notice>,
    content: Res<Content>,
    broken: Res<BrokenContent>,
    next: Res<NextIntent>,
    screen: Res<State<Screen>>,
    saving: Res<Saving>,
    leaving: Res<Leaving>,
    warm_up: Res<ShaderWarmUp>,
) -> bool {
    let news = window.read().count() + gamepad.read().count() + notices.read().count();
    let is_running = !next.is_paused() || (*screen == Screen::Credits && !next.is_away);
    let is_busy = saving.is_writing() || leaving.is_pending() || *warm_up != ShaderWarmUp::Over;
    news > 0 || content.is_changed() || broken.is_changed() || is_running || is_busy
}

fn update_idle(
    In(has_activity): In<bool>,
    real: Res<Time<Real>>,
    mut time: ResMut<Time<Virtual>>,
    gamepads: Query<&Gamepad>,
    next: Res<NextIntent>,
    idle: Option<Res<Idle>>,
    mut pace: ResMut<WinitSettings>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut commands: Commands,
    mut quiet: Local<f32>,
) {
    *quiet = if has_activity {
        0.0
    } else {
        *quiet + real.delta_secs()
    };
    if *quiet > SECONDS_AWAKE {
        let nap = UpdateMode::reactive_low_power(if gamepads.is_empty() || next.is_away {
            IDLE_FRAME
        } else {
            IDLE_FRAME_WITH_A_GAMEPAD
        });
        pace.focused_mode = nap;
        pace.unfocused_mode = nap;
        // egui requests a redraw after every frame, which would keep the app awake.
        redraws.clear();
        time.pause();
        commands.insert_resource(Idle);
    } else if idle.is_some() {
        *pace = WinitSettings::continuous();
        time.unpause();
        commands.remove_resource::<Idle>();
    }
}
