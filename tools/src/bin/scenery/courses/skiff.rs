//! The skiff, as sprite stacks that the game puts together, so that her sail can swing and fill.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::{Point, tone, when},
    palette::{Colour, FIRE, INK, LEAF, SAND, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use super::stack::{Place, Stack};
use crate::{everywhere::harbour::CANVAS, prop::save_stills};

const SIDE: i32 = 48;
const STERN: f32 = -16.;
const BOW: f32 = 19.;
const MAST: f32 = 7.;
const BOOM: f32 = 21.;
const SAIL_HEIGHT: usize = 22;

pub fn save() -> anyhow::Result<()> {
    let mut skiff = Stack::new(SIDE, 36);
    skiff.fill(hull);
    skiff.rod(
        &[(STERN - 1., 0., 2.), (STERN - 1., 0., 7.), (-11., -2., 8.)],
        1.,
        WOOD[1],
    );
    skiff.fill(|(x, y, z)| {
        let colour = tone(&WOOD, 2. + when(y < 0., 1.) - when(z % 9. == 0., 1.));
        (z > 3. && (x - MAST).hypot(y) < 1.3).then_some(colour)
    });
    save_stills("skiff", [piled(&skiff)])?;
    Sheet::default()
        .feet(SIDE / 2, SIDE / 2)
        .clip("hull", skiff.slices, 0, false)
        .clip("cargo", cargo().slices, 0, false)
        .clip("sail", sail().slices, 0, false)
        .clip("furled", furled().slices, 0, false)
        .save("skiff_stack")
}

/// As she looks in Tiled.
fn piled(stack: &Stack) -> Picture {
    let mut picture = Picture::new(SIDE, SIDE);
    for (slice, z) in stack.slices.iter().zip(0..) {
        picture.stamp(slice, 0, SIDE / 2 - 10 - z);
    }
    picture
}

/// Whether a point lies at least `margin` inside the gunwale, seen from above.
fn inboard((x, y): Point, margin: f32) -> bool {
    let toward_end = if x > -2. {
        (x + 2.) / (BOW + 2. - margin * 1.3)
    } else {
        (x + 2.) / 21.
    };
    x > STERN + margin && y.abs() < (8.4 - margin) * (1. - toward_end.abs().powf(2.3))
}

fn hull((x, y, z): Place) -> Option<Colour> {
    // The lowest slice is the widest, which outlines her at any heading.
    if z == 0. {
        return inboard((x, y), -0.9).then_some(INK[0]);
    }
    let sheer = 6. + when(x > 11., 1.) + when(x > 16., 1.);
    if z > sheer || !inboard((x, y), (3. - z).max(0.) * 0.3) {
        return None;
    }
    if inboard((x, y), 1.6) {
        let is_a_thwart = (x - MAST).abs() < 2. || !(STERN + 5.0..13.).contains(&x);
        let is_a_rib = (x + 0.5).rem_euclid(4.) < 1.;
        return match (is_a_thwart, z < sheer - 1., z < sheer) {
            (true, true, _) => Some(WOOD[0]),
            (true, _, true) => Some(WOOD[3]),
            _ => (z <= 3.).then(|| tone(&WOOD, 2. - when(is_a_rib || !inboard((x, y), 2.4), 1.))),
        };
    }
    Some(match (sheer - z) as u8 {
        0 => WOOD[4],
        _ if inboard((x, y), 1.2) => WOOD[1],
        1 => LEAF[2],
        2 | 4 => CANVAS[2],
        3 => CANVAS[1],
        _ => FIRE[0],
    })
}

fn cargo() -> Stack {
    let mut cargo = Stack::new(SIDE, 7);
    cargo.fill(|(x, y, z)| {
        let is_an_edge = (x - 1.).abs() > 2. || (y + 2.5).abs() > 2.;
        ((x - 1.).abs() < 3. && (y + 2.5).abs() < 3. && z < 6.).then(|| {
            tone(
                &WOOD,
                if z == 5. {
                    4. - when(is_an_edge, 1.)
                } else {
                    1. + z % 2.
                },
            )
        })
    });
    cargo.lump((0., 3.5, 2.5), (3.2, 2.6, 3.), |(_, _, z)| {
        tone(&SAND, 1.6 + z / 2.)
    });
    cargo
}

/// With its luff at the middle, its boom pointing aft, and its belly to starboard.
fn sail() -> Stack {
    let mut sail = Stack::new(SIDE, SAIL_HEIGHT);
    sail.fill(|(x, y, z)| {
        let up = z / SAIL_HEIGHT as f32;
        let chord = BOOM * (1. - up.powf(1.9));
        let aft = -x / chord;
        let belly = 4.5 * (aft * PI).sin() * (0.3 + 0.7 * (up * PI).sin());
        let colour = match chord + x {
            ..1. => FIRE[0],
            _ => tone(
                &[FIRE[0], FIRE[1], FIRE[2], FIRE[3]],
                0.8 + (aft * PI).sin() + up - when(z % 6. == 5., 0.9),
            ),
        };
        ((0.0..1.).contains(&aft) && (y - belly).abs() < 1.7).then_some(colour)
    });
    sail
}

/// The boom, with the foot of the sail laced to it.
fn furled() -> Stack {
    let mut boom = Stack::new(SIDE, 2);
    boom.rod(&[(0., 0., 0.), (-BOOM - 1., 0., 0.)], 1., WOOD[1]);
    boom.fill(|(x, y, z)| {
        let colour = if x.rem_euclid(5.) < 1. {
            SAND[2]
        } else {
            FIRE[1]
        };
        (z == 1. && y.abs() < 1.5 && (1. - BOOM..-1.).contains(&x)).then_some(colour)
    });
    boom
}
