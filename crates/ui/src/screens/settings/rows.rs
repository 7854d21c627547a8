//! A column of settings, each with its name on the left and its value on the right.

use archipelago_content::{Moment, Share, fill};
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::widgets::{
    focus::{Press, Response},
    menu::Menu,
    pen::{CENTRE, LEFT, TextColour, place, point},
};

const HEIGHT: f32 = 18.0;
/// The size of a value's widget. `INSET` is the distance from its centre to the row's right edge.
const VALUE: Vec2 = Vec2::new(100.0, 7.0);
const INSET: f32 = 92.0;
const STEPS: f32 = 10.0;
const FILLED: Color32 = Color32::from_rgb(0xf9, 0xa9, 0x3a);

pub(super) struct Rows<'a, 'w> {
    pub menu: &'a mut Menu<'w>,
    /// The free area below the rows added so far.
    room: Rect,
}

impl<'a, 'w> Rows<'a, 'w> {
    pub fn new(menu: &'a mut Menu<'w>, room: Rect) -> Self {
        Self { menu, room }
    }

    pub fn switch(&mut self, name: &str, is_on: &mut bool) {
        let row = self.next();
        let response = self.menu.focus.control(row);
        let value = self.paint(name, row, &response);
        self.set(is_on, *is_on ^ (response.press == Some(Press::Confirm)));
        self.menu.pen().icon(
            if *is_on { "check_on" } else { "check_off" },
            value.center(),
        );
    }

    pub fn slider(&mut self, name: &str, share: &mut Share, least: f32) {
        let row = self.next();
        let (response, nudge, held) = self.menu.focus.slider(row);
        let bar = self.paint(name, row, &response);
        let pen = self.menu.pen();
        let held = held
            .filter(|at| at.x >= bar.min.x - HEIGHT)
            .map(|at| least.lerp(1.0, (at.x - bar.min.x) / bar.width()));
        if held.is_some() || nudge != 0.0 {
            let steps = (held.unwrap_or(share.get()) * STEPS).round() + nudge;
            self.set(share, Share::default().plus((steps / STEPS).max(least)));
        }
        let along = f32::inverse_lerp(least, 1.0, share.get()).max(0.0);
        pen.frame("bar", bar);
        pen.gauge(bar, along, FILLED);
        pen.icon("knob", point(bar, Vec2::new(along, 0.5)));
        let percent = fill(&pen.content.text.percent, &[&(share.get() * 100.0).round()]);
        pen.text(
            &percent,
            Vec2::new(bar.max.x + 9.0, row.center().y),
            LEFT,
            TextColour::Faint,
        );
    }

    pub fn one_of<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        chosen: &mut T,
        choices: &[(&str, T)],
    ) {
        let row = self.next();
        let (response, nudge, held) = self.menu.focus.slider(row);
        let value = self.paint(name, row, &response);
        let pen = self.menu.pen();
        let pressed = if held.is_some_and(|at| at.x < value.center().x) {
            -1
        } else {
            1
        };
        let step = if response.press == Some(Press::Confirm) {
            pressed
        } else {
            nudge as isize
        };
        let index = choices
            .iter()
            .position(|(_, choice)| choice == chosen)
            .unwrap_or(0) as isize
            + step;
        let (label, choice) = choices[index.rem_euclid(choices.len() as isize) as usize];
        self.set(chosen, choice);
        pen.icon("less", point(value, LEFT));
        pen.text(label, value.center(), CENTRE, TextColour::Dark);
        pen.icon("greater", point(value, Vec2::new(1.0, 0.5)));
    }

    fn next(&mut self) -> Rect {
        self.room.min.y += HEIGHT;
        place(
            self.room.min,
            Vec2::Y,
            Vec2::new(self.room.width(), HEIGHT - 1.0),
        )
    }

    /// Paints a row's name and focus highlight, and returns the area for its value.
    fn paint(&self, name: &str, row: Rect, response: &Response) -> Rect {
        let pen = self.menu.pen();
        if response.is_focused {
            pen.frame("inset", row);
            self.menu.mark_focus(row.inflate(-1.0));
        }
        pen.text(
            name,
            point(row, LEFT) + Vec2::X * 8.0,
            LEFT,
            TextColour::Dark,
        );
        place(Vec2::new(row.max.x - INSET, row.center().y), CENTRE, VALUE)
    }

    fn set<T: PartialEq>(&mut self, setting: &mut T, value: T) {
        if *setting != value {
            *setting = value;
            self.menu.cues.play_moment(Moment("Press"), None);
        }
    }
}
