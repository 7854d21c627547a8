//! What the asset makers in `src/bin/` share.

pub mod brush;
pub mod chance;
pub mod commands;
pub mod layout;
pub mod palette;
pub mod picture;
pub mod sheet;

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A path inside the repository, wherever the tool is run from.
pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The files of one kind in a folder of the repository, in order of name.
pub fn files(folder: &str, extension: &str) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(in_repository(folder))?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<anyhow::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    Ok(paths)
}

/// Writes a file of the repository, making its folder if need be.
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let path = in_repository(path);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::write(path, bytes)?)
}
