//! Marching squares: the part of a tile where a value, known at its corners, is above zero.

use bevy_math::{FloatExt, Rect, Vec2};

use crate::shape::{Convex, corners_of};

/// The part of `tile` where the value is above zero. `values` run clockwise from the top left. The
/// result is a square with corners cut off, so it is convex.
pub fn above_zero(tile: Rect, values: [f32; 4]) -> Option<Convex> {
    if values.iter().all(|&value| value <= 0.0) {
        return None;
    }
    let corners = corners_of(tile);
    Some(Convex::polygon((0..4).flat_map(|i| {
        let next = (i + 1) % 4;
        let inside = values[i] > 0.0;
        let next_inside = values[next] > 0.0;
        let crossing = || corners[i].lerp(corners[next], values[i] / (values[i] - values[next]));
        inside
            .then_some(corners[i])
            .into_iter()
            .chain((inside != next_inside).then(crossing))
    })))
}

/// Bilinear interpolation of the corner values at `within`, which runs from 0 to 1 across the tile.
pub fn blend([top_left, top_right, bottom_right, bottom_left]: [f32; 4], within: Vec2) -> f32 {
    top_left
        .lerp(top_right, within.x)
        .lerp(bottom_left.lerp(bottom_right, within.x), within.y)
}
