//! The island: what stands on it, what is in the way, and where the player can get to.

mod access;
pub mod camp;
mod exploring;
mod fires;
pub mod mazes;
mod nav_grid;
pub(crate) mod reach;
pub(crate) mod regrowing;
pub(crate) mod solids;
mod surroundings;
mod target;
pub(crate) mod things;
pub(crate) mod time;
mod traversals;
pub(crate) mod walkers;
mod weather;
mod workplaces;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

pub use self::{
    camp::Camp,
    exploring::{Explored, MapPins, PATCH},
    fires::{Fires, Fuel},
    mazes::{Footprints, Mazes},
    nav_grid::NavGrid,
    reach::Reach,
    solids::{Collider, Solids},
    surroundings::Surroundings,
    target::{Target, Verb},
    things::{Bed, Built, Fire, GroundItem, Hold, PropInstance, PropState, PuzzlePiece, Walker},
    weather::Forecast,
    workplaces::Workplaces,
};
pub(crate) use self::{
    reach::ArrivedAt,
    target::{InteractTarget, is_interacting},
    things::{AbsentProps, NewProp, SpawnIds, ThingSpawner},
};
use crate::base::{AddTickSystems, TickPhase};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        exploring::plugin,
        solids::plugin,
        time::plugin,
        walkers::plugin,
    ));
    app.add_tick_systems(
        TickPhase::Movement,
        solids::index_colliders_of::<Or<(With<Walker>, With<PuzzlePiece>)>>,
    );
    app.init_resource::<Reach>().init_resource::<Camp>();
}
