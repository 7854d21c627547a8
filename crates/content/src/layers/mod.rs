//! Content is layers: the built-in game, perhaps a whole game in its place, and then mods in order.
//! They are merged into one set of `Files`, so nothing after this knows of them.

mod archive;
mod diffing;
mod merging;
mod mods;
mod packing;
mod ron_tree;
mod stacking;

pub(crate) use self::stacking::{lay_mods, lend_built_in};
pub use self::{
    mods::{MANIFEST, MOD_PICTURE, Manifest, Mod},
    packing::pack,
};

/// The data files that a whole game need only say its changes to.
const COMPLETED: [&str; 3] = [
    "assets/data/text.ron",
    "assets/data/tuning.ron",
    "assets/data/effects.ron",
];

/// Shaders belong to the program, so no layer can change them.
pub fn is_shader(name: &str) -> bool {
    name.starts_with("assets/shaders/")
}

/// Whether a whole game that lacks this file of the built-in one gets it from there.
pub fn is_lent(name: &str) -> bool {
    let is_an_asset = name.starts_with("assets/") && !name.starts_with("assets/data/");
    is_an_asset
        || COMPLETED.contains(&name)
        || name.starts_with("maps/tilesets/")
        || name.starts_with("maps/templates/")
        || name == "maps/legend.ron"
}
