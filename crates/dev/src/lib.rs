//! Help for whoever is changing the game.

mod cheats;
mod gamepad;
mod overlays;
pub mod reload;
pub mod shortcuts;
