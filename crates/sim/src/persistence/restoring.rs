//! Builds the island from its map and a snapshot, adapting the snapshot to the current content.

use std::collections::BTreeSet;

use archipelago_content::{Content, Level};
use archipelago_geometry::maze::Maze;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;

use super::{
    island_state::{IslandState, OtherIslands},
    snapshot::{self, Snapshot},
};
use crate::{
    base::{Activity, CurrentIsland, Facts, HOTBAR_SLOTS, Modal, Place, Position, Sky, ThingId},
    creatures::{SleepUpdatedAt, disguise::match_colliders},
    set_pieces::SetPieceRun,
    story::gates,
    world::{
        AbsentProps, Mazes, NavGrid, NewProp, PropInstance, camp::index_camp, reach,
        solids::index_colliders, things::capacity, walkers::follow_routines,
    },
};

/// The names of what a snapshot holds and the content no longer has.
pub type LeftOut = BTreeSet<&'static str>;

impl Snapshot {
    /// Replaces the game in `world` with this snapshot, adapted to the current content.
    pub fn restore(mut self, world: &mut World) -> LeftOut {
        let content = world.resource::<Content>().clone();
        world.insert_resource(NavGrid::default());
        world.insert_resource(SleepUpdatedAt::default());
        let old: Vec<Entity> = world
            .query_filtered::<Entity, With<Position>>()
            .iter(world)
            .collect();
        for entity in old {
            world.despawn(entity);
        }

        let mut left_out = LeftOut::new();
        self.leave_unplayable_set_piece(&content);
        let level = content.levels.get(self.place.island);
        left_out.extend(level.is_none().then_some(self.place.island.as_str()));
        let is_on_the_map = |level: &Level| {
            self.run.is_some() && self.player.activity == Activity::Riding
                || level.terrain.area().inflate(1024.0).contains(self.place.at)
        };
        if !level.is_some_and(is_on_the_map) {
            self.place = level.map_or(snapshot::start(&content), |level| Place {
                at: level.start,
                ..self.place
            });
        }
        let mut island = self.islands.remove(&self.place.island).unwrap_or_default();
        let size = self.pack.size();
        island.fit(&mut self.pack.slots, size, self.place.at, &content);
        self.pack.selected %= HOTBAR_SLOTS;
        let level = &content.levels[self.place.island];
        let mazes = Mazes::restore(
            level,
            &island.mazes,
            &mut island.trodden,
            &mut self.place.at,
            self.seed,
            &content.tuning,
        );
        island.mazes = mazes.all.iter().map(Maze::layout).collect();
        island.arrived_at = island
            .arrived_at
            .filter(|at| at.is_finite())
            .or(Some(self.place.at));
        if matches!(self.player.activity, Activity::Leaving(to) if !content.levels.contains(to.island))
        {
            self.player.activity = Activity::Free;
        }
        spawn_island(
            level,
            &mazes,
            &self.facts,
            &mut island,
            &content,
            &mut world.commands(),
        );
        left_out.extend(
            self.pack
                .keepsakes
                .iter()
                .filter(|kept| !content.items.contains(kept.item))
                .map(|kept| kept.item.as_str()),
        );
        left_out.extend(island.placed.values().map(|(kind, ..)| kind.as_str()));
        left_out.extend(
            island
                .ground_items
                .values()
                .map(|(_, ground_item)| ground_item.stack.item.as_str()),
        );
        left_out.extend(
            island
                .creatures
                .values()
                .map(|(_, creature)| creature.kind.as_str()),
        );
        world.spawn((self.player.clone(), Position(self.place.at)));
        world.flush();

        self.modal = fit_modal(self.modal, world, &content).unwrap_or_default();
        self.scenes.retain(|scene| scene.is_in(&content));
        self.move_resources_to(world);
        world.insert_resource(mazes);
        world.insert_resource(CurrentIsland(self.place.island));
        island.insert_resources(world);
        world.insert_resource(OtherIslands(self.islands));
        world.insert_resource(self.seed);
        world.insert_resource(self.rng);

        world.insert_resource(self.checkpoint);
        world.insert_resource(self.vitals);

        world.insert_resource(Sky(self.run.as_ref().map(|run| run.sky)));
        match self.run {
            Some(run) => world.insert_resource(run),
            None => _ = world.remove_resource::<SetPieceRun>(),
        }

        world
            .run_system_cached(index_camp)
            .expect("the content is in the world");
        world
            .run_system_cached(follow_routines)
            .expect("the content is in the world");
        world
            .run_system_cached(match_colliders)
            .expect("the content is in the world");
        world
            .run_system_cached(index_colliders)
            .expect("the simulation's plugin has been added");
        world
            .run_system_cached(reach::survey)
            .expect("the simulation's plugin has been added");
        left_out
    }
}

/// Spawns the island's entities. What the content doesn't define stays in `island`.
fn spawn_island(
    level: &Level,
    mazes: &Mazes,
    facts: &Facts,
    island: &mut IslandState,
    content: &Content,
    commands: &mut Commands,
) {
    // The map may have shrunk since something was put down.
    let on_map = |at: Vec2| {
        if level.terrain.area().contains(at) {
            at
        } else {
            level.start
        }
    };
    let mut props = AbsentProps(std::mem::take(&mut island.props));
    for (&id, state) in props.iter_mut() {
        if let Some(prop) = level
            .object(id)
            .and_then(|object| NewProp::mapped(object, state, level, mazes))
        {
            let size = capacity(&content.props[prop.instance.kind], &state.contents);
            island.fit(&mut state.contents, size, prop.position, content);
        }
    }
    for object in level
        .objects
        .iter()
        .filter(|object| facts.allow(&object.when))
    {
        gates::spawn(object, level, mazes, &mut props, content, commands);
    }
    island.props = props.0;
    let placed: Vec<_> = island
        .placed
        .extract_if(.., |_, (kind, ..)| content.props.contains(*kind))
        .collect();
    for (id, (kind, at, mut state)) in placed {
        let size = capacity(&content.props[kind], &state.contents);
        island.fit(&mut state.contents, size, on_map(at), content);
        NewProp::plain(ThingId::Spawned(id), kind, on_map(at), content)
            .spawn(state, content, commands);
    }
    island
        .missiles
        .retain(|missile| level.terrain.area().contains(missile.at));
    island
        .attempt
        .take_if(|attempt| !level.terrain.area().contains(attempt.entry_point));
    for (id, (at, ground_item)) in island.ground_items.extract_if(.., |_, (_, ground_item)| {
        content.items.contains(ground_item.stack.item)
    }) {
        commands.spawn((ThingId::Spawned(id), Position(on_map(at)), ground_item));
    }
    for (id, (at, mut creature)) in island.creatures.extract_if(.., |_, (_, creature)| {
        content.creatures.contains(creature.kind)
    }) {
        creature.home = on_map(creature.home);
        if !creature.route.is_within(level.terrain.area()) {
            creature.route = default();
        }
        let at = if level.terrain.area().contains(at) {
            at
        } else {
            creature.home
        };
        creature.spawn(id, at, commands);
    }
}

/// Validates a saved modal. A scene that an edit has shortened restarts, so its effects aren't
/// lost.
fn fit_modal(modal: Modal, world: &mut World, content: &Content) -> Option<Modal> {
    let restarted = match modal {
        Modal::Chest(thing) | Modal::Fire(thing) | Modal::Station(thing) => {
            let mut props = world.query_filtered::<&ThingId, With<PropInstance>>();
            return props.iter(world).any(|id| *id == thing).then_some(modal);
        }
        Modal::Talk { conversation, .. } => Modal::Talk {
            conversation,
            line: 0,
        },
        Modal::Cutscene { cutscene, .. } => Modal::Cutscene { cutscene, line: 0 },
        Modal::Closed | Modal::Credits | Modal::Briefing | Modal::Verdict => modal,
    };
    [modal, restarted]
        .into_iter()
        .find(|modal| modal.is_in(content))
}
