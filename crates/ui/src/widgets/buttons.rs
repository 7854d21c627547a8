//! Button prompts: the key name or icon for an action, on the input device in use.

use archipelago_content::UiText;
use archipelago_input::{Device, MenuAction, letter_on};
use archipelago_settings::{Action, Button, Settings};
use bevy::prelude::*;

const STICK: &str = "pad_left_stick";
const ICONS: [(Button, &str); 19] = {
    use Button::*;
    use GamepadButton::*;
    [
        (Mouse(MouseButton::Left), "mouse_left"),
        (Mouse(MouseButton::Right), "mouse_right"),
        (Mouse(MouseButton::Middle), "mouse_middle"),
        (Pad(South), "pad_south"),
        (Pad(East), "pad_east"),
        (Pad(West), "pad_west"),
        (Pad(North), "pad_north"),
        (Pad(LeftTrigger), "pad_lb"),
        (Pad(RightTrigger), "pad_rb"),
        (Pad(LeftTrigger2), "pad_lt"),
        (Pad(RightTrigger2), "pad_rt"),
        (Pad(Start), "pad_start"),
        (Pad(Select), "pad_select"),
        (Pad(LeftThumb), "pad_left_thumb"),
        (Pad(RightThumb), "pad_right_thumb"),
        (Pad(DPadUp), "pad_up"),
        (Pad(DPadDown), "pad_down"),
        (Pad(DPadLeft), "pad_left"),
        (Pad(DPadRight), "pad_right"),
    ]
};
/// The first of the private-use code points that stand for icons in text. Each icon is followed by
/// `ROOM` characters that reserve its width.
const FIRST_ICON: u32 = 0xe000;
pub(crate) const ROOM: char = '\u{a0}';
pub(crate) const ICON_LETTERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Label {
    Key(String),
    /// A clip of the `hud` sheet.
    Icon(&'static str),
}

fn icons() -> impl Iterator<Item = &'static str> {
    ICONS.into_iter().map(|(_, icon)| icon).chain([STICK])
}

pub(crate) fn icon_of(letter: char) -> Option<&'static str> {
    icons().nth(u32::from(letter).checked_sub(FIRST_ICON)? as usize)
}

impl Label {
    fn in_text(self) -> String {
        match self {
            Self::Key(name) => name,
            Self::Icon(icon) => {
                let letter = icons()
                    .zip(FIRST_ICON..)
                    .find(|&(known, _)| known == icon)
                    .and_then(|(_, code)| char::from_u32(code));
                letter.into_iter().chain([ROOM; ICON_LETTERS - 1]).collect()
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Buttons<'a> {
    pub settings: &'a Settings,
    pub device: Device,
    /// Whether the mouse was used in a menu more recently than the keys.
    pub is_pointing: bool,
    pub text: &'a UiText,
}

impl Buttons<'_> {
    pub fn label(self, button: Button) -> Label {
        if let Some(&(_, icon)) = ICONS.iter().find(|(known, _)| *known == button) {
            return Label::Icon(icon);
        }
        let name = match button {
            Button::Key(key)
                if let Some(letter) = letter_on(key, self.settings, &self.text.layouts) =>
            {
                return Label::Key(letter.to_uppercase().collect());
            }
            Button::Key(key) => format!("{key:?}"),
            Button::Mouse(button) => format!("{button:?}"),
            Button::Pad(button) => format!("{button:?}"),
        };
        Label::Key(
            self.text
                .keys
                .get(&name)
                .map(ToString::to_string)
                .unwrap_or_else(|| name.replace("Digit", "").replace("Numpad", "#")),
        )
    }

    pub fn of(self, action: Action) -> Label {
        let on_gamepad = self.device == Device::Gamepad;
        let bound = self
            .settings
            .bindings
            .of(action)
            .find(|button| matches!(button, Button::Pad(_)) == on_gamepad);
        match (bound, action) {
            (Some(button), _) => self.label(button),
            (None, Action::Up | Action::Down | Action::Left | Action::Right) if on_gamepad => {
                Label::Icon(STICK)
            }
            (None, Action::Slot(_)) => self.of(Action::NextSlot),
            (None, _) => Label::Key("?".into()),
        }
    }

    /// Replaces each placeholder such as `{Interact}` with the label of that action's button.
    pub fn name_in(self, text: &str) -> String {
        let name = |part: &str| {
            let (name, rest) = part.split_once('}')?;
            Some(self.named(name)?.in_text() + rest)
        };
        let mut parts = text.split('{');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            text + &name(part).unwrap_or_else(|| format!("{{{part}"))
        })
    }

    fn named(self, name: &str) -> Option<Label> {
        let pair = |first, second| match (self.of(first), self.of(second)) {
            (first, second) if first == second => first,
            (first, second) => Label::Key(format!("{}/{}", first.in_text(), second.in_text())),
        };
        let in_world = self
            .settings
            .bindings
            .rows()
            .map(|(action, _)| action)
            .find(|action| format!("{action:?}") == name);
        let in_menus = MenuAction::ALL
            .into_iter()
            .find(|action| format!("{action:?}") == name);
        Some(match name {
            "Sideways" => pair(Action::Left, Action::Right),
            "Lengthways" => pair(Action::Up, Action::Down),
            _ => in_world
                .map(|action| self.of(action))
                .or(in_menus.map(|action| self.in_menus(action)))?,
        })
    }

    fn in_menus(self, action: MenuAction) -> Label {
        let (keys, pad) = action.buttons();
        self.label(match (self.device, action) {
            (Device::Gamepad, _) => Button::Pad(pad),
            (_, MenuAction::Confirm) if self.is_pointing => Button::Mouse(MouseButton::Left),
            (_, MenuAction::Split) if self.is_pointing => Button::Mouse(MouseButton::Right),
            _ => Button::Key(keys[0]),
        })
    }
}
