//! The save slots for this content, and the saves of other content that can be copied into them.

use std::{path::PathBuf, time::SystemTime};

use archipelago_content::Content;
use archipelago_save::{ContentId, Contents, SLOTS, Save, SaveSlot};

#[derive(Clone)]
pub struct SaveLibrary {
    pub data_dir: PathBuf,
    pub content: ContentId,
}

impl SaveLibrary {
    pub fn slot(&self, slot: usize) -> SaveSlot {
        SaveSlot::numbered(&self.data_dir, &self.content, slot)
    }

    /// A game of other content that this slot offers a copy of: the one that is in it or, if it is
    /// empty, the latest in any other content's slot of the same number.
    pub fn foreign_game(&self, slot: usize, content: &Content) -> Option<(SaveSlot, Save)> {
        let own = self.slot(slot);
        match own.contents() {
            Contents::Saved { save, .. } if !save.is_of(&self.content, content) => {
                Some((own, *save))
            }
            Contents::Empty if !matches!(self.content, ContentId::Adventure(_)) => {
                let games = SaveSlot::all_numbered(&self.data_dir, slot)
                    .into_iter()
                    .filter_map(latest_in);
                games
                    .max_by_key(|&(written, ..)| written)
                    .map(|(_, slot, save)| (slot, save))
            }
            _ => None,
        }
    }

    /// The first empty slot, starting with this one.
    pub fn free_slot(&self, preferred: usize) -> Option<usize> {
        let is_free =
            |slot: SaveSlot| matches!(slot.contents(), Contents::Empty) && !slot.is_in_use();
        [preferred]
            .into_iter()
            .chain(0..SLOTS)
            .find(|&number| is_free(self.slot(number)))
    }
}

fn latest_in(slot: SaveSlot) -> Option<(SystemTime, SaveSlot, Save)> {
    let Contents::Saved { save, written, .. } = slot.contents() else {
        return None;
    };
    Some((written, slot, *save))
}
