//! The convex pieces that every collider is made of.

use bevy_math::{Affine2, Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convex {
    Circle(Circle),
    Polygon(Polygon),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

/// A convex polygon in either winding, stored inline so that collision never allocates one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Polygon {
    corners: [Vec2; Self::MAX_CORNERS],
    count: usize,
    bounds: Rect,
}

impl Polygon {
    pub const MAX_CORNERS: usize = 8;

    pub fn new(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut polygon = Self {
            corners: [Vec2::ZERO; Self::MAX_CORNERS],
            count: 0,
            bounds: Rect::EMPTY,
        };
        for point in points {
            polygon.corners[polygon.count] = point;
            polygon.count += 1;
            polygon.bounds = polygon.bounds.union_point(point);
        }
        polygon
    }

    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    pub fn edge_normals(&self) -> impl Iterator<Item = Vec2> {
        let corners = self.corners();
        let next = |index: usize| corners.get(index + 1).unwrap_or(&corners[0]);
        corners
            .iter()
            .enumerate()
            .filter_map(move |(index, from)| (next(index) - from).perp().try_normalize())
    }
}

impl Convex {
    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::Circle(Circle { centre, radius })
    }

    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self::Polygon(Polygon::new(corners))
    }

    pub fn rectangle(rect: Rect) -> Self {
        Self::polygon(corners_of(rect))
    }

    /// The rectangle that a line sweeps, reaching `half_width` to each side of it.
    pub fn lane(from: Vec2, to: Vec2, half_width: f32) -> Self {
        let side = (to - from).normalize_or(Vec2::X).perp() * half_width;
        Self::polygon([from + side, to + side, to - side, from - side])
    }

    pub fn bounds(&self) -> Rect {
        match self {
            Self::Circle(Circle { centre, radius }) => Rect {
                min: centre - radius,
                max: centre + radius,
            },
            Self::Polygon(polygon) => polygon.bounds,
        }
    }

    /// Applies a transform. A circle stays a circle, using the larger factor of a non-uniform
    /// scale.
    pub fn transformed(&self, transform: Affine2) -> Self {
        match self {
            Self::Circle(circle) => {
                let scale = transform.x_axis.length().max(transform.y_axis.length());
                Self::circle(
                    transform.transform_point2(circle.centre),
                    circle.radius * scale,
                )
            }
            Self::Polygon(polygon) => Self::polygon(
                polygon
                    .corners()
                    .iter()
                    .map(|&corner| transform.transform_point2(corner)),
            ),
        }
    }

    /// The interval that the shape covers along a unit axis.
    pub fn project(&self, axis: Vec2) -> (f32, f32) {
        match self {
            Self::Circle(circle) => {
                let middle = circle.centre.dot(axis);
                (middle - circle.radius, middle + circle.radius)
            }
            Self::Polygon(polygon) => (polygon.corners().iter().map(|corner| corner.dot(axis)))
                .fold((f32::MAX, f32::MIN), |(low, high), along| {
                    (
                        if along < low { along } else { low },
                        if along > high { along } else { high },
                    )
                }),
        }
    }
}

/// A rectangle's corners, clockwise on screen from the top left.
pub fn corners_of(rect: Rect) -> [Vec2; 4] {
    [
        rect.min,
        Vec2::new(rect.max.x, rect.min.y),
        rect.max,
        Vec2::new(rect.min.x, rect.max.y),
    ]
}

pub fn bounds_of(points: impl IntoIterator<Item = Vec2>) -> Rect {
    points
        .into_iter()
        .fold(Rect::EMPTY, |bounds, point| bounds.union_point(point))
}

pub fn bounds_of_all(pieces: &[Convex]) -> Rect {
    pieces
        .iter()
        .fold(Rect::EMPTY, |bounds, piece| bounds.union(piece.bounds()))
}

pub fn boxes_touch(a: Rect, b: Rect) -> bool {
    (a.min.cmple(b.max) & b.min.cmple(a.max)).all()
}
