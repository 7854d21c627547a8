//! The panels, buttons and tabs that screens are made of.

use archipelago_content::{Moment, Words};
use archipelago_session::NextIntent;
use archipelago_sim::PlayerCommand;
use archipelago_view::cues::CueWriter;
use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    pen::BOTTOM,
    widgets::{
        focus::{Focus, Press, Response},
        pen::{CENTRE, OUTLINE, Pen, TOP, TOP_LEFT, TextColour, arrow, place, point},
    },
};

pub const BUTTON_HEIGHT: f32 = 18.0;
/// The space between a panel's edge and its contents.
pub const PADDING: f32 = 11.0;
const GAP: f32 = 3.0;
const PITCH: f32 = BUTTON_HEIGHT + GAP;
const ARROW_WIDTH: f32 = 12.0;
/// The share of the screen's height that a panel's buttons may take.
const TALLEST_COLUMN: f32 = 0.6;
const OPENING_SECONDS: f32 = 0.12;

/// What a screen needs to paint its controls and act on them.
#[derive(SystemParam)]
pub struct Menu<'w> {
    pen: Res<'w, Pen>,
    pub focus: ResMut<'w, Focus>,
    pub cues: CueWriter<'w>,
    next: ResMut<'w, NextIntent>,
}

impl Menu<'_> {
    /// A pen that fades in as the screen opens.
    pub fn pen(&self) -> Pen {
        self.pen.faded(0.3 + self.seconds_open() / OPENING_SECONDS)
    }

    pub fn steady_pen(&self) -> Pen {
        self.pen.clone()
    }

    pub fn seconds_open(&self) -> f32 {
        self.pen.seconds - self.focus.opened_at
    }

    pub fn send(&mut self, command: PlayerCommand) {
        self.next.send(command);
    }

    /// Whether Confirm was pressed in this frame, by a button or by a click anywhere.
    pub fn is_confirmed(&self) -> bool {
        self.focus.press == Some(Press::Confirm)
    }

    /// This frame's mouse press or release, if it was outside `panel`.
    pub fn press_outside(&self, panel: Rect) -> Option<Press> {
        self.focus
            .press
            .filter(|_| self.focus.mouse.is_some_and(|at| !panel.contains(at)))
    }

    /// Dims the world and paints a centred panel. Returns its content area, which is `size` large.
    pub fn panel(&self, size: Vec2) -> Rect {
        let pen = self.pen();
        pen.fill(pen.screen.inflate(1.0), OUTLINE.gamma_multiply(0.45));
        let rise = (4.0 * (1.0 - self.seconds_open() / OPENING_SECONDS)).max(0.0);
        let room = place(pen.screen.center() + Vec2::Y * (rise - 4.0), CENTRE, size);
        pen.frame("panel", room.inflate(PADDING));
        room
    }

    /// Paints a line of help at the bottom of the screen.
    pub fn help(&self, text: &str) {
        let foot = Vec2::new(self.pen.screen.center().x, self.pen.screen.max.y - 3.0);
        self.pen()
            .caption(&self.pen.buttons().name_in(text), foot, BOTTOM);
    }

    pub fn button(&mut self, rect: Rect, label: &str, is_enabled: bool) -> Option<Press> {
        let Response { is_focused, press } = self.focus.control(rect);
        let pen = self.pen();
        let (frame, colour) = match (is_enabled, is_focused) {
            (false, _) => ("button_disabled", TextColour::Dim),
            (true, true) => ("button_focus", TextColour::Gold),
            (true, false) => ("button", TextColour::Light),
        };
        pen.frame(frame, rect);
        pen.text(label, rect.center(), CENTRE, colour);
        if is_focused {
            self.mark_focus(rect);
        }
        if press == Some(Press::Confirm) {
            self.cues.play_moment(
                if is_enabled {
                    Moment("Press")
                } else {
                    Moment("Refusal")
                },
                None,
            );
        }
        press.filter(|_| is_enabled)
    }

    /// Paints an enabled button, and returns whether it was pressed.
    pub fn choice(&mut self, rect: Rect, label: &str) -> bool {
        self.button(rect, label, true) == Some(Press::Confirm)
    }

    pub fn mark_focus(&self, rect: Rect) {
        self.pen()
            .frame("focus", rect.inflate(2.0 + self.pen.bob().max(0.0)));
    }

    /// The size of a column of buttons in a panel.
    pub fn size_of_choices<T>(&self, choices: &[(&str, T)]) -> Vec2 {
        self.size_of_list(choices, self.pen.screen.height() * TALLEST_COLUMN)
    }

    /// The size of a column of as many of the buttons as fit in a height.
    pub fn size_of_list<T>(&self, choices: &[(&str, T)], height: f32) -> Vec2 {
        let widest = choices
            .iter()
            .map(|(label, _)| self.pen.width_of(label))
            .fold(80.0, f32::max);
        Vec2::new(widest + 24.0, height_of_rows(choices.len(), height))
    }

    /// A column of buttons whose top edge is centred on `top`. Returns the one that was chosen.
    pub fn choices<T: Copy>(&mut self, top: Vec2, choices: &[(&str, T)]) -> Option<T> {
        self.list(place(top, TOP, self.size_of_choices(choices)), choices)
    }

    /// A column of buttons that scrolls if they don't all fit. Returns the one that was chosen.
    pub fn list<T: Copy>(&mut self, area: Rect, choices: &[(&str, T)]) -> Option<T> {
        let mut chosen = None;
        self.rows(area, choices.len(), |menu, row, rect| {
            if menu.choice(rect, choices[row].0) {
                chosen = Some(choices[row].1);
            }
        });
        chosen
    }

    /// A column of rows that scrolls. `show` paints a visible row, and registers one control for it.
    pub fn rows(&mut self, area: Rect, count: usize, mut show: impl FnMut(&mut Self, usize, Rect)) {
        let rows = rows_in(area.height());
        let first = self.scroll(area, count, 1, rows);
        for row in 0..count {
            let corner = area.min + Vec2::Y * (row as f32 - first as f32) * PITCH;
            let rect = place(corner, TOP_LEFT, Vec2::new(area.width(), BUTTON_HEIGHT));
            if (first..first + rows).contains(&row) {
                show(self, row, rect);
            } else {
                self.focus.hidden_control(rect);
            }
        }
    }

    /// The size of a button that has room for any of the labels, and is at least so wide.
    pub fn button_size<'a>(&self, labels: impl IntoIterator<Item = &'a Words>, least: f32) -> Vec2 {
        let widths = labels
            .into_iter()
            .map(|label| self.pen.width_of(label) + 12.0);
        Vec2::new(widths.fold(least, f32::max), BUTTON_HEIGHT)
    }

    /// Scrolls a grid of `length` controls, with arrows to the left of its `area`. Returns its first
    /// visible row.
    pub fn scroll(&mut self, area: Rect, length: usize, columns: usize, rows: usize) -> usize {
        let arrows = [(-1, TOP_LEFT), (1, Vec2::Y)].map(|(step, corner)| {
            let size = Vec2::new(ARROW_WIDTH, BUTTON_HEIGHT);
            (
                step,
                place(
                    point(area, corner) - Vec2::X * (ARROW_WIDTH + GAP),
                    corner,
                    size,
                ),
            )
        });
        let clicked = arrows
            .iter()
            .find(|&&(_, rect)| self.focus.click_in(rect) == Some(Press::Confirm));
        let first = self
            .focus
            .scroll(length, columns, rows, clicked.map_or(0, |&(step, _)| step));
        for ((step, rect), has_more) in arrows
            .into_iter()
            .zip([first > 0, (first + rows) * columns < length])
        {
            if has_more {
                self.pen()
                    .icon(&arrow(Vec2::Y * step as f32), rect.center());
            }
        }
        first
    }

    /// A row of tabs across the top of `room`. Pressing one sets `chosen`.
    pub fn tabs<T: Copy + PartialEq>(&mut self, room: Rect, tabs: &[(&str, T)], chosen: &mut T) {
        let width = ((room.width() + GAP) / tabs.len() as f32 - GAP).floor();
        // Left and right keep to the row, though a control below it may be nearer.
        let first = self.focus.control_count();
        let mut next = None;
        for (column, &(label, tab)) in tabs.iter().enumerate() {
            let rect = place(
                room.min + Vec2::X * column as f32 * (width + GAP),
                TOP_LEFT,
                Vec2::new(width, BUTTON_HEIGHT),
            );
            let (Response { is_focused, press }, nudge, _) = self.focus.slider(rect);
            if nudge != 0.0 {
                next = Some(
                    (column as isize + nudge as isize).rem_euclid(tabs.len() as isize) as usize,
                );
            }
            let pen = self.pen();
            if press == Some(Press::Confirm) {
                *chosen = tab;
                self.cues.play_moment(Moment("Press"), None);
            }
            pen.frame(if *chosen == tab { "inset" } else { "button" }, rect);
            pen.text(
                label,
                rect.center(),
                CENTRE,
                if *chosen == tab {
                    TextColour::Dark
                } else {
                    TextColour::Light
                },
            );
            if is_focused {
                self.mark_focus(rect);
            }
        }
        if let Some(column) = next {
            self.focus.move_by_keys_to(first + column);
        }
    }

    /// A dialog with a heading over a column of buttons. Returns the one that was chosen.
    pub fn ask<T: Copy>(&mut self, heading: &str, choices: &[(&str, T)]) -> Option<T> {
        let column = self.size_of_choices(choices);
        let words = self.pen.size_of(heading, 150.0);
        let room = self.panel(Vec2::new(
            column.x.max(words.x) + 8.0,
            words.y + column.y + 8.0,
        ));
        self.pen().paragraph(
            heading,
            place(point(room, TOP), TOP, words).min,
            150.0,
            TextColour::Dark,
        );
        self.choices(point(room, TOP) + Vec2::Y * (words.y + 5.0), choices)
    }
}

fn rows_in(height: f32) -> usize {
    (((height + GAP) / PITCH) as usize).max(1)
}

/// The height of as many of the rows as fit.
pub fn height_of_rows(count: usize, room: f32) -> f32 {
    count.min(rows_in(room)) as f32 * PITCH - GAP
}
