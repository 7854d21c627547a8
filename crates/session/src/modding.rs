//! Loads the content with the player's mods and language, and switches them while the game runs.

use std::{collections::BTreeMap, path::PathBuf};

use archipelago_content::{Content, ContentSource, Files, Problems, layers::Mod};
use archipelago_save::ContentId;
use bevy::prelude::*;

use crate::{BrokenContent, Notice, Saving, replace_content, tell};

#[derive(Resource)]
pub struct Modding {
    /// The content that the command line names. Its mods come after the player's.
    pub base: ContentSource,
    /// The id of `base` with no adventure in its place.
    pub base_id: ContentId,
    /// Where the player's mods are. A designer's own content has none.
    pub folder: Option<PathBuf>,
    /// Why each mod that is turned on was left out, by its path.
    pub broken: BTreeMap<PathBuf, Problems>,
}

impl Modding {
    /// Loads as many of the mods as work together. It fails only if the content is broken with none.
    pub fn load(&mut self, turned_on: &[String]) -> Result<(Content, ContentSource), Problems> {
        let installed = self.folder.iter().flat_map(|folder| Mod::paths_in(folder));
        let installed = Vec::from_iter(installed);
        let path_of = |name: &String| {
            installed
                .iter()
                .find(|path| path.file_name().is_some_and(|own| own == name.as_str()))
                .cloned()
        };
        let wanted = Vec::from_iter(
            turned_on
                .iter()
                .filter_map(path_of)
                .chain(self.base.mods.clone()),
        );

        self.broken.clear();
        let mut source = ContentSource {
            mods: wanted.clone(),
            ..self.base.clone()
        };
        if let Ok(content) = Content::load(&source) {
            return Ok((content, source));
        }

        source.mods.clear();
        let mut content = Content::load(&source)?;
        for path in wanted {
            source.mods.push(path.clone());
            match Files::read(&source)
                .map_err(Problems::from)
                .and_then(|files| content.edited(files))
            {
                Ok(with_it) => content = with_it,
                Err(problems) => {
                    source.mods.pop();
                    self.broken.insert(path, problems);
                }
            }
        }
        // A designer's own mod stays in the source, so that saving a fix to it loads it.
        source.mods.extend(
            self.base
                .mods
                .iter()
                .filter(|&path| self.broken.contains_key(path))
                .cloned(),
        );
        Ok((content, source))
    }
}

/// Tells the player which mods were left out, and shows a designer the errors in their own.
pub fn report_broken(world: &mut World) {
    let modding = world.resource::<Modding>();
    let (own, installed): (Vec<_>, Vec<_>) = modding
        .broken
        .iter()
        .partition(|(path, _)| modding.base.mods.contains(path));
    for problems in modding.broken.values() {
        error!("{problems}");
    }
    let errors = own.first().map(|(_, problems)| problems.to_string());
    let names = Vec::from_iter(installed.into_iter().map(|(path, _)| Mod::name_of(path)));

    world.insert_resource(BrokenContent(errors));
    if !names.is_empty() {
        tell(world, Notice::ModsLeftOff(names));
    }
}

/// It is for the title screen, since an adventure has saves of its own.
pub fn switch_mods(world: &mut World, turned_on: &[String]) {
    let Some(mut modding) = world.get_resource_mut::<Modding>() else {
        return;
    };
    match modding.load(turned_on) {
        Ok((content, source)) => {
            let id = modding.base_id.or_adventure_of(&content);
            world.resource_mut::<Saving>().library.content = id;
            world.insert_resource(source);
            replace_content(world, content);
        }
        Err(problems) => world.insert_resource(BrokenContent(Some(problems.to_string()))),
    }
}

pub fn switch_language(world: &mut World, language: Option<String>) {
    if let Some(mut modding) = world.get_resource_mut::<Modding>() {
        modding.base.language = language.clone();
    }
    if let Some(mut source) = world.get_resource_mut::<ContentSource>() {
        source.language = language.clone();
    }
    let content = world.resource::<Content>();
    let mut files = content.files.clone();
    files.language = language;
    // The rules are the same, so the game needs no restoring.
    if let Ok(translated) = content.edited(files) {
        world.insert_resource(translated);
    }
}
