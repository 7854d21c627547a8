//! The weather, which is a function of the seed, the climate and the time.

use archipelago_content::{Climate, Content, Occasion, Weather, WeatherId};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::base::{Clock, Seed};

/// How many spells ahead `next_rain` looks before it takes the climate to have none.
const HORIZON: u64 = 400;
/// For how many spells `Occasion::After` holds.
const AFTERMATH: u64 = 2;

/// The weather of one island, at any time.
#[derive(Clone, Copy)]
pub struct Forecast<'a> {
    pub content: &'a Content,
    pub seed: Seed,
    /// `None` where there is no sky: indoors, or in a set piece.
    pub climate: Option<Climate>,
}

impl<'a> Forecast<'a> {
    pub fn at(self, time: Clock) -> Option<(WeatherId, &'a Weather)> {
        self.in_spell(time.0 / self.spell_ticks())
    }

    /// The weather that the sky is warning of, if it is about to change.
    pub fn coming(self, now: Clock) -> Option<(WeatherId, &'a Weather)> {
        let (present, _) = self.at(now)?;
        self.at(now.after(self.content.tuning.exposure.warning))
            .filter(|&(next, _)| next != present)
    }

    /// When the next spell of rain begins, after the present spell.
    pub fn next_rain(self, now: Clock) -> Clock {
        let spell = now.0 / self.spell_ticks();
        let mut ahead = spell + 1..spell + HORIZON;
        let rainy = ahead.find(|&spell| {
            self.in_spell(spell)
                .is_some_and(|(_, weather)| weather.is_rainy())
        });
        rainy.map_or(Clock::NEVER, |spell| Clock(spell * self.spell_ticks()))
    }

    pub fn is(self, occasion: Occasion, now: Clock) -> bool {
        let day = &self.content.tuning.day;
        let spell = now.0 / self.spell_ticks();
        let had = |wanted, spell| self.in_spell(spell).is_some_and(|(id, _)| id == wanted);
        match occasion {
            Occasion::Day => !now.is_night(day),
            Occasion::Night => now.is_night(day),
            Occasion::HighTide => now.tide(day) >= 0.5,
            Occasion::LowTide => now.tide(day) < 0.5,
            Occasion::During(id) => had(id, spell),
            Occasion::After(id) => {
                (spell.saturating_sub(AFTERMATH)..spell).any(|earlier| had(id, earlier))
            }
        }
    }

    fn spell_ticks(self) -> u64 {
        self.content.tuning.exposure.spell.ticks()
    }

    fn in_spell(self, spell: u64) -> Option<(WeatherId, &'a Weather)> {
        let climate = self.climate?;
        let mut all = self.content.survival.weather.iter();
        let total: u32 = all
            .clone()
            .map(|(_, weather)| weather.chance_in(climate))
            .sum();
        if total == 0 || Clock(spell * self.spell_ticks()).is_first_day(&self.content.tuning.day) {
            return all.next();
        }
        // Not `GameRng`, so that the weather can be known ahead and nothing that the player does changes it.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed.0.rotate_left(32) ^ spell);
        let mut roll = rng.random_range(0..total);
        all.find(|(_, weather)| {
            roll.checked_sub(weather.chance_in(climate))
                .map(|rest| roll = rest)
                .is_none()
        })
    }
}
