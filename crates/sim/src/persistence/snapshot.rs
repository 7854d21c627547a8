//! The whole state of a game.

use std::collections::BTreeMap;

use archipelago_content::{Content, Difficulty, LevelId, digest, files::ron_options};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{
    island_state::{IslandState, OtherIslands},
    saved_struct::saved_struct,
};
use crate::{
    base::{
        Activity, Assists, Checkpoint, Clock, CurrentIsland, Facts, GameRng, HitStop, MAX_CLOCK,
        MAX_SPEED, Modal, Pack, Place, Player, Position, Seed, Vitals,
    },
    creatures::{Creature, Sightings},
    items::{Ageing, crafting::PinnedRecipe},
    sailing::BoatState,
    set_pieces::{Records, SetPieceRun},
    story::Scenes,
};

const MAX_HIT_STOP: u64 = 3600;

saved_struct! {
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Snapshot {
        pub seed: Seed,
        #[serde(rename = "chance")]
        pub(super) rng: GameRng,
        pub place: Place,
        pub checkpoint: Checkpoint,
        pub player: Player,
        pub vitals: Vitals,
        pub run: Option<SetPieceRun>,
        pub islands: BTreeMap<LevelId, IslandState>,
    }
    resources {
        pub clock: Clock,
        pub pack: Pack,
        #[serde(rename = "attention")]
        pub modal: Modal,
        pub scenes: Scenes,
        pub hit_stop: HitStop,
        pub facts: Facts,
        pub records: Records,
        pub assists: Assists,
        #[serde(default)]
        pub pinned_recipe: PinnedRecipe,
        #[serde(default)]
        pub difficulty: Difficulty,
        #[serde(default)]
        pub sightings: Sightings,
        #[serde(default)]
        pub(super) ageing: Ageing,
    }
}

impl Snapshot {
    pub fn new_game(content: &Content, seed: u64) -> Self {
        let place = start(content);
        let mut game = Self::with_default_resources(
            Seed(seed),
            GameRng(Xoshiro256PlusPlus::seed_from_u64(seed)),
            place,
            Checkpoint(place),
            Player::new(Activity::Waking, Clock::default()),
            Vitals::new(&content.tuning.vitals),
            None,
            default(),
        );
        game.difficulty = Difficulty::Usual;
        if let Some(cutscene) = content.story.opening {
            game.modal = Modal::Cutscene { cutscene, line: 0 };
        }
        game
    }

    pub fn at(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    pub fn capture(world: &mut World) -> Self {
        let here = world.resource::<CurrentIsland>().0;

        let mut islands = world.resource::<OtherIslands>().0.clone();
        islands.insert(here, IslandState::capture(world));
        let (player, at) = world
            .query::<(&Player, &Position)>()
            .single(world)
            .expect("a game has one player");
        let mut game = Self::with_default_resources(
            *world.resource(),
            world.resource::<GameRng>().clone(),
            Place {
                island: here,
                at: at.0,
            },
            *world.resource(),
            player.clone(),
            world.resource::<Vitals>().clone(),
            world.get_resource::<SetPieceRun>().cloned(),
            islands,
        );
        game.copy_resources_from(world);
        game
    }

    /// Puts the player at a place, as if they had travelled there.
    pub fn arrive_at(&mut self, place: Place) {
        self.place = place;
        self.islands.entry(place.island).or_default().arrived_at = Some(place.at);
    }

    /// Validates the snapshot, rejecting numbers that no game produces and the rules can't handle.
    pub fn check(&self) -> Result<(), &'static str> {
        let Player {
            velocity,
            facing,
            since,
            next_swing,
            ..
        } = self.player;
        let is_motion_valid = velocity.length() <= MAX_SPEED
            && facing.is_normalized()
            && next_swing.is_none_or(Vec2::is_finite);
        let is_time_valid =
            self.clock <= MAX_CLOCK && since <= self.clock && self.hit_stop.ticks <= MAX_HIT_STOP;
        let mut creatures = self
            .islands
            .values()
            .flat_map(|island| island.creatures.values());
        let is_valid = |(_, creature): &(_, Creature)| {
            creature.velocity.length() <= MAX_SPEED && creature.facing.is_normalized()
        };
        let mut missiles = self
            .islands
            .values()
            .flat_map(|island| island.missiles.iter());
        let mut boats = self
            .islands
            .values()
            .flat_map(|island| island.boats.values());
        let checks = [
            (
                boats.all(BoatState::is_valid),
                "a boat's motion is impossible",
            ),
            (is_motion_valid, "the player's motion is impossible"),
            (creatures.all(is_valid), "a creature's motion is impossible"),
            (
                missiles.all(|missile| missile.velocity.length() <= MAX_SPEED),
                "a missile's motion is impossible",
            ),
            (is_time_valid, "the time is impossible"),
        ];
        checks
            .into_iter()
            .try_for_each(|(holds, cause)| holds.then_some(()).ok_or(cause))
    }

    /// A hash of the whole game state, for checking that two games are identical.
    pub fn hash(&self) -> String {
        digest(
            ron_options()
                .to_string(self)
                .expect("a snapshot is plain data"),
        )
    }
}

pub(super) fn start(content: &Content) -> Place {
    let island = content.first_level();
    Place {
        island,
        at: content.levels[island].start,
    }
}
