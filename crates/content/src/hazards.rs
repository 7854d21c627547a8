//! Environmental hazards, which drain the player's needs on an island.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hazard {
    /// By day, thirst comes faster.
    Heat,
    /// Hunger comes faster.
    Rain,
    /// Warmth drains.
    Cold,
}

pub const HAZARDS: [(&str, Hazard); 3] = [
    ("heat", Hazard::Heat),
    ("rain", Hazard::Rain),
    ("cold", Hazard::Cold),
];

/// An island's climate, which follows from its hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Climate {
    Mild,
    Heat,
    Rain,
    Cold,
}

impl From<Option<Hazard>> for Climate {
    fn from(hazard: Option<Hazard>) -> Self {
        match hazard {
            None => Self::Mild,
            Some(Hazard::Heat) => Self::Heat,
            Some(Hazard::Rain) => Self::Rain,
            Some(Hazard::Cold) => Self::Cold,
        }
    }
}
