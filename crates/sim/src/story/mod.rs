//! Goals, events, conversations, and the objects that come and go with them.

pub mod crossings;
pub(crate) mod dialogue;
mod effects;
pub(crate) mod gates;
pub mod leads;
mod progress;
pub(crate) mod repaying;
pub mod rules;

use bevy_app::prelude::*;

pub use self::{crossings::Crossing, dialogue::Scenes, leads::Wants};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((dialogue::plugin, progress::plugin, gates::plugin));
}
