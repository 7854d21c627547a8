//! Copies the content, for `src/built_in.rs` to include. Whatever else lies in its folders, such as
//! Tiled's session file with the designer's own paths, stays out.

#[path = "crates/content/src/file_names.rs"]
mod file_names;

use std::{env, fs, io, path::PathBuf};

use file_names::{FOLDERS, is_content, is_hidden};
use walkdir::WalkDir;

fn main() -> io::Result<()> {
    // `cargo run` reads the checkout itself, so saving a map must not make it compile. A dev build
    // therefore takes a new copy only when the code changes.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    for folder in if is_release {
        FOLDERS
    } else {
        ["crates", "src"]
    } {
        println!("cargo::rerun-if-changed={folder}");
    }

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let (mut bytes, mut entries) = (Vec::new(), String::new());
    for folder in FOLDERS {
        let all = WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        for entry in all.filter_entry(|entry| !is_hidden(entry.path())).flatten() {
            if entry.file_type().is_file() && is_content(entry.path()) {
                let parts = entry.path().iter().map(|part| part.to_string_lossy());
                let name = Vec::from_iter(parts).join("/");
                let start = bytes.len();
                bytes.extend(fs::read(entry.path())?);
                entries += &format!("({name:?}, {start}..{}),\n", bytes.len());
            }
        }
    }
    fs::write(out.join("content.bin"), bytes)?;
    fs::write(out.join("content_index.rs"), format!("&[{entries}]"))
}
