//! Building: placing props and pieces, taking them down, and what they do.

mod dismantling;
mod doors;
mod flooding;
pub(crate) mod growing;
mod placement;
pub(crate) mod placing;
mod plots;

use bevy_app::prelude::*;

pub use self::{
    dismantling::{Packing, piece_in_front},
    placement::Placement,
    plots::Plot,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        dismantling::plugin,
        doors::plugin,
        flooding::plugin,
        growing::plugin,
    ));
}
