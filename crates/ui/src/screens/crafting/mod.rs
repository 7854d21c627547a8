//! The crafting screen: the discovered recipes in a grid, under tabs.

mod details;
mod grid;

use archipelago_content::{Fact, Item, Purpose, Recipe, RecipeId, fill};
use archipelago_sim::{
    Clock, Modal, PlayerCommand, Progress, PropInstance, ThingId,
    items::crafting::{PinnedRecipe, Supplies, check},
    world::{PropState, Workplaces},
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::grid::{PITCH, ROWS};
use crate::{
    Screen, UiLayer,
    hud::lead::Lead,
    widgets::{
        menu::{BUTTON_HEIGHT, Menu},
        pen::{LINE, TOP_LEFT, TOP_RIGHT, TextColour, place},
    },
};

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
            _ if item.is_swung()
                || item.light.is_some()
                || !item.insulation.is_empty()
                || item.worn.is_some()
                || item.forecasts
                || matches!(item.purpose, Some(Purpose::Fish)) =>
            {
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
    workplaces: Workplaces,
    modal: Res<Modal>,
    props: Query<(&ThingId, &PropInstance)>,
    states: Query<&PropState>,
    mut selection: Local<Selection>,
) {
    let pen = menu.pen();
    let content = &pen.content;
    let text = &content.text;
    let station = props
        .iter()
        .find(|&(&id, _)| *modal == Modal::Station(id))
        .map(|(_, instance)| instance.kind);
    let all = || {
        content
            .recipes
            .iter()
            .filter(|(_, recipe)| station.is_none() || recipe.at == station)
    };
    let known =
        Vec::from_iter(all().filter(|&(id, _)| progress.facts.contains(&Fact::Discovered(id))));
    if screen.is_changed() {
        let wanted = pinned.or(lead.wants.recipe);
        let index = known.iter().position(|&(id, _)| Some(id) == wanted);
        menu.focus.begin_at(TABS.len() + index.unwrap_or(0));
        *selection = default();
    }

    let total = all().count();
    let columns = total.div_ceil(ROWS).clamp(FEWEST_COLUMNS, MOST_COLUMNS);
    let size = Vec2::new(columns as f32, ROWS as f32) * PITCH;
    let room = menu.panel(size + Vec2::new(5.0 + DETAILS_WIDTH, HEADER));
    pen.text(
        station.map_or(&text.crafting, |kind| content.name_of_prop(kind)),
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
    let chests = workplaces.chests();
    let supplies = Supplies::new(&progress.pack, states.iter_many(&chests));
    // The workplace is looked for only if all else is there, since that searches the island's props.
    let verdict_of = |recipe: &Recipe| {
        let check = |is_there| check(recipe, &supplies, &progress.facts, content, is_there);
        check(true).and_then(|_| check(workplaces.suit(recipe)))
    };
    let marks = grid::Marks {
        selected: selection.recipe,
        wanted: lead.wants.recipe,
        pinned: **pinned,
    };
    let (previewed, is_chosen) = grid::show(&mut menu, grid, columns, &shown, marks, |recipe| {
        verdict_of(recipe).is_ok()
    });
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
    let takes = recipe.takes.map(|time| {
        fill(
            &text.takes_hours,
            &[&Clock(0).hours_until(Clock(time.ticks()), &content.tuning.day)],
        )
    });
    if let Some(help) = origin
        .as_deref()
        .or(takes.as_deref())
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
