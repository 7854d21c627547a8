//! Moves the characters who keep hours.

use archipelago_content::{Content, Hour};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::things::Walker;
use crate::base::{AddTickSystems, Clock, CurrentIsland, Position, ThingId, TickPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Prepare, follow_routines);
}

pub(crate) fn follow_routines(
    mut walkers: Query<(&ThingId, &mut Position, &mut Walker)>,
    clock: Res<Clock>,
    here: Res<CurrentIsland>,
    content: Res<Content>,
) {
    let day = &content.tuning.day;
    for (id, mut position, mut walker) in &mut walkers {
        if let ThingId::Mapped(id) = id
            && let Some(routine) = content.levels[here.0].routines.get(id)
        {
            (position.0, walker.0) = routine.at(Hour(clock.hour(day)), day);
        }
    }
}
