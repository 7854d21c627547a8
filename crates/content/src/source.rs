//! Reads the content's files from the program itself, a folder and mods.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use bevy_ecs::resource::Resource;

use crate::{
    file_names::{FOLDERS, is_content},
    files::{BuiltIn, Files, content_paths, name_of, name_outside, read_file},
    layers::{Mod, lay_mods, lend_built_in},
    level::document,
    problem::Problem,
};

/// Where the content comes from.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct ContentSource {
    pub built_in: BuiltIn,
    /// The project's own folder, which stands in for `built_in` under `cargo run`.
    pub checkout: Option<PathBuf>,
    /// A whole game, in a folder holding `assets/` and `maps/`.
    pub folder: Option<PathBuf>,
    /// Folders and zips to lay over the game, in order.
    pub mods: Vec<PathBuf>,
    pub language: Option<String>,
    /// Maps to load besides those of the world.
    pub maps: Vec<PathBuf>,
}

impl ContentSource {
    /// The folder that holds the whole game, if one does.
    pub fn editable_folder(&self) -> Option<&Path> {
        self.folder.as_deref().or(self.checkout.as_deref())
    }
}

impl Files {
    pub fn read(source: &ContentSource) -> Result<Self, Problem> {
        let mods = source.mods.iter().map(|path| Mod::read(path));
        let (adventures, mods): (Vec<_>, Vec<_>) = Result::<Vec<_>, _>::from_iter(mods)?
            .into_iter()
            .partition(|layer| layer.manifest.adventure);
        if let [first, second, ..] = &adventures[..] {
            let cause = format!(
                "`{}` is an adventure too, and only one can be played at a time",
                first.manifest.name
            );
            return Err(Problem::error(second.path.display(), cause));
        }
        let mut files = Self::of_game(source, adventures.first())?;
        lay_mods(&mut files, &mods)?;
        files.language = source.language.clone();

        let folder = source
            .editable_folder()
            .and_then(|folder| folder.canonicalize().ok());
        for map in &source.maps {
            let path = map
                .canonicalize()
                .map_err(|error| Problem::error(map.display(), error))?;
            let inside = folder
                .as_ref()
                .and_then(|folder| path.strip_prefix(folder).ok());
            let name = match inside.map(name_of).filter(|name| files.has_all_for(name)) {
                Some(name) => name,
                None => files.add_outside(&path)?,
            };
            files.extra_maps.push(name);
        }
        Ok(files)
    }

    fn of_folder(folder: &Path, built_in: BuiltIn) -> Result<Self, Problem> {
        check_content_folder(folder)?;
        let mut files = Self::empty(built_in);
        for name in FOLDERS {
            for path in content_paths(&folder.join(name))? {
                files.insert(
                    &name_of(path.strip_prefix(folder).unwrap_or(&path)),
                    read_file(&path)?,
                );
            }
        }
        Ok(files)
    }

    /// The built-in game, or the whole game that takes its place.
    fn of_game(source: &ContentSource, adventure: Option<&Mod>) -> Result<Self, Problem> {
        let mut built_in = Self::empty(source.built_in);
        match &source.checkout {
            Some(folder) => built_in = Self::of_folder(folder, source.built_in)?,
            None => {
                for &(name, bytes) in source.built_in {
                    built_in.insert(name, bytes);
                }
            }
        }
        let mut game = match (adventure, &source.folder) {
            (Some(adventure), _) => {
                let mut game = Self::empty(source.built_in);
                game.adventure = Some(adventure.manifest.name.clone());
                for (name, bytes) in adventure.files.iter() {
                    game.share(name, bytes);
                }
                game
            }
            (None, Some(folder)) => Self::of_folder(folder, source.built_in)?,
            (None, None) => return Ok(built_in),
        };
        lend_built_in(&mut game, &built_in)?;
        Ok(game)
    }

    /// Whether a map and all the files that it links to are loaded.
    fn has_all_for(&self, map: &str) -> bool {
        let mut found = vec![map];
        for index in 0.. {
            let Some(&name) = found.get(index) else { break };
            let links = self.text(name).map(document::links_in).unwrap_or_default();
            for link in links {
                let Some(linked) = self.resolve(name, &link) else {
                    return false;
                };
                if !found.contains(&linked) {
                    found.push(linked);
                }
            }
        }
        self.contains(map)
    }

    /// Adds a map from anywhere on the disk, with the tilesets, templates and pictures that it
    /// names.
    fn add_outside(&mut self, map: &Path) -> Result<String, Problem> {
        let mut waiting = vec![map.to_owned()];
        while let Some(path) = waiting.pop() {
            let name = name_outside(&path);
            if self.contains(&name) {
                continue;
            }
            self.insert(&name, read_file(&path)?);
            // One that is missing is reported when the map is read, with the reason it was wanted.
            for link in self.text(&name).map(document::links_in).unwrap_or_default() {
                let linked = in_any_case(&path.with_file_name(link.replace('\\', "/")));
                waiting.extend(linked.filter(|linked| linked.is_file() && is_content(linked)));
            }
        }
        Ok(name_outside(map))
    }
}

fn check_content_folder(folder: &Path) -> Result<(), Problem> {
    let is_one = |folder: &Path| FOLDERS.iter().all(|name| folder.join(name).is_dir());
    let Some(lacking) = FOLDERS.iter().find(|name| !folder.join(name).is_dir()) else {
        return Ok(());
    };
    let found = match folder.metadata() {
        Ok(about) if about.is_dir() => format!("one with no `{lacking}`"),
        Ok(_) => "a file".into(),
        Err(_) => "nothing of that name".into(),
    };
    let whole = folder.canonicalize().unwrap_or_default();
    let meant = whole.ancestors().find(|above| is_one(above));
    let hint = meant
        .map(|meant| format!("; did you mean `{}`?", meant.display()))
        .unwrap_or_default();
    Err(Problem::error(
        folder.display(),
        format!("expected a folder that holds `assets` and `maps`, found {found}{hint}"),
    ))
}

/// Finds a path case-insensitively, and returns it as it is spelt on the disk.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    let folder = in_any_case(path.parent()?)?;
    let Some(wanted) = path.file_name() else {
        return Some(folder.join(".."));
    };
    let is_it = |name: &OsStr| {
        name.to_string_lossy().to_lowercase() == wanted.to_string_lossy().to_lowercase()
    };
    folder
        .read_dir()
        .ok()?
        .flatten()
        .find(|entry| is_it(&entry.file_name()))
        .map(|entry| entry.path())
}
