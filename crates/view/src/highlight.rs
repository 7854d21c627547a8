//! Finds what Interact would use, for the outline and the prompt.

use archipelago_session::Phase;
use archipelago_sim::{Attention, Nearby, Player, Target, ThingId};
use bevy::prelude::*;

use crate::Drawing;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Highlight>().add_systems(Update, highlight.in_set(Drawing::React));
}

#[derive(Resource, Default)]
pub struct Highlight {
    pub target: Option<Target>,
}

impl Highlight {
    pub(crate) fn is(&self, thing: ThingId) -> bool {
        self.target.and_then(|target| target.thing).is_some_and(|(id, _)| id == thing)
    }
}

fn highlight(
    nearby: Nearby,
    player: Single<&Player>,
    phase: Res<Phase>,
    attention: Res<Attention>,
    mut highlight: ResMut<Highlight>,
) {
    let can_interact = *phase == Phase::Playing && *attention == Attention::World && player.is_in_control();
    highlight.target = can_interact.then(|| nearby.target()).flatten();
}
