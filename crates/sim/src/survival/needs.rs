//! Hunger, thirst and cold, and the health that they take or give back.

use archipelago_content::{Share, level::Hazard};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::exposure::Exposure;
use crate::{
    base::{
        AddTickSystems, Assists, Need, Player, Position, Progress, Report, TickPhase, Vitals,
        vitals::per_tick,
    },
    is_on_an_island,
    world::Surroundings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Consequences,
        (drain_needs, hurt_or_heal)
            .run_if(has_needs)
            .run_if(is_on_an_island),
    );
}

/// Whether needs drain. They stop while the player isn't in control, and where the story hides the
/// vitals, so that they can't run out unseen.
fn has_needs(player: Single<(&Player, &Position)>, progress: Progress) -> bool {
    player.0.is_in_control() && !progress.is_at_peace(player.1.0)
}

fn drain_needs(
    mut vitals: ResMut<Vitals>,
    assists: Res<Assists>,
    exposure: Exposure,
    mut reports: MessageWriter<Report>,
) {
    let rates = &exposure.around.content.tuning.vitals;
    let before = Need::ALL.map(|need| vitals.level(need));
    let pace = |hazard| {
        assists.pace_of_needs()
            * exposure.around.rules().appetite.0
            * (1.0 + (rates.hazard_factor.0 - 1.0) * exposure.felt(hazard, &vitals))
    };
    let hunger = per_tick(rates.food_lasts) * pace(Hazard::Rain);
    let thirst = per_tick(rates.water_lasts) * pace(Hazard::Heat);
    let wetness = vitals.wetness.plus(exposure.wetting(&vitals));
    if wetness == Share::FULL && vitals.wetness < wetness {
        reports.write(Report::PlayerSoaked);
    }
    vitals.food = vitals.food.plus(-hunger);
    vitals.water = vitals.water.plus(-thirst);
    vitals.warmth = vitals.warmth.plus(exposure.warming(&vitals));
    vitals.wetness = wetness;
    for (need, was) in Need::ALL.into_iter().zip(before) {
        let is = vitals.level(need);
        if is.is_empty() && !was.is_empty() {
            reports.write(Report::NeedRanOut(need));
        } else if is < rates.low && was >= rates.low {
            reports.write(Report::NeedRanLow(need));
        }
    }
}

fn hurt_or_heal(
    mut vitals: ResMut<Vitals>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let rates = &around.content.tuning.vitals;
    let is_deprived = Need::ALL
        .into_iter()
        .any(|need| vitals.level(need).is_empty());
    let is_healing = vitals.is_fed(rates) && vitals.half_hearts > 0 && vitals.is_hurt(rates);
    let haste = if vitals.warmth.is_empty() {
        around.rules().freezing.0
    } else {
        1.0
    };
    if has_lasted(
        &mut vitals.ticks_deprived,
        is_deprived,
        (rates.hurts_every.ticks() as f32 / haste) as u64,
    ) {
        vitals.half_hearts = vitals.half_hearts.saturating_sub(1);
        reports.write(Report::PlayerHurt);
    }
    if has_lasted(
        &mut vitals.ticks_well_fed,
        is_healing,
        rates.heals_every.ticks(),
    ) {
        vitals.heal_from_food(rates);
    }
}

/// Counts ticks for as long as a state `holds`, and is true once every `period` of them.
fn has_lasted(ticks: &mut u32, holds: bool, period: u64) -> bool {
    *ticks = if holds { ticks.saturating_add(1) } else { 0 };
    let is_due = u64::from(*ticks) >= period;
    if is_due {
        *ticks = 0;
    }
    is_due
}
