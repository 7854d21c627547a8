//! Whatever moves the player to another map, by way of a snapshot: journeys, death and set pieces.

mod death;
pub(crate) mod journeys;
pub mod set_piece_visits;

use bevy_app::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((death::plugin, journeys::plugin, set_piece_visits::plugin));
}
