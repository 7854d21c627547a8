//! Loads all the content, and checks it.

use std::sync::Arc;

use crate::{level::additions, *};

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
}

/// The built-in logo spells the built-in title.
fn has_logo(text: &UiText, files: &Files) -> bool {
    let built_in = files.built_in_ron::<UiText>("assets/data/text.ron");
    built_in.is_none_or(|built_in| built_in.title == text.title)
        || files
            .differing_from_built_in()
            .any(|name| name.starts_with("assets/sprites/logo"))
}
