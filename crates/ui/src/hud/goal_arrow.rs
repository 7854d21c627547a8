//! The goal arrow, which points to the goal or to the nearest source of an item that it needs.

use archipelago_settings::Settings;
use archipelago_sim::{Position, Surroundings, puzzles::CurrentAttempt, set_pieces::SetPieceRun};
use archipelago_view::{Attackers, Highlight, Smooth};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    hud::{
        goal::GoalArea,
        lead::{Lead, Mark},
    },
    widgets::pen::{Pen, arrow},
};

/// The arrow's margin from the edges of the screen, which keeps it clear of the HUD.
const INSET: Vec2 = Vec2::new(60.0, 46.0);
/// The exponential decay rate that smooths the arrow's turning.
const SWING: f32 = 8.0;
const STEPS_AHEAD: usize = 4;
const STEPS_IN_VIEW: usize = 30;
/// The arrow's greatest height above a target's base, so that it overlaps taller targets.
const TALLEST: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(not(resource_exists::<SetPieceRun>))
            .run_if(|settings: Res<Settings>| settings.assists.goal_arrow)
            .in_set(UiLayer::World),
    );
}

fn show(
    pen: Res<Pen>,
    lead: Res<Lead>,
    goal: Res<GoalArea>,
    current_attempt: Res<CurrentAttempt>,
    highlight: Res<Highlight>,
    time: Res<Time>,
    around: Surroundings,
    smooth: Smooth,
    attackers: Attackers,
    positions: Query<&Position>,
    mut heading: Local<Option<Dir2>>,
) {
    let Some(Mark { at, height, source }) = lead.mark else {
        return;
    };
    let at = source
        .and_then(|(_, entity)| positions.get(entity).ok())
        .map_or(at, |now| now.0);
    let is_there = current_attempt
        .puzzle(around.level())
        .is_some_and(|puzzle| puzzle.area.bounds().contains(at));
    if is_there
        || attackers.are_surrounding(smooth.player())
        || highlight.target.is_some_and(|target| target.at == at)
    {
        return;
    }
    // A maze is dark, so put the arrow on the path a few steps ahead of the player.
    if around.mazes.at(smooth.player()).is_some()
        && let Some((nearest, _)) = lead
            .way
            .0
            .iter()
            .enumerate()
            .min_by_key(|(_, at)| at.distance(smooth.player()) as u32)
        && let Some(&[tip, _, beyond]) = lead
            .way
            .0
            .get(nearest + STEPS_AHEAD..)
            .and_then(|ahead| ahead.first_chunk())
    {
        return pen.icon(&arrow(beyond - tip), pen.locate(tip));
    }
    let mut bounds = bounds(&pen);
    bounds.min.y = bounds.min.y.max(goal.0.max.y + 12.0);
    let above = pen.locate(at - Vec2::Y * (height.min(TALLEST) + 7.0));
    // Aim at where the path leaves the screen. A path that ends short of the mark ends at a maze's
    // door.
    let mut ahead = lead
        .way
        .0
        .iter()
        .map(|&point| pen.locate(point))
        .skip_while(|&point| !bounds.contains(point));
    let exit = ahead.find(|&point| !bounds.contains(point));
    let exit = exit
        .or(lead.way.0.last().map(|&end| pen.locate(end)))
        .unwrap_or(pen.locate(at));
    // A straight line to a place in view may cross a cliff, if the way there leaves the view first.
    let is_roundabout = lead
        .way
        .0
        .iter()
        .any(|&point| !bounds.contains(pen.locate(point)))
        && bounds.contains(pen.locate(smooth.player()));
    let bend = next_bend(&lead.way.0, smooth.player(), &around);
    let (tip, way) = if bounds.contains(pen.locate(at)) && !is_roundabout {
        *heading = None;
        (above.max(bounds.min), Vec2::Y)
    } else if around.level().is_indoors() && pen.screen.contains(pen.locate(at)) {
        // A small room's door is often behind the hotbar.
        *heading = None;
        (
            above.with_y(above.y.clamp(bounds.min.y, bounds.max.y.max(bounds.min.y))),
            Vec2::Y,
        )
    } else if bounds.contains(exit) {
        *heading = None;
        (exit, Vec2::Y)
    } else {
        let toward = bend.map_or(exit - bounds.center(), |bend| bend - smooth.player());
        let wanted = Dir2::new(toward).unwrap_or(Dir2::Y);
        let heading = heading.get_or_insert(wanted);
        heading.smooth_nudge(&wanted, SWING, time.delta_secs());
        (edge_of(bounds, **heading), **heading)
    };
    pen.icon(&arrow(way), tip + way * pen.bob());
    if let Some((item, _)) = source.filter(|_| heading.is_some()) {
        pen.item(item, tip - way * 15.0);
    }
}

/// The furthest point of the way that can be walked to in a straight line, trees and rocks aside.
fn next_bend(way: &[Vec2], player: Vec2, around: &Surroundings) -> Option<Vec2> {
    let (nearest, _) = way
        .iter()
        .enumerate()
        .min_by_key(|(_, at)| at.distance(player) as u32)?;
    let is_straight_ahead = |&&point: &&Vec2| {
        let steps = (point.distance(player) / around.reach.cell_size().x).ceil();
        (1..steps as u32).all(|step| {
            around
                .reach
                .is_near(player.lerp(point, step as f32 / steps))
        })
    };
    let ahead = way.iter().skip(nearest + STEPS_AHEAD).take(STEPS_IN_VIEW);
    ahead.rev().find(is_straight_ahead).copied()
}

fn bounds(pen: &Pen) -> Rect {
    Rect::from_center_half_size(
        pen.screen.center(),
        (pen.screen.half_size() - INSET).max(Vec2::ONE),
    )
}

/// Where a ray from the centre of `bounds` crosses its edge.
fn edge_of(bounds: Rect, heading: Vec2) -> Vec2 {
    bounds.center() + heading / (heading.abs() / bounds.half_size()).max_element()
}

/// Paints an arrow at a world position or, if that is out of view, at the screen's edge toward it.
pub(crate) fn point_to(pen: &Pen, at: Vec2) {
    let bounds = bounds(pen);
    let at = pen.locate(at);
    let heading = if bounds.contains(at) {
        Vec2::Y
    } else {
        (at - bounds.center()).normalize()
    };
    let tip = if bounds.contains(at) {
        at
    } else {
        edge_of(bounds, heading)
    };
    pen.icon(&arrow(heading), tip + heading * pen.bob());
}
