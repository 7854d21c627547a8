//! The cheat keys of `--dev`: god mode, skipping an hour and dying.

use archipelago_session::{NextIntent, Phase};
use archipelago_sim::{Cheat, PlayerCommand};
use bevy::prelude::*;

const GOD_MODE: KeyCode = KeyCode::F9;

const CHEATS: [(KeyCode, Cheat); 2] = [
    (KeyCode::F10, Cheat::SkipAnHour),
    (KeyCode::F11, Cheat::Die),
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<GodMode>()
        .add_systems(Update, cheat)
        .add_systems(FixedPreUpdate, restore.run_if(|god: Res<GodMode>| god.0));
}

#[derive(Resource, Default)]
pub(crate) struct GodMode(pub bool);

fn cheat(keys: Res<ButtonInput<KeyCode>>, mut god: ResMut<GodMode>, mut next: ResMut<NextIntent>) {
    god.0 ^= keys.just_pressed(GOD_MODE);
    for (_, cheat) in CHEATS
        .into_iter()
        .filter(|&(key, _)| keys.just_pressed(key))
    {
        next.send(PlayerCommand::Cheat(cheat));
    }
}

fn restore(phase: Res<State<Phase>>, mut next: ResMut<NextIntent>) {
    if *phase == Phase::Playing {
        next.send(PlayerCommand::Cheat(Cheat::Restore));
    }
}
