//! A mod: a folder or a zip that holds only what it adds, changes or removes.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::archive;
use crate::{
    Files, Problem,
    file_names::{FOLDERS, is_content, is_hidden},
    files::{content_paths, decode, extension, name_of, parse_ron, read_file},
};

pub const MANIFEST: &str = "mod.ron";
pub const MOD_PICTURE: &str = "picture.png";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    pub author: String,
    pub about: String,
    /// Whether it is a whole game, played in place of the built-in one.
    pub adventure: bool,
    /// The files that it takes out of the game.
    pub removes: Vec<String>,
}

#[derive(Clone)]
pub struct Mod {
    pub path: PathBuf,
    /// Its `name` is the file's or the folder's, if it gives none.
    pub manifest: Manifest,
    /// What is in `assets/` and `maps/`.
    pub files: Files,
    pub picture: Option<Vec<u8>>,
}

impl Mod {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let error = |cause| Problem::error(path.display(), cause);
        let entries = if path.is_dir() {
            read_folder(path)?
        } else {
            archive::read(read_file(path)?).map_err(error)?
        };
        let entries = Vec::from_iter(entries.into_iter().filter(|(name, _)| is_wanted(name)));
        let root = entries
            .iter()
            .filter_map(|(name, _)| root_of(name))
            .min_by_key(|root| root.len());
        let root = root
            .ok_or_else(|| error("it has nothing in an `assets` or a `maps` folder".into()))?
            .to_owned();

        let mut found = Self {
            path: path.into(),
            manifest: Manifest::default(),
            files: Files::default(),
            picture: None,
        };
        for (name, bytes) in entries {
            let Some(name) = name.strip_prefix(&root) else {
                continue;
            };
            let (first, rest) = name.split_once('/').unwrap_or((name, ""));
            match first.to_lowercase().as_str() {
                MANIFEST => found.manifest = parse_ron(found.shown(MANIFEST), &decode(&bytes))?,
                MOD_PICTURE => found.picture = Some(bytes),
                folder if FOLDERS.contains(&folder) => {
                    found.files.insert(&format!("{folder}/{rest}"), bytes)
                }
                _ => {}
            }
        }
        if found.manifest.name.trim().is_empty() {
            found.manifest.name = Self::name_of(path);
        }
        Ok(found)
    }

    /// The name of a mod that gives none.
    pub fn name_of(path: &Path) -> String {
        let path = path.canonicalize().unwrap_or(path.into());
        let name = if path.is_dir() {
            path.file_name()
        } else {
            path.file_stem()
        };
        name.unwrap_or_default().to_string_lossy().into()
    }

    /// The mods in a folder, in order of name.
    pub fn paths_in(folder: &Path) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
        paths.retain(|path| !is_hidden(path) && (path.is_dir() || extension(path) == "zip"));
        paths.sort();
        paths
    }

    /// Whether a game played with it may need it. One of only words, pictures and sounds doesn't.
    pub fn changes_play(&self) -> bool {
        let is_of_play = |name: &str| {
            let is_cosmetic = ["text", "effects"]
                .iter()
                .any(|file| name == format!("assets/data/{file}.ron"));
            name.starts_with("maps/") || (name.starts_with("assets/data/") && !is_cosmetic)
        };
        let names = self.files.iter().map(|(name, _)| name);
        names
            .chain(self.manifest.removes.iter().map(String::as_str))
            .any(|name| is_of_play(&name.to_lowercase()))
    }

    /// The name of one of its files, for messages.
    pub fn shown(&self, name: &str) -> String {
        format!(
            "{}/{name}",
            self.path
                .file_name()
                .unwrap_or(self.path.as_os_str())
                .display()
        )
    }
}

fn read_folder(folder: &Path) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let mut files = Vec::new();
    let mut total = 0;
    for path in content_paths(folder)? {
        let bytes = read_file(&path)?;
        total += bytes.len() as u64;
        files.push((name_of(path.strip_prefix(folder).unwrap_or(&path)), bytes));
        archive::check_limits(files.len(), total)
            .map_err(|cause| Problem::error(folder.display(), cause))?;
    }
    Ok(files)
}

/// Zips made on a Mac have a hidden twin of each file.
fn is_wanted(name: &str) -> bool {
    is_content(name.as_ref())
        && !name
            .split('/')
            .any(|part| part == "__MACOSX" || (part != "." && is_hidden(part.as_ref())))
}

/// The folders round a mod's own, as when a whole folder was zipped.
fn root_of(name: &str) -> Option<&str> {
    let mut length = 0;
    for part in name.split('/') {
        if FOLDERS
            .iter()
            .chain([&MANIFEST])
            .any(|known| part.eq_ignore_ascii_case(known))
        {
            return Some(&name[..length]);
        }
        length += part.len() + 1;
    }
    None
}
