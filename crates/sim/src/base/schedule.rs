//! The schedule of one tick, and the phases that order it.

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, schedule::ScheduleLabel, system::ScheduleSystem};

use super::clock::Sky;

/// The schedule of one simulation step, a sixtieth of a second.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The phases of a tick, in order. Only the first and the last run while the world is paused.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickPhase {
    /// Commands from menus and dialogue.
    Menus,
    /// The clock advances, and Interact finds its target.
    Prepare,
    /// The player gathers, attacks and uses items.
    Actions,
    /// The player moves.
    Movement,
    /// Creatures think, move and attack.
    Creatures,
    /// Needs, puzzles, set pieces, death and travel.
    Consequences,
    /// The map is uncovered, and items and creatures spawn and despawn.
    Upkeep,
    /// This tick's reports become facts, which meet goals and open gates.
    Story,
}

/// The systems of one call to `add_tick_systems`, numbered in the order of the calls.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TickGroup(usize);

/// The phase of each `TickGroup`.
#[derive(Resource, Default)]
struct TickGroups(Vec<TickPhase>);

pub(crate) trait AddTickSystems {
    /// Adds systems that run in the order given, after all that were added to the phase before. So
    /// features run in the order of their plugins, and none has to name another's systems.
    fn add_tick_systems<M>(
        &mut self,
        phase: TickPhase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddTickSystems for App {
    fn add_tick_systems<M>(
        &mut self,
        phase: TickPhase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let group = add_group(self, phase);
        self.add_systems(Tick, systems.chain().in_set(group))
    }
}

fn add_group(app: &mut App, phase: TickPhase) -> TickGroup {
    let phases = &mut app
        .world_mut()
        .get_resource_or_init::<TickGroups>()
        .into_inner()
        .0;
    let group = TickGroup(phases.len());
    let previous = phases.iter().rposition(|&other| other == phase);
    phases.push(phase);

    app.configure_sets(Tick, group.in_set(phase));
    if let Some(previous) = previous {
        app.configure_sets(Tick, group.after(TickGroup(previous)));
    }
    group
}

/// A run condition: the player is on an island, and not in a set piece.
pub(crate) fn is_on_an_island(sky: Res<Sky>) -> bool {
    !sky.is_in_set_piece()
}
