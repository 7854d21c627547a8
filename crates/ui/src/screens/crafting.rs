//! The crafting screen: the discovered recipes and their ingredients.

use archipelago_content::{Recipe, fill};
use archipelago_sim::{Facts, Pack, PlayerCommand, Refusal, items::crafting::check, world::Fires};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::lead::Lead,
    screens::inventory::describe,
    widgets::{
        focus::Press,
        menu::Menu,
        pen::{CENTRE, LEFT, LINE, Pen, SLOT, TOP_LEFT, TOP_RIGHT, TextColour, place},
    },
};

const PITCH: f32 = SLOT + 1.0;
const ROWS: usize = 6;
const FEWEST_COLUMNS: usize = 4;
const MOST_COLUMNS: usize = 7;
const DETAILS_WIDTH: f32 = 204.0;
const INGREDIENT_HEIGHT: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Crafting))
            .in_set(UiLayer::Menu),
    );
}

fn show(
    mut menu: Menu,
    facts: Res<Facts>,
    pack: Res<Pack>,
    lead: Res<Lead>,
    screen: Res<State<Screen>>,
    fires: Fires,
) {
    let pen = menu.pen();
    let content = &pen.content;
    let known = Vec::from_iter(facts.recipes(content));
    let total = content.recipes.iter().count();
    if screen.is_changed() {
        menu.focus.begin_at(
            known
                .iter()
                .position(|&(id, _)| Some(id) == lead.wants.recipe)
                .unwrap_or(0),
        );
    }
    let columns = total.div_ceil(ROWS).clamp(FEWEST_COLUMNS, MOST_COLUMNS);
    let grid = Vec2::new(columns as f32, ROWS as f32) * PITCH;
    let room = menu.panel(grid + Vec2::new(5.0 + DETAILS_WIDTH, LINE + 1.0));
    pen.text(
        &content.text.crafting,
        room.min + Vec2::X,
        TOP_LEFT,
        TextColour::Dark,
    );
    if known.len() < total {
        pen.text(
            &fill(
                content.text.more_recipes.of((total - known.len()) as u64),
                &[&(total - known.len())],
            ),
            Vec2::new(room.max.x, room.min.y),
            TOP_RIGHT,
            TextColour::Faint,
        );
    }
    let corner = room.min + Vec2::Y * (LINE + 1.0);
    let page = Rect {
        min: corner + Vec2::X * (grid.x + 5.0),
        max: room.max - Vec2::Y,
    };
    pen.frame("inset", page);
    let page = page.inflate(-5.0);
    if known.is_empty() {
        pen.paragraph(
            &content.text.no_recipes,
            page.min,
            page.width(),
            TextColour::Faint,
        );
    }

    let first = menu.scroll(
        place(corner + Vec2::X * 4.0, TOP_LEFT, grid),
        known.len(),
        columns,
        ROWS,
    );
    for index in 0..total {
        let row = index / columns;
        let rect = place(
            corner + Vec2::new((index % columns) as f32, row as f32 - first as f32) * PITCH,
            TOP_LEFT,
            Vec2::splat(SLOT),
        );
        if !(first..first + ROWS).contains(&row) {
            if index < known.len() {
                menu.focus.hidden_control(rect);
            }
            continue;
        }
        let Some(&(id, recipe)) = known.get(index) else {
            pen.frame("inset", rect);
            pen.faded(0.5)
                .text("?", rect.center(), CENTRE, TextColour::Faint);
            continue;
        };
        let response = menu.focus.control(rect.inflate(0.5));
        let verdict = check(recipe, &pack, &facts, content, fires.fire().is_some());
        pen.frame(
            if response.is_focused {
                "slot_selected"
            } else {
                "slot"
            },
            rect,
        );
        pen.faded(if verdict.is_ok() { 1.0 } else { 0.8 })
            .stack(recipe.makes, rect);
        if verdict.is_ok() {
            pen.icon("tick", rect.max - 5.0);
        }
        if Some(id) == lead.wants.recipe {
            pen.icon("goal", rect.min + 3.0);
        }
        if response.is_focused {
            details(&pen, recipe, verdict, &pack, page);
        }
        if response.press == Some(Press::Confirm) {
            menu.send(PlayerCommand::Craft(id));
        }
    }
    if let Some(rect) = menu.focus.rect() {
        menu.mark_focus(rect.inflate(-0.5));
    }
}

fn details(pen: &Pen, recipe: &Recipe, verdict: Result<(), Refusal>, pack: &Pack, page: Rect) {
    let items = &pen.content.items;
    let text = &pen.content.text;
    let height = describe(
        pen,
        &items[recipe.makes.item],
        page.min - Vec2::Y * 2.0,
        page.width(),
    );
    for (row, need) in recipe.needs.iter().enumerate() {
        let left =
            page.min + Vec2::Y * (height.max(3.0 * LINE) + (row as f32 + 0.5) * INGREDIENT_HEIGHT);
        let have = pack.count(need.item);
        let is_met = pack.has(*need);
        pen.item(need.item, left + Vec2::X * 8.0);
        pen.text(
            &items[need.item].name,
            left + Vec2::X * 20.0,
            LEFT,
            TextColour::Dark,
        );
        let count = format!("{have}/{}", need.count);
        pen.text(
            &count,
            left + Vec2::X * (page.width() - 15.0),
            Vec2::new(1.0, 0.5),
            if is_met {
                TextColour::Dark
            } else {
                TextColour::Red
            },
        );
        if is_met {
            pen.icon("tick", left + Vec2::X * (page.width() - 6.0));
        }
    }
    let (status, colour) = match verdict {
        Ok(()) => (&text.craft_help, TextColour::Dark),
        Err(Refusal::NeedsFire) => (&text.needs_fire, TextColour::Red),
        Err(Refusal::AlreadyMade) => (&text.already_made, TextColour::Faint),
        Err(_) => (&text.missing_ingredients, TextColour::Faint),
    };
    let foot = Vec2::new(page.min.x, page.max.y - 4.0);
    if recipe.at_fire {
        pen.icon("fire", foot + Vec2::new(6.0, -1.0));
    }
    pen.text(
        &pen.buttons().name_in(status),
        foot + Vec2::X * if recipe.at_fire { 15.0 } else { 0.0 },
        LEFT,
        colour,
    );
}
