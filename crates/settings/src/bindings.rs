//! Input actions and their key bindings. Keys are bound by physical position, whatever the layout.

use std::collections::BTreeMap;

use archipelago_sim::{HOTBAR_SLOTS, PlayerCommand};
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

/// An action's default buttons, and the command that pressing it sends, if that is always the same.
pub struct ActionSpec {
    pub action: Action,
    buttons: Row,
    pub command: Option<PlayerCommand>,
}

impl ActionSpec {
    fn new(action: Action, keys: &[KeyCode], pad: &[GamepadButton]) -> Self {
        let key = |n: usize| keys.get(n).copied().map(Button::Key);
        let pad = |n: usize| pad.get(n).copied().map(Button::Pad);
        Self {
            action,
            buttons: [key(0), key(1), pad(0), pad(1)],
            command: None,
        }
    }

    fn sending(mut self, command: PlayerCommand) -> Self {
        self.command = Some(command);
        self
    }

    fn clicked_with(mut self, button: MouseButton) -> Self {
        self.buttons[1] = self.buttons[0].replace(Button::Mouse(button));
        self
    }

    pub fn all() -> impl Iterator<Item = Self> {
        use GamepadButton as Pad;
        use KeyCode::*;

        let actions = [
            Self::new(Action::Up, &[KeyW, ArrowUp], &[]),
            Self::new(Action::Down, &[KeyS, ArrowDown], &[]),
            Self::new(Action::Left, &[KeyA, ArrowLeft], &[]),
            Self::new(Action::Right, &[KeyD, ArrowRight], &[]),
            Self::new(Action::Interact, &[KeyE], &[Pad::South]).sending(PlayerCommand::Interact),
            Self::new(Action::Use, &[KeyK], &[Pad::West, Pad::RightTrigger2])
                .clicked_with(MouseButton::Left),
            Self::new(Action::Dodge, &[Space], &[Pad::East]).sending(PlayerCommand::Dodge),
            Self::new(Action::Dive, &[ShiftLeft, ShiftRight], &[Pad::LeftTrigger2]),
            Self::new(Action::Reset, &[KeyR], &[Pad::DPadDown]).sending(PlayerCommand::Reset),
            Self::new(Action::Inventory, &[KeyQ], &[Pad::North]),
            Self::new(Action::Crafting, &[KeyC], &[Pad::DPadLeft]),
            Self::new(Action::Map, &[KeyM], &[Pad::Select, Pad::DPadUp]),
            Self::new(Action::Journal, &[KeyJ], &[Pad::DPadRight]),
            Self::new(Action::Pause, &[Escape], &[Pad::Start]),
            Self::new(Action::FrameRate, &[KeyF], &[]),
            Self::new(Action::PreviousSlot, &[], &[Pad::LeftTrigger]),
            Self::new(Action::NextSlot, &[], &[Pad::RightTrigger]),
        ];
        let digits: [_; HOTBAR_SLOTS] = [
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8,
        ];
        let slots = (0..)
            .zip(digits)
            .map(|(slot, digit)| Self::new(Action::Slot(slot), &[digit], &[]));
        actions.into_iter().chain(slots)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(
            ActionSpec::all()
                .map(|spec| (spec.action, spec.buttons))
                .collect(),
        )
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
