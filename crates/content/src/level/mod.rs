//! An island as the simulation sees it, read from a Tiled map.

pub mod additions;
mod backdrop;
pub mod classes;
pub mod document;
mod loading;
mod objects;
mod puzzles;
mod reach;
mod reading;
mod reading_objects;
mod routines;
mod shapes;
mod terrain;
pub mod tmx;
mod traversals;
mod walls;
pub(crate) mod world;
pub mod writing;

use std::{collections::BTreeMap, path::Path};

use archipelago_geometry::{broad_phase::BroadPhase, grid::Grid, maze::MazeSite, outline::Area};
use bevy_math::Vec2;

pub(crate) use self::loading::{list_maps, load_all};
pub use self::{
    backdrop::Backdrop,
    objects::{Class, DigSite, Exit, Lock, Object, Pose, Spawner},
    puzzles::{Piece, Puzzle},
    routines::{Routine, Whereabouts},
    terrain::{Ground, HIGH_TIDE, Terrain, wang_corners},
    traversals::{Slope, SurveyedTraversal, Traversal},
};
use crate::{
    BodyKindId, Colour, Condition, EmitterId, Id, LandmarkId, LevelId, LookupMap, Problems,
    SoundId, Words, digest, files::shown,
};
pub use crate::{
    hazards::Hazard,
    puzzle_kinds::{MOON_PHASES, NOTES, Role, Rule},
};

#[derive(Clone)]
pub struct Level {
    pub file: String,
    /// The display name.
    pub name: Words,
    pub music: Option<SoundId>,
    /// An ambient sound that replaces the default birds and crickets.
    pub ambience: Option<SoundId>,
    /// Ambient particle emitters that replace the default ones.
    pub air: Option<Vec<EmitterId>>,
    pub sky: Option<SkyEffect>,
    pub hazard: Option<Hazard>,
    /// The light of an interior or a cave, which has no sky. `None` for an island.
    pub light: Option<Colour>,
    /// Where the characters who keep hours go, by their objects' ids.
    pub routines: BTreeMap<u32, Routine>,
    /// The position of the map's top left corner in the Tiled world.
    pub corner_in_world: Vec2,
    pub terrain: Terrain,
    /// Colliders that belong to no prop.
    pub walls: BroadPhase<usize>,
    /// The map's objects, sorted by id.
    pub objects: Vec<Object>,
    /// Copies of the spawner and scatter objects, which the rules iterate over several times a
    /// second.
    pub sources: Vec<Object>,
    pub landmarks: Vec<Landmark>,
    /// The exits, each with its object's id.
    pub exits: Vec<(u32, Exit)>,
    pub traversals: Vec<SurveyedTraversal>,
    pub dig_sites: Vec<DigSite>,
    /// The ids of the props that are boats.
    pub boats: Vec<u32>,
    pub puzzles: Vec<Puzzle>,
    pub mazes: Vec<MazeSite>,
    pub start: Vec2,
    /// Where the player could walk at low tide if every gate were open, they had every ability, and there were no mazes.
    pub reachable: Grid<bool>,
    /// Where the player can come onto the map: the start, the exits, and a spot in each other part
    /// of it.
    pub entrances: Vec<Vec2>,
    pub backdrop: Backdrop,
    /// The name of each object's layer, by object id.
    layers: BTreeMap<u32, String>,
    /// The index of the first object of each name, in lower case.
    names: LookupMap<String, usize>,
    warnings: Problems,
}

#[derive(Clone, Debug)]
pub struct Landmark {
    pub id: LandmarkId,
    pub name: Words,
    pub area: Area,
    /// A secret isn't counted among the landmarks on the map screen.
    pub is_secret: bool,
    /// When the map screen counts it as found.
    pub found: Condition,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SkyEffect {
    Shimmer,
    Sunbeams,
    Aurora,
}

pub const SKIES: [(&str, SkyEffect); 3] = [
    ("shimmer", SkyEffect::Shimmer),
    ("sunbeams", SkyEffect::Sunbeams),
    ("aurora", SkyEffect::Aurora),
];

impl Level {
    /// A map's id: its file name, without folder or extension.
    pub fn id_of(file: &Path) -> LevelId {
        Id::new(&file.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Where an exit from another island leads on this one.
    pub fn arrival(&self, exit: &Exit, from: LevelId) -> Vec2 {
        let named = exit
            .arrive
            .as_ref()
            .and_then(|name| self.object_named(name))
            .map(|object| object.position);
        let way_back = self
            .exits
            .iter()
            .find(|(_, back)| back.map == from)
            .map(|(_, back)| back.area.bounds().center());
        named.or(way_back).unwrap_or(self.start)
    }

    /// The area of the `goal` object, where a set piece's course ends.
    pub fn goal(&self) -> Option<&Area> {
        self.objects.iter().find_map(|object| {
            if let Class::Goal(area) = &object.class {
                Some(area)
            } else {
                None
            }
        })
    }

    pub fn bodies(&self) -> impl Iterator<Item = (BodyKindId, Vec2)> {
        self.objects.iter().filter_map(|object| {
            if let Class::Body(kind) = object.class {
                Some((kind, object.position))
            } else {
                None
            }
        })
    }

    /// The positions of the stars of every `trail` object.
    pub fn stars(&self) -> impl Iterator<Item = Vec2> {
        self.objects
            .iter()
            .flat_map(|object| {
                if let Class::Trail(stars) = &object.class {
                    &stars[..]
                } else {
                    &[]
                }
            })
            .copied()
    }

    pub fn object(&self, id: u32) -> Option<&Object> {
        self.objects
            .binary_search_by_key(&id, |object| object.id)
            .ok()
            .map(|index| &self.objects[index])
    }

    /// An object's layer and id, for error messages.
    pub fn locate(&self, object: u32) -> String {
        locate(self.layers.get(&object).map_or("", String::as_str), object)
    }

    /// An object's name, file, layer and id, for error messages about another file.
    pub fn describe(&self, object: &Object) -> String {
        let what = match object.prop() {
            _ if !object.name.is_empty() => format!("`{}`", object.name),
            Some(kind) => format!("the {kind}"),
            None => "an object".into(),
        };
        format!("{what} ({}, {})", shown(&self.file), self.locate(object.id))
    }

    pub fn object_named(&self, name: &str) -> Option<&Object> {
        if name.trim_start().starts_with('#') {
            return named(&self.objects, name);
        }
        let index = self.names.get(&name.trim().to_lowercase())?;
        Some(&self.objects[*index])
    }

    pub fn climate(&self) -> crate::hazards::Climate {
        self.hazard.into()
    }

    pub fn is_indoors(&self) -> bool {
        self.light.is_some()
    }

    pub fn is_reachable(&self, point: Vec2) -> bool {
        self.reachable.get(self.reachable.cell_at(point)) == Some(&true)
    }

    /// A hash of the level's gameplay data, which doesn't depend on the format that it was saved
    /// in.
    pub fn digest(&self) -> String {
        let walls: Vec<_> = self.walls.pieces().collect();
        let rest = format!("{:?}{walls:?}{:?}", self.objects, self.hazard);
        digest([self.terrain.fingerprint(), rest.into_bytes()].concat())
    }
}

fn named<'a>(objects: &'a [Object], name: &str) -> Option<&'a Object> {
    let name = name.trim().to_lowercase();
    // `#` and an id is how a property of the type `object` refers to an unnamed object.
    let id = name.strip_prefix('#').and_then(|id| id.parse().ok());
    objects.iter().find(|object| {
        Some(object.id) == id || (!object.name.is_empty() && object.name.to_lowercase() == name)
    })
}

fn locate(layer: &str, object: u32) -> String {
    format!("layer `{layer}`, object {object}")
}
