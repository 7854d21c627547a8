//! The separating axis test: whether two convex shapes overlap, and the shortest way apart.

use bevy_math::Vec2;

use crate::shape::{Convex, boxes_touch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlap {
    /// The unit direction in which the first shape leaves the second.
    pub normal: Vec2,
    pub depth: f32,
}

pub fn overlap(a: &Convex, b: &Convex) -> Option<Overlap> {
    if !boxes_touch(a.bounds(), b.bounds()) {
        return None;
    }
    let mut shallowest = Overlap {
        normal: Vec2::ZERO,
        depth: f32::INFINITY,
    };
    let mut overlaps_along = |axis: Vec2| {
        let (a_low, a_high) = a.project(axis);
        let (b_low, b_high) = b.project(axis);
        let forward = b_high - a_low;
        let backward = a_high - b_low;
        let (normal, depth) = if forward < backward {
            (axis, forward)
        } else {
            (-axis, backward)
        };
        if depth < shallowest.depth {
            shallowest = Overlap { normal, depth };
        }
        depth > 0.0
    };
    let overlaps = all_axes(a, b, &mut overlaps_along) && all_axes(b, a, &mut overlaps_along);
    (overlaps && shallowest.depth.is_finite()).then_some(shallowest)
}

/// Tests the axes that `shape` contributes: its edges' normals or, for a circle, the line to the
/// nearest corner.
fn all_axes(shape: &Convex, other: &Convex, mut test: impl FnMut(Vec2) -> bool) -> bool {
    match shape {
        Convex::Polygon(polygon) => polygon.edge_normals().all(test),
        Convex::Circle(circle) => {
            let offset = match other {
                Convex::Circle(other) => other.centre - circle.centre,
                Convex::Polygon(other) => {
                    (other.corners().iter().map(|corner| *corner - circle.centre))
                        .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
                        .unwrap_or_default()
                }
            };
            test(offset.normalize_or(Vec2::X))
        }
    }
}
