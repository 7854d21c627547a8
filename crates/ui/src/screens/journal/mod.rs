//! The journal: hints for the goal, and every note, sketch, conversation and memory so far, and the almanac.

mod almanac;
mod entries;

use archipelago_content::{Fact, HINTS, fill};
use archipelago_sim::{PlayerCommand, Progress, creatures::Sightings};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::entries::{EntryIcon, JournalEntry, Tab};
use crate::{
    Screen, UiLayer,
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{BOTTOM, CENTRE, LEFT, LINE, Pen, TOP, TOP_LEFT, TextColour, place, point},
    },
};

const SIZE: Vec2 = Vec2::new(400.0, 208.0);
const LIST_WIDTH: f32 = 140.0;
const ROW: f32 = 14.0;
const ROWS: usize = 11;
const PORTRAIT: f32 = 44.0;
const GAP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Journal)).in_set(UiLayer::Menu),
    );
}

/// The journal's selected tab, entry and page.
#[derive(Default)]
struct Bookmark {
    tab: Tab,
    /// The selected entry's index, counted from the newest.
    entry: usize,
    page: usize,
}

fn show(
    mut menu: Menu,
    progress: Progress,
    sightings: Res<Sightings>,
    screen: Res<State<Screen>>,
    mut bookmark: Local<Bookmark>,
) {
    if screen.is_changed() {
        *bookmark = default();
    }
    let text = &progress.content.text;
    let before = bookmark.tab;
    let room = menu.panel(SIZE.min(menu.pen().screen.size() - 30.0));
    let mut tabs = vec![
        (&*text.goal_tab, Tab::Goal),
        (&text.tasks_tab, Tab::Tasks),
        (&text.notes_tab, Tab::Notes),
        (&text.talk_tab, Tab::Talk),
        (&text.almanac_tab, Tab::Almanac),
    ];
    tabs.retain(|&(_, tab)| {
        tab != Tab::Tasks || progress.content.story.tasks.values().next().is_some()
    });
    menu.tabs(room, &tabs, &mut bookmark.tab);
    if bookmark.tab != before {
        bookmark.entry = 0;
        bookmark.page = 0;
    }
    let body = Rect {
        min: room.min + Vec2::Y * (BUTTON_HEIGHT + GAP),
        ..room
    };
    if bookmark.tab == Tab::Goal {
        return hints(&mut menu, &progress, body);
    }
    let entries = progress
        .facts
        .history()
        .iter()
        .rev()
        .filter_map(|&fact| JournalEntry::of(fact, &progress.facts, &progress.content));
    let entries = match bookmark.tab {
        Tab::Almanac => almanac::entries(&progress.facts, &sightings, &progress.content),
        tab => entries.filter(|entry| entry.tab == tab).collect(),
    };
    let paper = Rect {
        min: body.min + Vec2::X * (LIST_WIDTH + GAP),
        ..body
    };
    menu.pen().frame("inset", paper);
    list(&mut menu, &entries, &mut bookmark, body);
    match entries.get(bookmark.entry) {
        Some(entry) => read(&menu.pen(), entry, bookmark.page, paper.inflate(-GAP)),
        None => {
            _ = menu
                .pen()
                .text(&text.no_entries, paper.center(), CENTRE, TextColour::Faint)
        }
    }
}

fn hints(menu: &mut Menu, progress: &Progress, body: Rect) {
    let pen = menu.pen();
    let story = &progress.content.story;
    let goal = progress.facts.goal(&progress.content);
    pen.icon("goal", body.min + Vec2::new(7.0, 7.0));
    let heading = goal.map_or(&story.afterwards, |(_, goal)| &goal.text);
    let height = pen.paragraph(
        &pen.buttons().name_in(heading),
        body.min + Vec2::new(17.0, 2.0),
        body.width() - 17.0,
        TextColour::Dark,
    );
    let Some((id, goal)) = goal else { return };

    let paper = Rect {
        min: body.min + Vec2::Y * (height + GAP),
        max: body.max - Vec2::Y * (BUTTON_HEIGHT + GAP),
    };
    let guide = progress.situation().guise().guide;
    let given = progress.facts.hints_given(id);
    let mut corner = paper.min + GAP;
    pen.frame("inset", paper);
    let has_met_guide = story
        .conversations_of(guide)
        .any(|(id, _)| progress.facts.contains(&Fact::Heard(id)));
    if has_met_guide {
        let guide = &story.speakers[guide];
        pen.sprite(
            "portraits",
            guide.portrait.as_deref().unwrap_or_default(),
            0.0,
            corner,
            TOP_LEFT,
        );
        corner.x += PORTRAIT + GAP;
        corner.y += pen.paragraph(&guide.name, corner, paper.width(), TextColour::Red);
    }
    for hint in goal.hints.iter().take(given) {
        corner.y += pen.paragraph(
            &pen.buttons().name_in(hint),
            corner,
            paper.max.x - GAP - corner.x,
            TextColour::Dark,
        ) + GAP;
    }
    let text = &progress.content.text;
    if given == 0 {
        pen.paragraph(
            &text.no_hints_yet,
            corner,
            paper.max.x - GAP - corner.x,
            TextColour::Faint,
        );
    }
    // The button stays, disabled, after the last hint, so that an extra press doesn't land on the
    // one that skips the goal.
    let label = &text.hint_steps[given.min(HINTS - 1)];
    let ask = place(
        point(body, BOTTOM),
        BOTTOM,
        menu.size_of_choices(&[(label, ())]),
    );
    if menu.button(ask, label, given < HINTS) == Some(Press::Confirm) {
        menu.send(PlayerCommand::Hint);
    }
    let skip = place(
        body.max,
        Vec2::ONE,
        Vec2::new(pen.width_of(&text.skip_goal) + 16.0, BUTTON_HEIGHT),
    );
    if goal.optional && menu.choice(skip, &text.skip_goal) {
        menu.send(PlayerCommand::SkipGoal);
    }
}

/// Paints the list of entries. Pressing the selected entry turns its page.
fn list(menu: &mut Menu, entries: &[JournalEntry], bookmark: &mut Bookmark, body: Rect) {
    let pen = menu.pen();
    let first = bookmark.entry / ROWS * ROWS;
    for (index, entry) in entries.iter().enumerate().skip(first).take(ROWS) {
        let rect = place(
            body.min + Vec2::Y * (index - first) as f32 * ROW,
            TOP_LEFT,
            Vec2::new(LIST_WIDTH, ROW),
        );
        let response = menu.focus.control(rect);
        if response.is_focused && bookmark.entry != index {
            bookmark.entry = index;
            bookmark.page = 0;
        } else if response.press == Some(Press::Confirm) {
            bookmark.page += 1;
        }
        let colour = if bookmark.entry == index {
            TextColour::Red
        } else {
            TextColour::Dark
        };
        let middle = point(rect, LEFT) + Vec2::X * 8.0;
        match entry.icon {
            EntryIcon::Hud(icon) => pen.icon(icon, middle),
            EntryIcon::Item(item) => pen.item(item, middle),
        }
        pen.text(
            &pen.shortened(&entry.title, LIST_WIDTH - 20.0),
            point(rect, LEFT) + Vec2::X * 17.0,
            LEFT,
            colour,
        );
        if response.is_focused {
            menu.mark_focus(rect.inflate(-1.0));
        }
    }
    if entries.len() > ROWS {
        let label = fill(
            &pen.content.text.page,
            &[&(first / ROWS + 1), &entries.len().div_ceil(ROWS)],
        );
        let rect = place(
            Vec2::new(body.min.x, body.max.y),
            Vec2::Y,
            Vec2::new(LIST_WIDTH, BUTTON_HEIGHT),
        );
        if menu.choice(rect, &label) {
            bookmark.entry = Some(first + ROWS)
                .filter(|&next| next < entries.len())
                .unwrap_or(0);
            bookmark.page = 0;
        }
    }
}

fn read(pen: &Pen, entry: &JournalEntry, page: usize, paper: Rect) {
    let mut pages = vec![Vec::new()];
    let mut used = 0.0;
    for line in &entry.lines {
        let height = pen.size_of(line, paper.width()).y + GAP;
        if used > 0.0 && used + height > paper.height() - LINE {
            pages.push(Vec::new());
            used = 0.0;
        }
        if let Some(page) = pages.last_mut() {
            page.push(line);
        }
        used += height;
    }
    let page = page % pages.len();
    let mut corner = paper.min;
    for line in &pages[page] {
        corner.y += pen.paragraph(
            &pen.buttons().name_in(line),
            corner,
            paper.width(),
            TextColour::Dark,
        ) + GAP;
    }
    if pages.len() > 1 {
        pen.text(
            &fill(&pen.content.text.page, &[&(page + 1), &pages.len()]),
            point(paper, BOTTOM),
            BOTTOM,
            TextColour::Faint,
        );
    }
    if !entry.moons.is_empty() {
        let pool = place(
            Vec2::new(paper.center().x, corner.y + GAP),
            TOP,
            Vec2::new(entry.moons.len() as f32 * 18.0 + 12.0, 26.0),
        );
        pen.frame("tooltip", pool);
        for (index, phase) in entry.moons.iter().enumerate() {
            let icon = phase.map_or("moon_missing".into(), |phase| format!("moon_{phase}"));
            pen.icon(
                &icon,
                point(pool, LEFT) + Vec2::X * (15.0 + index as f32 * 18.0),
            );
        }
    }
}
