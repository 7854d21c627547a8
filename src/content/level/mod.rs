//! An island as the simulation sees it, read from a Tiled map.

pub mod backdrop;
mod objects;
mod reach;
mod shapes;
mod terrain;
pub mod tmx;
pub mod xml;

use std::{collections::BTreeSet, path::Path};

use bevy::math::Vec2;
use serde::Deserialize;

use self::{objects::Skipped, tmx::Layers};
pub use self::{
    objects::{CLASSES, Class, Exit, Object, Pose, Spawner},
    terrain::{Ground, HIGH_TIDE, Terrain, wang_corners},
};
use super::{
    Catalogue, Id, Problem, Problems, Sound, Table, digest,
    files::{name_of, shown},
};
use crate::geometry::{broad_phase::BroadPhase, grid::Grid, outline::Area};

const WORLD: &str = "maps/archipelago.world";

pub struct Level {
    pub file: String,
    /// What the player calls it.
    pub name: String,
    pub music: Option<Id<Sound>>,
    /// Warmth drains here, away from fires.
    pub is_cold: bool,
    pub terrain: Terrain,
    /// Colliders that belong to no prop.
    pub walls: BroadPhase<usize>,
    /// In order of id.
    pub objects: Vec<Object>,
    pub landmarks: Vec<Landmark>,
    pub exits: Vec<Exit>,
    pub start: Vec2,
    /// Where the player can walk to at low tide.
    pub reachable: Grid<bool>,
    /// The tile layers as a map of their own, to draw.
    pub backdrop: String,
}

#[derive(Debug)]
pub struct Landmark {
    pub id: Id<Landmark>,
    pub name: String,
    pub area: Area,
}

/// The maps named on the command line, then those of the world.
pub(super) fn load_all(content: &Catalogue, problems: &mut Problems) -> Table<Level> {
    let mut levels = Table::default();
    let extra = &content.files.extra_maps;
    let is_replaced =
        |file: &String| extra.iter().any(|map| Level::id_of(map.as_ref()) == Level::id_of(file.as_ref()));
    let listed = problems.note(maps_of_world(content)).unwrap_or_default();
    for file in extra.iter().chain(listed.iter().filter(|file| !is_replaced(file))) {
        let level = Level::load(file, content, problems);
        let add = |level| {
            levels
                .insert(Level::id_of(file.as_ref()), level)
                .map_err(|cause| Problem::error(shown(file), cause))
        };
        problems.note(level.and_then(add));
    }
    levels
}

fn maps_of_world(content: &Catalogue) -> Result<Vec<String>, Problem> {
    #[derive(Deserialize)]
    struct World {
        maps: Vec<tiled::WorldMap>,
    }
    let world: World =
        serde_json::from_str(content.files.text(WORLD)?).map_err(|error| Problem::error(WORLD, error))?;
    if world.maps.is_empty() {
        return Err(Problem::error(WORLD, "it lists no maps"));
    }
    Ok(world.maps.iter().map(|map| name_of(&Path::new(WORLD).with_file_name(&map.filename))).collect())
}

impl Level {
    /// A map goes by its file's name, without folder or extension.
    pub fn id_of(file: &Path) -> Id<Level> {
        Id::new(&file.file_stem().unwrap_or_default().to_string_lossy())
    }

    pub fn object_named(&self, name: &str) -> Option<&Object> {
        let name = name.trim().to_lowercase();
        self.objects.iter().find(|object| object.name.to_lowercase() == name)
    }

    pub fn is_reachable(&self, point: Vec2) -> bool {
        self.reachable.get(self.reachable.cell_at(point)) == Some(&true)
    }

    /// The same for every way of saving the same map.
    pub fn digest(&self) -> String {
        let walls: Vec<_> = self.walls.pieces().collect();
        let rest = format!("{:?}{walls:?}{}", self.objects, self.is_cold);
        digest([self.terrain.fingerprint(), rest.into_bytes()].concat())
    }

    fn load(file: &str, content: &Catalogue, problems: &mut Problems) -> Result<Self, Problem> {
        let error = |cause: String| Problem::error(shown(file), cause);
        let map = tmx::open_map(&content.files, file)?;
        let layers = Layers::of(&map);
        if layers.has_image_layers {
            problems.push(Problem::warning(shown(file), "image layers are not drawn"));
        }
        let extent = layers.extent().map_err(error)?;
        let mut walls = shapes::tile_walls(&map, &layers).map_err(error)?;
        let objects = read_objects(file, &layers, content, problems);
        let (mut landmarks, mut exits) = (Vec::new(), Vec::new());
        for Object { name, class, .. } in &objects {
            match class {
                Class::Solid(area) => walls.push(shapes::pieces_of(area)),
                Class::Landmark(area) => {
                    landmarks.push(Landmark { id: Id::new(name), name: name.clone(), area: area.clone() })
                }
                Class::Exit(exit) => exits.push(exit.clone()),
                _ => {}
            }
        }
        let terrain = Terrain::read(&map, &layers, extent, content).map_err(error)?;
        let walls = walls.into_iter().collect();
        let (start, reachable) = reach::survey(file, &terrain, &walls, &objects, content, problems)?;
        let property = |name| tmx::property(&map.properties, name);
        Ok(Self {
            file: file.to_owned(),
            name: property("name").unwrap_or_else(|| Self::id_of(file.as_ref()).to_string()),
            music: property("music").map(|name| Id::new(&name)),
            is_cold: property("cold").is_some_and(|flag| flag.eq_ignore_ascii_case("true")),
            backdrop: backdrop::write(&map, &layers, extent, &content.files).map_err(error)?,
            terrain,
            walls,
            objects,
            landmarks,
            exits,
            start,
            reachable,
        })
    }
}

fn read_objects(file: &str, layers: &Layers, content: &Catalogue, problems: &mut Problems) -> Vec<Object> {
    let mut objects = Vec::new();
    let mut ids = BTreeSet::new();
    for flat in &layers.objects {
        for object in flat.layer.objects() {
            let located = |cause| format!("layer `{}`, object {}: {cause}", flat.name, object.id());
            match objects::read(object, flat.offset, content) {
                Ok(read) if ids.insert(read.id) => objects.push(read),
                Ok(_) => problems
                    .push(Problem::error(shown(file), located("another object has the same id".into()))),
                Err(Skipped::Unknown(cause)) => problems.push(Problem::warning(shown(file), located(cause))),
                Err(Skipped::Broken(cause)) => problems.push(Problem::error(shown(file), located(cause))),
            }
        }
    }
    objects.sort_by_key(|object| object.id);
    objects
}
