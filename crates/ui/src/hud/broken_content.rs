//! An overlay with the content's errors, such as those of a failed hot reload.

use archipelago_session::BrokenContent;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    widgets::pen::{Pen, TOP, TextColour, place},
};

const MAX_LETTERS: usize = 700;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Alarm));
}

fn show(pen: Res<Pen>, broken: Res<BrokenContent>) {
    let Some(problems) = &broken.0 else { return };
    let text = String::from_iter(problems.chars().take(MAX_LETTERS));
    let width = pen.screen.width() - 60.0;
    let rect = place(
        Vec2::new(pen.screen.center().x, 56.0),
        TOP,
        pen.size_of(&text, width) + Vec2::new(28.0, 10.0),
    );
    pen.frame("tooltip", rect);
    pen.icon("warning", rect.min + 11.0);
    pen.paragraph(
        &text,
        rect.min + Vec2::new(21.0, 5.0),
        width,
        TextColour::Light,
    );
}
