//! Smooth outlines through points, and ways to paint them that touch only the pixels near by.

use archipelago_tools::{
    brush::{Point, curve, encloses},
    palette::Colour,
    picture::Picture,
};

/// A point that an outline passes through, smoothly or at a corner.
#[derive(Clone, Copy)]
pub struct Knot {
    pub at: Point,
    pub sharp: bool,
}

/// The Bézier curves of a Catmull-Rom spline.
pub fn spline(knots: &[Knot], closed: bool) -> Vec<[Point; 4]> {
    let count = knots.len() as i32;
    let knot = |i: i32| {
        knots[if closed {
            i.rem_euclid(count)
        } else {
            i.clamp(0, count - 1)
        } as usize]
    };
    let handle = |i: i32, way: i32| {
        let (Knot { at, sharp }, from, to) = (knot(i), knot(i - way).at, knot(i + way).at);
        if sharp {
            at
        } else {
            (at.0 + (to.0 - from.0) / 6., at.1 + (to.1 - from.1) / 6.)
        }
    };
    let spans = if closed { count } else { count - 1 };
    (0..spans)
        .map(|i| [knot(i).at, handle(i, 1), handle(i + 1, -1), knot(i + 1).at])
        .collect()
}

/// Points along a spline, `steps` to each of its curves.
pub fn trace(spline: &[[Point; 4]], steps: u8) -> Vec<Point> {
    let along = |span| (0..=steps).map(move |step| curve(span, f32::from(step) / f32::from(steps)));
    spline
        .iter()
        .flat_map(|span| along(span.as_slice()))
        .collect()
}

pub fn fill(picture: &mut Picture, corners: &[Point], colour: Colour) {
    let span = |of: fn(&Point) -> f32, size: i32| {
        let pixels = || corners.iter().map(|corner| of(corner) as i32);
        pixels().min().unwrap_or(0).max(0)..=pixels().max().unwrap_or(0).min(size)
    };
    for y in span(|corner| corner.1, picture.height()) {
        for x in span(|corner| corner.0, picture.width()) {
            if encloses(corners, (x as f32 + 0.5, y as f32 + 0.5)) {
                picture.put(x, y, colour);
            }
        }
    }
}

/// A round stroke whose radius runs from `first` to `last`.
pub fn stroke(picture: &mut Picture, spine: &[Point], (first, last): (f32, f32), colour: Colour) {
    for (i, &(x, y)) in spine.iter().enumerate() {
        let radius = first + (last - first) * i as f32 / spine.len() as f32;
        for row in (y - radius) as i32..=(y + radius) as i32 {
            for column in (x - radius) as i32..=(x + radius) as i32 {
                if (column as f32 + 0.5 - x).hypot(row as f32 + 0.5 - y) < radius {
                    picture.put(column, row, colour);
                }
            }
        }
    }
}
