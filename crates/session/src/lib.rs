//! The play session: runs the simulation at 60 Hz, and starts, saves and leaves games.

pub mod crashes;
mod leaving;
mod library;
pub mod modding;
mod next_intent;
mod recorder;
mod requests;
mod rescue;
mod saving;
// A page in a browser has no signals.
#[cfg(any(unix, windows))]
pub mod termination;
mod ticking;
mod writer;

use std::path::PathBuf;

use archipelago_content::{Content, Problem};
use archipelago_save::{Claim, Recording, Save};
use archipelago_sim::{self as sim, Clock, Intent, Snapshot, persistence::LeftOut};
use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

pub use self::{
    leaving::{Leaving, TakesPictures},
    library::SaveLibrary,
    next_intent::NextIntent,
    recorder::Recorder,
    requests::{FixedSeed, NewGameDifficulty, Request, random_seed},
    rescue::Rescue,
    saving::Saving,
    ticking::Autopilot,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .add_message::<SceneChanged>()
        .init_resource::<BrokenContent>()
        .init_state::<Phase>();
    app.add_plugins((
        sim::plugin,
        ticking::plugin,
        requests::plugin,
        saving::plugin,
    ));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The title screen, with a frozen new game as its background.
    #[default]
    Title,
    Playing,
}

/// A message for the player about the session, such as a save's result, shown as a toast.
#[derive(Message, Clone, Debug)]
pub enum Notice {
    Saved,
    SaveFailed(Problem),
    /// The save before leaving failed. Asking again leaves without it.
    NotLeft,
    LoadFailed(Problem),
    /// The game was saved with other maps and data.
    OtherContent,
    SlotsFull,
    DeleteFailed(Problem),
    /// Another running instance of the game is using the slot.
    SlotInUse,
    /// A damaged save was renamed to this path.
    SetAside(PathBuf),
    SettingsBroken(Problem),
    SettingsNotSaved(Problem),
    LeftOut(LeftOut),
    /// The names of mods that are turned on, and can't be used.
    ModsLeftOff(Vec<String>),
    Reloaded,
    /// A warning about the content, such as after a hot reload.
    Warned(Problem),
}

/// Sent when a game is opened or the title is shown, so that leftover visual state can be reset.
#[derive(Message)]
pub struct SceneChanged;

/// The errors in the content on disk, if any. The game keeps running on the last content that
/// loaded.
#[derive(Resource, Default)]
pub struct BrokenContent(pub Option<String>);

/// Applies pending changes of state now, and not at the start of the next frame.
pub fn apply_state_transitions(world: &mut World) {
    world.run_schedule(StateTransition);
}

fn enter(phase: Phase, world: &mut World) {
    world.resource_mut::<NextState<Phase>>().set(phase);
    apply_state_transitions(world);
}

pub fn show_title(world: &mut World) {
    let content = world.resource::<Content>();
    let mut scene = Snapshot::new_game(content, 0);
    scene.modal = default();
    let hour = Clock::default().next(content.tuning.look.title_hour, &content.tuning.day);
    scene.clone().restore(world);
    // Run one tick to scatter items on the beach.
    sim::tick(world, Intent::default());
    scene.islands = Snapshot::capture(world).islands;
    scene.clock = hour;
    scene.player.since = hour;
    scene.restore(world);
    world.resource_mut::<Messages<sim::Report>>().clear();
    // Entering it again would close the menu that is open over it.
    if *world.resource::<State<Phase>>() != Phase::Title {
        enter(Phase::Title, world);
    }
    world.write_message(SceneChanged);
}

/// Plays a game that is in none of the player's slots.
pub fn play(world: &mut World, save: impl Into<Save>) {
    open(world, None, save.into());
}

fn open(world: &mut World, claim: Option<Claim>, save: Save) {
    world
        .resource_mut::<Saving>()
        .begin(claim, save.seconds_played);
    load(world, save.game);
    record_from_here(world);
    enter(Phase::Playing, world);
    world.insert_resource(NextIntent::default());
    world.write_message(SceneChanged);
}

/// Opens the pause menu if a newly opened game starts in danger, so that the player can get ready.
pub fn pause_if_in_danger(world: &mut World) {
    world.resource_mut::<NextIntent>().wants_pause_menu = sim::is_in_danger(world);
}

/// Hot reload: carries the running game over to edited content.
pub fn reload(world: &mut World, content: Content) {
    replace_content(world, content);
    world.write_message(Notice::Reloaded);
}

fn replace_content(world: &mut World, content: Content) {
    let game = Snapshot::capture(world);
    world.insert_resource(content);
    match world.resource::<State<Phase>>().get() {
        Phase::Title => show_title(world),
        Phase::Playing => {
            load(world, game);
            restock(world);
        }
    }
}

/// Stocks the new spawners and scatters of a map that a designer has just edited or opened, without
/// waiting for a tick, since the game may be paused behind Tiled.
pub fn restock(world: &mut World) {
    sim::restock(world);
    record_from_here(world);
}

fn load(world: &mut World, game: Snapshot) {
    let left_out = sim::load(world, game);
    if !left_out.is_empty() {
        world.write_message(Notice::LeftOut(left_out));
    }
}

/// Restarts the recording and the rescue from the current state. Call it after any change to the
/// game that isn't a tick.
fn record_from_here(world: &mut World) {
    let game = Snapshot::capture(world);
    let content = world.resource::<Content>();
    world
        .resource::<Recorder>()
        .start(Recording::new(content, game.clone()));
    world
        .resource::<Saving>()
        .rescue_from(game, content.clone());
}

/// Returns a function that wakes an idle event loop to run a frame, from any thread.
pub fn waker(app: &App) -> impl Fn() + Clone + Send + Sync + use<> {
    let event_loop = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    move || {
        if let Some(proxy) = &event_loop {
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }
}

/// Sends a notice to the UI, and logs it if it reports trouble.
pub fn tell(world: &mut World, notice: Notice) {
    match &notice {
        Notice::Saved | Notice::Reloaded => {}
        trouble => warn!("{trouble:?}"),
    }
    world.write_message(notice);
}
