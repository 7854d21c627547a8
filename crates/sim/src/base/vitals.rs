//! The player's health, and how full each need is.

use std::collections::BTreeMap;

use archipelago_content::{Boon, Seconds, Share, VitalRates, level::Hazard};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{assists::Assists, clock::Clock};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vitals {
    pub half_hearts: u8,
    pub food: Share,
    pub water: Share,
    pub warmth: Share,
    /// The meter that spin attacks drain.
    pub spin: Share,
    /// When the protection that a meal gave against each hazard expires.
    #[serde(rename = "warded")]
    pub protected_until: BTreeMap<Hazard, Clock>,
    /// When each boon that a meal gave expires.
    #[serde(default)]
    pub boons: BTreeMap<Boon, Clock>,
    #[serde(default)]
    pub wetness: Share,
    hearts_won: u8,
    /// Ticks spent with an empty need since that last dealt damage.
    #[serde(rename = "strain")]
    pub(crate) ticks_deprived: u32,
    /// Ticks spent well fed since that last restored health.
    #[serde(rename = "mending")]
    pub(crate) ticks_well_fed: u32,
    /// Whether a remainder of half a half heart is carried over from damage that an assist halved.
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
            protected_until: BTreeMap::new(),
            boons: BTreeMap::new(),
            wetness: Share::EMPTY,
            hearts_won: 0,
            ticks_deprived: 0,
            ticks_well_fed: 0,
            is_grazed: false,
        }
    }

    pub fn max_half_hearts(&self, rates: &VitalRates) -> u8 {
        rates
            .half_hearts
            .get()
            .saturating_add(self.hearts_won.saturating_mul(2))
    }

    pub(crate) fn hearts_won(&self) -> u8 {
        self.hearts_won
    }

    pub fn is_protected(&self, hazard: Hazard, now: Clock) -> bool {
        self.protected_until
            .get(&hazard)
            .is_some_and(|&until| now < until)
    }

    pub fn has_boon(&self, boon: Boon, now: Clock) -> bool {
        self.boons.get(&boon).is_some_and(|&until| now < until)
    }

    pub(crate) fn revive(&mut self, half_hearts: u8, level: Share, rates: &VitalRates) {
        self.half_hearts = half_hearts.min(self.max_half_hearts(rates));
        self.food = level;
        self.water = level;
        self.warmth = Share::FULL;
        self.wetness = Share::EMPTY;
        self.ticks_deprived = 0;
    }

    pub(crate) fn apply_damage(&mut self, mut half_hearts: u8, assists: Assists) {
        if assists.less_damage {
            let owed = half_hearts.saturating_add(self.is_grazed.into());
            half_hearts = owed / 2;
            self.is_grazed = owed % 2 == 1;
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
        self.half_hearts = self
            .half_hearts
            .saturating_add(half_hearts)
            .min(self.max_half_hearts(rates));
    }

    /// How long the player can rest before food or water runs low, if they drain at `pace`.
    pub(crate) fn ticks_until_low(&self, rates: &VitalRates, pace: f32) -> u64 {
        let ticks = |level: Share, lasts| {
            ((level.get() - rates.low.get()) / (per_tick(lasts) * pace)) as u64
        };
        ticks(self.food, rates.food_lasts).min(ticks(self.water, rates.water_lasts))
    }

    /// Drains food and water at `pace`, no lower than `floor`.
    pub(crate) fn rest(&mut self, ticks: u64, rates: &VitalRates, pace: f32, floor: Share) {
        let lowest = [self.food, self.water].map(|level| floor.at_most(level));
        for _ in 0..ticks / rates.heals_every.ticks() {
            if self.is_fed(rates) && self.is_hurt(rates) {
                self.heal_from_food(rates);
            }
        }
        for (level, lasts, lowest) in [
            (&mut self.food, rates.food_lasts, lowest[0]),
            (&mut self.water, rates.water_lasts, lowest[1]),
        ] {
            *level = level
                .plus(-per_tick(lasts) * pace * ticks as f32)
                .at_least(lowest);
        }
    }

    pub(crate) fn heal_from_food(&mut self, rates: &VitalRates) {
        self.heal(1, rates);
        self.food = self.food.plus(-rates.healing_costs.get());
    }

    pub(crate) fn warm_and_dry(&mut self) {
        self.warmth = Share::FULL;
        self.wetness = Share::EMPTY;
    }

    pub fn is_hurt(&self, rates: &VitalRates) -> bool {
        self.half_hearts < self.max_half_hearts(rates)
    }

    pub fn is_fed(&self, rates: &VitalRates) -> bool {
        self.food >= rates.fed && self.water > rates.low && self.warmth > rates.low
    }
}

pub(crate) fn per_tick(whole: Seconds) -> f32 {
    1.0 / whole.ticks() as f32
}
