//! The crafting screen's grid of recipes.

use archipelago_content::{Recipe, RecipeId};
use archipelago_sim::PlayerCommand;
use bevy::prelude::*;

use crate::widgets::{focus::Press, menu::Menu, pen::*};

pub(super) const PITCH: f32 = SLOT + 1.0;
pub(super) const ROWS: usize = 6;

/// The recipes that stand out.
pub(super) struct Marks {
    pub selected: Option<RecipeId>,
    /// The one that the goal needs.
    pub wanted: Option<RecipeId>,
    pub pinned: Option<RecipeId>,
}

/// Returns the index of the focused recipe, and whether it was pressed.
pub(super) fn show(
    menu: &mut Menu,
    grid: Rect,
    columns: usize,
    shown: &[(RecipeId, &Recipe)],
    marks: Marks,
    can_make: impl Fn(&Recipe) -> bool,
) -> (Option<usize>, bool) {
    let pen = menu.pen();
    let first = menu.scroll(
        Rect {
            min: grid.min + Vec2::X * 4.0,
            ..grid
        },
        shown.len(),
        columns,
        ROWS,
    );
    let mut previewed = None;
    let mut is_chosen = false;
    for index in 0..shown.len().max(ROWS * columns) {
        let row = index / columns;
        let cell = Vec2::new((index % columns) as f32, row as f32 - first as f32);
        let rect = place(grid.min + cell * PITCH, TOP_LEFT, Vec2::splat(SLOT));
        let Some(&(id, recipe)) = shown.get(index) else {
            pen.faded(0.5).frame("inset", rect);
            continue;
        };
        if !(first..first + ROWS).contains(&row) {
            menu.focus.hidden_control(rect);
            continue;
        }

        let response = menu.focus.control(rect.inflate(0.5));
        let can_make = can_make(recipe);
        let is_selected = response.is_focused || marks.selected == Some(id);
        pen.frame(if is_selected { "slot_selected" } else { "slot" }, rect);
        pen.faded(if can_make { 1.0 } else { 0.8 })
            .stack(recipe.makes, rect);
        if can_make {
            pen.icon("tick", rect.min.with_x(rect.max.x) + Vec2::new(-5.0, 5.0));
        }
        if Some(id) == marks.wanted {
            pen.icon("goal", rect.min + 3.0);
        } else if Some(id) == marks.pinned {
            pen.icon("star", rect.min + 3.0);
        }
        if response.is_focused {
            previewed = Some(index);
            menu.mark_focus(rect);
        }
        match response.press {
            Some(Press::Confirm) => is_chosen = true,
            Some(Press::Split) => menu.send(PlayerCommand::Pin(
                Some(id).filter(|_| marks.pinned != Some(id)),
            )),
            _ => {}
        }
    }

    (previewed, is_chosen)
}
