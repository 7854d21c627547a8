//! Finds the fires near the player, for cooking, warmth and safety.

use std::collections::BTreeMap;

use archipelago_content::FireRule;
use archipelago_geometry::shape::Convex;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    surroundings::Surroundings,
    things::{Fire, Lamp, PropInstance},
};
use crate::base::{Clock, Pack, Player, Position, ThingId};

/// Ranges count from a fire's edge, which for a hot spring is far from its feet.
const WIDEST_FIRE: f32 = 64.0;

/// When each of the island's fires that need fuel goes out. One that isn't listed is cold.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Fuel(BTreeMap<ThingId, Clock>);

impl Fuel {
    /// When a fire goes out or went out, or `None` if it burns for ever.
    pub fn burns_until(&self, thing: ThingId, fire: Fire, around: &Surroundings) -> Option<Clock> {
        let needs_fuel = fire.needs_fuel && around.rules().fires != FireRule::Everlasting;
        needs_fuel.then(|| self.get(&thing).copied().unwrap_or_default())
    }

    pub fn is_lit(&self, thing: ThingId, fire: Fire, around: &Surroundings) -> bool {
        self.burns_until(thing, fire, around)
            .is_none_or(|until| *around.clock < until)
    }
}

#[derive(SystemParam)]
pub struct Fires<'w, 's> {
    player: Single<'w, 's, &'static Position, With<Player>>,
    fires: Query<'w, 's, (&'static ThingId, &'static Position, &'static Fire)>,
    lamps: Query<'w, 's, (&'static Position, &'static PropInstance), With<Lamp>>,
    fuel: Res<'w, Fuel>,
    around: Surroundings<'w>,
}

impl Fires<'_, '_> {
    fn lit(&self) -> impl Iterator<Item = (ThingId, Vec2)> {
        let lit = self
            .fires
            .iter()
            .filter(|&(&id, _, &fire)| self.fuel.is_lit(id, fire, &self.around));
        lit.map(|(&id, at, _)| (id, at.0))
    }

    pub fn is_cold(&self, entity: Entity) -> bool {
        self.fires
            .get(entity)
            .is_ok_and(|(&id, _, &fire)| !self.fuel.is_lit(id, fire, &self.around))
    }

    /// When a fire goes out, or `None` if it is no fire or burns for ever.
    pub fn burns_until(&self, thing: ThingId) -> Option<Clock> {
        let (.., &fire) = self.fires.iter().find(|&(&id, ..)| id == thing)?;
        self.fuel.burns_until(thing, fire, &self.around)
    }

    /// The nearest lit fire on the island, and how far it is.
    pub fn nearest(&self) -> Option<(Vec2, f32)> {
        self.nearest_to(self.player.0)
    }

    fn nearest_to(&self, point: Vec2) -> Option<(Vec2, f32)> {
        let fires = self.lit().map(|(id, at)| (id, at, at.distance(point)));
        fires
            .min_by_key(|&(id, _, apart)| (apart.to_bits(), id))
            .map(|(_, at, apart)| (at, apart))
    }

    /// The circles around fires that fire-fearing creatures keep out of, in order of id.
    pub fn safe_zones(&self) -> impl Iterator<Item = Convex> {
        let fires = BTreeMap::from_iter(self.lit());
        fires
            .into_values()
            .map(|at| Convex::circle(at, self.around.content.tuning.creatures.fire_ward.0))
    }

    /// The position of the nearest fire, if a point is within its ward radius.
    pub fn fire_near(&self, point: Vec2) -> Option<Vec2> {
        self.nearest_to(point)
            .filter(|&(_, apart)| apart <= self.around.content.tuning.creatures.fire_ward.0)
            .map(|(at, _)| at)
    }

    /// Whether it is night, and the player carries no light and is near no lamp or fire.
    pub fn is_player_in_the_dark(&self, pack: &Pack) -> bool {
        let content = &self.around.content;
        let shines_on_player = |(at, lamp): (&Position, &PropInstance)| {
            content.props[lamp.kind]
                .light
                .is_some_and(|light| at.distance(self.player.0) <= light.radius.0)
        };
        self.around.is_night()
            && !pack.has_light(content)
            && self.fire_near(self.player.0).is_none()
            && !self.lamps.iter().any(shines_on_player)
    }

    /// Whether the player is within a fire's ward radius, with no wall between.
    pub fn is_player_safe_by_fire(&self) -> bool {
        self.at_hand(self.lit(), self.around.content.tuning.creatures.fire_ward.0)
            .is_some()
    }

    /// The lit fire that the player is beside.
    pub fn fire(&self) -> Option<Vec2> {
        Some(
            self.at_hand(self.lit(), self.around.content.tuning.actions.fireside.0)?
                .1,
        )
    }

    /// The fire that the player is beside, lit or cold.
    pub fn hearth(&self) -> Option<Vec2> {
        let all = self.fires.iter().map(|(&id, at, _)| (id, at.0));
        Some(
            self.at_hand(all, self.around.content.tuning.actions.fireside.0)?
                .1,
        )
    }

    /// The fire that warms the player: one that they are beside, or any in their room.
    pub fn warming(&self) -> Option<ThingId> {
        let around = &self.around;
        let tile = around.tile_at(self.player.0);
        let is_in_the_room = |&(_, at): &(_, Vec2)| {
            around
                .camp
                .share_an_enclosure(tile, around.level().terrain.tile_under(at))
        };
        let in_the_room = around
            .camp
            .room(tile)
            .and_then(|_| self.lit().filter(is_in_the_room).map(|(id, _)| id).min());
        in_the_room.or_else(|| {
            Some(
                self.at_hand(self.lit(), around.content.tuning.actions.fireside.0)?
                    .0,
            )
        })
    }

    fn at_hand(
        &self,
        fires: impl Iterator<Item = (ThingId, Vec2)>,
        range: f32,
    ) -> Option<(ThingId, Vec2)> {
        let player = self.player.0;
        fires
            .filter(|&(id, at)| {
                at.distance(player) <= range + WIDEST_FIRE
                    && self.around.is_at_hand(player, range, Some(id), at)
            })
            .min_by_key(|&(id, at)| (at.distance(player).to_bits(), id))
    }
}
