//! Outlines of any shape: areas to test points against, and triangles to collide with.

use std::iter::successors;

use bevy_math::{IVec2, Rect, Vec2};
use geo::{Contains, Simplify, TriangulateEarcut};

use crate::shape::bounds_of;

pub type Triangle = [Vec2; 3];

/// How far, in pixels, a traced outline may stray from the pixels' own edge.
const TRACE_TOLERANCE: f64 = 0.9;

/// The limit on runs of opaque pixels, since merging them takes superlinear time. A sprite of the
/// largest size has a few thousand, and a dithered picture far more.
const MAX_RUNS: usize = 10_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "it is too speckled to outline: its rows have {0} runs of opaque pixels, and may have {MAX_RUNS}"
)]
pub struct TooSpeckled(usize);

/// A closed outline, which may be concave.
#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    polygon: geo::Polygon<f64>,
    bounds: Rect,
}

impl Area {
    pub fn new(outline: &[Vec2]) -> Self {
        let ring = outline
            .iter()
            .map(|point| (f64::from(point.x), f64::from(point.y)))
            .collect();
        Self {
            polygon: geo::Polygon::new(ring, Vec::new()),
            bounds: bounds_of(outline.iter().copied()),
        }
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.bounds.contains(point)
            && self
                .polygon
                .contains(&geo::Point::from(point.as_dvec2().to_array()))
    }

    /// Its corners, with the first again at the end.
    pub fn outline(&self) -> Vec<Vec2> {
        let corners = self.polygon.exterior().coords();
        corners
            .map(|corner| Vec2::new(corner.x as f32, corner.y as f32))
            .collect()
    }

    pub fn triangles(&self) -> Vec<Triangle> {
        triangulate(&self.polygon)
    }
}

/// Triangles that cover the opaque pixels of a picture, holes and separate parts included.
pub fn trace(size: IVec2, is_opaque: impl Fn(IVec2) -> bool) -> Result<Vec<Triangle>, TooSpeckled> {
    let mut runs = Vec::new();
    for y in 0..size.y {
        let row: Vec<i32> = (0..size.x)
            .filter(|&x| is_opaque(IVec2::new(x, y)))
            .collect();
        for run in row.chunk_by(|a, b| a + 1 == *b) {
            let left = f64::from(run[0]);
            let right = f64::from(run[run.len() - 1] + 1);
            let top = f64::from(y);
            runs.push(geo::Rect::new((left, top), (right, top + 1.0)));
        }
    }
    if runs.len() > MAX_RUNS {
        return Err(TooSpeckled(runs.len()));
    }
    let parts = geo::unary_union(&Vec::from_iter(runs.iter().map(|run| run.to_polygon())));
    Ok(parts
        .iter()
        .flat_map(|part| triangulate(&part.simplify(TRACE_TOLERANCE)))
        .collect())
}

fn triangulate(polygon: &geo::Polygon<f64>) -> Vec<Triangle> {
    if polygon.exterior().0.len() < 4 {
        return Vec::new();
    }
    let corners = |triangle: geo::Triangle| {
        triangle
            .to_array()
            .map(|c| Vec2::new(c.x as f32, c.y as f32))
    };
    polygon
        .earcut_triangles_iter()
        .map(corners)
        .filter(has_area)
        .collect()
}

pub fn has_area([a, b, c]: &Triangle) -> bool {
    (*b - *a).perp_dot(*c - *a).abs() > 1e-4
}

/// Evenly spaced points along a line, each with the line's direction there.
pub fn along(line: &[Vec2], spacing: f32) -> impl Iterator<Item = (Vec2, Vec2)> {
    let mut first = 0.0;
    line.array_windows().flat_map(move |&[from, to]| {
        let length = from.distance(to);
        let distances = successors(Some(first), move |distance| Some(distance + spacing))
            .take_while(move |&distance| distance <= length);
        first = distances
            .clone()
            .last()
            .map_or(first, |last| last + spacing)
            - length;
        distances.map(move |distance| {
            (
                from.move_towards(to, distance),
                (to - from).normalize_or_zero(),
            )
        })
    })
}
