use std::{fs, path::Path, thread, time::Duration};

use archipelago::{
    content::{Content, Source},
    dev,
    save::{Recording, SaveSlot},
    session::{self, BrokenContent, NextIntent, Phase, Request, Saving},
    sim::{Game, Snapshot},
};
use bevy::{prelude::*, time::TimeUpdateStrategy, window::WindowCloseRequested};

use crate::harness::*;

/// At the title screen, with no window, and a tick to each frame.
pub fn launch(content: Content, data_dir: &Path) -> App {
    launch_with(|_| {}, content, data_dir)
}

pub fn launch_with(plugin: fn(&mut App), content: Content, data_dir: &Path) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, session::plugin, plugin))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    app.insert_resource(content).insert_resource(Saving::new(
        data_dir.into(),
        7,
        Some(SaveSlot::trial(data_dir)),
    ));
    session::show_title(app.world_mut());
    app
}

pub fn request(app: &mut App, request: Request) {
    app.world_mut().write_message(request);
    app.update();
}

fn walk(app: &mut App, frames: u32) {
    app.world_mut().resource_mut::<NextIntent>().hold(Vec2::X, None);
    (0..frames).for_each(|_| app.update());
}

fn meadow() -> Content {
    Island::meadow().play().content
}

#[test]
fn closing_the_window_saves_and_the_next_launch_continues() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame);
    walk(&mut app, 200);
    let left = Snapshot::capture(app.world_mut());
    app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    app.update();
    assert_eq!(app.should_exit(), Some(AppExit::Success));

    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::Continue);
    assert!(left.place.at.x > START.x + 100.0);
    assert_eq!(Snapshot::capture(app.world_mut()).hash(), left.hash());

    let recording = Recording::read(&data.path().join("last-recording.ron"), &meadow()).unwrap();
    let mut replay = Game::new(meadow(), recording.start.clone());
    recording.into_intents().for_each(|intent| _ = replay.step(intent));
    assert_eq!(Snapshot::capture(&mut replay.world).hash(), left.hash());
}

#[test]
fn the_game_saves_itself_every_two_minutes() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame);
    walk(&mut app, 7100);
    assert!(!SaveSlot::main(data.path()).is_taken());
    walk(&mut app, 200);
    assert!(SaveSlot::main(data.path()).read().is_ok());
}

#[test]
fn leaving_the_title_or_a_trial_game_never_touches_the_players_save() {
    let (data, content) = (tempfile::tempdir().unwrap(), meadow());
    let mut app = launch(content.clone(), data.path());
    request(&mut app, Request::Quit);
    session::play(app.world_mut(), Snapshot::new_game(&content, 1));
    request(&mut app, Request::Quit);
    assert!(SaveSlot::trial(data.path()).is_taken() && !SaveSlot::main(data.path()).is_taken());
}

#[test]
fn a_save_that_cannot_be_read_is_kept_through_a_new_game() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("saves")).unwrap();
    fs::write(data.path().join("saves/game.ron"), "(version: 9)").unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::Continue);
    assert_eq!(*app.world().resource::<Phase>(), Phase::Title);
    request(&mut app, Request::NewGame);
    request(&mut app, Request::Save);
    assert_eq!(fs::read_to_string(data.path().join("saves/game.unreadable-1.ron")).unwrap(), "(version: 9)");
}

#[test]
fn when_saving_fails_the_first_quit_only_warns() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("saves"), "a file where the folder should be").unwrap();
    let mut app = launch(meadow(), data.path());
    request(&mut app, Request::NewGame);
    request(&mut app, Request::Quit);
    assert_eq!(app.should_exit(), None);
    request(&mut app, Request::Quit);
    assert_eq!(app.should_exit(), Some(AppExit::Success));
}

#[test]
fn saving_a_map_reloads_it_and_a_broken_one_leaves_the_last_good_world() {
    let folder = tempfile::tempdir().unwrap();
    write_out(&Island::meadow().files(), folder.path());
    let source = Source { folder: Some(folder.path().into()), maps: Vec::new() };
    let mut app = launch(Content::load(&source).unwrap(), folder.path());
    app.add_plugins(dev::reload::plugin(source));
    request(&mut app, Request::NewGame);
    walk(&mut app, 200);
    let objects = |app: &App| app.world().resource::<Content>().levels["test".into()].objects.len();
    let error = |app: &App| app.world().resource::<BrokenContent>().0.clone();
    let save_as_tiled_does = |app: &mut App, text: &str, has_arrived: &dyn Fn(&App) -> bool| {
        fs::write(folder.path().join("maps/test.tmx.partial"), text).unwrap();
        fs::rename(folder.path().join("maps/test.tmx.partial"), folder.path().join("maps/test.tmx")).unwrap();
        let has_come = (0..3000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            app.update();
            has_arrived(app)
        });
        assert!(has_come, "the edit was never noticed");
    };

    let edit = Island::meadow().prop("oak", 0.0, 60.0).files().text("maps/test.tmx").unwrap().to_owned();
    save_as_tiled_does(&mut app, &edit[..edit.len() / 2], &|app| error(app).is_some());
    assert!(error(&app).unwrap().starts_with("maps/test.tmx") && objects(&app) == 1);
    save_as_tiled_does(&mut app, &edit, &|app| objects(app) == 2);
    assert!(error(&app).is_none() && Snapshot::capture(app.world_mut()).place.at.x > START.x + 100.0);
}
