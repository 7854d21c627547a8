//! Edits to the content reach the running game.

use std::{fs, thread, time::Duration};

use archipelago_content::Content;
use archipelago_dev as dev;
use archipelago_harness::*;
use archipelago_session::{self as session, BrokenContent, NextIntent, Request};
use archipelago_sim::Snapshot;
use bevy::prelude::*;

use crate::session::{launch, request, walk};

#[test]
fn saving_a_map_reloads_it_and_a_broken_one_leaves_the_last_good_world() {
    let folder = tempfile::tempdir().unwrap();
    write_out(&Island::meadow().files(), folder.path());
    let source = source_in(folder.path());
    let mut app = launch(Content::load(&source).unwrap(), folder.path());
    app.insert_resource(source).add_plugins(dev::reload::plugin);
    app.update();
    request(&mut app, Request::NewGame(0));
    walk(&mut app, 200);
    let objects = |app: &App| {
        app.world().resource::<Content>().levels["test".into()]
            .objects
            .len()
    };
    let error = |app: &App| app.world().resource::<BrokenContent>().0.clone();
    let save_as_tiled_does = |app: &mut App, text: &str, has_arrived: &dyn Fn(&App) -> bool| {
        fs::write(folder.path().join("maps/test.tmx.partial"), text).unwrap();
        fs::rename(
            folder.path().join("maps/test.tmx.partial"),
            folder.path().join("maps/test.tmx"),
        )
        .unwrap();
        let has_come = (0..3000).any(|_| {
            thread::sleep(Duration::from_millis(10));
            app.update();
            has_arrived(app)
        });
        assert!(has_come, "the edit was never noticed");
    };

    let edit = Island::meadow()
        .prop("oak", 0.0, 60.0)
        .files()
        .text("maps/test.tmx")
        .unwrap()
        .to_owned();
    save_as_tiled_does(&mut app, &edit[..edit.len() / 2], &|app| {
        error(app).is_some()
    });
    assert!(error(&app).unwrap().starts_with("maps/test.tmx") && objects(&app) == 1);
    save_as_tiled_does(&mut app, &edit, &|app| objects(app) == 2);
    assert!(Snapshot::capture(app.world_mut()).place.at.x > START.x + 100.0);
    save_as_tiled_does(&mut app, &edit, &|app| {
        error(app).is_some_and(|error| error.contains("`meet` can't be met"))
    });
}

#[test]
fn a_reload_keeps_the_game_frees_a_walled_in_player_while_paused_and_leaks_no_entities() {
    let oak = || {
        Island::meadow()
            .prop("oak", 20.0, 4.0)
            .creature("cow", 300.0, 0.0)
    };
    let mut play = oak().play().carrying(&[("stone_axe", 1)]);
    for _ in 0..4 {
        play.swing(Vec2::X);
    }
    let mut app = launch(play.content.clone(), "unused".as_ref());
    session::play(app.world_mut(), play.snapshot());
    app.world_mut().resource_mut::<NextIntent>().is_away = true;
    let wall = Rect::new(-60.0, -60.0, 10.0, 60.0);
    let plain = play.content.clone();
    let walled = oak().area("solid", "", wall, &[]).play().content;

    let mut entities = Vec::new();
    for content in [walled, plain].iter().cycle().take(200) {
        session::reload(app.world_mut(), content.clone());
        app.update();
        entities.push(app.world_mut().query::<Entity>().iter(app.world()).count());
    }
    let before = play.snapshot();
    let after = Snapshot::capture(app.world_mut());
    assert!(
        entities.iter().all(|&count| count == entities[0]),
        "{entities:?}"
    );
    assert!(!wall.contains(after.place.at - START) && after.clock == before.clock);
    let kept = |game: &Snapshot| {
        format!(
            "{:?}",
            (
                &game.pack,
                &game.vitals,
                &game.facts,
                &game.islands[&"test".into()].props
            )
        )
    };
    assert!(kept(&after) == kept(&before) && !before.islands[&"test".into()].props.is_empty());
}
