//! Turns an intent into walking, using and interacting.

mod assists;
mod cheats;
mod interaction;
mod movement;
mod using;

use bevy_app::prelude::*;

pub use self::interaction::Interactables;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        assists::plugin,
        cheats::plugin,
        interaction::plugin,
        movement::plugin,
        using::plugin,
    ));
}
