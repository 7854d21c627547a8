//! Needs, eating and resting.

pub(crate) mod eating;
pub mod needs;
mod resting;

use bevy_app::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((eating::plugin, needs::plugin, resting::plugin));
}
