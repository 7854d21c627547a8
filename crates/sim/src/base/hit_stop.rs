//! Hit stop: the brief freeze of the world after a hit lands.

use archipelago_content::Seconds;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    intent::{Intent, PlayerCommand},
    schedule::{AddTickSystems, TickPhase},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, count_down);
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HitStop {
    /// Ticks of the freeze that remain. The world runs when this is 0.
    pub ticks: u64,
    /// Commands buffered during the freeze, which are applied when it ends.
    waiting: Vec<PlayerCommand>,
}

impl HitStop {
    pub(crate) fn begin(&mut self, length: Seconds) {
        self.ticks = length.ticks() + 1;
    }
}

fn count_down(mut stop: ResMut<HitStop>, mut intent: ResMut<Intent>) {
    if intent.paused {
        return;
    }
    stop.ticks = stop.ticks.saturating_sub(1);
    if stop.ticks > 0 {
        stop.waiting
            .extend(intent.commands.extract_if(.., |command| {
                matches!(
                    command,
                    PlayerCommand::Interact
                        | PlayerCommand::Use(_)
                        | PlayerCommand::Dodge
                        | PlayerCommand::Reset
                )
            }));
    } else {
        intent.commands.append(&mut stop.waiting);
    }
}
