//! Which slot a game goes to, and how it starts.

use std::{collections::BTreeSet, fs, path::Path};

use archipelago_content::Content;
use archipelago_harness::*;
use archipelago_save::{self as save, ContentId, Retention, Save};
use archipelago_session::{
    self as session, FixedSeed, NextIntent, Phase, Request, SaveLibrary, Saving,
};
use archipelago_sim::{Clock, Seed, Snapshot};
use bevy::prelude::*;

use crate::session::*;

fn launch_folder(content: Content, folder: &str, data_dir: &Path) -> App {
    let mut app = launch(content, data_dir);
    let content = ContentId::of_folder(folder.as_ref());
    app.insert_resource(Saving::new(SaveLibrary {
        data_dir: data_dir.into(),
        content,
    }));
    app
}

fn other_world() -> Content {
    Play::new(world([("elsewhere", Island::meadow())])).content
}

fn phase(app: &App) -> Phase {
    *app.world().resource::<State<Phase>>().get()
}

fn files_in(folder: &Path) -> BTreeSet<Vec<u8>> {
    folder
        .read_dir()
        .unwrap()
        .map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn each_content_has_its_own_saves_and_opens_only_a_copy_of_anothers() {
    let data = tempfile::tempdir().unwrap();
    let mut own = launch(meadow(), data.path());
    request(&mut own, Request::NewGame(0));
    walk(&mut own, 200);
    request(&mut own, Request::ToTitle);
    let slot = built_in_slot(data.path(), 0);
    let before = files_in(slot.folder());

    let mut other = launch_folder(other_world(), "isles", data.path());
    request(&mut other, Request::Continue(0));
    assert_eq!(phase(&other), Phase::Title);
    request(&mut other, Request::OpenCopy(0));
    assert!(phase(&other) == Phase::Playing && *other.world().resource::<Clock>() >= Clock(200));
    request(&mut other, Request::ToTitle);
    request(&mut other, Request::Continue(0));
    assert_eq!(
        (phase(&other), files_in(slot.folder())),
        (Phase::Playing, before)
    );
}

/// Format 1 shared its slots and names no content, and a player may copy any save into any slot.
#[test]
fn a_game_of_other_content_in_ones_own_slot_is_only_opened_as_a_copy() {
    let unnamed = Save::from(Play::of(other_world()).snapshot());
    let named = Save::from(Play::of(meadow()).snapshot())
        .played_with(&ContentId::of_folder("isles".as_ref()));
    for save in [unnamed, named] {
        let data = tempfile::tempdir().unwrap();
        let slot = built_in_slot(data.path(), 0);
        slot.clone()
            .claim()
            .unwrap()
            .write(&save, Retention::Lasting)
            .unwrap();
        let before = files_in(slot.folder());
        let mut app = launch(meadow(), data.path());
        request(&mut app, Request::Continue(0));
        assert!(settle(&mut app).contains("OtherContent") && phase(&app) == Phase::Title);
        request(&mut app, Request::OpenCopy(0));
        request(&mut app, Request::ToTitle);
        assert!(
            files_in(slot.folder()) == before
                && built_in_slot(data.path(), 1).contents().save().is_some()
        );
    }
}

#[test]
fn no_run_from_the_command_line_saves_over_anothers() {
    let data = tempfile::tempdir().unwrap();
    for seed in 1..=3 {
        let mut app = launch(meadow(), data.path());
        session::play(app.world_mut(), Snapshot::new_game(&meadow(), seed));
        for _ in 0..6 {
            request(&mut app, Request::Save);
            settle(&mut app);
        }
    }
    let seed_of = |trial| {
        save::read(&data.path().join(format!("saves/trial-{trial}")))
            .unwrap()
            .game
            .seed
            .0
    };
    assert_eq!([1, 2, 3].map(seed_of), [1, 2, 3]);
}

#[test]
fn each_new_game_has_its_own_seed_unless_one_was_asked_for() {
    let seeds = |is_fixed: bool| {
        let data = tempfile::tempdir().unwrap();
        let mut app = launch(meadow(), data.path());
        if !is_fixed {
            app.world_mut().remove_resource::<FixedSeed>();
        }
        BTreeSet::from_iter((0..3).map(|slot| {
            request(&mut app, Request::NewGame(slot));
            let seed = app.world().resource::<Seed>().0;
            request(&mut app, Request::ToTitle);
            seed
        }))
    };
    assert_eq!((seeds(true).len(), seeds(false).len()), (1, 3));
}

#[test]
fn a_game_that_was_saved_in_peril_resumes_paused() {
    let slime = Island::meadow().creature("slime", 200.0, 0.0).play();
    let mut hunted = slime.with_creature(Vec2::X * 40.0, |_| {});
    hunted.wait(0.5);
    for (mut play, is_in_danger) in [
        (started("storm"), true),
        (hunted, true),
        (Island::meadow().play(), false),
    ] {
        let data = tempfile::tempdir().unwrap();
        let game = play.snapshot();
        built_in_slot(data.path(), 0)
            .claim()
            .unwrap()
            .write(&game.clone().into(), Retention::Lasting)
            .unwrap();
        let mut app = launch(play.content, data.path());
        request(&mut app, Request::Continue(0));
        walk(&mut app, 60);
        assert_eq!(
            app.world().resource::<NextIntent>().wants_pause_menu,
            is_in_danger
        );
        assert_eq!(*app.world().resource::<Clock>() == game.clock, is_in_danger);
    }
}
