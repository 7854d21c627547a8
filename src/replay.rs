//! Plays a recording back.

use std::{num::NonZeroU64, path::PathBuf};

use archipelago_content::Content;
use archipelago_save::Recording;
use clap::Args;
use indicatif::ProgressBar;

use crate::{
    Failure, Folders,
    playback::{Output, Playback},
};

#[derive(Args)]
pub struct ReplayArgs {
    file: PathBuf,
    /// Save and load after every so many ticks. The hash must come out the same
    #[arg(long, value_name = "TICKS")]
    reload_every: Option<NonZeroU64>,
    #[command(flatten)]
    pub output: Output,
}

pub fn run(options: ReplayArgs, folders: &Folders) -> Result<(), Failure> {
    let content = Content::load(&folders.source([]))?;
    let recording = Recording::read(&options.file, &content)?;
    let start = recording.start.clone();
    let progress = ProgressBar::new(recording.ticks());
    let expected_hash = recording.final_hash.clone();
    let mut intents = recording.into_intents();
    let mut run = Playback::new(content, start, Box::new(move |_| Ok(intents.next())));
    run.reload_every = options.reload_every;
    run.is_timed = true;
    run.progress = progress;
    run.expected_hash = expected_hash;
    run.play(&options.output, folders)?.report(&options.output)
}
