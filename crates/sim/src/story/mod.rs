//! Goals, events, conversations, and the objects that come and go with them.

pub(crate) mod dialogue;
mod doors;
mod effects;
pub(crate) mod gates;

mod progress;
pub(crate) mod repaying;
pub mod rules;

use bevy_app::prelude::*;

pub use self::dialogue::Scenes;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        dialogue::plugin,
        doors::plugin,
        progress::plugin,
        gates::plugin,
    ));
}
