//! Creatures: their AI state machine, pathfinding, movement and spawning.

mod ai;
pub mod crowd;
pub(crate) mod disguise;
mod herds;
mod motion;
mod path_requests;
pub mod route;
mod siege;
mod sightings;
mod sleep;
pub mod spawning;
pub mod walkability;

use archipelago_content::{Attack, Pastime, Species, SpeciesId, Stance, level::Pose};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::sleep::SleepUpdatedAt;
use self::{crowd::AwakeBodies, disguise::match_colliders, route::Route};
pub use self::{
    herds::Herds,
    sightings::{SeenAt, Sightings},
    spawning::{SpawnerState, Spawners},
};
use crate::{
    base::{AddTickSystems, Clock, Position, ThingId, TickPhase},
    world::solids::index_colliders_of,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<AwakeBodies>()
        .add_plugins((sleep::plugin, sightings::plugin));
    app.add_tick_systems(TickPhase::Movement, crowd::gather);
    let living = (
        disguise::spring,
        match_colliders,
        ai::think,
        path_requests::serve,
        motion::move_creatures,
        siege::batter,
    );
    // Reindex colliders after spawns and despawns, to match a load, which would index them at once.
    let spawning = (
        spawning::restock.run_if(spawning::is_due),
        spawning::despawn_and_drop_loot,
        match_colliders,
        index_colliders_of::<With<Creature>>,
    );
    app.add_tick_systems(TickPhase::Creatures, living);
    app.add_tick_systems(TickPhase::Upkeep, spawning);
}

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub kind: SpeciesId,
    pub health: u8,
    /// The spawn position. `source` is the Tiled id of the `spawner` that spawned it.
    pub home: Vec2,
    pub source: u32,
    pub stance: Stance,
    #[serde(rename = "mood")]
    pub state: CreatureState,
    /// When the current state, `state`, began.
    pub since: Clock,
    /// A cooldown during which it doesn't notice the player, as after failing to find a path.
    #[serde(rename = "sulks_until")]
    pub ignores_player_until: Clock,
    pub velocity: Vec2,
    pub facing: Vec2,
    pub route: Route,
    /// A boss's phase and the index of its move in that phase. `None` until after its opening
    /// attack.
    pub next_move: Option<(u8, u8)>,
    /// Whether the player has been struck since its latest attack began.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_landed: bool,
    /// The tile of the piece that it is breaking to get at the player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub breach: Option<IVec2>,
}

/// The states of a creature's state machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum CreatureState {
    Disguised,
    Idle {
        until: Clock,
    },
    Wandering,
    Fleeing,
    Chasing,
    WindingUp,
    Lunging,
    Recovering,
    Reeling,
    Dying,
    /// Despawning without drops, as when its spawner's night or boss phase is over.
    Vanishing,
}

impl Creature {
    pub fn new(kind: SpeciesId, species: &Species, home: Vec2, source: u32, now: Clock) -> Self {
        let is_disguised = matches!(species.temperament.when_calm, Pastime::Disguise(_));
        Self {
            kind,
            health: species.health.get(),
            home,
            source,
            stance: Stance::Calm,
            state: if is_disguised {
                CreatureState::Disguised
            } else {
                CreatureState::Idle { until: now }
            },
            since: now,
            ignores_player_until: now,
            velocity: Vec2::ZERO,
            facing: Vec2::X,
            next_move: None,
            has_landed: false,
            breach: None,
            route: Route::default(),
        }
    }

    pub fn begin(&mut self, state: CreatureState, now: Clock) {
        self.has_landed &= state != CreatureState::WindingUp;
        self.state = state;
        self.since = now;
        self.route = Route::default();
    }

    /// The attack that the creature is making, or will make next.
    pub fn attack(&self, species: &Species) -> Option<Attack> {
        let in_turn = |(phase, turn): (u8, u8)| {
            species
                .moves
                .get(usize::from(phase))?
                .get(usize::from(turn))
                .copied()
        };
        self.next_move.and_then(in_turn).or(species.attack)
    }

    /// Whether it is recovering from a miss that has left it open.
    pub fn is_exposed(&self, species: &Species) -> bool {
        self.state == CreatureState::Recovering
            && !self.has_landed
            && self.attack(species).is_some_and(|attack| attack.exposes)
    }

    pub fn is_on_guard(&self, species: &Species) -> bool {
        species.has_a_guard() && !self.is_exposed(species)
    }

    fn choose_next_move(&mut self, species: &Species) {
        self.next_move = species.phase_at(self.health).and_then(|phase| {
            let turn = self
                .next_move
                .filter(|&(last, _)| last == phase)
                .map_or(0, |(_, turn)| usize::from(turn) + 1);
            Some((
                phase,
                turn.checked_rem(species.moves.get(usize::from(phase))?.len())? as u8,
            ))
        });
    }

    /// Whether the creature can be hit and collided with.
    pub fn is_tangible(&self) -> bool {
        !matches!(
            self.state,
            CreatureState::Disguised | CreatureState::Dying | CreatureState::Vanishing
        )
    }

    pub fn is_departing(&self) -> bool {
        matches!(self.state, CreatureState::Dying | CreatureState::Vanishing)
    }

    /// Sets the stance, except that a badly wounded creature flees instead of attacking.
    pub fn take_stance(&mut self, stance: Stance, species: &Species) {
        let is_beaten =
            self.health <= species.temperament.flees_at && self.health < species.health.get();
        self.stance = if stance == Stance::Attack && is_beaten {
            Stance::Flee
        } else {
            stance
        };
    }

    pub(crate) fn spawn(self, id: u64, at: Vec2, commands: &mut Commands) {
        commands.spawn((ThingId::Spawned(id), Position(at), Pose::default(), self));
    }
}
