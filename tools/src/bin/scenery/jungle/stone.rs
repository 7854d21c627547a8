//! The jungle's green-grey stone, as mossy rocks and as jade ore.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid, mix, reach},
    palette::{CLEAR, Colour, LEAF, SEA, STONE},
    picture::Picture,
};

use crate::{
    prop::{breakable, save_looks, save_stills},
    rock::{mossy, pile},
};

pub const RUIN: [Colour; 5] = [
    mix(STONE[0], LEAF[0], 60),
    mix(STONE[1], LEAF[1], 35),
    mix(STONE[2], LEAF[2], 22),
    mix(STONE[3], LEAF[3], 18),
    mix(STONE[4], LEAF[5], 25),
];
pub const JADE: [Colour; 5] = [
    LEAF[0],
    mix(LEAF[2], SEA[2], 25),
    mix(LEAF[3], SEA[3], 40),
    mix(LEAF[4], SEA[4], 60),
    SEA[5],
];

const ORE: Size = (30, 26);

pub fn save() -> anyhow::Result<()> {
    let rocks: [&[(Point, Point)]; 3] = [
        &[((0., 21.), (24., 18.))],
        &[((-3., 20.), (19., 17.)), ((7., 21.), (11., 9.))],
        &[((2., 20.), (21., 13.)), ((-8., 21.), (9., 7.))],
    ];
    let rock = |(rocks, seed)| {
        weathered(
            drawn((28, 22), |heap| pile(heap, 1., rocks, &STONE, seed)),
            seed,
            11.,
        )
    };
    save_stills("mossy_rock", rocks.into_iter().zip([71, 75, 78]).map(rock))?;
    save_looks(
        "jade_rock",
        [-1., 1.].map(|side| breakable(jade_rock(side), rubble(side))),
    )
}

/// Grows moss on something drawn in plain stone, and stains the rest green.
pub fn weathered(stone: Picture, seed: u32, moss_depth: f32) -> Picture {
    let mut stone = mossy(stone, seed, moss_depth);
    stone.recolour(&STONE, &RUIN);
    stone
}

/// Stands something in the lake, with its foot under water and a ripple spreading round it.
pub fn awash(thing: &Picture, phase: f32) -> Picture {
    const MARGIN: i32 = 6;
    let (middle, surface) = (
        (thing.width() / 2 + MARGIN) as f32,
        thing.height() as f32 - 8.,
    );
    let mut thing = thing.clone();
    thing.darken(&RUIN[1..], |_, y| y as f32 > surface - 4.);
    drawn((thing.width() + 2 * MARGIN, thing.height()), |lake| {
        lake.stamp(&thing, MARGIN, 0);
        let dry = lake.clone();
        lake.paint(|x, y| {
            let ring = reach((x, y), (middle, surface), (middle - 1., 7.));
            let ripple = 0.76 + 0.24 * phase / TAU;
            let is_lapping = ring < 0.58 + 0.04 * (phase + x).sin();
            match y > surface + 1. || !dry.is_painted(x as i32, y as i32) {
                false => None,
                _ if is_lapping => Some(SEA[5]),
                _ if (ring - ripple).abs() < 0.06 => Some(SEA[4]),
                _ => Some(CLEAR),
            }
        });
    })
}

fn jade_rock(side: f32) -> Picture {
    let big = grid(
        "...4... ..442.. .44221. 4442211 3342211 3342211 3342111 .33211.",
        &JADE,
        &[],
    );
    let small = grid(".4.. 4421 3421 3321", &JADE, &[]);
    drawn(ORE, |ore| {
        pile(
            ore,
            side,
            &[((0., 25.), (26., 19.))],
            &STONE,
            (83. + side) as u32,
        );
        for (gem, dx, y) in [
            (&big, -3., 7.),
            (&big, 6., 14.),
            (&small, -8., 16.),
            (&small, -1., 19.),
        ] {
            ore.layer(JADE[0], |vein| vein.place(gem, (15. + side * dx, y)));
        }
    })
}

fn rubble(side: f32) -> Picture {
    let stones = [
        ((1., 20.), (8., 5.)),
        ((-7., 23.), (8., 6.)),
        ((7., 25.), (7., 4.)),
    ];
    drawn(ORE, |rubble| {
        pile(rubble, side, &stones, &STONE, 86);
        rubble.layer(JADE[0], |chip| {
            chip.place(&grid("43 21", &JADE, &[]), (15., 23.))
        });
    })
}
