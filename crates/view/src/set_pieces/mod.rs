//! Draws the set pieces. A boss is drawn by `creatures`, like any other creature.

mod dunes;
mod kraken;
mod round_up;
mod storm;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(PreUpdate, |mut scenery: ResMut<Scenery>| {
            *scenery = default()
        });
    app.add_plugins((
        round_up::plugin,
        dunes::plugin,
        storm::plugin,
        kraken::plugin,
    ));
}

/// The kind of background in this frame, which decides how water and lighting are drawn.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) enum Scenery {
    #[default]
    Island,
    /// The dunes' shader does its own lighting.
    Dunes,
    /// The storm, with its ambient light and the direction of the lighthouse's beam.
    Sea { light: Srgba, beam: Vec2 },
}
