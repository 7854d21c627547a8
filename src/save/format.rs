//! What a save file holds, and how a damaged one and a newer one are told from a good one.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::to_ron;
use crate::{
    content::{Problem, digest, files::parse_ron},
    sim::Snapshot,
};

const FORMAT: u32 = 1;
/// A file that doesn't begin like this goes unchecked, so that one can be edited by hand.
const CHECKSUM: &str = "// Checksum: ";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    /// It stays first in every format.
    version: u32,
    pub seconds_played: u64,
    pub game: Snapshot,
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
        Self { version: FORMAT, seconds_played, game }
    }

    pub fn to_text(&self) -> String {
        let body = to_ron(self, 5);
        format!("{CHECKSUM}{}\n{body}\n", digest(without_spaces(&body)))
    }

    pub fn from_text(file: impl Display, text: &str) -> Result<Self, Unreadable> {
        let damaged = |cause: &str| Unreadable::Damaged(Problem::error(&file, cause));
        let (checksum, body) =
            (text.trim_start().strip_prefix(CHECKSUM).and_then(|rest| rest.split_once('\n')))
                .map_or((None, text), |(checksum, body)| (Some(checksum.trim()), body));
        let bare = without_spaces(body);
        let save: Self = match version_of(&bare) {
            Some(newer) if newer > FORMAT => {
                let cause =
                    format!("it has format {newer}, and this version of the game reads up to {FORMAT}");
                return Err(Unreadable::Newer(Problem::error(file, cause)));
            }
            _ if checksum.is_some_and(|checksum| checksum != digest(&bare)) => {
                return Err(damaged("it is damaged; if you edited it on purpose, delete its first line"));
            }
            Some(FORMAT) => parse_ron(&file, text).map_err(Unreadable::Damaged)?,
            _ => return Err(damaged("it is not a saved game")),
        };
        save.game.check().map_err(damaged)?;
        Ok(save)
    }
}

/// An editor may change the line endings and the indentation, and no harm done.
fn without_spaces(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}

fn version_of(bare: &str) -> Option<u32> {
    bare.split_once("(version:")?.1.split([',', ')']).next()?.parse().ok()
}
