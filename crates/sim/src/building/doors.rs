//! Doors and gates open as the player walks up to them, and shut behind them.

use archipelago_content::{Barrier, Moment, Purpose};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::*,
    world::{PropState, Surroundings, camp::fit_pieces, solids::index_colliders},
};

/// The gaps between the player's body and a door's tile at which it opens, and at which it shuts.
const OPENS_WITHIN: f32 = 5.0;
const SHUTS_BEYOND: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Actions, swing);
}

fn swing(
    player: Single<&Position, With<Player>>,
    intent: Res<Intent>,
    pack: Res<Pack>,
    around: Surroundings,
    mut states: Query<&mut PropState>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let content = &around.content;
    let is_leading_animals = || {
        pack.held()
            .is_some_and(|item| matches!(content.items[item].purpose, Some(Purpose::Feed)))
    };
    for door in &around.camp.doors {
        let Ok(mut state) = states.get_mut(door.entity) else {
            continue;
        };
        let square = around.level().terrain.rect_of(door.tile);
        let offset = player.clamp(square.min, square.max) - player.0;
        let gap = offset.length() - content.tuning.movement.radius.0;
        let should_be_open = if state.is_open {
            let is_held_open = door.build.encloses == Some(Barrier::Fence)
                && gap < content.tuning.camp.lure.0
                && is_leading_animals();
            gap <= SHUTS_BEYOND || is_held_open
        } else {
            // Only for a player who walks at it, so that standing by a door lets nothing in.
            gap <= OPENS_WITHIN && intent.walk.dot(offset.normalize_or(intent.walk)) > 0.3
        };
        if state.is_open != should_be_open {
            state.is_open = should_be_open;
            commands.run_system_cached(fit_pieces);
            commands.queue(index_colliders);
            let moment = if should_be_open {
                Moment("OpenDoor")
            } else {
                Moment("ShutDoor")
            };
            reports.write(Report::CueAt(moment, square.center()));
        }
    }
}
