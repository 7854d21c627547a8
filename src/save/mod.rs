//! Saved games and recordings on disk.

mod recording;
mod slot;

use std::{fmt::Display, fs, io::Write, path::Path};

use atomic_write_file::AtomicWriteFile;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::{recording::Recording, slot::SaveSlot};
use crate::{
    content::{
        Problem,
        files::{decode, parse_ron, read_file, ron_options},
    },
    sim::Snapshot,
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    /// First, so that a newer save is refused for being newer and not for some field of it.
    version: Format,
    game: Snapshot,
}

#[derive(Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct Format(u32);

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(version: u32) -> Result<Self, String> {
        (version == FORMAT).then_some(Self(version)).ok_or_else(|| {
            format!("it has format {version}, and this version of the game reads format {FORMAT}")
        })
    }
}

pub fn write(path: &Path, game: Snapshot) -> Result<(), Problem> {
    write_atomically(path, to_text(game))
}

pub fn read(path: &Path) -> Result<Snapshot, Problem> {
    from_text(path.display(), &decode(&read_file(path)?))
}

pub fn to_text(game: Snapshot) -> String {
    to_ron(&SaveFile { version: Format(FORMAT), game }, 5)
}

pub fn from_text(file: impl Display, text: &str) -> Result<Snapshot, Problem> {
    let SaveFile { game, .. } = parse_ron(&file, text)?;
    game.check().map_err(|cause| Problem::error(file, cause))?;
    Ok(game)
}

/// Whenever this is interrupted, the file is either as it was or complete.
pub fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Problem> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(contents.as_ref())?;
        file.commit()
    };
    write().map_err(|error| Problem::error(path.display(), error))
}

/// With a line for each value down to `depth`.
fn to_ron(value: &impl Serialize, depth: usize) -> String {
    ron_options().to_string_pretty(value, PrettyConfig::new().depth_limit(depth)).expect("it is plain data")
}

fn read_ron<T: DeserializeOwned>(path: &Path) -> Result<T, Problem> {
    parse_ron(path.display(), &decode(&read_file(path)?))
}
