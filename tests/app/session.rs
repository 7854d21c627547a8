use std::{fs, path::Path, thread, time::Duration};

use archipelago_content::Content;
use archipelago_harness::*;
use archipelago_save::{self as save, Recording};
use archipelago_session::{
    self as session, FixedSeed, NextIntent, Notice, Phase, Request, SaveLibrary, Saving,
};
use archipelago_settings as settings;
use archipelago_sim::{self as sim, Game, Snapshot};
use bevy::{
    prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy, window::WindowCloseRequested,
};

/// At the title screen, with no window, and a tick to each frame.
pub fn launch(content: Content, data_dir: &Path) -> App {
    launch_with(|_| {}, content, data_dir)
}

pub fn launch_with(plugin: fn(&mut App), content: Content, data_dir: &Path) -> App {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        StatesPlugin,
        session::plugin,
        settings::plugin,
        plugin,
    ))
    .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    app.insert_resource(content)
        .insert_resource(Saving::new(SaveLibrary {
            data_dir: data_dir.into(),
            content: default(),
        }));
    app.insert_resource(FixedSeed(7));
    session::show_title(app.world_mut());
    app
}

pub fn request(app: &mut App, request: Request) {
    app.world_mut().write_message(request);
    app.update();
}

pub fn walk(app: &mut App, frames: u32) {
    app.world_mut()
        .resource_mut::<NextIntent>()
        .hold(Vec2::X, None);
    for _ in 0..frames {
        app.update();
    }
}

pub fn meadow() -> Content {
    Island::meadow().play().content
}

#[test]
fn closing_the_window_saves_and_the_next_launch_continues() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame(0));
    walk(&mut app, 200);
    let left = Snapshot::capture(app.world_mut());
    app.world_mut().write_message(WindowCloseRequested {
        window: Entity::PLACEHOLDER,
    });
    app.update();
    assert_eq!(app.should_exit(), Some(AppExit::Success));
    drop(app);

    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::Continue(0));
    assert!(left.place.at.x > START.x + 100.0);
    assert_eq!(Snapshot::capture(app.world_mut()).hash(), left.hash());

    let recording = Recording::read(&data.path().join("last-recording.ron"), &meadow()).unwrap();
    assert_eq!(recording.final_hash, Some(left.hash()));
    let mut replay = Game::new(meadow(), recording.start.clone());
    for intent in recording.into_intents() {
        replay.step(intent);
    }
    assert_eq!(Snapshot::capture(&mut replay.world).hash(), left.hash());
}

#[test]
fn the_shipped_game_can_be_begun_left_and_continued_from_the_title() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(SHIPPED.clone(), data.path());
    for (asked, phase) in [
        (Request::NewGame(0), Phase::Playing),
        (Request::ToTitle, Phase::Title),
        (Request::Continue(0), Phase::Playing),
    ] {
        request(&mut app, asked);
        walk(&mut app, 5);
        assert_eq!(*app.world().resource::<State<Phase>>().get(), phase);
    }
}

/// Lets the save that is being written, if any, finish. Returns what the player was told meanwhile.
pub fn settle(app: &mut App) -> String {
    let mut told = String::new();
    loop {
        told += &format!(
            "{:?}",
            Vec::from_iter(app.world_mut().resource_mut::<Messages<Notice>>().drain())
        );
        if !app.world().resource::<Saving>().is_writing() {
            return told;
        }
        thread::sleep(Duration::from_millis(1));
        app.update();
    }
}

fn is_saved(app: &mut App, slot: usize) -> bool {
    settle(app);
    app.world()
        .resource::<Saving>()
        .library
        .slot(slot)
        .contents()
        .save()
        .is_some()
}

#[test]
fn the_game_saves_itself_quietly_every_ten_seconds_and_for_good_every_two_minutes() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame(2));
    let slot = built_in_slot(data.path(), 2);
    let lasting = || {
        slot.folder()
            .read_dir()
            .unwrap()
            .filter(|file| file.as_ref().unwrap().file_name().len() == "000001.ron".len())
            .count()
    };
    for second in 1..=125 {
        walk(&mut app, 60);
        assert!(
            !settle(&mut app).contains("Saved") || second >= 119,
            "at {second}"
        );
        let saved = slot.contents().save().map_or(0, |save| save.seconds_played);
        assert!(saved + 12 >= second, "{saved} at {second}");
        assert!(lasting() == 0 || second >= 119, "at {second}");
    }
    assert!(lasting() == 1 && !is_saved(&mut app, 0));
}

#[test]
fn what_is_done_in_a_menu_is_saved_too_and_an_idle_menu_saves_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame(0));
    app.world_mut()
        .resource_mut::<NextIntent>()
        .set_paused(true);
    let files_after_a_while = |app: &mut App| {
        walk(app, 700);
        settle(app);
        Vec::from_iter(
            built_in_slot(data.path(), 0)
                .folder()
                .read_dir()
                .unwrap()
                .map(|file| file.unwrap().path()),
        )
    };
    assert_eq!(files_after_a_while(&mut app), files_after_a_while(&mut app));
    app.world_mut()
        .resource_mut::<NextIntent>()
        .send(sim::PlayerCommand::Select(3));
    files_after_a_while(&mut app);
    assert_eq!(
        built_in_slot(data.path(), 0)
            .contents()
            .save()
            .unwrap()
            .game
            .pack
            .selected,
        3
    );
}

#[test]
fn the_game_saves_itself_on_travel_and_at_a_milestone() {
    let ahead = Rect::new(100.0, -50.0, 150.0, 50.0);
    let travel = world([
        (
            "one",
            Island::meadow().area("exit", "", ahead, &[("map", "two")]),
        ),
        ("two", Island::meadow()),
    ]);
    let goal = with_goal(
        Island::meadow()
            .area("landmark", "Hill", ahead, &[])
            .files(),
        r#"Did(Visited("Hill")), milestone: "hill""#,
    );
    for files in [travel, goal] {
        let data = tempfile::tempdir().unwrap();
        let mut app = launch(Content::from_files(files).unwrap(), data.path());
        request(&mut app, Request::NewGame(0));
        walk(&mut app, 130);
        assert!(!is_saved(&mut app, 0));
        walk(&mut app, 130);
        assert!(is_saved(&mut app, 0));
    }
}

#[test]
fn leaving_the_title_or_a_trial_game_never_touches_the_players_saves() {
    let data = tempfile::tempdir().unwrap();
    let content = meadow();
    let mut app = launch(content.clone(), data.path());
    request(&mut app, Request::Quit);
    session::play(app.world_mut(), Snapshot::new_game(&content, 1));
    request(&mut app, Request::Quit);
    assert!(save::read(&data.path().join("saves/trial-1")).is_ok() && !is_saved(&mut app, 0));
}

#[test]
fn continuing_past_a_damaged_save_says_so_and_keeps_it_for_good() {
    let data = tempfile::tempdir().unwrap();
    let (_, last) = slot_with(2, &Island::meadow().play().snapshot(), data.path());
    fs::write(&last, "(version: 1, seconds_pl").unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::Continue(0));
    assert!(
        settle(&mut app).contains("SetAside")
            && *app.world().resource::<State<Phase>>().get() == Phase::Playing
    );
    for _ in 0..8 {
        request(&mut app, Request::Save);
        settle(&mut app);
    }
    assert_eq!(
        fs::read_to_string(last.with_extension("damaged-1.ron")).unwrap(),
        "(version: 1, seconds_pl"
    );
}

#[test]
fn nothing_starts_over_a_saved_game_or_a_newer_one() {
    let data = tempfile::tempdir().unwrap();
    let (_, last) = slot_with(1, &Island::meadow().play().snapshot(), data.path());
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame(0));
    fs::write(&last, "(version: 9)").unwrap();
    request(&mut app, Request::NewGame(0));
    request(&mut app, Request::Continue(0));
    assert!(
        settle(&mut app).contains("format 9")
            && *app.world().resource::<State<Phase>>().get() == Phase::Title
    );
    assert_eq!(fs::read_to_string(last).unwrap(), "(version: 9)");
}

#[test]
fn a_second_copy_of_the_game_keeps_out_of_the_first_ones_slot() {
    let data = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| launch(meadow(), data.path()));
    request(&mut first, Request::NewGame(0));
    request(&mut first, Request::Save);
    settle(&mut first);
    for refused in [
        Request::Continue(0),
        Request::Delete(0),
        Request::NewGame(0),
    ] {
        request(&mut second, refused);
        assert!(settle(&mut second).contains("SlotInUse"));
    }
    request(&mut first, Request::ToTitle);
    request(&mut second, Request::Continue(0));
    assert_eq!(
        *second.world().resource::<State<Phase>>().get(),
        Phase::Playing
    );
}

#[test]
fn when_saving_fails_the_player_is_told_and_it_works_again_once_it_can() {
    let data = tempfile::tempdir().unwrap();
    fs::write(
        data.path().join("saves"),
        "a file where the folder should be",
    )
    .unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame(0));
    request(&mut app, Request::Save);
    assert!(settle(&mut app).contains("SaveFailed"));
    fs::remove_file(data.path().join("saves")).unwrap();
    request(&mut app, Request::Save);
    assert!(is_saved(&mut app, 0));
}

/// A rule with a fault in it.
fn trip(position: Single<&sim::Position, With<sim::Player>>) {
    assert!(position.0.x < START.x + 50.0, "tripped");
}

#[test]
#[ignore = "the next test runs it"]
fn crashing() {
    let Some(data_dir) = childs_folder() else {
        return;
    };
    fs::write(data_dir.join("log"), "all was well").unwrap();
    let mut app = launch(meadow(), &data_dir);
    app.add_plugins(session::crashes::plugin(
        data_dir.clone(),
        data_dir.join("log"),
    ))
    .add_systems(FixedPostUpdate, trip);
    request(&mut app, Request::NewGame(0));
    walk(&mut app, 600);
}

#[test]
fn a_crash_leaves_the_log_and_a_recording_that_leads_up_to_it() {
    let data = tempfile::tempdir().unwrap();
    assert!(
        !child_process("session::crashing", data.path())
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(
        fs::read_to_string(data.path().join("crashes/1/full.log")).unwrap(),
        "all was well"
    );
    let recording =
        Recording::read(&data.path().join("crashes/1/recording.ron"), &meadow()).unwrap();
    let mut replay = Game::new(meadow(), recording.start.clone());
    let tripped = recording.into_intents().map(|intent| {
        replay.step(intent);
        Snapshot::capture(&mut replay.world).place.at.x >= START.x + 50.0
    });
    let tripped: Vec<bool> = tripped.collect();
    assert_eq!(
        tripped.iter().position(|&is_so| is_so),
        Some(tripped.len() - 1)
    );
}

#[test]
fn when_saving_fails_each_quit_warns_unless_it_has_just_done_so() {
    let data = tempfile::tempdir().unwrap();
    fs::write(
        data.path().join("saves"),
        "a file where the folder should be",
    )
    .unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame(0));
    for _ in 0..3 {
        walk(&mut app, 1000);
        request(&mut app, Request::Quit);
        assert!(app.should_exit().is_none() && settle(&mut app).contains("NotLeft"));
    }
    request(&mut app, Request::Quit);
    assert_eq!(app.should_exit(), Some(AppExit::Success));
}
