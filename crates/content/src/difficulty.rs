//! The difficulties, and what each changes.

use std::str::FromStr;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::units::{Amount, Seconds, Share};

/// The default is for games that were saved before there was a choice. New games start on `Usual`.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Difficulty {
    #[default]
    Gentle,
    Usual,
    Harsh,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Usual, Self::Harsh];
}

/// `assets/data/survival.ron` says what each value means.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DifficultyRules {
    pub appetite: Amount,
    pub wild_food: Option<Amount>,
    pub fresh_for: Option<Seconds>,
    pub fires: FireRule,
    pub chill: Amount,
    pub cold: Amount,
    pub freezing: Amount,
    pub darkness: Share,
    pub boldness: Amount,
    pub unlit_boldness: Amount,
    pub unlit_damage: u8,
    pub resting_costs: bool,
    pub bundle: BundleRule,
    pub dying_takes: Option<Seconds>,
}

impl DifficultyRules {
    /// The rules of content that has no figures for a difficulty.
    pub(crate) const PLAIN: Self = Self {
        appetite: Amount(1.0),
        wild_food: None,
        fresh_for: None,
        fires: FireRule::Everlasting,
        chill: Amount(0.0),
        cold: Amount(1.0),
        freezing: Amount(1.0),
        darkness: Share::EMPTY,
        boldness: Amount(1.0),
        unlit_boldness: Amount(1.0),
        unlit_damage: 0,
        resting_costs: false,
        bundle: BundleRule::HalfTheFood,
        dying_takes: None,
    };
}

impl Default for DifficultyRules {
    fn default() -> Self {
        Self::PLAIN
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum FireRule {
    Everlasting,
    NeedFuel,
    /// They need fuel, and rain puts out those with no roof.
    NeedCover,
}

/// What dying leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum BundleRule {
    HalfTheFood,
    FoodAndMaterials,
    Everything,
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut all = Self::ALL.into_iter();
        all.find(|difficulty| format!("{difficulty:?}").eq_ignore_ascii_case(name))
            .ok_or("the difficulties are gentle, usual and harsh")
    }
}
