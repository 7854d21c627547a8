//! The crafting screen: the discovered recipes in a grid, under tabs.

mod details;

use archipelago_content::{Item, Purpose, RecipeId, fill};
use archipelago_sim::{
    PlayerCommand, Progress,
    items::crafting::{PinnedRecipe, Supplies, check},
    world::{Chests, Fires, PropState},
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::lead::Lead,
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{LINE, SLOT, TOP_LEFT, TOP_RIGHT, TextColour, place},
    },
};

const PITCH: f32 = SLOT + 1.0;
const ROWS: usize = 6;
const FEWEST_COLUMNS: usize = 4;
const MOST_COLUMNS: usize = 7;
const DETAILS_WIDTH: f32 = 204.0;
const HEADER: f32 = LINE + BUTTON_HEIGHT + 4.0;
const TABS: [RecipeTab; 5] = [
    RecipeTab::All,
    RecipeTab::Gear,
    RecipeTab::Food,
    RecipeTab::Camp,
    RecipeTab::Other,
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Crafting))
            .in_set(UiLayer::Menu),
    );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum RecipeTab {
    #[default]
    All,
    Gear,
    Food,
    Camp,
    Other,
}

impl RecipeTab {
    fn shows(self, item: &Item) -> bool {
        let own = match item.purpose {
            Some(Purpose::Consume(_)) => Self::Food,
            Some(Purpose::Place(_)) => Self::Camp,
            _ if item.is_swung() || item.light.is_some() || !item.insulation.is_empty() => {
                Self::Gear
            }
            _ => Self::Other,
        };
        self == Self::All || self == own
    }
}

#[derive(Default)]
struct Selection {
    tab: RecipeTab,
    /// The recipe that the Craft button makes.
    recipe: Option<RecipeId>,
    quantity: u32,
}

fn show(
    mut menu: Menu,
    progress: Progress,
    lead: Res<Lead>,
    pinned: Res<PinnedRecipe>,
    screen: Res<State<Screen>>,
    fires: Fires,
    chests: Chests,
    states: Query<&PropState>,
    mut selection: Local<Selection>,
) {
    let pen = menu.pen();
    let content = &pen.content;
    let text = &content.text;
    let known = Vec::from_iter(progress.facts.recipes(content));
    if screen.is_changed() {
        let wanted = pinned.or(lead.wants.recipe);
        let index = known.iter().position(|&(id, _)| Some(id) == wanted);
        menu.focus.begin_at(TABS.len() + index.unwrap_or(0));
        *selection = default();
    }

    let total = content.recipes.iter().count();
    let columns = total.div_ceil(ROWS).clamp(FEWEST_COLUMNS, MOST_COLUMNS);
    let size = Vec2::new(columns as f32, ROWS as f32) * PITCH;
    let room = menu.panel(size + Vec2::new(5.0 + DETAILS_WIDTH, HEADER));
    pen.text(
        &text.crafting,
        room.min + Vec2::X,
        TOP_LEFT,
        TextColour::Dark,
    );
    let unknown = total - known.len();
    if unknown > 0 {
        let more = fill(text.more_recipes.of(unknown as u64), &[&unknown]);
        pen.text(
            &more,
            room.min.with_x(room.max.x),
            TOP_RIGHT,
            TextColour::Faint,
        );
    }
    let tabs = Vec::from_iter(text.crafting_tabs.iter().map(|name| &**name).zip(TABS));
    menu.tabs(
        Rect {
            min: room.min + Vec2::Y * (LINE + 1.0),
            ..room
        },
        &tabs,
        &mut selection.tab,
    );

    let grid = place(room.min + Vec2::Y * HEADER, TOP_LEFT, size);
    let shown = Vec::from_iter(
        known
            .into_iter()
            .filter(|(_, recipe)| selection.tab.shows(&content.items[recipe.makes.item])),
    );
    let chests = chests.nearby();
    let supplies = Supplies::new(&progress.pack, states.iter_many(&chests));
    let is_by_fire = fires.fire().is_some();
    let verdict_of = |recipe| check(recipe, &supplies, &progress.facts, content, is_by_fire);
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
        let can_make = verdict_of(recipe).is_ok();
        let is_selected = response.is_focused || selection.recipe == Some(id);
        pen.frame(if is_selected { "slot_selected" } else { "slot" }, rect);
        pen.faded(if can_make { 1.0 } else { 0.8 })
            .stack(recipe.makes, rect);
        if can_make {
            pen.icon("tick", rect.max - 5.0);
        }
        if Some(id) == lead.wants.recipe {
            pen.icon("goal", rect.min + 3.0);
        } else if Some(id) == **pinned {
            pen.icon("star", rect.min + 3.0);
        }
        if response.is_focused {
            previewed = Some(index);
            menu.mark_focus(rect);
        }
        match response.press {
            Some(Press::Confirm) => is_chosen = true,
            Some(Press::Split) => menu.send(PlayerCommand::Pin(
                Some(id).filter(|_| **pinned != Some(id)),
            )),
            _ => {}
        }
    }

    let page = Rect {
        min: grid.min + Vec2::X * (size.x + 5.0),
        max: room.max - Vec2::Y * (BUTTON_HEIGHT + 3.0),
    };
    pen.frame("inset", page);
    let selected = shown
        .iter()
        .position(|&(id, _)| Some(id) == selection.recipe);
    let index = previewed.or(selected).unwrap_or(0);
    let Some(&(id, recipe)) = shown.get(index) else {
        let page = page.inflate(-5.0);
        pen.paragraph(&text.no_recipes, page.min, page.width(), TextColour::Faint);
        return;
    };
    if is_chosen || selected != Some(index) {
        selection.quantity = 1;
    }
    // The mouse crosses other recipes on its way to the button, so it selects only by a click.
    if is_chosen || menu.focus.mouse.is_none() || selected.is_none() {
        selection.recipe = Some(id);
    }
    details::paint(
        &pen,
        recipe,
        selection.quantity,
        &supplies,
        page.inflate(-5.0),
    );
    let origin =
        details::origin_of_what_is_lacking(recipe, &supplies, &lead.table, progress.situation());
    if let Some(help) = origin
        .as_deref()
        .or(verdict_of(recipe).is_ok().then_some(&text.craft_help))
    {
        menu.help(help);
    }

    let button = place(
        page.min.with_y(page.max.y + 2.0),
        TOP_LEFT,
        Vec2::new(page.width(), BUTTON_HEIGHT),
    );
    match details::craft_button(
        &mut menu,
        button,
        recipe,
        verdict_of(recipe),
        &mut selection.quantity,
    ) {
        details::ButtonAction::Craft => {
            for _ in 0..std::mem::replace(&mut selection.quantity, 1) {
                menu.send(PlayerCommand::Craft(id));
            }
            menu.focus.move_by_keys_to(TABS.len() + index);
        }
        details::ButtonAction::Back => menu.focus.move_by_keys_to(TABS.len() + index),
        details::ButtonAction::None if is_chosen && verdict_of(recipe).is_ok() => {
            menu.focus.move_by_keys_to(TABS.len() + shown.len())
        }
        details::ButtonAction::None => {}
    }
}
