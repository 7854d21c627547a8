//! One sitting at the game: runs the simulation at 60 Hz, and starts, saves and leaves games.

pub mod crashes;
mod requests;
mod saving;
mod ticking;

use std::path::PathBuf;

use bevy::prelude::*;

pub use self::{
    requests::Request,
    saving::Saving,
    ticking::{NextIntent, Pilot, Recorder},
};
use crate::{
    content::{Content, Problem},
    save::Recording,
    sim::{self, Clock, Intent, Snapshot, snapshot::LeftOut},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<SceneChanged>().init_resource::<BrokenContent>();
    app.add_plugins((sim::plugin, ticking::plugin, requests::plugin, saving::plugin));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// A new game stands still behind the title screen.
    Title,
    Playing,
}

/// Something to tell the player that didn't happen in the game's world.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Saved,
    SaveFailed(Problem),
    LoadFailed(Problem),
    DeleteFailed(Problem),
    /// Another running game has it.
    SlotInUse,
    /// A damaged save, by its new name.
    SetAside(PathBuf),
    SettingsBroken(Problem),
    SettingsNotSaved(Problem),
    LeftOut(LeftOut),
    Reloaded,
    /// Of something in the content that has just been reloaded.
    Warned(Problem),
}

/// Another game has taken the last one's place.
#[derive(Message)]
pub struct SceneChanged;

/// What is wrong with the files on disk, while the game goes on with their last good state.
#[derive(Resource, Default)]
pub struct BrokenContent(pub Option<String>);

pub fn show_title(world: &mut World) {
    let content = world.resource::<Content>();
    let mut scene = Snapshot::new_game(content, 0);
    scene.attention = default();
    let hour = Clock::default().next(content.tuning.look.title_hour, &content.tuning.day);
    scene.clone().restore(world);
    // The first tick strews the beach.
    sim::tick(world, Intent::default());
    scene.islands = Snapshot::capture(world).islands;
    (scene.clock, scene.player.since) = (hour, hour);
    scene.restore(world);
    world.resource_mut::<Messages<sim::Report>>().clear();
    world.insert_resource(Phase::Title);
    world.write_message(SceneChanged);
}

pub fn play(world: &mut World, game: Snapshot) {
    resume(world, game);
    world.insert_resource(Phase::Playing);
    world.insert_resource(NextIntent::default());
    world.write_message(SceneChanged);
}

/// Carries the game over to edited content.
pub fn reload(world: &mut World, content: Content) {
    let game = Snapshot::capture(world);
    world.insert_resource(content);
    match world.resource() {
        Phase::Title => show_title(world),
        Phase::Playing => {
            restore(world, game);
            settle(world);
        }
    }
    world.write_message(Notice::Reloaded);
}

/// For a map that a designer has just edited or opened, perhaps with the game paused behind Tiled.
pub fn settle(world: &mut World) {
    sim::settle(world);
    let settled = Snapshot::capture(world);
    world.resource::<Recorder>().start(Recording::new(world.resource(), settled));
}

/// Puts a game in the world, and records from there.
fn resume(world: &mut World, game: Snapshot) {
    world.resource::<Recorder>().start(Recording::new(world.resource(), game.clone()));
    restore(world, game);
}

fn restore(world: &mut World, game: Snapshot) {
    let left_out = game.restore(world);
    if !left_out.is_empty() {
        world.write_message(Notice::LeftOut(left_out));
    }
}

pub fn tell(world: &mut World, notice: Notice) {
    match &notice {
        Notice::Saved | Notice::Reloaded => {}
        trouble => warn!("{trouble:?}"),
    }
    world.write_message(notice);
}
