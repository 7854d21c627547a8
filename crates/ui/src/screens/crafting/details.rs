//! One recipe on the crafting screen: its ingredients, where they come from, and the Craft button.

use archipelago_content::{ItemId, Moment, Recipe, fill};
use archipelago_sim::{
    Refusal, Situation,
    actions::{ActionTable, Origin},
    items::crafting::Supplies,
};
use bevy::prelude::*;

use crate::{
    screens::inventory::describe,
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{CENTRE, LEFT, LINE, Pen, TextColour, place, point},
    },
};

const INGREDIENT_HEIGHT: f32 = 16.0;
const RIGHT: Vec2 = Vec2::new(1.0, 0.5);
const MOST_AT_ONCE: u32 = 30;

pub(super) fn paint(pen: &Pen, recipe: &Recipe, quantity: u32, supplies: &Supplies, page: Rect) {
    let items = &pen.content.items;
    let made = recipe.makes.item;
    describe(pen, &items[made], page.min - Vec2::Y * 2.0, page.width());
    let row = |from_last: usize| {
        let left = Vec2::new(
            page.min.x,
            page.max.y - LINE + 2.0 - (from_last as f32 + 0.5) * INGREDIENT_HEIGHT,
        );
        (left, left.with_x(page.max.x))
    };
    for (from_last, need) in recipe.needs.iter().rev().enumerate() {
        let (left, right) = row(from_last);
        let held = supplies.count_for(need.item, &pen.content);
        let needed = quantity * u32::from(need.count);
        pen.item(need.item, left + Vec2::X * 8.0);
        pen.text(
            &items[need.item].name,
            left + Vec2::X * 20.0,
            LEFT,
            TextColour::Dark,
        );
        let colour = if held < needed {
            TextColour::Red
        } else {
            TextColour::Dark
        };
        pen.text(
            &format!("{held}/{needed}"),
            right - Vec2::X * 15.0,
            RIGHT,
            colour,
        );
        if held >= needed {
            pen.icon("tick", right - Vec2::X * 6.0);
        }
    }
    let help = pen.buttons().name_in(&pen.content.text.pin_help);
    pen.text(
        &help,
        page.min.with_y(page.max.y + 3.0),
        Vec2::Y,
        TextColour::Faint,
    );
    // The station's icon, so that the player knows of it before they have the ingredients.
    if let Some(station) = recipe.at.and_then(|kind| pen.content.props[kind].packs_to) {
        pen.item(station, Vec2::new(page.max.x - 6.0, page.min.y + 4.0));
    }
    if let owned @ 1.. = supplies.count(made) {
        let words = fill(&pen.content.text.owned, &[&owned]);
        pen.text(
            &words,
            page.max + Vec2::Y * 3.0,
            Vec2::ONE,
            TextColour::Faint,
        );
    }
}

/// Says where the first missing ingredient comes from.
pub(super) fn origin_of_what_is_lacking(
    recipe: &Recipe,
    supplies: &Supplies,
    table: &ActionTable,
    situation: Situation,
) -> Option<String> {
    let content = situation.content;
    let text = &content.text;
    let lacking = recipe
        .needs
        .iter()
        .find(|need| supplies.count_for(need.item, content) < need.count.into())?;
    let name_of = |item: ItemId| &content.items[item].name;
    let name = name_of(lacking.item);
    Some(match Origin::of(lacking.item, table, situation) {
        Origin::Gathered(island) => fill(&text.is_gathered, &[name, &content.levels[island].name]),
        Origin::Felled(kind, island) => match situation.pack.best_tool(kind, content) {
            Some(tool) => fill(
                &text.is_felled,
                &[name, name_of(tool), &content.levels[island].name],
            ),
            None => fill(
                &text.is_felled_without,
                &[name, name_of(content.tools(kind).next()?)],
            ),
        },
        Origin::Hunted(species, island) => fill(
            &text.is_hunted,
            &[
                name,
                &content.creatures[species].name,
                &content.levels[island].name,
            ],
        ),
        Origin::Caught => fill(&text.is_caught, &[name]),
        Origin::Found => fill(&text.is_found, &[name]),
        Origin::Harvested(prop) => fill(&text.is_grown, &[name, &content.name_of_prop(prop)]),
        Origin::Crafted => fill(&text.is_crafted, &[name]),
        Origin::Undiscovered => fill(&text.is_undiscovered, &[name]),
    })
}

pub(super) enum ButtonAction {
    None,
    Craft,
    /// Left was pressed at a quantity of one.
    Back,
}

/// The Craft button, whose ends and the left and right keys change the quantity. While the recipe
/// can't be made, it says why.
pub(super) fn craft_button(
    menu: &mut Menu,
    rect: Rect,
    recipe: &Recipe,
    verdict: Result<u32, Refusal>,
    quantity: &mut u32,
) -> ButtonAction {
    let pen = menu.pen();
    let text = &pen.content.text;
    let (response, mut step, _) = menu.focus.slider(rect);
    if response.is_focused {
        menu.mark_focus(rect);
    }
    if step < 0.0 && *quantity == 1 {
        return ButtonAction::Back;
    }
    let most = match verdict {
        Ok(most) => most.min(MOST_AT_ONCE),
        Err(refusal) => {
            let reason = match refusal {
                Refusal::NeedsFire => text.needs_fire.to_string(),
                Refusal::NeedsStation(kind) => {
                    fill(&text.needs_station, &[&pen.content.name_of_prop(kind)])
                }
                Refusal::AlreadyMade => text.already_made.to_string(),
                _ => text.missing_ingredients.to_string(),
            };
            pen.frame("button_disabled", rect);
            pen.text(
                &pen.shortened(&reason, rect.width() - 8.0),
                rect.center(),
                CENTRE,
                TextColour::Dim,
            );
            return ButtonAction::None;
        }
    };

    pen.frame(
        if response.is_focused {
            "button_focus"
        } else {
            "button"
        },
        rect,
    );
    for (side, icon, direction, is_open) in [
        (LEFT, "less", -1.0, *quantity > 1),
        (RIGHT, "greater", 1.0, *quantity < most),
    ] {
        let end = place(point(rect, side), side, Vec2::new(2.0, 1.0) * BUTTON_HEIGHT);
        pen.faded(if is_open { 1.0 } else { 0.3 })
            .icon(icon, end.center());
        if menu.focus.click_in(end) == Some(Press::Confirm) {
            step = direction;
        }
    }
    *quantity = quantity.saturating_add_signed(step as i32).clamp(1, most);
    let label = fill(&text.craft, &[&(*quantity * u32::from(recipe.makes.count))]);
    pen.text(
        &label,
        rect.center(),
        CENTRE,
        if response.is_focused {
            TextColour::Gold
        } else {
            TextColour::Light
        },
    );
    if step != 0.0 {
        menu.cues.play_moment(Moment("Press"), None);
    } else if response.press == Some(Press::Confirm) {
        return ButtonAction::Craft;
    }
    ButtonAction::None
}
