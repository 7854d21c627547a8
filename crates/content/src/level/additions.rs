//! Objects that a mod adds to a map that it doesn't own: those of `home.additions.tmx` go on
//! `home.tmx`.

use std::collections::BTreeSet;

use super::{Level, document::Element};
use crate::{Content, Files, digest};

const SUFFIX: &str = ".additions.tmx";
const MARK: &str = ".additions-";
/// Each mod's objects get a block of this many ids, chosen by its name. So they stay the same in a
/// save, whichever other mods are on.
const IDS_A_MOD: u32 = 100_000;
const BLOCKS: u32 = u32::MAX / IDS_A_MOD - 1;

pub(crate) fn name_in_mod(map: &str) -> String {
    format!("{}{SUFFIX}", map.trim_end_matches(".tmx"))
}

/// For a mod's file of additions, the name that tells it from another mod's.
pub(crate) fn name_in_game(file: &str, mod_name: &str) -> Option<String> {
    let file = file.to_lowercase();
    let hash = u32::from_str_radix(&digest(mod_name)[..8], 16).ok()?;
    Some(format!(
        "{}{MARK}{}.tmx",
        file.strip_suffix(SUFFIX)?,
        1 + hash % BLOCKS
    ))
}

/// For a file of additions, the map that it adds to and the number to add to its objects' ids.
pub fn target_of(file: &str) -> Option<(String, u32)> {
    let (map, block) = file.strip_suffix(".tmx")?.rsplit_once(MARK)?;
    Some((
        format!("{map}.tmx"),
        block.parse::<u32>().ok()?.checked_mul(IDS_A_MOD)?,
    ))
}

/// The files that add to a map, each with the number to add to its objects' ids.
pub(super) fn of<'a>(map: &str, files: &'a Files) -> impl Iterator<Item = (&'a str, u32)> {
    files.iter().filter_map(move |(file, _)| {
        let (target, offset) = target_of(file)?;
        target.eq_ignore_ascii_case(map).then_some((file, offset))
    })
}

/// If an edited map has only gained objects, a map of those, or `Some(None)` if it gained none.
pub(crate) fn extract(map: &str, base: &Files, edited: &Content) -> Option<Option<Vec<u8>>> {
    let mut old_ids = BTreeSet::new();
    Element::parse(base.text(map).ok()?)
        .ok()?
        .visit(&mut |element| old_ids.extend(object_id(element)));
    let level = edited.levels.values().find(|level| level.file == map)?;
    let is_added = |id| !old_ids.contains(&id) && level.object(id).is_some();

    // Compare what the game reads, since another Tiled writes the same map differently.
    let whole = Element::parse(edited.files.text(map).ok()?).ok()?;
    let mut rest = whole.clone();
    rest.visit(&mut |parent| {
        parent
            .children
            .retain(|child| !object_id(child).is_some_and(is_added))
    });
    let read = |text: Vec<u8>| {
        let mut files = edited.files.clone();
        files.insert(map, text);
        Some(appearance(
            edited
                .edited(files)
                .ok()?
                .levels
                .get(Level::id_of(map.as_ref()))?,
        ))
    };
    if read(rest.to_xml())? != read(base.bytes(map).ok()?.into())? {
        return None;
    }

    let mut added = whole;
    added.visit(&mut |parent| {
        parent.children.retain(|child| {
            !["layer", "imagelayer"].contains(&child.name.as_str())
                && object_id(child).is_none_or(is_added)
        })
    });
    Some(
        level
            .objects
            .iter()
            .any(|object| is_added(object.id))
            .then(|| added.to_xml()),
    )
}

fn object_id(element: &Element) -> Option<u32> {
    element.number("id").filter(|_| element.name == "object")
}

fn appearance(level: &Level) -> String {
    let Level {
        name,
        music,
        ambience,
        air,
        sky,
        light,
        backdrop,
        ..
    } = level;
    format!(
        "{}{}{:?}",
        level.digest(),
        backdrop.name,
        (name, music, ambience, air, sky, light)
    )
}
