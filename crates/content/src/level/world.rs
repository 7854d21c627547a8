//! Lists the maps of the Tiled world, and loads them in parallel.

use std::{collections::BTreeSet, thread};

use bevy_math::Vec2;
use regex::Regex;
use serde::Deserialize;

use super::Level;
use crate::{
    Catalogue, Files, LevelId, Problem, Problems, Table,
    files::{extension, shown},
};

const WORLD: &str = "maps/archipelago.world";

/// The world's maps and then the courses, each with its corner in the world. A map given on the
/// command line replaces the one of the same name, or else comes last.
pub fn list_maps(content: &Catalogue, problems: &mut Problems) -> Vec<(String, Vec2)> {
    let mut maps = problems
        .note(maps_of_world(&content.files))
        .unwrap_or_default();
    let courses: BTreeSet<_> = content
        .set_pieces
        .values()
        .map(|piece| format!("maps/courses/{}.tmx", piece.course))
        .collect();
    maps.extend(courses.into_iter().map(|file| (file, Vec2::ZERO)));
    for extra in &content.files.extra_maps {
        match maps
            .iter_mut()
            .find(|(file, _)| Level::id_of(file.as_ref()) == Level::id_of(extra.as_ref()))
        {
            Some((file, _)) => *file = extra.clone(),
            None => maps.push((extra.clone(), Vec2::ZERO)),
        }
    }
    maps
}

/// Loads the maps in parallel. `kept` returns a cached level that needs no reloading.
pub fn load_all<'a>(
    maps: &[(String, Vec2)],
    content: &Catalogue,
    kept: impl Fn(&str) -> Option<&'a Level>,
    problems: &mut Problems,
) -> Table<LevelId, Level> {
    let loaded: Vec<_> = thread::scope(|scope| {
        let loading = maps.iter().map(|(file, corner)| {
            let kept = kept(file);
            scope.spawn(move || {
                kept.map_or_else(
                    || Level::load(file, *corner, content),
                    |level| Ok(level.clone()),
                )
            })
        });
        loading
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });

    let mut levels = Table::default();
    for level in loaded {
        problems.0.extend(
            level
                .as_ref()
                .map_or_else(|problems| problems, |level| &level.warnings)
                .0
                .clone(),
        );
        if let Ok(level) = level {
            let file = level.file.clone();
            problems.note(
                levels
                    .insert(Level::id_of(file.as_ref()), level)
                    .map_err(|cause| Problem::error(shown(&file), cause)),
            );
        }
    }
    levels
}

/// The contents of a `.world` file. Tiled takes a missing number as 0, or as 1 for a multiplier.
#[derive(Default, Deserialize)]
#[serde(default)]
struct WorldFile {
    maps: Vec<ListedMap>,
    patterns: Vec<Pattern>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ListedMap {
    file_name: String,
    x: f32,
    y: f32,
}

/// Includes each map in the world's folder whose name matches. Its two captures give the position.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f32>,
    multiplier_y: Option<f32>,
    offset_x: f32,
    offset_y: f32,
}

fn maps_of_world(files: &Files) -> Result<Vec<(String, Vec2)>, Problem> {
    let world: WorldFile =
        serde_json::from_str(files.text(WORLD)?).map_err(|error| Problem::error(WORLD, error))?;
    let mut maps = Vec::new();
    for ListedMap { file_name, x, y } in world.maps {
        let file = files
            .resolve(WORLD, &file_name)
            .map_or_else(|| format!("maps/{file_name}"), String::from);
        maps.push((file, Vec2::new(x, y)));
    }
    for pattern in world.patterns {
        let broken = |cause: &str| {
            Problem::error(WORLD, format!("the pattern `{}` {cause}", pattern.regexp))
        };
        let regex =
            Regex::new(&pattern.regexp).map_err(|_| broken("is not a regular expression"))?;
        if regex.captures_len() != 3 {
            return Err(broken("needs two captures, for x and y"));
        }
        let step = Vec2::new(
            pattern.multiplier_x.unwrap_or(1.0),
            pattern.multiplier_y.unwrap_or(1.0),
        );
        for (file, _) in files.iter() {
            let name = file.strip_prefix("maps/").filter(|name| {
                !name.contains('/') && ["tmx", "tmj", "json"].contains(&extension(name).as_str())
            });
            if let Some(captures) = name.and_then(|name| regex.captures(name))
                && maps.iter().all(|(listed, _)| listed != file)
            {
                let number = |index| {
                    captures
                        .get(index)
                        .and_then(|part| part.as_str().parse::<i32>().ok())
                };
                let cell = Vec2::from([1, 2].map(|index| number(index).unwrap_or(0) as f32));
                maps.push((
                    file.into(),
                    cell * step + Vec2::new(pattern.offset_x, pattern.offset_y),
                ));
            }
        }
    }
    if maps.is_empty() {
        Err(Problem::error(WORLD, "it lists no maps"))
    } else {
        Ok(maps)
    }
}
