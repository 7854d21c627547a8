//! The singing columns and their stepping stones.

use anyhow::Result;
use archipelago_tools::{
    palette::{CLEAR, Colour, LEAF, SAND, SEA, STONE},
    picture::Picture,
};

use crate::{
    brush::{Brush, Size, drawn, grid, mix, tone, when},
    chance::{Dice, noise},
    prop::save_stills,
};

const COLUMN: Size = (20, 50);
const MARBLE: [Colour; 5] = [
    STONE[0],
    mix(STONE[1], STONE[2], 70),
    mix(STONE[3], SAND[2], 12),
    mix(STONE[4], SAND[3], 25),
    mix(STONE[4], SAND[4], 75),
];
/// A sun, a wave and a moon.
const GLYPHS: [&str; 3] = [
    "..00.. .0..0. 0.00.0 0.00.0 .0..0. ..00..",
    ".00... 0..0.0 ....0. .00... 0..0.0 ....0.",
    "..000. .00... 00.... 00.... .00..0 ..000.",
];
const CAPITAL: &str = "
    .44444444444433.
    4444444444444333
    4444444444443332
    3333333333322221
    3113222222221121
    3133333332222111
    .22.22222111.11.";
const PLINTH: &str = "
    ..443333332221..
    4432222222211122
    4444444443333322
    3333333332222211
    3333233332222211
    2222122221111111";

pub fn save() -> Result<()> {
    save_stills("column", [column(0), cracked(column(1)), ivy_clad(column(2))])?;
    save_stills("column_broken", [(1, 7.), (2, 15.)].map(|(seed, top)| broken_column(seed, top)))?;
    save_stills("music_stone", [music_stone()])
}

/// A fluted shaft on its plinth, from the frame's bottom edge up to `top`.
fn shaft(picture: &mut Picture, top: f32) {
    const FLUTES: [f32; 12] = [3., 4., 4., 3., 4., 3., 2., 3., 2., 1., 2., 1.];
    let base = picture.height() as f32 - 7.;
    picture.paint(|x, y| {
        let level = FLUTES.get(usize::try_from(x as i32 - 4).ok()?)?;
        let joint = when((base - y).floor() == 11., 1.);
        (y > top && y < base).then(|| tone(&MARBLE[1..], level - 1. - joint))
    });
    picture.stamp(&grid(PLINTH, &MARBLE, &[]), 2, base as i32);
    picture.stamp(&grid("3.... 23... 232.3 12222", &LEAF, &[]), 2, base as i32 + 2);
}

fn column(glyph: usize) -> Picture {
    drawn(COLUMN, |picture| {
        picture.layer(MARBLE[0], |column| {
            shaft(column, 7.);
            column.darken(&MARBLE[1..], |_, y| y < 10);
            column.stamp(&grid(CAPITAL, &MARBLE, &[]), 2, 1);
            column.paint(|x, y| {
                let level = 4.4 - (x - 4.) / 4.6 - when((y - 20.).abs() > 5., 1.);
                ((4.0..16.).contains(&x) && (14.0..26.).contains(&y)).then(|| tone(&MARBLE, level.max(1.)))
            });
            column.place(&grid(GLYPHS[glyph], &SEA[1..], &[]), (10., 20.));
        });
    })
}

fn cracked(mut column: Picture) -> Picture {
    column.stamp(
        &grid("......01 .....01. ...001.. ..0..0.. .01...0. 01....1. 0.......", &MARBLE, &[]),
        7,
        29,
    );
    column.stamp(&grid("0.. .0. .01 0..", &MARBLE, &[]), 7, 8);
    column.paint(|x, y| (x - y > 11.5 && y < 6.).then_some(CLEAR));
    column.line(&[(12., 0.), (17., 5.)], MARBLE[0]);
    column
}

fn ivy_clad(mut column: Picture) -> Picture {
    let mut dice = Dice::new(3);
    let leaves = ["43. 332 .21", ".43 332 12.", "33 21"].map(|text| grid(text, &LEAF, &[]));
    let vine = [
        (15., 45.),
        (13., 42.),
        (9., 41.),
        (6., 38.),
        (4., 35.),
        (7., 33.),
        (11., 31.),
        (14., 29.),
        (16., 26.),
    ];
    let wreath = [(16., 12.), (15., 8.), (13., 5.), (15., 3.), (10., 3.), (4., 9.)];
    column.layer(LEAF[1], |ivy| {
        for at in vine.into_iter().chain(wreath) {
            ivy.place(&leaves[dice.pick(&[0, 1, 2])], at);
        }
    });
    column
}

fn broken_column(seed: u32, top: f32) -> Picture {
    drawn((20, 32), |picture| {
        picture.layer(MARBLE[0], |column| {
            shaft(column, 0.);
            let fracture = |x: f32| top + 3. * noise(seed, x / 3., 0.) + (x - 10.) * 0.3;
            column.coat(|face| {
                face.paint(|x, y| match y - fracture(x) {
                    ..0. => None,
                    ..2.5 => Some(MARBLE[4]),
                    ..3.5 => Some(MARBLE[1]),
                    _ => None,
                });
            });
            column.paint(|x, y| (y < fracture(x)).then_some(CLEAR));
        });
    })
}

fn music_stone() -> Picture {
    drawn((20, 14), |picture| {
        picture.layer(MARBLE[0], |stone| {
            stone.oval((10., 8.), (9., 5.), MARBLE[1]);
            stone.oval((10., 6.), (9., 5.), MARBLE[4]);
            stone.oval((10.5, 6.4), (8.4, 4.6), MARBLE[3]);
            stone.oval((10., 6.), (6.4, 3.3), MARBLE[2]);
            stone.oval((10., 6.3), (5.2, 2.3), MARBLE[3]);
        });
    })
}
