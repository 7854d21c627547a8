//! Applies the player's choice of difficulty and assists.

use archipelago_content::Difficulty;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{AddTickSystems, Assists, Intent, PlayerCommand, TickPhase},
    set_pieces::SetPieceRun,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, (choose, choose_difficulty));
}

fn choose(intent: Res<Intent>, mut assists: ResMut<Assists>, mut run: Option<ResMut<SetPieceRun>>) {
    for &command in &intent.commands {
        if let PlayerCommand::ChooseAssists(chosen) = command {
            *assists = chosen;
            // A set-piece attempt keeps any assist once enabled, so that it can't set a record.
            for run in run.iter_mut() {
                run.assists = run.assists.and(chosen);
            }
        }
    }
}

fn choose_difficulty(intent: Res<Intent>, mut difficulty: ResMut<Difficulty>) {
    for &command in &intent.commands {
        if let PlayerCommand::ChooseDifficulty(chosen) = command {
            *difficulty = chosen;
        }
    }
}
