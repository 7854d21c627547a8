//! Spawns creatures from the map's `spawner` objects, and despawns dead and vanishing ones.

use std::collections::BTreeMap;

use archipelago_content::{
    Content, Fact, Pastime, Stance,
    level::{Class, HIGH_TIDE, Object, Spawner},
};
use archipelago_geometry::shape::Convex;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Creature, CreatureState};
use crate::{
    base::{Asleep, Clock, Facts, Position, Report, ThingId},
    items::{ItemHandler, Loot},
    world::Fires,
};

const TICKS_BETWEEN_ROUNDS: u64 = 15;
/// Random positions tried for each spawn. An area of mostly trees or water takes several rounds.
const TRIES: usize = 8;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnerState {
    pub spawned: u32,
    next: Clock,
}

/// The state of each spawner, by its id in Tiled.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Spawners(BTreeMap<u32, SpawnerState>);

/// The phase, counted from 1, of the boss that is being fought.
pub fn boss_phase<'a>(
    creatures: impl Iterator<Item = &'a Creature>,
    content: &Content,
) -> Option<u8> {
    let fought =
        creatures.filter(|creature| creature.stance != Stance::Calm && creature.is_tangible());
    fought
        .filter_map(|creature| {
            Some(content.creatures[creature.kind].phase_at(creature.health)? + 1)
        })
        .max()
}

fn spawner_of(object: &Object) -> Option<(&Object, &Spawner)> {
    if let Class::Spawner(spawner) = &object.class {
        Some((object, spawner))
    } else {
        None
    }
}

pub(super) fn is_due(clock: Res<Clock>) -> bool {
    clock.0 % TICKS_BETWEEN_ROUNDS == 1
}

pub(crate) fn restock(
    mut creatures: Query<(Entity, &mut Creature, &Position)>,
    facts: Res<Facts>,
    mut states: ResMut<Spawners>,
    fires: Fires,
    mut handler: ItemHandler,
) {
    let now = *handler.around.clock;
    let content = handler.around.content.clone();

    let is_night = now.is_night(&content.tuning.day);
    let phase = boss_phase(creatures.iter().map(|(_, creature, _)| creature), &content);
    let is_on = |spawner: &Spawner| {
        (is_night || !spawner.night_only) && spawner.phase.is_none_or(|own| phase == Some(own))
    };
    let spawners = content.levels[handler.around.here.0]
        .sources
        .iter()
        .filter_map(spawner_of)
        .filter(|(object, _)| facts.allow(&object.when));
    let mut census: Vec<_> = spawners
        .map(|(object, spawner)| (object.id, (object, spawner, 0)))
        .collect();

    for (entity, mut creature, at) in &mut creatures {
        let mut own = (census
            .binary_search_by_key(&creature.source, |&(id, _)| id)
            .ok())
        .map(|index| &mut census[index].1)
        .filter(|(_, spawner, _)| spawner.creature == creature.kind);
        // At dawn an attacking creature finishes its fight before it despawns. A creature also
        // despawns if a map edit has removed its spawner.
        let stays = own.as_ref().is_some_and(|(_, spawner, _)| {
            is_on(spawner) || (spawner.phase.is_none() && creature.stance == Stance::Attack)
        });
        if let Some((.., alive)) = &mut own {
            *alive += 1;
        }
        let is_kept = || {
            let around = &handler.around;
            around.content.creatures[creature.kind].follows.is_some()
                && around.camp.enclosure(around.tile_at(at.0)).is_some()
        };
        if !stays && !creature.is_departing() && !is_kept() {
            creature.begin(CreatureState::Vanishing, now);
            // It wasn't defeated, so it doesn't count toward its spawner's `count`.
            if let Some((_, spawner, _)) = own
                && spawner.count > 0
                && let Some(state) = states.get_mut(&creature.source)
            {
                state.spawned = state.spawned.saturating_sub(1);
            }
            handler.things.commands.entity(entity).remove::<Asleep>();
        }
    }
    for (id, (object, spawner, alive)) in &census {
        if *alive == 0
            && states
                .get(id)
                .is_some_and(|state| state.spawned >= spawner.count)
            && let Some(fact @ Fact::Cleared(name)) = object.cleared()
            && !facts.contains(&fact)
        {
            handler.report(Report::SpawnerCleared(name));
        }
    }

    let mut taken = None;
    let places = || creatures.iter().map(|(.., at)| at.0).collect::<Vec<_>>();
    for (_, (object, spawner, mut alive)) in census
        .into_iter()
        .filter(|(_, (_, spawner, _))| is_on(spawner))
    {
        let known = states.entry(object.id).or_default();
        if alive >= spawner.cap {
            known.next = now.after(spawner.delay);
            continue;
        }
        let mut state = *known;
        // Ordinary spawners fill to their cap at once. After that, each respawn waits for the
        // delay.
        let is_stocking = |state: SpawnerState| {
            !spawner.night_only && spawner.phase.is_none() && state.spawned < spawner.cap.into()
        };
        while alive < spawner.cap
            && (spawner.count == 0 || state.spawned < spawner.count)
            && (is_stocking(state) || now >= state.next)
            && let taken = taken.get_or_insert_with(places)
            && let Some(at) = find_spot(object, spawner, taken, &fires, &mut handler)
        {
            let id = handler.things.ids.take();
            let species = &content.creatures[spawner.creature];
            Creature::new(spawner.creature, species, at, object.id, now).spawn(
                id,
                at,
                &mut handler.things.commands,
            );
            handler.report(Report::CreatureAppeared {
                thing: ThingId::Spawned(id),
                at,
            });
            state = SpawnerState {
                spawned: state.spawned.saturating_add(1),
                next: now.after(spawner.delay),
            };
            alive += 1;
            taken.push(at);
        }
        if alive >= spawner.cap {
            state.next = now.after(spawner.delay);
        }
        states.insert(object.id, state);
    }
}

fn find_spot(
    object: &Object,
    spawner: &Spawner,
    taken: &[Vec2],
    fires: &Fires,
    handler: &mut ItemHandler,
) -> Option<Vec2> {
    let around = &handler.around;
    let rng = &mut handler.things.rng;
    let species = &around.content.creatures[spawner.creature];
    let tuning = &around.content.tuning;
    let clearance = match species.temperament.when_calm {
        Pastime::Disguise(_) => species.radius.0 + 2.0 * tuning.movement.radius.0,
        Pastime::Wander { .. } => tuning.creatures.spawns_beyond.0,
    };
    let is_fit = |&spot: &Vec2| {
        spawner.area.as_ref().is_none_or(|area| area.contains(spot))
            && spot.distance(handler.position.0) >= clearance
            && around.level().is_reachable(spot)
            && around.camp.enclosure(around.tile_at(spot)).is_none()
            && around.is_clear(&Convex::circle(spot, species.radius.0 + 1.0), HIGH_TIDE)
            && !(species.temperament.fears_fire && fires.fire_near(spot).is_some())
            && taken
                .iter()
                .all(|other| other.distance(spot) >= 2.0 * species.radius.0)
    };
    let bounds = spawner.area.as_ref().map_or(
        Rect::from_center_size(object.position, Vec2::ZERO),
        |area| area.bounds(),
    );
    std::iter::repeat_with(|| {
        (bounds.min + bounds.size() * Vec2::new(rng.random(), rng.random())).round()
    })
    .take(TRIES)
    .find(is_fit)
}

pub(super) fn despawn_and_drop_loot(
    creatures: Query<(Entity, &ThingId, &Creature, &Position), Without<Asleep>>,
    mut loot: ResMut<Loot>,
    mut handler: ItemHandler,
) {
    let now = *handler.around.clock;
    let content = handler.around.content.clone();
    let is_gone = |creature: &Creature| {
        creature.is_departing() && now >= creature.since.after(content.dying(creature.kind))
    };
    let mut gone: Vec<_> = creatures
        .iter()
        .filter(|(_, _, creature, _)| is_gone(creature))
        .collect();
    gone.sort_unstable_by_key(|&(_, id, ..)| id);
    for (entity, _, creature, at) in gone {
        handler.things.commands.entity(entity).despawn();
        if creature.state == CreatureState::Dying {
            for &stack in content.creatures[creature.kind].drops.iter() {
                loot.scatter(stack, at.0, &mut handler);
            }
        }
    }
}
