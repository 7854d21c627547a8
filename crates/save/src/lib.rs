//! Saved games and recordings on disk.

mod format;
mod recording;
mod slot;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use archipelago_content::{
    Problem, file_kinds,
    files::{decode, parse_ron, read_file, ron_options},
};
use atomic_write_file::AtomicWriteFile;
use ron::ser::PrettyConfig;
use serde::{Serialize, de::DeserializeOwned};

pub use self::{
    format::{ContentId, Save, Unreadable},
    recording::Recording,
    slot::{Claim, Contents, Retention, SLOTS, SaveSlot},
};

pub fn write(path: &Path, save: &Save) -> Result<(), Problem> {
    write_atomically(path, save.to_text())
}

/// Reads a save file or, given a slot's folder, the last good save in it.
pub fn read(path: &Path) -> Result<Save, Problem> {
    if path.is_dir() {
        return SaveSlot::at(path).contents().into_save(path);
    }
    Ok(open(path)??)
}

/// Reads and parses a save. The outer error is from I/O, and the inner one from parsing.
fn open(path: &Path) -> Result<Result<Save, Unreadable>, Problem> {
    Ok(Save::from_text(path.display(), &decode(&read_file(path)?)))
}

/// Describes a file's kind, for the error message when the wrong file was given.
fn describe(text: &str) -> &'static str {
    if recording::is_a_recording(text) {
        "a recording, which `replay` plays"
    } else if format::is_a_save(text) {
        "a saved game, which `--load` opens"
    } else {
        file_kinds::describe(text.as_bytes())
    }
}

/// Writes a file so that, if interrupted, it is either unchanged or complete.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents.as_ref())?;
        file.commit()
    };
    write().map_err(|error| Problem::error(path.display(), error))
}

/// Renames an unreadable file to a name that is never overwritten, and returns the new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Problem> {
    let names = (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
    let aside = names
        .into_iter()
        .find(|name| !name.exists())
        .expect("a folder is finite");
    fs::rename(path, &aside)
        .map(|()| aside)
        .map_err(|error| Problem::error(path.display(), error))
}

/// Serialises to pretty RON, with a line for each value down to `depth`.
pub fn to_ron(value: &impl Serialize, depth: usize) -> String {
    ron_options()
        // RON's default ends lines differently on Windows.
        .to_string_pretty(value, PrettyConfig::new().new_line("\n").depth_limit(depth))
        .expect("it is plain data")
}

pub fn read_ron<T: DeserializeOwned>(path: &Path) -> Result<T, Problem> {
    parse_ron(path.display(), &decode(&read_file(path)?))
}
