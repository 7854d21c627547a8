//! How a prop is built or planted, and what fills it.

use std::num::NonZeroU8;

use serde::Deserialize;

use crate::{hazards::Climate, id::*};

/// What makes a prop a piece: something that the player builds on one tile.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Build {
    pub layer: BuildLayer,
    /// Neighbours of the same group join up.
    pub joins: Option<JoinGroupId>,
    pub encloses: Option<Barrier>,
    /// Whether it opens for the player, as a door does.
    pub opens: bool,
    pub ground: BuildGround,
    /// How many blows from creatures damage it. With `None`, they leave it alone.
    pub strength: Option<NonZeroU8>,
    pub surface: Option<FloorSurface>,
}

/// A tile holds one piece in each layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub enum BuildLayer {
    Floor,
    #[default]
    Standing,
    Roof,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Barrier {
    /// Keeps creatures and the weather out.
    Wall,
    /// Keeps only creatures out.
    Fence,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum BuildGround {
    #[default]
    Dry,
    /// Ground that is bare at low tide and covered at high.
    Tidal,
}

/// What a floor piece makes of its tile.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum FloorSurface {
    /// Any crop grows on it.
    Soil,
    /// It can be walked on at any tide.
    Deck,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    /// Each harvest adds one.
    pub seed: Option<ItemId>,
    /// Where it can be planted. With none, anywhere.
    #[serde(default)]
    pub grounds: Vec<GroundId>,
    /// Where it grows at full speed. With none, everywhere.
    #[serde(default)]
    pub climates: Vec<Climate>,
}

/// What fills a prop again, if not time alone.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Refill {
    /// The next high tide. It can be emptied once the sea has left it.
    Flood,
    /// The next rain. It holds this many drinks.
    Rain(NonZeroU8),
    /// It gives its yield once for each creature of this species in its pen.
    Animals(SpeciesId),
}
