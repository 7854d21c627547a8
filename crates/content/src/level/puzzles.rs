//! A map's puzzles: each is an area with a rule, and the pieces that stand in it.

use archipelago_geometry::outline::Area;
use bevy_math::Vec2;

use super::{Class, Object, Terrain};
use crate::{
    Catalogue, Condition, Id, Pastime, PuzzleId, Words,
    puzzle_kinds::{MOON_PHASES, Role, Rule},
};

const MAX_MIRRORS: usize = 12;
const MAX_SIDE: f32 = 1024.0;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub id: PuzzleId,
    /// The Tiled id of the puzzle's area.
    pub object: u32,
    pub name: Words,
    pub area: Area,
    pub when: Condition,
    pub rule: Rule,
    /// The pieces inside the area, from left to right.
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
pub struct Piece {
    /// The Tiled id of the piece's object.
    pub object: u32,
    pub role: Role,
    pub at: Vec2,
    pub variant: u32,
    pub floats: bool,
    pub label: Option<Words>,
}

impl Puzzle {
    pub fn pieces_of(&self, role: Role) -> impl Iterator<Item = &Piece> + Clone {
        self.pieces.iter().filter(move |piece| piece.role == role)
    }

    /// The phases that the water shows for a moon puzzle, from left to right: the answer mirrored,
    /// with `None` for the missing one.
    pub fn reflection(&self) -> Vec<Option<u8>> {
        let Rule::Moon { answer, missing } = &self.rule else {
            return Vec::new();
        };
        let shown =
            |(index, phase)| (Some(index) != *missing).then(|| (MOON_PHASES - phase) % MOON_PHASES);
        answer
            .iter()
            .copied()
            .enumerate()
            .rev()
            .map(shown)
            .collect()
    }

    pub(super) fn gather(
        object: &Object,
        (area, rule): (&Area, &Rule),
        objects: &[Object],
        content: &Catalogue,
    ) -> Result<Self, String> {
        // A prop's feet are on the bottom edge of its tile, which may be the area's own.
        let inside = objects
            .iter()
            .filter(|other| area.contains(other.position - Vec2::Y));
        let mut pieces: Vec<_> = inside
            .filter_map(|other| piece_of(other, content))
            .filter(|piece| rule.uses(piece.role))
            .collect();
        pieces.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        let Object { name, when, .. } = object;
        let area = area.clone();
        let rule = rule.clone();
        let puzzle = Self {
            id: Id::new(name),
            object: object.id,
            name: name.as_str().into(),
            area,
            when: when.clone(),
            rule,
            pieces,
        };
        puzzle.check().map(|()| puzzle)
    }

    fn check(&self) -> Result<(), String> {
        let count = |role| self.pieces_of(role).count();
        let has_note = |role, note: u8| {
            self.pieces_of(role)
                .any(|piece| piece.variant == u32::from(note))
        };
        let (is_complete, needs) = match &self.rule {
            _ if self.area.bounds().size().max_element() > MAX_SIDE => {
                return Err(format!("a puzzle can't be over {MAX_SIDE} pixels across"));
            }
            Rule::Music { tune, .. } => (
                tune.iter()
                    .all(|&note| has_note(Role::Pipe, note) && has_note(Role::Key, note)),
                "a column and a stone for each note of its tune".into(),
            ),
            Rule::Chests => (count(Role::Chest) == 1, "exactly one real chest".into()),
            Rule::Moon { answer, .. } => (
                count(Role::Dial) == answer.len()
                    && count(Role::Lever) > 0
                    && count(Role::Reflection) > 0,
                "a lever, a reflection, and a stone for each phase of its answer".into(),
            ),
            Rule::Blocks => (
                (1..=count(Role::Block)).contains(&count(Role::Plate)),
                "a plate, and a block for each plate".into(),
            ),
            Rule::Gongs => (count(Role::Gong) > 0, "a gong".into()),
            Rule::Ice => (count(Role::Bell) > 0, "a bell".into()),
            Rule::Mirrors => (
                count(Role::Lamp) == 1
                    && count(Role::Target) > 0
                    && count(Role::Mirror) <= MAX_MIRRORS,
                format!("one lamp, a target, and at most {MAX_MIRRORS} mirrors"),
            ),
        };
        is_complete
            .then_some(())
            .ok_or_else(|| format!("the puzzle `{}` needs {needs}", self.name))
    }
}

fn piece_of(object: &Object, content: &Catalogue) -> Option<Piece> {
    let (role, variant) = match &object.class {
        Class::Prop { kind, variant, .. } => (content.props[*kind].piece?, *variant),
        Class::Spawner(spawner)
            if matches!(
                content.creatures[spawner.creature].temperament.when_calm,
                Pastime::Disguise(_)
            ) =>
        {
            (Role::Liar, 0)
        }
        _ => return None,
    };
    Some(Piece {
        object: object.id,
        role,
        at: object.position,
        variant,
        floats: object.prop().is_some_and(|kind| content.props[kind].floats),
        label: object.label.as_deref().map(Into::into),
    })
}

/// Snaps the pieces of grid puzzles to their tiles, however roughly they were placed.
pub(super) fn snap_pieces(objects: &mut [Object], terrain: &Terrain, content: &Catalogue) {
    for object in objects {
        if piece_of(object, content).is_some_and(|piece| piece.role.keeps_to_tiles()) {
            object.position = terrain.feet_on(terrain.tile_under(object.position));
        }
    }
}
