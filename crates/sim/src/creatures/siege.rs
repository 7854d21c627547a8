//! By night, hunters batter the walls and fences that keep them from the player.
//!
//! A hunter that finds no path searches again as if they weren't there, and the first one on that
//! path becomes its `Creature::breach`. After each blow it looks for a path again.

use archipelago_content::{Species, Stance};
use archipelago_geometry::{grid::cells_between, outline::along};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{Creature, crowd::AwakeBodies};
use crate::{
    base::*,
    world::{
        PropState, Surroundings,
        camp::{BuiltPiece, index_camp},
    },
};

/// The gap between a creature's body and the middle of a piece within which it can strike it.
pub(super) const STRIKING_RANGE: f32 = 18.0;
/// The spacing of the points at which a line is tested for pieces.
pub(super) const SAMPLE_SPACING: f32 = 4.0;

pub(super) fn can_besiege(species: &Species, around: &Surroundings) -> bool {
    species.temperament.on_sight == Stance::Attack && !around.camp.is_empty() && around.is_night()
}

/// Whether a hunter senses the player through something built. It does so from further off if they
/// are shut in.
pub(super) fn senses_through_walls(
    species: &Species,
    boldness: f32,
    at: Vec2,
    player: Vec2,
    around: &Surroundings,
) -> bool {
    let temperament = &species.temperament;
    let range = || match around.camp.enclosure(around.tile_at(player)) {
        Some(_) => (around.content.tuning.camp.siege.0).min(temperament.calms.0 * boldness),
        None => temperament.notices.0 * boldness,
    };
    can_besiege(species, around)
        && at.distance(player) <= range()
        && along(&[at, player], SAMPLE_SPACING)
            .any(|(point, _)| breakable_on(around.tile_at(point), around).is_some())
}

/// The wall, fence or shut door on a tile, if creatures can break it.
pub(super) fn breakable_on(tile: IVec2, around: &Surroundings) -> Option<BuiltPiece> {
    around.camp.barrier(tile).filter(|piece| {
        piece.build.strength.is_some() && around.solids.bounds(piece.thing).is_some()
    })
}

/// The nearest tile with a breakable piece, among those within `range` of a point.
pub(super) fn breakable_near(point: Vec2, range: f32, around: &Surroundings) -> Option<IVec2> {
    cells_between(around.tile_at(point - range), around.tile_at(point + range))
        .filter(|&tile| breakable_on(tile, around).is_some())
        .min_by_key(|&tile| middle_of(tile, around).distance(point).to_bits())
}

pub(super) fn middle_of(tile: IVec2, around: &Surroundings) -> Vec2 {
    around.level().terrain.rect_of(tile).center()
}

pub(super) fn batter(
    mut creatures: Query<(&mut Creature, &Position)>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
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
    for &(_, entity) in &crowd.awake {
        if let Ok((mut creature, at)) = creatures.get_mut(entity)
            && let Some(piece) = creature.breach.and_then(|tile| breakable_on(tile, &around))
            && let middle = middle_of(piece.tile, &around)
            && creature.is_tangible()
            && middle.distance(at.0) <= content.creatures[creature.kind].radius.0 + STRIKING_RANGE
            && let Ok(mut state) = states.get_mut(piece.entity)
        {
            creature.breach = None;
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
