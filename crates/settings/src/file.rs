//! Loads and saves `settings.ron`.

use std::path::{Path, PathBuf};

use archipelago_content::Problem;
use archipelago_save as save;
use archipelago_session::{self as session, Notice};
use bevy::prelude::*;

use crate::Settings;

const FILE: &str = "settings.ron";
/// Debounces writes, so that dragging a slider doesn't write the file in every frame.
const SETTLING_SECONDS: f32 = 0.5;

/// Saves the settings whenever they change. Without this plugin they are only read.
pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_on_change);
}

#[derive(Resource)]
struct SettingsFile {
    path: PathBuf,
    /// What was last read or written.
    on_disk: Settings,
}

/// The settings, or the usual ones, for what is needed before there is an app.
pub fn peek(data_dir: &Path) -> Settings {
    read(&data_dir.join(FILE)).unwrap_or_default()
}

pub fn load(world: &mut World, data_dir: &Path) {
    let path = data_dir.join(FILE);
    let on_disk = read(&path).unwrap_or_else(|problem| {
        session::tell(world, Notice::SettingsBroken(problem));
        default()
    });
    world.insert_resource(on_disk.clone());
    world.insert_resource(SettingsFile { path, on_disk });
}

fn read(path: &Path) -> Result<Settings, Problem> {
    if path.exists() {
        save::read_ron(path)
    } else {
        Ok(default())
    }
}

fn save_on_change(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    exits: MessageReader<AppExit>,
    mut file: ResMut<SettingsFile>,
    mut notices: MessageWriter<Notice>,
    mut changed_at: Local<f32>,
) {
    if settings.is_changed() {
        *changed_at = time.elapsed_secs();
    }
    if (time.elapsed_secs() - *changed_at >= SETTLING_SECONDS || !exits.is_empty())
        && file.on_disk != *settings
    {
        file.on_disk = settings.clone();
        notices.write_batch(
            write(&file.path, &settings)
                .err()
                .map(Notice::SettingsNotSaved),
        );
    }
}

fn write(path: &Path, settings: &Settings) -> Result<(), Problem> {
    if read(path).is_err() {
        save::set_aside(path)?;
    }
    save::write_atomically(path, save::to_ron(settings, 2))
}
