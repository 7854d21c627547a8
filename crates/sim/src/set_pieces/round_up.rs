//! The round-up: a charm pulls cows and bales about, with mass, drag and bounce, until every cow is
//! penned.

use std::f32::consts::TAU;

use archipelago_content::{BodyKindId, Level, RoundUp, Rules, TICK_SECONDS, TICKS_PER_SECOND};
use archipelago_geometry::{
    shape::Circle,
    slide::{elasticity, rebound},
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{AttemptJudge, SetPieceRun, SetPieceState};
use crate::{
    base::{GameRng, Intent, Player, Position, Report},
    world::Surroundings,
};

/// The charm lets go of what is this near to the player, so that it trails behind and doesn't ram
/// them.
const TETHER: f32 = 24.0;
/// Penned bodies move this far in from the pen's edge, and count as penned until this far outside.
const PEN_MARGIN: f32 = 16.0;
/// The impact speed, in pixels a second, above which a collision makes a sound.
const KNOCK: f32 = 35.0;
/// A body slower than this, with no force on it, is stopped.
const AT_REST: f32 = 1.0;
/// Overlaps this shallow are left alone, so that bodies at rest against each other stay so.
const SLOP: f32 = 0.2;
const TICKS_BETWEEN_TURNS: u64 = 150;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Herd {
    pub bodies: Vec<HerdBody>,
    pub is_pulling: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HerdBody {
    pub kind: BodyKindId,
    pub at: Vec2,
    pub velocity: Vec2,
    pub is_penned: bool,
    /// The direction in which the body is wandering, or zero.
    #[serde(rename = "whim")]
    wander_direction: Vec2,
}

impl Herd {
    pub(crate) fn new(course: &Level) -> Self {
        let body = |(kind, at)| HerdBody {
            kind,
            at,
            velocity: Vec2::ZERO,
            is_penned: false,
            wander_direction: Vec2::ZERO,
        };
        Self {
            bodies: course.bodies().map(body).collect(),
            is_pulling: false,
        }
    }

    /// The bodies that must be penned to win, whether or not they are yet.
    pub fn strays<'a>(&'a self, rules: &'a RoundUp) -> impl Iterator<Item = &'a HerdBody> + Clone {
        self.bodies
            .iter()
            .filter(|body| rules.bodies[body.kind].penalty.is_none())
    }

    /// The points lost for each body that shouldn't be in the pen and is.
    pub fn penalties(&self, rules: &RoundUp) -> impl Iterator<Item = u64> {
        let penned = self.bodies.iter().filter(|body| body.is_penned);
        penned
            .filter_map(|body| rules.bodies[body.kind].penalty)
            .map(u64::from)
    }

    pub fn score(&self, ticks: u64, rules: &RoundUp) -> u64 {
        u64::from(rules.full_score)
            .saturating_sub(lost_to_time(ticks, rules))
            .saturating_sub(self.penalties(rules).sum())
    }

    pub fn pulls(&self, body: &HerdBody, player: Vec2, rules: &RoundUp) -> bool {
        self.is_pulling
            && body.at.distance(player) <= rules.range.0
            && !(body.is_penned && rules.bodies[body.kind].penalty.is_none())
    }

    pub(crate) fn is_valid(&self, area: Rect, rules: &RoundUp) -> bool {
        self.bodies.iter().all(|body| {
            rules.bodies.contains(body.kind)
                && area.contains(body.at)
                && (body.velocity + body.wander_direction).length().is_finite()
        })
    }
}

pub fn lost_to_time(ticks: u64, rules: &RoundUp) -> u64 {
    ticks.saturating_mul(rules.lost_each_second.into()) / u64::from(TICKS_PER_SECOND)
}

pub(super) fn play(
    mut run: ResMut<SetPieceRun>,
    player: Single<(&Player, &Position)>,
    intent: Res<Intent>,
    around: Surroundings,
    mut rng: ResMut<GameRng>,
    mut judge: AttemptJudge,
) {
    let (Rules::RoundUp(rules), Some(pen), ticks) =
        (run.rules(&around.content), around.level().goal(), run.ticks)
    else {
        return;
    };
    let (SetPieceState::RoundUp(herd), (player, &Position(player_at))) = (&mut run.state, *player)
    else {
        return;
    };
    herd.is_pulling = intent.using.is_some();

    let mut nudges = vec![Vec2::ZERO; herd.bodies.len()];
    for (index, nudge) in nudges.iter_mut().enumerate() {
        let is_pulled = herd.pulls(&herd.bodies[index], player_at, rules);
        let body = &mut herd.bodies[index];
        if (around.clock.0 + 37 * index as u64).is_multiple_of(TICKS_BETWEEN_TURNS) {
            body.wander_direction =
                Vec2::from_angle(rng.random_range(0.0..TAU)) * f32::from(rng.random_bool(0.5));
        }
        accelerate(body, is_pulled.then_some(player_at), pen.bounds(), rules);
        *nudge = make_way(
            body,
            player_at,
            player.velocity,
            around.content.tuning.movement.radius.0,
            rules,
        );
    }
    judge
        .reports
        .write_batch(collide(&mut herd.bodies, &mut nudges, rules));

    for (body, nudge) in herd.bodies.iter_mut().zip(nudges) {
        let kind = &rules.bodies[body.kind];
        body.velocity = body.velocity.clamp_length_max(rules.top_speed.0);
        let motion = body.velocity * TICK_SECONDS + nudge;
        let moved = around.slide(
            Circle {
                centre: body.at,
                radius: kind.radius.0,
            },
            motion,
            around.tide(),
        );
        let at = moved.unwrap_or_else(|| around.safe_ground_for(kind.radius.0, body.at));
        let (velocity, impact) = rebound(body.velocity, body.at + motion, at, rules.bounce.get());
        judge
            .reports
            .write_batch((impact > KNOCK).then_some(Report::BodyKnocked {
                kind: body.kind,
                at,
            }));
        let is_penned =
            pen.contains(at) || (body.is_penned && pen.bounds().inflate(PEN_MARGIN).contains(at));
        judge.reports.write_batch(
            (is_penned && !body.is_penned).then_some(Report::BodyPenned {
                is_wanted: kind.penalty.is_none(),
                at,
            }),
        );
        *body = HerdBody {
            at,
            velocity,
            is_penned,
            ..*body
        };
    }
    if herd.strays(rules).all(|stray| stray.is_penned) {
        let score = herd.score(ticks, rules);
        judge.end(&mut run, true, score);
    }
}

fn accelerate(body: &mut HerdBody, charm: Option<Vec2>, pen: Rect, rules: &RoundUp) {
    let kind = &rules.bodies[body.kind];
    let strolling = |direction: Vec2| direction * kind.ambles.0 * kind.drag.0;
    let acceleration = match charm.map(|charm| charm - body.at) {
        Some(offset) => {
            offset.normalize_or_zero() * rules.pull.0 / kind.mass.0
                * (offset.length() / TETHER - 1.0).clamp(0.0, 1.0)
        }
        None if body.is_penned && pen.inflate(-PEN_MARGIN).contains(body.at) => Vec2::ZERO,
        None if body.is_penned => strolling((pen.center() - body.at).normalize_or_zero()),
        None => strolling(body.wander_direction),
    };
    body.velocity =
        (body.velocity + acceleration * TICK_SECONDS) / (1.0 + kind.drag.0 * TICK_SECONDS);
    if acceleration == Vec2::ZERO && body.velocity.length() < AT_REST {
        body.velocity = Vec2::ZERO;
    }
}

/// Collides a body with the player, who is immovable. Returns how far to push the body out.
fn make_way(
    body: &mut HerdBody,
    player: Vec2,
    velocity: Vec2,
    radius: f32,
    rules: &RoundUp,
) -> Vec2 {
    let normal = (body.at - player).normalize_or(Vec2::X);
    let depth = rules.bodies[body.kind].radius.0 + radius - body.at.distance(player);
    if depth <= SLOP {
        return Vec2::ZERO;
    }
    body.velocity += normal * (velocity - body.velocity).dot(normal).max(0.0);
    normal * (depth - SLOP).min(1.0)
}

/// Bounces each pair of touching bodies, and adds to `nudges` the offsets that separate them.
fn collide(bodies: &mut [HerdBody], nudges: &mut [Vec2], rules: &RoundUp) -> Vec<Report> {
    let mut knocks = Vec::new();
    for second in 1..bodies.len() {
        for first in 0..second {
            let a = bodies[first];
            let b = bodies[second];
            let a_kind = &rules.bodies[a.kind];
            let b_kind = &rules.bodies[b.kind];
            let depth = a_kind.radius.0 + b_kind.radius.0 - a.at.distance(b.at);
            if depth <= 0.0 {
                continue;
            }
            let normal = (b.at - a.at).normalize_or(Vec2::X);
            let impact = (a.velocity - b.velocity).dot(normal).max(0.0);
            let change = normal * impact * (1.0 + elasticity(impact, rules.bounce.get()));
            let a_share = b_kind.mass.0 / (a_kind.mass.0 + b_kind.mass.0);
            for (index, share) in [(first, -a_share), (second, 1.0 - a_share)] {
                bodies[index].velocity += change * share;
                nudges[index] += normal * (depth - SLOP).max(0.0) * share / 2.0;
            }
            knocks.extend((impact > KNOCK).then_some(Report::BodyKnocked {
                kind: a.kind,
                at: a.at.midpoint(b.at),
            }));
        }
    }
    knocks
}
