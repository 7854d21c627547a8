//! Turns the files under `assets/` and `maps/` into typed data, with every reference checked.

mod building;

mod check;
mod conditions;
mod creatures;
mod cross_references;
mod cutscenes;
mod dialogue;
mod difficulty;
mod effects;
pub mod file_kinds;
mod file_names;
pub mod files;
mod hazards;
mod hulls;
mod id;
mod items;
pub mod language;
pub mod layers;
pub mod level;
mod loading;
mod lookup;
mod meshes;
mod problem;
pub mod project;
mod props;
mod puzzle_kinds;
mod recipes;
mod ron_text;
mod set_pieces;
mod sheets;
pub mod sketch;
mod source;
mod stack;
mod story;
mod survival;
mod table;
mod text;
mod tuning;
mod units;
mod weather;

use std::sync::Arc;

use bevy_derive::Deref;
use bevy_ecs::resource::Resource;

use self::language::{Language, Phrase};
pub use self::{
    building::*,
    conditions::*,
    creatures::*,
    cutscenes::*,
    dialogue::*,
    difficulty::*,
    effects::*,
    files::Files,
    hazards::Climate,
    hulls::Hull,
    id::*,
    items::*,
    language::{Counted, Words, fill},
    level::{Ground, Landmark, Level, Puzzle},
    lookup::*,
    meshes::CollisionMesh,
    problem::*,
    props::*,
    recipes::*,
    set_pieces::*,
    sheets::{Clip, Sheet},
    source::ContentSource,
    stack::Stack,
    story::*,
    survival::*,
    table::*,
    text::*,
    tuning::*,
    units::*,
    weather::*,
};

pub const FONT: &str = "assets/fonts/castaway.ttf";

/// All the game's content. It never changes: a reload replaces it whole.
#[derive(Resource, Clone, Deref)]
pub struct Content(Arc<Catalogue>);

pub struct Catalogue {
    pub tuning: Tuning,
    pub survival: Survival,
    pub items: Table<ItemId, Item>,
    pub recipes: Table<RecipeId, Recipe>,
    pub props: Table<PropId, Prop>,
    pub manners: Table<MannerId, Manner>,
    pub creatures: Table<SpeciesId, Species>,
    pub grounds: Table<GroundId, Ground>,
    pub meshes: Table<MeshId, CollisionMesh>,
    pub story: Story,
    pub cutscenes: Table<CutsceneId, Cutscene>,
    pub set_pieces: Table<SetPieceId, SetPiece>,
    pub text: UiText,
    pub effects: Effects,
    pub sheets: Table<SheetId, Sheet>,
    /// The islands and then the courses. A new game starts on the first.
    pub levels: Table<LevelId, Level>,
    /// The ids of all the maps, known before any is loaded so that exits can be validated.
    map_names: Vec<LevelId>,
    /// Every text that can be translated, once.
    pub phrases: Vec<Phrase>,
    pub languages: Vec<Language>,
    /// The one that the words are shown in. `None` is English.
    pub language: Option<Language>,
    /// False for a game with a title of its own, and no logo to go with it.
    pub has_logo: bool,
    pub files: Files,
    pub warnings: Problems,
}

impl Catalogue {
    pub fn first_level(&self) -> LevelId {
        self.levels
            .iter()
            .next()
            .expect("a world without maps is refused")
            .0
    }

    /// The maps that aren't a set piece's course.
    pub fn islands(&self) -> impl Iterator<Item = (LevelId, &Level)> {
        self.levels
            .iter()
            .filter(|&(id, _)| !self.set_pieces.values().any(|piece| piece.course == id))
    }

    /// The object of this name, on whichever map has it.
    pub fn find(&self, name: ObjectId) -> Option<(LevelId, &level::Object)> {
        self.levels
            .iter()
            .find_map(|(id, level)| Some((id, level.object_named(name.as_str())?)))
    }

    pub fn puzzle(&self, id: PuzzleId) -> Option<(LevelId, &Puzzle)> {
        self.levels.iter().find_map(|(island, level)| {
            Some((island, level.puzzles.iter().find(|puzzle| puzzle.id == id)?))
        })
    }

    pub fn tools(&self, kind: ToolKindId) -> impl Iterator<Item = ItemId> {
        let is_it = move |(_, item): &(_, &Item)| item.tool().is_some_and(|tool| tool.kind == kind);
        self.items.iter().filter(is_it).map(|(id, _)| id)
    }

    /// The condition that the player has found an item that gives an ability.
    pub fn has_ability(&self, ability: Ability) -> Condition {
        let givers = self
            .items
            .iter()
            .filter(|(_, item)| item.ability == Some(ability));
        Condition::Any(
            givers
                .map(|(id, _)| Condition::Did(Fact::Found(id)))
                .collect(),
        )
    }

    /// The items that can stand for one in a recipe: a kind's members, or else the item itself.
    pub fn stand_ins<'a>(&'a self, item: &'a ItemId) -> &'a [ItemId] {
        match &self.items[*item].members[..] {
            [] => std::slice::from_ref(item),
            members => members,
        }
    }

    /// A prop that the player sets down goes by the name of its item. Others have no name.
    pub fn name_of_prop(&self, prop: PropId) -> &str {
        self.props[prop]
            .packs_to
            .map_or("", |item| &self.items[item].name)
    }

    /// The item that places a prop.
    pub fn placer_of(&self, prop: PropId) -> Option<ItemId> {
        let places =
            |item: &Item| matches!(item.purpose, Some(Purpose::Place(kind)) if kind == prop);
        Some(self.items.iter().find(|(_, item)| places(item))?.0)
    }

    /// The text and effects for felling a prop, if it can be felled.
    pub fn manner_of(&self, prop: PropId) -> Option<&Manner> {
        Some(&self.manners[self.props[prop].felling.as_ref()?.manner])
    }

    pub fn dying(&self, creature: SpeciesId) -> Seconds {
        self.creatures[creature]
            .dying
            .unwrap_or(self.tuning.creatures.dying)
    }

    /// The melee stats of the held item, or the unarmed stats if it has none.
    pub fn weapon(&self, held: Option<ItemId>) -> Weapon {
        held.and_then(|item| self.items.get(item)?.weapon)
            .unwrap_or(self.tuning.combat.unarmed)
    }

    /// A hash of all the content that the rules depend on, ignoring formatting and comments.
    pub fn digest(&self) -> String {
        let rules = (
            &self.tuning,
            &self.survival,
            &self.items,
            &self.recipes,
            &self.props,
            &self.creatures,
            &self.meshes,
            &self.story,
            &self.cutscenes,
            &self.set_pieces,
        );
        let levels: Vec<_> = self
            .levels
            .iter()
            .map(|(id, level)| (id, level.digest()))
            .collect();
        digest(format!("{rules:?}{levels:?}"))
    }
}

pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    blake3::hash(bytes.as_ref()).to_hex()[..16].to_owned()
}
