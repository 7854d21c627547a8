//! The log on the console, and its two copies in the data folder.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::Mutex,
};

use bevy::{
    log::{
        BoxedLayer, DEFAULT_FILTER, LogPlugin,
        tracing_subscriber::{Layer, filter::LevelFilter, fmt},
    },
    prelude::*,
};

const FOLDER: &str = "logs";
const FULL: &str = "full.log";
const FILES: [(&str, LevelFilter); 2] = [
    (FULL, LevelFilter::TRACE),
    ("problems.log", LevelFilter::WARN),
];

#[derive(Resource)]
struct LogFolder(PathBuf);

pub fn settings(app: &mut App, data_dir: &Path) -> LogPlugin {
    app.insert_resource(LogFolder(data_dir.join(FOLDER)));
    LogPlugin {
        filter: format!("{DEFAULT_FILTER},bevy_ecs_tiled=warn,symphonia=warn"),
        custom_layer: files,
        ..default()
    }
}

pub fn full(data_dir: &Path) -> PathBuf {
    data_dir.join(FOLDER).join(FULL)
}

/// A folder that can't be written to is no reason not to play.
fn files(app: &mut App) -> Option<BoxedLayer> {
    let folder = app.world_mut().remove_resource::<LogFolder>()?.0;
    fs::create_dir_all(&folder).ok()?;
    // Whoever starts the game again after a crash still has its log.
    fs::rename(folder.join(FULL), folder.join("previous.log")).ok();
    let layer = |(name, level)| {
        let file = Mutex::new(File::create(folder.join(name)).ok()?);
        Some(
            fmt::layer()
                .with_ansi(false)
                .with_writer(file)
                .with_filter(level)
                .boxed(),
        )
    };
    Some(
        FILES
            .into_iter()
            .filter_map(layer)
            .collect::<Vec<_>>()
            .boxed(),
    )
}
