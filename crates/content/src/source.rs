//! Reads the content's files from a folder, or from the program itself.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use crate::{
    file_names::{FOLDERS, is_content, is_hidden},
    files::{BuiltIn, Files, name_of, name_outside, read_file},
    level::document,
    problem::Problem,
};

/// Where the content comes from.
#[derive(Clone, Debug, Default)]
pub struct ContentSource {
    pub built_in: BuiltIn,
    /// A folder holding `assets/` and `maps/`. Without one, `built_in` is used.
    pub folder: Option<PathBuf>,
    /// Maps to load besides those of the world.
    pub maps: Vec<PathBuf>,
}

impl Files {
    pub fn read(source: &ContentSource) -> Result<Self, Problem> {
        let mut files = Self::empty(source.built_in);
        match &source.folder {
            Some(folder) => {
                check_content_folder(folder)?;
                FOLDERS
                    .iter()
                    .try_for_each(|name| files.add_folder(folder, name))?
            }
            None => {
                for &(name, bytes) in source.built_in.iter() {
                    files.insert(name, bytes);
                }
            }
        }
        let folder = source
            .folder
            .as_ref()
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

    fn add_folder(&mut self, root: &Path, folder: &str) -> Result<(), Problem> {
        let all = walkdir::WalkDir::new(root.join(folder))
            .follow_links(true)
            .into_iter();
        for entry in all.filter_entry(|entry| !is_hidden(entry.path())) {
            match entry {
                Ok(entry) if entry.file_type().is_file() && is_content(entry.path()) => {
                    let name = name_of(entry.path().strip_prefix(root).unwrap_or(entry.path()));
                    self.insert(&name, read_file(entry.path())?);
                }
                Ok(_) => {}
                // Editors' lock files are broken symlinks, which fail before any filter sees them.
                Err(error)
                    if error.path().is_some_and(|path| {
                        is_hidden(path) || !is_content(path) && !path.is_dir()
                    }) => {}
                Err(error) => return Err(Problem::error(root.join(folder).display(), error)),
            }
        }
        Ok(())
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
