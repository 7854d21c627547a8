//! Help for whoever is changing the game.

pub mod bot;
mod cheats;
mod gamepad;
mod overlays;
pub mod reload;
pub mod shortcuts;
