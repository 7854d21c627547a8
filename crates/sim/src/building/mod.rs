//! Building: placing props in the world.

pub(crate) mod placing;

use bevy_app::prelude::*;

pub use self::placing::{Packing, Placement};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(placing::plugin);
}
