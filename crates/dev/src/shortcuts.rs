//! The debug keys of `--dev`, including those that freeze time and step through ticks.

use archipelago_session::{NextIntent, Phase};
use archipelago_sim::Modal;
use bevy::{prelude::*, time::TimeSystems};

use crate::{bot, cheats, gamepad, overlays};

const FREEZE: KeyCode = KeyCode::F5;
/// Each key runs this many ticks, with whatever input is held, and then freezes time.
const STEPS: [(KeyCode, u32); 3] = [(KeyCode::F6, 1), (KeyCode::F7, 6), (KeyCode::F8, 60)];
/// Lets a long step run faster than real time while still drawing some frames on the way.
const MAX_TICKS_A_FRAME: u32 = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stepping>()
        .add_systems(Update, read_keys)
        .add_systems(First, pace.after(TimeSystems));
    app.add_plugins((
        bot::plugin,
        cheats::plugin,
        overlays::plugin,
        gamepad::plugin,
    ));
}

/// While time is frozen, how many ticks are still to run.
#[derive(Resource, Default)]
struct Stepping(Option<u32>);

fn read_keys(keys: Res<ButtonInput<KeyCode>>, mut stepping: ResMut<Stepping>) {
    if keys.just_pressed(FREEZE) {
        stepping.0 = stepping.0.xor(Some(0));
    }
    for (_, ticks) in STEPS.into_iter().filter(|&(key, _)| keys.just_pressed(key)) {
        *stepping.0.get_or_insert(0) += ticks;
    }
}

/// Freezes and steps Bevy's virtual time, so that animation and particles step with the simulation.
fn pace(
    phase: Res<State<Phase>>,
    next: Res<NextIntent>,
    modal: Res<Modal>,
    fixed: Res<Time<Fixed>>,
    mut stepping: ResMut<Stepping>,
    mut game_time: ResMut<Time<Virtual>>,
    mut time: ResMut<Time>,
) {
    // Don't freeze in menus: they need ticks to handle their commands, and already pause the world.
    let is_in_menu = *phase == Phase::Title || next.is_paused() || *modal != Modal::Closed;
    let Some(due) = stepping.0.as_mut().filter(|_| !is_in_menu) else {
        return game_time.unpause();
    };
    let ticks = (*due).min(MAX_TICKS_A_FRAME);
    *due -= ticks;
    game_time.pause();
    game_time.advance_by(fixed.timestep() * ticks);
    *time = game_time.as_generic();
}
