//! Checks maps and data without playing.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::{Failure, Folders, say};
use crate::{
    bot::Bot,
    content::{Content, Fact, Level, Problem, Problems, Severity, files::shown},
    sim::{Facts, Game, Snapshot},
};

#[derive(Args)]
pub struct Options {
    #[arg(value_name = "MAP")]
    maps: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Findings {
    ok: bool,
    maps: Vec<MapSummary>,
    problems: Problems,
}

#[derive(Serialize)]
struct MapSummary {
    path: String,
    width: i32,
    height: i32,
    objects: usize,
    digest: String,
}

pub fn run(options: Options, folders: &Folders) -> Result<(), Failure> {
    let mut findings = Findings::default();
    if options.maps.is_empty()
        && let Some(content) = findings.note(Content::load(&folders.source([])))
    {
        findings.maps.extend(content.levels.values().map(|level| MapSummary::of(shown(&level.file), level)));
        findings
            .problems
            .note(play_through(content).map_err(|cause| Problem::error("assets/data/story.ron", cause)));
    }
    // One at a time, so that a broken map hides nothing about the others.
    for path in &options.maps {
        if let Some(content) = findings.note(Content::load(&folders.source([path.clone()]))) {
            findings
                .maps
                .push(MapSummary::of(&path.to_string_lossy(), &content.levels[content.first_level()]));
        }
    }
    findings.ok = !findings.problems.has_errors();
    if options.json {
        say(serde_json::json!(findings))
    } else {
        findings.print()
    }
    if findings.ok { Ok(()) } else { Err(Failure::Reported) }
}

fn play_through(content: Content) -> Result<(), String> {
    let (mut game, mut bot) = (Game::new(content.clone(), Snapshot::new_game(&content, 1)), Bot::default());
    let ending = content.story.ending().map(Fact::Met);
    while ending.is_some_and(|ending| !game.world.resource::<Facts>().contains(&ending)) {
        let intent = bot
            .play(&mut game.world)
            .map_err(|cause| format!("the bot can't finish the story: it is {cause}"))?;
        game.step(intent);
    }
    Ok(())
}

impl MapSummary {
    fn of(path: &str, level: &Level) -> Self {
        let size = level.terrain.size();
        Self {
            path: path.into(),
            width: size.x,
            height: size.y,
            objects: level.objects.len(),
            digest: level.digest(),
        }
    }
}

impl Findings {
    fn note(&mut self, loaded: Result<Content, Problems>) -> Option<Content> {
        let known = self.problems.0.len();
        for problem in &loaded.as_ref().map_or_else(|problems| problems, |content| &content.warnings).0 {
            if !self.problems.0[..known].contains(problem) {
                self.problems.push(problem.clone());
            }
        }
        loaded.ok()
    }

    fn print(&self) {
        for MapSummary { path, width, height, objects, digest } in &self.maps {
            say(format!("{path}: {width} by {height} tiles, {objects} objects, digest {digest}"));
        }
        for problem in &self.problems.0 {
            say(format!(
                "{}: {problem}",
                if problem.severity == Severity::Error { "error" } else { "warning" }
            ));
        }
        say(if self.ok { "ok" } else { "not ok" });
    }
}
