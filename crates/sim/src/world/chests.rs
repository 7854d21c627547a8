//! Finds the chests near the player, which crafting draws on.

use archipelago_content::Usage;
use bevy_ecs::{prelude::*, system::SystemParam};

use super::{surroundings::Surroundings, things::PropInstance};
use crate::base::{Player, Position, ThingId};

#[derive(SystemParam)]
pub struct Chests<'w, 's> {
    player: Single<'w, 's, &'static Position, With<Player>>,
    props: Query<
        'w,
        's,
        (
            Entity,
            &'static ThingId,
            &'static Position,
            &'static PropInstance,
        ),
    >,
    around: Surroundings<'w>,
}

impl Chests<'_, '_> {
    /// The chests within reach with no wall between, in order of id.
    pub fn nearby(&self) -> Vec<Entity> {
        let content = &self.around.content;
        let range = content.tuning.actions.chest_reach.0;
        let player = self.player.0;
        let mut chests = Vec::from_iter(self.props.iter().filter(|&(_, &id, at, instance)| {
            at.distance(player) <= range
                && matches!(
                    content.props[instance.kind].usage,
                    Some(Usage::Store { .. })
                )
                && self.around.is_at_hand(player, range, Some(id), at.0)
        }));
        chests.sort_by_key(|&(_, id, ..)| id);
        chests.into_iter().map(|(entity, ..)| entity).collect()
    }
}
