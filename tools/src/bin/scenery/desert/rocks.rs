//! Red sandstone, copper ore and bleached bones.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, drawn, grid, mix, reach, tone, when},
    chance::noise,
    palette::{BLOOM, Colour, INK, SAND, SEA, STONE},
    picture::Picture,
};

use super::{ASHLAR, COPPER, GLAZE, OUTLINE, RED_ROCK};
use crate::{
    prop::{breakable, framed, save_looks, save_stills},
    rock::{pile, rock},
};

/// Rocks from back to front, each by its foot and size.
type Heap = &'static [(Point, Point)];

const ORE: Size = (28, 24);
const ROCKFALL: Size = (60, 36);
const DARK_ROCK: [Colour; 5] = [
    INK[1],
    INK[2],
    mix(STONE[1], BLOOM[1], 18),
    mix(STONE[2], BLOOM[2], 15),
    mix(STONE[3], BLOOM[3], 25),
];
const PALE_ROCK: [Colour; 5] = [ASHLAR[0], ASHLAR[1], ASHLAR[2], ASHLAR[3], ASHLAR[4]];
const BONE: [Colour; 4] = [
    ASHLAR[1],
    mix(SAND[2], STONE[3], 55),
    SAND[4],
    mix(SAND[4], SEA[5], 50),
];
const SKULL: &str = "
    2................2
    32..............21
    .322..333332..221.
    ..12233333322211..
    .....33333222.....
    .....3aa32aa1.....
    .....3aa32aa1.....
    ......333221......
    .......3321.......
    .......3321.......
    .......2aa1.......";

pub fn save() -> Result<()> {
    const SMALL: [Heap; 3] = [
        &[((0., 11.), (12., 8.))],
        &[((0., 11.), (10., 9.))],
        &[((0., 11.), (11., 6.))],
    ];
    const LARGE: [Heap; 2] = [
        &[((0., 19.), (24., 17.))],
        &[((-2., 18.), (20., 16.)), ((6., 19.), (11., 8.))],
    ];
    const CRAG: Heap = &[
        ((-3., 34.), (25., 32.)),
        ((10., 37.), (20., 22.)),
        ((-12., 38.), (17., 15.)),
        ((2., 39.), (14., 9.)),
    ];
    let heap = |frame, side, rocks, seed| {
        layered(drawn(frame, |heap| {
            pile(heap, side, rocks, &RED_ROCK, seed)
        }))
    };
    save_stills(
        "sandstone_small",
        SMALL
            .into_iter()
            .zip(1..)
            .map(|(rocks, seed)| heap((14, 12), 1., rocks, seed)),
    )?;
    save_stills(
        "sandstone_large",
        LARGE
            .into_iter()
            .zip(4..)
            .map(|(rocks, seed)| heap((26, 20), 1., rocks, seed)),
    )?;
    save_stills(
        "sandstone_crag",
        [(1., 10), (-1., 20)].map(|(side, seed)| heap((44, 40), side, CRAG, seed)),
    )?;
    save_stills("butte", [(3, 46.), (8, 34.)].map(butte))?;
    save_stills("hoodoo", [(1, 62.), (2, 48.), (5, 54.)].map(hoodoo))?;
    save_looks(
        "copper_rock",
        [7, 8].map(|seed| breakable(copper_rock(seed), chips(ORE, &DARK_ROCK))),
    )?;
    save_looks(
        "rockfall",
        [breakable(rockfall(), chips(ROCKFALL, &PALE_ROCK))],
    )?;
    save_stills(
        "dry_bones",
        [
            framed((32, 20), &grid(SKULL, &BONE, &[OUTLINE]), BONE[0]),
            ribcage(),
        ],
    )
}

/// Bands rock with the beds that it was laid down in.
fn layered(mut rock: Picture) -> Picture {
    rock.darken(&RED_ROCK[1..], |x, y| {
        (y as f32 + 1.5 * noise(3, x as f32 / 9., y as f32 / 6.)) % 6. < 1.
    });
    rock
}

/// A spire that the wind has worn to a waist, under a cap of harder stone.
fn hoodoo((seed, height): (u32, f32)) -> Picture {
    let top = 71. - height;
    drawn((40, 72), |hoodoo| {
        hoodoo.layer(OUTLINE, |spire| {
            spire.paint(|x, y| {
                let sag = ((x - 20.) / 9.).powi(2).min(2.5);
                let bed = (y + sag) / 6.;
                let down = (y - top) / height;
                let girth = 6.5 + 10. * down * down + 2.6 * noise(seed, 0., bed.floor());
                let across = (x - 20. - 2.5 * noise(seed, 5., bed.floor() / 1.5)) / girth;
                let ledge = when(bed % 1. < 0.18, 0.9) - when(bed % 1. > 0.82, 1.);
                let level = 1.9 - 1.5 * across + ledge + 0.5 * noise(seed, x / 3., bed.floor());
                let gloom = when(y < top + 15., 1.6);
                (across.abs() < 1. && y > top + 8. && y + sag < 71.)
                    .then(|| tone(&RED_ROCK[1..], level - gloom))
            });
        });
        rock(hoodoo, (20., top + 12.), (33., 9.), &PALE_ROCK, seed);
        rock(hoodoo, (24., top + 6.), (15., 7.), &PALE_ROCK, seed + 2);
        rock(hoodoo, (29., 71.), (10., 7.), &RED_ROCK, seed + 1);
    })
}

/// A flat-topped tower of rock, with a shoulder and a skirt of fallen stones.
fn butte((seed, height): (u32, f32)) -> Picture {
    const SCREE: Heap = &[
        ((-42., 86.), (19., 14.)),
        ((44., 88.), (17., 11.)),
        ((-27., 93.), (20., 12.)),
        ((29., 94.), (14., 9.)),
        ((-12., 95.), (10., 6.)),
    ];
    drawn((112, 96), |butte| {
        table(butte, (51., 75.), (36., 15.), height, seed);
        table(butte, (45., 74. - height), (15., 6.), 10., seed + 2);
        table(butte, (77., 82.), (21., 9.), height * 0.5, seed + 1);
        pile(butte, 1., SCREE, &RED_ROCK, seed);
    })
}

/// A fluted drum of rock that stands on an oval and narrows toward its top.
fn table(picture: &mut Picture, foot: Point, radii: Point, height: f32, seed: u32) {
    let covers = |x: f32, y: f32, rise: f32| {
        let girth =
            1.08 - 0.26 * (rise / height).sqrt() + 0.07 * noise(seed, 9., (rise / 6.).floor());
        reach((x, y + rise), foot, radii) < girth + 0.15 * noise(seed, x / 10., (y + rise) / 7.)
    };
    picture.layer(OUTLINE, |rock| {
        rock.paint(|x, y| {
            let rise = (0..=height as u8)
                .rev()
                .map(f32::from)
                .find(|&rise| covers(x, y, rise))?;
            if rise == height.floor() {
                let is_rim = !covers(x, y + 1., rise) || !covers(x - 1., y, rise);
                let is_sandy = noise(seed, x / 9., y / 2.5) > 0.1;
                return Some(if is_rim {
                    ASHLAR[4]
                } else if is_sandy {
                    RED_ROCK[4]
                } else {
                    mix(RED_ROCK[3], RED_ROCK[4], 55)
                });
            }
            let flute =
                noise(seed, (x + 1.5) / 5., rise / 30.) - noise(seed, (x - 1.5) / 5., rise / 30.);
            let bed = when(rise % 6. < 1., -1.1) + when(rise % 12. > 9., 0.8);
            let gloom = when(rise > height - 4. || rise < 3., 0.8);
            Some(tone(
                &RED_ROCK[1..4],
                1.55 - 1.1 * (x - foot.0) / radii.0 + 0.6 * flute + bed - gloom,
            ))
        });
    });
}

fn copper_rock(seed: u32) -> Picture {
    let nugget = grid("..00. .0430 04320 03210 .000.", &COPPER, &[]);
    let fleck = grid("43 21", &COPPER, &[]);
    drawn(ORE, |ore| {
        rock(ore, (14., 23.), (26., 20.), &DARK_ROCK, seed);
        ore.coat(|stain| {
            for at in [(9., 18.), (18., 11.)] {
                stain.place(&grid(".332. 32221 .21.1 .1...", &GLAZE, &[]), at);
            }
        });
        for at in [(11., 8.), (7., 15.), (19., 17.), (17., 7.)] {
            ore.place(&nugget, (at.0 + (seed % 2) as f32, at.1));
        }
        ore.place(&fleck, (14., 14.));
        ore.place(&fleck, (23., 14.));
    })
}

fn rockfall() -> Picture {
    const HEAP: Heap = &[
        ((-7., 23.), (24., 21.)),
        ((11., 26.), (22., 19.)),
        ((-18., 34.), (22., 19.)),
        ((18., 34.), (22., 16.)),
        ((0., 35.), (24., 18.)),
    ];
    drawn(ROCKFALL, |heap| {
        pile(heap, 1., HEAP, &PALE_ROCK, 30);
        for at in [(30., 25.), (12., 23.), (23., 9.), (47., 26.)] {
            heap.coat(|crack| {
                crack.place(
                    &grid("...0. ..04. ..0.. .0400 04..4 0....", &PALE_ROCK, &[]),
                    at,
                )
            });
        }
    })
}

fn chips(frame: Size, ramp: &[Colour; 5]) -> Picture {
    const HEAP: Heap = &[
        ((1., 16.), (7., 5.)),
        ((-7., 19.), (8., 6.)),
        ((8., 20.), (6., 4.)),
    ];
    drawn(frame, |chips| {
        pile(chips, frame.0 as f32 / 28., HEAP, ramp, 7)
    })
}

fn ribcage() -> Picture {
    let bone = |spot: Spot| tone(&BONE[1..], 1.5 + 1.5 * spot.light);
    drawn((32, 20), |bones| {
        bones.layer(BONE[0], |spine| {
            spine.limb(&[(3., 15.), (16., 12.), (29., 17.)], (1.6, 0.8), bone)
        });
        for (x, height) in [(8., 11.), (13., 14.), (18., 12.), (23., 8.)] {
            let rib = [
                (x, 17.),
                (x - 5., 18. - height * 0.8),
                (x + 1., 17. - height),
            ];
            bones.layer(BONE[0], |near| near.limb(&rib, (1.3, 0.8), bone));
        }
    })
}
