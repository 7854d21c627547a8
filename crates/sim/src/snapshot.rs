//! The whole state of a game. Loading, travel and hot reload all build the island from its map, then
//! apply one of these.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{Id, Level, digest, files::ron_options};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{
    clock::Sky,
    collision::index_colliders,
    creatures::{match_colliders, ways::Ways},
    dialogue::Scenes,
    hit_stop::HitStop,
    islands::{Checkpoint, IslandState, Ledger, OtherIslands, Place},
    mazes::Mazes,
    pack::HOTBAR_SLOTS,
    set_pieces::{Records, Run},
    things::{NewProp, capacity},
    *,
};

/// Far beyond anything that play produces, and far short of overflowing.
pub(crate) const MAX_CLOCK: Clock = Clock(1 << 48);
pub(crate) const MAX_SPEED: f32 = 20_000.0;
const MAX_HIT_STOP: u64 = 3600;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    pub seed: Seed,
    chance: Chance,
    pub clock: Clock,
    pub place: Place,
    pub checkpoint: Checkpoint,
    pub player: Player,
    pub vitals: Vitals,
    pub pack: Pack,
    pub attention: Attention,
    pub scenes: Scenes,
    pub hit_stop: HitStop,
    pub facts: Facts,
    pub run: Option<Run>,
    pub records: Records,
    pub assists: Assists,
    pub islands: BTreeMap<Id<Level>, IslandState>,
}

/// The names of what a snapshot holds and the content no longer has.
pub type LeftOut = BTreeSet<&'static str>;

impl Snapshot {
    pub fn new_game(content: &Content, seed: u64) -> Self {
        let (place, opening) = (start(content), content.story.opening);
        Self {
            seed: Seed(seed),
            chance: Chance(Xoshiro256PlusPlus::seed_from_u64(seed)),
            clock: Clock::default(),
            place,
            checkpoint: Checkpoint(place),
            player: Player::new(Activity::Waking, Clock::default()),
            vitals: Vitals::new(&content.tuning.vitals),
            pack: default(),
            attention: opening.map_or(Attention::World, |cutscene| Attention::Cutscene { cutscene, line: 0 }),
            scenes: default(),
            hit_stop: default(),
            facts: default(),
            run: None,
            records: default(),
            assists: default(),
            islands: default(),
        }
    }

    pub fn capture(world: &mut World) -> Self {
        let (here, clock) = (world.resource::<Here>().0, *world.resource::<Clock>());
        let mut island = world.resource::<Ledger>().0.clone();
        for (id, standing, at, state) in
            world.query::<(&ThingId, &Standing, &Position, &PropState)>().iter(world)
        {
            match *id {
                ThingId::Mapped(_) if state.is_untouched(clock) => {}
                ThingId::Mapped(id) => _ = island.props.insert(id, state.settled(clock)),
                ThingId::Spawned(id) => {
                    _ = island.placed.insert(id, (standing.kind, at.0, state.settled(clock)))
                }
            }
        }
        for (id, at, loose) in world.query::<(&ThingId, &Position, &Loose)>().iter(world) {
            if let ThingId::Spawned(id) = *id {
                island.loose.insert(id, (at.0, *loose));
            }
        }
        for (id, at, creature) in world.query::<(&ThingId, &Position, &Creature)>().iter(world) {
            if let ThingId::Spawned(id) = *id {
                island.creatures.insert(id, (at.0, creature.clone()));
            }
        }
        let mut islands = world.resource::<OtherIslands>().0.clone();
        islands.insert(here, island);
        let (player, at) =
            world.query::<(&Player, &Position)>().single(world).expect("a game has one player");
        Self {
            seed: *world.resource(),
            chance: world.resource::<Chance>().clone(),
            clock,
            place: Place { island: here, at: at.0 },
            checkpoint: *world.resource(),
            player: player.clone(),
            vitals: world.resource::<Vitals>().clone(),
            pack: world.resource::<Pack>().clone(),
            attention: *world.resource(),
            scenes: world.resource::<Scenes>().clone(),
            hit_stop: world.resource::<HitStop>().clone(),
            facts: world.resource::<Facts>().clone(),
            run: world.get_resource::<Run>().cloned(),
            records: world.resource::<Records>().clone(),
            assists: *world.resource(),
            islands,
        }
    }

    /// Replaces the game in `world`, fitting this one to the content that is there now.
    pub fn restore(mut self, world: &mut World) -> LeftOut {
        let content = world.resource::<Content>().clone();
        world.insert_resource(Ways::default());
        world.insert_resource(sleep::SortedAt::default());
        let old: Vec<Entity> = world.query_filtered::<Entity, With<Position>>().iter(world).collect();
        old.into_iter().for_each(|entity| _ = world.despawn(entity));

        let mut left_out = LeftOut::new();
        self.leave_unplayable_set_piece(&content);
        let level = content.levels.get(self.place.island);
        left_out.extend(level.is_none().then_some(self.place.island.as_str()));
        let is_on_the_map = |level: &Level| {
            self.run.is_some() && self.player.activity == Activity::Riding
                || level.terrain.area().inflate(1024.0).contains(self.place.at)
        };
        if !level.is_some_and(is_on_the_map) {
            self.place = level.map_or(start(&content), |level| Place { at: level.start, ..self.place });
        }
        let mut island = self.islands.remove(&self.place.island).unwrap_or_default();
        let size = self.pack.size();
        island.fit(&mut self.pack.slots, size, self.place.at, &content);
        self.pack.selected %= HOTBAR_SLOTS;
        let level = &content.levels[self.place.island];
        let mazes = Mazes::restore(level, &mut island, &mut self.place.at, self.seed, &content.tuning);
        island.arrived_at = island.arrived_at.filter(|at| at.is_finite()).or(Some(self.place.at));
        if matches!(self.player.activity, Activity::Leaving(to) if !content.levels.contains(to.island)) {
            self.player.activity = Activity::Free;
        }
        spawn_island(level, &mazes, &self.facts, &mut island, &content, &mut world.commands());
        left_out.extend(
            self.pack
                .keepsakes
                .iter()
                .filter(|kept| !content.items.contains(kept.item))
                .map(|kept| kept.item.as_str()),
        );
        left_out.extend(island.placed.values().map(|(kind, ..)| kind.as_str()));
        left_out.extend(island.loose.values().map(|(_, loose)| loose.stack.item.as_str()));
        left_out.extend(island.creatures.values().map(|(_, creature)| creature.kind.as_str()));
        world.spawn((self.player, Position(self.place.at)));
        world.flush();

        let attention = fit_attention(self.attention, world, &content);
        self.scenes.retain(|scene| scene.is_in(&content));
        world.insert_resource(attention.unwrap_or_default());
        world.insert_resource(self.scenes);
        world.insert_resource(mazes);
        world.insert_resource(Here(self.place.island));
        world.insert_resource(Ledger(island));
        world.insert_resource(OtherIslands(self.islands));
        world.insert_resource(self.seed);
        world.insert_resource(self.chance);
        world.insert_resource(self.clock);
        world.insert_resource(self.checkpoint);
        world.insert_resource(self.vitals);
        world.insert_resource(self.pack);
        world.insert_resource(self.facts);
        world.insert_resource(self.records);
        world.insert_resource(self.assists);
        world.insert_resource(Sky(self.run.as_ref().map(|run| run.sky)));
        match self.run {
            Some(run) => world.insert_resource(run),
            None => _ = world.remove_resource::<Run>(),
        }
        world.insert_resource(self.hit_stop);
        world.run_system_cached(match_colliders).expect("the content is in the world");
        world.run_system_cached(index_colliders).expect("the simulation's plugin has been added");
        world.run_system_cached(reach::survey).expect("the simulation's plugin has been added");
        left_out
    }

    /// Refuses numbers that no game produces, and that the rules could not work with.
    pub fn check(&self) -> Result<(), &'static str> {
        let Player { velocity, facing, since, next_swing, .. } = self.player;
        let is_motion_sound = velocity.length() <= MAX_SPEED
            && facing.is_normalized()
            && next_swing.is_none_or(Vec2::is_finite);
        let is_time_sound =
            self.clock <= MAX_CLOCK && since <= self.clock && self.hit_stop.ticks <= MAX_HIT_STOP;
        let mut creatures = self.islands.values().flat_map(|island| island.creatures.values());
        let is_sound = |(_, creature): &(_, Creature)| {
            creature.velocity.length() <= MAX_SPEED && creature.facing.is_normalized()
        };
        let mut missiles = self.islands.values().flat_map(|island| &island.missiles);
        let checks = [
            (is_motion_sound, "the player's motion is impossible"),
            (creatures.all(is_sound), "a creature's motion is impossible"),
            (
                missiles.all(|missile| missile.velocity.length() <= MAX_SPEED),
                "a missile's motion is impossible",
            ),
            (is_time_sound, "the time is impossible"),
        ];
        checks.into_iter().try_for_each(|(holds, cause)| holds.then_some(()).ok_or(cause))
    }

    /// Equal for two games exactly when all their state is.
    pub fn hash(&self) -> String {
        digest(ron_options().to_string(self).expect("a snapshot is plain data"))
    }
}

fn start(content: &Content) -> Place {
    let island = content.first_level();
    Place { island, at: content.levels[island].start }
}

/// Moves what it can from `island` into entities.
fn spawn_island(
    level: &Level,
    mazes: &Mazes,
    facts: &Facts,
    island: &mut IslandState,
    content: &Content,
    commands: &mut Commands,
) {
    // The map may have shrunk since something was put down.
    let on_map = |at: Vec2| if level.terrain.area().contains(at) { at } else { level.start };
    for object in level.objects.iter().filter(|object| facts.allow(&object.when)) {
        gates::spawn(object, level, mazes, island, content, commands);
    }
    let placed: Vec<_> =
        island.placed.extract_if(.., |_, (kind, ..)| content.props.contains(*kind)).collect();
    for (id, (kind, at, mut state)) in placed {
        let size = capacity(&content.props[kind], &state.contents);
        island.fit(&mut state.contents, size, on_map(at), content);
        NewProp::plain(ThingId::Spawned(id), kind, on_map(at), content).spawn(state, content, commands);
    }
    island.missiles.retain(|missile| level.terrain.area().contains(missile.at));
    island.attempt.take_if(|attempt| !level.terrain.area().contains(attempt.doorstep));
    for (id, (at, loose)) in
        island.loose.extract_if(.., |_, (_, loose)| content.items.contains(loose.stack.item))
    {
        commands.spawn((ThingId::Spawned(id), Position(on_map(at)), loose));
    }
    for (id, (at, mut creature)) in
        island.creatures.extract_if(.., |_, (_, creature)| content.creatures.contains(creature.kind))
    {
        creature.home = on_map(creature.home);
        if !creature.route.is_within(level.terrain.area()) {
            creature.route = default();
        }
        let at = if level.terrain.area().contains(at) { at } else { creature.home };
        creature.spawn(id, at, commands);
    }
}

/// A scene that an edit has shortened starts again, so that what it leads to isn't lost.
fn fit_attention(attention: Attention, world: &mut World, content: &Content) -> Option<Attention> {
    let restarted = match attention {
        Attention::Chest(thing) | Attention::Fire(thing) => {
            let mut props = world.query_filtered::<&ThingId, With<Standing>>();
            return props.iter(world).any(|id| *id == thing).then_some(attention);
        }
        Attention::Talk { conversation, .. } => Attention::Talk { conversation, line: 0 },
        Attention::Cutscene { cutscene, .. } => Attention::Cutscene { cutscene, line: 0 },
        Attention::World | Attention::Credits | Attention::Briefing | Attention::Verdict => attention,
    };
    [attention, restarted].into_iter().find(|attention| attention.is_in(content))
}
