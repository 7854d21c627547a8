//! The separating axis test: whether two convex shapes overlap, and the shortest way apart.

use bevy::math::Vec2;

use super::shape::{Convex, boxes_touch};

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
    let mut shallowest: Option<Overlap> = None;
    for axis in axes(a, b).chain(axes(b, a)) {
        let ((a_low, a_high), (b_low, b_high)) = (a.project(axis), b.project(axis));
        let (forward, backward) = (b_high - a_low, a_high - b_low);
        let (normal, depth) = if forward < backward { (axis, forward) } else { (-axis, backward) };
        if depth <= 0.0 {
            return None;
        }
        if shallowest.is_none_or(|best| depth < best.depth) {
            shallowest = Some(Overlap { normal, depth });
        }
    }
    shallowest
}

/// The axes that `shape` contributes: its edges' normals or, for a circle, the line to the nearest corner.
fn axes(shape: &Convex, other: &Convex) -> impl Iterator<Item = Vec2> {
    let (edges, radial) = match shape {
        Convex::Polygon(polygon) => (Some(polygon.edge_normals()), None),
        Convex::Circle(circle) => {
            let offset = match other {
                Convex::Circle(other) => other.centre - circle.centre,
                Convex::Polygon(other) => (other.corners().iter().map(|corner| *corner - circle.centre))
                    .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
                    .unwrap_or_default(),
            };
            (None, Some(offset.normalize_or(Vec2::X)))
        }
    };
    edges.into_iter().flatten().chain(radial)
}
