use archipelago_harness::*;
use archipelago_input::{self as input, Device, MenuAction};
use archipelago_session::{self as session, NextIntent};
use archipelago_settings::{Action, Button, Settings};
use archipelago_sim::{Activity, Report, Snapshot};
use archipelago_ui::widgets::buttons::{Buttons, Label};
use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowFocused,
};
use leafwing_input_manager::prelude::ActionState;

use crate::session::launch_with;

fn playing(island: Island) -> App {
    let mut play = island.play().carrying(&[("wooden_axe", 1)]);
    let mut app = launch_with(
        |app| _ = app.add_plugins((InputPlugin, input::plugin, input::away::plugin)),
        play.content.clone(),
        "unused".as_ref(),
    );
    session::play(app.world_mut(), play.snapshot());
    app.update();
    app
}

pub fn key(app: &mut App, key_code: KeyCode, state: ButtonState) {
    typing(app, key_code, Key::Dead(None), state);
}

fn typing(app: &mut App, key_code: KeyCode, logical_key: Key, state: ButtonState) {
    let message = KeyboardInput {
        key_code,
        logical_key,
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    };
    app.world_mut().write_message(message);
}

fn click(app: &mut App, state: ButtonState) {
    let message = MouseButtonInput {
        button: MouseButton::Left,
        state,
        window: Entity::PLACEHOLDER,
    };
    app.world_mut().write_message(message);
}

fn run(app: &mut App, frames: u32) -> Snapshot {
    for _ in 0..frames {
        app.update();
    }
    Snapshot::capture(app.world_mut())
}

#[test]
fn wasd_and_the_arrows_both_walk() {
    let mut app = playing(Island::meadow());
    key(&mut app, KeyCode::KeyD, ButtonState::Pressed);
    key(&mut app, KeyCode::ArrowUp, ButtonState::Pressed);
    assert!(
        (run(&mut app, 30).place.at - START)
            .normalize()
            .abs_diff_eq(Vec2::new(1.0, -1.0).normalize(), 0.001)
    );
}

#[test]
fn taps_within_one_frame_and_between_ticks_all_count() {
    let mut app = playing(
        Island::meadow()
            .prop("flax", 8.0, 0.0)
            .prop("herb", -9.0, 0.0),
    );
    for state in [ButtonState::Pressed, ButtonState::Released].repeat(2) {
        key(&mut app, KeyCode::KeyE, state);
    }
    // Two frames to a tick, as on a fast screen.
    app.insert_resource(TimeUpdateStrategy::ManualDuration(
        std::time::Duration::from_millis(9),
    ));
    let pack = run(&mut app, 12).pack;
    assert_eq!(
        (
            pack.slots.count("fibre".into()),
            pack.slots.count("herb".into())
        ),
        (3, 1)
    );
}

#[test]
fn holding_interact_fells_the_tree_that_it_was_pressed_at_and_no_other() {
    let is_felled_by_holding = |island: Island| {
        let mut app = playing(island.prop("oak", 18.0, 0.0));
        key(&mut app, KeyCode::KeyE, ButtonState::Pressed);
        let game = run(&mut app, 150);
        game.islands[&game.place.island]
            .props
            .values()
            .any(|prop| prop.is_felled(game.clock))
    };
    assert!(is_felled_by_holding(Island::meadow()));
    assert!(!is_felled_by_holding(
        Island::meadow().prop("flax", -8.0, 0.0)
    ));
}

#[test]
fn a_click_that_closes_a_menu_swings_nothing() {
    let mut app = playing(Island::meadow());
    app.world_mut()
        .resource_mut::<NextIntent>()
        .set_paused(true);
    click(&mut app, ButtonState::Pressed);
    run(&mut app, 1);
    app.world_mut()
        .resource_mut::<NextIntent>()
        .set_paused(false);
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

#[test]
fn a_click_swings_at_the_cursor_whatever_key_goes_down_with_it_and_the_use_key_swings_ahead() {
    let mut app = playing(Island::meadow());
    app.world_mut().resource_mut::<input::Cursor>().mouse = Vec2::new(-40.0, 0.0);
    key(&mut app, KeyCode::KeyD, ButtonState::Pressed);
    click(&mut app, ButtonState::Pressed);
    assert_eq!(run(&mut app, 2).player.facing, Vec2::NEG_X);

    click(&mut app, ButtonState::Released);
    run(&mut app, 60);
    key(&mut app, KeyCode::KeyK, ButtonState::Pressed);
    let player = run(&mut app, 2).player;
    assert!(matches!(player.activity, Activity::Swinging(_)) && player.facing == Vec2::X);
}

fn pad(app: &mut App) -> Entity {
    let pad = app.world_mut().spawn(Gamepad::default()).id();
    app.update();
    pad
}

fn push(app: &mut App, gamepad: Entity, axis: GamepadAxis, value: f32) {
    app.world_mut()
        .write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            gamepad, axis, value,
        )));
    app.update();
}

fn press(app: &mut App, gamepad: Entity, button: GamepadButton, value: f32) {
    app.world_mut()
        .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            gamepad, button, value,
        )));
    app.update();
}

fn prompt(app: &App, action: Action) -> Label {
    let world = app.world();
    Buttons {
        settings: world.resource(),
        device: *world.resource::<Device>(),
        is_pointing: false,
        text: &SHIPPED.text,
    }
    .of(action)
}

#[test]
fn whichever_gamepad_is_touched_walks_as_far_as_its_stick_is_pushed_and_swings_where_the_other_aims()
 {
    let mut app = playing(Island::meadow());
    let [_, second] = [pad(&mut app), pad(&mut app)];
    push(&mut app, second, GamepadAxis::LeftStickY, 0.6);
    let velocity = run(&mut app, 30).player.velocity;
    assert!(
        velocity.x == 0.0 && (-55.0..-30.0).contains(&velocity.y),
        "{velocity}"
    );
    push(&mut app, second, GamepadAxis::RightStickX, -1.0);
    press(&mut app, second, GamepadButton::West, 1.0);
    let player = run(&mut app, 1).player;
    assert!(matches!(player.activity, Activity::Swinging(_)) && player.facing == Vec2::NEG_X);
    press(&mut app, second, GamepadButton::RightTrigger, 1.0);
    assert_eq!(run(&mut app, 60).pack.selected, 1);
}

#[test]
fn every_menu_action_has_a_key_and_a_button_whatever_is_bound() {
    let mut app = playing(Island::meadow());
    let gamepad = pad(&mut app);
    let mut settings = app.world_mut().resource_mut::<Settings>();
    for (action, _) in settings.bindings.clone().rows() {
        for column in 0..4 {
            settings.bindings.bind(action, column, None);
        }
    }
    let is_down = |app: &mut App, action| {
        app.world_mut()
            .query::<&ActionState<MenuAction>>()
            .single(app.world())
            .unwrap()
            .pressed(&action)
    };
    for action in MenuAction::ALL {
        let (keys, button) = action.buttons();
        for (state, value) in [(ButtonState::Pressed, 1.0), (ButtonState::Released, 0.0)] {
            key(&mut app, keys[0], state);
            app.update();
            assert_eq!(is_down(&mut app, action), value == 1.0, "{action:?}");
        }
        press(&mut app, gamepad, button, 1.0);
        assert!(is_down(&mut app, action), "{action:?}");
        press(&mut app, gamepad, button, 0.0);
    }
    assert_eq!(
        app.world()
            .resource::<Settings>()
            .bindings
            .of(Action::Pause)
            .count(),
        2
    );
}

#[test]
fn binding_a_button_that_is_taken_swaps_the_two() {
    let mut app = playing(Island::meadow());
    app.world_mut().resource_mut::<Settings>().bindings.bind(
        Action::Right,
        0,
        Some(Button::Key(KeyCode::KeyW)),
    );
    key(&mut app, KeyCode::KeyW, ButtonState::Pressed);
    assert_eq!(run(&mut app, 30).player.velocity.normalize(), Vec2::X);
    assert_eq!(prompt(&app, Action::Up), Label::Key("D".into()));
}

#[test]
fn prompts_follow_the_device_and_the_layout() {
    let mut app = playing(Island::meadow());
    let gamepad = pad(&mut app);
    let walking = |app: &App| [Action::Up, Action::Left].map(|action| prompt(app, action));
    press(&mut app, gamepad, GamepadButton::South, 1.0);
    assert_eq!(prompt(&app, Action::Interact), Label::Icon("pad_south"));
    // On AZERTY, the key marked W is where QWERTY has its Z.
    for (letter, names) in [("w", ["Z", "Q"]), ("z", ["W", "A"])] {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            typing(
                &mut app,
                KeyCode::KeyZ,
                Key::Character(letter.into()),
                state,
            );
            app.update();
        }
        assert_eq!(walking(&app), names.map(|name| Label::Key(name.into())));
    }
}

#[test]
fn every_button_that_the_story_names_is_known() {
    let buttons = Buttons {
        settings: &default(),
        device: Device::Keyboard,
        is_pointing: false,
        text: &SHIPPED.text,
    };
    let goals = SHIPPED
        .story
        .goals
        .values()
        .flat_map(|goal| goal.hints.iter().chain([&goal.text]));
    for words in goals.chain(SHIPPED.set_pieces.values().map(|piece| &piece.controls)) {
        assert!(!buttons.name_in(words).contains('{'), "{words}");
    }
    assert_eq!(
        buttons.name_in("{Sideways}, {Dodge} and {nothing}"),
        "A/D, Space and {nothing}"
    );
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_held_keys() {
    let mut app = playing(Island::meadow());
    let focus = |app: &mut App, focused| {
        app.world_mut().write_message(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        });
        run(app, 2)
    };
    key(&mut app, KeyCode::KeyD, ButtonState::Pressed);
    run(&mut app, 20);
    let left = focus(&mut app, false).clock;
    assert_eq!(run(&mut app, 60).clock, left);
    focus(&mut app, true);
    let back = run(&mut app, 30);
    assert!(back.clock > left && back.player.velocity == Vec2::ZERO);
}

fn menu_action(app: &mut App, action: MenuAction) -> bool {
    app.world_mut()
        .query::<&ActionState<MenuAction>>()
        .single(app.world())
        .unwrap()
        .pressed(&action)
}

#[test]
fn a_drifting_stick_or_a_pedal_counts_only_when_it_changes_and_keys_win() {
    let mut app = playing(Island::meadow());
    let drifting = pad(&mut app);
    push(&mut app, drifting, GamepadAxis::LeftStickX, 0.3);
    let pedal = app.world_mut().spawn(Gamepad::default()).id();
    push(&mut app, pedal, GamepadAxis::LeftStickY, -1.0);
    assert_eq!(run(&mut app, 30).player.velocity, Vec2::ZERO);
    assert!(
        *app.world().resource::<Device>() == Device::Keyboard
            && !menu_action(&mut app, MenuAction::Down)
    );

    push(&mut app, drifting, GamepadAxis::LeftStickX, 1.0);
    assert_eq!(run(&mut app, 30).player.velocity.normalize(), Vec2::X);
    key(&mut app, KeyCode::KeyW, ButtonState::Pressed);
    app.update();
    push(&mut app, drifting, GamepadAxis::LeftStickX, -1.0);
    assert_eq!(run(&mut app, 30).player.velocity.normalize(), Vec2::NEG_Y);
    key(&mut app, KeyCode::KeyW, ButtonState::Released);
    assert_eq!(run(&mut app, 30).player.velocity, Vec2::ZERO);
}

#[test]
fn a_pad_works_no_menu_while_another_window_has_the_focus() {
    let mut app = playing(Island::meadow());
    let gamepad = pad(&mut app);
    for focused in [true, false, true] {
        app.world_mut().write_message(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        });
        app.update();
        press(&mut app, gamepad, GamepadButton::South, 1.0);
        assert_eq!(menu_action(&mut app, MenuAction::Confirm), focused);
        press(&mut app, gamepad, GamepadButton::South, 0.0);
    }
}

#[test]
fn a_pads_taps_within_one_frame_all_count() {
    let mut app = playing(Island::meadow());
    let gamepad = pad(&mut app);
    for value in [1.0, 0.0, 1.0, 0.0] {
        let tap = RawGamepadButtonChangedEvent::new(gamepad, GamepadButton::RightTrigger, value);
        app.world_mut().write_message(RawGamepadEvent::Button(tap));
    }
    assert_eq!(run(&mut app, 10).pack.selected, 2);
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_unplugging_another_does_not() {
    let mut app = playing(Island::meadow());
    let [used, idle] = [pad(&mut app), pad(&mut app)];
    push(&mut app, used, GamepadAxis::LeftStickX, 1.0);
    for (gamepad, pauses) in [(idle, false), (used, true)] {
        app.world_mut().entity_mut(gamepad).remove::<Gamepad>();
        app.update();
        assert_eq!(app.world().resource::<NextIntent>().is_paused(), pauses);
    }
}

#[test]
fn the_hotbar_moves_one_slot_a_notch_on_a_wheel_or_a_touchpad() {
    use MouseScrollUnit::{Line, Pixel};
    for (unit, y, frames, slot) in [
        (Line, -1.0, 3, 3),
        (Line, 2.0, 1, 6),
        (Line, -0.125, 16, 2),
        (Pixel, -6.25, 40, 2),
    ] {
        let mut app = playing(Island::meadow());
        for _ in 0..frames {
            let scroll = MouseWheel {
                unit,
                x: 0.0,
                y,
                window: Entity::PLACEHOLDER,
                phase: TouchPhase::Moved,
            };
            app.world_mut().write_message(scroll);
            app.update();
        }
        assert_eq!(run(&mut app, 2).pack.selected, slot, "{y} {unit:?}");
    }
}

#[test]
fn f12_hands_the_controls_to_the_bot_and_takes_them_back() {
    let mut app = launch_with(
        |app| _ = app.add_plugins((InputPlugin, input::plugin, archipelago_dev::bot::plugin)),
        SHIPPED.clone(),
        "unused".as_ref(),
    );
    session::play(app.world_mut(), Play::of(SHIPPED.clone()).snapshot());
    let press = |app: &mut App| {
        key(app, KeyCode::F12, ButtonState::Pressed);
        app.update();
        key(app, KeyCode::F12, ButtonState::Released);
    };
    press(&mut app);
    assert!(run(&mut app, 300).pack.stacks().count() > 0);
    press(&mut app);
    let stopped = run(&mut app, 30).place;
    assert_eq!(run(&mut app, 60).place, stopped);
}
