//! The arrow that leads to the goal, or to the nearest of what it takes.

use std::f32::consts::FRAC_PI_4;

use archipelago_content::{
    Content, HINTS, Id, Item, Prop,
    level::{Object, Role},
};
use archipelago_sim::{
    Creature, Nearby, Position, Progress, Standing, Surroundings,
    puzzles::CurrentAttempt,
    set_pieces::Run,
    story::{Wants, crossings, leads},
    world::Fireside,
};
use archipelago_view::{Attackers, Highlight, Smooth};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    Layer,
    goal::GoalFoot,
    pen::{self, Pen},
};

/// It keeps this far in from the edges of the screen, clear of the HUD.
const INSET: Vec2 = Vec2::new(60.0, 46.0);
/// The goal is looked for again this often, and the way to it once either end has moved this far.
const STALE_SECONDS: f32 = 0.4;
const STALE_PIXELS: f32 = 24.0;
/// How quickly it swings round, as a rate of decay.
const SWING: f32 = 8.0;
const STEPS_AHEAD: usize = 4;
/// Of what has no sprite sheet of its own.
const LOOSE_HEIGHT: f32 = 8.0;
/// Over anything taller it hangs in front, and not in the sky above.
const TALLEST: f32 = 48.0;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Lead>().add_systems(
        EguiPrimaryContextPass,
        (
            look.after(pen::take_up).in_set(Layer::Begin),
            show.run_if(not(resource_exists::<Run>)).in_set(Layer::World),
        ),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Lead {
    pub wants: Wants,
    pub mark: Option<Mark>,
    /// The way to the mark, and where the player and the mark were when it was found.
    way: (Vec<Vec2>, [Vec2; 2]),
    stale_at: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub at: Vec2,
    height: f32,
    /// What there is to fetch from it. A creature is followed as it moves.
    source: Option<(Id<Item>, Entity)>,
}

impl Mark {
    /// In a room of ice, on its bell.
    fn on(object: &Object, around: &Surroundings) -> Self {
        let puzzle = around.level().puzzles.iter().find(|puzzle| puzzle.object == object.id);
        let bell = puzzle.and_then(|puzzle| puzzle.pieces_of(Role::Bell).next());
        let height = object.prop().map_or(0.0, |kind| height_of(kind, &around.content));
        Self { at: bell.map_or(around.mazes.position_of(object), |bell| bell.at), height, source: None }
    }
}

fn height_of(kind: Id<Prop>, content: &Content) -> f32 {
    content.sheets[content.props[kind].sheet(kind)].feet.y as f32
}

fn look(
    pen: Res<Pen>,
    progress: Progress,
    nearby: Nearby,
    fireside: Fireside,
    things: Query<(&Position, Option<&Standing>, Option<&Creature>)>,
    mut lead: ResMut<Lead>,
) {
    let (content, pack) = (&progress.content, &progress.pack);
    let has_news = content.is_changed() || progress.facts.is_changed() || pack.is_changed();
    if !has_news && pen.seconds < lead.stale_at {
        return;
    }
    let goal = progress.facts.goal(content);
    let wants = goal.map(|(_, goal)| Wants::of(goal, progress.situation())).unwrap_or_default();
    let source = |item| {
        let entity = leads::source_of(item, &nearby)?;
        let height = match things.get(entity).ok()? {
            (_, Some(standing), _) => height_of(standing.kind, content),
            (.., Some(&Creature { kind, .. })) => {
                content.sheets[content.creatures[kind].sheet(kind)].feet.y as f32
            }
            _ => LOOSE_HEIGHT,
        };
        Some(Mark { at: things.get(entity).ok()?.0.0, height, source: Some((item, entity)) })
    };
    let mark = match (wants.lacking(pack), wants.recipe) {
        (None, Some(recipe)) => (fireside.nearest())
            .filter(|_| content.recipes[recipe].at_fire && fireside.fire().is_none())
            .map(|(at, _)| Mark { at, height: 2.0 * LOOSE_HEIGHT, source: None }),
        (lacking, _) => lacking.and_then(source).or_else(|| destination(&progress, &nearby.around)),
    };
    let mazes = &nearby.around.mazes;
    let ladder = crossings::ladder(nearby.position.0, mazes, progress.situation());
    let mark = match ladder.filter(|_| mark.is_none_or(|mark| mazes.at(mark.at).is_none())) {
        Some(ladder) => Some(Mark::on(ladder.object, &nearby.around)),
        None => mark,
    };
    if let Some(ends @ [from, to]) = mark.map(|mark| [nearby.position.0, mark.at])
        && (content.is_changed()
            || progress.facts.is_changed()
            || ends.iter().zip(lead.way.1).any(|(now, then)| now.distance(then) > STALE_PIXELS))
    {
        // A maze keeps its secret from whoever hasn't asked for the answer.
        let has_asked = goal.is_some_and(|(id, _)| progress.facts.hints_given(id) == HINTS);
        let is_told = has_asked || nearby.around.mazes.at(from).is_none();
        lead.way =
            (is_told.then(|| leads::way(from, to, &nearby.around)).flatten().unwrap_or_default(), ends);
    }
    (lead.wants, lead.mark, lead.stale_at) = (wants, mark, pen.seconds + STALE_SECONDS);
}

/// Where the goal is, or else the way to its island.
fn destination(progress: &Progress, around: &Surroundings) -> Option<Mark> {
    let content = &progress.content;
    let object = match content.find(progress.facts.goal(content)?.1.toward?)? {
        (island, object) if island == around.here.0 => object,
        (island, _) => crossings::toward(island, progress.situation())?.object,
    };
    Some(Mark::on(object, around))
}

fn show(
    pen: Res<Pen>,
    (lead, goal): (Res<Lead>, Res<GoalFoot>),
    (current_attempt, highlight, time): (Res<CurrentAttempt>, Res<Highlight>, Res<Time>),
    (around, smooth, attackers): (Surroundings, Smooth, Attackers),
    positions: Query<&Position>,
    mut heading: Local<Option<Dir2>>,
) {
    let Some(Mark { at, height, source }) = lead.mark else { return };
    let at = source.and_then(|(_, entity)| positions.get(entity).ok()).map_or(at, |now| now.0);
    let is_there =
        current_attempt.puzzle(around.level()).is_some_and(|puzzle| puzzle.area.bounds().contains(at));
    if is_there || attackers.beset(smooth.player()) || highlight.target.is_some_and(|target| target.at == at)
    {
        return;
    }
    // In the dark it can only go a few steps ahead.
    if around.mazes.at(smooth.player()).is_some()
        && let Some((nearest, _)) =
            lead.way.0.iter().enumerate().min_by_key(|(_, at)| at.distance(smooth.player()) as u32)
        && let Some(&[tip, _, beyond]) =
            lead.way.0.get(nearest + STEPS_AHEAD..).and_then(|ahead| ahead.first_chunk())
    {
        return pen.icon(&arrow(beyond - tip), pen.locate(tip));
    }
    let mut bounds = bounds(&pen);
    bounds.min.y = bounds.min.y.max(goal.0 + 12.0);
    let above = pen.locate(at - Vec2::Y * (height.min(TALLEST) + 7.0));
    // Toward where the way leaves the screen. One that ends short of the mark ends at a maze's door.
    let mut ahead =
        lead.way.0.iter().map(|&point| pen.locate(point)).skip_while(|&point| !bounds.contains(point));
    let exit = ahead.find(|&point| !bounds.contains(point));
    let exit = exit.or(lead.way.0.last().map(|&end| pen.locate(end))).unwrap_or(pen.locate(at));
    let (tip, way) = if bounds.contains(pen.locate(at)) {
        *heading = None;
        (above.max(bounds.min), Vec2::Y)
    } else if bounds.contains(exit) {
        *heading = None;
        (exit, Vec2::Y)
    } else {
        let wanted = Dir2::new(exit - bounds.center()).unwrap_or(Dir2::Y);
        let heading = heading.get_or_insert(wanted);
        heading.smooth_nudge(&wanted, SWING, time.delta_secs());
        (edge_of(bounds, **heading), **heading)
    };
    pen.icon(&arrow(way), tip + way * pen.bob());
    if let Some((item, _)) = source.filter(|_| heading.is_some()) {
        pen.item(item, tip - way * 15.0);
    }
}

fn bounds(pen: &Pen) -> Rect {
    Rect::from_center_half_size(pen.screen.center(), (pen.screen.half_size() - INSET).max(Vec2::ONE))
}

/// Where a line from the middle leaves it.
fn edge_of(bounds: Rect, heading: Vec2) -> Vec2 {
    bounds.center() + heading / (heading.abs() / bounds.half_size()).max_element()
}

/// An arrow that hangs at a point of the world or, if that is out of view, leads straight to it.
pub(crate) fn point_to(pen: &Pen, at: Vec2) {
    let (bounds, at) = (bounds(pen), pen.locate(at));
    let heading = if bounds.contains(at) { Vec2::Y } else { (at - bounds.center()).normalize() };
    let tip = if bounds.contains(at) { at } else { edge_of(bounds, heading) };
    pen.icon(&arrow(heading), tip + heading * pen.bob());
}

/// The icon that points most nearly that way.
pub(crate) fn arrow(heading: Vec2) -> String {
    format!("arrow_{}", ((heading.to_angle() / FRAC_PI_4).round() as i32).rem_euclid(8))
}
