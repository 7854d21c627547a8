//! Moves the player and their things back to reachable ground, after a map edit, a death or a bug
//! in an earlier version has stranded them.

use archipelago_geometry::{
    grid::{Grid, SIDES},
    shape::{Circle, Convex},
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use pathfinding::prelude::bfs_reach;

use crate::{
    base::{Activity, Facts, Player, Position, ThingId},
    puzzles::CurrentAttempt,
    story::repaying,
    world::{
        ArrivedAt, Built, GroundItem, PropInstance, Reach, Surroundings, camp::index_camp, reach,
    },
};

/// How many places, a pixel apart, are tried in looking for the way out of a crevice.
const MAX_STEPS: usize = 4096;
/// An unreachable thing this near to reachable ground is taken to be behind a door or in a new
/// wall.
const BEHIND_A_DOOR: f32 = 96.0;
/// A chest or a fire is moved to where this much is clear round it, so that it blocks no passage.
const ROOM_FOR_A_PROP: f32 = 24.0;

/// Frees a stranded player and their things, and repays lost rewards, after a restore. It changes
/// nothing in a valid game.
pub(crate) fn settle(world: &mut World) {
    let settled = (world.run_system_cached(free_the_player))
        .and_then(|()| world.run_system_cached(free_things))
        .and_then(|()| world.run_system_cached(index_camp))
        .and_then(|()| world.run_system_cached(repaying::repay));
    settled.expect("a game is in the world");
}

/// For a map that may have been edited: a player who is cut off from where they arrived, and can
/// walk to another entrance, counts as having come in there.
pub(crate) fn adopt_entrance(world: &mut World) {
    let entrance = world
        .run_system_cached(other_entrance)
        .expect("a game is in the world");
    if let Some(entrance) = entrance {
        world.insert_resource(ArrivedAt(entrance));
        world
            .run_system_cached(reach::survey)
            .expect("a game is in the world");
    }
}

fn other_entrance(
    player: Single<(&Player, &Position)>,
    around: Surroundings,
    facts: Res<Facts>,
) -> Option<Vec2> {
    let (player, &Position(at)) = *player;
    if around.reach.is_near(at) || matches!(player.activity, Activity::Sailing(_)) {
        return None;
    }
    let open = Reach::open_now(
        around.level(),
        &around.solids,
        &around.mazes,
        &facts,
        &around.content,
    );
    let joined = open.connected_to(at, open.cell_size().x, around.level());
    around
        .level()
        .entrances
        .iter()
        .copied()
        .find(|&entrance| joined.is_near(entrance))
}

fn free_the_player(
    player: Single<(&Player, &mut Position)>,
    around: Surroundings,
    mut current_attempt: ResMut<CurrentAttempt>,
) {
    let (player, mut position) = player.into_inner();
    let is_crossing = around.can_cross(position.0) && around.reach.is_near(position.0);
    if matches!(
        player.activity,
        Activity::Riding | Activity::Sailing(_) | Activity::OnLine(_)
    ) || is_crossing
    {
        return;
    }
    let body = Circle {
        centre: position.0,
        radius: around.content.tuning.movement.radius.0,
    };
    let nudged = around.slide(body, Vec2::ZERO, around.floor_at(position.0, around.tide()));
    position.0 = nudged
        .filter(|&at| has_way_out(at, &around))
        .unwrap_or_else(|| around.safe_ground(position.0));
    // Starting a puzzle again puts the player on its doorstep.
    current_attempt.take_if(|attempt| !has_way_out(attempt.entry_point, &around));
}

/// Whether the player can walk from a point to reachable ground. It searches pixel by pixel,
/// because a body fits into crevices between the cells of `Reach`.
fn has_way_out(from: Vec2, around: &Surroundings) -> bool {
    let radius = around.content.tuning.movement.radius.0 - 1.0;
    let fits = |step: &IVec2| {
        around.is_clear(
            &Convex::circle(from + step.as_vec2(), radius),
            around.wading_floor(0.0),
        )
    };
    let steps = bfs_reach(IVec2::ZERO, |&step| {
        SIDES.map(|side| step + side).into_iter().filter(fits)
    });
    steps
        .take(MAX_STEPS)
        .any(|step| around.reach.is_near(from + step.as_vec2()))
}

fn free_things(
    mut things: Query<
        (
            Entity,
            &ThingId,
            &mut Position,
            Option<&GroundItem>,
            Has<Built>,
        ),
        Or<(With<GroundItem>, With<PropInstance>)>,
    >,
    around: Surroundings,
    mut commands: Commands,
) {
    let has_ground_near =
        |cells: &Grid<bool>, at, range| cells.nearest(at, range, |_, &is_open| is_open).is_some();
    let everywhere = &around.level().reachable;
    let slack = 2.0 * around.reach.cell_size().x;
    let terrain = &around.level().terrain;
    for (entity, id, mut position, ground_item, is_built) in &mut things {
        let at = if is_built {
            terrain.rect_of(terrain.tile_under(position.0)).center()
        } else {
            position.0
        };
        if matches!(id, ThingId::Mapped(_)) || around.reach.is_near(at) {
            continue;
        }
        if ground_item.is_some_and(|ground_item| ground_item.source.is_some()) {
            // No need to move it: its `scatter` area will spawn another.
            if !around.level().is_reachable(at) {
                commands.entity(entity).despawn();
            }
        } else if has_ground_near(&around.reach, at, BEHIND_A_DOOR)
            || !has_ground_near(everywhere, at, slack)
        {
            position.0 = match ground_item {
                Some(_) => around.safe_ground(at),
                None if is_built => {
                    terrain.feet_on(terrain.tile_at(around.safe_ground_for(ROOM_FOR_A_PROP, at)))
                }
                None => around.safe_ground_for(ROOM_FOR_A_PROP, at),
            };
        }
    }
}
