//! Turns the text grids in `tools/sprites/` into sprite sheets, one for each file.
//!
//! `figures [NAME]...` makes the sheets named, or all of them.

mod key;
mod layer;
mod source;

use std::{fs, path::Path};

use anyhow::Context;
use archipelago_tools::{files, in_repository};

use crate::{key::Key, source::Source};

fn main() -> anyhow::Result<()> {
    let folder = in_repository(source::FOLDER);
    let key = Key::read(&fs::read_to_string(folder.join("colours.key"))?).context("colours.key")?;
    let mut paths: Vec<_> = std::env::args()
        .skip(1)
        .map(|name| folder.join(name).with_extension("txt"))
        .collect();
    if paths.is_empty() {
        paths = files(source::FOLDER, "txt")?;
    }
    for path in paths {
        make_sheet(&path, &key).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

fn make_sheet(path: &Path, key: &Key) -> anyhow::Result<()> {
    let name = path
        .file_stem()
        .context("the file has no name")?
        .to_string_lossy();
    Source::read(&fs::read_to_string(path)?, key)?.save(&name)
}
