//! Capturing the game as a `Snapshot`, and restoring it.

mod courses;
mod island_state;
pub mod loading;
mod restoring;
mod saved_struct;
mod snapshot;
pub(crate) mod unstranding;

pub use self::{
    island_state::{IslandState, OtherIslands},
    restoring::LeftOut,
    snapshot::Snapshot,
};
