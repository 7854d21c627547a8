//! What the bot can see of the game.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    content::Content,
    sim::{Attention, Nearby, Player, Surroundings, Vitals, fires::Fireside, story::Progress},
};

#[derive(SystemParam)]
pub struct Senses<'w, 's> {
    pub nearby: Nearby<'w, 's>,
    pub progress: Progress<'w>,
    pub fireside: Fireside<'w, 's>,
    pub vitals: Res<'w, Vitals>,
    pub attention: Res<'w, Attention>,
    pub player: Single<'w, 's, &'static Player>,
}

impl Senses<'_, '_> {
    pub fn content(&self) -> &Content {
        &self.progress.content
    }

    pub fn around(&self) -> &Surroundings<'_> {
        &self.nearby.around
    }

    pub fn position(&self) -> Vec2 {
        self.nearby.position.0
    }
}
