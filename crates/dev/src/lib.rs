//! Developer tools: hot reload, debug overlays, cheats and frame stepping.

pub mod bot;
mod cheats;
mod gamepad;
mod overlays;
pub mod reload;
pub mod shortcuts;
