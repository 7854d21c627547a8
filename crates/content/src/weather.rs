//! The kinds of weather, and how often each climate has them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    hazards::{Climate, Hazard},
    id::*,
    language::Words,
    units::{Amount, Colour},
};

/// `assets/data/survival.ron` says what each value means.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub name: Words,
    pub warning: Words,
    pub icon: String,
    pub chances: BTreeMap<Climate, u8>,
    pub hazard: Option<Hazard>,
    #[serde(default)]
    pub wind: Amount,
    #[serde(default)]
    pub light: Colour,
    pub haze: Option<Colour>,
    #[serde(default)]
    pub air: Vec<EmitterId>,
    #[serde(default)]
    pub omens: Vec<EmitterId>,
    pub sound: Option<SoundId>,
}

impl Weather {
    pub fn chance_in(&self, climate: Climate) -> u32 {
        self.chances
            .get(&climate)
            .map_or(0, |&chance| chance.into())
    }

    pub fn is_rainy(&self) -> bool {
        self.hazard == Some(Hazard::Rain)
    }
}
