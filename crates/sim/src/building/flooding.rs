//! The sea damages the pieces that it reaches and that were built for dry ground.

use archipelago_content::BuildGround;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::*,
    world::{Built, PropInstance, PropState, Surroundings, camp::index_camp},
};

const TICKS_BETWEEN_ROUNDS: u64 = 600;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.0 % TICKS_BETWEEN_ROUNDS == 1;
    app.add_tick_systems(TickPhase::Upkeep, flood.run_if(is_due));
}

fn flood(
    mut pieces: Query<(&ThingId, &PropInstance, &Position, &mut PropState), With<Built>>,
    around: Surroundings,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let terrain = &around.level().terrain;
    let mut flooded = Vec::new();
    for (&thing, instance, at, mut state) in &mut pieces {
        let prop = &around.content.props[instance.kind];
        let middle = terrain.rect_of(terrain.tile_under(at.0)).center();
        if let Some(build) = prop.build.filter(|build| build.ground == BuildGround::Dry)
            && let Some(strength) = build.strength
            && !state.is_damaged(prop)
            && around.depth_at(middle) > 0.0
        {
            state.damage = strength.get();
            flooded.push((thing, middle));
        }
    }
    if !flooded.is_empty() {
        commands.queue(index_camp);
    }
    flooded.sort_by_key(|&(thing, _)| thing);
    reports.write_batch(
        flooded
            .into_iter()
            .map(|(thing, at)| Report::PieceBattered {
                thing,
                at,
                is_broken: true,
            }),
    );
}
