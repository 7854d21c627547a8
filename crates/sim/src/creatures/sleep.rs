//! Marks distant things `Asleep`, so that a tick's cost depends only on what is near the player.
//!
//! This is only an optimisation. Which creatures act depends on their exact distance, in
//! `creatures/crowd.rs`.

use archipelago_content::Content;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::Creature;
use crate::{
    base::{AddTickSystems, Asleep, Player, Position, TickPhase},
    world::{PuzzlePiece, Walker, solids::index_colliders},
};

/// The `Asleep` markers are updated each time that the player has moved this far.
const SLACK: f32 = 160.0;
/// The minimum distance at which things sleep, which is beyond the reach of any attack.
const NEAREST_SLEEPER: f32 = 256.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SleepUpdatedAt>();
    app.add_tick_systems(
        TickPhase::Story,
        (index_colliders, update_sleep).run_if(has_moved_on),
    );
}

/// The player's position when the `Asleep` markers were last updated.
#[derive(Resource, Default)]
pub(crate) struct SleepUpdatedAt(Option<Vec2>);

fn has_moved_on(player: Single<&Position, With<Player>>, updated_at: Res<SleepUpdatedAt>) -> bool {
    updated_at
        .0
        .is_none_or(|then| then.distance(player.0) > SLACK)
}

/// Updates the `Asleep` markers. Puzzle pieces never sleep, as a puzzle can be reset from anywhere,
/// and nor do walkers.
fn update_sleep(
    things: Query<
        (Entity, &Position, Option<&Creature>, Has<Asleep>),
        (Without<PuzzlePiece>, Without<Walker>),
    >,
    player: Single<&Position, With<Player>>,
    content: Res<Content>,
    mut updated_at: ResMut<SleepUpdatedAt>,
    mut commands: Commands,
) {
    updated_at.0 = Some(player.0);
    let range = content.tuning.creatures.awake_within.0.max(NEAREST_SLEEPER) + SLACK;
    for (entity, at, creature, is_asleep) in &things {
        match (is_asleep, (at.0 - player.0).abs().max_element() > range) {
            (false, true) if !creature.is_some_and(Creature::is_departing) => {
                _ = commands.entity(entity).insert(Asleep)
            }
            (true, false) => _ = commands.entity(entity).remove::<Asleep>(),
            _ => {}
        }
    }
}
