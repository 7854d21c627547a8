//! Which files are content. `build.rs` includes this too, to choose what is built into the program.

use std::path::Path;

pub const FOLDERS: [&str; 2] = ["assets", "maps"];
pub const TEXT_EXTENSIONS: [&str; 14] = [
    "tiled-project",
    "ron",
    "tmx",
    "tsx",
    "tx",
    "xml",
    "tmj",
    "tsj",
    "tj",
    "json",
    "world",
    "obj",
    "wgsl",
    "po",
];
const OTHER_EXTENSIONS: [&str; 9] = [
    "png", "jpg", "jpeg", "gif", "bmp", "webp", "ogg", "ttf", "otf",
];

pub fn is_content(path: &Path) -> bool {
    let extension = extension(path);
    TEXT_EXTENSIONS
        .iter()
        .chain(&OTHER_EXTENSIONS)
        .any(|known| *known == extension)
}

/// Whether the name starts with a dot, as editors' lock and state files do.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn extension(path: impl AsRef<Path>) -> String {
    path.as_ref()
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}
