//! The simulation by itself, for tests, the bot and commands with no window.

use archipelago_content::Content;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{Intent, Report},
    persistence::Snapshot,
};

/// The simulation by itself, with no window, GPU or sound.
pub struct Game {
    pub world: World,
}

impl Game {
    /// Creates a game from a snapshot, without the repairs that `load` makes.
    pub fn new(content: Content, snapshot: Snapshot) -> Self {
        let mut game = Self::empty(content);
        snapshot.restore(&mut game.world);
        game
    }

    /// Creates a game as opening a save does: see [`crate::load`].
    pub fn load(content: Content, saved: Snapshot) -> Self {
        let mut game = Self::empty(content);
        crate::load(&mut game.world, saved);
        game
    }

    fn empty(content: Content) -> Self {
        let mut app = App::empty();
        app.add_plugins(crate::plugin).insert_resource(content);
        Self {
            world: std::mem::take(app.world_mut()),
        }
    }

    pub fn step(&mut self, intent: Intent) -> Vec<Report> {
        crate::tick(&mut self.world, intent);
        self.take_reports()
    }

    /// Drains the reports and clears change trackers, as the end of a frame does in the windowed
    /// app.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.world.clear_trackers();
        self.world
            .resource_mut::<Messages<Report>>()
            .drain()
            .collect()
    }
}
