//! All the content, and loading it.

use std::sync::Arc;

use bevy_derive::Deref;
use bevy_ecs::resource::Resource;

use crate::{
    language::{Language, Phrase},
    level::additions,
    *,
};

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
    pub(crate) map_names: Vec<LevelId>,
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

impl Content {
    pub fn load(source: &ContentSource) -> Result<Self, Problems> {
        Self::from_files(Files::read(source)?)
    }

    pub fn from_files(files: Files) -> Result<Self, Problems> {
        Self::build(files, None)
    }

    /// Like `from_files`, but faster for hot reload: it reloads only the maps that the changes
    /// affect.
    pub fn edited(&self, files: Files) -> Result<Self, Problems> {
        Self::build(files, Some(self))
    }

    fn build(files: Files, before: Option<&Self>) -> Result<Self, Problems> {
        let changes: Vec<String> = before
            .iter()
            .flat_map(|before| files.changes_since(&before.files))
            .map(Into::into)
            .collect();
        let bears_on = |change: &String, map: &str| match files::extension(change).as_str() {
            "tmx" => change == map || additions::target_of(change).is_some(),
            _ => ![
                "assets/sprites/",
                "assets/audio/",
                "assets/shaders/",
                "assets/languages/",
            ]
            .iter()
            .any(|folder| change.starts_with(folder)),
        };
        let kept = |map: &str| {
            before?.levels.values().find(|level| {
                level.file == map && !changes.iter().any(|change| bears_on(change, map))
            })
        };
        let mut catalogue = Catalogue::without_levels(files, before)?;
        let mut problems = Problems::default();
        let maps = level::list_maps(&catalogue, &mut problems);
        catalogue.map_names = maps
            .iter()
            .map(|(file, _)| Level::id_of(file.as_ref()))
            .collect();
        // If the list of maps has changed, reload them all: an exit may have become valid or
        // invalid.
        let has_same_maps = before.is_some_and(|before| before.map_names == catalogue.map_names);
        catalogue.levels = level::load_all(
            &maps,
            &catalogue,
            |map| kept(map).filter(|_| has_same_maps),
            &mut problems,
        );
        if !problems.has_errors() {
            check::places(&catalogue, &mut problems);
        }
        if problems.has_errors() {
            return Err(problems);
        }
        catalogue.story.require_costs();
        cross_references::fill_in(&mut catalogue);
        language::translate(&mut catalogue);
        Ok(Self(Arc::new(Catalogue {
            warnings: problems,
            ..catalogue
        })))
    }
}

impl Catalogue {
    /// Loads everything but the maps, which can only be read once the data that they refer to is
    /// valid.
    fn without_levels(mut files: Files, before: Option<&Content>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let data = |name: &str| format!("assets/data/{name}.ron");
        let tuning = problems.note(files.ron(&data("tuning")));
        let survival = match files.bytes(&data("survival")) {
            Ok(_) => problems.note(files.ron(&data("survival"))),
            Err(_) => Some(Survival::default()),
        };
        let items = problems.note(files.ron(&data("items")));
        let recipes = problems.note(files.ron(&data("recipes")));
        let props = problems.note(files.ron(&data("props")));
        let manners = problems.note(files.ron(&data("manners")));
        let creatures = problems.note(files.ron(&data("creatures")));
        let grounds = problems.note(files.ron(&data("grounds")));
        let story = problems.note(files.ron::<Story>(&data("story")));
        let dialogue = problems.note(files.ron(&data("dialogue")));
        let cutscenes = problems.note(files.ron(&data("cutscenes")));
        let set_pieces = problems.note(files.ron(&data("set_pieces")));
        let text = problems.note(files.ron::<UiText>(&data("text")));
        let story = story.zip(dialogue).and_then(|(story, dialogue)| {
            problems.note(
                story
                    .with(dialogue)
                    .map_err(|cause| Problem::error(data("story"), cause)),
            )
        });
        let effects = problems.note(files.ron(&data("effects")));
        let meshes = meshes::load(&files, &mut problems);
        let sheets = sheets::load(&mut files, before, &mut problems);
        let assemble = || {
            Some(Self {
                tuning: tuning?,
                survival: survival?,
                items: items?,
                recipes: recipes?,
                props: props?,
                manners: manners?,
                creatures: creatures?,
                grounds: grounds?,
                meshes: meshes?,
                story: story?,
                cutscenes: cutscenes?,
                set_pieces: set_pieces?,
                has_logo: has_logo(text.as_ref()?, &files),
                text: text?,
                effects: effects?,
                sheets,
                levels: Table::default(),
                map_names: Vec::new(),
                files,
                phrases: Vec::new(),
                languages: Vec::new(),
                language: None,
                warnings: Problems::default(),
            })
        };
        let Some(catalogue) = assemble().filter(|_| !problems.has_errors()) else {
            return Err(problems);
        };
        check::data(&catalogue, &mut problems);
        if problems.has_errors() {
            Err(problems)
        } else {
            Ok(catalogue)
        }
    }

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

/// The built-in logo spells the built-in title.
fn has_logo(text: &UiText, files: &Files) -> bool {
    let built_in = files.built_in_ron::<UiText>("assets/data/text.ron");
    built_in.is_none_or(|built_in| built_in.title == text.title)
        || files
            .differing_from_built_in()
            .any(|name| name.starts_with("assets/sprites/logo"))
}
