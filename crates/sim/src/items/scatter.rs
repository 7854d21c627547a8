//! Keeps the map's `scatter` areas stocked with items.

use std::collections::BTreeMap;

use archipelago_content::{Stack, level::Class};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    base::{AddTickSystems, Clock, TickPhase},
    is_on_an_island,
    world::{GroundItem, Surroundings, ThingSpawner},
};

const TICKS_BETWEEN_ROUNDS: u64 = 30;
/// Random positions tried for each item. An area of mostly trees or water takes several rounds.
const TRIES_PER_THING: usize = 12;
/// The sizes of two boxes south of a spot in which a prop may hide it: a trunk or a rock in the
/// first, a tree's crown in the second.
const FOREGROUNDS: [Vec2; 2] = [Vec2::new(24.0, 36.0), Vec2::new(44.0, 54.0)];

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.0 % TICKS_BETWEEN_ROUNDS == 1;
    app.add_tick_systems(
        TickPhase::Upkeep,
        restock.run_if(is_due).run_if(is_on_an_island),
    );
}

/// The respawn time of each item that was taken, by the Tiled id of its `scatter` area.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Regrowth(BTreeMap<u32, Vec<Clock>>);

pub(super) fn regrow_later(source: u32, around: &Surroundings, regrowth: &mut Regrowth) {
    if let Some(&Class::Scatter { item, regrows, .. }) =
        around.level().object(source).map(|object| &object.class)
    {
        regrowth
            .entry(source)
            .or_default()
            .push(around.restock_time(item, regrows));
    }
}

pub(crate) fn restock(
    ground_items: Query<&GroundItem>,
    around: Surroundings,
    mut regrowth: ResMut<Regrowth>,
    mut spawner: ThingSpawner,
) {
    let mut accounted = BTreeMap::<u32, usize>::new();
    for source in ground_items
        .iter()
        .filter_map(|ground_item| ground_item.source)
    {
        *accounted.entry(source).or_default() += 1;
    }
    regrowth.retain(|&source, times| {
        times.retain(|time| *around.clock < *time);
        *accounted.entry(source).or_default() += times.len();
        !times.is_empty()
    });

    let level = around.level();
    // Judged at low tide, so that shells turn up on the sandbar while it is under the sea.
    let is_fit = |point: Vec2| {
        level.is_reachable(point)
            && level.terrain.height_at(point) > 0.1
            && around.has_room_at_tide(point, 0.0)
            && !around.camp.is_occupied(around.tile_at(point))
    };
    let is_hidden = |&point: &Vec2| {
        let foregrounds =
            FOREGROUNDS.map(|size| Rect::from_center_size(point + size * Vec2::Y / 2.0, size));
        foregrounds.map(|foreground| !around.solids.keys_in(foreground).is_empty())
    };
    for object in &level.sources {
        let Class::Scatter {
            area, item, count, ..
        } = &object.class
        else {
            continue;
        };
        let bounds = area.bounds();
        for _ in accounted.get(&object.id).copied().unwrap_or(0)..usize::from(*count) {
            let rng = &mut spawner.rng;
            let tries = std::iter::repeat_with(|| {
                bounds.min + bounds.size() * Vec2::new(rng.random(), rng.random())
            });
            let spots = tries.take(TRIES_PER_THING).map(Vec2::round);
            if let Some(point) = spots
                .filter(|&point| area.contains(point) && is_fit(point))
                .min_by_key(is_hidden)
            {
                spawner.item(Stack::one(*item), point, Some(object.id));
            }
        }
    }
}
