//! Writes one game's saves from any thread, and never an older state after a newer.

use std::sync::{Mutex, OnceLock, PoisonError};

use archipelago_content::Problem;
use archipelago_save::{Claim, Retention, Save, SaveSlot};

use crate::SaveLibrary;

/// How many ticks have changed the game since it was opened.
pub(crate) type Revision = u64;

pub(crate) struct SaveWriter {
    library: SaveLibrary,
    /// The lock on the slot. A game started from the command line has none until it is first saved.
    claim: OnceLock<Claim>,
    written: Mutex<Revision>,
}

impl SaveWriter {
    pub fn new(library: SaveLibrary, claim: Option<Claim>) -> Self {
        Self {
            library,
            claim: claim.map(OnceLock::from).unwrap_or_default(),
            written: Mutex::new(0),
        }
    }

    pub fn write(
        &self,
        revision: Revision,
        save: Save,
        retention: Retention,
    ) -> Result<(), Problem> {
        let mut written = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        if revision >= *written {
            self.claim()
                .write(&save.played_with(&self.library.content), retention)?;
            *written = revision;
        }
        Ok(())
    }

    /// Whether this revision or a later one is on disk. Blocks while a save is being written.
    pub fn has_written(&self, revision: Revision) -> bool {
        *self.written.lock().unwrap_or_else(PoisonError::into_inner) >= revision
    }

    pub fn write_picture(&self, png: &[u8]) -> Result<(), Problem> {
        // Taking the slot's lock from two threads at once would fail in one of them.
        let _turn = self.written.lock().unwrap_or_else(PoisonError::into_inner);
        self.claim().write_picture(png)
    }

    fn claim(&self) -> &Claim {
        self.claim
            .get_or_init(|| SaveSlot::new_trial(&self.library.data_dir))
    }
}
