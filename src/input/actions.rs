//! What the player can do, and the keys that do it. Keys go by their position, whatever the layout.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::sim::pack::HOTBAR_SLOTS;

#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Interact,
    Use,
    Dodge,
    Dive,
    Reset,
    Slot(usize),
    #[actionlike(Axis)]
    Scroll,
    Inventory,
    Crafting,
    Map,
    Journal,
    FrameRate,
    Pause,
}

/// Every screen works with these alone, so that a gamepad needs only bindings.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    /// What a right click does.
    Split,
    /// Held, it sends a stack straight across.
    Quick,
    Back,
    /// Past a whole cutscene.
    Skip,
}

const UP: [KeyCode; 2] = [KeyCode::KeyW, KeyCode::ArrowUp];
const DOWN: [KeyCode; 2] = [KeyCode::KeyS, KeyCode::ArrowDown];
const LEFT: [KeyCode; 2] = [KeyCode::KeyA, KeyCode::ArrowLeft];
const RIGHT: [KeyCode; 2] = [KeyCode::KeyD, KeyCode::ArrowRight];

impl Action {
    pub(super) fn bindings() -> InputMap<Self> {
        use KeyCode::*;
        let digits: [_; HOTBAR_SLOTS] = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8];
        InputMap::new([
            (Self::Interact, KeyE),
            (Self::Dodge, Space),
            (Self::Inventory, KeyQ),
            (Self::Crafting, KeyC),
            (Self::Map, KeyM),
            (Self::Journal, KeyJ),
            (Self::Reset, KeyR),
            (Self::FrameRate, KeyF),
            (Self::Pause, Escape),
        ])
        .with_one_to_many(Self::Up, UP)
        .with_one_to_many(Self::Down, DOWN)
        .with_one_to_many(Self::Left, LEFT)
        .with_one_to_many(Self::Right, RIGHT)
        .with_multiple((0..).map(Self::Slot).zip(digits))
        .with_one_to_many(Self::Dive, [ShiftLeft, ShiftRight])
        .with(Self::Use, MouseButton::Left)
        .with_axis(Self::Scroll, MouseScrollAxis::Y)
    }

    pub fn slot_pressed(actions: &ActionState<Self>) -> Option<usize> {
        (0..HOTBAR_SLOTS).find(|&slot| actions.just_pressed(&Self::Slot(slot)))
    }
}

impl MenuAction {
    pub(super) fn bindings() -> InputMap<Self> {
        use KeyCode::*;
        InputMap::new([(Self::Split, KeyX), (Self::Back, Escape)])
            .with_one_to_many(Self::Up, UP)
            .with_one_to_many(Self::Down, DOWN)
            .with_one_to_many(Self::Left, LEFT)
            .with_one_to_many(Self::Right, RIGHT)
            .with_one_to_many(Self::Confirm, [Enter, NumpadEnter, KeyE, Space])
            .with_one_to_many(Self::Quick, [ShiftLeft, ShiftRight])
            .with_one_to_many(Self::Skip, [Enter, NumpadEnter])
    }
}

/// What is printed on the first key bound to an action, if that is a key.
pub fn key_name(bindings: &InputMap<Action>, action: Action) -> Option<String> {
    let key = Reflect::as_any(&**bindings.get_buttonlike(&action)?.first()?).downcast_ref::<KeyCode>()?;
    Some(
        format!("{key:?}")
            .trim_start_matches("Key")
            .trim_start_matches("Digit")
            .replace("Escape", "Esc")
            .replace("ShiftLeft", "Shift"),
    )
}
