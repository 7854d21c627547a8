//! The menus, with a file for each `Screen`.

mod crafting;
mod credits;
mod cutscenes;
mod dialogue;
mod difficulty;
mod fires;
mod hand;
mod inventory;
mod journal;
mod map;
mod mods;
mod pause;
mod saves;
mod set_pieces;
mod settings;
mod stage;
mod title;
mod wares;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        saves::plugin,
        settings::plugin,
        mods::plugin,
        pause::plugin,
        credits::plugin,
        inventory::plugin,
        crafting::plugin,
        fires::plugin,
        map::plugin,
        journal::plugin,
        dialogue::plugin,
        cutscenes::plugin,
        set_pieces::plugin,
        difficulty::plugin,
    ));
}
