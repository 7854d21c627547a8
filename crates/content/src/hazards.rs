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
