//! Paints button prompts: a key cap or icon for an action.

use archipelago_settings::Action;
use archipelago_sim::HOTBAR_SLOTS;
use bevy::prelude::*;

use crate::widgets::{
    buttons::Label,
    pen::{CENTRE, LEFT, LINE, OUTLINE, Pen, SLOT, TextColour, place},
};

pub const KEY_CAP: f32 = 15.0;
pub const HOTBAR_WIDTH: f32 = HOTBAR_SLOTS as f32 * (SLOT + 1.0) - 1.0;
/// The room that a prompt in the corner needs.
const CORNER_WIDTH: f32 = 110.0;

/// Paints a button prompt in the bottom right corner. Rows are counted upward, from above the hotbar
/// if there is no room beside it.
pub(crate) fn corner_key(pen: &Pen, action: Action, label: &str, row: u8) {
    let from_corner = Vec2::new(
        (cap_width(pen, action) + pen.width_of(label)) / 2.0 + 9.0,
        f32::from(row) * (KEY_CAP + 3.0) + 16.0,
    );
    let is_beside_hotbar = pen.screen.width() >= HOTBAR_WIDTH + 2.0 * CORNER_WIDTH;
    let lift = if is_beside_hotbar { 0.0 } else { SLOT + 1.0 };
    key_cap(
        pen,
        action,
        label,
        pen.screen.max - from_corner - Vec2::Y * lift,
    );
}

fn cap_width(pen: &Pen, action: Action) -> f32 {
    match pen.buttons().of(action) {
        Label::Key(name) => (pen.width_of(&name) + 7.0).max(KEY_CAP - 1.0),
        _ => KEY_CAP - 1.0,
    }
}

/// Paints the key cap or icon for an action, with a label beside it.
pub(crate) fn key_cap(pen: &Pen, action: Action, label: &str, centre: Vec2) {
    let button = pen.buttons().of(action);
    let cap = Vec2::new(cap_width(pen, action), KEY_CAP);
    let label_width = if label.is_empty() {
        0.0
    } else {
        pen.width_of(label) + 3.0
    };
    let cap = place(centre - Vec2::X * (cap.x + label_width) / 2.0, LEFT, cap);
    if !label.is_empty() {
        // A dark backing keeps the light text readable on snow or a sail.
        let plate = place(
            cap.center(),
            LEFT,
            Vec2::new(cap.width() / 2.0 + label_width + 3.0, LINE),
        );
        pen.faded(0.6).fill(plate, OUTLINE);
    }
    match button {
        Label::Key(key) => {
            pen.frame("keycap", cap);
            pen.text(
                &key,
                cap.center() + Vec2::new(0.5, -0.5),
                CENTRE,
                TextColour::Dark,
            );
        }
        Label::Icon(icon) => pen.icon(icon, cap.center()),
    }
    pen.text(
        label,
        Vec2::new(cap.max.x + 3.0, cap.center().y),
        LEFT,
        TextColour::Light,
    );
}
