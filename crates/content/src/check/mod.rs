//! Content validation: checks that every reference resolves, so the rest of the game need not.

mod data;
mod set_pieces;
mod story;
mod survival;
mod tuning;

use std::fmt::Display;

pub(crate) use self::{
    data::data,
    story::{names_in, places},
};
use crate::*;

/// Reports what is wrong with one entry of one file.
struct Checker<'a> {
    content: &'a Catalogue,
    problems: &'a mut Problems,
    file: String,
    entry: String,
}

impl<'a> Checker<'a> {
    fn new(content: &'a Catalogue, problems: &'a mut Problems) -> Self {
        Self {
            content,
            problems,
            file: String::new(),
            entry: String::new(),
        }
    }

    fn enter(&mut self, data_file: &str, entry: impl Display) {
        self.file = format!("assets/data/{data_file}.ron");
        self.entry = format!("in `{entry}`");
    }

    fn each<M, T>(
        &mut self,
        data_file: &str,
        table: &Table<Id<M>, T>,
        check: impl Fn(&mut Self, Id<M>, &T),
    ) {
        for (id, entry) in table.iter() {
            self.enter(data_file, id);
            check(self, id, entry);
        }
    }

    fn expect<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        self.problems.note(
            result.map_err(|cause| Problem::error(&self.file, format!("{}: {cause}", self.entry))),
        )
    }

    fn ensure(&mut self, is_valid: bool, cause: &str) {
        self.expect(is_valid.then_some(()).ok_or(cause));
    }

    fn ids<M, T>(
        &mut self,
        table: &Table<Id<M>, T>,
        kind: &str,
        ids: impl IntoIterator<Item = Id<M>>,
    ) {
        for id in ids {
            self.expect(table.require(id, kind));
        }
    }

    fn items(&mut self, ids: impl IntoIterator<Item = ItemId>) {
        self.ids(&self.content.items, "item", ids);
    }

    fn emitters(&mut self, ids: &[EmitterId]) {
        self.ids(
            &self.content.effects.emitters,
            "emitter",
            ids.iter().copied(),
        );
    }

    fn sounds(&mut self, ids: impl IntoIterator<Item = SoundId>) {
        for id in ids {
            self.expect(self.content.files.bytes(&id.file()));
        }
    }

    fn clip(&mut self, sheet: &str, clip: &str) {
        let sheet = self.content.sheets.require(Id::new(sheet), "sprite sheet");
        self.expect(sheet.and_then(|sheet| sheet.require_clip(clip)));
    }

    fn cue(&mut self, cue: &Cue) {
        self.sounds(cue.sound);
        self.emitters(&cue.particles);
    }
}
