//! Finds the current goal's target and the path to it, for the goal arrow, goal line and map.

use archipelago_content::{
    Content, HINTS, ItemId, PropId,
    level::{Object, Role},
};
use archipelago_sim::{
    Creature, Interactables, Position, Progress, PropInstance, Surroundings,
    actions::{ActionTable, Wants, crossings, leads},
    world::Fires,
};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    UiLayer,
    widgets::pen::{
        Pen, {self},
    },
};

/// How often the target is recomputed. The path is recomputed once either end has moved
/// `STALE_PIXELS`.
const STALE_SECONDS: f32 = 0.4;
const STALE_PIXELS: f32 = 24.0;
/// The height assumed for a target with no sprite sheet of its own, such as a ground item.
const ITEM_HEIGHT: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lead>();
    app.add_systems(
        EguiPrimaryContextPass,
        update_lead.after(pen::begin_frame).in_set(UiLayer::Begin),
    );
}

/// What the current goal needs, and where to go next for it.
#[derive(Resource, Default)]
pub(crate) struct Lead {
    pub wants: Wants,
    pub table: ActionTable,
    pub mark: Option<Mark>,
    /// The path to the mark, and the player's and the mark's positions when it was computed.
    pub way: (Vec<Vec2>, [Vec2; 2]),
    stale_at: f32,
}

/// The target of the goal arrow.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub at: Vec2,
    pub height: f32,
    /// The item to fetch and the entity that yields it, so that the arrow can track a moving
    /// creature.
    pub source: Option<(ItemId, Entity)>,
}

impl Mark {
    /// A mark on a map object. For a puzzle with a bell, such as an ice room, the mark is on the
    /// bell.
    fn on(object: &Object, around: &Surroundings) -> Self {
        let puzzle = around
            .level()
            .puzzles
            .iter()
            .find(|puzzle| puzzle.object == object.id);
        let bell = puzzle.and_then(|puzzle| puzzle.pieces_of(Role::Bell).next());
        let height = object
            .prop()
            .map_or(0.0, |kind| height_of(kind, &around.content));
        Self {
            at: bell.map_or(around.mazes.position_of(object), |bell| bell.at),
            height,
            source: None,
        }
    }
}

fn height_of(kind: PropId, content: &Content) -> f32 {
    content.sheets[content.props[kind].sheet(kind)].feet.y as f32
}

fn update_lead(
    pen: Res<Pen>,
    progress: Progress,
    nearby: Interactables,
    fires: Fires,
    things: Query<(&Position, Option<&PropInstance>, Option<&Creature>)>,
    mut lead: ResMut<Lead>,
) {
    let content = &progress.content;
    let pack = &progress.pack;
    let has_new_facts = content.is_changed() || progress.facts.is_changed() || pack.is_changed();
    if !has_new_facts && pen.seconds < lead.stale_at {
        return;
    }
    if content.is_changed() {
        lead.table = ActionTable::new(content);
    }
    let goal = progress.facts.goal(content);
    let wants = goal
        .map(|(_, goal)| Wants::of(goal, &lead.table, progress.situation()))
        .unwrap_or_default();
    let source = |item| {
        let entity = leads::source_of(item, &nearby)?;
        let height = match things.get(entity).ok()? {
            (_, Some(instance), _) => height_of(instance.kind, content),
            (.., Some(&Creature { kind, .. })) => {
                content.sheets[content.creatures[kind].sheet(kind)].feet.y as f32
            }
            _ => ITEM_HEIGHT,
        };
        Some(Mark {
            at: things.get(entity).ok()?.0.0,
            height,
            source: Some((item, entity)),
        })
    };
    let mark = match (wants.lacking(pack), wants.recipe) {
        (None, Some(recipe)) => (fires.nearest())
            .filter(|_| content.recipes[recipe].at_fire && fires.fire().is_none())
            .map(|(at, _)| Mark {
                at,
                height: 2.0 * ITEM_HEIGHT,
                source: None,
            }),
        (lacking, _) => lacking
            .and_then(source)
            .or_else(|| destination(&lead.table, &progress, &nearby.around)),
    };
    let mazes = &nearby.around.mazes;
    let ladder = crossings::ladder(nearby.position.0, mazes, &lead.table, progress.situation());
    let mark = match ladder.filter(|_| mark.is_none_or(|mark| mazes.at(mark.at).is_none())) {
        Some(ladder) => Some(Mark::on(ladder.object, &nearby.around)),
        None => mark,
    };
    if let Some(ends @ [from, to]) = mark.map(|mark| [nearby.position.0, mark.at])
        && (content.is_changed()
            || progress.facts.is_changed()
            || ends
                .iter()
                .zip(lead.way.1)
                .any(|(now, then)| now.distance(then) > STALE_PIXELS))
    {
        // Inside a maze, show the path only once the player has asked for the last hint.
        let has_asked = goal.is_some_and(|(id, _)| progress.facts.hints_given(id) == HINTS);
        let is_told = has_asked || nearby.around.mazes.at(from).is_none();
        lead.way = (
            is_told
                .then(|| leads::way(from, to, &nearby.around))
                .flatten()
                .unwrap_or_default(),
            ends,
        );
    }
    lead.wants = wants;
    lead.mark = mark;
    lead.stale_at = pen.seconds + STALE_SECONDS;
}

/// A mark on the goal's object or, if that is on another island, on the crossing toward it.
fn destination(table: &ActionTable, progress: &Progress, around: &Surroundings) -> Option<Mark> {
    let content = &progress.content;
    let object = match content.find(progress.facts.goal(content)?.1.toward?)? {
        (island, object) if island == around.here.0 => object,
        (island, _) => crossings::toward(island, table, progress.situation())?.object,
    };
    Some(Mark::on(object, around))
}
