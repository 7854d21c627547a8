//! Creature pathfinding: serves path requests, oldest first, within each tick's node budget.

use archipelago_content::{BuildLayer, Stance};
use archipelago_geometry::{outline::along, paths, shape::Convex, slide::is_clear};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{
    Creature,
    crowd::{AwakeBodies, CrowdBody, body_of},
    route::{PathGoal, Route, Status},
    siege,
    walkability::{cell_test, is_straight},
};
use crate::{
    base::Position,
    world::{Fires, NavGrid, Surroundings},
};

/// The node limit of one search, enough to get round a pond. A goal that needs more counts as
/// unreachable, which keeps failed searches cheap.
const MAX_NODES: usize = 1500;
/// A fleeing creature picks its refuge among this many cells: about six tiles each way in the open.
const REFUGE_NODES: usize = 420;
/// The penalty for a refuge that the tide will cover, in pixels of distance from the threat.
const TIDAL_PENALTY: f32 = 40.0;
/// A fleeing creature's path keeps at least this far from the threat, unless it starts nearer.
const CLEARANCE: f32 = 20.0;
/// A stuck creature treats other creatures within this distance as obstacles.
const CROWD_RANGE: f32 = 56.0;

pub(super) fn serve(
    mut creatures: Query<(&mut Creature, &Position)>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
    fires: Fires,
    mut nav_grid: ResMut<NavGrid>,
) {
    let waiting = crowd.awake.iter().filter_map(|&(id, entity)| {
        match creatures.get(entity).ok()?.0.route.status {
            Status::Waiting(since) => Some((since, id, entity)),
            _ => None,
        }
    });
    let mut waiting: Vec<_> = waiting.collect();
    waiting.sort_unstable();

    let mut spent = 0;
    for (_, id, entity) in waiting {
        if spent >= around.content.tuning.creatures.nodes_a_tick.get() {
            break;
        }
        let Ok((mut creature, at)) = creatures.get_mut(entity) else {
            continue;
        };
        let body = body_of(id, &creature, at.0, &around.content);
        let species = &around.content.creatures[creature.kind];
        let mut avoided = Vec::new();
        if species.temperament.fears_fire {
            avoided.extend(
                fires
                    .safe_zones()
                    .filter(|ward| is_clear(&Convex::circle(at.0, 1.0), &[*ward])),
            );
        }
        if creature.route.stalls > 0 {
            avoided.extend(
                crowd
                    .neighbours(body, CROWD_RANGE)
                    .filter(|other| other.id.is_some())
                    .map(CrowdBody::shape),
            );
        }
        let (waypoints, nodes) = creature.route.aim.map_or((None, 0), |aim| {
            search(body, aim, &avoided, &mut nav_grid, &around)
        });
        spent += nodes.max(1);
        if waypoints.is_none()
            && creature.stance == Stance::Attack
            && creature.breach.is_none()
            && siege::can_besiege(species, &around)
            && let Some(PathGoal::To(goal, _)) = creature.route.aim
        {
            let (breach, nodes) = find_breach(body, goal, &avoided, &mut nav_grid, &around);
            spent += nodes;
            if breach.is_some() {
                creature.breach = breach;
                creature.route = Route::default();
                continue;
            }
        }
        let route = &mut creature.route;
        match waypoints {
            None => route.give_up(),
            Some(waypoints) => {
                if route.waypoints.is_empty() {
                    route.checked = (*around.clock, at.0);
                }
                route.waypoints = waypoints.into_iter().rev().collect();
                route.status = Status::Found(*around.clock);
            }
        }
    }
}

/// Searches for a path through pieces that can be broken. Returns the tile of the first, if there is
/// such a path, and the number of nodes searched.
fn find_breach(
    body: CrowdBody,
    goal: Vec2,
    avoided: &[Convex],
    nav_grid: &mut NavGrid,
    around: &Surroundings,
) -> (Option<IVec2>, usize) {
    let cells = &around.level().reachable;
    let piece_near =
        |point| siege::breakable_near(point, body.radius + cells.cell_size().x / 2.0, around);
    let mut fits = cell_test(body.radius, nav_grid, around);
    let mut is_open = |cell| {
        let centre = cells.centre_of(cell);
        (fits(cell) || (cells.get(cell) == Some(&true) && piece_near(centre).is_some()))
            && is_clear(&Convex::circle(centre, body.radius), avoided)
    };
    let Some(start) = cells.nearest(body.at, 3.0 * body.radius, |centre, _| {
        is_open(cells.cell_at(centre))
    }) else {
        return (None, 0);
    };
    let has_arrived = |cell| cells.centre_of(cell).distance(goal) <= cells.cell_size().x;
    let found = paths::find(
        cells.cell_at(start),
        cells.cell_at(goal),
        MAX_NODES,
        is_open,
        has_arrived,
    );
    let points = Vec::from_iter(
        found
            .path
            .into_iter()
            .flatten()
            .map(|cell| cells.centre_of(cell)),
    );
    let breach = along(&points, siege::SAMPLE_SPACING)
        .filter(|&(point, _)| !fits(cells.cell_at(point)))
        .find_map(|(point, _)| piece_near(point));
    (breach, found.nodes)
}

/// Searches for a path. Returns its waypoints, if there is one, and the number of nodes searched.
fn search(
    body: CrowdBody,
    aim: PathGoal,
    avoided: &[Convex],
    nav_grid: &mut NavGrid,
    around: &Surroundings,
) -> (Option<Vec<Vec2>>, usize) {
    let is_straight = |from, to| is_straight(from, to, body.radius, avoided, around);
    if let PathGoal::To(goal, _) = aim
        && is_straight(body.at, goal)
    {
        return (Some(vec![goal]), 0);
    }
    let cells = &around.level().reachable;
    let mut fits = cell_test(body.radius, nav_grid, around);
    let mut is_open =
        |cell| fits(cell) && is_clear(&Convex::circle(cells.centre_of(cell), body.radius), avoided);
    let mut open_near =
        |point, range| cells.nearest(point, range, |centre, _| is_open(cells.cell_at(centre)));
    let Some(start) = open_near(body.at, 3.0 * body.radius).map(|start| cells.cell_at(start))
    else {
        return (None, 0);
    };

    let found = match aim {
        PathGoal::To(goal, slack) => {
            if open_near(goal, slack).is_none_or(|end| end.distance(goal) > slack) {
                return (None, 0);
            }
            let is_a_piece = around
                .camp
                .piece(around.tile_at(goal), BuildLayer::Standing)
                .is_some_and(|piece| {
                    piece.build.encloses.is_some()
                        && goal == around.level().terrain.rect_of(piece.tile).center()
                });
            let has_arrived = |cell| {
                cells.centre_of(cell).distance(goal) <= slack
                    && (is_a_piece || around.is_in_sight(cells.centre_of(cell), goal))
            };
            paths::find(start, cells.cell_at(goal), MAX_NODES, is_open, has_arrived)
        }
        PathGoal::OutOf(corner) => paths::find_best(start, REFUGE_NODES, is_open, |cell| {
            cells.centre_of(cell).distance(corner)
        }),
        PathGoal::AwayFrom(threat) => {
            let apart = |cell| cells.centre_of(cell).distance(threat);
            let clearance = CLEARANCE.min(apart(start));
            let safety = |cell| {
                apart(cell)
                    - if around.level().terrain.is_tidal(cells.centre_of(cell)) {
                        TIDAL_PENALTY
                    } else {
                        0.0
                    }
            };
            paths::find_best(
                start,
                REFUGE_NODES,
                |cell| apart(cell) >= clearance && is_open(cell),
                safety,
            )
        }
    };
    let points = found
        .path
        .map(|path| Vec::from_iter(path.into_iter().map(|cell| cells.centre_of(cell))));
    (
        points.map(|points| paths::smooth(body.at, &points, is_straight)),
        found.nodes,
    )
}
