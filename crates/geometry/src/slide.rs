//! Collision response for a circle: it slides along obstacles and slips round their corners.

use bevy_math::{Rect, Vec2};

use crate::{
    sat::{Overlap, overlap},
    shape::{Circle, Convex},
};

/// Overlaps this shallow are left alone, so that rounding never stirs a body at rest.
const SLOP: f32 = 0.01;
const MAX_PUSHES: usize = 8;
/// How far to the side a blocked body looks for a way past, in radii.
const SLIP_REACH: f32 = 1.0;
/// The widest obstacle, in radii, that a body goes round even when it meets it head on.
const SMALL: f32 = 2.5;
/// How far to the side that may take it.
const FURTHEST_SLIP: f32 = SMALL / 2.0 + 1.25;
/// The impact speed, in pixels a second, at or below which a body doesn't bounce.
const LEANING: f32 = 15.0;

/// Where `body` ends up after trying to move, or `None` if that is inside an obstacle. `collect`
/// appends the obstacles in an area.
pub fn move_and_slide(
    body: Circle,
    motion: Vec2,
    collect: impl Fn(Rect, &mut Vec<Convex>),
) -> Option<Vec2> {
    let mut obstacles = Vec::new();
    let length = motion.length();
    let within = |reach: f32| Convex::circle(body.centre, body.radius + reach).bounds();
    collect(within(length), &mut obstacles);
    // Most moves are one short step that is hardly hindered, and need look no further.
    if (obstacles.is_empty() || length <= body.radius * 0.5)
        && let Some(moved) = push_out(
            Circle {
                centre: body.centre + motion,
                ..body
            },
            &obstacles,
        )
        && (length * 0.5..=length + SLOP / 2.0).contains(&moved.distance(body.centre))
    {
        return Some(moved);
    }
    obstacles.clear();
    collect(
        within(body.radius * (1.0 + FURTHEST_SLIP) + length),
        &mut obstacles,
    );
    let moved = slide(body, motion, &obstacles);
    is_clear(&Convex::circle(moved, body.radius), &obstacles).then_some(moved)
}

/// Where `body` ends up after trying to move by `motion`.
pub fn slide(mut body: Circle, motion: Vec2, obstacles: &[Convex]) -> Vec2 {
    // Steps of half a radius keep the centre outside every obstacle. So nothing tunnels, and the
    // deepest overlap is always with the true outline, never with a mesh's inner edge or a tile
    // seam.
    let steps = (motion.length() / (body.radius * 0.5)).ceil().max(1.0);
    for _ in 0..steps as u32 {
        body.centre = step(body, motion / steps, obstacles);
    }
    body.centre
}

/// The new velocity and the impact speed of a body that was heading for `wanted` and stopped at
/// `stopped`. `bounce` is the restitution, which a slow impact doesn't get.
pub fn rebound(velocity: Vec2, wanted: Vec2, stopped: Vec2, bounce: f32) -> (Vec2, f32) {
    let normal = if stopped.distance(wanted) > SLOP {
        (stopped - wanted).normalize()
    } else {
        Vec2::ZERO
    };
    let impact = (-velocity.dot(normal)).max(0.0);
    (
        velocity + normal * impact * (1.0 + elasticity(impact, bounce)),
        impact,
    )
}

/// The restitution for an impact speed. Slow bodies don't bounce, or they would never come to rest.
pub fn elasticity(impact: f32, bounce: f32) -> f32 {
    if impact > LEANING { bounce } else { 0.0 }
}

pub fn is_clear(shape: &Convex, obstacles: &[Convex]) -> bool {
    overlaps(shape, obstacles).next().is_none()
}

fn step(body: Circle, motion: Vec2, obstacles: &[Convex]) -> Vec2 {
    let settle = |offset: Vec2| {
        push_out(
            Circle {
                centre: body.centre + offset,
                ..body
            },
            obstacles,
        )
    };
    let moved = settle(motion).unwrap_or(body.centre);
    let is_blocked = moved.distance(body.centre) < motion.length() * 0.5;
    let slip = is_blocked
        .then(|| way_round(body, motion, obstacles))
        .flatten();
    slip.and_then(|side| settle(side * motion.length() + motion * 0.5))
        .unwrap_or(moved)
}

/// The side on which the way ahead is open, if the body has only just caught a corner, or has met
/// something small.
fn way_round(body: Circle, motion: Vec2, obstacles: &[Convex]) -> Option<Vec2> {
    let ahead = motion.try_normalize()?;
    let is_open = |offset: Vec2| {
        is_clear(
            &Convex::circle(body.centre + offset, body.radius),
            obstacles,
        )
    };
    let probe = Convex::circle(body.centre + ahead * body.radius * 0.5, body.radius);
    let is_small = |obstacle: &Convex| matches!(obstacle, Convex::Circle(post) if 2.0 * post.radius <= SMALL * body.radius);
    let meets_only_small = obstacles
        .iter()
        .all(|obstacle| is_small(obstacle) || overlap(&probe, obstacle).is_none());
    let reach = if meets_only_small {
        FURTHEST_SLIP
    } else {
        SLIP_REACH
    };
    let sidesteps = (1..=(4.0 * reach) as u8)
        .flat_map(|n| [1.0, -1.0].map(|sign| ahead.perp() * sign * f32::from(n) / 4.0));
    sidesteps
        .map(|side| side * body.radius)
        .find(|&side| is_open(side) && is_open(side + ahead * body.radius * 0.5))
        .map(Vec2::normalize)
}

/// Depenetration: pushes the body out of the obstacles. Returns `None` if it is wedged.
fn push_out(mut body: Circle, obstacles: &[Convex]) -> Option<Vec2> {
    for _ in 0..MAX_PUSHES {
        let Some(Overlap { normal, depth }) = deepest_overlap(&Convex::Circle(body), obstacles)
        else {
            return Some(body.centre);
        };
        // From deep inside, a push could as well lead out through the far side.
        if depth > body.radius {
            return None;
        }
        body.centre += normal * depth;
    }
    None
}

/// The deepest overlap. Ties are broken by direction, so the order of the obstacles never matters.
fn deepest_overlap(shape: &Convex, obstacles: &[Convex]) -> Option<Overlap> {
    overlaps(shape, obstacles)
        .max_by_key(|overlap| [overlap.depth, overlap.normal.x, overlap.normal.y].map(f32::to_bits))
}

fn overlaps(shape: &Convex, obstacles: &[Convex]) -> impl Iterator<Item = Overlap> {
    obstacles
        .iter()
        .filter_map(|obstacle| overlap(shape, obstacle))
        .filter(|overlap| overlap.depth > SLOP)
}
