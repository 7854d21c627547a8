//! Builds the `leafwing-input-manager` input maps from the player's key bindings.

use archipelago_settings::{Action, Bindings, Button};
use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

const DEAD_ZONE: f32 = 0.2;
/// How far a stick is pushed to count as a press.
const PUSHED: f32 = 0.6;

/// The actions that operate menus. They can't be rebound, so no binding can make a menu unusable.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    /// The secondary press, like a right click: splits a stack or clears a binding.
    Split,
    /// A modifier: while it is held, Confirm quick-transfers a stack.
    Quick,
    Back,
    /// Skips a whole cutscene, or the credits.
    Skip,
}

impl MenuAction {
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Confirm,
        Self::Split,
        Self::Quick,
        Self::Back,
        Self::Skip,
    ];

    /// The action's keys and gamepad button. Prompts show the first key.
    pub fn buttons(self) -> (&'static [KeyCode], GamepadButton) {
        use GamepadButton::*;
        use KeyCode::*;
        match self {
            Self::Up => (&[ArrowUp], DPadUp),
            Self::Down => (&[ArrowDown], DPadDown),
            Self::Left => (&[ArrowLeft], DPadLeft),
            Self::Right => (&[ArrowRight], DPadRight),
            Self::Confirm => (&[Enter, NumpadEnter, Space], South),
            Self::Split => (&[KeyX], West),
            Self::Quick => (&[ShiftLeft, ShiftRight], LeftTrigger2),
            Self::Back => (&[Escape], East),
            Self::Skip => (&[Enter, NumpadEnter], North),
        }
    }
}

/// Gameplay actions whose keys also work in menus, each with its menu action and stick direction.
const MENU_ALIASES: [(Action, MenuAction, Option<GamepadControlDirection>); 5] = [
    (
        Action::Up,
        MenuAction::Up,
        Some(GamepadControlDirection::LEFT_UP),
    ),
    (
        Action::Down,
        MenuAction::Down,
        Some(GamepadControlDirection::LEFT_DOWN),
    ),
    (
        Action::Left,
        MenuAction::Left,
        Some(GamepadControlDirection::LEFT_LEFT),
    ),
    (
        Action::Right,
        MenuAction::Right,
        Some(GamepadControlDirection::LEFT_RIGHT),
    ),
    (Action::Interact, MenuAction::Confirm, None),
];

pub(crate) fn maps(bindings: &Bindings) -> (InputMap<Action>, InputMap<MenuAction>) {
    let mut world = InputMap::default()
        .with_dual_axis(
            Action::Walk,
            GamepadStick::LEFT
                .with_circle_deadzone(DEAD_ZONE)
                .inverted_y(),
        )
        .with_dual_axis(
            Action::Aim,
            GamepadStick::RIGHT
                .with_circle_deadzone(2.0 * DEAD_ZONE)
                .inverted_y(),
        );
    for (action, row) in bindings.rows() {
        for button in row.into_iter().flatten() {
            match button {
                Button::Key(key) => _ = world.insert(action, key),
                Button::Mouse(button) => _ = world.insert(action, button),
                Button::Pad(button) => _ = world.insert(action, button),
            };
        }
    }
    let mut menus = InputMap::default();
    for action in MenuAction::ALL {
        let (keys, button) = action.buttons();
        menus
            .insert_one_to_many(action, keys.iter().copied())
            .insert(action, button);
    }
    let is_free = |key: &KeyCode| {
        MenuAction::ALL
            .iter()
            .all(|action| !action.buttons().0.contains(key))
    };
    for (action, in_menus, push) in MENU_ALIASES {
        let keys = bindings.of(action).filter_map(|button| {
            if let Button::Key(key) = button {
                Some(key)
            } else {
                None
            }
        });
        menus.insert_one_to_many(in_menus, keys.filter(is_free));
        world.insert_one_to_many(action, push.map(|push| push.threshold(PUSHED)));
        menus.insert_one_to_many(in_menus, push.map(|push| push.threshold(PUSHED)));
    }
    (world, menus)
}
