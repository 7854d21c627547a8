//! What is in the player's mods folder.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use archipelago_content::{
    Problem,
    files::decode_picture,
    layers::{Manifest, Mod},
};
use archipelago_session::modding::Modding;
use bevy::prelude::*;
use bevy_egui::egui::TextureHandle;

use crate::widgets::pen::Pen;

const SECONDS_BETWEEN_LOOKS: f32 = 1.0;

#[derive(Resource, Default)]
pub(crate) struct InstalledMods {
    pub(super) all: Vec<InstalledMod>,
    looked_at: Option<f32>,
}

pub(super) struct InstalledMod {
    pub path: PathBuf,
    /// Its name in `Settings::mods`.
    pub file: String,
    modified: Option<SystemTime>,
    pub manifest: Manifest,
    pub picture: Option<TextureHandle>,
    pub problem: Option<Problem>,
}

impl InstalledMods {
    /// The file of the mod that has this name.
    pub fn file_of(&self, name: &str) -> Option<&String> {
        self.all
            .iter()
            .find(|found| found.manifest.name == name)
            .map(|found| &found.file)
    }
}

impl InstalledMod {
    fn read(path: PathBuf, pen: &Pen) -> Self {
        let (manifest, picture, problem) = match Mod::read(&path) {
            Ok(found) => (found.manifest, found.picture, None),
            Err(problem) => (
                Manifest {
                    name: Mod::name_of(&path),
                    ..default()
                },
                None,
                Some(problem),
            ),
        };
        let picture = picture.and_then(|png| decode_picture("", &png).ok());
        Self {
            file: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            modified: modified(&path),
            picture: picture.map(|picture| pen.load(&picture)),
            manifest,
            problem,
            path,
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|about| about.modified()).ok()
}

/// Looks again every so often, so that a mod shows as soon as the player has put it there.
pub(super) fn read_folder(
    pen: Res<Pen>,
    modding: Res<Modding>,
    time: Res<Time<Real>>,
    mut installed: ResMut<InstalledMods>,
) {
    let now = time.elapsed_secs();
    if installed
        .looked_at
        .is_some_and(|then| now < then + SECONDS_BETWEEN_LOOKS)
    {
        return;
    }
    installed.looked_at = Some(now);
    let mut known = std::mem::take(&mut installed.all);
    for path in modding
        .folder
        .iter()
        .flat_map(|folder| Mod::paths_in(folder))
    {
        let is_unchanged =
            |old: &mut InstalledMod| old.path == path && old.modified == modified(&path);
        let unchanged = known.extract_if(.., is_unchanged).next();
        installed
            .all
            .push(unchanged.unwrap_or_else(|| InstalledMod::read(path, &pen)));
    }
}
