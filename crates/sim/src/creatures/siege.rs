//! By night, hunters batter the walls and fences that keep them from the player.

use archipelago_content::{Species, Stance};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{Creature, crowd::AwakeBodies};
use crate::{
    base::*,
    world::{
        Fires, PropState, Surroundings,
        camp::{BuiltPiece, index_camp},
    },
};

/// The gap between a creature's body and the middle of a piece within which it can strike it.
pub(super) const STRIKING_RANGE: f32 = 18.0;

/// The piece that a creature wants to break, and where its middle is.
pub(super) fn piece_to_batter(
    species: &Species,
    at: Vec2,
    player: Vec2,
    around: &Surroundings,
    fires: &Fires,
) -> Option<(BuiltPiece, Vec2)> {
    let inside = around.tile_at(player);
    let enclosure = around.camp.enclosure(inside)?;
    let is_hunting = species.temperament.on_sight == Stance::Attack
        && around.is_night()
        && at.distance(player) <= around.content.tuning.camp.siege.0
        && !around.camp.share_an_enclosure(inside, around.tile_at(at));
    let breakable = enclosure
        .barriers
        .iter()
        .filter(|piece| is_hunting && piece.build.strength.is_some());
    breakable
        .map(|&piece| (piece, around.level().terrain.rect_of(piece.tile).center()))
        .filter(|&(_, middle)| {
            !(species.temperament.fears_fire && fires.fire_near(middle).is_some())
        })
        .min_by_key(|&(piece, middle)| (middle.distance(at).to_bits(), piece.thing))
}

pub(super) fn batter(
    creatures: Query<(&Creature, &Position)>,
    player: Single<&Position, With<Player>>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
    fires: Fires,
    mut states: Query<&mut PropState>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let content = &around.content;
    if !around
        .clock
        .0
        .is_multiple_of(content.tuning.camp.batters_every.ticks())
    {
        return;
    }
    for (creature, at) in creatures.iter_many(crowd.awake.iter().map(|&(_, entity)| entity)) {
        let species = &content.creatures[creature.kind];
        if creature.is_tangible()
            && let Some((piece, middle)) = piece_to_batter(species, at.0, player.0, &around, &fires)
            && middle.distance(at.0) <= species.radius.0 + STRIKING_RANGE
            && let Ok(mut state) = states.get_mut(piece.entity)
        {
            state.damage = state.damage.saturating_add(1);
            let is_broken = state.is_damaged(&content.props[piece.kind]);
            if is_broken {
                commands.queue(index_camp);
            }
            reports.write(Report::PieceBattered {
                thing: piece.thing,
                at: middle,
                is_broken,
            });
        }
    }
}
