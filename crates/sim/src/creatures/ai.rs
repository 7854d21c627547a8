//! Creature AI: the state machine that all species share. A creature's temperament turns what it
//! senses into a stance, and its stance decides what it does next.

use std::f32::consts::TAU;

use archipelago_content::{Pastime, Species, Stance, level::HIGH_TIDE};
use archipelago_geometry::shape::Convex;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::RngExt;

use super::{
    Creature, CreatureState,
    crowd::AwakeBodies,
    route::{PathGoal, Status},
    siege,
};
use crate::{
    base::{Clock, GameRng, Pack, Player, Position, Report, ThingId},
    world::{Fires, Surroundings},
};

/// The minimum interval between path searches while chasing or fleeing.
const TICKS_BETWEEN_PLANS: u64 = 18;
/// How far the player may move from a chase's destination before the path is searched again.
const DRIFT: f32 = 8.0;
const IGNORING_TICKS: u64 = 120;
const COWERING_TICKS: u64 = 30;
/// How likely a cornered creature is to dash past the player, in place of each spell of cowering.
const BOLTING_CHANCE: f64 = 0.12;
/// The distance within which a creature counts as having reached its destination.
const SPOT_SLACK: f32 = 8.0;
/// A creature that has strayed returns home in steps of at most this many pixels.
const STAGE: f32 = 96.0;
/// The gap at which an animal that follows feed stops.
const AT_HEEL: f32 = 18.0;

/// One creature, and what it senses in this tick.
struct CreatureAi<'a, 'w> {
    creature: &'a mut Creature,
    species: &'a Species,
    at: Vec2,
    now: Clock,
    /// The player's position, or `None` while they are not in control.
    player: Option<Vec2>,
    /// Whether the player is protected by a fire that this creature fears.
    is_player_safe_by_fire: bool,
    /// The position of a fire that this creature fears and is too close to.
    fire: Option<Vec2>,
    /// How many times as far as usual it notices the player.
    boldness: f32,
    /// Where the player is holding out its feed.
    feed: Option<Vec2>,
    around: &'a Surroundings<'w>,
}

pub(super) fn think(
    mut creatures: Query<(&mut Creature, &Position)>,
    player: Single<(&Player, &Position)>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
    fires: Fires,
    pack: Res<Pack>,
    mut rng: ResMut<GameRng>,
    mut reports: MessageWriter<Report>,
) {
    let is_player_safe_by_fire = fires.is_player_safe_by_fire();
    let player = player.0.is_in_control().then_some(player.1.0);
    let rules = around.rules();
    let boldness = match around.is_night() {
        false => 1.0,
        true if fires.is_player_in_the_dark(&pack) => rules.boldness.0 * rules.unlit_boldness.0,
        true => rules.boldness.0,
    };
    for &(id, entity) in &crowd.awake {
        let Ok((mut creature, &Position(at))) = creatures.get_mut(entity) else {
            continue;
        };
        if !creature.is_tangible() {
            continue;
        }
        let species = &around.content.creatures[creature.kind];
        let fears_fire = species.temperament.fears_fire;
        let before = (creature.stance, creature.state);
        let feed = player.filter(|player| {
            species.follows.is_some()
                && species.follows == pack.held()
                && player.distance(at) <= around.content.tuning.camp.lure.0
        });
        if feed.is_some() && creature.stance == Stance::Calm {
            // So that it stays where it is left.
            creature.home = at;
        }
        let mut ai = CreatureAi {
            boldness: if species.temperament.on_sight == Stance::Attack {
                boldness
            } else {
                1.0
            },
            feed,
            creature: &mut creature,
            species,
            at,
            now: *around.clock,
            player,
            is_player_safe_by_fire: fears_fire && is_player_safe_by_fire,
            fire: fears_fire.then(|| fires.fire_near(at)).flatten(),
            around: &around,
        };
        ai.update_stance();
        ai.update_breach();
        ai.act(&mut rng);
        reports.write_batch(report(id, &creature, species, at, before));
    }
}

fn report(
    thing: ThingId,
    creature: &Creature,
    species: &Species,
    at: Vec2,
    (stance, state): (Stance, CreatureState),
) -> Option<Report> {
    let kind = creature.kind;
    match creature.state {
        CreatureState::WindingUp if state != CreatureState::WindingUp => {
            Some(Report::CreatureWoundUp { kind, at })
        }
        CreatureState::Lunging if state != CreatureState::Lunging => Some(Report::CreatureLunged {
            kind,
            sound: creature.attack(species)?.sound,
            at,
        }),
        _ => (stance == Stance::Calm && creature.stance != Stance::Calm)
            .then_some(Report::CreatureRoused { thing, kind, at }),
    }
}

impl CreatureAi<'_, '_> {
    fn update_stance(&mut self) {
        let temperament = &self.species.temperament;
        let is_within = |range: f32| {
            self.player
                .filter(|player| player.distance(self.at) <= range)
        };
        match self.creature.stance {
            Stance::Calm => {
                let is_watchful = temperament.on_sight != Stance::Calm
                    && self.now >= self.creature.ignores_player_until
                    && !self.is_player_safe_by_fire;
                let notices = || {
                    is_within(temperament.notices.0 * self.boldness)
                        .is_some_and(|player| self.around.is_in_sight(self.at, player))
                };
                let senses = |player| {
                    siege::senses_through_walls(
                        self.species,
                        self.boldness,
                        self.at,
                        player,
                        self.around,
                    )
                };
                if is_watchful && (notices() || self.player.is_some_and(senses)) {
                    self.creature
                        .take_stance(temperament.on_sight, self.species);
                }
            }
            _ if is_within(temperament.calms.0 * self.boldness).is_none() => {
                self.creature.stance = Stance::Calm
            }
            Stance::Attack if self.is_player_safe_by_fire => self.creature.stance = Stance::Flee,
            Stance::Attack | Stance::Flee => {}
        }
    }

    fn update_breach(&mut self) {
        let is_besieging = self.creature.stance == Stance::Attack;
        self.creature.breach.take_if(|&mut tile| {
            !is_besieging
                || !siege::can_besiege(self.species, self.around)
                || siege::breakable_on(tile, self.around).is_none()
        });
    }

    fn act(&mut self, rng: &mut GameRng) {
        let since = self.creature.since;
        let attack = self.creature.attack(self.species);
        let (busy_for, next) = match (self.creature.state, attack) {
            (CreatureState::WindingUp, Some(attack)) => (attack.wind_up, CreatureState::Lunging),
            (CreatureState::Lunging, Some(attack)) => (attack.lunge.1, CreatureState::Recovering),
            (CreatureState::Recovering, Some(attack)) => {
                (attack.recovery, CreatureState::Idle { until: self.now })
            }
            (CreatureState::Reeling, _) => (
                self.around.content.tuning.combat.reeling,
                CreatureState::Idle { until: self.now },
            ),
            _ => return self.decide(rng),
        };
        if self.now >= since.after(busy_for) {
            if self.creature.state == CreatureState::Recovering {
                self.creature.choose_next_move(self.species);
            }
            self.creature.begin(next, self.now);
        }
    }

    fn decide(&mut self, rng: &mut GameRng) {
        match (self.fire, self.creature.stance, self.player) {
            (Some(threat), ..) | (None, Stance::Flee, Some(threat)) => self.flee(threat, rng),
            (None, Stance::Attack, Some(player)) => self.pursue(player),
            (None, Stance::Calm, _) if let Some(feed) = self.feed => self.approach(feed, AT_HEEL),
            _ => self.idle_or_wander(rng),
        }
    }

    /// Walks until the gap between its body and `spot` is no more than `gap`.
    fn approach(&mut self, spot: Vec2, gap: f32) {
        let range = self.species.radius.0 + gap;
        let is_waiting = matches!(self.creature.state, CreatureState::Idle { until } if self.now < until)
            && self.now < self.creature.ignores_player_until;
        if spot.distance(self.at) <= range {
            self.creature.facing = (spot - self.at).normalize_or(self.creature.facing);
            self.stay_in(CreatureState::Idle {
                until: Clock::default(),
            });
        } else if self.creature.route.status == Status::NoWay {
            self.lose_interest(COWERING_TICKS);
        } else if !is_waiting {
            self.stay_in(CreatureState::Chasing);
            if self.creature.route.is_over() || self.is_plan_old() {
                self.creature
                    .route
                    .ask(PathGoal::To(spot, range - 1.0), self.now);
            }
        }
    }

    fn stay_in(&mut self, state: CreatureState) {
        if self.creature.state != state {
            self.creature.begin(state, self.now);
        }
    }

    fn is_plan_old(&self) -> bool {
        matches!(self.creature.route.status, Status::Found(then) if self.now.ticks_since(then) >= TICKS_BETWEEN_PLANS)
    }

    fn flee(&mut self, threat: Vec2, rng: &mut GameRng) {
        let is_cowering = self.now < self.creature.ignores_player_until
            && matches!(self.creature.state, CreatureState::Idle { .. });
        if is_cowering {
            return;
        }
        self.stay_in(CreatureState::Fleeing);
        let route = &self.creature.route;
        let is_cut_off = route
            .waypoints
            .first()
            .is_some_and(|refuge| refuge.distance(threat) < refuge.distance(self.at));
        let is_bolting = matches!(route.aim, Some(PathGoal::OutOf(_)));
        if route.status == Status::NoWay && rng.random_bool(BOLTING_CHANCE) {
            self.creature.route.ask(PathGoal::OutOf(self.at), self.now);
        } else if route.status == Status::NoWay {
            self.lose_interest(COWERING_TICKS);
        } else if route.is_over() || (is_cut_off && !is_bolting && self.is_plan_old()) {
            self.creature
                .route
                .ask(PathGoal::AwayFrom(threat), self.now);
        }
    }

    fn pursue(&mut self, player: Vec2) {
        let Some(attack) = self.creature.attack(self.species) else {
            return;
        };
        let range =
            attack.range.0 + self.species.radius.0 + self.around.content.tuning.movement.radius.0;
        if player.distance(self.at) <= range && self.around.is_in_sight(self.at, player) {
            self.creature.facing = (player - self.at).normalize_or(self.creature.facing);
            return self.creature.begin(CreatureState::WindingUp, self.now);
        }
        if let Some(tile) = self.creature.breach
            && self.creature.route.status != Status::NoWay
        {
            return self.approach(siege::middle_of(tile, self.around), siege::STRIKING_RANGE);
        }
        self.stay_in(CreatureState::Chasing);
        let route = &self.creature.route;
        let has_moved =
            !matches!(route.aim, Some(PathGoal::To(aimed, _)) if aimed.distance(player) <= DRIFT);
        if route.status == Status::NoWay {
            self.creature.stance = Stance::Calm;
            self.lose_interest(IGNORING_TICKS);
        } else if route.status == Status::Unasked
            || (self.is_plan_old() && (has_moved || route.is_over()))
        {
            // One that is in range and can't see the player comes closer until it can.
            let apart = player.distance(self.at);
            let gap = if apart <= range {
                range.min((apart / 2.0).max(3.0 * SPOT_SLACK))
            } else {
                range
            } - SPOT_SLACK / 2.0;
            self.creature.route.ask(PathGoal::To(player, gap), self.now);
        }
    }

    fn lose_interest(&mut self, ticks: u64) {
        let until = Clock(self.now.0 + ticks);
        self.creature.begin(CreatureState::Idle { until }, self.now);
        self.creature.ignores_player_until = until;
    }

    fn idle_or_wander(&mut self, rng: &mut GameRng) {
        let home = self.creature.home;
        let route = &self.creature.route;
        match (self.creature.state, self.species.temperament.when_calm) {
            (CreatureState::Idle { until }, _) if self.now < until => {}
            (CreatureState::Wandering, _) if !route.is_over() => {}
            (CreatureState::Idle { .. }, Pastime::Wander { roams, .. }) => {
                let offset = Vec2::from_angle(rng.random_range(0.0..TAU))
                    * roams.0
                    * rng.random_range(0.2..1.0);
                self.wander_to(self.at.move_towards(home, STAGE) + offset);
            }
            (_, Pastime::Wander { rests, .. }) => {
                // After an unreachable destination, retry soon instead of taking a full rest.
                let ticks = if route.status == Status::NoWay {
                    TICKS_BETWEEN_PLANS
                } else {
                    rng.random_range(rests.ticks() / 3..=rests.ticks())
                };
                self.creature.begin(
                    CreatureState::Idle {
                        until: Clock(self.now.0 + ticks),
                    },
                    self.now,
                );
            }
            (_, Pastime::Disguise(_))
                if self.at.distance(home) > 2.0 * SPOT_SLACK && route.status != Status::NoWay =>
            {
                self.creature.begin(CreatureState::Wandering, self.now);
                self.creature
                    .route
                    .ask(PathGoal::To(home, SPOT_SLACK), self.now);
            }
            (_, Pastime::Disguise(_)) => {
                self.creature.begin(CreatureState::Disguised, self.now);
                self.creature.health = self.species.health.get();
                self.creature.velocity = Vec2::ZERO;
            }
        }
    }

    /// Starts wandering to `spot`. Does nothing if it is blocked or tidal, so that another is
    /// picked in the next tick.
    fn wander_to(&mut self, spot: Vec2) {
        // A farm animal goes only where it can see, so that it doesn't walk out round a fence.
        let is_in_sight =
            || self.species.follows.is_none() || self.around.is_in_sight(self.at, spot);
        if self
            .around
            .is_clear(&Convex::circle(spot, self.species.radius.0), HIGH_TIDE)
            && is_in_sight()
        {
            self.creature.begin(CreatureState::Wandering, self.now);
            self.creature
                .route
                .ask(PathGoal::To(spot, SPOT_SLACK), self.now);
        }
    }
}
