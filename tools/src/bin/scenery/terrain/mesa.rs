//! Shading laid over a cliff, whose own tiles can't know which of its sides is the higher.

use archipelago_tools::{
    brush::{mix, tone},
    picture::Picture,
};

use super::{
    cliff::{SHADOW, stands_at},
    patch::{Patch, tile},
};

/// Covers the cliff and its top. It darkens the northern drop, and casts a shadow to the east.
pub fn drop(patch: &Patch) -> Picture {
    let cliff = &patch.theme.cliff;
    let covers = |x, y| stands_at(patch, x, y);
    tile(|x, y| {
        if !covers(x, y) {
            covers(x - 7., y - 1.).then_some(SHADOW)
        } else if !covers(x, y - 1.) || !covers(x - 1., y) || !covers(x + 1., y) {
            Some(cliff.rock[1])
        } else if !covers(x, y - 8.) || !covers(x + 5., y) {
            Some(mix(
                tone(&cliff.rock, (cliff.light)(patch, x, y)),
                cliff.rock[1],
                82,
            ))
        } else {
            (!covers(x - 5., y))
                .then(|| tone(&cliff.rock, ((cliff.light)(patch, x, y) - 1.).max(1.)))
        }
    })
}

/// Covers the top alone, which is bare sand. Its rim of sunlit caprock juts over the cliff.
pub fn top(patch: &Patch) -> Picture {
    let (rock, sand) = (patch.theme.cliff.rock, patch.theme.sand.colour);
    let inside = |x, y| patch.depth(x, y) + 1.2 * patch.grain(x, y, (4., 4.));
    let is_capped = |x, y| inside(x, y) > -6.;
    tile(|x, y| {
        if !is_capped(x, y) {
            let steps = [(1., 0.), (-1., 0.), (0., 1.), (0., -1.), (0., -2.)];
            return steps
                .iter()
                .any(|(dx, dy)| is_capped(x + dx, y + dy))
                .then_some(rock[1]);
        }
        let is_cracked = patch.grain(x, y, (3., 3.)).abs() < 0.07;
        match inside(x, y) + 1.5 * patch.grain(x, y, (3., 3.)) {
            _ if !is_capped(x, y + 1.) || !is_capped(x + 1., y) => Some(rock[4]),
            _ if !is_capped(x, y - 1.) || !is_capped(x - 1., y) => Some(patch.theme.beach[4]),
            ..-0.5 if is_cracked => Some(rock[4]),
            ..-0.5 => Some(mix(sand, rock[4], 55)),
            ..1. => Some(mix(sand, rock[4], 22)),
            _ => (patch.depth(x, y) < 7.6).then_some(sand),
        }
    })
}
