//! Finds which maps there are, and reads them side by side.

use std::{collections::BTreeSet, path::Path, thread};

use bevy::math::Vec2;
use serde::Deserialize;

use super::Level;
use crate::content::{
    Catalogue, Problem, Problems, Table,
    files::{name_of, shown},
};

const WORLD: &str = "maps/archipelago.world";

/// The world's maps and then the courses. One that is named on the command line takes the place of its
/// namesake, or else comes last. `kept` gives a level that has been read before and is still good.
pub fn load_all<'a>(
    content: &Catalogue,
    kept: impl Fn(&str) -> Option<&'a Level>,
    problems: &mut Problems,
) -> Table<Level> {
    let (extra, listed) =
        (&content.files.extra_maps, problems.note(maps_of_world(content)).unwrap_or_default());
    let is_same = |a: &String, b: &String| Level::id_of(a.as_ref()) == Level::id_of(b.as_ref());
    let courses: BTreeSet<_> =
        content.set_pieces.values().map(|piece| format!("maps/courses/{}.tmx", piece.course)).collect();
    let own = || listed.iter().map(|(file, _)| file).chain(&courses);
    let replaced = own().map(|file| extra.iter().find(|map| is_same(map, file)).unwrap_or(file));
    let added = extra.iter().filter(|map| !own().any(|file| is_same(map, file)));
    let loaded: Vec<_> = thread::scope(|scope| {
        let loading = replaced.chain(added).map(|file| {
            let corner = listed
                .iter()
                .find(|(listed, _)| is_same(listed, file))
                .map_or(Vec2::ZERO, |&(_, corner)| corner);
            let kept = kept(file);
            scope.spawn(move || {
                kept.map_or_else(|| Level::load(file, corner, content), |level| Ok(level.clone()))
            })
        });
        loading
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });

    let mut levels = Table::default();
    for level in loaded {
        problems.0.extend(level.as_ref().map_or_else(|problems| problems, |level| &level.warnings).0.clone());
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

fn maps_of_world(content: &Catalogue) -> Result<Vec<(String, Vec2)>, Problem> {
    #[derive(Deserialize)]
    struct World {
        maps: Vec<tiled::WorldMap>,
    }
    let world: World =
        serde_json::from_str(content.files.text(WORLD)?).map_err(|error| Problem::error(WORLD, error))?;
    if world.maps.is_empty() {
        return Err(Problem::error(WORLD, "it lists no maps"));
    }
    let file = |map: &tiled::WorldMap| name_of(&Path::new(WORLD).with_file_name(&map.filename));
    Ok(world.maps.iter().map(|map| (file(map), Vec2::new(map.x as f32, map.y as f32))).collect())
}
