//! The saved state of one island.

use std::{collections::BTreeMap, mem::take};

use archipelago_content::{Content, LevelId, PropId};
use archipelago_geometry::maze::Layout;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::saved_struct::saved_struct;
use crate::{
    base::{Clock, Position, Slots, ThingId},
    combat::Missiles,
    creatures::{Creature, Spawners},
    items::{Finds, Loot, Regrowth, StoresAgedAt, ThinnedFor},
    puzzles::{Attempt, CurrentAttempt},
    sailing::Boats,
    survival::SleptAt,
    world::{
        AbsentProps, ArrivedAt, Explored, Footprints, Fuel, GroundItem, MapPins, PropInstance,
        PropState, SpawnIds,
    },
};

saved_struct! {
    /// All that differs between an island and its map.
    #[derive(Clone, Debug, Default, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct IslandState {
        /// The states of the map's props that have changed, by their ids in Tiled.
        pub props: BTreeMap<u32, PropState>,
        pub placed: BTreeMap<u64, (PropId, Vec2, PropState)>,
        #[serde(rename = "loose")]
        pub ground_items: BTreeMap<u64, (Vec2, GroundItem)>,
        pub creatures: BTreeMap<u64, (Vec2, Creature)>,
        pub attempt: Option<Attempt>,
        pub arrived_at: Option<Vec2>,
        /// The generated layouts, saved so that a change to the generator can't move their walls.
        pub mazes: Vec<Layout>,
    }
    resources {
        pub spawners: Spawners,
        pub regrowing: Regrowth,
        pub loot: Loot,
        pub fuel: Fuel,
        #[serde(skip_serializing_if = "Boats::are_untouched")]
        pub boats: Boats,
        pub pins: MapPins,
        pub finds: Finds,
        pub slept_at: SleptAt,
        pub(super) stores_aged_at: StoresAgedAt,
        pub(super) thinned_for: ThinnedFor,
        pub seen: Explored,
        pub trodden: Footprints,
        pub missiles: Missiles,
        pub(super) next_id: SpawnIds,
    }
}

impl IslandState {
    /// Captures the state of the island that the player is on.
    pub(super) fn capture(world: &mut World) -> Self {
        let Self {
            placed,
            ground_items,
            creatures,
            mazes,
            ..
        } = world.resource::<Unspawned>().0.clone();
        let mut island = Self::with_default_resources(
            world.resource::<AbsentProps>().0.clone(),
            placed,
            ground_items,
            creatures,
            world.resource::<CurrentAttempt>().0.clone(),
            Some(world.resource::<ArrivedAt>().0),
            mazes,
        );
        island.copy_resources_from(world);
        let clock = *world.resource::<Clock>();
        for (id, instance, at, state) in world
            .query::<(&ThingId, &PropInstance, &Position, &PropState)>()
            .iter(world)
        {
            match *id {
                ThingId::Mapped(_) if state.is_untouched(clock) => {}
                ThingId::Mapped(id) => _ = island.props.insert(id, state.settled(clock)),
                ThingId::Spawned(id) => {
                    _ = island
                        .placed
                        .insert(id, (instance.kind, at.0, state.settled(clock)))
                }
            }
        }
        for (id, at, ground_item) in world
            .query::<(&ThingId, &Position, &GroundItem)>()
            .iter(world)
        {
            if let ThingId::Spawned(id) = *id {
                island.ground_items.insert(id, (at.0, *ground_item));
            }
        }
        for (id, at, creature) in world
            .query::<(&ThingId, &Position, &Creature)>()
            .iter(world)
        {
            if let ThingId::Spawned(id) = *id {
                island.creatures.insert(id, (at.0, creature.clone()));
            }
        }
        island
    }

    /// Inserts each feature's resource into the world. The entities must already be spawned.
    pub(super) fn insert_resources(mut self, world: &mut World) {
        world.insert_resource(AbsentProps(take(&mut self.props)));
        self.move_resources_to(world);
        world.insert_resource(CurrentAttempt(self.attempt.take()));
        world.insert_resource(ArrivedAt(self.arrived_at.unwrap_or_default()));

        world.insert_resource(Unspawned(self));
    }

    /// Resizes `slots`, and drops at `at` any stack that loses its slot or whose item is unknown.
    pub(crate) fn fit(&mut self, slots: &mut Slots, size: usize, at: Vec2, content: &Content) {
        for stack in [
            slots.resize(size),
            slots.extract(|item| !content.items.contains(item)),
        ]
        .concat()
        {
            let id = self.next_id.take();
            self.ground_items.insert(
                id,
                (
                    at,
                    GroundItem {
                        stack,
                        angle: 0.0,
                        source: None,
                    },
                ),
            );
        }
    }
}

/// The part of the current island's state that no entity or other resource holds: maze layouts, and
/// things that the content no longer defines, kept in case it defines them again.
#[derive(Resource)]
pub(super) struct Unspawned(pub IslandState);

#[derive(Resource)]
pub struct OtherIslands(pub BTreeMap<LevelId, IslandState>);
