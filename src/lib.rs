//! The command line.

#![expect(clippy::disallowed_methods, reason = "no rule depends on it")]

mod autoplay;
pub mod built_in;
mod check;
mod import;
mod logs;
mod new;
mod pack;
mod play;
mod playback;
mod replay;
mod screenshot;
mod trace;
pub mod window;
mod words;

use std::{
    fmt::Display,
    io::{self, Write},
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use archipelago_content::{Content, ContentSource, Problem, Problems, files::FOLDERS};
use archipelago_save::ContentId;
use archipelago_session::SaveLibrary;
use clap::{Args, CommandFactory, Parser, Subcommand, error::ErrorKind};

/// A shipwrecked sailor, an old man and a chest with three locks. With no command, it plays.
#[derive(Parser)]
#[command(name = "archipelago", version)]
struct Cli {
    #[command(flatten)]
    folders: Folders,
    #[command(flatten)]
    play: play::PlayArgs,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Check the named maps, or else all the content and that the story can be finished
    Check(check::CheckArgs),
    /// Let the bot play
    Autoplay(autoplay::AutoplayArgs),
    /// Play a recording back at full speed
    Replay(replay::ReplayArgs),
    /// Turn a picture, one pixel a tile, into a map, or repaint a map's terrain from it
    Import(import::ImportArgs),
    /// Turn a picture's opaque pixels into a collision mesh
    Trace(trace::TraceArgs),
    /// Write out the content, to edit and to play with --content
    New(new::NewArgs),
    /// Make a mod of what a folder changes
    Pack(pack::PackArgs),
    /// Write or update a translation's file
    Words(words::WordsArgs),
    /// Give the Tiled project the items, creatures and so on that have been added to the data
    Project,
}

#[derive(Args)]
struct Folders {
    /// A folder holding assets/ and maps/ [default: the checkout under `cargo run`, else the
    /// built-in copy]
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    /// A folder or a zip to lay over the game. It may be repeated
    #[arg(long = "mod", global = true, value_name = "PATH")]
    mods: Vec<PathBuf>,
    /// Such as de or pt-BR [default: the setting, else the system's]
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
    /// Where saves, mods and logs go [default: the platform's usual place]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Folders {
    fn source(&self, maps: impl IntoIterator<Item = PathBuf>) -> ContentSource {
        ContentSource {
            checkout: checkout(),
            folder: self.own_content().map(Into::into),
            mods: self.mods.clone(),
            language: self.language.clone(),
            maps: maps.into_iter().collect(),
            ..built_in::source()
        }
    }

    /// The folder of `--content`, unless that is the checkout, which is the built-in content.
    fn own_content(&self) -> Option<&Path> {
        let checkout = checkout().as_deref().map(ContentId::of_folder);
        self.content
            .as_deref()
            .filter(|folder| Some(ContentId::of_folder(folder)) != checkout)
    }

    fn base_id(&self) -> ContentId {
        self.own_content()
            .map(ContentId::of_folder)
            .unwrap_or_default()
    }

    fn content_id(&self, content: &Content) -> ContentId {
        self.base_id().or_adventure_of(content)
    }

    fn save_library(&self, content: &Content) -> Result<SaveLibrary, Failure> {
        Ok(SaveLibrary {
            data_dir: self.data_dir()?,
            content: self.content_id(content),
        })
    }

    fn data_dir(&self) -> Result<PathBuf, Failure> {
        let usual = || {
            directories::ProjectDirs::from("", "", "Archipelago")
                .map(|dirs| dirs.data_dir().to_owned())
        };
        Ok(self
            .data_dir
            .clone()
            .or_else(usual)
            .ok_or("there is no home folder to save in; name one with --data-dir")?)
    }
}

/// Only under `cargo run`.
fn checkout() -> Option<PathBuf> {
    let is_ours =
        std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    let root = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    root.filter(|root| is_ours && FOLDERS.iter().all(|folder| root.join(folder).is_dir()))
}

/// Refuses two options that name one file, when one of them writes something else over it.
fn ensure_distinct(
    first: (&str, &Option<PathBuf>),
    second: (&str, &Option<PathBuf>),
) -> Result<(), Failure> {
    // A file that is still to be written can only be told by its folder and its name.
    let resolve = |path: &Path| {
        let path = path::absolute(path).ok()?;
        let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_folder).or(Some(path))
    };
    match [first.1, second.1].map(|path| path.as_deref().and_then(resolve)) {
        [Some(one), Some(other)] if one == other => Err(Failure::Usage(format!(
            "{} and {} can't name the same file",
            first.0, second.0
        ))),
        _ => Ok(()),
    }
}

#[derive(Debug)]
pub enum Failure {
    /// The input or the run is at fault.
    Fault(String),
    /// The same, and the command's own output has said why.
    Reported,
    Usage(String),
}

impl From<&str> for Failure {
    fn from(cause: &str) -> Self {
        Self::Fault(cause.into())
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Fault(problem.to_string())
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Fault(problems.to_string())
    }
}

pub fn main() -> ExitCode {
    let Cli {
        folders,
        play,
        command,
    } = Cli::parse();
    let wants_json = match &command {
        Some(CliCommand::Autoplay(options)) => options.output.json,
        Some(CliCommand::Replay(options)) => options.output.json,
        _ => false,
    };
    let outcome = match command {
        Some(_) if play != play::PlayArgs::default() => Err(Failure::Usage(
            "the options for playing can't come before a command".into(),
        )),
        None => play::run(play, &folders),
        Some(CliCommand::Check(options)) => check::run(options, &folders),
        Some(CliCommand::Autoplay(options)) => autoplay::run(options, &folders),
        Some(CliCommand::Replay(options)) => replay::run(options, &folders),
        Some(CliCommand::Import(options)) => import::run(options, &folders),
        Some(CliCommand::Trace(options)) => trace::run(options),
        Some(CliCommand::New(options)) => new::run(options, &folders),
        Some(CliCommand::Pack(options)) => pack::run(options, &folders),
        Some(CliCommand::Words(options)) => words::run(options, &folders),
        Some(CliCommand::Project) => new::update_project(&folders),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Usage(cause)) => Cli::command().error(ErrorKind::InvalidValue, cause).exit(),
        Err(Failure::Reported) => {}
        Err(Failure::Fault(cause)) => {
            complain(format!("error: {cause}"));
            if wants_json {
                say(serde_json::json!({ "error": cause }));
            }
        }
    }
    ExitCode::FAILURE
}

/// Unlike `println!`, these don't panic when the reader has closed its end of a pipe.
fn say(line: impl Display) {
    writeln!(io::stdout(), "{line}").ok();
}

fn complain(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}
