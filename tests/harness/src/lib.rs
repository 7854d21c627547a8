//! What every test builds on.

mod camps;
mod child;
mod island;
mod play;
mod scenes;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use archipelago_bot::Bot;
use archipelago_content::{Content, ContentSource, Files, Stack};
use archipelago_save::{ContentId, Retention, Save, SaveSlot};
use archipelago_sim::{Game, Snapshot};
use bevy_math::prelude::*;

pub use self::{camps::*, child::*, island::*, play::*, scenes::*};

pub const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
/// Where the player starts on an `Island`.
pub const START: Vec2 = Vec2::new(160.0, 160.0);
/// From `START` to the corner of a room, which is the map's tile 12, 8. The start is level with its
/// third row.
pub const ROOM: Vec2 = Vec2::new(32.0, -32.0);

pub static FILES: LazyLock<Files> = LazyLock::new(|| Files::read(&built_in_source()).unwrap());
pub static SHIPPED: LazyLock<Content> =
    LazyLock::new(|| Content::from_files(FILES.clone()).unwrap());

pub fn source_in(folder: &Path) -> ContentSource {
    ContentSource {
        folder: Some(folder.into()),
        ..built_in_source()
    }
}

/// The checkout stands in for the content that is built into the program.
pub fn built_in_source() -> ContentSource {
    static CHECKED_OUT: LazyLock<Files> = LazyLock::new(|| {
        Files::read(&ContentSource {
            checkout: Some(CHECKOUT.into()),
            ..ContentSource::default()
        })
        .unwrap()
    });
    static BUILT_IN: LazyLock<Vec<(&str, &[u8])>> = LazyLock::new(|| {
        CHECKED_OUT
            .iter()
            .map(|(name, bytes)| (name, bytes.as_slice()))
            .collect()
    });
    ContentSource {
        built_in: &BUILT_IN,
        ..ContentSource::default()
    }
}

/// From `START` to the middle of a room's tile.
pub fn tile(x: i32, y: i32) -> Vec2 {
    ROOM + (IVec2::new(x, y).as_vec2() + 0.5) * 16.0
}

pub fn new_game(content: &Content, seed: u64) -> (Game, Bot) {
    (
        Game::new(content.clone(), Snapshot::new_game(content, seed)),
        Bot::default(),
    )
}

pub fn stack(item: &str, count: u16) -> Stack {
    Stack::new(item.into(), count)
}

/// The shipped files, with the first `old` in one of them replaced.
pub fn edited(mut files: Files, file: &str, old: &str, new: &str) -> Files {
    let text = files.text(file).unwrap();
    assert!(text.contains(old), "{file} has no `{old}`");
    files.insert(file, text.replacen(old, new, 1));
    files
}

/// The same files, with this as the first goal.
pub fn with_goal(files: Files, until: &str) -> Files {
    let goal = format!(r#"goals: {{ "test": (text: "", until: {until}, hints: ["", "", ""]),"#);
    edited(files, "assets/data/story.ron", "goals: {", &goal)
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

pub fn write_out(files: &Files, folder: &Path) {
    for (name, bytes) in files.iter() {
        std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.join(name), &**bytes).unwrap();
    }
}

pub fn through_a_save(game: Snapshot) -> Snapshot {
    Save::from_text("save", &Save::from(game).to_text())
        .unwrap()
        .game
}

pub fn built_in_slot(data_dir: &Path, slot: usize) -> SaveSlot {
    SaveSlot::numbered(data_dir, &ContentId::BuiltIn, slot)
}

/// A map that opens, with all that is wrong with it that `check` of the whole game would refuse.
pub fn mistakes(files: Files) -> String {
    let content = SHIPPED
        .edited(files)
        .unwrap_or_else(|problems| panic!("{problems}"));
    let mistakes = content
        .warnings
        .0
        .iter()
        .filter(|problem| problem.is_mistake);
    Vec::from_iter(mistakes.map(ToString::to_string)).join("\n")
}

pub fn refusal(files: Files) -> String {
    SHIPPED
        .edited(files)
        .err()
        .expect("it was accepted")
        .to_string()
}

/// With saves that were played for 1, 2, 3... seconds. Returns the file of the last too.
pub fn slot_with(saves: u64, game: &Snapshot, data_dir: &Path) -> (SaveSlot, PathBuf) {
    let slot = built_in_slot(data_dir, 0);
    let claim = slot.clone().claim().unwrap();
    for played in 1..=saves {
        claim
            .write(&Save::new(game.clone(), played), Retention::Lasting)
            .unwrap();
    }
    let last = slot.folder().join(format!("{saves:06}.ron"));
    (slot, last)
}

/// The content in a made-up language: every line is 40% longer, and starts with `¡`.
pub fn in_a_longer_language(content: &Content) -> Content {
    let longer = |english: &str| {
        let filler = " łóngér wörds"
            .chars()
            .cycle()
            .take((english.chars().count() * 2).div_ceil(5) - 1);
        format!("¡{english}{}", String::from_iter(filler).trim_end())
    };
    let mut po = String::new();
    for phrase in &content.phrases {
        po += &format!("msgctxt {:?}\nmsgid {:?}\n", phrase.context, phrase.english);
        po += &match phrase.plural {
            Some(plural) => format!(
                "msgid_plural {plural:?}\nmsgstr[0] {:?}\nmsgstr[1] {:?}\n\n",
                longer(phrase.english),
                longer(plural)
            ),
            None => format!("msgstr {:?}\n\n", longer(phrase.english)),
        };
    }
    translated(content, "xx", &po)
}

pub fn translated(content: &Content, code: &str, po: &str) -> Content {
    let mut files = content.files.clone();
    files.insert(&format!("assets/languages/{code}.po"), po);
    files.language = Some(code.into());
    content.edited(files).unwrap()
}

/// The shipped tuning, with seven tides in four days that swell from neaps to springs.
pub fn with_a_moons_tide() -> String {
    let tuning = FILES.text("assets/data/tuning.ron").unwrap();
    tuning.replace(
        "(count: 2, days: 1, neaps: 1)",
        "(count: 7, days: 4, neaps: 0.4)",
    )
}
