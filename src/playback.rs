//! Plays a game with no player, in a window or without one: what `autoplay` and `replay` share.

use std::{
    num::NonZeroU64,
    sync::{Arc, Mutex},
    time::Instant,
};

use archipelago_content::{Content, Problem};
use archipelago_save::{Recording, Save};
use archipelago_session::{self as session, Autopilot, Saving};
use archipelago_settings::Settings;
use archipelago_sim::{self as sim, Game, Intent, Report, Snapshot};
use bevy::{ecs::message::MessageCursor, prelude::*, time::TimeUpdateStrategy};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::{
    Failure, Folders, complain, say,
    window::{self, WindowArgs},
};

#[derive(Args)]
pub struct Output {
    /// Draw nothing, and go as fast as possible
    #[arg(long, conflicts_with_all = ["window", "offscreen"])]
    headless: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    window: WindowArgs,
}

/// Gives each tick's intent, until it is done or stuck.
pub type Script = Box<dyn FnMut(&mut World) -> Result<Option<Intent>, String> + Send + Sync>;

pub struct Playback {
    script: Script,
    content: Content,
    /// Saves and loads after every so many ticks, which must change nothing.
    pub reload_every: Option<NonZeroU64>,
    /// It goes at full speed even in a window, and reports how long ticks and frames took.
    pub is_timed: bool,
    /// Ending on any other is a failure.
    pub expected_hash: Option<String>,
    pub progress: ProgressBar,
    pub recording: Recording,
    /// The game as it ended.
    pub end: Option<Snapshot>,
    summary: Summary,
    reports: MessageCursor<Report>,
    tick_ms: Vec<f64>,
    frame_ms: Vec<f64>,
}

#[derive(Default, Serialize)]
struct Summary {
    seed: u64,
    ticks: u64,
    milestones: Vec<String>,
    deaths: u32,
    hash: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tick_ms: Option<Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_ms: Option<Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Spread {
    mean: f64,
    p99: f64,
    max: f64,
}

impl Spread {
    fn of(mut samples: Vec<f64>) -> Option<Self> {
        samples.sort_by(f64::total_cmp);
        let max = *samples.last()?;
        Some(Self {
            mean: samples.iter().sum::<f64>() / samples.len() as f64,
            p99: samples[samples.len() * 99 / 100],
            max,
        })
    }
}

impl Playback {
    pub fn new(content: Content, start: Snapshot, script: Script) -> Self {
        let style = ProgressStyle::with_template("{spinner} tick {human_pos}")
            .expect("the template is sound");
        Self {
            script,
            reload_every: None,
            is_timed: false,
            expected_hash: None,
            progress: ProgressBar::no_length().with_style(style),
            summary: Summary {
                seed: start.seed.0,
                ..default()
            },
            recording: Recording::new(&content, start),
            content,
            end: None,
            reports: default(),
            tick_ms: Vec::new(),
            frame_ms: Vec::new(),
        }
    }

    pub fn play(self, output: &Output, folders: &Folders) -> Result<Self, Failure> {
        if output.headless {
            Ok(self.play_headless())
        } else {
            self.play_in_window(folders, output.window)
        }
    }

    fn play_headless(mut self) -> Self {
        let mut game = Game::new(self.content.clone(), self.recording.start.clone());
        while self.end.is_none() {
            // A world made afresh has none of the state that a save leaves out.
            if let Some(reloaded) = self.tick(&mut game.world) {
                game = Game::new(self.content.clone(), reloaded);
                self.reports = default();
            }
            game.take_reports();
        }
        self
    }

    fn play_in_window(self, folders: &Folders, options: WindowArgs) -> Result<Self, Failure> {
        let library = folders.save_library(&self.content)?;
        let mut app = window::open(self.content.clone(), &library.data_dir, options)?;
        app.insert_resource(Saving::never(library));
        session::play(app.world_mut(), self.recording.start.clone());
        if self.is_timed {
            app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
            app.world_mut()
                .resource_mut::<Settings>()
                .picture
                .vertical_sync = false;
        }
        // The app is gone by the time that it has run, so the run is kept outside it.
        let kept = Arc::new(Mutex::new(Some(self)));
        let shared = kept.clone();
        let mut last_frame = None;
        app.insert_resource(Autopilot(Box::new(move |world| {
            let mut guard = shared.lock().expect("nothing else holds it");
            let Some(run) = guard.as_mut().filter(|run| run.end.is_none()) else {
                world.write_message(AppExit::Success);
                return;
            };
            let frame = last_frame.replace(Instant::now()).filter(|_| run.is_timed);
            run.frame_ms
                .extend(frame.map(|start| start.elapsed().as_secs_f64() * 1000.0));
            if let Some(reloaded) = run.tick(world) {
                reloaded.restore(world);
            }
        })));
        app.run();
        let run = kept.lock().ok().and_then(|mut run| run.take());
        Ok(run
            .filter(|run| run.end.is_some())
            .ok_or("the window was closed before the end")?)
    }

    /// Returns the game as a save gives it back, when a reload is due.
    fn tick(&mut self, world: &mut World) -> Option<Snapshot> {
        let intent = match (self.script)(world) {
            Ok(Some(intent)) => intent,
            ending => return self.finish(world, ending.err()),
        };
        self.recording.push(&intent);
        let start = Instant::now();
        sim::tick(world, intent);
        self.tick_ms.extend(
            self.is_timed
                .then(|| start.elapsed().as_secs_f64() * 1000.0),
        );
        self.summary.ticks += 1;
        self.progress.inc(1);
        for report in self.reports.read(world.resource()) {
            match *report {
                Report::GoalMet(goal) => self
                    .summary
                    .milestones
                    .extend(self.content.story.goals[goal].milestone.clone()),
                Report::PlayerDied => self.summary.deaths += 1,
                _ => {}
            }
        }
        self.reload_every
            .filter(|&every| self.summary.ticks % every == 0)?;
        let saved = Save::from(Snapshot::capture(world)).to_text();
        match Save::from_text("the reloaded save", &saved) {
            Ok(save) => Some(save.game),
            Err(cause) => self.finish(world, Some(Problem::from(cause).to_string())),
        }
    }

    fn finish(&mut self, world: &mut World, error: Option<String>) -> Option<Snapshot> {
        self.progress.finish_and_clear();
        let hash = self.end.insert(Snapshot::capture(world)).hash();
        let mismatch = self.expected_hash.take().filter(|expected| *expected != hash).map(|expected| {
            format!(
                "it ended on hash {hash}, and was recorded ending on {expected}: the rules have changed since"
            )
        });
        self.summary.error = error.or(mismatch);
        self.recording.final_hash = Some(hash.clone());
        self.summary.hash = hash;
        None
    }

    pub fn report(self, output: &Output) -> Result<(), Failure> {
        let summary = Summary {
            tick_ms: Spread::of(self.tick_ms),
            frame_ms: Spread::of(self.frame_ms),
            ..self.summary
        };
        let Summary {
            seed,
            ticks,
            milestones,
            deaths,
            hash,
            tick_ms,
            frame_ms,
            error,
        } = &summary;
        if output.json {
            say(serde_json::json!(summary));
        } else {
            say(format!(
                "seed {seed}, {ticks} ticks, {deaths} deaths, hash {hash}\nmilestones: {}",
                milestones.join(", ")
            ));
            for (name, spread) in [("tick", tick_ms), ("frame", frame_ms)] {
                for Spread { mean, p99, max } in spread.iter() {
                    say(format!(
                        "{name} ms: mean {mean:.3}, p99 {p99:.3}, max {max:.3}"
                    ))
                }
            }
        }
        error.as_ref().map_or(Ok(()), |cause| {
            complain(format!("error: {cause}"));
            Err(Failure::Reported)
        })
    }
}
