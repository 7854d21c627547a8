//! Help for whoever is changing the game.

mod gamepad;
mod overlays;
pub mod reload;
pub mod shortcuts;
