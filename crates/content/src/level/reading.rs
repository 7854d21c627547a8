//! Builds a `Level` from its Tiled map.

use std::collections::BTreeMap;

use archipelago_geometry::shape::bounds_of_all;
use bevy_math::{Rect, Vec2};

use super::{
    reading_objects::{self, Skipped},
    tmx::Layers,
    *,
};
use crate::{
    Catalogue, Colour, Condition, Fact, Problem, SoundId, files::shown, hazards::HAZARDS, unknown,
};

const MAX_PUZZLES_AND_MAZES: usize = 100;
const MAX_TRAVERSALS: usize = 200;

impl Level {
    pub fn load(file: &str, corner_in_world: Vec2, content: &Catalogue) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let read = Self::read(file, corner_in_world, content, &mut problems);
        match problems.note(read) {
            Some(level) if !problems.has_errors() => Ok(Self {
                warnings: problems,
                ..level
            }),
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
        let (map, documents) = tmx::open_map(&content.files, file)?;
        problems.0.extend(documents.warnings.0);
        let layers = Layers::of(&map);
        let mut warnings = classes::ISLAND.unknown_properties(&map.properties);
        let mut mistakes = Vec::new();
        let terrain = Terrain::read(&map, &layers, content, &mut mistakes).map_err(error)?;
        reach::check_size(&terrain).map_err(error)?;
        let mut walls = walls::tile_walls(&map, &layers, &mut warnings).map_err(error)?;
        let backdrop = Backdrop::cut(
            &map,
            &layers,
            terrain.area(),
            &documents.pictures,
            &mut mistakes,
        )
        .map_err(error)?;
        let property = |name| tmx::property(&map.properties, name);
        let music = known(
            property("music").map(|name| sound(&name, content)),
            "music",
            &mut warnings,
        );
        let ambience = known(
            property("ambience").map(|name| sound(&name, content)),
            "ambience",
            &mut warnings,
        );
        let sky = known(
            property("sky").map(|name| one_of(&name, "sky", &SKIES)),
            "sky",
            &mut mistakes,
        );
        let hazard = known(
            property("hazard").map(|name| one_of(&name, "hazard", &HAZARDS)),
            "hazard",
            &mut mistakes,
        );
        let light = known(
            property("light").map(|code| tiled_colour(&code)),
            "light",
            &mut mistakes,
        );
        let air = property("air").map(|names| {
            let emitter = |id| content.effects.emitters.require(id, "emitter").map(|_| id);
            let emitters = names.split_whitespace().map(Id::new).map(emitter);
            emitters
                .filter_map(|emitter| known(Some(emitter), "air", &mut mistakes))
                .collect()
        });
        problems.0.extend(
            warnings
                .into_iter()
                .map(|cause| Problem::warning(shown(file), cause)),
        );
        problems.0.extend(
            mistakes
                .into_iter()
                .map(|cause| Problem::mistake(shown(file), cause)),
        );
        let (mut objects, mut layers) = read_objects(file, &layers, content, problems);
        for (added, offset) in additions::of(file, &content.files) {
            let (map, _) = tmx::open_map(&content.files, added)?;
            let (more, names) = read_objects(added, &Layers::of(&map), content, problems);
            for mut object in more {
                let layer = format!("{}, added by a mod", names[&object.id]);
                object.id = object.id.saturating_add(offset);
                layers.insert(object.id, layer);
                objects.push(object);
            }
        }
        objects.sort_by_key(|object| object.id);
        for object in &mut objects {
            object.shut_until_unlocked(Self::id_of(file.as_ref()));
        }
        if objects
            .iter()
            .filter(|object| matches!(object.class, Class::Puzzle(..) | Class::Maze { .. }))
            .count()
            > MAX_PUZZLES_AND_MAZES
        {
            return Err(error(format!(
                "it has over {MAX_PUZZLES_AND_MAZES} puzzles and mazes"
            )));
        }
        let traversals = objects
            .iter()
            .filter(|object| matches!(object.class, Class::Traversal(_)));
        if traversals.count() > MAX_TRAVERSALS {
            return Err(error(format!(
                "it has over {MAX_TRAVERSALS} swims, swings and slopes"
            )));
        }
        puzzles::snap_pieces(&mut objects, &terrain, content);
        for (id, cause) in locate_buried(&mut objects) {
            let cause = format!("{}: {cause}", locate(&layers[&id], id));
            problems.push(Problem::mistake(shown(file), cause));
        }
        let mut landmarks = Vec::new();
        let mut exits = Vec::new();
        let mut puzzles = Vec::new();
        let mut mazes = Vec::new();
        for object @ Object {
            id, name, class, ..
        } in &objects
        {
            let located = |cause: String| {
                Problem::mistake(
                    shown(file),
                    format!("{}: {cause}", locate(&layers[id], *id)),
                )
            };
            match class {
                Class::Solid(area) if !object.is_conditional() => {
                    walls.push(shapes::pieces_of(area))
                }
                &Class::Landmark {
                    ref area,
                    is_secret,
                    ref found,
                } => landmarks.push(Landmark {
                    id: Id::new(name),
                    name: name.as_str().into(),
                    area: area.clone(),
                    is_secret,
                    found: found
                        .clone()
                        .unwrap_or(Condition::Did(Fact::Visited(Id::new(name)))),
                }),
                Class::Exit(exit) => exits.push((*id, exit.clone())),
                Class::Puzzle(area, rule) => puzzles.extend(problems.note(
                    Puzzle::gather(object, (area, rule), &objects, content).map_err(located),
                )),
                Class::Maze {
                    area,
                    entrance,
                    goal,
                } => mazes.extend(
                    problems.note(survey_maze(area, [entrance, goal], &objects).map_err(located)),
                ),
                _ => {}
            }
        }
        let walls = walls.into_iter().collect();
        let reach::Survey {
            start,
            reachable,
            entrances,
            traversals,
        } = reach::survey(
            file,
            &terrain,
            &walls,
            (&objects, &layers),
            content,
            problems,
        );
        let mut routines = BTreeMap::new();
        for object in &objects {
            if let Some(text) = &object.schedule {
                let schedule = Routine::read(text, &objects, &reachable, &terrain, content);
                let located = |cause| {
                    Problem::mistake(
                        shown(file),
                        format!(
                            "{}: its `schedule` is ignored: {cause}",
                            locate(&layers[&object.id], object.id)
                        ),
                    )
                };
                routines.extend(
                    problems
                        .note(schedule.map_err(located))
                        .map(|schedule| (object.id, schedule)),
                );
            }
        }
        Ok(Self {
            file: file.to_owned(),
            name: property("name")
                .as_deref()
                .unwrap_or(Self::id_of(file.as_ref()).as_str())
                .into(),
            light,
            routines,
            music,
            ambience,
            air,
            sky,
            hazard,
            corner_in_world,
            backdrop,
            layers,
            names: objects
                .iter()
                .enumerate()
                .rev()
                .filter(|(_, object)| !object.name.is_empty())
                .map(|(index, object)| (object.name.to_lowercase(), index))
                .collect(),
            warnings: Problems::default(),
            terrain,
            walls,
            sources: objects
                .iter()
                .filter(|object| matches!(object.class, Class::Spawner(_) | Class::Scatter { .. }))
                .cloned()
                .collect(),
            dig_sites: objects
                .iter()
                .filter_map(Object::dig_site)
                .cloned()
                .collect(),
            boats: objects
                .iter()
                .filter(|object| object.is_a_boat(content))
                .map(|object| object.id)
                .collect(),
            traversals,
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

/// The value of a map's property. An error is added to `causes`, and gives `None`.
fn known<T>(
    value: Option<Result<T, String>>,
    property: &str,
    causes: &mut Vec<String>,
) -> Option<T> {
    value?
        .map_err(|cause| causes.push(format!("its `{property}` is ignored: {cause}")))
        .ok()
}

fn one_of<T: Copy>(name: &str, kind: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name));
    chosen
        .map(|&(_, choice)| choice)
        .ok_or_else(|| unknown(kind, name, choices.iter().map(|choice| choice.0)))
}

/// Tiled writes a colour's alpha first.
fn tiled_colour(code: &str) -> Result<Colour, String> {
    let digits = code.trim_start_matches('#');
    let opaque = digits
        .get(2..)
        .filter(|_| digits.len() == 8)
        .unwrap_or(digits);
    format!("#{opaque}").try_into()
}

/// Resolves a sound from its name, with or without the extension, or from the path that Tiled's
/// file chooser gives.
fn sound(text: &str, content: &Catalogue) -> Result<SoundId, String> {
    let path = text.replace('\\', "/").to_lowercase();
    let name = path
        .rsplit("assets/audio/")
        .next()
        .unwrap_or_default()
        .trim_end_matches(".ogg");
    let all = content
        .files
        .iter()
        .filter_map(|(file, _)| file.strip_prefix("assets/audio/")?.strip_suffix(".ogg"));
    content
        .files
        .bytes(&SoundId::new(name).file())
        .map(|_| Id::new(name))
        .map_err(|_| unknown("sound", name, all))
}

fn survey_maze(area: &Area, marks: [&String; 2], objects: &[Object]) -> Result<MazeSite, String> {
    let [entrance, goal] =
        marks.map(|name| named(objects, name).ok_or(format!("no object is named `{name}`")));
    let rooms = objects.iter().filter_map(|object| match &object.class {
        Class::Room(room) if area.contains(object.position) => Some(room.bounds()),
        _ => None,
    });
    MazeSite::survey(area, entrance?.position, goal?.position)
        .and_then(|site| site.with_rooms(rooms))
        .map_err(|cause| cause.to_string())
}

/// Tells each dig site where its object is. Removes those that hide nothing, and returns their ids with the cause.
fn locate_buried(objects: &mut Vec<Object>) -> Vec<(u32, String)> {
    let mut mistakes = Vec::new();
    for index in 0..objects.len() {
        let Some(site) = objects[index].dig_site() else {
            continue;
        };
        let spot = named(objects, &site.hides)
            .filter(|buried| site.area.contains(buried.position))
            .map(|buried| bounds_of_all(&buried.collider()).union_point(buried.position));
        let Object {
            id,
            class: Class::Dig(site),
            ..
        } = &mut objects[index]
        else {
            continue;
        };
        match spot {
            Some(spot) => site.spot = spot,
            None => mistakes.push((*id, format!("no object in it is named `{}`", site.hides))),
        }
    }
    objects.retain(|object| {
        object
            .dig_site()
            .is_none_or(|site| site.spot != Rect::EMPTY)
    });
    mistakes
}

/// Reads the map's objects, and the name of each one's layer.
fn read_objects(
    file: &str,
    layers: &Layers,
    content: &Catalogue,
    problems: &mut Problems,
) -> (Vec<Object>, BTreeMap<u32, String>) {
    let mut objects = Vec::new();
    let mut names = BTreeMap::new();
    for flat in layers.objects() {
        for object in flat.layer.objects() {
            let warning = |cause| {
                Problem::warning(
                    shown(file),
                    format!("{}: {cause}", flat.locate(object.id())),
                )
            };
            match reading_objects::read(object, flat.offset, content) {
                Ok((read, warnings)) => {
                    names.insert(read.id, flat.name.clone());
                    objects.push(read);
                    problems.0.extend(warnings.into_iter().map(warning));
                }
                Err(Skipped::Scenery) => {}
                Err(Skipped::Unknown(cause)) => problems.push(warning(cause)),
                Err(Skipped::Broken(cause)) => problems.push(Problem {
                    is_mistake: true,
                    ..warning(cause)
                }),
            }
        }
    }
    (objects, names)
}
