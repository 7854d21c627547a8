//! An island as the simulation sees it, read from a Tiled map.

mod backdrop;
pub mod classes;
mod mending;
mod objects;
mod puzzles;
mod reach;
mod shapes;
mod terrain;
pub mod tmx;
pub mod writing;
pub mod xml;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    thread,
};

use bevy::math::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

pub use self::{
    backdrop::Backdrop,
    objects::{Class, Exit, Object, Pose, Spawner},
    puzzles::{MOON_PHASES, NOTES, Piece, Puzzle, Role, Rule},
    terrain::{Ground, HIGH_TIDE, Terrain, wang_corners},
};
use self::{objects::Skipped, tmx::Layers};
use super::{
    BodyKind, Catalogue, Emitter, Id, Problem, Problems, Severity, Sound, Table, digest,
    files::{name_of, shown},
    unknown,
};
use crate::geometry::{broad_phase::BroadPhase, grid::Grid, maze::Site, outline::Area};

const WORLD: &str = "maps/archipelago.world";
const MAX_PUZZLES_AND_MAZES: usize = 100;

#[derive(Clone)]
pub struct Level {
    pub file: String,
    /// What the player calls it.
    pub name: String,
    pub music: Option<Id<Sound>>,
    /// In place of birds and crickets.
    pub ambience: Option<Id<Sound>>,
    /// What drifts through the air, in place of the usual.
    pub air: Option<Vec<Id<Emitter>>>,
    pub sky: Option<SkyEffect>,
    pub hazard: Option<Hazard>,
    /// Where the world puts its top left corner.
    pub corner_in_world: Vec2,
    pub terrain: Terrain,
    /// Colliders that belong to no prop.
    pub walls: BroadPhase<usize>,
    /// In order of id.
    pub objects: Vec<Object>,
    /// The spawners and scatters among them, which the rules go through several times a second.
    pub sources: Vec<Object>,
    pub landmarks: Vec<Landmark>,
    /// With the id of the object that each is.
    pub exits: Vec<(u32, Exit)>,
    pub puzzles: Vec<Puzzle>,
    pub mazes: Vec<Site>,
    pub start: Vec2,
    /// Where the player could walk to at low tide, were every gate open and no maze there.
    pub reachable: Grid<bool>,
    /// A cell in each part of that which is cut off from the others.
    pub entrances: Vec<IVec2>,
    pub backdrop: Backdrop,
    /// The name of each object's layer.
    layers: BTreeMap<u32, String>,
    warnings: Problems,
}

#[derive(Clone, Debug)]
pub struct Landmark {
    pub id: Id<Landmark>,
    pub name: String,
    pub area: Area,
    /// The map screen doesn't count it among the landmarks.
    pub is_secret: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hazard {
    /// By day, thirst comes faster.
    Heat,
    /// Hunger comes faster.
    Rain,
    /// Warmth drains.
    Cold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SkyEffect {
    Shimmer,
    Sunbeams,
    Aurora,
}

pub const HAZARDS: [(&str, Hazard); 3] =
    [("heat", Hazard::Heat), ("rain", Hazard::Rain), ("cold", Hazard::Cold)];
pub const SKIES: [(&str, SkyEffect); 3] =
    [("shimmer", SkyEffect::Shimmer), ("sunbeams", SkyEffect::Sunbeams), ("aurora", SkyEffect::Aurora)];

fn one_of<T: Copy>(map: &tiled::Map, property: &str, choices: &[(&str, T)]) -> Result<Option<T>, String> {
    let Some(name) = tmx::property(&map.properties, property) else { return Ok(None) };
    let chosen = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    chosen
        .map(|&(_, choice)| Some(choice))
        .ok_or_else(|| unknown(property, &name, choices.iter().map(|choice| choice.0)))
}

/// The world's maps and then the courses. One that is named on the command line takes the place of its
/// namesake, or else comes last. `kept` gives a level that has been read before and is still good.
pub(super) fn load_all<'a>(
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

impl Level {
    /// A map goes by its file's name, without folder or extension.
    pub fn id_of(file: &Path) -> Id<Level> {
        Id::new(&file.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Where an exit from another island leads on this one.
    pub fn arrival(&self, exit: &Exit, from: Id<Level>) -> Vec2 {
        let named =
            exit.arrive.as_ref().and_then(|name| self.object_named(name)).map(|object| object.position);
        let way_back =
            self.exits.iter().find(|(_, back)| back.map == from).map(|(_, back)| back.area.bounds().center());
        named.or(way_back).unwrap_or(self.start)
    }

    /// Where a course ends.
    pub fn goal(&self) -> Option<&Area> {
        self.objects
            .iter()
            .find_map(|object| if let Class::Goal(area) = &object.class { Some(area) } else { None })
    }

    pub fn bodies(&self) -> impl Iterator<Item = (Id<BodyKind>, Vec2)> {
        self.objects.iter().filter_map(|object| {
            if let Class::Body(kind) = object.class { Some((kind, object.position)) } else { None }
        })
    }

    /// Those of every `trail`.
    pub fn stars(&self) -> impl Iterator<Item = Vec2> {
        self.objects
            .iter()
            .flat_map(|object| if let Class::Trail(stars) = &object.class { &stars[..] } else { &[] })
            .copied()
    }

    pub fn object(&self, id: u32) -> Option<&Object> {
        self.objects.binary_search_by_key(&id, |object| object.id).ok().map(|index| &self.objects[index])
    }

    /// How a message names one of its objects.
    pub fn locate(&self, object: u32) -> String {
        locate(&self.layers, object)
    }

    pub fn object_named(&self, name: &str) -> Option<&Object> {
        named(&self.objects, name)
    }

    pub fn is_reachable(&self, point: Vec2) -> bool {
        self.reachable.get(self.reachable.cell_at(point)) == Some(&true)
    }

    /// The same for every way of saving the same map.
    pub fn digest(&self) -> String {
        let walls: Vec<_> = self.walls.pieces().collect();
        let rest = format!("{:?}{walls:?}{:?}", self.objects, self.hazard);
        digest([self.terrain.fingerprint(), rest.into_bytes()].concat())
    }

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
            let located = |cause: String| error(format!("{}: {cause}", locate(&layers, *id)));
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

fn named<'a>(objects: &'a [Object], name: &str) -> Option<&'a Object> {
    let name = name.trim().to_lowercase();
    objects.iter().find(|object| !object.name.is_empty() && object.name.to_lowercase() == name)
}

fn survey_maze(area: &Area, marks: [&String; 2], objects: &[Object]) -> Result<Site, String> {
    let [entrance, goal] =
        marks.map(|name| named(objects, name).ok_or(format!("no object is named `{name}`")));
    Site::survey(area, entrance?.position, goal?.position).map_err(|cause| cause.to_string())
}

fn locate(layers: &BTreeMap<u32, String>, object: u32) -> String {
    format!("layer `{}`, object {object}", layers.get(&object).map_or("", String::as_str))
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
            match objects::read(object, flat.offset, content) {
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
