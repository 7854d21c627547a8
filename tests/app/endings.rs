//! However the process ends, the game goes on where it was.

use std::{fs, path::Path, thread, time::Duration};

use archipelago_harness::*;
use archipelago_session::{Leaving, NextIntent, Request, Saving, TakesPictures, termination};
use archipelago_sim::Snapshot;
use bevy::prelude::*;

use crate::session::*;

/// It has walked on since it last saved. Its hash is in the file `hash`.
fn unsaved_game(data_dir: &Path) -> App {
    let mut app = launch(meadow(), data_dir);
    request(&mut app, Request::NewGame(0));
    walk(&mut app, 700);
    settle(&mut app);
    walk(&mut app, 30);
    app.world_mut()
        .resource_mut::<NextIntent>()
        .set_paused(true);
    fs::write(
        data_dir.join("hash"),
        Snapshot::capture(app.world_mut()).hash(),
    )
    .unwrap();
    app
}

fn is_where_it_was(data_dir: &Path) -> bool {
    let saved = built_in_slot(data_dir, 0)
        .contents()
        .save()
        .unwrap()
        .game
        .hash();
    saved == fs::read_to_string(data_dir.join("hash")).unwrap()
}

#[test]
fn a_rescue_saves_the_game_as_it_is_without_the_app() {
    let data = tempfile::tempdir().unwrap();
    let rescue = unsaved_game(data.path())
        .world()
        .resource::<Saving>()
        .rescue();
    assert!(!is_where_it_was(data.path()));
    rescue.save();
    assert!(is_where_it_was(data.path()));
}

#[test]
#[ignore = "the next test runs it"]
fn ending() {
    let Some(folder) = childs_folder() else {
        return;
    };
    let mut app = unsaved_game(&folder);
    app.add_plugins(termination::plugin);
    match folder.file_name().and_then(|name| name.to_str()).unwrap() {
        // As Xlib does when the display goes away.
        // SAFETY: nothing of this thread's is borrowed by an exit handler.
        "exit" => unsafe { libc::exit(1) },
        "panic" => panic!("in the middle of drawing"),
        // SAFETY: it only sends this process a signal.
        #[cfg(unix)]
        signal => _ = unsafe { libc::raise(signal.trim_start_matches("hung-").parse().unwrap()) },
        #[cfg(not(unix))]
        _ => unreachable!(),
    }
    while app.should_exit().is_none() {
        thread::sleep(Duration::from_millis(5));
        if !folder.to_string_lossy().contains("hung-") {
            app.update();
        }
    }
}

#[test]
#[cfg(unix)]
fn a_signal_an_exit_or_a_panic_loses_nothing() {
    let data = tempfile::tempdir().unwrap();
    let signals = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];
    let unclean = [
        "exit".into(),
        "panic".into(),
        format!("hung-{}", libc::SIGTERM),
    ];
    for (way, is_clean) in signals
        .map(|signal| (signal.to_string(), true))
        .into_iter()
        .chain(unclean.map(|way| (way, false)))
    {
        let folder = data.path().join(&way);
        fs::create_dir(&folder).unwrap();
        let ended = child_process("endings::ending", &folder).output().unwrap();
        assert!(
            ended.status.success() == is_clean && is_where_it_was(&folder),
            "{way}: {ended:?}"
        );
    }
}

#[test]
fn quitting_waits_for_the_slots_picture_but_not_for_ever() {
    for is_drawn in [true, false] {
        let data = tempfile::tempdir().unwrap();
        let mut app = unsaved_game(data.path());
        app.init_resource::<TakesPictures>();
        request(&mut app, Request::Quit);
        assert!(
            app.should_exit().is_none()
                && app
                    .world_mut()
                    .resource_mut::<Saving>()
                    .take_thumbnail_request()
        );
        if is_drawn {
            app.world_mut()
                .resource_mut::<Saving>()
                .keep_picture(b"picture".into());
        }
        while app.world().resource::<Leaving>().is_pending() {
            thread::sleep(Duration::from_millis(if is_drawn { 50 } else { 0 }));
            app.update();
        }
        assert!(app.should_exit().is_some() && is_where_it_was(data.path()));
        assert_eq!(built_in_slot(data.path(), 0).picture().exists(), is_drawn);
    }
}
