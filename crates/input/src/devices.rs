//! Detects the active input device and the keyboard layout, so that button prompts can follow both.

use archipelago_settings::{Button, Settings};
use bevy::{
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
        mouse::AccumulatedMouseMotion,
    },
    prelude::*,
};
use leafwing_input_manager::plugin::InputManagerSystem;

use crate::{
    Cursor,
    gamepads::{Pads, choose_active},
};

/// Less mouse motion than this in a frame is ignored as accidental.
const MOUSE_MOVED: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .init_resource::<Pressed>()
        .init_resource::<Pads>();
    app.add_systems(
        PreUpdate,
        (choose_active, watch, learn_letters)
            .chain()
            .after(InputSystems)
            .before(InputManagerSystem::Update),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    Gamepad,
}

/// A button of any device that went down in this frame.
#[derive(Resource, Default)]
pub struct Pressed(pub Option<Button>);

fn watch(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    motion: Res<AccumulatedMouseMotion>,
    gamepads: Query<&Gamepad>,
    pads: Res<Pads>,
    mut device: ResMut<Device>,
    mut pressed: ResMut<Pressed>,
    mut cursor: ResMut<Cursor>,
) {
    let touched = pads.touched.and_then(|pad| gamepads.get(pad).ok());
    let key = keys.get_just_pressed().next().copied().map(Button::Key);
    let click = mouse.get_just_pressed().next().copied().map(Button::Mouse);
    pressed.0 = touched
        .and_then(|pad| pad.get_just_pressed().next().copied().map(Button::Pad))
        .or(key)
        .or(click);

    let has_moved = click.is_some() || motion.delta.length() > MOUSE_MOVED;
    cursor.follows_mouse = (cursor.follows_mouse || has_moved) && touched.is_none();
    if touched.is_some() {
        device.set_if_neq(Device::Gamepad);
    } else if key.is_some() || has_moved || gamepads.is_empty() {
        device.set_if_neq(Device::Keyboard);
    }
}

/// Learns the keyboard layout from key presses, the only time that the window system reports what a
/// key types.
fn learn_letters(
    mut typed: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    let is_modified = keys.any_pressed([
        KeyCode::ShiftLeft,
        KeyCode::ShiftRight,
        KeyCode::AltRight,
        KeyCode::AltLeft,
    ]);
    for KeyboardInput {
        key_code,
        logical_key,
        ..
    } in typed
        .read()
        .filter(|typed| typed.state.is_pressed() && !is_modified)
    {
        let (Key::Character(text), Some(usual)) = (logical_key, on_qwerty(*key_code)) else {
            continue;
        };
        let Some(letter) = text.chars().flat_map(char::to_lowercase).next() else {
            continue;
        };
        let known = settings.letters.get(key_code).copied();
        if letter == usual && known.is_some() {
            // The layout has changed back, so the other learned letters are stale too.
            settings.letters.clear();
        } else if letter != known.unwrap_or(usual) {
            settings.letters.insert(*key_code, letter);
        }
    }
}

/// The keys whose letters differ between layouts, row by row, and what they are on QWERTY.
const LETTER_KEYS: [KeyCode; 33] = {
    use KeyCode::*;
    [
        KeyQ,
        KeyW,
        KeyE,
        KeyR,
        KeyT,
        KeyY,
        KeyU,
        KeyI,
        KeyO,
        KeyP,
        BracketLeft,
        BracketRight,
        KeyA,
        KeyS,
        KeyD,
        KeyF,
        KeyG,
        KeyH,
        KeyJ,
        KeyK,
        KeyL,
        Semicolon,
        Quote,
        KeyZ,
        KeyX,
        KeyC,
        KeyV,
        KeyB,
        KeyN,
        KeyM,
        Comma,
        Period,
        Slash,
    ]
};
const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

fn on_qwerty(key: KeyCode) -> Option<char> {
    on_layout(key, QWERTY)
}

fn on_layout(key: KeyCode, layout: &str) -> Option<char> {
    layout
        .chars()
        .nth(LETTER_KEYS.iter().position(|&known| known == key)?)
}

/// The letter on a key: the one it was seen to type, or else the one in the first layout (QWERTY,
/// then `layouts`) that matches every key seen so far.
pub fn letter_on(key: KeyCode, settings: &Settings, layouts: &[String]) -> Option<char> {
    let fits = |layout: &&str| {
        settings
            .letters
            .iter()
            .all(|(&key, &letter)| on_layout(key, layout) == Some(letter))
    };
    let layout = [QWERTY]
        .into_iter()
        .chain(layouts.iter().map(String::as_str))
        .find(fits);
    settings
        .letters
        .get(&key)
        .copied()
        .or(on_layout(key, layout.unwrap_or(QWERTY)))
}
