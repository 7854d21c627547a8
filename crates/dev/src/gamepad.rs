//! Emulates a gamepad with the number pad, for testing without one.

use bevy::{
    input::{
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::KeyboardInput,
    },
    prelude::*,
};

const LEFT_STICK: [(KeyCode, GamepadAxis, f32); 4] = [
    (KeyCode::Numpad8, GamepadAxis::LeftStickY, 1.0),
    (KeyCode::Numpad2, GamepadAxis::LeftStickY, -1.0),
    (KeyCode::Numpad4, GamepadAxis::LeftStickX, -1.0),
    (KeyCode::Numpad6, GamepadAxis::LeftStickX, 1.0),
];
const BUTTONS: [(KeyCode, GamepadButton); 10] = [
    (KeyCode::Numpad5, GamepadButton::South),
    (KeyCode::Numpad3, GamepadButton::East),
    (KeyCode::Numpad1, GamepadButton::West),
    (KeyCode::Numpad0, GamepadButton::North),
    (KeyCode::Numpad7, GamepadButton::LeftTrigger),
    (KeyCode::Numpad9, GamepadButton::RightTrigger),
    (KeyCode::NumpadDivide, GamepadButton::DPadLeft),
    (KeyCode::NumpadMultiply, GamepadButton::DPadRight),
    (KeyCode::NumpadSubtract, GamepadButton::Select),
    (KeyCode::NumpadAdd, GamepadButton::Start),
];

pub(crate) fn plugin(app: &mut App) {
    let gamepad = app.world_mut().spawn(Gamepad::default()).id();
    app.add_systems(Update, (move || gamepad).pipe(pretend));
}

fn pretend(
    In(gamepad): In<Entity>,
    mut keys: MessageReader<KeyboardInput>,
    mut events: MessageWriter<RawGamepadEvent>,
) {
    for KeyboardInput {
        key_code, state, ..
    } in keys.read().filter(|key| !key.repeat)
    {
        let value = f32::from(state.is_pressed());
        if let Some(&(_, axis, sign)) = LEFT_STICK.iter().find(|(key, ..)| key == key_code) {
            events.write(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
                gamepad,
                axis,
                sign * value,
            )));
        } else if let Some(&(_, button)) = BUTTONS.iter().find(|(key, _)| key == key_code) {
            events.write(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                gamepad, button, value,
            )));
        }
    }
}
