//! Crafting recipes.

use serde::Deserialize;

use crate::{PropId, Seconds, Stack};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub makes: Stack,
    pub needs: Vec<Stack>,
    #[serde(default)]
    pub at_fire: bool,
    /// The station that must be near.
    pub at: Option<PropId>,
    /// How long that station works on it. With `None` it is made at once.
    pub takes: Option<Seconds>,
    /// Whether only the story unlocks the recipe. Others are unlocked by finding an ingredient.
    #[serde(default)]
    pub reward: bool,
}
