//! Focus and navigation for every menu. One control has the focus. The mouse moves it by hovering,
//! and the direction keys move it to the nearest control in that direction.

use archipelago_content::Moment;
use archipelago_input::{Actions, MenuAction};
use archipelago_view::cues::CueWriter;
use bevy::{input::mouse::AccumulatedMouseScroll, prelude::*};
use bevy_egui::egui::PointerButton;

use crate::{Screen, widgets::pen::Pen};

/// Key repeat for a held direction: the initial delay and the interval.
const REPEAT_SECONDS: (f32, f32) = (0.35, 0.09);
const DIRECTIONS: [(MenuAction, Vec2); 4] = [
    (MenuAction::Up, Vec2::NEG_Y),
    (MenuAction::Down, Vec2::Y),
    (MenuAction::Left, Vec2::NEG_X),
    (MenuAction::Right, Vec2::X),
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Confirm,
    Split,
    /// The primary mouse button was released, which ends a drag.
    Release,
}

#[derive(Resource, Default)]
pub struct Focus {
    index: usize,
    /// The screen's controls, in the order in which they are painted.
    controls: Vec<Rect>,
    /// The indices of the controls on which left and right change the value, not the focus.
    sliders: Vec<usize>,
    nudge: f32,
    /// The first visible row of the screen's list. `wheel` is the rows scrolled in this frame.
    first_row: usize,
    wheel: isize,
    pub press: Option<Press>,
    /// The mouse's position, if it was used more recently than the keys.
    pub mouse: Option<Vec2>,
    pub is_quick: bool,
    /// Whether the menu consumed a key press in this frame, which must then trigger nothing else.
    pub consumed_input: bool,
    /// Disables navigation while the screen captures the next button itself, as for key binding.
    pub is_suspended: bool,
    is_dragging: bool,
    pub opened_at: f32,
    repeats_at: Option<f32>,
}

impl Focus {
    /// The control that has the focus, once it has been painted.
    pub fn rect(&self) -> Option<Rect> {
        self.controls.get(self.index).copied()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn click_in(&self, rect: Rect) -> Option<Press> {
        self.press
            .filter(|_| self.mouse.is_some_and(|at| rect.contains(at)))
    }

    /// Sets the initial focus of a screen that has just opened. The default is its first control.
    pub fn begin_at(&mut self, index: usize) {
        self.index = index;
    }

    /// How many controls have been registered so far in this frame.
    pub fn control_count(&self) -> usize {
        self.controls.len()
    }

    /// Moves the focus, unless the mouse is in use, which moves it by hovering.
    pub fn move_by_keys_to(&mut self, index: usize) {
        if self.mouse.is_none() {
            self.index = index;
            // The press that moved the focus must not also press where it lands.
            self.press = None;
        }
    }

    /// Registers a control for this frame, in immediate mode, and returns its focus and any press.
    pub fn control(&mut self, rect: Rect) -> Response {
        let is_focused = self.index == self.controls.len();
        self.controls.push(rect);
        let is_aimed = is_focused && self.mouse.is_none_or(|at| rect.contains(at));
        Response {
            is_focused,
            press: self.press.filter(|_| is_aimed),
        }
    }

    /// Scrolls a grid of `length` controls by the wheel and by `step`, and returns its first visible row.
    /// Call it just before registering the grid's controls. The focus stays on a visible row.
    pub fn scroll(&mut self, length: usize, columns: usize, rows: usize, step: isize) -> usize {
        let last_first = length.div_ceil(columns).saturating_sub(rows);
        let step = step + self.wheel;
        let mut first = self.first_row.saturating_add_signed(step).min(last_first);
        let before = self.controls.len();
        if let Some(cell) = self.index.checked_sub(before).filter(|&cell| cell < length) {
            let row = cell / columns;
            if step == 0 {
                first = first.clamp((row + 1).saturating_sub(rows), row);
            } else {
                let visible = row.clamp(first, first + rows - 1) * columns + cell % columns;
                self.index = before + visible.min(length - 1);
            }
        }
        self.first_row = first;
        first
    }

    /// Registers a control that is scrolled out of view. Keys can reach it, but the mouse can't.
    pub fn hidden_control(&mut self, rect: Rect) {
        self.control(Rect::from_center_size(rect.center(), Vec2::ZERO));
    }

    /// Registers a control that left and right adjust. Also returns their step (-1, 0 or 1) and the
    /// mouse's position while it drags the control.
    pub fn slider(&mut self, rect: Rect) -> (Response, f32, Option<Vec2>) {
        self.sliders.push(self.controls.len());
        let response = self.control(rect);
        let held = self
            .mouse
            .filter(|&at| self.is_dragging && rect.contains(at));
        let nudge = if response.is_focused { self.nudge } else { 0.0 };
        (response, nudge, held)
    }
}

pub struct Response {
    pub is_focused: bool,
    pub press: Option<Press>,
}

pub(crate) fn navigate(
    pen: Res<Pen>,
    actions: Actions<MenuAction>,
    wheel: Res<AccumulatedMouseScroll>,
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
    mut cues: CueWriter,
) {
    // Ignore input in a screen's first frame, so that the key that opened it does nothing on it.
    if screen.is_changed() {
        *focus = Focus {
            opened_at: pen.seconds,
            ..default()
        };
        return;
    }
    if focus.is_suspended {
        *focus = Focus {
            index: focus.index,
            opened_at: focus.opened_at,
            is_suspended: true,
            ..default()
        };
        return;
    }
    let mouse = pen.context().input(|input| input.pointer.clone());
    let before = focus.index;
    let clicks = [
        (mouse.primary_pressed(), Press::Confirm),
        (mouse.secondary_pressed(), Press::Split),
        (
            mouse.button_released(PointerButton::Primary),
            Press::Release,
        ),
    ];
    let click = clicks
        .into_iter()
        .find_map(|(is_made, press)| is_made.then_some(press));
    let keys = [
        (MenuAction::Confirm, Press::Confirm),
        (MenuAction::Split, Press::Split),
    ];
    let key = keys
        .into_iter()
        .find_map(|(action, press)| actions.just_pressed(&action).then_some(press));

    if let Some(at) = mouse
        .latest_pos()
        .filter(|_| click.is_some() || mouse.delta().length() > 0.0)
    {
        let at = Vec2::new(at.x, at.y);
        focus.mouse = Some(at);
        focus.index = focus
            .controls
            .iter()
            .position(|rect| rect.contains(at))
            .unwrap_or(focus.index);
    }
    let is_new = DIRECTIONS
        .iter()
        .any(|(action, _)| actions.just_pressed(action));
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
        focus.repeats_at = Some(
            pen.seconds
                + if is_new {
                    REPEAT_SECONDS.0
                } else {
                    REPEAT_SECONDS.1
                },
        );
        if focus.sliders.contains(&focus.index) && direction.x != 0.0 {
            focus.nudge = direction.x;
        } else {
            focus.index = neighbour(&focus.controls, focus.index, direction).unwrap_or(focus.index);
        }
        focus.mouse = None;
    }
    if key.is_some() {
        focus.mouse = None;
    }
    if focus.index != before {
        cues.play_moment(Moment("Hover"), None);
    }
    focus.index = focus.index.min(focus.controls.len().saturating_sub(1));
    focus.press = key.or(click);
    focus.is_quick = actions.pressed(&MenuAction::Quick);
    focus.consumed_input = is_new || key.is_some();
    focus.wheel = -wheel.delta.y.clamp(-1.0, 1.0).round() as isize;
    focus.is_dragging = mouse.primary_down();
    focus.controls.clear();
    focus.sliders.clear();
}

/// The nearest control in a direction. Past the last, it wraps to the furthest in the opposite one.
fn neighbour(controls: &[Rect], from: usize, direction: Vec2) -> Option<usize> {
    let (origin, half) = controls
        .get(from)
        .map(|rect| (rect.center(), rect.half_size()))?;
    let costs = controls.iter().enumerate().filter_map(|(index, rect)| {
        let offset = origin.clamp(rect.min, rect.max) - origin;
        let ahead = offset.dot(direction);
        let aside = offset.perp_dot(direction).abs();
        let gap = (aside - half.perp_dot(direction).abs()).max(0.0);
        (ahead.abs() >= 1.0).then_some((ahead < 0.0, (ahead + aside + 3.0 * gap) as i32, index))
    });
    costs.min().map(|(.., index)| index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::widgets::pen::place;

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
    fn down_from_a_tab_goes_to_a_table_that_is_a_little_to_its_side() {
        let controls = [
            Rect::new(0.0, 0.0, 114.0, 18.0),
            Rect::new(126.0, 33.0, 182.0, 48.0),
            Rect::new(0.0, 172.0, 84.0, 190.0),
        ];
        assert_eq!(neighbour(&controls, 0, Vec2::Y), Some(1));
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
