//! Resting at a fire, and making the last fire visited the respawn checkpoint.

use archipelago_content::{Content, Moment};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{
        Activity, AddTickSystems, Assists, Checkpoint, Clock, CurrentIsland, Intent, Modal, Place,
        Player, PlayerCommand, Report, TickPhase, Vitals,
    },
    is_on_an_island,
    world::{Fires, time::pass_time},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, lie_down);
    app.add_tick_systems(
        TickPhase::Consequences,
        (rest, keep_checkpoint).run_if(is_on_an_island),
    );
}

fn lie_down(
    intent: Res<Intent>,
    clock: Res<Clock>,
    mut modal: ResMut<Modal>,
    mut player: Single<&mut Player>,
    mut reports: MessageWriter<Report>,
) {
    for &command in &intent.commands {
        if let (PlayerCommand::Rest(until), Modal::Fire(_)) = (command, *modal)
            && player.is_in_control()
        {
            *modal = Modal::Closed;
            player.begin(Activity::Resting(until), *clock);
            reports.write(Report::Cue(Moment("Rest")));
        }
    }
}

fn rest(
    mut player: Single<&mut Player>,
    mut clock: ResMut<Clock>,
    mut vitals: ResMut<Vitals>,
    content: Res<Content>,
    assists: Res<Assists>,
    mut reports: MessageWriter<Report>,
) {
    let tuning = &content.tuning;
    let Activity::Resting(until) = player.activity else {
        return;
    };
    if *clock >= player.since.after(tuning.actions.fade) {
        // Counted from lying down, so that a dawn during the fade doesn't cost a whole day.
        let waking = until.next(player.since, &tuning.day).max(*clock);
        vitals.rest(waking.ticks_since(*clock), &tuning.vitals, *assists);
        pass_time(&mut clock, waking, &tuning.day, &mut reports);
        player.begin(Activity::Waking, *clock);
    }
}

fn keep_checkpoint(
    fires: Fires,
    here: Res<CurrentIsland>,
    content: Res<Content>,
    mut checkpoint: ResMut<Checkpoint>,
) {
    if let Some(fire) = fires.fire() {
        let in_front = Vec2::Y * content.tuning.actions.reach.0;
        checkpoint.0 = Place {
            island: here.0,
            at: fire + in_front,
        };
    }
}
