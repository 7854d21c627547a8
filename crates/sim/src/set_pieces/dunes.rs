//! The dune run: a sled on endless dunes, where diving downhill wins the speed to gather more
//! stars.

use std::collections::BTreeSet;

use archipelago_content::{DuneRun, Level, Moment, Obstacle, Rules, TICK_SECONDS};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::{AttemptJudge, SetPieceRun, SetPieceState, helm};
use crate::{
    base::{Intent, MAX_SPEED, Player, Position, Report},
    world::Surroundings,
};

/// Below this height the sled doesn't count as airborne, so small hops make no sound.
const LEAST_LIFT: f32 = 1.5;
/// Further than a sled goes in days, and near enough for its position to stay exact to a pixel.
const MAX_DISTANCE: f32 = 8e6;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ride {
    pub at: Vec2,
    pub heading: Vec2,
    /// The horizontal speed, in pixels a second.
    pub speed: f32,
    pub rudder: f32,
    /// The height above the sand. `climb` is the vertical speed.
    pub lift: f32,
    climb: f32,
    pub is_diving: bool,
    taken: BTreeSet<StarId>,
    /// The stopwatch's tick at the last star, and the number of stars in the streak before it.
    streak: (u64, u8),
    #[serde(default)]
    pub longest_streak: u8,
    #[serde(default)]
    pub crashes: u16,
    /// Whether it is still passing through the obstacle that it last struck.
    #[serde(default)]
    is_crashing: bool,
}

/// Which copy of the course a star is in, and its number there.
type StarId = (i32, i32, usize);

impl Ride {
    pub(crate) fn new(course: &Level, rules: &DuneRun) -> Self {
        Self {
            at: course.start,
            heading: Vec2::X,
            speed: rules.helm.speeds[1].0,
            rudder: 0.0,
            lift: 0.0,
            climb: 0.0,
            is_diving: false,
            taken: BTreeSet::new(),
            streak: (0, 0),
            longest_streak: 0,
            crashes: 0,
            is_crashing: false,
        }
    }

    pub fn stars_taken(&self) -> u64 {
        self.taken.len() as u64
    }

    /// The gradient of the sand along the heading, as rise per pixel.
    pub fn slope(&self, rules: &DuneRun) -> f32 {
        rules.dunes.0.slope(self.at, 0.0).dot(self.heading)
    }

    pub fn is_airborne(&self) -> bool {
        self.lift > LEAST_LIFT
    }

    /// The nearest copy of each star, unless it has been taken. The course repeats in every
    /// direction.
    pub fn stars(&self, course: &Level) -> impl Iterator<Item = (StarId, Vec2)> {
        let size = course.terrain.area().size();
        let nearest = course.stars().enumerate().map(move |(number, star)| {
            let copy = ((self.at - star) / size).round();
            ((copy.x as i32, copy.y as i32, number), star + copy * size)
        });
        nearest.filter(|(id, _)| !self.taken.contains(id))
    }

    /// The nearest copy of each obstacle and landmark.
    pub fn obstacles<'a>(
        &self,
        course: &Level,
        rules: &'a DuneRun,
    ) -> impl Iterator<Item = (&'a Obstacle, Vec2)> {
        let size = course.terrain.area().size();
        course.bodies().map(move |(kind, at)| {
            (
                &rules.obstacles[kind],
                at + ((self.at - at) / size).round() * size,
            )
        })
    }

    /// Striking an obstacle takes the sled's speed, and no more. Returns whether it has just struck one.
    fn crash(&mut self, course: &Level, rules: &DuneRun) -> bool {
        let is_touching = self.obstacles(course, rules).any(|(obstacle, at)| {
            at.distance(self.at) < obstacle.radius.0
                && obstacle.height.is_none_or(|height| self.lift < height.0)
        });
        let is_new = !std::mem::replace(&mut self.is_crashing, is_touching) && is_touching;
        if is_new {
            self.speed = rules.slowest.0;
            self.climb = 0.0;
            self.crashes = self.crashes.saturating_add(1);
        }
        is_new
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.at.length() <= MAX_DISTANCE
            && self.heading.is_normalized()
            && [self.speed, self.rudder, self.lift, self.climb]
                .iter()
                .all(|value| value.abs() <= MAX_SPEED)
    }

    fn glide(&mut self, intent: &Intent, rules: &DuneRun) {
        let weight = if intent.diving { rules.diving.0 } else { 1.0 };
        let sand = &rules.dunes.0;
        self.is_diving = intent.diving;
        self.heading = self
            .heading
            .rotate(helm::steer(&mut self.rudder, intent.walk, &rules.helm))
            .normalize();
        if self.lift == 0.0 {
            self.speed += helm::acceleration(self.speed, intent.walk, &rules.helm)
                - rules.gravity.0 * weight * self.slope(rules) * TICK_SECONDS;
        }
        let height = sand.height(self.at, 0.0) + self.lift;
        self.speed = self.speed.clamp(rules.slowest.0, MAX_SPEED);
        self.at += self.heading * self.speed * TICK_SECONDS;

        // The sled takes off whenever the sand drops away faster than the sled would fall.
        self.climb -= rules.falling.0 * weight * TICK_SECONDS;
        let lift = height + self.climb * TICK_SECONDS - sand.height(self.at, 0.0);
        let slope = self.slope(rules);
        if lift <= 0.0 {
            if self.lift > 0.0 {
                // On landing, keep only the component of the velocity along the slope.
                self.speed = (self.speed + self.climb * slope) / (1.0 + slope * slope);
            }
            self.climb = self.speed * slope;
        }
        self.lift = lift.max(0.0);
    }
}

pub(super) fn play(
    mut run: ResMut<SetPieceRun>,
    mut position: Single<&mut Position, With<Player>>,
    intent: Res<Intent>,
    around: Surroundings,
    mut judge: AttemptJudge,
) {
    let (Rules::DuneRun(rules), ticks_left) =
        (run.rules(&around.content), run.ticks_left(&around.content))
    else {
        return;
    };
    let ticks = run.ticks;
    let is_over = run.outcome.is_some();
    let SetPieceState::DuneRun(ride) = &mut run.state else {
        return;
    };
    let was_airborne = ride.is_airborne();
    ride.glide(&intent, rules);
    position.0 = ride.at;
    if !is_over && ride.crash(around.level(), rules) {
        judge.reports.write(Report::Cue(Moment("Crash")));
    }
    if ride.is_airborne() != was_airborne {
        judge.reports.write(if was_airborne {
            Report::SledLanded
        } else {
            Report::SledLaunched
        });
    }

    let touched = ride
        .stars(around.level())
        .find(|(_, star)| star.distance(ride.at) <= rules.reach.0 && !is_over);
    if let Some((star, at)) = touched {
        let is_in_time =
            !ride.taken.is_empty() && ticks.saturating_sub(ride.streak.0) <= rules.streak.ticks();
        ride.streak = (
            ticks,
            if is_in_time {
                ride.streak.1.saturating_add(1)
            } else {
                0
            },
        );
        ride.longest_streak = ride.longest_streak.max(ride.streak.1.saturating_add(1));
        ride.taken.insert(star);
        judge.reports.write(Report::StarTaken {
            streak: ride.streak.1,
            at,
        });
    }
    // The run lasts until the time limit, for the best count. With no limit, it ends as soon as
    // there are enough stars.
    let stars = ride.stars_taken();
    let has_enough = stars >= u64::from(rules.stars_needed.get());
    if ticks_left.map_or(has_enough, |left| left == 0) {
        judge.end(&mut run, has_enough, stars);
    }
}
