//! Puts a level together from its map.

use std::collections::BTreeMap;

use bevy::math::Vec2;

use super::{
    reading_objects::{self, Skipped},
    tmx::Layers,
    *,
};
use crate::content::{Catalogue, Problem, Severity, files::shown, unknown};

const MAX_PUZZLES_AND_MAZES: usize = 100;

impl Level {
    pub fn load(file: &str, corner_in_world: Vec2, content: &Catalogue) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let read = Self::read(file, corner_in_world, content, &mut problems);
        match problems.note(read) {
            Some(level) if !problems.has_errors() => Ok(Self { warnings: problems, ..level }),
            _ => Err(problems),
        }
    }

    fn read(
        file: &str,
        corner_in_world: Vec2,
        content: &Catalogue,
        problems: &mut Problems,
    ) -> Result<Self, Problem> {
        let error = |cause: String| Problem::error(shown(file), cause);
        let map = tmx::open_map(&content.files, file)?;
        let layers = Layers::of(&map);
        problems.0.extend(
            classes::ISLAND
                .strangers(&map.properties)
                .into_iter()
                .map(|cause| Problem::warning(shown(file), cause)),
        );
        let extent = layers.extent(&map).map_err(error)?;
        let mut walls = shapes::tile_walls(&map, &layers).map_err(error)?;
        let terrain = Terrain::read(&map, &layers, extent, content).map_err(error)?;
        let backdrop = Backdrop::cut(&map, &layers, terrain.area(), &content.files).map_err(error)?;
        let (mut objects, layers) = read_objects(file, &layers, content, problems);
        if objects
            .iter()
            .filter(|object| matches!(object.class, Class::Puzzle(..) | Class::Maze { .. }))
            .count()
            > MAX_PUZZLES_AND_MAZES
        {
            return Err(error(format!("it has over {MAX_PUZZLES_AND_MAZES} puzzles and mazes")));
        }
        puzzles::snap_pieces(&mut objects, &terrain, content);
        let (mut landmarks, mut exits, mut puzzles, mut mazes) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for object @ Object { id, name, class, .. } in &objects {
            let located = |cause: String| error(format!("{}: {cause}", locate(&layers[id], *id)));
            match class {
                Class::Solid(area) if !object.is_conditional() => walls.push(shapes::pieces_of(area)),
                &Class::Landmark { ref area, is_secret } => landmarks.push(Landmark {
                    id: Id::new(name),
                    name: name.clone(),
                    area: area.clone(),
                    is_secret,
                }),
                Class::Exit(exit) => exits.push((*id, exit.clone())),
                Class::Puzzle(area, rule) => puzzles.extend(
                    problems.note(Puzzle::gather(object, (area, rule), &objects, content).map_err(located)),
                ),
                Class::Maze { area, entrance, goal } => mazes
                    .extend(problems.note(survey_maze(area, [entrance, goal], &objects).map_err(located))),
                _ => {}
            }
        }
        let walls = walls.into_iter().collect();
        let reach::Survey { start, reachable, entrances } =
            reach::survey(file, &terrain, &walls, (&objects, &layers), content, problems)?;
        let property = |name| tmx::property(&map.properties, name);
        Ok(Self {
            file: file.to_owned(),
            name: property("name").unwrap_or_else(|| Self::id_of(file.as_ref()).to_string()),
            music: property("music").map(|name| Id::new(&name)),
            ambience: property("ambience").map(|name| Id::new(&name)),
            air: property("air").map(|names| names.split_whitespace().map(Id::new).collect()),
            sky: one_of(&map, "sky", &SKIES).map_err(error)?,
            hazard: one_of(&map, "hazard", &HAZARDS).map_err(error)?,
            corner_in_world,
            backdrop,
            layers,
            warnings: Problems::default(),
            terrain,
            walls,
            sources: objects
                .iter()
                .filter(|object| matches!(object.class, Class::Spawner(_) | Class::Scatter { .. }))
                .cloned()
                .collect(),
            objects,
            landmarks,
            exits,
            puzzles,
            mazes,
            start,
            reachable,
            entrances,
        })
    }
}

fn one_of<T: Copy>(map: &tiled::Map, property: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
    let Some(name) = tmx::property(&map.properties, property) else { return Ok(None) };
    let chosen = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    chosen
        .map(|&(_, choice)| Some(choice))
        .ok_or_else(|| unknown(property, &name, choices.iter().map(|choice| choice.0)))
}

fn survey_maze(area: &Area, marks: [&String; 2], objects: &[Object]) -> Result<Site, String> {
    let [entrance, goal] =
        marks.map(|name| named(objects, name).ok_or(format!("no object is named `{name}`")));
    Site::survey(area, entrance?.position, goal?.position).map_err(|cause| cause.to_string())
}

/// With the name of each one's layer.
fn read_objects(
    file: &str,
    layers: &Layers,
    content: &Catalogue,
    problems: &mut Problems,
) -> (Vec<Object>, BTreeMap<u32, String>) {
    let (mut objects, mut names) = (Vec::new(), BTreeMap::new());
    for flat in layers.objects() {
        for object in flat.layer.objects() {
            let warning =
                |cause| Problem::warning(shown(file), format!("{}: {cause}", flat.locate(object.id())));
            let error = |cause| Problem { severity: Severity::Error, ..warning(cause) };
            match reading_objects::read(object, flat.offset, content) {
                Ok((read, warnings)) if names.insert(read.id, flat.name.clone()).is_none() => {
                    objects.push(read);
                    problems.0.extend(warnings.into_iter().map(warning));
                }
                Ok(_) => problems.push(error("another object has the same id".into())),
                Err(Skipped::Scenery) => {}
                Err(Skipped::Unknown(cause)) => problems.push(warning(cause)),
                Err(Skipped::Broken(cause)) => problems.push(error(cause)),
            }
        }
    }
    objects.sort_by_key(|object| object.id);
    (objects, names)
}
