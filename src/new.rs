//! Writes out the content as a folder to edit, and keeps that folder's Tiled project up to date.

use std::path::PathBuf;

use archipelago_content::{Content, Problem, files::FOLDERS, project};
use archipelago_save::write_atomically;
use clap::Args;

use crate::{Failure, Folders, say};

#[derive(Args)]
pub struct NewArgs {
    /// It is made if need be, and must have no assets/ or maps/ in it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(NewArgs { folder }: NewArgs, folders: &Folders) -> Result<(), Failure> {
    if let Some(taken) = FOLDERS
        .iter()
        .map(|name| folder.join(name))
        .find(|path| path.exists())
    {
        return Err(
            Problem::error(taken.display(), "it exists already, and is left as it is").into(),
        );
    }
    let content = Content::load(&folders.source([]))?;
    let program = std::env::current_exe().unwrap_or(env!("CARGO_PKG_NAME").into());
    let mut files = content.files.clone();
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

pub fn update_project(folders: &Folders) -> Result<(), Failure> {
    let source = folders.source([]);
    let folder = source
        .folder
        .as_ref()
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
