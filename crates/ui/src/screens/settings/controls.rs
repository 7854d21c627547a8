//! The key bindings table, where the player rebinds buttons.

use archipelago_content::{Moment, UiText, fill};
use archipelago_input::Pressed;
use archipelago_settings::{Action, Bindings, Button, COLUMNS, is_for_gamepad};
use bevy::prelude::*;

use super::{BUTTON, GAP};
use crate::widgets::{
    buttons::Label,
    focus::Press,
    menu::Menu,
    pen::{CENTRE, LEFT, LINE, TOP, TOP_LEFT, TextColour, place},
};

const ROWS: usize = 9;
const CELL: Vec2 = Vec2::new(56.0, 15.0);
/// The timeout for capturing a button, so that a player without that column's device isn't stuck.
const SECONDS_OF_PATIENCE: f32 = 5.0;

#[derive(Default)]
pub(super) struct Rebinding {
    page: usize,
    /// The cell (action and column) that is capturing the next button, and when it began to.
    waiting: Option<((Action, usize), f32)>,
}

fn name_of(action: Action, text: &UiText) -> String {
    let (key, number) = if let Action::Slot(slot) = action {
        ("Slot".into(), slot + 1)
    } else {
        (format!("{action:?}"), 0)
    };
    fill(text.actions.get(&key).map_or(&key, |name| name), &[&number])
}

impl Rebinding {
    pub fn show(
        &mut self,
        menu: &mut Menu,
        bindings: &mut Bindings,
        pressed: &Pressed,
        room: Rect,
    ) {
        let pen = menu.pen();
        let text = &pen.content.text;
        let left = room.max.x - COLUMNS as f32 * CELL.x;
        self.listen(menu, bindings, pressed);
        for (device, middle) in text.devices.iter().zip([1.0, 3.0]) {
            pen.text(
                device,
                Vec2::new(left + middle * CELL.x, room.min.y - 3.0),
                TOP,
                TextColour::Faint,
            );
        }
        let rows: Vec<_> = bindings.rows().collect();
        for (line, &(action, buttons)) in rows.iter().skip(self.page * ROWS).take(ROWS).enumerate()
        {
            let top = room.min.y + LINE - 2.0 + line as f32 * CELL.y;
            pen.text(
                &name_of(action, text),
                Vec2::new(room.min.x + 2.0, top + CELL.y / 2.0),
                LEFT,
                TextColour::Dark,
            );
            for (column, button) in buttons.into_iter().enumerate() {
                let rect = place(
                    Vec2::new(left + column as f32 * CELL.x, top),
                    TOP_LEFT,
                    CELL - 1.0,
                );
                match self.cell(menu, (action, column), button, rect) {
                    Some(Press::Confirm) => self.waiting = Some(((action, column), pen.seconds)),
                    Some(Press::Split) => bindings.bind(action, column, None),
                    _ => {}
                }
            }
        }

        let foot = Vec2::new(room.min.x, room.max.y + GAP);
        let pages = rows.len().div_ceil(ROWS);
        if menu.choice(
            place(foot, TOP_LEFT, BUTTON),
            &fill(&text.page, &[&(self.page + 1), &pages]),
        ) {
            self.page = (self.page + 1) % pages;
        }
        if menu.choice(
            place(foot.with_x(room.center().x), TOP, BUTTON),
            &text.usual_buttons,
        ) {
            *bindings = default();
        }
        menu.focus.is_suspended = self.waiting.is_some();
        match self.waiting {
            Some(((action, _), _)) => {
                menu.help(&fill(&text.press_a_button, &[&name_of(action, text)]))
            }
            None => menu.help(&text.controls_help),
        }
    }

    fn listen(&mut self, menu: &mut Menu, bindings: &mut Bindings, pressed: &Pressed) {
        let Some(((action, column), since)) = self.waiting else {
            return;
        };
        let suits = |button: &Button| matches!(button, Button::Pad(_)) == is_for_gamepad(column);
        match pressed.0 {
            Some(button) if Bindings::is_reserved(button) => {}
            Some(button) if suits(&button) => {
                bindings.bind(action, column, Some(button));
                menu.cues.play_moment(Moment("Press"), None);
            }
            _ if menu.pen().seconds - since > SECONDS_OF_PATIENCE => {}
            _ => return,
        }
        self.waiting = None;
    }

    fn cell(
        &self,
        menu: &mut Menu,
        cell: (Action, usize),
        button: Option<Button>,
        rect: Rect,
    ) -> Option<Press> {
        let response = menu.focus.control(rect.inflate(0.5));
        let pen = menu.pen();
        let is_fixed = Bindings::is_fixed(cell.0, cell.1);
        if !is_fixed {
            pen.frame("inset", rect);
        }
        match button.map(|button| pen.buttons().label(button)) {
            _ if self.waiting.is_some_and(|(waiting, _)| waiting == cell) => {
                pen.text(
                    "?",
                    rect.center() + Vec2::Y * pen.bob(),
                    CENTRE,
                    TextColour::Red,
                );
            }
            Some(Label::Key(name)) => _ = pen.text(&name, rect.center(), CENTRE, TextColour::Dark),
            Some(Label::Icon(icon)) => pen.icon(icon, rect.center()),
            None => {}
        }
        if response.is_focused {
            menu.mark_focus(rect.inflate(-1.0));
        }
        response.press.filter(|_| !is_fixed)
    }
}
