//! The island: what stands on it, what is in the way, and where the player can get to.

mod access;
mod chests;
mod exploring;
mod fires;
pub mod mazes;
mod nav_grid;
pub(crate) mod reach;
pub(crate) mod solids;
mod surroundings;
mod target;
pub(crate) mod things;
pub(crate) mod time;
pub(crate) mod walkers;

use bevy_app::prelude::*;

pub use self::{
    chests::Chests,
    exploring::{Explored, PATCH},
    fires::Fires,
    mazes::{Footprints, Mazes},
    nav_grid::NavGrid,
    reach::Reach,
    solids::{Collider, Solids},
    surroundings::Surroundings,
    target::{Target, Verb},
    things::{Fire, GroundItem, PropInstance, PropState, PuzzlePiece, Walker},
};
pub(crate) use self::{
    reach::ArrivedAt,
    target::InteractTarget,
    things::{AbsentProps, NewProp, SpawnIds, ThingSpawner},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        exploring::plugin,
        solids::plugin,
        time::plugin,
        walkers::plugin,
    ));
    app.init_resource::<Reach>();
}
