//! Boats that the player can board, sail and land from anywhere on a map.
//!
//! A boat is a prop with a `hull`, and its hold is that prop's store.

mod boarding;
mod boats;
mod mooring;
mod steering;
mod wind;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

pub use self::{
    boats::{BoatState, Boats, Fleet, Flotation, Vessel},
    wind::wind,
};
use crate::base::{Activity, Player};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((boarding::plugin, steering::plugin, mooring::plugin));
}

pub(crate) fn is_sailing(player: Single<&Player>) -> bool {
    matches!(player.activity, Activity::Sailing(_))
}
