//! The HUD's goal line: the current objective and the items needed for it.

use archipelago_content::{ItemId, Stack, Words, fill};
use archipelago_session::SceneChanged;
use archipelago_settings::Settings;
use archipelago_sim::{Facts, Pack, Report, actions::Wants, world::Fires};
use archipelago_view::Smooth;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::{frame_rate::FrameRate, lead::Lead, prompt::player_rect},
    widgets::pen::{LEFT, LINE, Pen, TOP, TextColour, place},
};

/// How long a completed goal stays on screen with a tick.
const TICKED_SECONDS: f32 = 1.6;
/// The width reserved at each side of the screen for the vitals and the dial.
const MARGIN: f32 = 82.0;
/// The size of an item's icon. `GAP` is the space after its label.
const ICON: f32 = 17.0;
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoalArea>()
        .add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Hud));
}

/// The screen area of the goal line and any banner under it, for other HUD elements to avoid.
#[derive(Resource, Default)]
pub(crate) struct GoalArea(pub Rect);

type Ingredient = (ItemId, String, TextColour);

/// How much of the ingredient list is spelt out. On a narrow screen, names are dropped for counts.
#[derive(Clone, Copy)]
enum Wording {
    Full,
    Short,
    Terse,
    CountsOnly,
}

fn show(
    pen: Res<Pen>,
    facts: Res<Facts>,
    pack: Res<Pack>,
    lead: Res<Lead>,
    fires: Fires,
    screen: Res<State<Screen>>,
    smooth: Smooth,
    settings: Res<Settings>,
    frame_rate: Res<FrameRate>,
    mut reports: MessageReader<Report>,
    mut scenes: MessageReader<SceneChanged>,
    mut area: ResMut<GoalArea>,
    mut ticked: Local<Option<(Words, f32)>>,
) {
    let story = &pen.content.story;
    for report in reports.read() {
        if let Report::GoalMet(goal) = *report {
            ticked.get_or_insert((story.goals[goal].text, pen.seconds + TICKED_SECONDS));
        }
    }
    let is_stale = scenes.read().count() > 0;
    // Keep the completed goal until the dialogue or cutscene that introduces the next one ends.
    let is_listening = matches!(**screen, Screen::Dialogue | Screen::Cutscene);
    ticked.take_if(|(_, until)| is_stale || (*until < pen.seconds && !is_listening));
    if !settings.assists.goal_line {
        area.0 = Rect::from_center_size(pen.screen.center().with_y(0.0), Vec2::ZERO);
        return;
    }
    let width = pen.screen.width() - 2.0 * MARGIN - 26.0;
    let (icon, text, colour, mut entries) = match &*ticked {
        Some((text, _)) => ("tick", text, TextColour::Gold, Vec::new()),
        None => (
            "goal",
            facts
                .goal(&pen.content)
                .map_or(&story.afterwards, |(_, goal)| &goal.text),
            TextColour::Light,
            list(&pen, &lead.wants, &pack, fires.fire().is_some(), width),
        ),
    };
    // Hide the items during dialogue: one just handed over would be listed as missing until the
    // conversation ends and completes the goal.
    if *screen == Screen::Dialogue {
        entries.clear();
    }
    let text = &pen.buttons().name_in(text);
    let words = pen.size_of(text, width);
    let row = Vec2::new(
        width_of(&pen, &entries),
        if entries.is_empty() { 0.0 } else { ICON - 1.0 },
    );
    let size = Vec2::new(words.x.max(row.x - GAP), words.y + row.y) + Vec2::new(26.0, 7.0);
    let top = 4.0 + if frame_rate.is_shown { LINE } else { 0.0 };
    let rect = place(Vec2::new(pen.screen.center().x, top), TOP, size);
    // Fade when over the player, who can walk under the goal line at the top of a map.
    let player = player_rect(&pen, &smooth).inflate(GAP);
    let pen = pen.faded(if rect.intersect(player).is_empty() {
        1.0
    } else {
        0.35
    });
    pen.faded(0.9).frame("tooltip", rect);
    pen.icon(icon, Vec2::new(rect.min.x + 11.0, rect.center().y));
    pen.paragraph(text, rect.min + Vec2::new(20.0, 4.0), width, colour);
    let mut at = Vec2::new(rect.min.x + 19.0, rect.max.y - 11.0);
    for entry @ (item, words, colour) in &entries {
        pen.item(*item, at + Vec2::X * (ICON / 2.0).floor());
        pen.text(words, at + Vec2::new(ICON, 1.0), LEFT, *colour);
        at.x += width_of(&pen, [entry]);
    }
    area.0 = rect;
}

fn width_of<'a>(pen: &Pen, entries: impl IntoIterator<Item = &'a Ingredient>) -> f32 {
    entries
        .into_iter()
        .map(|(_, words, _)| ICON + pen.width_of(words) + GAP)
        .sum()
}

/// The needed items with their counts, in gold for the one that the goal arrow leads to. Once a
/// recipe's ingredients are all there, a prompt to craft it instead.
fn list(pen: &Pen, wants: &Wants, pack: &Pack, is_by_fire: bool, room: f32) -> Vec<Ingredient> {
    let content = &pen.content;
    let lacking = wants.lacking(pack);
    if let (Some(recipe), None) = (wants.recipe.map(|id| &content.recipes[id]), lacking) {
        let text = &content.text;
        let item = recipe.makes.item;
        let template = if recipe.at_fire && !is_by_fire {
            &text.ready_for_fire
        } else {
            &text.ready_to_make
        };
        let prompt = fill(
            &pen.buttons().name_in(template),
            &[&content.items[item].name],
        );
        return vec![(item, pen.shortened(&prompt, room - ICON), TextColour::Gold)];
    }
    let name = |item: ItemId| &content.items[item].name;
    let listing = |wording: Wording| -> Vec<Ingredient> {
        let purpose =
            wants
                .recipe
                .map(|id| content.recipes[id].makes.item)
                .map(|item| match wording {
                    Wording::Terse | Wording::CountsOnly => (item, "=".into(), TextColour::Light),
                    _ => (item, format!("{}:", name(item)), TextColour::Light),
                });
        let counts = wants
            .stacks
            .iter()
            .map(|&stack @ Stack { item, count, .. }| {
                let count = format!("{}/{count}", pack.count(item).min(count.into()));
                match wording {
                    Wording::CountsOnly if Some(item) == lacking => (item, count, TextColour::Gold),
                    _ if Some(item) == lacking => {
                        (item, format!("{} {count}", name(item)), TextColour::Gold)
                    }
                    _ if pack.has(stack) => (item, count, TextColour::Dim),
                    Wording::Full => (item, format!("{} {count}", name(item)), TextColour::Light),
                    _ => (item, count, TextColour::Light),
                }
            });
        purpose.into_iter().chain(counts).collect()
    };
    let mut listings = [Wording::Full, Wording::Short, Wording::Terse]
        .into_iter()
        .map(listing);
    listings
        .find(|entries| width_of(pen, entries) <= room)
        .unwrap_or_else(|| listing(Wording::CountsOnly))
}
