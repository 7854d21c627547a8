//! The contents of `survival.ron`: difficulties, weather, fish and finds. The file is optional, and
//! its comments say what each value means.

use std::{collections::BTreeMap, num::NonZeroU8};

use serde::Deserialize;

use crate::{
    difficulty::{Difficulty, DifficultyRules},
    hazards::Climate,
    id::*,
    table::Table,
    weather::Weather,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Survival {
    pub difficulties: BTreeMap<Difficulty, DifficultyRules>,
    pub compost: Option<ItemId>,
    pub bait: Option<ItemId>,
    pub weather: Table<WeatherId, Weather>,
    pub fish: Table<ItemId, Fish>,
    pub finds: Table<ItemId, Find>,
}

impl Survival {
    pub fn rules(&self, difficulty: Difficulty) -> &DifficultyRules {
        self.difficulties
            .get(&difficulty)
            .unwrap_or(&DifficultyRules::PLAIN)
    }

    /// Whether an occasion ever comes in a climate.
    pub fn can_occur(&self, occasion: Occasion, climate: Climate) -> bool {
        match occasion {
            Occasion::During(id) | Occasion::After(id) => self.weather[id].chance_in(climate) > 0,
            Occasion::Day | Occasion::Night | Occasion::HighTide | Occasion::LowTide => true,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fish {
    pub water: Water,
    pub chance: NonZeroU8,
    #[serde(default)]
    pub climates: Vec<Climate>,
    #[serde(default)]
    pub when: Vec<Occasion>,
}

impl Fish {
    pub fn lives_in(&self, climate: Climate) -> bool {
        self.climates.is_empty() || self.climates.contains(&climate)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Water {
    Sea,
    Fresh,
}

/// A time of day, a state of the tide, or weather.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Occasion {
    Day,
    Night,
    HighTide,
    LowTide,
    During(WeatherId),
    /// The two spells that follow this weather.
    After(WeatherId),
}

/// An item that lies about only on some occasion.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Find {
    pub when: Occasion,
    pub count: u8,
    #[serde(default)]
    pub on_the_beach: bool,
}
