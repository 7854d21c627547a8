//! The Mods screen: turns the mods of the player's folder on and off, and orders them.

mod details;
mod installed;

use std::path::Path;

use archipelago_content::Moment;
use archipelago_session::modding::Modding;
use archipelago_settings::Settings;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) use self::installed::InstalledMods;
use self::{
    details::{details, troubles},
    installed::{InstalledMod, read_folder},
};
use crate::{
    Opened, Screen, UiLayer,
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{LEFT, LINE, TOP_LEFT, TextColour, arrow, place, point},
    },
};

const SIZE: Vec2 = Vec2::new(400.0, 200.0);
const LIST_WIDTH: f32 = 170.0;
const GAP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InstalledMods>();
    let read_folder = read_folder.run_if(in_state(Screen::Mods).or_else(in_state(Screen::Saves)));
    let systems = (read_folder, show.run_if(in_state(Screen::Mods)));
    app.add_systems(
        EguiPrimaryContextPass,
        systems
            .chain()
            .run_if(resource_exists::<Modding>)
            .in_set(UiLayer::Menu),
    );
}

fn show(
    mut menu: Menu,
    installed: Res<InstalledMods>,
    modding: Res<Modding>,
    mut settings: ResMut<Settings>,
    mut opened: ResMut<Opened>,
    mut selected: Local<String>,
) {
    let pen = menu.pen();
    let text = &pen.content.text;
    let room = menu.panel(SIZE.min(pen.screen.size() - Vec2::new(26.0, 44.0)));
    pen.text(&text.mods, room.min - Vec2::Y, TOP_LEFT, TextColour::Dark);
    let body = Rect {
        min: room.min + Vec2::Y * LINE,
        max: room.max - Vec2::Y * (BUTTON_HEIGHT + GAP),
    };

    let mut turned_on = settings.mods.clone();
    let mut listed = Vec::from_iter(&installed.all);
    sort(&mut listed, &turned_on);
    let is_on = |found: &InstalledMod| settings.mods.contains(&found.file);

    let list = Rect {
        max: body
            .max
            .with_x(body.min.x + LIST_WIDTH - BUTTON_HEIGHT - 2.0),
        ..body
    };
    let mut rows = Vec::new();
    let mut follows = None;
    menu.rows(list, listed.len(), |menu, index, rect| {
        let found = listed[index];
        let is_troubled = !troubles(found, &modding, &pen).is_empty();
        if row(menu, found, is_on(found), is_troubled, rect) {
            toggle(found, &listed, &mut turned_on);
            follows = Some(found);
        }
        if menu.focus.rect() == Some(rect) {
            selected.clone_from(&found.file);
        }
        rows.push((index, rect));
    });
    for (index, rect) in rows {
        let button = place(
            rect.max + Vec2::X * 2.0,
            Vec2::Y,
            Vec2::splat(BUTTON_HEIGHT),
        );
        if index > 0 && is_on(listed[index]) {
            let place_of = |row: usize| turned_on.iter().position(|file| *file == listed[row].file);
            if menu.choice(button, "")
                && let (Some(this), Some(above)) = (place_of(index), place_of(index - 1))
            {
                turned_on.swap(this, above);
                follows = Some(listed[index]);
            }
            pen.icon(&arrow(Vec2::NEG_Y), button.center());
        }
    }

    let page = Rect {
        min: body.min + Vec2::X * (LIST_WIDTH + GAP),
        ..body
    };
    match listed
        .iter()
        .find(|found| found.file == *selected)
        .or(listed.first())
    {
        Some(found) => details(&pen, found, &troubles(found, &modding, &pen), page),
        None => {
            _ = pen.paragraph(
                &text.no_mods,
                body.min + Vec2::Y * GAP,
                body.width(),
                TextColour::Faint,
            )
        }
    }

    let folder = place(
        Vec2::new(room.min.x, room.max.y),
        Vec2::Y,
        menu.button_size([&text.mods_folder], 0.0),
    );
    if menu.choice(folder, &text.mods_folder)
        && let Some(folder) = &modding.folder
    {
        open_folder(folder);
    }
    if menu.choice(
        place(room.max, Vec2::ONE, menu.button_size([&text.back], 68.0)),
        &text.back,
    ) {
        opened.0 = None;
    }
    menu.help(&text.mods_help);

    if let Some(moved) = follows {
        sort(&mut listed, &turned_on);
        menu.focus.begin_at(
            listed
                .iter()
                .position(|found| found.file == moved.file)
                .unwrap_or(0),
        );
        settings.mods = turned_on;
    }
}

fn toggle(found: &InstalledMod, listed: &[&InstalledMod], turned_on: &mut Vec<String>) {
    if turned_on.contains(&found.file) {
        turned_on.retain(|file| *file != found.file);
    } else if found.manifest.adventure {
        // One adventure takes the place of another, and goes beneath the other mods.
        let is_adventure = |file: &String| {
            listed
                .iter()
                .any(|other| other.file == *file && other.manifest.adventure)
        };
        turned_on.retain(|file| !is_adventure(file));
        turned_on.insert(0, found.file.clone());
    } else {
        turned_on.push(found.file.clone());
    }
}

/// Those that are on come first, in their order.
fn sort(listed: &mut [&InstalledMod], turned_on: &[String]) {
    listed.sort_by_key(|found| {
        let place = turned_on.iter().position(|file| *file == found.file);
        (place.unwrap_or(usize::MAX), found.path.clone())
    });
}

/// Paints a mod's row, and returns whether it was pressed.
fn row(menu: &mut Menu, found: &InstalledMod, is_on: bool, is_troubled: bool, rect: Rect) -> bool {
    let pen = menu.pen();
    let response = menu.focus.control(rect);
    pen.frame("inset", rect);
    pen.icon(
        if is_on { "check_on" } else { "check_off" },
        point(rect, LEFT) + Vec2::X * 10.0,
    );
    pen.text(
        &pen.shortened(&found.manifest.name, rect.width() - 36.0),
        point(rect, LEFT) + Vec2::X * 20.0,
        LEFT,
        TextColour::Dark,
    );
    if is_troubled {
        pen.icon("warning", rect.center().with_x(rect.max.x - 9.0));
    }
    if response.is_focused {
        menu.mark_focus(rect.inflate(-1.0));
    }
    let is_pressed = response.press == Some(Press::Confirm);
    if is_pressed {
        menu.cues.play_moment(Moment("Press"), None);
    }
    is_pressed
}

/// Shows the folder in the system's file manager.
fn open_folder(folder: &Path) {
    if let Err(error) = std::fs::create_dir_all(folder) {
        warn!("{}: {error}", folder.display());
    }
    #[cfg(any(unix, windows))]
    if let Err(error) = std::path::absolute(folder)
        .map_err(opener::OpenError::Io)
        .and_then(opener::open)
    {
        warn!("{}: {error}", folder.display());
    }
}
