//! Writes or updates a translation's file.

use std::path::PathBuf;

use archipelago_content::{
    Content,
    files::{decode, extension, read_file},
    language::po_file,
};
use archipelago_save::write_atomically;
use clap::Args;

use crate::{Failure, Folders, say};

#[derive(Args)]
pub struct WordsArgs {
    /// Named for its language, as in de.po. If it exists, its translations are kept [default: print a
    /// template]
    #[arg(value_name = "LANG.po")]
    file: Option<PathBuf>,
}

pub fn run(WordsArgs { file }: WordsArgs, folders: &Folders) -> Result<(), Failure> {
    if file
        .as_ref()
        .is_some_and(|file| !["po", "pot"].contains(&extension(file).as_str()))
    {
        return Err(Failure::Usage("the file's name must end in .po".into()));
    }
    let content = Content::load(&folders.source([]))?;
    let Some(file) = file else {
        say(po_file(&content, "", "", "")?);
        return Ok(());
    };

    let old = if file.exists() {
        decode(&read_file(&file)?)
    } else {
        String::new()
    };
    let code = file.file_stem().unwrap_or_default().to_string_lossy();
    write_atomically(
        &file,
        po_file(&content, &file.to_string_lossy(), &code, &old)?,
    )?;
    say(format!(
        "wrote {}: {} lines to translate",
        file.display(),
        content.phrases.len()
    ));
    Ok(())
}
