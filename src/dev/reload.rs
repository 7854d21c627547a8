//! Watches the content's files, and carries the running game over to each good state of them.

use std::{
    path::Path,
    sync::{
        Mutex,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    content::{Content, Files, Problems, Source, files::FOLDERS},
    session::{self, BrokenContent},
};

/// An editor saves in several steps. The files are read once they have been quiet for this long.
const QUIET: Duration = Duration::from_millis(60);

type Loaded = Result<Content, Problems>;

pub fn plugin(source: Source) -> impl Plugin {
    move |app: &mut App| match watch(source.clone(), app.world().resource::<Content>().files.clone()) {
        Ok(edits) => _ = app.insert_resource(edits).add_systems(First, apply),
        Err(error) => warn!("edits to the content won't be noticed: {error}"),
    }
}

#[derive(Resource)]
struct Edits {
    loaded: Mutex<Receiver<Loaded>>,
    _watcher: RecommendedWatcher,
}

fn watch(source: Source, files: Files) -> notify::Result<Edits> {
    let (on_change, changes) = channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Reading the files raises events too.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            on_change.send(()).ok();
        }
    })?;
    for folder in source.folder.iter().flat_map(|root| FOLDERS.map(|name| root.join(name))) {
        watcher.watch(&folder, RecursiveMode::Recursive)?;
    }
    // Folders, since a file that is saved by renaming another over it would lose its watch.
    for folder in files.outside().filter_map(Path::parent) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    let (on_load, loaded) = channel();
    thread::spawn(move || load_after_changes(&source, files, &changes, &on_load));
    Ok(Edits { loaded: Mutex::new(loaded), _watcher: watcher })
}

fn load_after_changes(source: &Source, files: Files, changes: &Receiver<()>, on_load: &Sender<Loaded>) {
    let mut last = Ok(files);
    while changes.recv().is_ok() {
        while changes.recv_timeout(QUIET).is_ok() {}
        let read = Files::read(source);
        if read != last {
            last = read.clone();
            on_load.send(read.map_err(Problems::from).and_then(Content::from_files)).ok();
        }
    }
}

fn apply(world: &mut World) {
    let latest = world.resource::<Edits>().loaded.lock().ok().and_then(|loaded| loaded.try_iter().last());
    let Some(loaded) = latest else { return };
    world.insert_resource(BrokenContent(loaded.as_ref().err().map(Problems::to_string)));
    match loaded {
        Ok(content) => {
            content.warnings.0.iter().for_each(|problem| warn!("{problem}"));
            session::reload(world, content);
        }
        Err(problems) => error!("{problems}"),
    }
}
