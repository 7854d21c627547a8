//! Lists the maps to load, and loads them in parallel.

use std::{collections::BTreeSet, thread};

use bevy_math::Vec2;

use super::{Level, world::maps_of_world};
use crate::{Catalogue, LevelId, Problem, Problems, Table, files::shown};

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
