//! Health, and the needs that drain it when they run out.

use std::collections::BTreeMap;

use archipelago_content::{Seconds, Share, VitalRates, level::Hazard};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    Assists, Clock, Pack, Player, Position, Report, Step, Surroundings, Tick, facts::Progress,
    fires::Fireside,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Tick, (drain, suffer_or_mend).chain().run_if(has_needs).in_set(Step::Vitals));
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vitals {
    pub half_hearts: u8,
    pub food: Share,
    pub water: Share,
    pub warmth: Share,
    /// The meter that spins are paid from.
    pub spin: Share,
    /// Until when a meal keeps each hazard off.
    pub warded: BTreeMap<Hazard, Clock>,
    hearts_won: u8,
    /// Ticks spent with a need run out, since it last hurt.
    strain: u32,
    /// Ticks spent well fed, since that last healed.
    mending: u32,
    /// Half of a half heart is owed from a blow that an assist halved.
    is_grazed: bool,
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
    pub fn new(rates: &VitalRates) -> Self {
        Self {
            half_hearts: rates.half_hearts.get(),
            food: rates.at_start,
            water: rates.at_start,
            warmth: Share::FULL,
            spin: Share::FULL,
            warded: BTreeMap::new(),
            hearts_won: 0,
            strain: 0,
            mending: 0,
            is_grazed: false,
        }
    }

    pub fn max_half_hearts(&self, rates: &VitalRates) -> u8 {
        rates.half_hearts.get().saturating_add(self.hearts_won.saturating_mul(2))
    }

    pub(crate) fn hearts_won(&self) -> u8 {
        self.hearts_won
    }

    pub fn is_warded(&self, hazard: Hazard, now: Clock) -> bool {
        self.warded.get(&hazard).is_some_and(|&until| now < until)
    }

    pub(crate) fn revive(&mut self, half_hearts: u8, level: Share, rates: &VitalRates) {
        self.half_hearts = half_hearts.min(self.max_half_hearts(rates));
        (self.food, self.water, self.warmth, self.strain) = (level, level, Share::FULL, 0);
    }

    pub(crate) fn wound(&mut self, mut half_hearts: u8, assists: Assists) {
        if assists.less_damage {
            let owed = half_hearts.saturating_add(self.is_grazed.into());
            (half_hearts, self.is_grazed) = (owed / 2, owed % 2 == 1);
        }
        self.half_hearts = self.half_hearts.saturating_sub(half_hearts);
    }

    pub(crate) fn win_heart(&mut self, rates: &VitalRates) {
        self.hearts_won = self.hearts_won.saturating_add(1);
        self.heal(u8::MAX, rates);
    }

    pub fn level(&self, need: Need) -> Share {
        match need {
            Need::Food => self.food,
            Need::Water => self.water,
            Need::Warmth => self.warmth,
        }
    }

    pub fn heal(&mut self, half_hearts: u8, rates: &VitalRates) {
        self.half_hearts = self.half_hearts.saturating_add(half_hearts).min(self.max_half_hearts(rates));
    }

    pub(crate) fn rest(&mut self, ticks: u64, rates: &VitalRates, assists: Assists) {
        if self.is_fed(rates) {
            self.heal((ticks / rates.heals_every.ticks()).try_into().unwrap_or(u8::MAX), rates);
        }
        for (level, lasts) in [(&mut self.food, rates.food_lasts), (&mut self.water, rates.water_lasts)] {
            *level = level
                .plus(-per_tick(lasts) * assists.pace_of_needs() * ticks as f32)
                .at_least(rates.resting_floor.at_most(*level));
        }
        self.warmth = Share::FULL;
    }

    pub fn is_hurt(&self, rates: &VitalRates) -> bool {
        self.half_hearts < self.max_half_hearts(rates)
    }

    pub fn is_fed(&self, rates: &VitalRates) -> bool {
        self.food >= rates.fed && self.water > rates.low && self.warmth > rates.low
    }
}

fn per_tick(whole: Seconds) -> f32 {
    1.0 / whole.ticks() as f32
}

/// Where the story hides the vitals, they must not run out unseen.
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

fn drain(
    mut vitals: ResMut<Vitals>,
    position: Single<&Position, With<Player>>,
    (pack, assists): (Res<Pack>, Res<Assists>),
    around: Surroundings,
    fireside: Fireside,
    mut reports: MessageWriter<Report>,
) {
    let (rates, before) = (&around.content.tuning.vitals, vitals.clone());
    let hazard = hazard_at(position.0, &around).filter(|&hazard| !before.is_warded(hazard, *around.clock));
    let pace =
        |cause| assists.pace_of_needs() * if hazard == Some(cause) { rates.hazard_factor.0 } else { 1.0 };
    vitals.food = before.food.plus(-per_tick(rates.food_lasts) * pace(Hazard::Rain));
    vitals.water = before.water.plus(-per_tick(rates.water_lasts) * pace(Hazard::Heat));
    vitals.warmth = before.warmth.plus(if hazard == Some(Hazard::Cold) && fireside.fire().is_none() {
        let worn = pack.stacks().filter_map(|stack| around.content.items.get(stack.item));
        -per_tick(rates.warmth_lasts) * (1.0 - worn.map(|item| item.insulation.get()).fold(0.0, f32::max))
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
    let is_mending = vitals.is_fed(rates) && vitals.half_hearts > 0 && vitals.is_hurt(rates);
    if has_lasted(&mut vitals.strain, is_deprived, rates.hurts_every) {
        vitals.half_hearts = vitals.half_hearts.saturating_sub(1);
        reports.write(Report::PlayerHurt);
    }
    if has_lasted(&mut vitals.mending, is_mending, rates.heals_every) {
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
