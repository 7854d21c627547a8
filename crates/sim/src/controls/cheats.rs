//! The cheats of `--dev`. They arrive as intents, so recordings replay them.

use archipelago_content::{Content, Share};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{AddTickSystems, Cheat, Clock, Intent, PlayerCommand, Report, TickPhase, Vitals},
    world::time::pass_time,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, cheat);
}

fn cheat(
    intent: Res<Intent>,
    content: Res<Content>,
    mut vitals: ResMut<Vitals>,
    mut clock: ResMut<Clock>,
    mut reports: MessageWriter<Report>,
) {
    let tuning = &content.tuning;
    for command in &intent.commands {
        match command {
            PlayerCommand::Cheat(Cheat::Die) => vitals.half_hearts = 0,
            PlayerCommand::Cheat(Cheat::Restore) => {
                vitals.revive(u8::MAX, Share::FULL, &tuning.vitals)
            }
            PlayerCommand::Cheat(Cheat::SkipAnHour) => {
                let until = Clock(clock.0 + tuning.day.length.ticks() / 24);
                pass_time(&mut clock, until, &tuning.day, &mut reports);
            }
            _ => {}
        }
    }
}
