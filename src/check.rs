//! Checks maps and data without playing.

use std::{path::PathBuf, thread};

use archipelago_audio::check_sounds;
use archipelago_bot::{proof::prove, shortcuts, supplies};
use archipelago_content::{
    Content, Level, Problem, Problems, Severity,
    files::{Conflict, shown},
    language,
    level::additions,
    project,
};
use archipelago_view as view;
use clap::Args;
use serde::Serialize;

use crate::{Failure, Folders, say};

#[derive(Args)]
pub struct CheckArgs {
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

pub fn run(options: CheckArgs, folders: &Folders) -> Result<(), Failure> {
    let mut findings = Findings::default();
    if options.maps.is_empty()
        && let Some(content) = findings.note(Content::load(&folders.source([])))
    {
        findings.maps.extend(
            content
                .levels
                .values()
                .map(|level| MapSummary::of(shown(&level.file), level)),
        );
        let is_unused = |name: &&str| {
            name.ends_with(".tmx")
                && additions::target_of(name).is_none_or(|(map, _)| !content.files.contains(&map))
                && content.levels.values().all(|level| level.file != *name)
        };
        let unused = content.files.iter().map(|(name, _)| name).filter(is_unused);
        findings.problems.0.extend(unused.map(|map| {
            Problem::warning(
                map,
                "maps/archipelago.world doesn't list it, so it isn't in the game",
            )
        }));
        findings.problems.0.extend(problems_of(&content));
        for Conflict {
            loser,
            winner,
            file,
            entry,
        } in &content.files.conflicts
        {
            let what = entry
                .as_ref()
                .map_or("it".into(), |entry| format!("`{entry}`"));
            findings.problems.push(Problem::warning(file, format!("the mods `{loser}` and `{winner}` both change {what}, and the change of `{winner}` stands")));
        }

        // A mod has no Tiled project of its own.
        if folders.mods.is_empty()
            && findings
                .problems
                .note(project::updated(&content))
                .flatten()
                .is_some()
        {
            findings.problems.push(Problem::warning(
                project::FILE,
                "its lists of islands, items and so on are out of date; `archipelago project` updates them",
            ));
        }
    }
    for problem in findings
        .problems
        .0
        .iter_mut()
        .filter(|problem| problem.is_mistake)
    {
        problem.severity = Severity::Error;
    }
    // One at a time, so that a broken map hides nothing about the others.
    for path in &options.maps {
        if let Some(content) = findings.note(Content::load(&folders.source([path.clone()]))) {
            findings.maps.push(MapSummary::of(
                &path.to_string_lossy(),
                &content.levels[Level::id_of(content.files.extra_maps[0].as_ref())],
            ));
        }
    }
    findings.ok = !findings.problems.has_errors();
    if options.json {
        say(serde_json::json!(findings))
    } else {
        findings.print()
    }
    if findings.ok {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// The proof takes longest, so the other checks run beside it.
fn problems_of(content: &Content) -> Vec<Problem> {
    thread::scope(|scope| {
        let proof = scope.spawn(|| prove(content).problems.0);
        let mut others = Problems::default();
        others.0.extend(supplies::warnings(content));
        others.0.extend(shortcuts::warnings(content));
        others.0.extend(check_sounds(&content.files));
        others.0.extend(language::check(content));
        others.note(view::check_shaders(&content.files));
        [proof.join().expect("the proof doesn't panic"), others.0].concat()
    })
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
        for problem in &loaded
            .as_ref()
            .map_or_else(|problems| problems, |content| &content.warnings)
            .0
        {
            if !self.problems.0[..known].contains(problem) {
                self.problems.push(problem.clone());
            }
        }
        loaded.ok()
    }

    fn print(&self) {
        for MapSummary {
            path,
            width,
            height,
            objects,
            digest,
        } in &self.maps
        {
            say(format!(
                "{path}: {width} by {height} tiles, {objects} objects, digest {digest}"
            ));
        }
        for problem in &self.problems.0 {
            say(format!(
                "{}: {problem}",
                if problem.severity == Severity::Error {
                    "error"
                } else {
                    "warning"
                }
            ));
        }
        say(if self.ok { "ok" } else { "not ok" });
    }
}
