//! Finds what Interact would use and Reset would take down, for their marks and prompts.

use archipelago_content::{BuildLayer, Purpose};
use archipelago_session::Phase;
use archipelago_sim::{
    Activity, Interactables, Modal, Player, Target, ThingId, building::piece_in_front,
    world::camp::BuiltPiece,
};
use bevy::prelude::*;

use crate::DrawSet;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Highlight>()
        .add_systems(Update, highlight.in_set(DrawSet::React));
}

#[derive(Resource, Default)]
pub struct Highlight {
    pub target: Option<Target>,
    /// What Reset would take down. A floor or a roof counts only while the player holds something to place.
    pub piece: Option<BuiltPiece>,
    pub(crate) is_building: bool,
}

impl Highlight {
    pub(crate) fn is(&self, thing: ThingId) -> bool {
        self.target
            .and_then(|target| target.thing)
            .is_some_and(|(id, _)| id == thing)
    }
}

fn highlight(
    nearby: Interactables,
    player: Single<&Player>,
    phase: Res<State<Phase>>,
    modal: Res<Modal>,
    mut highlight: ResMut<Highlight>,
) {
    let can_interact = *phase == Phase::Playing
        && *modal == Modal::Closed
        && player.is_in_control()
        && !matches!(player.activity, Activity::Fishing(_));
    highlight.target = can_interact.then(|| nearby.target()).flatten();
    let held = nearby
        .pack
        .held()
        .and_then(|item| nearby.around.content.items[item].purpose);
    let is_building = matches!(held, Some(Purpose::Place(_)));
    highlight.piece = piece_in_front(&player, nearby.position.0, &nearby.around)
        .filter(|piece| can_interact && (is_building || piece.build.layer == BuildLayer::Standing));
    highlight.is_building = is_building;
    // Otherwise a prompt would jump from tree to tree as the player walked through a wood.
    let is_walking = player.velocity != Vec2::ZERO;
    highlight
        .target
        .take_if(|target| is_walking && nearby.is_incidental(target));
}
