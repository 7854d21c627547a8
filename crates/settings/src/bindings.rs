//! Input actions and their key bindings. Keys are bound by physical position, whatever the layout.

use std::collections::BTreeMap;

use archipelago_sim::HOTBAR_SLOTS;
use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use serde::{Deserialize, Serialize};

/// The bindings of each action: two for the keyboard or mouse, then two for the gamepad.
pub const COLUMNS: usize = 4;

pub fn is_for_gamepad(column: usize) -> bool {
    column >= COLUMNS / 2
}

#[derive(
    Actionlike,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Reflect,
    Serialize,
    Deserialize,
)]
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
    Inventory,
    Crafting,
    Map,
    Journal,
    Pause,
    FrameRate,
    PreviousSlot,
    NextSlot,
    Slot(usize),
    // The analogue sticks, which can't be rebound.
    #[actionlike(DualAxis)]
    Walk,
    #[actionlike(DualAxis)]
    Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Button {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

type Row = [Option<Button>; COLUMNS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Row>", into = "BTreeMap<Action, Row>")]
pub struct Bindings(BTreeMap<Action, Row>);

impl Default for Bindings {
    fn default() -> Self {
        use {GamepadButton as Pad, KeyCode::*};
        let row = |keys: &[KeyCode], pad: &[Pad]| -> Row {
            let key = |n: usize| keys.get(n).copied().map(Button::Key);
            let pad = |n: usize| pad.get(n).copied().map(Button::Pad);
            [key(0), key(1), pad(0), pad(1)]
        };
        let using = [
            Button::Mouse(MouseButton::Left),
            Button::Key(KeyK),
            Button::Pad(Pad::West),
            Button::Pad(Pad::RightTrigger2),
        ];
        let digits: [_; HOTBAR_SLOTS] = [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8,
        ];
        let slots = (0..)
            .zip(digits)
            .map(|(slot, digit)| (Action::Slot(slot), row(&[digit], &[])));
        let rows = [
            (Action::Up, row(&[KeyW, ArrowUp], &[])),
            (Action::Down, row(&[KeyS, ArrowDown], &[])),
            (Action::Left, row(&[KeyA, ArrowLeft], &[])),
            (Action::Right, row(&[KeyD, ArrowRight], &[])),
            (Action::Interact, row(&[KeyE], &[Pad::South])),
            (Action::Use, using.map(Some)),
            (Action::Dodge, row(&[Space], &[Pad::East])),
            (
                Action::Dive,
                row(&[ShiftLeft, ShiftRight], &[Pad::LeftTrigger2]),
            ),
            (Action::Reset, row(&[KeyR], &[Pad::DPadDown])),
            (Action::Inventory, row(&[KeyQ], &[Pad::North])),
            (Action::Crafting, row(&[KeyC], &[Pad::DPadLeft])),
            (Action::Map, row(&[KeyM], &[Pad::Select, Pad::DPadUp])),
            (Action::Journal, row(&[KeyJ], &[Pad::DPadRight])),
            (Action::Pause, row(&[Escape], &[Pad::Start])),
            (Action::FrameRate, row(&[KeyF], &[])),
            (Action::PreviousSlot, row(&[], &[Pad::LeftTrigger])),
            (Action::NextSlot, row(&[], &[Pad::RightTrigger])),
        ];
        Self(rows.into_iter().chain(slots).collect())
    }
}

/// An action that the settings file leaves out keeps its default bindings.
impl From<BTreeMap<Action, Row>> for Bindings {
    fn from(chosen: BTreeMap<Action, Row>) -> Self {
        let usual = Self::default().0.into_iter();
        Self(
            usual
                .map(|(action, row)| (action, chosen.get(&action).copied().unwrap_or(row)))
                .collect(),
        )
    }
}

impl From<Bindings> for BTreeMap<Action, Row> {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

impl Bindings {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (Action, Row)> {
        self.0.iter().map(|(&action, &row)| (action, row))
    }

    pub fn of(&self, action: Action) -> impl Iterator<Item = Button> {
        self.0.get(&action).into_iter().flatten().flatten().copied()
    }

    /// Binds a button, or clears the binding with `None`. Any binding that had the button gets the
    /// replaced one, so that no button does two things. Pause's first key and first gamepad button
    /// are fixed, so that there is always a way back to the settings.
    pub fn bind(&mut self, action: Action, column: usize, button: Option<Button>) {
        let Some(&row) = self.0.get(&action) else {
            return;
        };
        if Self::is_fixed(action, column) || button.is_some_and(Self::is_reserved) {
            return;
        }
        let holders = self
            .0
            .values_mut()
            .flatten()
            .filter(|held| held.is_some() && **held == button);
        for held in holders {
            *held = row[column];
        }
        self.0.entry(action).and_modify(|row| row[column] = button);
    }

    pub fn is_fixed(action: Action, column: usize) -> bool {
        action == Action::Pause && column.is_multiple_of(COLUMNS / 2)
    }

    pub fn is_reserved(button: Button) -> bool {
        matches!(
            button,
            Button::Key(KeyCode::Escape) | Button::Pad(GamepadButton::Start)
        )
    }
}
