//! Follows the guides with the real program. Their commands and their data are read from the pages.

mod adventure;
mod first_island;
mod small_mods;

use std::{fs, path::Path};

use archipelago_harness::*;

use crate::command_line::run;

#[derive(Clone, Copy)]
struct Guide(&'static str);

impl Guide {
    /// The page's blocks of one language, in order.
    fn blocks(self, language: &str) -> impl Iterator<Item = &'static str> {
        let blocks = self.0.split("```").skip(1).step_by(2);
        blocks
            .filter_map(move |block| block.strip_prefix(language))
            .map(str::trim)
    }

    /// What Tiled writes for an object. `place` and each property must be on the page.
    fn object(self, attributes: &str, place: &str, properties: &[(&str, &str)]) -> String {
        assert!(self.0.contains(place), "the page no longer has {place}");
        let (x, y) = place.split_once(", ").unwrap();
        let properties = properties.iter().map(|(name, value)| {
            assert!(
                self.0.contains(&format!("`{name}` = ")) && self.0.contains(value),
                "{name} = {value}"
            );
            format!(r#"<property name="{name}" value='{value}'/>"#)
        });
        format!(
            r#"<object {attributes} x="{x}" y="{y}"><properties>{}</properties></object>"#,
            String::from_iter(properties)
        )
    }
}

fn copy_picture(name: &str, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    fs::copy(Path::new(CHECKOUT).join("docs/pictures").join(name), to).unwrap();
}

/// A game that is running while the guide is followed shows no error or warning at this step.
#[track_caller]
fn assert_loads_cleanly(game: &Path) {
    let files = archipelago_content::Files::read(&source_in(game)).unwrap();
    let content = SHIPPED
        .edited(files)
        .unwrap_or_else(|problems| panic!("{problems}"));
    assert_eq!(content.warnings.0, []);
}

/// Returns what they printed.
fn follow(commands: &str, folder: &Path) -> String {
    let mut printed = String::new();
    for command in commands
        .lines()
        .map(|line| line.trim().strip_prefix("archipelago ").unwrap())
    {
        // On Linux, one that plays gets as far as looking for a display. Elsewhere it would find
        // one.
        if command.contains("--window") && !cfg!(target_os = "linux") {
            continue;
        }
        let ran = run(folder, command);
        let is_played = command.contains("--window") && ran.err.contains("there is no display");
        assert!(
            ran.code == 0 || is_played,
            "{command}: {}{}",
            ran.out,
            ran.err
        );
        printed += &ran.out;
    }
    printed
}

fn insert_before(file: &Path, anchor: &str, text: &str) {
    let old = fs::read_to_string(file).unwrap();
    let at = old
        .rfind(anchor)
        .unwrap_or_else(|| panic!("{file:?} has no `{anchor}`"));
    fs::write(file, format!("{}{text}\n{}", &old[..at], &old[at..])).unwrap();
}

fn insert_after(file: &Path, anchor: &str, text: &str) {
    let old = fs::read_to_string(file).unwrap();
    assert!(old.contains(anchor), "{file:?} has no `{anchor}`");
    fs::write(
        file,
        old.replacen(anchor, &format!("{anchor}\n{text}\n"), 1),
    )
    .unwrap();
}
