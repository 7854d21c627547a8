//! What is shown over the world during play.

mod banner;
mod broken_content;
mod captions;
mod dial;
mod frame_rate;
mod goal;
mod goal_arrow;
mod health_bars;
mod hotbar;
pub(crate) mod lead;
mod notifications;
mod pinned_recipe;
mod prompt;
mod puzzles;
mod sailing;
pub(crate) mod set_pieces;
mod tutorial;
mod vitals;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        prompt::plugin,
        tutorial::plugin,
        lead::plugin,
        goal_arrow::plugin,
        health_bars::plugin,
        puzzles::plugin,
        sailing::plugin,
        set_pieces::plugin,
    ));
    app.add_plugins((
        goal::plugin,
        banner::plugin,
        vitals::plugin,
        dial::plugin,
        hotbar::plugin,
        pinned_recipe::plugin,
        notifications::plugin,
        captions::plugin,
        frame_rate::plugin,
        broken_content::plugin,
    ));
}
