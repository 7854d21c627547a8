//! Records the game's intents for replays and crash reports.

use std::sync::{Arc, Mutex};

use archipelago_save::Recording;
use archipelago_sim::Intent;
use bevy::prelude::*;

/// The recording since the game was last loaded. It is shared, so that the panic hook can read it.
#[derive(Resource, Clone, Default)]
pub struct Recorder(Arc<Mutex<Option<Recording>>>);

impl Recorder {
    pub fn copy(&self) -> Option<Recording> {
        self.0.lock().ok()?.clone()
    }

    pub(crate) fn start(&self, recording: Recording) {
        if let Ok(mut kept) = self.0.lock() {
            *kept = Some(recording);
        }
    }

    pub(crate) fn push(&self, intent: &Intent) {
        if let Ok(Some(recording)) = self.0.lock().as_deref_mut() {
            recording.push(intent);
        }
    }
}
