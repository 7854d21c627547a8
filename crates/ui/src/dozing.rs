//! Lets the processor rest while the game is paused and nothing is happening.

use std::time::Duration;

use archipelago_content::Content;
use archipelago_session::{BrokenContent, Leaving, NextIntent, Notice, Saving};
use archipelago_view::Rehearsal;
use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use crate::Screen;

/// Long enough for menus to slide in and sounds to fade.
const SECONDS_AWAKE: f32 = 3.0;
/// Keys, the mouse and edited files wake it at once. A gamepad has to be asked.
const NAP: Duration = Duration::from_secs(2);
const NAP_WITH_A_GAMEPAD: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, is_stirred.pipe(doze));
}

/// The picture stands still, and frames are few.
#[derive(Resource)]
pub(crate) struct Dozing;

fn is_stirred(
    mut window: MessageReader<WindowEvent>,
    mut gamepad: MessageReader<GamepadEvent>,
    mut notices: MessageReader<Notice>,
    (content, broken): (Res<Content>, Res<BrokenContent>),
    (next, screen): (Res<NextIntent>, Res<Screen>),
    (saving, leaving, rehearsal): (Res<Saving>, Res<Leaving>, Res<Rehearsal>),
) -> bool {
    let news = window.read().count() + gamepad.read().count() + notices.read().count();
    let is_running = !next.is_paused() || (*screen == Screen::Credits && !next.is_away);
    let is_busy = saving.is_writing() || leaving.is_pending() || *rehearsal != Rehearsal::Over;
    news > 0 || content.is_changed() || broken.is_changed() || is_running || is_busy
}

fn doze(
    In(is_stirred): In<bool>,
    (real, mut time): (Res<Time<Real>>, ResMut<Time<Virtual>>),
    (gamepads, next): (Query<&Gamepad>, Res<NextIntent>),
    dozing: Option<Res<Dozing>>,
    (mut pace, mut redraws): (ResMut<WinitSettings>, ResMut<Messages<RequestRedraw>>),
    mut commands: Commands,
    mut quiet: Local<f32>,
) {
    *quiet = if is_stirred { 0.0 } else { *quiet + real.delta_secs() };
    if *quiet > SECONDS_AWAKE {
        let nap = UpdateMode::reactive_low_power(if gamepads.is_empty() || next.is_away {
            NAP
        } else {
            NAP_WITH_A_GAMEPAD
        });
        (pace.focused_mode, pace.unfocused_mode) = (nap, nap);
        // egui asks for another frame after every one.
        redraws.clear();
        time.pause();
        commands.insert_resource(Dozing);
    } else if dozing.is_some() {
        *pace = WinitSettings::continuous();
        time.unpause();
        commands.remove_resource::<Dozing>();
    }
}
