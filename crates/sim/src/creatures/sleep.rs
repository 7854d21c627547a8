//! Sets far things aside, so that a tick costs no more on an island that is fuller elsewhere.
//!
//! This only ever saves time. Which creatures act goes by their exact distance, in
//! `creatures/crowd.rs`.

use archipelago_content::Content;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::Creature;
use crate::{
    base::{Asleep, Player, Position, Tick, TickSet},
    world::{PuzzlePiece, solids::index_colliders},
};

/// Things are sorted again each time that the player has gone this far.
const SLACK: f32 = 160.0;
/// Beyond the reach of any blow.
const NEAREST_SLEEPER: f32 = 256.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SortedAt>();
    app.add_systems(
        Tick,
        (index_colliders, sort)
            .chain()
            .run_if(has_moved_on)
            .in_set(TickSet::Sleep),
    );
}

/// Where the player was at the last sorting.
#[derive(Resource, Default)]
pub(crate) struct SortedAt(Option<Vec2>);

fn has_moved_on(player: Single<&Position, With<Player>>, sorted_at: Res<SortedAt>) -> bool {
    sorted_at
        .0
        .is_none_or(|then| then.distance(player.0) > SLACK)
}

/// A puzzle can be reset from anywhere, so its pieces never sleep.
fn sort(
    things: Query<(Entity, &Position, Option<&Creature>, Has<Asleep>), Without<PuzzlePiece>>,
    player: Single<&Position, With<Player>>,
    content: Res<Content>,
    mut sorted_at: ResMut<SortedAt>,
    mut commands: Commands,
) {
    sorted_at.0 = Some(player.0);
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
