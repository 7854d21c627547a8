//! Lists the content's files, for `content/files.rs` to build into the program. Whatever else lies in
//! those folders, such as Tiled's session file with the designer's own paths, stays out.

#[path = "src/content/file_names.rs"]
mod file_names;

use std::{env, fs, path::Path};

use file_names::{FOLDERS, is_content, is_hidden};
use walkdir::WalkDir;

fn main() {
    let mut entries = String::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        let all = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        for entry in all.filter_entry(|entry| !is_hidden(entry.path())).flatten() {
            if entry.file_type().is_file() && is_content(entry.path()) {
                let name = Vec::from_iter(entry.path().iter().map(|part| part.to_string_lossy())).join("/");
                entries += &format!(
                    "({name:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?}))),\n"
                );
            }
        }
    }
    let list = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("built_in.rs");
    fs::write(list, format!("&[{entries}]")).expect("the build folder can be written to");
}
