//! Makes a mod of what a folder changes.

use std::path::PathBuf;

use archipelago_content::{ContentSource, files::extension, layers::pack};
use archipelago_save::write_atomically;
use clap::Args;

use crate::{Failure, Folders, say};

#[derive(Args)]
pub struct PackArgs {
    /// An edited copy of the game, an adventure or a mod
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(value_name = "OUT.zip")]
    zip: PathBuf,
}

pub fn run(PackArgs { folder, zip }: PackArgs, folders: &Folders) -> Result<(), Failure> {
    if extension(&zip) != "zip" {
        return Err(Failure::Usage("the mod's name must end in .zip".into()));
    }
    let bytes = pack(
        &folder,
        &ContentSource {
            folder: None,
            ..folders.source([])
        },
    )?;
    write_atomically(&zip, &bytes)?;
    say(format!(
        "wrote {}: {} KB",
        zip.display(),
        bytes.len().div_ceil(1000)
    ));
    Ok(())
}
