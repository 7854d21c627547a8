use std::{fs, path::Path};

use archipelago_content::Share;
use archipelago_harness::*;
use archipelago_save as save;
use archipelago_session::{Notice, Request};
use archipelago_settings::{self as settings, Action, Bindings, Button, InterfaceSize, Settings};
use archipelago_sim::{Assists, Clock, PlayerCommand, Report, Vitals};
use bevy::{prelude::*, time::TimeUpdateStrategy};

use crate::session::{launch_with, request};

fn launch(data_dir: &Path) -> App {
    let mut app = launch_with(
        settings::file::plugin,
        Island::meadow().play().content,
        data_dir,
    );
    settings::file::load(app.world_mut(), data_dir);
    app
}

fn settings(app: &mut App) -> &mut Settings {
    app.world_mut().resource_mut::<Settings>().into_inner()
}

#[test]
fn settings_are_kept_between_runs_even_when_changed_just_before_quitting() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(data.path());
    settings(&mut app).volumes.music = Share::default();
    settings(&mut app)
        .bindings
        .bind(Action::Dodge, 1, Some(Button::Mouse(MouseButton::Right)));
    request(&mut app, Request::Quit);
    assert!(
        settings(&mut launch(data.path())) == settings(&mut app)
            && *settings(&mut app) != default()
    );
}

#[test]
fn settings_of_the_first_format_open_whole() {
    let mut app = launch(&Path::new(CHECKOUT).join("tests/fixtures"));
    let Settings {
        volumes,
        picture,
        assists,
        bindings,
        letters,
        language,
        mods,
    } = settings(&mut app);
    assert!(language.is_none() && mods.is_empty());
    assert_eq!(
        (
            volumes.music.get(),
            picture.interface,
            assists.rules.less_damage
        ),
        (0.4, InterfaceSize::Large, true)
    );
    assert_eq!(
        bindings.of(Action::Dodge).nth(1),
        Some(Button::Mouse(MouseButton::Right))
    );
    assert_eq!(
        (bindings.of(Action::Map).next(), letters[&KeyCode::KeyW]),
        (Some(Button::Key(KeyCode::KeyM)), 'z')
    );
}

#[test]
fn a_broken_settings_file_is_reported_and_kept() {
    let data = tempfile::tempdir().unwrap();
    let broken = "(volumes: (music: 11))";
    fs::write(data.path().join("settings.ron"), broken).unwrap();
    let mut app = launch(data.path());
    let told = app
        .world_mut()
        .resource_mut::<Messages<Notice>>()
        .drain()
        .next();
    assert!(
        matches!(told, Some(Notice::SettingsBroken(problem)) if problem.to_string().contains("settings.ron: line 1"))
    );
    settings(&mut app).picture.plain_font = true;
    request(&mut app, Request::Quit);
    assert_eq!(
        fs::read_to_string(data.path().join("settings.damaged-1.ron")).unwrap(),
        broken
    );
    assert!(settings(&mut launch(data.path())).picture.plain_font);
}

#[test]
fn the_settings_assists_reach_the_rules_and_the_speed() {
    let data = tempfile::tempdir().unwrap();
    let mut app = launch(data.path());
    settings(&mut app).assists.rules.less_damage = true;
    settings(&mut app).assists.speed = Share::FULL.plus(-0.5);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(100),
    ));
    request(&mut app, Request::NewGame(0));
    for _ in 0..100 {
        app.update();
    }
    assert_eq!(
        *app.world().resource::<Assists>(),
        Assists {
            less_damage: true,
            ..default()
        }
    );
    assert_near(app.world().resource::<Clock>().0 as f32, 300.0, 7.0);
}

#[test]
fn slower_needs_halves_hunger_and_thirst_and_less_damage_halves_even_the_lightest_blows() {
    let after = |assists| {
        let mut play = beside("slime");
        play.send(PlayerCommand::ChooseAssists(assists));
        let before = play.get::<Vitals>().water.get();
        play.wait_until(60.0, |play| {
            play.reports
                .iter()
                .filter(|&report| *report == Report::PlayerStruck)
                .count()
                == 4
        });
        (
            10 - play.half_hearts(),
            before - play.get::<Vitals>().water.get(),
        )
    };
    let (wounds, thirst) = after(default());
    assert_eq!(
        (
            wounds,
            after(Assists {
                less_damage: true,
                ..default()
            })
        ),
        (4, (2, thirst))
    );
    let (same_wounds, less_thirst) = after(Assists {
        slower_needs: true,
        ..default()
    });
    assert_eq!(same_wounds, 4);
    assert_near(less_thirst / thirst, 0.5, 0.01);
}

#[test]
fn the_released_games_settings_open_whole() {
    let path = Path::new(CHECKOUT).join("tests/fixtures/format-1/settings.ron");
    let Settings {
        volumes,
        picture,
        bindings,
        ..
    } = save::read_ron(&path).unwrap();
    assert_eq!((volumes.master.get(), volumes.music.get()), (0.8, 0.7));
    assert!(picture.interface == InterfaceSize::Large && picture.plain_font);
    assert!(
        bindings
            .of(Action::Use)
            .eq(Bindings::default().of(Action::Use))
    );
}
