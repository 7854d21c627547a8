//! Travel. Only the island that the player is on is spawned; the others wait as they were left.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_utils::default;

use crate::{
    base::{
        Activity, AddTickSystems, Checkpoint, Facts, Place, Player, Position, Report, TickPhase,
    },
    is_on_an_island,
    persistence::{Snapshot, unstranding},
    world::Surroundings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Consequences,
        (step_into_exit, arrive).run_if(is_on_an_island),
    );
}

fn step_into_exit(
    player: Single<(&mut Player, &Position)>,
    around: Surroundings,
    facts: Res<Facts>,
) {
    let (mut player, position) = player.into_inner();
    if !player.is_in_control() {
        return;
    }
    let is_open = |id| {
        around
            .level()
            .object(id)
            .is_some_and(|object| facts.allow(&object.when))
    };
    let exit = around
        .level()
        .exits
        .iter()
        .find(|(id, exit)| exit.area.contains(position.0) && is_open(*id));
    let destination = exit.map(|(_, exit)| Place {
        island: exit.map,
        at: around.content.levels[exit.map].arrival(exit, around.here.0),
    });
    if let Some(place) = destination.filter(|_| !player.is_in_exit) {
        player.begin(Activity::Leaving(place), *around.clock);
    }
    player.is_in_exit = destination.is_some();
}

fn arrive(
    player: Single<&Player>,
    around: Surroundings,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    if let Activity::Leaving(place) = player.activity
        && *around.clock >= player.since.after(around.content.tuning.actions.fade)
    {
        commands.insert_resource(Checkpoint(place));
        commands.queue(move |world: &mut World| travel_to(world, place));
        reports.write_batch(
            (place.island != around.here.0).then_some(Report::IslandReached(place.island)),
        );
    }
}

fn travel_to(world: &mut World, place: Place) {
    let mut snapshot = Snapshot::capture(world);
    snapshot.arrive_at(place);
    snapshot.resume(Activity::Free, world);
}

/// Respawns the player at the checkpoint. Unlike travel, this never takes them past a shut gate.
pub(crate) fn wake_at_checkpoint(world: &mut World) {
    let mut snapshot = Snapshot::capture(world);
    snapshot.place = snapshot.checkpoint.0;
    snapshot.resume(Activity::Waking, world);
}

impl Snapshot {
    fn resume(mut self, activity: Activity, world: &mut World) {
        self.player = Player::new(activity, self.clock);
        self.hit_stop = default();
        self.restore(world);
        unstranding::settle(world);
    }
}
