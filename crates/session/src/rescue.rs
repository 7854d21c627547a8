//! Emergency saves, for when the app has lost its display, been told to terminate, or panicked.
//!
//! The simulation is deterministic, so replaying the intents since the last save rebuilds the
//! current state, on any thread and at no cost during normal play.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::channel},
    thread,
    time::Duration,
};

use archipelago_content::{Content, TICKS_PER_SECOND};
use archipelago_save::{Retention, Save};
use archipelago_sim::{Game, Intent, Snapshot};
use bevy::prelude::*;

use crate::writer::{Revision, SaveWriter};

/// How long to wait for the save. Windows allows five seconds after its console is closed.
const TIMEOUT: Duration = Duration::from_secs(3);

/// A handle with which any thread can make an emergency save.
#[derive(Clone, Default)]
pub struct Rescue(Arc<Mutex<Option<Unsaved>>>);

#[derive(Clone)]
pub(crate) struct Unsaved {
    pub writer: Arc<SaveWriter>,
    pub content: Content,
    pub start: Save,
    pub intents: Vec<Intent>,
    pub revision: Revision,
}

impl Rescue {
    /// Blocks until the game is saved, fails to be, or times out. If the simulation itself panicked
    /// or hung, it does so again here and nothing is written, so the remaining save is playable.
    pub fn save(&self) {
        let Some(unsaved) = self.unsaved().clone() else {
            return;
        };
        let (done, wait) = channel();
        thread::spawn(move || {
            unsaved.save();
            done.send(()).ok();
        });
        wait.recv_timeout(TIMEOUT).ok();
    }

    pub(crate) fn unsaved(&self) -> MutexGuard<'_, Option<Unsaved>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Unsaved {
    fn save(self) {
        if self.writer.has_written(self.revision) {
            return;
        }
        let ticks = self.intents.iter().filter(|intent| !intent.paused).count() as u64;
        let seconds_played = self
            .start
            .seconds_played
            .saturating_add(ticks / u64::from(TICKS_PER_SECOND));
        let mut game = Game::new(self.content.clone(), self.start.game);
        for intent in self.intents {
            game.step(intent);
        }
        let save = Save::new(Snapshot::capture(&mut game.world), seconds_played)
            .with_mods_of(&self.content);
        if let Err(problem) = self.writer.write(self.revision, save, Retention::Recent) {
            error!("{problem}");
        }
    }
}
