//! The credits, which scroll over the dimmed world.

use archipelago_input::{Actions, MenuAction};
use archipelago_sim::PlayerCommand;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Opened, Screen, UiLayer,
    widgets::{
        menu::Menu,
        pen::{LINE, OUTLINE, TOP, TextColour},
    },
};

const PIXELS_A_SECOND: f32 = 17.0;
const FADE_SECONDS: f32 = 2.0;
const LOGO_HEIGHT: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Credits)).in_set(UiLayer::Menu),
    );
}

fn show(mut menu: Menu, actions: Actions<MenuAction>, mut opened: ResMut<Opened>) {
    let pen = menu.steady_pen();
    let seconds = menu.seconds_open();
    pen.faded(0.93 * (seconds / FADE_SECONDS).min(1.0))
        .fill(pen.screen.inflate(1.0), OUTLINE);
    let mut at = Vec2::new(
        pen.screen.center().x,
        0.6 * pen.screen.max.y - seconds * PIXELS_A_SECOND,
    );
    pen.faded(seconds / FADE_SECONDS).logo(seconds, at);
    at.y += LOGO_HEIGHT;
    let story = &pen.content.story;
    for (heading, lines) in story
        .cast
        .iter()
        .filter(|_| opened.0.is_none())
        .chain(&story.credits)
    {
        at.y = pen
            .text(heading, at + Vec2::Y * 2.0 * LINE, TOP, TextColour::Gold)
            .max
            .y;
        for line in lines.iter() {
            at.y = pen
                .text(line, at + Vec2::Y * 2.0, TOP, TextColour::Light)
                .max
                .y;
        }
    }
    // At the ending only Skip skips, since the player may still be pressing Confirm for the last
    // lines.
    let is_skipped = if opened.0.is_some() {
        menu.is_confirmed()
    } else {
        actions.just_pressed(&MenuAction::Skip)
    };
    let is_over = at.y < 0.0 || (is_skipped && seconds > FADE_SECONDS);
    // Opened from the title, the credits are a menu. At the ending they are the simulation's modal.
    if is_over && opened.0.take().is_none() {
        menu.send(PlayerCommand::Leave);
    }
}
