//! Finds the fires near the player, for cooking, warmth and safety.

use archipelago_geometry::shape::Convex;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

use super::{surroundings::Surroundings, things::Fire};
use crate::base::{Player, Position, ThingId};

#[derive(SystemParam)]
pub struct Fires<'w, 's> {
    player: Single<'w, 's, &'static Position, With<Player>>,
    fires: Query<'w, 's, (&'static ThingId, &'static Position), With<Fire>>,
    around: Surroundings<'w>,
}

impl Fires<'_, '_> {
    /// The nearest fire on the island, and how far it is.
    pub fn nearest(&self) -> Option<(Vec2, f32)> {
        self.nearest_to(self.player.0)
    }

    fn nearest_to(&self, point: Vec2) -> Option<(Vec2, f32)> {
        let fires = self
            .fires
            .iter()
            .map(|(id, at)| (id, at.0, at.distance(point)));
        fires
            .min_by_key(|&(id, _, apart)| (apart.to_bits(), id))
            .map(|(_, at, apart)| (at, apart))
    }

    /// The circles around fires that fire-fearing creatures keep out of, in order of id.
    pub fn safe_zones(&self) -> impl Iterator<Item = Convex> {
        let fires = self.fires.iter().sort::<&ThingId>();
        fires.map(|(_, at)| Convex::circle(at.0, self.around.content.tuning.creatures.fire_ward.0))
    }

    /// The position of the nearest fire, if a point is within its ward radius.
    pub fn fire_near(&self, point: Vec2) -> Option<Vec2> {
        self.nearest_to(point)
            .filter(|&(_, apart)| apart <= self.around.content.tuning.creatures.fire_ward.0)
            .map(|(at, _)| at)
    }

    /// Whether the player is within a fire's ward radius, with no wall between.
    pub fn is_player_safe_by_fire(&self) -> bool {
        self.at_hand(self.around.content.tuning.creatures.fire_ward.0)
            .is_some()
    }

    /// The fire that the player is beside.
    pub fn fire(&self) -> Option<Vec2> {
        self.at_hand(self.around.content.tuning.actions.fireside.0)
    }

    fn at_hand(&self, range: f32) -> Option<Vec2> {
        let player = self.player.0;
        let fires = self.fires.iter().filter(|&(&id, at)| {
            at.distance(player) <= range && self.around.is_at_hand(player, range, Some(id), at.0)
        });
        fires
            .min_by_key(|&(id, at)| (at.distance(player).to_bits(), id))
            .map(|(_, at)| at.0)
    }
}
