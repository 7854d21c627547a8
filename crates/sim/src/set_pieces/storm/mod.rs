//! The storm crossing: a boat with momentum, on waves that tilt and push it, between crags and
//! tentacles.

pub mod channel;
mod kraken;

use std::f32::consts::TAU;

use archipelago_content::{Level, Moment, Rules, Seconds, Storm, TICK_SECONDS, level::Class};
use archipelago_geometry::{
    shape::{Circle, Convex},
    slide::{is_clear, rebound},
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::kraken::Slam;
use super::{AttemptJudge, SetPieceRun, SetPieceState, helm};
use crate::{
    base::{Assists, Intent, MAX_SPEED, Player, Position, Report, Sighting},
    world::Surroundings,
};

/// Distances from the hull's centre to its bow and its side, where wave heights are sampled.
const HULL: Vec2 = Vec2::new(18.0, 8.0);
/// Striking a rock slower than this, in pixels a second, is only a scrape.
const SCRAPE: f32 = 22.0;
const BOUNCE: f32 = 0.6;
/// The speed at which a tentacle knocks the boat back.
const THROW: f32 = 70.0;
/// Tentacles further than this from the boat lie still.
const AWAKE_WITHIN: f32 = 360.0;
/// How far ahead the lookout sees, and how far to each side.
const LOOKOUT: Vec2 = Vec2::new(130.0, 34.0);
const TICKS_BETWEEN_CALLS: u64 = 170;
/// A `floor` for collision queries at which no water is an obstacle.
const AFLOAT: f32 = f32::MIN;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boat {
    pub at: Vec2,
    pub heading: Vec2,
    pub velocity: Vec2,
    pub rudder: f32,
    /// The sea's slope under the hull: toward the bow, and toward starboard.
    pub tilt: Vec2,
    pub hits: u8,
    /// Ticks simulated, which go on after the stopwatch stops. The next two fields are in these
    /// ticks.
    pub ticks: u64,
    #[serde(rename = "safe_until")]
    pub invulnerable_until: u64,
    next_call: u64,
    /// The position and velocity of each tentacle.
    pub tentacles: Vec<(Vec2, Vec2)>,
    /// Where the kraken surfaces.
    #[serde(default)]
    pub haunts: Vec<Vec2>,
    #[serde(default)]
    pub slam: Option<Slam>,
    /// The last checkpoint passed, and the stopwatch's ticks then.
    #[serde(default)]
    pub checkpoint: Option<(Vec2, u64)>,
}

impl Boat {
    pub(crate) fn new(course: &Level, rules: &Storm) -> Self {
        // Turns of the golden angle send neighbours different ways, and the same ways in every
        // attempt.
        let setting_out = |(index, (_, at))| {
            (
                at,
                Vec2::from_angle(0.382 * TAU * index as f32) * rules.tentacle_speed.0,
            )
        };
        Self {
            at: course.start,
            heading: Vec2::NEG_Y,
            velocity: Vec2::NEG_Y * rules.helm.speeds[0].0,
            rudder: 0.0,
            tilt: Vec2::ZERO,
            hits: 0,
            ticks: 0,
            invulnerable_until: 0,
            next_call: 0,
            tentacles: course
                .bodies()
                .filter(|&(kind, _)| !kraken::is_its_kind(kind))
                .enumerate()
                .map(setting_out)
                .collect(),
            haunts: kraken::haunts(course).collect(),
            slam: None,
            checkpoint: None,
        }
    }

    /// The boat's hit points: how many hits sink it.
    pub fn hull(rules: &Storm, assists: Assists) -> u8 {
        rules
            .hull
            .get()
            .saturating_mul(if assists.less_damage { 2 } else { 1 })
    }

    pub(crate) fn is_valid(&self, area: Rect) -> bool {
        let mut movers = self
            .tentacles
            .iter()
            .copied()
            .chain([(self.at, self.velocity)]);
        movers.all(|(at, velocity)| area.contains(at) && velocity.length() <= MAX_SPEED)
            && self.heading.is_normalized()
            && self.rudder.abs() <= 1.0
            && self.checkpoint.is_none_or(|(at, _)| area.contains(at))
            && self.ticks < u64::from(u32::MAX)
    }

    /// Sails for a tick. Returns whether the boat struck something, harmlessly or not.
    pub fn sail(&mut self, walk: Vec2, rules: &Storm, around: &Surroundings) -> bool {
        self.ticks += 1;
        let bow = self.heading * HULL.x;
        let side = self.heading.perp() * HULL.y;
        let sea = |offset: Vec2| {
            rules
                .waves
                .0
                .height(self.at + offset, self.ticks as f32 * TICK_SECONDS)
        };
        self.tilt = Vec2::new(sea(bow) - sea(-bow), sea(side) - sea(-side)) / (2.0 * HULL);

        self.heading = self
            .heading
            .rotate(helm::steer(&mut self.rudder, walk, &rules.helm))
            .normalize();
        let leeway = self.velocity.reject_from_normalized(self.heading);
        self.velocity += self.heading
            * helm::acceleration(self.velocity.dot(self.heading), walk, &rules.helm)
            - leeway * (TICK_SECONDS / rules.keel.get()).min(1.0)
            - self.heading.rotate(self.tilt) * rules.push.0 * TICK_SECONDS;
        let mut has_struck = drift(
            &mut self.at,
            &mut self.velocity,
            rules.radius.0,
            BOUNCE,
            around,
        ) > SCRAPE;

        for (at, velocity) in self
            .tentacles
            .iter_mut()
            .filter(|(at, _)| at.distance(self.at) <= AWAKE_WITHIN)
        {
            // A tentacle bounces only when heading into a rock, so it can't jitter against one.
            drift(at, velocity, rules.tentacle_radius.0, 1.0, around);
            *velocity = velocity.normalize_or(Vec2::X) * rules.tentacle_speed.0;
            if at.distance(self.at) < rules.radius.0 + rules.tentacle_radius.0 {
                self.velocity = (self.at - *at).normalize_or(Vec2::Y) * THROW;
                has_struck = true;
            }
        }
        has_struck | kraken::strike(self, rules)
    }

    /// The same boat, whole again at its last checkpoint, and the stopwatch's ticks there.
    pub(crate) fn at_checkpoint(&self, course: &Level, rules: &Storm) -> Option<(Self, u64)> {
        let (at, ticks) = self.checkpoint?;
        Some((
            Self {
                at,
                checkpoint: self.checkpoint,
                ..Self::new(course, rules)
            },
            ticks,
        ))
    }

    /// The fraction of the distance to the goal that has been covered.
    pub fn sailed(&self, course: &Level) -> f32 {
        progress(self.at, course)
    }

    fn sight_hazard(&self, around: &Surroundings) -> Option<Sighting> {
        let lane = |bearing: usize| {
            let from = self.at + self.heading.perp() * (bearing as f32 - 1.0) * LOOKOUT.y / 1.5;
            Convex::lane(
                from + self.heading * LOOKOUT.x / 2.0,
                from + self.heading * LOOKOUT.x,
                LOOKOUT.y / 3.0,
            )
        };
        [1, 0, 2].into_iter().find_map(|bearing| {
            let tentacles: Vec<_> = self
                .tentacles
                .iter()
                .map(|&(at, _)| Convex::circle(at, HULL.x))
                .collect();
            let is_tentacle = !is_clear(&lane(bearing), &tentacles);
            (is_tentacle || !around.is_clear(&lane(bearing), AFLOAT)).then_some(Sighting {
                is_tentacle,
                bearing,
            })
        })
    }
}

fn progress(at: Vec2, course: &Level) -> f32 {
    let goal = course
        .goal()
        .map(|goal| goal.bounds().center())
        .unwrap_or_default();
    (1.0 - at.distance(goal) / course.start.distance(goal).max(1.0)).max(0.0)
}

/// Takes the furthest of the course's spots that the boat has passed. Returns whether that is a new one.
fn pass_checkpoint(boat: &mut Boat, ticks: u64, limit: Option<Seconds>, course: &Level) -> bool {
    let reached = boat.checkpoint.map_or(0.0, |(at, _)| progress(at, course));
    let spots = course
        .objects
        .iter()
        .filter(|object| matches!(object.class, Class::Spot));
    let passed = spots
        .map(|spot| (spot.position, progress(spot.position, course)))
        .find(|&(_, share)| reached < share && share <= boat.sailed(course));
    let Some((at, share)) = passed else {
        return false;
    };
    // So that a slow boat doesn't come back with too little time to finish.
    let latest = limit.map_or(u64::MAX, |limit| (limit.ticks() as f32 * share) as u64);
    boat.checkpoint = Some((at, ticks.min(latest)));
    true
}

/// Moves something that floats for a tick. Returns how fast it struck a rock.
fn drift(
    at: &mut Vec2,
    velocity: &mut Vec2,
    radius: f32,
    bounce: f32,
    around: &Surroundings,
) -> f32 {
    let motion = *velocity * TICK_SECONDS;
    let moved = around
        .slide(
            Circle {
                centre: *at,
                radius,
            },
            motion,
            AFLOAT,
        )
        .unwrap_or(*at);
    let (rebounded, impact) = rebound(*velocity, *at + motion, moved, bounce);
    *at = moved;
    *velocity = rebounded;
    impact
}

pub(super) fn play(
    mut run: ResMut<SetPieceRun>,
    mut position: Single<&mut Position, With<Player>>,
    intent: Res<Intent>,
    around: Surroundings,
    mut judge: AttemptJudge,
) {
    let Rules::Storm(rules) = run.rules(&around.content) else {
        return;
    };
    let hull = Boat::hull(rules, run.assists);
    let ticks = run.ticks;
    let is_over = run.outcome.is_some();
    let limit = around.content.set_pieces[run.piece].time_limit;
    let SetPieceState::Storm(boat) = &mut run.state else {
        return;
    };
    let last_slam = boat.slam;
    let has_struck = boat.sail(if is_over { Vec2::Y } else { intent.walk }, rules, &around);
    position.0 = boat.at;
    if is_over {
        return;
    }
    if let Some(slam) = boat.slam {
        judge
            .reports
            .write_batch(last_slam.is_none().then_some(Report::KrakenRose));
        judge.reports.write_batch(
            (slam.lands_at == boat.ticks).then_some(Report::CueAt(Moment("Slam"), slam.at)),
        );
    }
    if pass_checkpoint(boat, ticks, limit, around.level()) {
        judge.reports.write(Report::CheckpointPassed);
    }
    if has_struck && boat.ticks >= boat.invulnerable_until {
        boat.hits = boat.hits.saturating_add(1);
        boat.invulnerable_until = boat.ticks + rules.safety.ticks();
        // Warn of the next hazard early enough to avoid it before invulnerability ends.
        boat.next_call = boat.ticks + rules.safety.ticks() / 2;
        judge.reports.write(Report::BoatHoled);
        judge
            .reports
            .write_batch((boat.hits >= hull).then_some(Report::Cue(Moment("Sink"))));
    } else if boat.ticks >= boat.next_call
        && let Some(sighting) = boat.sight_hazard(&around)
    {
        boat.next_call = boat.ticks + TICKS_BETWEEN_CALLS;
        judge.reports.write(Report::HazardSighted(sighting));
    }
    let has_arrived = around
        .level()
        .goal()
        .is_some_and(|goal| goal.contains(boat.at));
    if has_arrived || boat.hits >= hull {
        judge.end(&mut run, has_arrived, ticks);
    }
}
