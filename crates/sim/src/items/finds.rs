//! Items that lie about the island only by night, or in or after some weather.

use std::collections::BTreeMap;

use archipelago_content::{Find, ItemId, Stack, level::HIGH_TIDE};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    base::*,
    world::{GroundItem, Surroundings, ThingSpawner},
};

const TICKS_BETWEEN_ROUNDS: u64 = 120;
/// Random positions tried for each item. A beach is a small part of a map.
const TRIES: usize = 200;
/// The heights between which the sea leaves things, as tide levels.
const BEACH: std::ops::Range<f32> = 0.7..1.35;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.0 % TICKS_BETWEEN_ROUNDS == 1;
    app.add_tick_systems(
        TickPhase::Upkeep,
        come_and_go.run_if(is_due).run_if(is_on_an_island),
    );
}

/// The ground items that were set out for each find whose occasion has come.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Finds(BTreeMap<ItemId, Vec<ThingId>>);

fn come_and_go(
    lying: Query<(Entity, &ThingId, &GroundItem)>,
    around: Surroundings,
    mut finds: ResMut<Finds>,
    mut spawner: ThingSpawner,
    mut reports: MessageWriter<Report>,
) {
    for (item, find) in around.content.survival.finds.iter() {
        let is_its_time =
            !around.level().is_indoors() && around.forecast().is(find.when, *around.clock);
        if is_its_time {
            finds.0.entry(item).or_insert_with(|| {
                let things = set_out(item, find, &around, &mut spawner);
                reports.write_batch(
                    Stack::one(item)
                        .with_count(things.len() as u16)
                        .map(Report::FindsAppeared),
                );
                things
            });
        } else if let Some(things) = finds.0.remove(&item) {
            for (entity, _, left) in lying.iter().filter(|(_, id, _)| things.contains(id)) {
                spawner.commands.entity(entity).despawn();
                reports.write(Report::ItemSpent(left.stack));
            }
        }
    }
}

fn set_out(
    item: ItemId,
    find: &Find,
    around: &Surroundings,
    spawner: &mut ThingSpawner,
) -> Vec<ThingId> {
    let terrain = &around.level().terrain;
    let area = terrain.area();
    let is_fit = |&point: &Vec2| {
        let height = terrain.height_at(point);
        (if find.on_the_beach {
            BEACH.contains(&height)
        } else {
            height > HIGH_TIDE
        }) && around.reach.includes(point)
            && around.has_room_at_tide(point, 0.0)
            && !around.is_slippery(point)
            && !around.camp.is_occupied(terrain.tile_at(point))
            && around.mazes.at(point).is_none()
    };
    let mut things = Vec::new();
    for _ in 0..find.count {
        let rng = &mut spawner.rng;
        let tries = std::iter::repeat_with(|| {
            (area.min + area.size() * Vec2::new(rng.random(), rng.random())).round()
        });
        if let Some(point) = tries.take(TRIES).find(is_fit) {
            things.push(spawner.item(Stack::one(item), point, None));
        }
    }
    things
}
