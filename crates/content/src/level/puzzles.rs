//! A map's puzzles: each is an area with a rule, and the pieces that stand in it.

use std::str::FromStr;

use archipelago_geometry::outline::Area;
use bevy_math::Vec2;
use serde::Deserialize;

use super::{Class, Object, Terrain};
use crate::{Catalogue, Condition, Id, Pastime, unknown};

pub const NOTES: usize = 5;
pub const MOON_PHASES: u8 = 8;
const MAX_TUNE: usize = 64;
const MAX_MIRRORS: usize = 12;
const MAX_SIDE: f32 = 1024.0;
pub(super) const KINDS: [&str; 6] = ["music", "chests", "moon", "blocks", "ice", "mirrors"];

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub id: Id<Puzzle>,
    /// Its id in Tiled.
    pub object: u32,
    pub name: String,
    pub area: Area,
    pub when: Condition,
    pub rule: Rule,
    /// From left to right.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    /// Notes count from 0. A `prompted` tune is never played to the player, who is helped through it.
    Music {
        tune: Vec<u8>,
        prompted: bool,
    },
    Chests,
    /// The phase that each dial must show, and which of them the reflection leaves out.
    Moon {
        answer: Vec<u8>,
        missing: Option<usize>,
    },
    Blocks,
    Ice,
    Mirrors,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Role {
    /// Sounds the note that is its variant.
    Pipe,
    /// Is played, for the note that is its variant.
    Key,
    /// The one that is no mimic.
    Chest,
    /// The spawner of a creature in disguise.
    Liar,
    Dial,
    Lever,
    Reflection,
    Block,
    Plate,
    Bell,
    /// Shines east, south, west or north, by its variant.
    Lamp,
    Mirror,
    Target,
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// Its id in Tiled.
    pub object: u32,
    pub role: Role,
    pub at: Vec2,
    pub variant: u32,
    pub label: Option<String>,
}

impl Role {
    fn keeps_to_tiles(self) -> bool {
        matches!(self, Self::Block | Self::Plate | Self::Bell | Self::Lamp | Self::Mirror | Self::Target)
    }

    /// How many ways it can be turned.
    pub fn settings(self) -> u8 {
        match self {
            Self::Dial => MOON_PHASES,
            Self::Mirror => 2,
            _ => 1,
        }
    }

    /// What its sheet must have besides `idle`.
    pub fn clips(self) -> Vec<String> {
        match self {
            Self::Pipe | Self::Key | Self::Block | Self::Plate | Self::Bell | Self::Lamp => {
                vec!["lit".into()]
            }
            Self::Dial | Self::Reflection => (0..MOON_PHASES).map(|phase| format!("phase_{phase}")).collect(),
            Self::Chest => vec!["open".into()],
            Self::Lever => vec!["pulled".into()],
            Self::Mirror => vec!["turn_0".into(), "turn_1".into()],
            Self::Liar | Self::Target => Vec::new(),
        }
    }
}

impl Rule {
    /// `property` gives the text of a property of the object.
    pub(super) fn read(property: impl Fn(&str) -> Option<String>, prompted: bool) -> Result<Self, String> {
        let required =
            |name| property(name).ok_or_else(|| format!("this puzzle needs the property `{name}`"));
        Ok(match required("kind")?.to_lowercase().as_str() {
            "music" => {
                let tune = numbers("tune", &required("tune")?, 1, NOTES as u8)?;
                Self::Music { tune: tune.into_iter().map(|note| note - 1).collect(), prompted }
            }
            "moon" => {
                let answer = numbers("answer", &required("answer")?, 0, MOON_PHASES - 1)?;
                let missing =
                    property("missing").map(|text| numbers("missing", &text, 0, answer.len() as u8));
                let missing = missing.transpose()?.and_then(|places| usize::from(places[0]).checked_sub(1));
                Self::Moon { answer, missing }
            }
            "chests" => Self::Chests,
            "blocks" => Self::Blocks,
            "ice" => Self::Ice,
            "mirrors" => Self::Mirrors,
            other => return Err(unknown("kind of puzzle", other, KINDS)),
        })
    }

    /// It is played by moving about in a room, so starting again begins at the door.
    pub fn is_a_room(&self) -> bool {
        matches!(self, Self::Blocks | Self::Ice)
    }
}

fn numbers(name: &str, text: &str, low: u8, high: u8) -> Result<Vec<u8>, String> {
    let words =
        text.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|word| !word.is_empty());
    let numbers = words.map(|word| u8::from_str(word).ok().filter(|number| (low..=high).contains(number)));
    (numbers.collect::<Option<Vec<_>>>().filter(|numbers| (1..=MAX_TUNE).contains(&numbers.len())))
        .ok_or_else(|| format!("its `{name}` must be up to {MAX_TUNE} numbers from {low} to {high}"))
}

impl Puzzle {
    pub fn pieces_of(&self, role: Role) -> impl Iterator<Item = &Piece> + Clone {
        self.pieces.iter().filter(move |piece| piece.role == role)
    }

    /// What the water shows of a moon puzzle, from left to right: its answer as in a mirror.
    pub fn reflection(&self) -> Vec<Option<u8>> {
        let Rule::Moon { answer, missing } = &self.rule else { return Vec::new() };
        let shown = |(index, phase)| (Some(index) != *missing).then(|| (MOON_PHASES - phase) % MOON_PHASES);
        answer.iter().copied().enumerate().rev().map(shown).collect()
    }

    pub(super) fn gather(
        object: &Object,
        (area, rule): (&Area, &Rule),
        objects: &[Object],
        content: &Catalogue,
    ) -> Result<Self, String> {
        // A prop's feet are on the bottom edge of its tile, which may be the area's own.
        let inside = objects.iter().filter(|other| area.contains(other.position - Vec2::Y));
        let mut pieces: Vec<_> = inside.filter_map(|other| piece_of(other, content)).collect();
        pieces.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        let Object { name, when, .. } = object;
        let (area, rule) = (area.clone(), rule.clone());
        let puzzle = Self {
            id: Id::new(name),
            object: object.id,
            name: name.clone(),
            area,
            when: when.clone(),
            rule,
            pieces,
        };
        puzzle.check().map(|()| puzzle)
    }

    fn check(&self) -> Result<(), String> {
        let count = |role| self.pieces_of(role).count();
        let has_note = |role, note: u8| self.pieces_of(role).any(|piece| piece.variant == u32::from(note));
        let (is_complete, needs) = match &self.rule {
            _ if self.area.bounds().size().max_element() > MAX_SIDE => {
                return Err(format!("a puzzle can't be over {MAX_SIDE} pixels across"));
            }
            Rule::Music { tune, .. } => (
                tune.iter().all(|&note| has_note(Role::Pipe, note) && has_note(Role::Key, note)),
                "a column and a stone for each note of its tune".into(),
            ),
            Rule::Chests => (count(Role::Chest) == 1, "exactly one real chest".into()),
            Rule::Moon { answer, .. } => (
                count(Role::Dial) == answer.len() && count(Role::Lever) > 0 && count(Role::Reflection) > 0,
                "a lever, a reflection, and a stone for each phase of its answer".into(),
            ),
            Rule::Blocks => (
                (1..=count(Role::Block)).contains(&count(Role::Plate)),
                "a plate, and a block for each plate".into(),
            ),
            Rule::Ice => (count(Role::Bell) > 0, "a bell".into()),
            Rule::Mirrors => (
                count(Role::Lamp) == 1 && count(Role::Target) > 0 && count(Role::Mirror) <= MAX_MIRRORS,
                format!("one lamp, a target, and at most {MAX_MIRRORS} mirrors"),
            ),
        };
        is_complete.then_some(()).ok_or_else(|| format!("the puzzle `{}` needs {needs}", self.name))
    }
}

fn piece_of(object: &Object, content: &Catalogue) -> Option<Piece> {
    let (role, variant) = match &object.class {
        Class::Prop { kind, variant, .. } => (content.props[*kind].piece?, *variant),
        Class::Spawner(spawner)
            if matches!(content.creatures[spawner.creature].temperament.when_calm, Pastime::Disguise(_)) =>
        {
            (Role::Liar, 0)
        }
        _ => return None,
    };
    Some(Piece { object: object.id, role, at: object.position, variant, label: object.label.clone() })
}

/// Puts the pieces of grid puzzles squarely on their tiles, however roughly they were placed.
pub(super) fn snap_pieces(objects: &mut [Object], terrain: &Terrain, content: &Catalogue) {
    for object in objects {
        if piece_of(object, content).is_some_and(|piece| piece.role.keeps_to_tiles()) {
            object.position = terrain.feet_on(terrain.tile_under(object.position));
        }
    }
}
