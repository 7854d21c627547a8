//! What the asset makers in `src/bin/` share.

pub mod brush;
pub mod chance;
pub mod palette;
pub mod picture;
pub mod sheet;

use std::path::{Path, PathBuf};

/// A path inside the repository, wherever the tool is run from.
pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Writes a file of the repository, making its folder if need be.
pub fn write(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let path = in_repository(path);
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    Ok(std::fs::write(path, bytes)?)
}
