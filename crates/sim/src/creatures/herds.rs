//! Counts the animals that are kept in a pen.

use archipelago_content::SpeciesId;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

use super::Creature;
use crate::{base::Position, world::Surroundings};

#[derive(SystemParam)]
pub struct Herds<'w, 's> {
    creatures: Query<'w, 's, (&'static Creature, &'static Position)>,
    around: Surroundings<'w>,
}

impl Herds<'_, '_> {
    /// How many of a species share an enclosure with the prop whose feet are here.
    pub fn penned_with(&self, feet: Vec2, species: SpeciesId) -> u16 {
        let pen = self.around.level().terrain.tile_under(feet);
        let penned = self.creatures.iter().filter(|(creature, at)| {
            creature.kind == species
                && creature.is_tangible()
                && self
                    .around
                    .camp
                    .share_an_enclosure(pen, self.around.tile_at(at.0))
        });
        penned.count().try_into().unwrap_or(u16::MAX)
    }
}
