//! The ways to move and to find that the side adventures give. Each works only where a map marks the ground.

pub mod digging;
pub mod sledding;
pub(crate) mod swimming;
pub mod swinging;

use bevy_app::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(digging::plugin);
}
