use archipelago::{
    input,
    session::{self, NextIntent},
    sim::{Activity, Report, Snapshot},
};
use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    time::TimeUpdateStrategy,
};

use crate::{harness::*, session::launch_with};

fn playing(island: Island) -> App {
    let mut play = island.play().carrying(&[("wooden_axe", 1)]);
    let mut app = launch_with(
        |app| _ = app.add_plugins((InputPlugin, input::plugin)),
        play.content.clone(),
        "unused".as_ref(),
    );
    session::play(app.world_mut(), play.snapshot());
    app.update();
    app
}

fn key(app: &mut App, key_code: KeyCode, state: ButtonState) {
    let message = KeyboardInput {
        key_code,
        logical_key: Key::Dead(None),
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    };
    app.world_mut().write_message(message);
}

fn run(app: &mut App, frames: u32) -> Snapshot {
    (0..frames).for_each(|_| app.update());
    Snapshot::capture(app.world_mut())
}

#[test]
fn wasd_and_the_arrows_both_walk() {
    let mut app = playing(Island::meadow());
    key(&mut app, KeyCode::KeyD, ButtonState::Pressed);
    key(&mut app, KeyCode::ArrowUp, ButtonState::Pressed);
    assert!(
        (run(&mut app, 30).place.at - START).normalize().abs_diff_eq(Vec2::new(1.0, -1.0).normalize(), 0.001)
    );
}

#[test]
fn taps_within_one_frame_and_between_ticks_all_count() {
    let mut app = playing(Island::meadow().prop("flax", 8.0, 0.0).prop("herb", -9.0, 0.0));
    for state in [ButtonState::Pressed, ButtonState::Released].repeat(2) {
        key(&mut app, KeyCode::KeyE, state);
    }
    // Two frames to a tick, as on a fast screen.
    app.insert_resource(TimeUpdateStrategy::ManualDuration(std::time::Duration::from_millis(9)));
    let pack = run(&mut app, 12).pack;
    assert_eq!((pack.slots.count("fibre".into()), pack.slots.count("herb".into())), (2, 1));
}

#[test]
fn a_click_that_closes_a_menu_swings_nothing() {
    let mut app = playing(Island::meadow());
    let click = |app: &mut App, state| {
        _ = app.world_mut().write_message(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: Entity::PLACEHOLDER,
        })
    };
    app.world_mut().resource_mut::<NextIntent>().set_paused(true);
    click(&mut app, ButtonState::Pressed);
    run(&mut app, 1);
    app.world_mut().resource_mut::<NextIntent>().set_paused(false);
    assert_eq!(run(&mut app, 5).player.activity, Activity::Free);

    click(&mut app, ButtonState::Released);
    click(&mut app, ButtonState::Pressed);
    run(&mut app, 2);
    assert!(
        app.world()
            .resource::<Messages<Report>>()
            .iter_current_update_messages()
            .any(|report| *report == Report::Swung)
    );
}
