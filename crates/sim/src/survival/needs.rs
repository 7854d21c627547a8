//! Hunger, thirst and cold, and the health that they take or give back.

use archipelago_content::{Seconds, level::Hazard};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{
        AddTickSystems, Assists, Need, Pack, Player, Position, Progress, Report, TickPhase, Vitals,
        vitals::per_tick,
    },
    is_on_an_island,
    world::{Fires, Surroundings},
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

/// The island's hazard, if it is at work at this place and hour.
pub fn hazard_at(point: Vec2, around: &Surroundings) -> Option<Hazard> {
    let is_night = around.clock.is_night(&around.content.tuning.day);
    around
        .level()
        .hazard
        .filter(|&hazard| around.mazes.at(point).is_none() && !(hazard == Hazard::Heat && is_night))
}

fn drain_needs(
    mut vitals: ResMut<Vitals>,
    position: Single<&Position, With<Player>>,
    pack: Res<Pack>,
    assists: Res<Assists>,
    around: Surroundings,
    fires: Fires,
    mut reports: MessageWriter<Report>,
) {
    let rates = &around.content.tuning.vitals;
    let before = vitals.clone();
    let hazard = hazard_at(position.0, &around)
        .filter(|&hazard| !before.is_protected(hazard, *around.clock));
    let pace = |cause| {
        assists.pace_of_needs()
            * if hazard == Some(cause) {
                rates.hazard_factor.0
            } else {
                1.0
            }
    };
    vitals.food = before
        .food
        .plus(-per_tick(rates.food_lasts) * pace(Hazard::Rain));
    vitals.water = before
        .water
        .plus(-per_tick(rates.water_lasts) * pace(Hazard::Heat));
    vitals.warmth = before
        .warmth
        .plus(if hazard == Some(Hazard::Cold) && fires.fire().is_none() {
            let worn = pack
                .stacks()
                .filter_map(|stack| around.content.items.get(stack.item));
            -per_tick(rates.warmth_lasts)
                * (1.0 - worn.map(|item| item.insulation.get()).fold(0.0, f32::max))
        } else {
            per_tick(rates.warming_takes)
        });
    for need in Need::ALL {
        let was = before.level(need);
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
    if has_lasted(&mut vitals.ticks_deprived, is_deprived, rates.hurts_every) {
        vitals.half_hearts = vitals.half_hearts.saturating_sub(1);
        reports.write(Report::PlayerHurt);
    }
    if has_lasted(&mut vitals.ticks_well_fed, is_healing, rates.heals_every) {
        vitals.heal(1, rates);
        vitals.food = vitals.food.plus(-rates.healing_costs.get());
    }
}

/// Counts ticks for as long as a state `holds`, and is true once every `period` of them.
fn has_lasted(ticks: &mut u32, holds: bool, period: Seconds) -> bool {
    *ticks = if holds { ticks.saturating_add(1) } else { 0 };
    let is_due = u64::from(*ticks) >= period.ticks();
    if is_due {
        *ticks = 0;
    }
    is_due
}
