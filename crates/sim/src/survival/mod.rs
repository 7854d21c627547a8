//! Needs, exposure, eating, clothes, fires and resting.

pub(crate) mod eating;
pub mod exposure;
mod fuelling;
pub mod needs;
mod resting;
mod wearing;

use bevy_app::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        eating::plugin,
        wearing::plugin,
        fuelling::plugin,
        needs::plugin,
        resting::plugin,
    ));
}
