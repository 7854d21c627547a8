//! The line that names the next goal, and the pointer that leads to it.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Layer,
    pen::{Ink, Pen, TOP, place},
};
use crate::{
    session::SceneChanged,
    sim::{Facts, Report, Surroundings, crossings, facts::Progress, islands::Ledger, set_pieces::Run},
    view::Highlight,
};

/// How long a goal that has been met stays, ticked.
const TICKED_SECONDS: f32 = 1.6;
/// The room that the vitals and the dial leave at each side.
const MARGIN: f32 = 82.0;
/// The pointer keeps this far in from the edges of the screen, clear of the HUD.
const POINTER_INSET: Vec2 = Vec2::new(60.0, 46.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (pointer.run_if(not(resource_exists::<Run>)).in_set(Layer::World), line.in_set(Layer::Hud)),
    );
}

fn line(
    pen: Res<Pen>,
    facts: Res<Facts>,
    mut reports: MessageReader<Report>,
    mut scenes: MessageReader<SceneChanged>,
    mut ticked: Local<Option<(String, f32)>>,
) {
    let story = &pen.content.story;
    for report in reports.read() {
        if let Report::GoalMet(goal) = *report {
            ticked.get_or_insert((story.goals[goal].text.clone(), pen.seconds + TICKED_SECONDS));
        }
    }
    let is_stale = scenes.read().count() > 0;
    ticked.take_if(|(_, until)| is_stale || *until < pen.seconds);
    let (icon, text, ink) = match &*ticked {
        Some((text, _)) => ("tick", text, Ink::Gold),
        None => {
            ("goal", facts.goal(&pen.content).map_or(&story.afterwards, |(_, goal)| &goal.text), Ink::Light)
        }
    };
    let text = &pen.buttons().name_in(text);
    let width = pen.screen.width() - 2.0 * MARGIN - 26.0;
    let rect =
        place(Vec2::new(pen.screen.center().x, 4.0), TOP, pen.size_of(text, width) + Vec2::new(26.0, 7.0));
    pen.faded(0.9).frame("tooltip", rect);
    pen.icon(icon, Vec2::new(rect.min.x + 11.0, rect.center().y));
    pen.paragraph(text, rect.min + Vec2::new(20.0, 4.0), width, ink);
}

/// Where the goal is, or else the way to its island, and how tall that stands.
pub(super) fn destination(progress: &Progress, around: &Surroundings) -> Option<(Vec2, f32)> {
    let content = &progress.content;
    let object = match content.find(progress.facts.goal(content)?.1.toward?)? {
        (island, object) if island == around.here.0 => object,
        (island, _) => crossings::toward(island, progress.situation())?.object,
    };
    let height =
        object.prop().map_or(0.0, |kind| content.sheets[content.props[kind].sheet(kind)].feet.y as f32);
    Some((around.mazes.position_of(object), height))
}

fn pointer(
    pen: Res<Pen>,
    progress: Progress,
    ledger: Res<Ledger>,
    around: Surroundings,

    highlight: Res<Highlight>,
) {
    let Some((at, height)) = destination(&progress, &around) else { return };
    let is_there = ledger.attempted(around.level()).is_some_and(|puzzle| puzzle.area.bounds().contains(at));
    if is_there || highlight.target.is_some_and(|target| target.at == at) {
        return;
    }
    point_to(&pen, at - Vec2::Y * (height + 7.0));
}

/// An arrow that hangs at a point of the world or, if that is out of view, leads to it.
pub(super) fn point_to(pen: &Pen, at: Vec2) {
    let from_middle = pen.locate(at) - pen.screen.center();
    let beyond = (from_middle.abs() / (pen.screen.half_size() - POINTER_INSET).max(Vec2::ONE)).max_element();
    let heading = if beyond > 1.0 { from_middle.normalize() } else { Vec2::Y };

    pen.icon(&arrow(heading), pen.screen.center() + from_middle / beyond.max(1.0) + heading * pen.bob());
}

/// The icon that points most nearly that way.
pub(super) fn arrow(heading: Vec2) -> String {
    format!("arrow_{}", ((heading.to_angle() / FRAC_PI_4).round() as i32).rem_euclid(8))
}
