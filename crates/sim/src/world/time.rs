//! Moves the clock on, and reports dawn and nightfall.

use archipelago_content::{Content, Day};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::surroundings::Surroundings;
use crate::base::{AddTickSystems, Clock, Report, Sky, TickPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Prepare, (advance, warn_of_weather));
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

fn warn_of_weather(around: Surroundings, mut reports: MessageWriter<Report>) {
    let exposure = &around.content.tuning.exposure;
    if around
        .clock
        .after(exposure.warning)
        .0
        .is_multiple_of(exposure.spell.ticks())
        && let Some((id, _)) = around.forecast().coming(*around.clock)
    {
        reports.write(Report::WeatherComing(id));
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

/// `pass_time` as a one-shot system, for systems that read the clock.
pub(crate) fn skip_to(
    In(until): In<Clock>,
    mut clock: ResMut<Clock>,
    content: Res<Content>,
    mut reports: MessageWriter<Report>,
) {
    pass_time(&mut clock, until, &content.tuning.day, &mut reports);
}
