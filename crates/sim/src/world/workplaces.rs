//! Finds what crafting can use near the player: chests, stations and fires.

use archipelago_content::{PropId, Recipe, Usage};
use bevy_ecs::{prelude::*, system::SystemParam};

use super::{fires::Fires, surroundings::Surroundings, things::PropInstance};
use crate::base::{Player, Position, ThingId};

#[derive(SystemParam)]
pub struct Workplaces<'w, 's> {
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
    fires: Fires<'w, 's>,
    around: Surroundings<'w>,
}

impl Workplaces<'_, '_> {
    pub fn chests(&self) -> Vec<Entity> {
        let content = &self.around.content;
        let is_a_chest = |kind| matches!(content.props[kind].usage, Some(Usage::Store { .. }));
        self.nearby(content.tuning.actions.chest_reach.0, is_a_chest)
    }

    pub fn stations(&self, kind: PropId) -> Vec<Entity> {
        self.nearby(self.around.content.tuning.actions.fireside.0, |other| {
            other == kind
        })
    }

    /// Whether the player is by the fire or the station that a recipe needs, if it needs one.
    pub fn suit(&self, recipe: &Recipe) -> bool {
        match recipe.at {
            Some(kind) => !self.stations(kind).is_empty(),
            None => !recipe.at_fire || self.fires.fire().is_some(),
        }
    }

    /// The props of some kinds that are within range with no wall between, nearest first.
    fn nearby(&self, range: f32, is_wanted: impl Fn(PropId) -> bool) -> Vec<Entity> {
        let player = self.player.0;
        let mut found = Vec::from_iter(self.props.iter().filter(|&(_, &id, at, instance)| {
            at.distance(player) <= range
                && is_wanted(instance.kind)
                && self.around.is_at_hand(player, range, Some(id), at.0)
        }));
        found.sort_by_key(|&(_, id, at, _)| (at.distance(player).to_bits(), id));
        found.into_iter().map(|(entity, ..)| entity).collect()
    }
}
