//! Content in layers: mods, whole games, zips and `pack`.

mod packing;
mod patches;
mod zips;

use std::{
    fs,
    path::{Path, PathBuf},
};

use archipelago_content::{Content, ContentSource, Files, Problems};
use archipelago_harness::*;
use tempfile::TempDir;

/// A folder to make mods in.
struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn folder(&self, name: &str, files: &[(&str, &str)]) -> PathBuf {
        for (file, text) in files {
            write(&self.path(name).join(file), text);
        }
        self.path(name)
    }

    /// A mod of one data file.
    fn data(&self, name: &str, file: &str, text: &str) -> PathBuf {
        self.folder(name, &[(&format!("assets/data/{file}.ron"), text)])
    }
}

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn load(source: &ContentSource) -> Result<Content, Problems> {
    SHIPPED.edited(Files::read(source)?)
}

fn try_with(mods: &[&Path]) -> Result<Content, Problems> {
    load(&ContentSource {
        mods: mods.iter().map(Into::into).collect(),
        ..built_in_source()
    })
}

#[track_caller]
fn with_mods(mods: &[&Path]) -> Content {
    try_with(mods).unwrap_or_else(|problems| panic!("{problems}"))
}

#[track_caller]
fn refusal_of(layer: &Path) -> String {
    try_with(&[layer])
        .err()
        .expect("it was accepted")
        .to_string()
}

fn first_frame(content: &Content, sheet: &str, clip: &str) -> image::RgbaImage {
    let sheet = &content.sheets[sheet.into()];
    let frame = sheet
        .frames(clip)
        .next()
        .expect("there is no such clip")
        .as_urect();
    let picture = content.files.picture(&sheet.picture).unwrap();
    let mut frame = image::imageops::crop_imm(
        &picture,
        frame.min.x,
        frame.min.y,
        frame.width(),
        frame.height(),
    )
    .to_image();
    for pixel in frame.pixels_mut().filter(|pixel| pixel[3] == 0) {
        pixel.0 = [0; 4];
    }
    frame
}
