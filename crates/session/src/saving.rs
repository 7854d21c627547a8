//! Manual saves and autosave, written on a background thread so that play never waits for the disk.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use archipelago_content::{Content, Problem, TICKS_PER_SECOND};
use archipelago_save::{Claim, Retention, Save};
use archipelago_sim::{Clock, Intent, Report, Snapshot};
use bevy::prelude::*;

use crate::{
    NextIntent, Notice, Phase, Recorder, Rescue, SaveLibrary,
    rescue::Unsaved,
    tell,
    writer::{Revision, SaveWriter},
};

const TICKS_BETWEEN_LASTING_SAVES: u64 = 120 * TICKS_PER_SECOND as u64;
/// The autosave interval, and so what a power cut or a killed process can lose. It is in real time,
/// since menus change the game too.
const BETWEEN_RECENT_SAVES: Duration = Duration::from_secs(10);

pub(crate) fn plugin(app: &mut App) {
    let playing = (count_time, autosave, drive_writes)
        .chain()
        .run_if(in_state(Phase::Playing));
    app.add_systems(PostUpdate, playing);
}

#[derive(Resource)]
pub struct Saving {
    pub library: SaveLibrary,
    is_allowed: bool,
    rescue: Rescue,
    game: InProgress,
}

#[derive(Default)]
struct InProgress {
    /// None on the title screen, and where saving isn't allowed.
    writer: Option<Arc<SaveWriter>>,
    played: Duration,
    revision: Revision,
    /// The revision of the last save that was begun, and the real time since.
    last_save: (Revision, Duration),
    last_lasting_save: Option<Clock>,
    due: Option<Retention>,
    writing: Option<(Retention, JoinHandle<Result<(), Problem>>)>,
    has_failed: bool,
    picture: ThumbnailState,
}

/// The progress of capturing the save slot's thumbnail.
#[derive(Default)]
enum ThumbnailState {
    #[default]
    Missing,
    Wanted,
    Taking,
    Taken(JoinHandle<()>),
}

impl Saving {
    pub fn new(library: SaveLibrary) -> Self {
        Self {
            library,
            is_allowed: true,
            rescue: default(),
            game: default(),
        }
    }

    /// Disables saving, for a run in which no human is playing.
    pub fn never(library: SaveLibrary) -> Self {
        Self {
            is_allowed: false,
            ..Self::new(library)
        }
    }

    pub fn rescue(&self) -> Rescue {
        self.rescue.clone()
    }

    pub fn is_writing(&self) -> bool {
        self.game.due.is_some() || self.game.writing.is_some()
    }

    /// Takes the request for a new thumbnail, if any. On `true`, pass a PNG to `keep_picture`.
    pub fn take_thumbnail_request(&mut self) -> bool {
        let is_wanted = matches!(self.game.picture, ThumbnailState::Wanted);
        if is_wanted {
            self.game.picture = ThumbnailState::Taking;
        }
        is_wanted
    }

    pub fn keep_picture(&mut self, png: Vec<u8>) {
        if let (ThumbnailState::Taking, Some(writer)) =
            (&self.game.picture, self.game.writer.clone())
        {
            let write = move || {
                writer
                    .write_picture(&png)
                    .unwrap_or_else(|problem| warn!("{problem}"))
            };
            self.game.picture = ThumbnailState::Taken(thread::spawn(write));
        }
    }

    pub(crate) fn request_thumbnail(&mut self) {
        if self.game.writer.is_some() && !self.is_picture_due() {
            self.game.picture = ThumbnailState::Wanted;
        }
    }

    pub(crate) fn is_picture_due(&self) -> bool {
        match &self.game.picture {
            ThumbnailState::Missing => false,
            ThumbnailState::Wanted | ThumbnailState::Taking => true,
            ThumbnailState::Taken(writing) => !writing.is_finished(),
        }
    }

    pub(crate) fn begin(&mut self, claim: Option<Claim>, seconds_played: u64) {
        let writer = self
            .is_allowed
            .then(|| SaveWriter::new(self.library.clone(), claim).into());
        self.game = InProgress {
            writer,
            played: Duration::from_secs(seconds_played),
            ..default()
        };
    }

    /// Ends the current game and releases its slot.
    pub(crate) fn end(&mut self) {
        self.game = default();
        *self.rescue.unsaved() = None;
    }

    pub(crate) fn save_soon(&mut self, retention: Retention) {
        if self.game.writer.is_some() {
            self.game.due = self.game.due.max(Some(retention));
        }
    }

    /// Sets the state that an emergency save starts from, before replaying the intents passed to
    /// `record_intent`.
    pub(crate) fn rescue_from(&self, game: Snapshot, content: Content) {
        let InProgress {
            writer,
            played,
            revision,
            ..
        } = &self.game;
        *self.rescue.unsaved() = writer.clone().map(|writer| Unsaved {
            writer,
            content,
            start: Save::new(game, played.as_secs()),
            intents: Vec::new(),
            revision: *revision,
        });
    }

    pub(crate) fn record_intent(&mut self, intent: &Intent) {
        self.game.revision += u64::from(!intent.paused || !intent.commands.is_empty());
        if let Some(unsaved) = &mut *self.rescue.unsaved() {
            unsaved.intents.push(intent.clone());
            unsaved.revision = self.game.revision;
        }
    }
}

/// Counts play time, which includes dialogue and cutscenes but not time paused in a menu.
fn count_time(time: Res<Time<Real>>, next: Res<NextIntent>, mut saving: ResMut<Saving>) {
    saving.game.last_save.1 += time.delta();
    if !next.is_paused() {
        // Cap the frame's time, since the computer may have been suspended during it.
        saving.game.played = saving
            .game
            .played
            .saturating_add(time.delta().min(Duration::from_secs(1)));
    }
}

fn autosave(
    mut reports: MessageReader<Report>,
    content: Res<Content>,
    clock: Res<Clock>,
    mut saving: ResMut<Saving>,
) {
    let is_milestone = |report: &&Report| match **report {
        Report::GoalMet(goal) => content
            .story
            .goals
            .get(goal)
            .is_some_and(|goal| goal.milestone.is_some()),
        Report::IslandReached(_) | Report::SetPieceEnded { is_won: true } => true,
        _ => false,
    };
    let ticks = clock
        .0
        .abs_diff(saving.game.last_lasting_save.get_or_insert(*clock).0);
    let (saved_revision, since_saved) = saving.game.last_save;
    let is_unsaved = saving.game.revision > saved_revision || saving.game.has_failed;
    if reports.read().filter(is_milestone).count() > 0 || ticks >= TICKS_BETWEEN_LASTING_SAVES {
        saving.save_soon(Retention::Lasting);
    } else if is_unsaved && since_saved >= BETWEEN_RECENT_SAVES {
        saving.save_soon(Retention::Recent);
    }
}

fn drive_writes(world: &mut World) {
    if world
        .resource::<Saving>()
        .game
        .writing
        .as_ref()
        .is_none_or(|(_, thread)| thread.is_finished())
    {
        finish_writing(world);
        let mut saving = world.resource_mut::<Saving>();
        let Some(retention) = saving.game.due else {
            return;
        };
        if retention == Retention::Lasting || matches!(saving.game.picture, ThumbnailState::Missing)
        {
            saving.request_thumbnail();
        }
        start_writing(world);
    }
}

fn start_writing(world: &mut World) {
    let game = &mut world.resource_mut::<Saving>().into_inner().game;
    let (Some(retention), Some(writer)) = (game.due.take(), game.writer.clone()) else {
        return;
    };
    let snapshot = Snapshot::capture(world);
    let content = world.resource::<Content>().clone();
    // The recording grows all through a session, so it is only written with lasting saves.
    let recording = (retention == Retention::Lasting)
        .then(|| world.resource::<Recorder>().copy())
        .flatten();

    let mut saving = world.resource_mut::<Saving>();
    saving.rescue_from(snapshot.clone(), content.clone());
    let recording_path = saving.library.data_dir.join("last-recording.ron");
    let revision = saving.game.revision;
    saving.game.last_save = (revision, Duration::ZERO);
    if retention == Retention::Lasting {
        saving.game.last_lasting_save = Some(snapshot.clock);
    }
    let save = Save::new(snapshot, saving.game.played.as_secs()).with_mods_of(&content);
    let write = move || {
        writer.write(revision, save.clone(), retention)?;
        if let Some(mut recording) = recording {
            recording.final_hash = Some(save.game.hash());
            recording
                .write(&recording_path)
                .unwrap_or_else(|problem| warn!("{problem}"));
        }
        Ok(())
    };
    saving.game.writing = Some((retention, thread::spawn(write)));
}

/// Waits for the save that is being written, if any.
fn finish_writing(world: &mut World) {
    let game = &mut world.resource_mut::<Saving>().into_inner().game;
    let Some((retention, thread)) = game.writing.take() else {
        return;
    };
    let written = thread
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    let had_failed = std::mem::replace(&mut game.has_failed, written.is_err());
    // Frequent autosaves only notify the player when they start or stop failing.
    if retention == Retention::Lasting || written.is_err() != had_failed {
        tell(
            world,
            written.map_or_else(Notice::SaveFailed, |()| Notice::Saved),
        );
    }
}

/// Saves and waits for the write. Returns `false` if it failed.
pub(crate) fn save_now(world: &mut World) -> bool {
    finish_writing(world);
    world.resource_mut::<Saving>().save_soon(Retention::Lasting);
    start_writing(world);
    finish_writing(world);
    !world.resource::<Saving>().game.has_failed
}
