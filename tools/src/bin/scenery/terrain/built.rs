//! Ground that someone laid: flagstones, stairs and planks.

use archipelago_tools::{
    brush::{Brush, grid, tone, when},
    chance::{noise, speckle},
    palette::{CLEAR, WOOD},
    picture::Picture,
};

use super::{
    patch::{Patch, SIDE, tile},
    theme::Paving,
};

pub fn paving(patch: &Patch) -> Picture {
    let Paving {
        stone: flagstone,
        growth,
        bonds,
        ref marks,
        ..
    } = patch.theme.paving;
    let seed = patch.seed();
    let mut paving = tile(|x, y| {
        let overgrown = patch.grain(x, y, (3., 3.)) > 0.;
        (patch.depth(x, y) > 0.).then_some(if overgrown { growth } else { flagstone[1] })
    });
    for stone in bonds[patch.variant % bonds.len()] {
        let [left, top, width, height] = stone.map(f32::from);
        let luck = speckle(seed, left, top);
        if !patch.is_full()
            && (luck < 0.15 || patch.depth(left + width / 2., top + height / 2.) < -1.5)
        {
            paving.block((left, top), (width, height), CLEAR);
            continue;
        }
        let covers = |x: f32, y: f32| {
            let inset = (
                (x - left).min(left + width - 1. - x),
                (y - top).min(top + height - 1. - y),
            );
            inset.0.min(inset.1) > 0.
                && inset.0 + inset.1 > 1.5
                && patch.depth(x, y) > -1. - 5. * luck
        };
        paving.paint(|x, y| {
            if !covers(x, y) {
                return covers(x, y - 1.).then_some(flagstone[0]);
            }
            let worn = when(noise(seed, x / 2.5, y / 1.5) > 0.62, 1.);
            Some(tone(
                &flagstone,
                2. + when(luck > 0.5, 1.) + when(!covers(x, y - 1.), 1.) - worn,
            ))
        });
    }
    patch.decorate(&mut paving, marks);
    paving
}

/// The left end, middle and right end of a flight that climbs north. Each repeats upward.
pub fn stairs(paving: &Paving) -> Vec<Picture> {
    let Paving {
        stone,
        riser,
        growth,
        ..
    } = *paving;
    let step = [riser[0], riser[1], stone[1], stone[3], stone[4]];
    let steps = |seed: u32| {
        tile(|x, y| {
            let row = y as usize % 8;
            let joint = x.floor() == (speckle(seed, 0., y / 8.) * SIDE).floor();
            let level = [2., 3., 3., 3., 4., 1., 1., 0.][row] - when(joint, 1.);
            let overgrown = (row == 0 || row == 7) && noise(seed, x / 3., y) > 0.35;
            Some(if overgrown {
                growth
            } else {
                tone(&step, level)
            })
        })
    };
    let kerb = grid(
        &"04430 04320 03320 04330 03320 03320 02210 01110 ".repeat(2),
        &step,
        &[],
    );
    let (mut left, mut right) = (steps(1), steps(3));
    left.darken(&step, |x, _| x < 7);
    left.stamp(&kerb, 0, 0);
    right.stamp(&kerb, 11, 0);
    vec![left, steps(2), right]
}

/// A deck that runs east and west: its top edge, middle and bottom edge, each whole, then broken
/// off to the east, then broken off to the west.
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
    (0..3)
        .flat_map(|row| {
            [
                deck(row, false),
                deck(row, true),
                deck(row, true).mirrored(),
            ]
        })
        .collect()
}
