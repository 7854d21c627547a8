//! Lets the bot play.

use std::path::PathBuf;

use bevy::prelude::World;
use clap::Args;

use super::{
    Failure, Folders,
    run::{Output, Run},
};
use crate::{
    bot::Bot,
    content::{Content, Fact, Goal, Id},
    save,
    sim::{Facts, Snapshot},
};

#[derive(Args)]
pub struct Options {
    /// The seed of the new game
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "load")]
    seed: u64,
    /// Go on from this saved game
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// Stop at this milestone [default: the last]
    #[arg(long, value_name = "MILESTONE")]
    until: Option<String>,
    /// Save the game where it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a recording, for `replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(options: Options, folders: &Folders) -> Result<(), Failure> {
    let content = Content::load(&folders.source([]))?;

    let until =
        options.until.as_deref().map(|name| goal_of(name, &content)).transpose()?.or(content.story.ending());
    let start =
        options.load.as_deref().map_or_else(|| Ok(Snapshot::new_game(&content, options.seed)), save::read)?;

    let mut bot = Bot::default();
    let script = move |world: &mut World| {
        let is_done = until.is_none_or(|goal| world.resource::<Facts>().contains(&Fact::Met(goal)));
        (!is_done).then(|| bot.play(world).map_err(|cause| format!("the bot is {cause}"))).transpose()
    };
    let run = Run::new(content, start, Box::new(script)).play(&options.output, folders)?;
    // Even when it is stuck, since these show where.
    if let (Some(path), Some(end)) = (&options.save, &run.end) {
        save::write(path, end.clone())?;
    }
    if let Some(path) = &options.record {
        run.recording.write(path)?;
    }
    run.report(&options.output)
}

fn goal_of(milestone: &str, content: &Content) -> Result<Id<Goal>, Failure> {
    let milestones =
        || content.story.goals.iter().filter_map(|(id, goal)| Some((goal.milestone.as_deref()?, id)));
    milestones().find(|(name, _)| name.eq_ignore_ascii_case(milestone)).map(|(_, id)| id).ok_or_else(|| {
        let names: Vec<_> = milestones().map(|(name, _)| name).collect();
        Failure::Usage(format!("there is no milestone `{milestone}`; the story has: {}", names.join(", ")))
    })
}
