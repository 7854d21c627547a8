//! The line that names the next goal, and what there is to fetch for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Layer, Screen,
    pen::{BOTTOM, Ink, LEFT, Pen, TOP, place},
    pointer::Lead,
    prompt::PLAYER,
};
use crate::{
    content::{Id, Item, fill},
    session::SceneChanged,
    sim::{Facts, Pack, Report, fires::Fireside, leads::Wants},
    view::Smooth,
};

/// How long a goal that has been met stays, ticked.
const TICKED_SECONDS: f32 = 1.6;
/// The room that the vitals and the dial leave at each side.
const MARGIN: f32 = 82.0;
/// The side of an item's icon, and the room after its words.
const ICON: f32 = 17.0;
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GoalFoot>().add_systems(EguiPrimaryContextPass, show.in_set(Layer::Hud));
}

/// How far down the screen it reaches, with any banner under it.
#[derive(Resource, Default)]
pub(super) struct GoalFoot(pub f32);

type Entry = (Id<Item>, String, Ink);

fn show(
    pen: Res<Pen>,
    (facts, pack, lead): (Res<Facts>, Res<Pack>, Res<Lead>),
    (fireside, screen, smooth): (Fireside, Res<Screen>, Smooth),
    mut reports: MessageReader<Report>,
    mut scenes: MessageReader<SceneChanged>,
    mut foot: ResMut<GoalFoot>,
    mut ticked: Local<Option<(String, f32)>>,
) {
    let story = &pen.content.story;
    for report in reports.read() {
        if let Report::GoalMet(goal) = *report {
            ticked.get_or_insert((story.goals[goal].text.clone(), pen.seconds + TICKED_SECONDS));
        }
    }
    let is_stale = scenes.read().count() > 0;
    ticked.take_if(|(_, until)| is_stale || *until < pen.seconds);
    let (icon, text, ink, mut entries) = match &*ticked {
        Some((text, _)) => ("tick", text, Ink::Gold, Vec::new()),
        None => (
            "goal",
            facts.goal(&pen.content).map_or(&story.afterwards, |(_, goal)| &goal.text),
            Ink::Light,
            list(&pen, &lead.wants, &pack, fireside.fire().is_some()),
        ),
    };
    // What has just been handed over would be listed as lacking, until the talk ends and meets the goal.
    if *screen == Screen::Dialogue {
        entries.clear();
    }
    let text = &pen.buttons().name_in(text);
    let width = pen.screen.width() - 2.0 * MARGIN - 26.0;
    let (words, width_of) =
        (pen.size_of(text, width), |(_, words, _): &Entry| ICON + pen.width_of(words) + GAP);
    // On a narrow screen the names give way to the counts.
    if entries.len() > 1 && lead.wants.recipe.is_some() && entries.iter().map(width_of).sum::<f32>() > width {
        entries[0].1 = "=".into();
    }
    let row =
        Vec2::new(entries.iter().map(width_of).sum(), if entries.is_empty() { 0.0 } else { ICON - 1.0 });
    let size = Vec2::new(words.x.max(row.x - GAP), words.y + row.y) + Vec2::new(26.0, 7.0);
    let rect = place(Vec2::new(pen.screen.center().x, 4.0), TOP, size);
    // At the top of a map the player can walk under it.
    let player = place(pen.locate(smooth.player()), BOTTOM, PLAYER).inflate(GAP);
    let pen = pen.faded(if rect.intersect(player).is_empty() { 1.0 } else { 0.35 });
    pen.faded(0.9).frame("tooltip", rect);
    pen.icon(icon, Vec2::new(rect.min.x + 11.0, rect.center().y));
    pen.paragraph(text, rect.min + Vec2::new(20.0, 4.0), width, ink);
    let mut at = Vec2::new(rect.min.x + 19.0, rect.max.y - 11.0);
    for entry @ (item, words, ink) in &entries {
        pen.item(*item, at + Vec2::X * (ICON / 2.0).floor());
        pen.text(words, at + Vec2::new(ICON, 1.0), LEFT, *ink);
        at.x += width_of(entry);
    }
    foot.0 = rect.max.y;
}

/// How many there are of each thing, with the name of the one that the pointer leads to. Or else what to make.
fn list(pen: &Pen, wants: &Wants, pack: &Pack, is_by_fire: bool) -> Vec<Entry> {
    let (content, lacking) = (&pen.content, wants.lacking(pack));
    if let (Some(recipe), None) = (wants.recipe.map(|id| &content.recipes[id]), lacking) {
        let (text, item) = (&content.text, recipe.makes.item);
        let template = if recipe.at_fire && !is_by_fire { &text.ready_for_fire } else { &text.ready_to_make };
        return vec![(item, fill(&pen.buttons().name_in(template), &[&content.items[item].name]), Ink::Gold)];
    }
    let counts = wants.stacks.iter().map(|&stack| {
        let count = format!("{}/{}", pack.count(stack.item).min(stack.count.into()), stack.count);
        match Some(stack.item) == lacking {
            true => (stack.item, format!("{} {count}", content.items[stack.item].name), Ink::Gold),
            false => (stack.item, count, if pack.has(stack) { Ink::Dim } else { Ink::Light }),
        }
    });
    let purpose = wants.recipe.map(|id| content.recipes[id].makes.item);
    let purpose = purpose.map(|item| (item, format!("{}:", content.items[item].name), Ink::Light));
    purpose.into_iter().chain(counts).collect()
}
