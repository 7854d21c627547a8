//! Draws the set pieces. A boss is drawn as any creature is.

mod dunes;
mod round_up;
mod stack;
mod storm;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(PreUpdate, |mut scenery: ResMut<Scenery>| {
            *scenery = default()
        });
    app.add_plugins((round_up::plugin, dunes::plugin, storm::plugin));
}

/// What lies under everything in this frame.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) enum Scenery {
    #[default]
    Island,
    /// They light themselves.
    Dunes,
    /// With the colour of the storm's light, and the way that the lighthouse shines.
    Sea { light: Srgba, beam: Vec2 },
}
