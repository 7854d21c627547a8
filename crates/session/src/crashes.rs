//! Crash reports: a panic hook that keeps the log and a recording that reproduces the panic.

use std::{
    fs, panic,
    path::{Path, PathBuf},
    sync::Once,
};

use bevy::prelude::*;

use crate::Recorder;

pub fn plugin(data_dir: PathBuf, log: PathBuf) -> impl Plugin {
    move |app: &mut App| {
        let recorder = app.world().resource::<Recorder>().clone();
        let usual = panic::take_hook();
        let crashes = data_dir.join("crashes");
        let log = log.clone();
        let first = Once::new();
        panic::set_hook(Box::new(move |panic| {
            usual(panic);
            first.call_once(|| {
                let folder = (1..)
                    .map(|number| crashes.join(number.to_string()))
                    .find(|folder| !folder.exists());
                let folder = folder.expect("a folder is finite");
                error!(
                    "{panic}\nThe log and a recording are kept in {}",
                    folder.display()
                );
                write_report(&folder, &log, &recorder);
            });
        }));
    }
}

/// Writes the crash report. Errors are ignored, since the app is already panicking.
fn write_report(folder: &Path, log: &Path, recorder: &Recorder) {
    fs::create_dir_all(folder).ok();
    fs::copy(log, folder.join("full.log")).ok();
    recorder
        .copy()
        .map(|recording| recording.write(&folder.join("recording.ron")));
}
