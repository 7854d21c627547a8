//! Picking up, carrying and making things.

pub mod crafting;
mod gathering;
mod inventory;
mod item_handler;
mod loot;
pub(crate) mod scatter;

use bevy_app::prelude::*;

pub(crate) use self::item_handler::ItemHandler;
pub use self::{loot::Loot, scatter::Regrowth};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        inventory::plugin,
        crafting::plugin,
        gathering::plugin,
        loot::plugin,
        scatter::plugin,
    ));
}
