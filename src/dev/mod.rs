//! Help for whoever is changing the game.

mod overlays;
pub mod reload;
pub mod shortcuts;
