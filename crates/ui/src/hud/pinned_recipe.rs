//! The pinned recipe, under the dial, with how much of each ingredient is in the pack.

use archipelago_sim::{
    Pack, Surroundings,
    items::crafting::{PinnedRecipe, Supplies},
    puzzles::CurrentAttempt,
    sailing::Fleet,
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    widgets::pen::{LEFT, Pen, TOP_RIGHT, TextColour, place},
};

const TOP: f32 = 72.0;
const WIDTH: f32 = 56.0;
const ROW: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::World)).in_set(UiLayer::Gear),
    );
}

fn show(
    pen: Res<Pen>,
    pinned: Res<PinnedRecipe>,
    pack: Res<Pack>,
    around: Surroundings,
    attempt: Res<CurrentAttempt>,
    fleet: Fleet,
) {
    let recipe = pinned.and_then(|id| pen.content.recipes.get(id));
    // Set pieces, puzzles and boats put their own prompts there.
    let Some(recipe) = recipe.filter(|_| {
        !around.sky.is_in_set_piece() && attempt.0.is_none() && fleet.manned(&around).is_none()
    }) else {
        return;
    };
    let size = Vec2::new(WIDTH, (recipe.needs.len() + 1) as f32 * ROW + 8.0);
    let rect = place(Vec2::new(pen.screen.max.x - 2.0, TOP), TOP_RIGHT, size);
    pen.faded(0.9).frame("tooltip", rect);

    let mut at = rect.min + 4.0 + ROW / 2.0;
    pen.item(recipe.makes.item, at);
    pen.text("=", at + Vec2::X * 11.0, LEFT, TextColour::Light);
    for &need in &recipe.needs {
        at.y += ROW;
        let held = Supplies::from(&*pack)
            .count_for(need.item, &pen.content)
            .min(need.count.into());
        let colour = if held == u32::from(need.count) {
            TextColour::Dim
        } else {
            TextColour::Gold
        };
        pen.item(need.item, at);
        pen.text(
            &format!("{held}/{}", need.count),
            at + Vec2::X * 11.0,
            LEFT,
            colour,
        );
    }
}
