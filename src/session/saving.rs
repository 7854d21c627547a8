//! Saving the game in progress, on a thread of its own so that play never waits for the disk.

use std::{
    path::PathBuf,
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use super::{NextIntent, Notice, Phase, Recorder, tell};
use crate::{
    content::{Content, Problem, TICKS_PER_SECOND},
    save::{Claim, Save, SaveSlot},
    sim::{Clock, Report, Snapshot},
};

const TICKS_BETWEEN_AUTOSAVES: u64 = 120 * TICKS_PER_SECOND as u64;

pub(super) fn plugin(app: &mut App) {
    let playing = (count_time, autosave, keep_up).chain().run_if(resource_equals(Phase::Playing));
    app.add_systems(PostUpdate, playing);
}

#[derive(Resource)]
pub struct Saving {
    data_dir: PathBuf,
    /// For new games.
    pub(super) seed: u64,
    is_allowed: bool,
    game: InProgress,
}

#[derive(Default)]
struct InProgress {
    /// A game that was started from the command line has none until it is first saved.
    claim: Option<Arc<Claim>>,
    played: Duration,
    last_saved: Option<Clock>,
    is_due: bool,
    writing: Option<JoinHandle<Result<(), Problem>>>,
    wants_picture: bool,
    /// Leaving was refused once because the save failed, so the player knows what leaving now loses.
    has_warned: bool,
}

impl Saving {
    pub fn new(data_dir: PathBuf, seed: u64) -> Self {
        Self { data_dir, seed, is_allowed: true, game: default() }
    }

    /// For a window in which nobody is playing.
    pub fn never(data_dir: PathBuf, seed: u64) -> Self {
        Self { is_allowed: false, ..Self::new(data_dir, seed) }
    }

    pub fn slot(&self, slot: usize) -> SaveSlot {
        SaveSlot::numbered(&self.data_dir, slot)
    }

    pub fn is_writing(&self) -> bool {
        self.game.is_due || self.game.writing.is_some()
    }

    /// Whether the slot's picture is out of date. If so, the caller is to pass one to `keep_picture`.
    pub fn take_wish_for_picture(&mut self) -> bool {
        std::mem::take(&mut self.game.wants_picture)
    }

    pub fn wish_for_picture(&mut self) {
        self.game.wants_picture = self.game.claim.is_some();
    }

    pub fn keep_picture(&self, png: Vec<u8>) {
        if let Some(claim) = self.game.claim.clone() {
            thread::spawn(move || claim.write_picture(&png).unwrap_or_else(|problem| warn!("{problem}")));
        }
    }

    pub(super) fn begin(&mut self, claim: Option<Claim>, seconds_played: u64) {
        let (claim, played) = (claim.map(Arc::new), Duration::from_secs(seconds_played));
        self.game = InProgress { claim, played, ..default() };
    }

    pub(super) fn save_soon(&mut self) {
        self.game.is_due = self.is_allowed;
    }

    fn claim(&mut self) -> Arc<Claim> {
        let trial = || (0..).find_map(|number| SaveSlot::trial(&self.data_dir, number).claim());
        self.game.claim.get_or_insert_with(|| trial().expect("only so many games can run").into()).clone()
    }
}

/// Reading counts as playing, and leaving a menu open doesn't.
fn count_time(time: Res<Time<Real>>, next: Res<NextIntent>, mut saving: ResMut<Saving>) {
    if !next.is_paused() {
        // A laptop may have slept through this frame.
        saving.game.played = saving.game.played.saturating_add(time.delta().min(Duration::from_secs(1)));
    }
}

fn autosave(
    mut reports: MessageReader<Report>,
    content: Res<Content>,
    clock: Res<Clock>,
    mut saving: ResMut<Saving>,
) {
    let is_a_step_on = |report: &&Report| match **report {
        Report::GoalMet(goal) => content.story.goals.get(goal).is_some_and(|goal| goal.milestone.is_some()),
        Report::IslandReached(_) | Report::SetPieceEnded { is_won: true } => true,
        _ => false,
    };
    let ticks = clock.0.abs_diff(saving.game.last_saved.get_or_insert(*clock).0);
    if reports.read().filter(is_a_step_on).count() > 0 || ticks >= TICKS_BETWEEN_AUTOSAVES {
        saving.save_soon();
    }
}

fn keep_up(world: &mut World) {
    if world.resource::<Saving>().game.writing.as_ref().is_none_or(JoinHandle::is_finished) {
        finish_writing(world);
        start_writing(world);
    }
}

fn start_writing(world: &mut World) {
    if !std::mem::take(&mut world.resource_mut::<Saving>().game.is_due) {
        return;
    }
    let (game, recording) = (Snapshot::capture(world), world.resource::<Recorder>().copy());
    let mut saving = world.resource_mut::<Saving>();
    let (claim, recording_path) = (saving.claim(), saving.data_dir.join("last-recording.ron"));
    let save = Save::new(game, saving.game.played.as_secs());
    (saving.game.last_saved, saving.game.wants_picture) = (Some(save.game.clock), true);
    saving.game.writing = Some(thread::spawn(move || {
        claim.write(&save)?;
        recording.iter().for_each(|recording| {
            recording.write(&recording_path).unwrap_or_else(|problem| warn!("{problem}"))
        });
        Ok(())
    }));
}

/// Waits for the save that is being written, if any, and returns whether it failed.
fn finish_writing(world: &mut World) -> bool {
    let Some(writing) = world.resource_mut::<Saving>().game.writing.take() else { return false };
    let written = writing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let has_failed = written.is_err();
    tell(world, written.map_or_else(Notice::SaveFailed, |()| Notice::Saved));
    has_failed
}

/// Whether the player may leave: the game is safe, or they have already been told that it isn't.
pub(super) fn save_before_leaving(world: &mut World) -> bool {
    if *world.resource::<Phase>() == Phase::Title {
        return true;
    }
    finish_writing(world);
    world.resource_mut::<Saving>().save_soon();
    start_writing(world);
    let has_failed = finish_writing(world);
    let game = &mut world.resource_mut::<Saving>().into_inner().game;
    game.has_warned = has_failed && !game.has_warned;
    !game.has_warned
}
