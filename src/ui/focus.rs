//! The one way in which every menu is worked. One control has the focus; the pointer gives it to
//! whatever it moves over, and the direction keys to the nearest control that way.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::PointerButton;

use super::{
    Screen,
    pen::{CENTRE, INK, Ink, LINE, Pen, TOP, TOP_LEFT, place, point},
};
use crate::{
    content::Moment,
    input::{Actions, MenuAction},
    session::NextIntent,
    sim::Command,
    view::cues::Cues,
};

pub const BUTTON_HEIGHT: f32 = 18.0;
/// From a panel's edge to what is on it.
pub const PADDING: f32 = 11.0;
const GAP: f32 = 3.0;
const OPENING_SECONDS: f32 = 0.12;
/// A held direction key repeats after the first of these, and then every second of them.
const REPEAT_SECONDS: (f32, f32) = (0.35, 0.09);
const DIRECTIONS: [(MenuAction, Vec2); 4] = [
    (MenuAction::Up, Vec2::NEG_Y),
    (MenuAction::Down, Vec2::Y),
    (MenuAction::Left, Vec2::NEG_X),
    (MenuAction::Right, Vec2::X),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Confirm,
    Split,
    /// The mouse's button came up, which ends a drag.
    Release,
}

#[derive(Resource, Default)]
pub struct Focus {
    index: usize,
    /// The screen's controls, in the order in which they are painted.
    controls: Vec<Rect>,
    /// Those of them that left and right adjust, and don't leave.
    sliders: Vec<usize>,
    nudge: f32,
    press: Option<Press>,
    /// Where the pointer is, if it was used more lately than the keys.
    pub pointer: Option<Vec2>,
    pub is_quick: bool,
    /// A button did something to the menu in this frame, so it is to do nothing else.
    pub has_heard: bool,
    /// The next button is for the screen itself, and not for getting about it.
    pub is_suspended: bool,
    is_dragging: bool,
    opened_at: f32,
    repeats_at: Option<f32>,
}

impl Focus {
    /// The control that has the focus, once it has been painted.
    pub fn rect(&self) -> Option<Rect> {
        self.controls.get(self.index).copied()
    }

    pub fn click_in(&self, rect: Rect) -> Option<Press> {
        self.press.filter(|_| self.pointer.is_some_and(|at| rect.contains(at)))
    }
}

pub(super) fn listen(
    pen: Res<Pen>,
    actions: Actions<MenuAction>,
    screen: Res<Screen>,
    mut focus: ResMut<Focus>,
    mut cues: Cues,
) {
    // The key that opened a screen does nothing on it.
    if screen.is_changed() {
        *focus = Focus { opened_at: pen.seconds, ..default() };
        return;
    }
    if focus.is_suspended {
        *focus = Focus { index: focus.index, opened_at: focus.opened_at, is_suspended: true, ..default() };
        return;
    }
    let (mouse, before) = (pen.context().input(|input| input.pointer.clone()), focus.index);
    let clicks = [
        (mouse.primary_pressed(), Press::Confirm),
        (mouse.secondary_pressed(), Press::Split),
        (mouse.button_released(PointerButton::Primary), Press::Release),
    ];
    let click = clicks.into_iter().find_map(|(is_made, press)| is_made.then_some(press));
    let keys = [(MenuAction::Confirm, Press::Confirm), (MenuAction::Split, Press::Split)];
    let key = keys.into_iter().find_map(|(action, press)| actions.just_pressed(&action).then_some(press));

    if let Some(at) = mouse.latest_pos().filter(|_| click.is_some() || mouse.delta().length() > 0.0) {
        let at = Vec2::new(at.x, at.y);
        focus.pointer = Some(at);
        focus.index = focus.controls.iter().position(|rect| rect.contains(at)).unwrap_or(focus.index);
    }
    let is_new = DIRECTIONS.iter().any(|(action, _)| actions.just_pressed(action));
    let is_due = |action: &MenuAction| {
        if is_new {
            actions.just_pressed(action)
        } else {
            actions.pressed(action) && focus.repeats_at.is_some_and(|at| at <= pen.seconds)
        }
    };
    let due = DIRECTIONS.into_iter().find(|(action, _)| is_due(action));
    focus.nudge = 0.0;
    if let Some((_, direction)) = due {
        focus.repeats_at = Some(pen.seconds + if is_new { REPEAT_SECONDS.0 } else { REPEAT_SECONDS.1 });
        if focus.sliders.contains(&focus.index) && direction.x != 0.0 {
            focus.nudge = direction.x;
        } else {
            focus.index = neighbour(&focus.controls, focus.index, direction).unwrap_or(focus.index);
        }
        focus.pointer = None;
    }
    if key.is_some() {
        focus.pointer = None;
    }
    if focus.index != before {
        cues.mark(Moment::Hover, None);
    }
    focus.index = focus.index.min(focus.controls.len().saturating_sub(1));
    (focus.press, focus.is_quick) = (key.or(click), actions.pressed(&MenuAction::Quick));
    (focus.has_heard, focus.is_dragging) = (is_new || key.is_some(), mouse.primary_down());
    focus.controls.clear();
    focus.sliders.clear();
}

/// The nearest control in a direction or, past the last, the furthest in the opposite one.
fn neighbour(controls: &[Rect], from: usize, direction: Vec2) -> Option<usize> {
    let origin = controls.get(from)?.center();
    let costs = controls.iter().enumerate().filter_map(|(index, rect)| {
        let offset = origin.clamp(rect.min, rect.max) - origin;
        let (ahead, aside) = (offset.dot(direction), offset.perp_dot(direction).abs());
        (ahead.abs() >= 1.0).then_some((ahead < 0.0, (ahead + 3.0 * aside) as i32, index))
    });
    costs.min().map(|(.., index)| index)
}

pub struct Response {
    pub is_focused: bool,
    pub press: Option<Press>,
}

/// What a screen needs to paint its controls and act on them.
#[derive(SystemParam)]
pub struct Menu<'w> {
    pen: Res<'w, Pen>,
    pub focus: ResMut<'w, Focus>,
    pub cues: Cues<'w>,
    next: ResMut<'w, NextIntent>,
}

impl Menu<'_> {
    /// It fades in as the screen opens.
    pub fn pen(&self) -> Pen {
        self.pen.faded(0.3 + self.seconds_open() / OPENING_SECONDS)
    }

    pub fn steady_pen(&self) -> Pen {
        self.pen.clone()
    }

    pub fn seconds_open(&self) -> f32 {
        self.pen.seconds - self.focus.opened_at
    }

    pub fn send(&mut self, command: Command) {
        self.next.send(command);
    }

    pub fn control(&mut self, rect: Rect) -> Response {
        let is_focused = self.focus.index == self.focus.controls.len();
        self.focus.controls.push(rect);
        let is_aimed = is_focused && self.focus.pointer.is_none_or(|at| rect.contains(at));
        Response { is_focused, press: self.focus.press.filter(|_| is_aimed) }
    }

    /// A control that left and right adjust. Returns -1 or 1 when they do, and where the mouse holds it.
    pub fn slider(&mut self, rect: Rect) -> (Response, f32, Option<Vec2>) {
        let index = self.focus.controls.len();
        self.focus.sliders.push(index);
        let response = self.control(rect);
        let held = self.focus.pointer.filter(|&at| self.focus.is_dragging && rect.contains(at));
        let nudge = if response.is_focused { self.focus.nudge } else { 0.0 };
        (response, nudge, held)
    }

    /// A press of a key, or a click anywhere.
    pub fn is_confirmed(&self) -> bool {
        self.focus.press == Some(Press::Confirm)
    }

    /// What the mouse did beyond the edge of a panel.
    pub fn press_outside(&self, panel: Rect) -> Option<Press> {
        self.focus.press.filter(|_| self.focus.pointer.is_some_and(|at| !panel.contains(at)))
    }

    /// Dims the world, and lays a panel with room for `size` in the middle. Returns that room.
    pub fn panel(&self, size: Vec2) -> Rect {
        let pen = self.pen();
        pen.fill(pen.screen.inflate(1.0), INK.gamma_multiply(0.45));
        let rise = (4.0 * (1.0 - self.seconds_open() / OPENING_SECONDS)).max(0.0);
        let room = place(pen.screen.center() + Vec2::Y * (rise - 4.0), CENTRE, size);
        pen.frame("panel", room.inflate(PADDING));
        room
    }

    /// A line at the foot of the screen.
    pub fn help(&self, text: &str) {
        self.pen().text(
            &self.pen.buttons().name_in(text),
            Vec2::new(self.pen.screen.center().x, self.pen.screen.max.y - LINE - 3.0),
            TOP,
            Ink::Light,
        );
    }

    pub fn button(&mut self, rect: Rect, label: &str, is_enabled: bool) -> Option<Press> {
        let (Response { is_focused, press }, pen) = (self.control(rect), self.pen());
        let (frame, ink) = match (is_enabled, is_focused) {
            (false, _) => ("button_disabled", Ink::Dim),
            (true, true) => ("button_focus", Ink::Gold),
            (true, false) => ("button", Ink::Light),
        };
        pen.frame(frame, rect);
        pen.text(label, rect.center(), CENTRE, ink);
        if is_focused {
            self.mark_focus(rect);
        }
        if press == Some(Press::Confirm) {
            self.cues.mark(if is_enabled { Moment::Press } else { Moment::Refusal }, None);
        }
        press.filter(|_| is_enabled)
    }

    /// Whether a plain button was pressed.
    pub fn choice(&mut self, rect: Rect, label: &str) -> bool {
        self.button(rect, label, true) == Some(Press::Confirm)
    }

    pub fn mark_focus(&self, rect: Rect) {
        self.pen().frame("focus", rect.inflate(2.0 + self.pen.bob().max(0.0)));
    }

    /// The size of a column of buttons.
    pub fn size_of_choices<T>(&self, choices: &[(&str, T)]) -> Vec2 {
        let widest = choices.iter().map(|(label, _)| self.pen.width_of(label)).fold(80.0, f32::max);
        Vec2::new(widest + 24.0, choices.len() as f32 * (BUTTON_HEIGHT + GAP) - GAP)
    }

    /// A column of buttons, down from the middle of its top edge. Returns the one that was chosen.
    pub fn choices<T: Copy>(&mut self, top: Vec2, choices: &[(&str, T)]) -> Option<T> {
        let size = Vec2::new(self.size_of_choices(choices).x, BUTTON_HEIGHT);
        let mut chosen = None;
        for (row, &(label, choice)) in choices.iter().enumerate() {
            let rect = place(top + Vec2::Y * row as f32 * (BUTTON_HEIGHT + GAP), TOP, size);
            if self.choice(rect, label) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    /// A row of buttons across the top of `room`, of which the chosen one stays down.
    pub fn tabs<T: Copy + PartialEq>(&mut self, room: Rect, tabs: &[(&str, T)], chosen: &mut T) {
        let width = ((room.width() + GAP) / tabs.len() as f32 - GAP).floor();
        for (column, &(label, tab)) in tabs.iter().enumerate() {
            let rect = place(
                room.min + Vec2::X * column as f32 * (width + GAP),
                TOP_LEFT,
                Vec2::new(width, BUTTON_HEIGHT),
            );
            let (Response { is_focused, press }, pen) = (self.control(rect), self.pen());
            if press == Some(Press::Confirm) {
                *chosen = tab;
                self.cues.mark(Moment::Press, None);
            }
            pen.frame(if *chosen == tab { "inset" } else { "button" }, rect);
            pen.text(label, rect.center(), CENTRE, if *chosen == tab { Ink::Dark } else { Ink::Light });
            if is_focused {
                self.mark_focus(rect);
            }
        }
    }

    /// A panel with a heading over a column of buttons.
    pub fn ask<T: Copy>(&mut self, heading: &str, choices: &[(&str, T)]) -> Option<T> {
        let (column, words) = (self.size_of_choices(choices), self.pen.size_of(heading, 150.0));
        let room = self.panel(Vec2::new(column.x.max(words.x) + 8.0, words.y + column.y + 8.0));
        self.pen().paragraph(heading, place(point(room, TOP), TOP, words).min, 150.0, Ink::Dark);
        self.choices(point(room, TOP) + Vec2::Y * (words.y + 5.0), choices)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn direction_keys_cross_a_grid_reach_its_button_and_wrap() {
        let slot = |x: f32, y: f32| place(Vec2::new(x, y) * 23.0, Vec2::ZERO, Vec2::splat(22.0));
        let controls = [
            slot(0.0, 0.0),
            slot(1.0, 0.0),
            slot(0.0, 1.0),
            slot(1.0, 1.0),
            Rect::new(60.0, 4.0, 120.0, 22.0),
        ];
        assert_eq!(neighbour(&controls, 0, Vec2::X), Some(1));
        assert_eq!(neighbour(&controls, 1, Vec2::Y), Some(3));
        assert_eq!(neighbour(&controls, 3, Vec2::X), Some(4));
        assert_eq!(neighbour(&controls, 2, Vec2::Y), Some(0));
    }

    #[test]
    fn a_wide_row_below_a_tab_is_not_beside_it() {
        let controls = [
            Rect::new(0.0, 0.0, 110.0, 18.0),
            Rect::new(113.0, 0.0, 223.0, 18.0),
            Rect::new(0.0, 23.0, 350.0, 42.0),
        ];
        assert_eq!(
            [Vec2::X, Vec2::Y].map(|direction| neighbour(&controls, 0, direction)),
            [Some(1), Some(2)]
        );
    }
}
