//! Moves the clock on, and reports dawn and nightfall.

use archipelago_content::{Content, Day};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::base::{AddTickSystems, Clock, Report, Sky, TickPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Prepare, advance);
}

fn advance(
    mut clock: ResMut<Clock>,
    sky: Res<Sky>,
    content: Res<Content>,
    mut reports: MessageWriter<Report>,
) {
    let next = Clock(clock.0 + 1);
    if sky.is_in_set_piece() {
        *clock = next
    } else {
        pass_time(&mut clock, next, &content.tuning.day, &mut reports)
    }
}

/// Moves the clock on, by a day at most, and tells of a dawn or a nightfall on the way.
pub(crate) fn pass_time(
    clock: &mut Clock,
    until: Clock,
    day: &Day,
    reports: &mut MessageWriter<Report>,
) {
    if clock.next(day.dawn, day) <= until {
        reports.write(Report::DawnBroke);
    }
    if clock.next(day.dusk, day) <= until && until.is_night(day) {
        reports.write(Report::NightFell);
    }
    *clock = until;
}
