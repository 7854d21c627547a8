//! Help for whoever is changing the game.

pub mod reload;
pub mod shortcuts;
