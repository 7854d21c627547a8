//! Draws props and items on the ground.

mod ground_items;
mod props;
mod reactions;

use bevy::prelude::*;

pub(crate) use self::props::{ClipOverrides, FadedCover};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((reactions::plugin, props::plugin, ground_items::plugin));
}
