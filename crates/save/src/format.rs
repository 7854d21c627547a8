//! The save file format: its version, its checksum, and detecting damaged or newer saves.

use std::{fmt::Display, path::Path};

use archipelago_content::{Content, Problem, digest, files::parse_ron};
use archipelago_sim::Snapshot;
use serde::{Deserialize, Serialize};

use crate::{describe, to_ron};

const FORMAT: u32 = 2;
/// The prefix of the checksum line. A file without it goes unchecked, so it can be edited by hand.
const CHECKSUM: &str = "// Checksum: ";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    /// The format version. It must stay the first field in every format.
    version: u32,
    pub seconds_played: u64,
    /// The content that the game was played with, or `None` in a format 1 save.
    #[serde(default)]
    pub content: Option<ContentId>,
    /// The names of the mods that changed its rules or maps.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
    pub game: Snapshot,
}

/// Identifies the maps and data that a game is played with. It stays the same when they are edited.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ContentId {
    #[default]
    BuiltIn,
    /// A content folder, identified by a hash of its path.
    Folder(String),
    /// A mod that is a whole game, identified by a hash of its name.
    Adventure(String),
}

impl ContentId {
    /// The id of the content's adventure, if it has one, and otherwise this one.
    pub fn or_adventure_of(&self, content: &Content) -> Self {
        content
            .files
            .adventure
            .as_ref()
            .map_or(self.clone(), |name| Self::Adventure(digest(name)))
    }

    pub fn of_folder(folder: &Path) -> Self {
        let path = folder.canonicalize().unwrap_or(folder.into());
        Self::Folder(digest(path.as_os_str().as_encoded_bytes()))
    }
}

#[derive(Debug)]
pub enum Unreadable {
    Newer(Problem),
    Damaged(Problem),
}

impl From<Unreadable> for Problem {
    fn from((Unreadable::Newer(problem) | Unreadable::Damaged(problem)): Unreadable) -> Self {
        problem
    }
}

impl From<Snapshot> for Save {
    fn from(game: Snapshot) -> Self {
        Self::new(game, 0)
    }
}

impl Save {
    pub fn new(game: Snapshot, seconds_played: u64) -> Self {
        Self {
            version: FORMAT,
            seconds_played,
            content: None,
            mods: Vec::new(),
            game,
        }
    }

    pub fn played_with(self, content: &ContentId) -> Self {
        Self {
            content: Some(content.clone()),
            ..self
        }
    }

    pub fn with_mods_of(self, content: &Content) -> Self {
        Self {
            mods: content.files.mods.clone(),
            ..self
        }
    }

    /// The mods that it was played with, and that the content lacks.
    pub fn missing_mods(&self, content: &Content) -> Vec<&str> {
        let mods = self
            .mods
            .iter()
            .filter(|name| !content.files.mods.contains(name));
        mods.map(String::as_str).collect()
    }

    /// Whether the save belongs to this content. A save with no `ContentId` is assumed to, unless
    /// it has islands or items that the content lacks.
    pub fn is_of(&self, id: &ContentId, content: &Content) -> bool {
        let fits = || {
            self.game
                .islands
                .keys()
                .all(|&island| content.levels.contains(island))
                && self
                    .game
                    .pack
                    .stacks()
                    .all(|stack| content.items.contains(stack.item))
        };
        self.content.as_ref().map_or_else(fits, |own| own == id)
            && self.missing_mods(content).is_empty()
    }

    pub fn to_text(&self) -> String {
        let body = to_ron(self, 5);
        format!("{CHECKSUM}{}\n{body}\n", digest(without_spaces(&body)))
    }

    pub fn from_text(file: impl Display, text: &str) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(Problem::error(&file, cause));
        let (checksum, body) = (text
            .trim_start()
            .strip_prefix(CHECKSUM)
            .and_then(|rest| rest.split_once('\n')))
        .map_or((None, text), |(checksum, body)| {
            (Some(checksum.trim()), body)
        });
        let bare = without_spaces(body);
        let save: Self = match version_of(&bare) {
            Some(newer) if newer > FORMAT => {
                let cause = format!(
                    "it has format {newer}, and this version of the game reads up to {FORMAT}"
                );
                return Err(Unreadable::Newer(Problem::error(file, cause)));
            }
            _ if checksum.is_some_and(|checksum| checksum != digest(&bare)) => {
                return Err(damaged(
                    "it is damaged; if you edited it on purpose, delete its first line",
                ));
            }
            // No migration is needed: format 2 only adds fields, which `sim::load` fills in.
            Some(1 | FORMAT) => parse_ron(&file, text).map_err(Unreadable::Damaged)?,
            _ => {
                return Err(damaged(&format!(
                    "expected a saved game, found {}",
                    describe(text)
                )));
            }
        };
        save.game.check().map_err(damaged)?;
        Ok(save)
    }
}

/// Strips whitespace, so that the checksum survives changes to line endings and indentation.
fn without_spaces(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}

pub(crate) fn is_a_save(text: &str) -> bool {
    version_of(&without_spaces(text)).is_some()
}

fn version_of(bare: &str) -> Option<u32> {
    bare.split_once("(version:")?
        .1
        .split([',', ')'])
        .next()?
        .parse()
        .ok()
}
