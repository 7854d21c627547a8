//! Ground that someone laid: flagstones, stairs and planks.

use archipelago_tools::{
    palette::{CLEAR, Colour, LEAF, SAND, STONE, WOOD},
    picture::Picture,
};

use super::patch::{Patch, SIDE, tile};
use crate::{
    brush::{Brush, grid, mix, tone, when},
    chance::{noise, speckle},
};

const LICHEN: Colour = mix(SAND[4], LEAF[5], 20);
/// Duller and warmer than the columns that stand on it.
pub const FLAGSTONE: [Colour; 5] = [
    mix(STONE[1], LEAF[2], 30),
    mix(STONE[2], LEAF[3], 18),
    mix(STONE[2], LICHEN, 34),
    mix(STONE[2], LICHEN, 50),
    mix(STONE[2], LICHEN, 72),
];

const STEP: [Colour; 5] = [STONE[0], STONE[1], FLAGSTONE[1], FLAGSTONE[3], FLAGSTONE[4]];

/// Ways to fill a tile with stones: left, top, width and height.
const BONDS: [&[[u8; 4]]; 5] = [
    &[[0, 0, 10, 7], [10, 0, 6, 7], [0, 7, 6, 9], [6, 7, 10, 9]],
    &[[0, 0, 7, 10], [7, 0, 9, 6], [0, 10, 7, 6], [7, 6, 9, 10]],
    &[[0, 0, 6, 8], [6, 0, 10, 8], [0, 8, 9, 8], [9, 8, 7, 8]],
    &[[0, 0, 16, 9], [0, 9, 8, 7], [8, 9, 8, 7]],
    &[[0, 0, 10, 16], [10, 0, 6, 7], [10, 7, 6, 9]],
];

pub fn paving(patch: &Patch) -> Picture {
    let seed = patch.seed();
    let mut paving = tile(|x, y| {
        let mossy = patch.grain(x, y, (3., 3.)) > 0.;
        (patch.depth(x, y) > 0.).then_some(if mossy { LEAF[2] } else { FLAGSTONE[1] })
    });
    for stone in BONDS[patch.variant % BONDS.len()] {
        let [left, top, width, height] = stone.map(f32::from);
        let luck = speckle(seed, left, top);
        if !patch.is_full() && (luck < 0.15 || patch.depth(left + width / 2., top + height / 2.) < -1.5) {
            paving.block((left, top), (width, height), CLEAR);
            continue;
        }
        let covers = |x: f32, y: f32| {
            let inset = ((x - left).min(left + width - 1. - x), (y - top).min(top + height - 1. - y));
            inset.0.min(inset.1) > 0. && inset.0 + inset.1 > 1.5 && patch.depth(x, y) > -1. - 5. * luck
        };
        paving.paint(|x, y| {
            if !covers(x, y) {
                return covers(x, y - 1.).then_some(FLAGSTONE[0]);
            }
            let worn = when(noise(seed, x / 2.5, y / 1.5) > 0.62, 1.);
            Some(tone(&FLAGSTONE, 2. + when(luck > 0.5, 1.) + when(!covers(x, y - 1.), 1.) - worn))
        });
    }
    match patch.variant {
        2 | 5 => patch.scatter(&mut paving, &[grid(".33.. 34332 .2322 ..2..", &LEAF, &[])]),
        3 => patch.scatter(&mut paving, &[grid("1... .11. ..1. .1.1", &FLAGSTONE, &[])]),
        _ => {}
    }
    paving
}

/// The left end, middle and right end of a flight that climbs north. Each repeats upward.
pub fn stairs() -> Vec<Picture> {
    let steps = |seed: u32| {
        tile(|x, y| {
            let row = y as usize % 8;
            let joint = x.floor() == (speckle(seed, 0., y / 8.) * SIDE).floor();
            let level = [2., 3., 3., 3., 4., 1., 1., 0.][row] - when(joint, 1.);
            let mossy = (row == 0 || row == 7) && noise(seed, x / 3., y) > 0.35;
            Some(if mossy { LEAF[2] } else { tone(&STEP, level) })
        })
    };
    let kerb = grid(&"04430 04320 03320 04330 03320 03320 02210 01110 ".repeat(2), &STEP, &[]);
    let (mut left, mut right) = (steps(1), steps(3));
    left.darken(&STEP, |x, _| x < 7);
    left.stamp(&kerb, 0, 0);
    right.stamp(&kerb, 11, 0);
    vec![left, steps(2), right]
}

/// A deck that runs east and west: its top edge, middle and bottom edge, each whole, then broken off
/// to the east, then broken off to the west.
pub fn planks() -> Vec<Picture> {
    let deck = |row: u8, broken: bool| {
        let mut deck = tile(|x, y| {
            let board = (x / 4.).floor();
            let overhang = (speckle(5, board, f32::from(row)) * 2.).floor();
            let (top, bottom) = match row {
                0 => (1. + overhang, SIDE + 4.),
                1 => (-4., SIDE + 4.),
                _ => (-4., 13. + overhang),
            };
            let nailed = x % 4. == 1.5 && (y == top + 3.5 || y == bottom - 5.5);
            let grain = when(noise(u32::from(row), x, y / 5.) > 0.55, 1.);
            let level = match y {
                _ if y < top || y > bottom => return None,
                _ if y < top + 1. || y > bottom - 1. => 0.,
                _ if y > bottom - 3. || x % 4. > 3. || nailed => 1.,
                _ if x % 4. < 1. && board != 2. => 4. - grain,
                _ => 3. - grain,
            };
            Some(tone(&WOOD, level))
        });
        if broken {
            let end = |y: f32| 8. + 5. * noise(9, 0., (y + f32::from(row) * SIDE) / 4.);
            deck.coat(|edge| edge.paint(|x, y| (x > end(y) - 2.).then_some(WOOD[4])));
            deck.paint(|x, y| (x > end(y)).then_some(CLEAR));
            deck.coat(|edge| edge.paint(|x, y| (x > end(y) - 1.).then_some(WOOD[0])));
        }
        deck
    };
    (0..3).flat_map(|row| [deck(row, false), deck(row, true), deck(row, true).mirrored()]).collect()
}
