//! Writes out the content as a folder to edit, and keeps that folder's Tiled project up to date.

use std::path::{Path, PathBuf};

use archipelago_content::{
    Content, Files, Problem,
    files::FOLDERS,
    layers::{MANIFEST, Mod, is_lent, is_shader},
    project,
};
use archipelago_save::write_atomically;
use clap::Args;

use crate::{Failure, Folders, say};

/// The story and the map of `new --blank`.
const BLANK: [(&str, &str); 6] = [
    ("assets/data/story.ron", include_str!("blank/story.ron")),
    (
        "assets/data/dialogue.ron",
        include_str!("blank/dialogue.ron"),
    ),
    ("assets/data/cutscenes.ron", "{}\n"),
    ("assets/data/set_pieces.ron", "{}\n"),
    (
        "maps/archipelago.world",
        include_str!("blank/archipelago.world"),
    ),
    ("maps/island.tmx", include_str!("blank/island.tmx")),
];

#[derive(Args)]
pub struct NewArgs {
    /// It is made if need be, and must have no assets/ or maps/ in it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write the smallest adventure that can be won, and not a copy of the game
    #[arg(long)]
    blank: bool,
}

pub fn run(NewArgs { folder, blank }: NewArgs, folders: &Folders) -> Result<(), Failure> {
    if let Some(taken) = FOLDERS
        .iter()
        .map(|name| folder.join(name))
        .find(|path| path.exists())
    {
        return Err(
            Problem::error(taken.display(), "it exists already, and is left as it is").into(),
        );
    }
    let mut files = Files::read(&folders.source([]))?;
    if blank {
        make_blank(&mut files);
    }
    let content = Content::from_files(files.clone())?;
    let program = std::env::current_exe().unwrap_or(env!("CARGO_PKG_NAME").into());
    // The program supplies these.
    files.retain(|name| !(is_shader(name) || (blank && is_supplied(name))));
    if blank {
        files.insert("assets/data/text.ron", include_str!("blank/text.ron"));
    }
    if !folder.join(MANIFEST).exists() {
        files.insert(MANIFEST, manifest(&folder, blank));
    }
    files.insert(
        project::FILE,
        project::new(&content, &program.to_string_lossy(), ""),
    );
    for (name, bytes) in files.iter() {
        let path = folder.join(name);
        let written = path
            .parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(&path, &**bytes));
        written.map_err(|error| Problem::error(path.display(), error))?;
    }
    say(format!(
        "Open {} in Tiled, and play with --content {}",
        folder.join(project::FILE).display(),
        folder.display()
    ));
    Ok(())
}

fn make_blank(files: &mut Files) {
    files.retain(|name| !name.ends_with(".tmx"));
    for (name, text) in BLANK {
        files.insert(name, text);
    }
}

/// Whether an adventure can do without its own copy. Tiled needs the tilesets on the disk.
fn is_supplied(name: &str) -> bool {
    is_lent(name) && !name.starts_with("maps/")
}

fn manifest(folder: &Path, is_adventure: bool) -> String {
    let name = Mod::name_of(folder);
    format!(
        "(\n    name: {name:?},\n    author: \"\",\n    about: \"\",\n    adventure: {is_adventure},\n)\n"
    )
}

pub fn update_project(folders: &Folders) -> Result<(), Failure> {
    let source = folders.source([]);
    let folder = source
        .editable_folder()
        .ok_or(Failure::Usage("name the folder with --content".into()))?;
    let content = Content::load(&source)?;
    let path = folder.join(project::FILE);
    let text = match path.exists() {
        true => project::updated(&content)?,
        false if folder.join("Cargo.toml").exists() => {
            Some(project::new(&content, "cargo", "run -- "))
        }
        false => Some(project::new(&content, env!("CARGO_PKG_NAME"), "")),
    };
    text.as_ref()
        .map(|text| write_atomically(&path, text))
        .transpose()?;
    say(format!(
        "{} {}",
        path.display(),
        if text.is_some() {
            "is updated; reopen it in Tiled"
        } else {
            "is up to date"
        }
    ));
    Ok(())
}
