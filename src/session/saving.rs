//! Starting, continuing, saving and leaving a game.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{NextIntent, Notice, Phase, Recorder, play, show_title};
use crate::{
    content::{Id, SetPiece, TICKS_PER_SECOND},
    save::SaveSlot,
    sim::{Clock, Command, Snapshot},
};

const TICKS_BETWEEN_AUTOSAVES: u64 = 120 * TICKS_PER_SECOND as u64;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<WindowCloseRequested>();
    app.add_systems(PreUpdate, (quit_on_closing, autosave, answer).chain());
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    NewGame,
    Continue,
    /// Continue, in a set piece that has been won.
    Replay(Id<SetPiece>),
    Save,
    ToTitle,
    Quit,
}

#[derive(Resource)]
pub struct Saving {
    data_dir: PathBuf,
    seed: u64,
    /// Where the game in progress goes. With none, nothing is ever written.
    slot: Option<SaveSlot>,
    /// Leaving was refused once because the save failed, so the player knows what leaving now loses.
    has_warned: bool,
}

impl Saving {
    /// `seed` is for new games.
    pub fn new(data_dir: PathBuf, seed: u64, slot: Option<SaveSlot>) -> Self {
        Self { data_dir, seed, slot, has_warned: false }
    }

    /// The one that the title screen offers.
    pub fn main_slot(&self) -> SaveSlot {
        SaveSlot::main(&self.data_dir)
    }
}

fn quit_on_closing(mut closings: MessageReader<WindowCloseRequested>, mut requests: MessageWriter<Request>) {
    requests.write_batch(closings.read().map(|_| Request::Quit));
}

fn autosave(
    phase: Res<Phase>,
    clock: Res<Clock>,
    mut last: Local<Option<Clock>>,
    mut requests: MessageWriter<Request>,
) {
    if *phase == Phase::Title {
        *last = None;
    } else if clock.0.abs_diff(last.get_or_insert(*clock).0) >= TICKS_BETWEEN_AUTOSAVES {
        *last = Some(*clock);
        requests.write(Request::Save);
    }
}

fn answer(world: &mut World) {
    let requests: Vec<Request> = world.resource_mut::<Messages<Request>>().drain().collect();
    for request in requests {
        match request {
            Request::NewGame | Request::Continue | Request::Replay(_) => match open(request, world) {
                Ok(game) => {
                    let mut saving = world.resource_mut::<Saving>();
                    saving.slot = saving.slot.as_ref().map(|_| saving.main_slot());
                    play(world, game);
                    if let Request::Replay(piece) = request {
                        world.resource_mut::<NextIntent>().send(Command::Replay(piece));
                    }
                }
                Err(notice) => tell(world, notice),
            },
            Request::Save => _ = save(world),
            Request::ToTitle if save_before_leaving(world) => show_title(world),
            Request::Quit if save_before_leaving(world) => _ = world.write_message(AppExit::Success),
            Request::ToTitle | Request::Quit => {}
        }
    }
}

fn open(request: Request, world: &mut World) -> Result<Snapshot, Notice> {
    let saving = world.resource::<Saving>();
    let (slot, seed) = (saving.main_slot(), saving.seed);
    if request != Request::NewGame {
        return slot.read().map_err(Notice::LoadFailed);
    }
    if let Some(path) = slot.set_aside_if_unreadable().map_err(Notice::SaveFailed)? {
        tell(world, Notice::SetAside(path));
    }
    Ok(Snapshot::new_game(world.resource(), seed))
}

/// Whether the game in progress, if any, is now safe.
fn save(world: &mut World) -> bool {
    let is_playing = *world.resource::<Phase>() == Phase::Playing;
    let Some(slot) = world.resource::<Saving>().slot.clone().filter(|_| is_playing) else { return true };
    let written = slot.write(Snapshot::capture(world));
    let is_saved = written.is_ok();
    tell(world, written.map_or_else(Notice::SaveFailed, |()| Notice::Saved));
    is_saved
}

fn save_before_leaving(world: &mut World) -> bool {
    let is_saved = save(world);
    let mut saving = world.resource_mut::<Saving>();
    let may_leave = is_saved || saving.has_warned;
    saving.has_warned = !may_leave;
    let path = saving.slot.as_ref().map(|_| saving.data_dir.join("last-recording.ron"));
    if let (Some(path), Some(Recorder(recording))) = (path, world.get_resource()) {
        recording.write(&path).unwrap_or_else(|problem| warn!("{problem}"));
    }
    may_leave
}

fn tell(world: &mut World, notice: Notice) {
    if let Notice::SaveFailed(problem) | Notice::LoadFailed(problem) = &notice {
        error!("{problem}");
    }
    world.write_message(notice);
}
