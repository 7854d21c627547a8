//! Lets the bot play.

use std::path::PathBuf;

use archipelago_bot::{Bot, proof::prove};
use archipelago_content::{
    Content, CutsceneId, Difficulty, EventId, Fact, GoalId, PuzzleId, SetPieceId, TICKS_PER_SECOND,
};
use archipelago_save::{self as save, Save};
use archipelago_sim::{Facts, Game, Modal, Snapshot, puzzles::CurrentAttempt, set_pieces};
use bevy::prelude::World;
use clap::Args;

use crate::{
    Failure, Folders, ensure_distinct,
    playback::{Output, Playback},
};

#[derive(Args)]
pub struct AutoplayArgs {
    /// The seed of the new game
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "load")]
    seed: u64,
    /// The difficulty of the new game: gentle, usual or harsh
    #[arg(
        long,
        value_name = "NAME",
        default_value = "usual",
        conflicts_with = "load"
    )]
    difficulty: Difficulty,
    /// Go on from this saved game
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// Stop at this milestone, or once this side task is done [default: the last]
    #[arg(long, value_name = "MILESTONE")]
    until: Option<String>,
    /// Stop in the middle of this set piece, puzzle or cutscene
    #[arg(long, value_name = "NAME", conflicts_with = "until")]
    during: Option<String>,
    /// Go on for this long after that, or after the milestone. The bot reads a line in each tick
    #[arg(long, value_name = "TICKS", default_value_t = 0)]
    then: u64,
    /// Save the game where it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a recording, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(options: AutoplayArgs, folders: &Folders) -> Result<(), Failure> {
    ensure_distinct(("--save", &options.save), ("--record", &options.record))?;
    ensure_distinct(("--load", &options.load), ("--record", &options.record))?;
    let content = Content::load(&folders.source([]))?;

    let side_task = options
        .until
        .as_deref()
        .map(EventId::new)
        .filter(|&id| content.story.tasks.contains(id));
    let until = match (side_task, &options.until) {
        (Some(task), _) => Some(Fact::Happened(task)),
        (None, Some(name)) => Some(Fact::Met(goal_of(name, &content)?)),
        (None, None) => content.story.ending().map(Fact::Met),
    };
    let new_game = || {
        Ok(Snapshot::new_game(&content, options.seed)
            .at(options.difficulty)
            .into())
    };
    let saved = options.load.as_deref().map_or_else(new_game, save::read)?;
    if options.load.is_some() && !saved.is_of(&folders.content_id(&content), &content) {
        // Only a copy may be played on.
        ensure_distinct(
            ("--load, of a game of other content,", &options.load),
            ("--save", &options.save),
        )?;
    }
    let start = Snapshot::capture(&mut Game::load(content.clone(), saved.game).world);

    let during = options
        .during
        .as_deref()
        .map(|name| Scene::named(name, &content))
        .transpose()?;
    let bot = if content.files.is_edited() && prove(&content).has_traps {
        Bot::cautious()
    } else {
        Bot::default()
    };
    let mut bot = bot.with_side_task(side_task);
    let mut ticks_left = None;
    let script = move |world: &mut World| {
        let is_met = |fact| world.resource::<Facts>().contains(&fact);
        let is_there =
            during.is_some_and(|scene| scene.is_showing(world)) || until.is_none_or(is_met);
        ticks_left = ticks_left
            .map(|ticks: u64| ticks - 1)
            .or(is_there.then_some(options.then));
        (ticks_left != Some(0))
            .then(|| {
                bot.play(world)
                    .map_err(|cause| format!("the bot is {cause}"))
            })
            .transpose()
    };
    let run =
        Playback::new(content.clone(), start, Box::new(script)).play(&options.output, folders)?;
    // Even when it is stuck, since these show where.
    if let (Some(path), Some(end)) = (&options.save, &run.end) {
        let seconds = saved
            .seconds_played
            .saturating_add(run.recording.ticks() / u64::from(TICKS_PER_SECOND));
        save::write(
            path,
            &Save::new(end.clone(), seconds)
                .with_mods_of(&content)
                .played_with(&folders.content_id(&content)),
        )?;
    }
    if let Some(path) = &options.record {
        run.recording.write(path)?;
    }
    run.report(&options.output)
}

fn goal_of(milestone: &str, content: &Content) -> Result<GoalId, Failure> {
    let milestones = || {
        content
            .story
            .goals
            .iter()
            .filter_map(|(id, goal)| Some((goal.milestone.as_deref()?, id)))
    };
    milestones()
        .find(|(name, _)| name.eq_ignore_ascii_case(milestone))
        .map(|(_, id)| id)
        .ok_or_else(|| {
            let names: Vec<_> = milestones().map(|(name, _)| name).collect();
            Failure::Usage(format!(
                "there is no milestone `{milestone}`; the story has: {}",
                names.join(", ")
            ))
        })
}

#[derive(Clone, Copy)]
enum Scene {
    SetPiece(SetPieceId),
    Puzzle(PuzzleId),
    Cutscene(CutsceneId),
}

impl Scene {
    fn named(name: &str, content: &Content) -> Result<Self, Failure> {
        let scenes = [
            content
                .set_pieces
                .contains(name.into())
                .then(|| Self::SetPiece(name.into())),
            content
                .puzzle(name.into())
                .map(|(_, puzzle)| Self::Puzzle(puzzle.id)),
            content
                .cutscenes
                .contains(name.into())
                .then(|| Self::Cutscene(name.into())),
        ];
        let unknown = || {
            Failure::Usage(format!(
                "no set piece, puzzle or cutscene is named `{name}`"
            ))
        };
        scenes.into_iter().flatten().next().ok_or_else(unknown)
    }

    fn is_showing(self, world: &World) -> bool {
        match self {
            Self::SetPiece(id) => world
                .get_resource::<set_pieces::SetPieceRun>()
                .is_some_and(|run| run.piece == id),
            Self::Puzzle(id) => world
                .resource::<CurrentAttempt>()
                .as_ref()
                .is_some_and(|attempt| attempt.puzzle == id),
            Self::Cutscene(id) => {
                matches!(*world.resource(), Modal::Cutscene { cutscene, .. } if cutscene == id)
            }
        }
    }
}
