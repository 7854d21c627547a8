//! Plays the set pieces, without the assist.

use archipelago_content::{DuneRun, RoundUp, Rules, Storm, TICK_SECONDS};
use archipelago_sim::{
    Intent, PlayerCommand, Surroundings,
    set_pieces::{
        SetPieceRun, SetPieceState,
        dunes::Ride,
        round_up::Herd,
        storm::{Boat, channel::Channel},
    },
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{Bot, fighting, route::Waypoints, task::Task, view::BotView};

const MAX_LOSSES: u8 = 3;
/// How far ahead of a cow the bot walks, in cells along the cow's route to the pen.
const LEAD: usize = 6;
/// The boat's course is replanned every `TICKS_BETWEEN_ORDERS`, looking `TICKS_AHEAD` ahead.
const TICKS_BETWEEN_ORDERS: u64 = 10;
const TICKS_AHEAD: u64 = 100;
const NEAR_THE_PEN: f32 = 16.0;
const LONGEST_LULL_TICKS: u64 = 300;
const NEAR_THE_BOSS: f32 = 32.0;
/// The sled steers round an obstacle that is within this distance ahead, by this margin.
const SLED_LOOKOUT: f32 = 110.0;
const SLED_MARGIN: f32 = 8.0;
/// The input with W held. Its x is multiplied by the rudder, from -1 to 1.
const FULL_AHEAD: Vec2 = Vec2::new(0.7, -0.7);

impl Bot {
    pub(crate) fn after_verdict(&mut self, view: &BotView) -> Result<PlayerCommand, String> {
        let Some(run) = view
            .run
            .as_ref()
            .filter(|run| !view.records.of(run.piece).is_won)
        else {
            self.losses = 0;
            return Ok(PlayerCommand::Leave);
        };
        // The record's failures may be those of whoever played before it.
        self.losses += 1;
        if self.losses < MAX_LOSSES {
            Ok(PlayerCommand::Reset)
        } else {
            Err(format!("it keeps losing `{}`", run.piece))
        }
    }

    pub(crate) fn play_set_piece(&mut self, run: &SetPieceRun, view: &BotView) -> Intent {
        match (&run.state, run.rules(view.content())) {
            _ if run.outcome.is_some() => Intent::default(),
            (SetPieceState::RoundUp(herd), Rules::RoundUp(rules)) => {
                self.herd(herd, rules, view).unwrap_or_default()
            }
            (SetPieceState::DuneRun(ride), Rules::DuneRun(rules)) => sled(ride, rules, view),
            (SetPieceState::Storm(boat), Rules::Storm(rules)) => Intent::walking(
                self.chart
                    .get_or_insert_with(|| Chart::of(view.around()))
                    .order(boat, rules, view.around()),
            ),
            _ => self.fight_the_boss(view).unwrap_or_default(),
        }
    }

    /// A boss that can neither see nor reach the player waits, so after a lull the bot goes to it.
    fn fight_the_boss(&mut self, view: &BotView) -> Option<Intent> {
        let reflex = fighting::react(view, None, true);
        self.ticks_of_lull = reflex.as_ref().map_or(self.ticks_of_lull + 1, |_| 0);
        if self.ticks_of_lull < LONGEST_LULL_TICKS {
            self.task = None;
            return reflex;
        }
        if let Some(step) = self
            .task
            .as_mut()
            .and_then(|task| task.advance(view).ok().flatten())
        {
            return Some(step);
        }
        let (_, _, boss, _) = view.nearby.creatures.iter().find(|(.., creature)| {
            view.content().creatures[creature.kind].phases.is_some() && creature.is_tangible()
        })?;
        let route = Waypoints::find(view.around(), view.position(), boss.0, |point| {
            point.distance(boss.0) < NEAR_THE_BOSS
        })?;
        self.task.insert(Task::walk(route)).advance(view).ok()?
    }

    /// Keeps a little ahead of the nearest stray, on its way to the pen.
    fn herd(&mut self, herd: &Herd, rules: &RoundUp, view: &BotView) -> Option<Intent> {
        let around = view.around();
        let position = view.position();
        let pen = view.level().goal()?.bounds().center();
        let strays = herd.strays(rules).filter(|stray| !stray.is_penned);
        let stray = strays
            .min_by_key(|stray| stray.at.distance(position).to_bits())?
            .at;
        let using = (stray.distance(position) < rules.range.0).then_some(stray - position);
        let step = self
            .task
            .as_mut()
            .and_then(|task| task.advance(view).ok().flatten());
        if step.is_none() {
            let lead = Waypoints::find(around, stray, pen, |point| {
                point.distance(pen) < NEAR_THE_PEN
            })?
            .ahead(LEAD)?;
            self.task =
                Waypoints::find(around, position, lead, |point| point == lead).map(Task::walk);
        }
        Some(Intent {
            using,
            ..step.unwrap_or_default()
        })
    }
}

/// Steers for the nearest star that it can still turn to, and dives wherever the sand falls.
fn sled(ride: &Ride, rules: &DuneRun, view: &BotView) -> Intent {
    let ahead = ride
        .stars(view.level())
        .map(|(_, star)| star - ride.at)
        .filter(|offset| offset.x > offset.y.abs());
    let target = ahead
        .min_by_key(|offset| offset.length().to_bits())
        .unwrap_or(Vec2::X);
    let way = target.normalize();
    let swerves = ride
        .obstacles(view.level(), rules)
        .filter_map(|(obstacle, at)| {
            let offset = at - ride.at;
            let room = obstacle.radius.0 + SLED_MARGIN;
            let aside = way.perp_dot(offset);
            let is_in_the_way = obstacle.radius.0 > 0.0
                && aside.abs() < room
                && (0.0..SLED_LOOKOUT.min(target.length())).contains(&way.dot(offset));
            is_in_the_way.then(|| offset - way.perp() * aside.signum() * room)
        });
    let target = swerves
        .min_by_key(|offset| offset.length().to_bits())
        .unwrap_or(target);
    let rudder = (4.0 * ride.heading.angle_to(target) - 0.4 * ride.rudder).clamp(-1.0, 1.0);
    Intent {
        diving: ride.slope(rules) < 0.0,
        ..Intent::walking(FULL_AHEAD * Vec2::new(rudder, 1.0))
    }
}

/// The channel, and the last steering input.
pub struct Chart {
    channel: Channel,
    order: Vec2,
}

impl Chart {
    fn of(around: &Surroundings) -> Self {
        Self {
            channel: Channel::of(around),
            order: Vec2::ZERO,
        }
    }

    /// Simulates a few steering inputs, and returns the one that stays unharmed longest and then
    /// ends nearest the goal.
    fn order(&mut self, boat: &Boat, rules: &Storm, around: &Surroundings) -> Vec2 {
        if boat.ticks.is_multiple_of(TICKS_BETWEEN_ORDERS) {
            let turns = [
                (0.0, 0),
                (-1.0, 15),
                (1.0, 15),
                (-1.0, 40),
                (1.0, 40),
                (-1.0, 80),
                (1.0, 80),
            ];
            let orders = [1.0, -1.0].into_iter().flat_map(|sail| {
                turns.map(|(rudder, ticks)| (FULL_AHEAD * Vec2::new(rudder, sail), ticks))
            });
            // Tentacles that can't meet the boat in that time would be most of the work.
            let closing = 1.25 * rules.helm.speeds[2].0 + rules.tentacle_speed.0;
            let horizon = closing * TICKS_AHEAD as f32 * TICK_SECONDS;
            let mut near = boat.clone();
            near.tentacles
                .retain(|(at, _)| at.distance(boat.at) <= horizon);
            let cost = |&(order, ticks): &(Vec2, u64)| {
                let mut boat = near.clone();
                let keys = |tick| {
                    if tick < ticks {
                        order
                    } else {
                        order.with_x(0.0)
                    }
                };
                let unharmed = (0..TICKS_AHEAD)
                    .take_while(|&tick| !boat.sail(keys(tick), rules, around))
                    .count() as u64;
                let distance = self.channel.cost_from(boat.at);
                (TICKS_AHEAD - unharmed, distance.unwrap_or(u64::MAX))
            };
            self.order = orders
                .min_by_key(cost)
                .map_or(Vec2::ZERO, |(order, _)| order);
        }
        self.order
    }
}
