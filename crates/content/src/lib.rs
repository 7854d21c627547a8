//! Turns the files under `assets/` and `maps/` into typed data, with every reference checked.

mod building;
mod catalogue;
mod check;
mod conditions;
mod creatures;
mod cross_references;
mod cutscenes;
mod dialogue;
mod difficulty;
mod effects;
pub mod file_kinds;
mod file_names;
pub mod files;
mod hazards;
mod id;
mod items;
pub mod language;
pub mod layers;
pub mod level;
mod lookup;
mod meshes;
mod problem;
pub mod project;
mod props;
mod puzzle_kinds;
mod recipes;
mod ron_text;
mod set_pieces;
mod sheets;
pub mod sketch;
mod source;
mod stack;
mod story;
mod survival;
mod table;
mod text;
mod tuning;
mod units;
mod weather;

pub use self::{
    building::*,
    catalogue::{Catalogue, Content},
    conditions::*,
    creatures::*,
    cutscenes::*,
    dialogue::*,
    difficulty::*,
    effects::*,
    files::Files,
    hazards::Climate,
    id::*,
    items::*,
    language::{Counted, Words, fill},
    level::{Ground, Landmark, Level, Puzzle},
    lookup::*,
    meshes::CollisionMesh,
    problem::*,
    props::*,
    recipes::*,
    set_pieces::*,
    sheets::{Clip, Sheet},
    source::ContentSource,
    stack::Stack,
    story::*,
    survival::*,
    table::*,
    text::*,
    tuning::*,
    units::*,
    weather::*,
};

pub const FONT: &str = "assets/fonts/castaway.ttf";

pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    blake3::hash(bytes.as_ref()).to_hex()[..16].to_owned()
}
