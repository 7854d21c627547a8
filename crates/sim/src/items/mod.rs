//! Picking up, carrying and making things.

pub mod crafting;
mod finds;
mod gathering;
mod inventory;
mod item_handler;
mod loot;
pub(crate) mod scatter;
mod spoiling;
mod wild_food;

use bevy_app::prelude::*;

pub(crate) use self::item_handler::ItemHandler;
pub use self::{
    finds::Finds,
    loot::Loot,
    scatter::Regrowth,
    spoiling::{Ageing, StoresAgedAt, ticks_until_spoiled},
    wild_food::ThinnedFor,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        inventory::plugin,
        crafting::plugin,
        gathering::plugin,
        loot::plugin,
        scatter::plugin,
        finds::plugin,
        spoiling::plugin,
        wild_food::plugin,
    ));
}
