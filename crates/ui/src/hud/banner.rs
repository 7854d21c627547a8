//! A banner with the name of an island or a landmark, shown on arrival.

use archipelago_content::{fill, level::Rule};
use archipelago_sim::{Report, Surroundings, puzzles::CurrentAttempt};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Screen, UiLayer,
    hud::goal::GoalArea,
    widgets::pen::{CENTRE, Pen, TOP, TextColour, place},
};

const SECONDS: f32 = 3.5;
const FADE_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Overlay));
}

fn name_in(report: Report, around: &Surroundings) -> Option<String> {
    let text = &around.content.text;
    match report {
        Report::IslandReached(island) => Some(around.content.levels[island].name.to_string()),
        Report::LandmarkFound(id) => {
            let landmark = around
                .level()
                .landmarks
                .iter()
                .find(|landmark| landmark.id == id)?;
            Some(fill(
                if landmark.is_secret {
                    &text.secret_found
                } else {
                    &text.landmark_found
                },
                &[&landmark.name],
            ))
        }
        _ => None,
    }
}

fn show(
    pen: Res<Pen>,
    screen: Res<State<Screen>>,
    mut goal: ResMut<GoalArea>,
    around: Surroundings,
    attempt: Res<CurrentAttempt>,
    mut reports: MessageReader<Report>,
    mut shown: Local<(String, f32)>,
) {
    if let Some(name) = reports
        .read()
        .filter_map(|&report| name_in(report, &around))
        .last()
    {
        *shown = (name, pen.seconds + SECONDS);
    }
    let name = &shown.0;
    let left = shown.1 - pen.seconds;
    // It would cover the columns while they show the tune.
    let is_at_a_tune = attempt
        .puzzle(around.level())
        .is_some_and(|puzzle| matches!(puzzle.rule, Rule::Music { .. }));
    if *screen == Screen::World && !around.sky.is_in_set_piece() && !is_at_a_tune && left > 0.0 {
        let pen = pen.faded(left.min(SECONDS - left) / FADE_SECONDS);
        // Slim and just under the goal line, since the landmark is usually above the player on
        // screen.
        let top = Vec2::new(pen.screen.center().x, goal.0.max.y + 2.0);
        let rect = place(top, TOP, Vec2::new(pen.width_of(name) + 32.0, 19.0));
        pen.frame("inset", rect);
        pen.icon(
            "map_landmark",
            Vec2::new(rect.min.x + 11.0, rect.center().y),
        );
        pen.text(
            name,
            rect.center() + Vec2::new(7.0, 0.5),
            CENTRE,
            TextColour::Dark,
        );
        goal.0 = goal.0.union(rect);
    }
}
