//! Paints a map's terrain from a sketch.

use std::{
    fs,
    path::{Path, PathBuf},
};

use archipelago_content::{
    ContentSource, Files, Problem,
    files::{decode, decode_picture, extension, read_file},
    sketch::{Legend, Sketch},
};
use archipelago_save::write_atomically;
use clap::Args;

use crate::{Failure, Folders, say};

#[derive(Args)]
pub struct ImportArgs {
    /// A PNG in the colours of maps/legend.ron
    sketch: PathBuf,
    /// The .tmx to write. If it exists, only its terrain is replaced
    map: PathBuf,
}

pub fn run(ImportArgs { sketch, map }: ImportArgs, folders: &Folders) -> Result<(), Failure> {
    if extension(&map) != "tmx" {
        return Err(Failure::Usage("the map's name must end in .tmx".into()));
    }
    let source = folders.source([]);
    let files = Files::read(&source)?;
    let legend = Legend::load(&files)?;
    let picture = decode_picture(sketch.display(), &read_file(&sketch)?)?;
    let sketch =
        Sketch::read(&picture, &legend).map_err(|cause| Problem::error(sketch.display(), cause))?;
    let (verb, text) = match map.exists() {
        true => ("repainted", sketch.repaint(&decode(&read_file(&map)?))),
        false => (
            "wrote",
            sketch.new_map(&way_to_tilesets(&map, &source, &files)?),
        ),
    };
    write_atomically(
        &map,
        text.map_err(|cause| Problem::error(map.display(), cause))?,
    )?;
    say(format!("{verb} {}", map.display()));
    Ok(())
}

/// From the map's folder to the one that holds `tilesets/`. Tiled can't open the built-in tilesets,
/// so those are written out beside the map.
fn way_to_tilesets(map: &Path, source: &ContentSource, files: &Files) -> Result<PathBuf, Problem> {
    let folder = map
        .parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."));
    let Some(content) = source.editable_folder() else {
        let tilesets = files
            .iter()
            .filter_map(|(name, bytes)| Some((name.strip_prefix("maps/tilesets/")?, bytes)));
        for (path, bytes) in
            tilesets.map(|(name, bytes)| (folder.join("tilesets").join(name), bytes))
        {
            if !path.exists() {
                write_atomically(&path, &**bytes)?;
            }
        }
        return Ok(PathBuf::new());
    };
    let ends = fs::create_dir_all(folder)
        .and_then(|()| Ok((content.join("maps").canonicalize()?, folder.canonicalize()?)));
    let (maps, folder) = ends.map_err(|error| Problem::error(map.display(), error))?;
    Ok(pathdiff::diff_paths(&maps, folder).unwrap_or(maps))
}
