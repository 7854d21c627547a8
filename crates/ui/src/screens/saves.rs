//! The save slots screen, and the confirmation dialogs for deleting, copying or falling back to an
//! earlier save.

use archipelago_content::{Content, Fact, files, fill};
use archipelago_save::{Contents, SLOTS, Save};
use archipelago_session::{Request, Saving};
use archipelago_settings::Settings;
use archipelago_view::THUMBNAIL;
use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::TextureHandle};

use super::mods::InstalledMods;
use crate::{
    Opened, Screen, UiLayer,
    widgets::{
        focus,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{BOTTOM, CENTRE, LINE, Pen, TOP_LEFT, TOP_RIGHT, TextColour, place, point},
    },
};

const WIDTH: f32 = 350.0;
const BUTTON_WIDTH: f32 = 68.0;
const GAP: f32 = 4.0;
const ROW: f32 = THUMBNAIL.y as f32 + GAP;

pub(super) fn plugin(app: &mut App) {
    let read_slots = read_slots.run_if(|screen: Res<State<Screen>>, content: Res<Content>| {
        (screen.is_changed() || content.is_changed()) && screen.is_title_menu()
    });
    let screens = (
        list.run_if(in_state(Screen::Saves)),
        ask.run_if(in_state(Screen::Question)),
    );
    app.init_resource::<SlotList>().add_systems(
        EguiPrimaryContextPass,
        (
            read_slots.after(focus::navigate).in_set(UiLayer::Begin),
            screens.in_set(UiLayer::Menu),
        ),
    );
}

/// The slots as they were when the screen opened.
#[derive(Resource, Default)]
pub(crate) struct SlotList {
    slots: Vec<SlotSummary>,
    /// The slot and the request that await confirmation.
    in_question: Option<(usize, Request)>,
    /// The slot that a new game will start in, once its difficulty is chosen.
    pub for_new_game: Option<usize>,
}

struct SlotSummary {
    contents: Contents,
    is_in_use: bool,
    /// A save made with other content, found in this slot or in that content's slot of the same
    /// number.
    foreign: Option<Save>,
    picture: Option<TextureHandle>,
}

impl SlotList {
    /// The slot and save for Continue: the most recent that is of this content and not in use.
    pub fn latest(&self) -> Option<(usize, &Save)> {
        let games =
            self.slots
                .iter()
                .enumerate()
                .filter_map(|(number, slot)| match &slot.contents {
                    Contents::Saved { save, written, .. }
                        if !slot.is_in_use && slot.foreign.is_none() =>
                    {
                        Some((written, (number, &**save)))
                    }
                    _ => None,
                });
        games
            .max_by_key(|&(written, _)| written)
            .map(|(_, game)| game)
    }

    pub fn first_free(&self) -> Option<usize> {
        self.slots.iter().position(SlotSummary::is_free)
    }

    pub fn is_empty(&self) -> bool {
        self.slots
            .iter()
            .all(|slot| slot.is_free() && slot.foreign.is_none())
    }
}

impl SlotSummary {
    fn game(&self) -> Option<&Save> {
        self.foreign.as_ref().or(self.contents.save())
    }

    fn is_free(&self) -> bool {
        matches!(self.contents, Contents::Empty) && !self.is_in_use
    }
}

#[derive(Clone, Copy)]
pub(crate) enum TitleChoice {
    Ask(Request),
    Open(Screen),
    Back,
}

#[derive(SystemParam)]
pub(crate) struct TitleActions<'w> {
    pub slot_list: ResMut<'w, SlotList>,
    content: Res<'w, Content>,
    opened: ResMut<'w, Opened>,
    requests: MessageWriter<'w, Request>,
}

impl TitleActions<'_> {
    pub fn choose(&mut self, choice: Option<TitleChoice>) {
        let needs_asking = |request| match request {
            Request::Delete(slot) | Request::OpenCopy(slot) => Some(slot),
            Request::Continue(slot) | Request::Replay(slot, _) => {
                Some(slot).filter(|&slot| !self.slot_list.slots[slot].contents.damaged().is_empty())
            }
            _ => None,
        };
        match choice {
            Some(TitleChoice::Ask(request)) if let Some(slot) = needs_asking(request) => {
                self.slot_list.in_question = Some((slot, request));
                self.opened.0 = Some(Screen::Question);
            }
            Some(TitleChoice::Ask(Request::NewGame(slot)))
                if !self.content.survival.difficulties.is_empty() =>
            {
                self.slot_list.for_new_game = Some(slot);
                self.opened.0 = Some(Screen::Difficulty);
            }
            Some(TitleChoice::Ask(request)) => _ = self.requests.write(request),
            Some(TitleChoice::Open(screen)) => self.opened.0 = Some(screen),
            Some(TitleChoice::Back) => self.opened.0 = None,
            None => {}
        }
    }
}

fn read_slots(pen: Res<Pen>, saving: Res<Saving>, mut slot_list: ResMut<SlotList>) {
    let slots = (0..SLOTS).map(|number| {
        let slot = saving.library.slot(number);
        let (home, foreign) = saving.library.foreign_game(number, &pen.content).unzip();
        let picture = files::read_file(&home.as_ref().unwrap_or(&slot).picture());
        let picture = picture.and_then(|png| files::decode_picture("", &png));
        SlotSummary {
            contents: slot.contents(),
            is_in_use: slot.is_in_use(),
            foreign,
            picture: picture.ok().map(|picture| pen.load(&picture)),
        }
    });
    slot_list.slots = slots.collect();
}

/// The island, the day and the time played.
fn summary(save: &Save, content: &Content) -> (String, u64, String) {
    let (island, clock) = save.game.island_and_clock();
    let name = content
        .levels
        .get(island)
        .map_or(island.to_string(), |level| level.name.to_string());
    let hours = save.seconds_played / 3600;
    let minutes = save.seconds_played / 60 % 60;
    (
        name,
        clock.day(&content.tuning.day),
        fill(&content.text.played, &[&hours, &minutes]),
    )
}

fn list(
    mut menu: Menu,
    installed: Res<InstalledMods>,
    mut settings: ResMut<Settings>,
    mut title_actions: TitleActions,
) {
    let pen = menu.pen();
    let text = &pen.content.text;
    let button = menu.button_size(
        [
            &text.play,
            &text.delete,
            &text.new_game,
            &text.open_copy,
            &text.turn_on,
            &text.back,
        ],
        BUTTON_WIDTH,
    );
    let width = WIDTH + button.x - BUTTON_WIDTH;
    let room = menu.panel(Vec2::new(
        width,
        LINE + SLOTS as f32 * (ROW + 1.0) + BUTTON_HEIGHT + GAP,
    ));
    pen.text(
        &text.saved_games,
        room.min - Vec2::Y,
        TOP_LEFT,
        TextColour::Dark,
    );
    if title_actions.slot_list.first_free().is_none() {
        pen.text(
            &text.slots_full,
            point(room, TOP_RIGHT) - Vec2::Y,
            TOP_RIGHT,
            TextColour::Faint,
        );
    }
    let mut chosen = None;
    for (number, slot) in title_actions.slot_list.slots.iter().enumerate() {
        let row = place(
            room.min + Vec2::Y * (LINE + number as f32 * (ROW + 1.0)),
            TOP_LEFT,
            Vec2::new(width, ROW),
        );
        describe(&pen, slot, row, button.x);
        let missing = slot
            .contents
            .save()
            .map_or(Vec::new(), |save| save.missing_mods(&pen.content));
        let to_turn_on =
            Option::<Vec<_>>::from_iter(missing.iter().map(|name| installed.file_of(name)));
        let to_turn_on =
            to_turn_on.filter(|files| files.iter().any(|file| !settings.mods.contains(file)));
        let choices = match slot.contents {
            _ if slot.is_in_use => vec![],
            Contents::Saved { .. } if slot.foreign.is_some() => {
                vec![
                    (&text.open_copy, Request::OpenCopy(number)),
                    (&text.delete, Request::Delete(number)),
                ]
            }
            Contents::Empty if slot.foreign.is_some() => {
                vec![
                    (&text.new_game, Request::NewGame(number)),
                    (&text.open_copy, Request::OpenCopy(number)),
                ]
            }
            Contents::Saved { .. } => {
                vec![
                    (&text.play, Request::Continue(number)),
                    (&text.delete, Request::Delete(number)),
                ]
            }
            Contents::Empty | Contents::Damaged(_) => {
                vec![(&text.new_game, Request::NewGame(number))]
            }
            Contents::Newer(_) | Contents::IoError(_) => vec![],
        };
        let count = choices.len() + usize::from(to_turn_on.is_some());
        let mut places = (0..).map(|index| {
            let from_middle = index as f32 - (count as f32 - 1.0) / 2.0;
            let pitch = if count > 2 { BUTTON_HEIGHT } else { 22.0 };
            place(
                Vec2::new(
                    row.max.x - button.x / 2.0 - 7.0,
                    row.center().y + from_middle * pitch,
                ),
                CENTRE,
                button,
            )
        });
        if let Some(files) = to_turn_on
            && let Some(rect) = places.next()
            && menu.choice(rect, &text.turn_on)
        {
            for file in files {
                if !settings.mods.contains(file) {
                    settings.mods.push(file.clone());
                }
            }
        }
        for ((label, request), rect) in choices.into_iter().zip(places) {
            chosen = chosen.or(menu
                .choice(rect, label)
                .then_some(TitleChoice::Ask(request)));
        }
    }
    let is_leaving = menu.choice(
        place(room.max - Vec2::X * 7.0, Vec2::ONE, button),
        &text.back,
    );
    title_actions.choose(chosen.or(is_leaving.then_some(TitleChoice::Back)));
}

fn describe(pen: &Pen, slot: &SlotSummary, row: Rect, button_width: f32) {
    let content = &pen.content;
    let text = &pen.content.text;
    let picture = place(row.min + GAP / 2.0, TOP_LEFT, THUMBNAIL.as_vec2());
    let corner = point(picture, TOP_RIGHT) + Vec2::new(7.0, GAP);
    let width = row.width() - picture.width() - button_width - 20.0;
    pen.frame("inset", row);
    match slot.picture.as_ref().filter(|_| slot.game().is_some()) {
        Some(texture) => pen.picture(texture, picture),
        None => pen.frame("slot", picture),
    }
    let trouble = match &slot.contents {
        _ if slot.is_in_use => text.slot_in_use.to_string(),
        _ if let Some(save) = &slot.foreign => {
            let (island, day, played) = summary(save, content);
            let why = match &save.missing_mods(content)[..] {
                missing @ [_, ..] if slot.contents.save().is_some() => {
                    fill(&text.mods_missing, &[&missing.join(", ")])
                }
                _ => text.other_content.to_string(),
            };
            format!(
                "{why}\n{island}  ·  {}  ·  {played}",
                fill(&text.day, &[&day])
            )
        }
        Contents::Empty => text.empty_slot.to_string(),
        Contents::Damaged(_) => text.slot_damaged.to_string(),
        Contents::Newer(_) => text.slot_newer.to_string(),
        Contents::IoError(problem) => fill(&text.slot_unreadable, &[&problem.message]),
        Contents::Saved { save, .. } => {
            let (island, day, played) = summary(save, content);
            pen.paragraph(&island, corner, f32::INFINITY, TextColour::Red);
            pen.paragraph(
                &format!("{}  ·  {played}", fill(&text.day, &[&day])),
                corner + Vec2::Y * LINE,
                width,
                TextColour::Dark,
            );
            for (&item, column) in content.tuning.look.trophies.iter().zip(0u8..) {
                let at = Vec2::new(
                    corner.x + 8.0 + 18.0 * f32::from(column),
                    point(row, BOTTOM).y - 15.0,
                );
                if save.game.facts.contains(&Fact::Found(item)) {
                    pen.item(item, at)
                } else {
                    pen.icon("key_empty", at)
                }
            }
            return;
        }
    };
    pen.paragraph(
        &pen.clipped(&trouble, Vec2::new(width, row.max.y - corner.y)),
        corner,
        width,
        TextColour::Faint,
    );
}

fn ask(mut menu: Menu, mut title_actions: TitleActions) {
    let content = menu.pen().content;
    let text = &content.text;
    let slot_list = &title_actions.slot_list;
    let asked = slot_list
        .in_question
        .and_then(|(slot, request)| Some((slot_list.slots[slot].game()?, request)));
    let Some((save, request)) = asked else {
        return title_actions.choose(Some(TitleChoice::Open(Screen::Saves)));
    };
    let (island, day, played) = summary(save, &content);
    let (question, choices) = match request {
        Request::Delete(_) => (
            &text.delete_question,
            [(&*text.keep_it, None), (&text.delete, Some(request))],
        ),
        Request::OpenCopy(_) => (
            &text.copy_question,
            [(&*text.open_copy, Some(request)), (&text.not_now, None)],
        ),
        _ => (
            &text.fallback_question,
            [(&*text.fall_back, Some(request)), (&text.not_now, None)],
        ),
    };
    if let Some(request) = menu.ask(&fill(question, &[&island, &day, &played]), &choices) {
        title_actions.requests.write_batch(request);
        title_actions.choose(Some(TitleChoice::Open(Screen::Saves)));
    }
}
