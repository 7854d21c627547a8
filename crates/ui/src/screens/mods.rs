//! The Mods screen: turns the mods of the player's folder on and off, and orders them.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use archipelago_content::{
    Moment, Problem,
    files::decode_picture,
    fill,
    layers::{Manifest, Mod},
};
use archipelago_session::modding::Modding;
use archipelago_settings::Settings;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::TextureHandle};

use crate::{
    Opened, Screen, UiLayer,
    widgets::{
        focus::Press,
        menu::{BUTTON_HEIGHT, Menu},
        pen::{CENTRE, LEFT, LINE, Pen, TOP_LEFT, TextColour, arrow, place, point},
    },
};

const SIZE: Vec2 = Vec2::new(400.0, 200.0);
const LIST_WIDTH: f32 = 170.0;
const PICTURE: Vec2 = Vec2::new(96.0, 54.0);
const GAP: f32 = 5.0;
const SECONDS_BETWEEN_LOOKS: f32 = 1.0;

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

/// What is in the mods folder.
#[derive(Resource, Default)]
pub(super) struct InstalledMods {
    all: Vec<InstalledMod>,
    looked_at: Option<f32>,
}

struct InstalledMod {
    path: PathBuf,
    /// Its name in `Settings::mods`.
    file: String,
    modified: Option<SystemTime>,
    manifest: Manifest,
    picture: Option<TextureHandle>,
    problem: Option<Problem>,
}

impl InstalledMods {
    /// The file of the mod that has this name.
    pub fn file_of(&self, name: &str) -> Option<&String> {
        self.all
            .iter()
            .find(|found| found.manifest.name == name)
            .map(|found| &found.file)
    }
}

impl InstalledMod {
    fn read(path: PathBuf, pen: &Pen) -> Self {
        let (manifest, picture, problem) = match Mod::read(&path) {
            Ok(found) => (found.manifest, found.picture, None),
            Err(problem) => (
                Manifest {
                    name: Mod::name_of(&path),
                    ..default()
                },
                None,
                Some(problem),
            ),
        };
        let picture = picture.and_then(|png| decode_picture("", &png).ok());
        Self {
            file: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            modified: modified(&path),
            picture: picture.map(|picture| pen.load(&picture)),
            manifest,
            problem,
            path,
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

/// Looks again every so often, so that a mod shows as soon as the player has put it there.
fn read_folder(
    pen: Res<Pen>,
    modding: Res<Modding>,
    time: Res<Time<Real>>,
    mut installed: ResMut<InstalledMods>,
) {
    let now = time.elapsed_secs();
    if installed
        .looked_at
        .is_some_and(|then| now < then + SECONDS_BETWEEN_LOOKS)
    {
        return;
    }
    installed.looked_at = Some(now);
    let mut known = std::mem::take(&mut installed.all);
    for path in modding
        .folder
        .iter()
        .flat_map(|folder| Mod::paths_in(folder))
    {
        let is_unchanged =
            |old: &mut InstalledMod| old.path == path && old.modified == modified(&path);
        let unchanged = known.extract_if(.., is_unchanged).next();
        installed
            .all
            .push(unchanged.unwrap_or_else(|| InstalledMod::read(path, &pen)));
    }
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

    // Those that are on come first, in their order.
    let mut turned_on = settings.mods.clone();
    let mut listed = Vec::from_iter(&installed.all);
    listed.sort_by_key(|found| {
        turned_on
            .iter()
            .position(|file| *file == found.file)
            .unwrap_or(usize::MAX)
    });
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
            if is_on(found) {
                turned_on.retain(|file| *file != found.file);
            } else {
                // One adventure takes the place of another, and goes beneath the other mods.
                turned_on.retain(|file| {
                    !found.manifest.adventure
                        || !listed
                            .iter()
                            .any(|other| other.file == *file && other.manifest.adventure)
                });
                turned_on.insert(
                    if found.manifest.adventure {
                        0
                    } else {
                        turned_on.len()
                    },
                    found.file.clone(),
                );
            }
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
        listed.sort_by_key(|found| {
            (
                turned_on
                    .iter()
                    .position(|file| *file == found.file)
                    .unwrap_or(usize::MAX),
                &found.path,
            )
        });
        menu.focus.begin_at(
            listed
                .iter()
                .position(|found| found.file == moved.file)
                .unwrap_or(0),
        );
        settings.mods = turned_on;
    }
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

/// Why a mod can't be used, and what it disputes with others.
fn troubles(found: &InstalledMod, modding: &Modding, pen: &Pen) -> Vec<String> {
    let text = &pen.content.text;
    let error = found
        .problem
        .as_ref()
        .or_else(|| modding.broken.get(&found.path)?.errors().next());
    let error = error.map(|problem| {
        let file = Path::new(&problem.file);
        let short = file
            .strip_prefix(found.path.parent().unwrap_or(file))
            .unwrap_or(file);
        fill(
            &text.mod_broken,
            &[&format!("{}: {}", short.display(), problem.message)],
        )
    });
    let name = &found.manifest.name;
    let conflicts = pen
        .content
        .files
        .conflicts
        .iter()
        .filter(|conflict| conflict.loser == *name || conflict.winner == *name);
    let conflicts = conflicts.map(|conflict| {
        fill(
            &text.mod_conflict,
            &[
                &conflict.loser,
                &conflict.winner,
                conflict.entry.as_ref().unwrap_or(&conflict.file),
            ],
        )
    });
    error.into_iter().chain(conflicts).collect()
}

fn details(pen: &Pen, found: &InstalledMod, troubles: &[String], page: Rect) {
    let text = &pen.content.text;
    let Manifest {
        name,
        author,
        about,
        adventure,
        ..
    } = &found.manifest;
    pen.frame("inset", page);
    let page = page.inflate(-GAP);

    let mut heading = page;
    if let Some(picture) = &found.picture {
        let size = Vec2::from(picture.size().map(|side| side as f32));
        let size = (size * (PICTURE / size).min_element()).round();
        pen.picture(picture, place(page.min + PICTURE / 2.0, CENTRE, size));
        heading.min.x += PICTURE.x + GAP;
    }
    heading.max.y = page.min.y + PICTURE.y;
    let author = Some(author)
        .filter(|author| !author.is_empty())
        .map(|author| fill(&text.mod_author, &[author]));
    let end = paragraphs(
        pen,
        [(name, TextColour::Red)]
            .into_iter()
            .chain(author.iter().map(|line| (line, TextColour::Faint))),
        heading,
    );

    let top = if found.picture.is_some() {
        heading.max.y
    } else {
        end
    } + GAP;
    let kind = adventure.then(|| text.mod_is_adventure.to_string());
    let lines = troubles
        .iter()
        .map(|line| (line, TextColour::Red))
        .chain(kind.iter().map(|line| (line, TextColour::Faint)))
        .chain([(about, TextColour::Dark)]);
    paragraphs(
        pen,
        lines,
        Rect {
            min: page.min.with_y(top),
            ..page
        },
    );
}

/// Paints as much of the paragraphs as fits, and returns where they end.
fn paragraphs<'a>(
    pen: &Pen,
    all: impl Iterator<Item = (&'a String, TextColour)>,
    room: Rect,
) -> f32 {
    let mut corner = room.min;
    for (words, colour) in all {
        let words = pen.clipped(words, room.max - corner);
        if !words.is_empty() {
            corner.y += pen.paragraph(&words, corner, room.width(), colour) + 2.0;
        }
    }
    corner.y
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
