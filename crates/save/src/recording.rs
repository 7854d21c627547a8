//! A game as its starting state and the intents that followed.

use std::{iter::repeat_n, path::Path};

use archipelago_content::{
    Content, Problem, TICKS_PER_SECOND,
    files::{decode, parse_ron, read_file},
};
use archipelago_sim::{Intent, Snapshot};
use serde::{Deserialize, Serialize};

use crate::{describe, to_ron, write_atomically};

const GAME_VERSION: &str = env!("CARGO_PKG_VERSION");
const MAX_HOURS: u64 = 100;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    game_version: String,
    content_digest: String,
    /// The state hash after the last intent. A recording of a crash has none.
    #[serde(default)]
    pub final_hash: Option<String>,
    pub start: Snapshot,
    /// Run-length encoded: each intent with the number of ticks for which it repeats.
    intents: Vec<(u32, Intent)>,
}

pub(crate) fn is_a_recording(text: &str) -> bool {
    text.contains("game_version")
}

impl Recording {
    pub fn new(content: &Content, start: Snapshot) -> Self {
        Self {
            game_version: GAME_VERSION.into(),
            content_digest: content.digest(),
            final_hash: None,
            start,
            intents: Vec::new(),
        }
    }

    pub fn push(&mut self, intent: &Intent) {
        match self.intents.last_mut() {
            Some((ticks, last)) if last == intent => *ticks += 1,
            _ => self.intents.push((1, intent.clone())),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.intents
            .iter()
            .map(|&(ticks, _)| u64::from(ticks))
            .sum()
    }

    pub fn into_intents(self) -> impl Iterator<Item = Intent> {
        self.intents
            .into_iter()
            .flat_map(|(ticks, intent)| repeat_n(intent, ticks as usize))
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        write_atomically(path, to_ron(self, 2))
    }

    /// Reads a recording. Rejects one from another version or other content, as it would desync.
    pub fn read(path: &Path, content: &Content) -> Result<Self, Problem> {
        let text = decode(&read_file(path)?);
        if !is_a_recording(&text) {
            let cause = format!("expected a recording, found {}", describe(&text));
            return Err(Problem::error(path.display(), cause));
        }
        let recording: Self = parse_ron(path.display(), &text)?;
        recording
            .check(content)
            .map_err(|cause| Problem::error(path.display(), cause))?;
        Ok(recording)
    }

    fn check(&self, content: &Content) -> Result<(), String> {
        if self.game_version != GAME_VERSION {
            Err(format!(
                "it was recorded with version {} of the game, and this is {GAME_VERSION}",
                self.game_version
            ))
        } else if self.content_digest != content.digest() {
            Err("it was recorded with other maps or data than these".into())
        } else if self.ticks() > MAX_HOURS * 3600 * u64::from(TICKS_PER_SECOND) {
            Err(format!("it is over {MAX_HOURS} hours long"))
        } else {
            Ok(self.start.check()?)
        }
    }
}
