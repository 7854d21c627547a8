//! Needs, exposure, eating, clothes, fires and resting.

pub(crate) mod eating;
pub mod exposure;
pub(crate) mod fuelling;
pub mod needs;
mod resting;
mod wearing;

use bevy_app::prelude::*;

pub use self::resting::SleptAt;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        eating::plugin,
        wearing::plugin,
        fuelling::plugin,
        needs::plugin,
        resting::plugin,
    ));
}
