//! What lies on paths and lawns to be walked over: puddles, roots, stones, leaves, tracks and
//! toadstools.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, curve, drawn, grid, mix, reach, tone},
    chance::{Dice, noise},
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::prop::{framed, looping, save_looks, save_stills};

const WET_MUD: Colour = mix(mix(WOOD[1], SAND[0], 35), LEAF[1], 18);
const OLD_ROAD: [Colour; 4] = [
    WET_MUD,
    mix(STONE[1], SAND[0], 45),
    mix(STONE[2], SAND[1], 40),
    mix(STONE[3], SAND[2], 45),
];
const GRAVEL: [Colour; 4] = [
    SAND[1],
    mix(SAND[1], STONE[2], 35),
    mix(SAND[2], STONE[3], 35),
    SAND[3],
];

pub fn save() -> anyhow::Result<()> {
    let puddles = [(1, (15., 6.)), (2, (11., 5.)), (3, (8., 4.))];
    save_looks(
        "puddle",
        puddles.map(|(seed, radii)| looping(|phase| puddle(seed, radii, phase))),
    )?;
    save_stills("path_roots", (1..4).map(roots))?;
    save_stills("old_road", (1..5).map(|seed| stones(seed, 4.6, &OLD_ROAD)))?;
    save_stills("gravel", (1..5).map(|seed| stones(seed, 2.6, &GRAVEL)))?;
    save_stills("leaf_litter", (1..5).map(leaves))?;
    save_stills("snow_tracks", [(3., 15.), (10., 7.), (16., 3.)].map(tracks))?;
    let toadstools = [
        "..bbb.. .bcbba. bbbbcaa .aaaaa. ...43.. ...43..",
        ".bcb.... bbbaa... .43..bb. .43.bcba .43..43.",
    ];
    save_stills(
        "toadstools",
        toadstools.map(|text| {
            framed(
                (10, 9),
                &grid(text, &SAND, &[BLOOM[1], BLOOM[2], SNOW[3]]),
                BLOOM[0],
            )
        }),
    )
}

fn puddle(seed: u32, radii: Point, phase: f32) -> Picture {
    const WATER: [Colour; 3] = [
        mix(SEA[1], WET_MUD, 45),
        mix(SEA[3], WET_MUD, 42),
        mix(SEA[4], WET_MUD, 22),
    ];
    let out = |x: f32, y: f32| reach((x, y), (22., 11.), radii) - 0.3 * noise(seed, x / 6., y / 4.);
    let (drop, spread) = ((22. - radii.0 / 4., 11.), 1. + 5. * phase / TAU);
    drawn((44, 22), |puddle| {
        puddle.paint(|x, y| {
            let is_ripple = (reach((x, y), drop, (1., 0.5)) - spread).abs() < 0.6;
            match out(x, y) {
                1.25.. => None,
                1.0.. => Some(WET_MUD),
                _ if out(x, y - 2.) > 1. => Some(WATER[0]),
                _ if is_ripple || out(x, y + 1.) > 1. && x > 22. => Some(WATER[2]),
                _ => Some(WATER[1]),
            }
        });
    })
}

fn roots(seed: u32) -> Picture {
    const BARK: [Colour; 3] = [
        mix(WOOD[1], WOOD[2], 60),
        mix(WOOD[2], SAND[1], 35),
        SAND[1],
    ];
    let mut dice = Dice::new(seed);
    let root = [
        (3., 10.),
        (14., 10. + dice.jitter(12.)),
        (24., 10. + dice.jitter(12.)),
        (38., 11.),
    ];
    drawn((42, 22), |picture| {
        picture.layer(WET_MUD, |roots| {
            for (along, side) in [(0.25, 1.), (0.5, -1.)] {
                let (x, y) = curve(&root, along);
                let rootlet = [
                    (x, y),
                    (x + 4., y + side * 6.),
                    (x + 13., y + side * dice.between(4., 7.)),
                ];
                roots.limb(&rootlet, (1.3, 0.6), |spot| tone(&BARK, 1.3 + spot.light));
            }
            roots.limb(&root, (2.2, 0.7), |spot| {
                tone(&BARK, 1.5 + 1.6 * spot.light)
            });
        });
    })
}

/// Flat stones, half trodden into the ground.
fn stones(seed: u32, largest: f32, ramp: &[Colour; 4]) -> Picture {
    let mut dice = Dice::new(seed);
    drawn((32, 22), |stones| {
        for (x, y) in [(12., 6.), (23., 9.), (7., 14.), (17., 15.)]
            .into_iter()
            .skip(seed as usize % 2)
        {
            let (middle, radius) = (
                (x + dice.jitter(2.), y + dice.jitter(1.5)),
                largest * dice.between(0.6, 1.1),
            );
            for (drop, inset, colour) in [
                (1.4, -0.7, ramp[0]),
                (0.8, 0., ramp[1]),
                (-0.6, 0.3, ramp[3]),
                (0.2, 0.5, ramp[2]),
            ] {
                stones.oval(
                    (middle.0, middle.1 + drop),
                    (radius - inset, radius * 0.62 - inset / 2.),
                    colour,
                );
            }
        }
    })
}

fn leaves(seed: u32) -> Picture {
    const SHAPES: [&str; 3] = [
        "..222 .2211 2211. 110.. 0....",
        ".222.. 222111 .0110.",
        "22.. 1221 0111 .00.",
    ];
    let mut dice = Dice::new(seed);
    drawn((30, 20), |litter| {
        for (x, y) in [(11., 5.), (22., 7.), (6., 12.), (15., 12.), (21., 15.)] {
            let hue = dice.pick(&[LEAF[3], LEAF[4], FIRE[3], FIRE[2], LEAF[3]]);
            let colours = [WET_MUD, mix(hue, WET_MUD, 45), mix(hue, WET_MUD, 18)];
            litter.place(
                &grid(dice.pick(&SHAPES), &colours, &[]),
                (x + dice.jitter(2.5), y + dice.jitter(2.)),
            );
        }
    })
}

/// A penguin's prints, from a height at the left edge to one at the right.
fn tracks((left, right): (f32, f32)) -> Picture {
    let print = grid("00. 000 .11", &[mix(SNOW[0], SNOW[1], 60), SNOW[3]], &[]);
    drawn((48, 24), |tracks| {
        for (step, side) in (0..8u8).zip([0., 4.].into_iter().cycle()) {
            let (x, y) = curve(
                &[(3., left), (24., 16.), (45., right)],
                f32::from(step) / 7.,
            );
            tracks.place(&print, (x, y + side));
        }
    })
}
