//! Where the game in progress is kept.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{content::Problem, sim::Snapshot};

#[derive(Clone, Debug)]
pub struct SaveSlot(PathBuf);

impl SaveSlot {
    /// The one that the title screen continues.
    pub fn main(data_dir: &Path) -> Self {
        Self(data_dir.join("saves/game.ron"))
    }

    /// For games started from the command line, so that trying a map never replaces a player's progress.
    pub fn trial(data_dir: &Path) -> Self {
        Self(data_dir.join("saves/trial.ron"))
    }

    pub fn is_taken(&self) -> bool {
        self.0.exists()
    }

    pub fn read(&self) -> Result<Snapshot, Problem> {
        super::read(&self.0)
    }

    pub fn write(&self, game: Snapshot) -> Result<(), Problem> {
        super::write(&self.0, game)
    }

    /// Moves a save that can't be read out of the way of a new game, since a person or a newer version
    /// may yet open it. Returns its new name.
    pub fn set_aside_if_unreadable(&self) -> Result<Option<PathBuf>, Problem> {
        if !self.is_taken() || self.read().is_ok() {
            return Ok(None);
        }
        let aside =
            (1..).map(|n| self.0.with_extension(format!("unreadable-{n}.ron"))).find(|path| !path.exists());
        let rename = |aside| fs::rename(&self.0, &aside).map(|()| aside);
        aside.map(rename).transpose().map_err(|error| Problem::error(self.0.display(), error))
    }
}
