//! Health, and the needs that drain it when they run out.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Player, Report, Step, Surroundings, Tick, fires::Fireside};
use crate::content::{Seconds, Share, VitalRates};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (drain, suffer_or_mend).chain().run_if(is_awake).in_set(Step::Vitals));
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vitals {
    pub half_hearts: u8,
    pub food: Share,
    pub water: Share,
    pub warmth: Share,
    /// Ticks spent with a need run out, since it last hurt.
    strain: u32,
    /// Ticks spent well fed, since that last healed.
    mending: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Food,
    Water,
    Warmth,
}

impl Need {
    pub const ALL: [Self; 3] = [Self::Food, Self::Water, Self::Warmth];
}

impl Vitals {
    pub fn new(half_hearts: u8, level: Share) -> Self {
        Self { half_hearts, food: level, water: level, warmth: Share::FULL, strain: 0, mending: 0 }
    }

    pub fn level(&self, need: Need) -> Share {
        match need {
            Need::Food => self.food,
            Need::Water => self.water,
            Need::Warmth => self.warmth,
        }
    }

    pub fn heal(&mut self, half_hearts: u8, rates: &VitalRates) {
        self.half_hearts = self.half_hearts.saturating_add(half_hearts).min(rates.half_hearts.get());
    }

    pub(super) fn rest(&mut self, ticks: u64, rates: &VitalRates) {
        if self.is_fed(rates) {
            self.heal((ticks / rates.heals_every.ticks()).try_into().unwrap_or(u8::MAX), rates);
        }
        for (level, lasts) in [(&mut self.food, rates.food_lasts), (&mut self.water, rates.water_lasts)] {
            *level =
                level.plus(-per_tick(lasts) * ticks as f32).at_least(rates.resting_floor.at_most(*level));
        }
        self.warmth = Share::FULL;
    }

    fn is_fed(&self, rates: &VitalRates) -> bool {
        self.food >= rates.fed && self.water > rates.low && self.warmth > rates.low
    }
}

fn per_tick(whole: Seconds) -> f32 {
    1.0 / whole.ticks() as f32
}

fn is_awake(player: Single<&Player>) -> bool {
    player.is_in_control()
}

fn drain(
    mut vitals: ResMut<Vitals>,
    around: Surroundings,
    fireside: Fireside,
    mut reports: MessageWriter<Report>,
) {
    let rates = &around.content.tuning.vitals;
    let before = vitals.clone();
    let is_cold = around.level().is_cold && fireside.fire().is_none();
    vitals.food = before.food.plus(-per_tick(rates.food_lasts));
    vitals.water = before.water.plus(-per_tick(rates.water_lasts));
    vitals.warmth = before.warmth.plus(if is_cold {
        -per_tick(rates.warmth_lasts)
    } else {
        per_tick(rates.warming_takes)
    });
    for need in Need::ALL {
        let (was, is) = (before.level(need), vitals.level(need));
        if is.is_empty() && !was.is_empty() {
            reports.write(Report::NeedRanOut(need));
        } else if is < rates.low && was >= rates.low {
            reports.write(Report::NeedRanLow(need));
        }
    }
}

fn suffer_or_mend(mut vitals: ResMut<Vitals>, around: Surroundings, mut reports: MessageWriter<Report>) {
    let rates = &around.content.tuning.vitals;
    let is_deprived = Need::ALL.into_iter().any(|need| vitals.level(need).is_empty());
    let is_mending = vitals.is_fed(rates) && (1..rates.half_hearts.get()).contains(&vitals.half_hearts);
    if has_lasted(&mut vitals.strain, is_deprived, rates.hurts_every) {
        vitals.half_hearts = vitals.half_hearts.saturating_sub(1);
        reports.write(Report::PlayerHurt);
    }
    if has_lasted(&mut vitals.mending, is_mending, rates.heals_every) {
        vitals.heal(1, rates);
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
