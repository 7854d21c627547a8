//! Violet thorns: the blight, and the vines and briars that bar the way.

use archipelago_tools::{
    brush::{Brush, Point, Size, curve, distance, drawn, grid, heading, mix, reach, tone},
    chance::{Dice, noise},
    palette::{BLOOM, Colour, INK, SEA},
    picture::Picture,
};

use super::leaf::{TEAL, creeper};
use crate::{
    foliage::Leaves,
    prop::{breakable, looping, save_looks, save_stills},
};

const THORN: [Colour; 5] = [
    INK[0],
    BLOOM[0],
    mix(BLOOM[0], BLOOM[1], 60),
    BLOOM[1],
    BLOOM[2],
];
const TAINTED: Leaves = [
    INK[0],
    BLOOM[0],
    mix(TEAL[2], BLOOM[0], 20),
    mix(TEAL[3], BLOOM[1], 10),
    TEAL[4],
    TEAL[5],
];
const CURTAIN: Size = (40, 42);

pub fn save() -> anyhow::Result<()> {
    save_looks(
        "blight",
        [1, 2, 3, 4].map(|seed| looping(|phase| blight(seed, phase))),
    )?;
    save_looks("vines", [breakable(vines(), cut_vines())])?;
    save_stills("thorn_wall", [thorn_wall()])
}

/// An outlined, tapering stem with pale thorns on alternate sides.
pub fn briar(picture: &mut Picture, stem: &[Point], radii: (f32, f32)) {
    let length: f32 = stem.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
    let thorns = (length / 7.).ceil();
    picture.layer(THORN[0], |briar| {
        for (i, side) in (1..thorns as u8).zip([-1., 1.].into_iter().cycle()) {
            let t = f32::from(i) / thorns;
            let (at, (sin, cos)) = (curve(stem, t), heading(stem, t).sin_cos());
            let out = side * (radii.0 + (radii.1 - radii.0) * t + 2.);
            let tip = (at.0 + sin * out + cos, at.1 - cos * out + sin);
            briar.line(&[at, tip], THORN[4]);
            briar.dot(tip, BLOOM[3]);
        }
        briar.limb(stem, radii, |spot| tone(&THORN[1..], 1.9 + 2. * spot.light));
    });
}

/// A bubbling pool with thorns that curl out of it.
fn blight(seed: u32, phase: f32) -> Picture {
    let mut dice = Dice::new(seed);
    drawn((36, 28), |blight| {
        blight.layer(INK[1], |pool| {
            let inside = |x: f32, y: f32| {
                reach((x, y), (18., 21.), (13., 4.8)) < 1. + 0.3 * noise(seed, x / 4., y / 3.)
            };
            pool.paint(|x, y| {
                let sheen = noise(seed, x / 5., y) > 0.45;
                inside(x, y).then_some(
                    THORN[if !inside(x, y - 2.) {
                        1
                    } else {
                        2 + usize::from(sheen)
                    }],
                )
            });
        });
        for (x, height, curl) in [(17., 18., 1.), (11., 11., -1.), (24., 12., 1.)]
            .into_iter()
            .take(1 + seed as usize % 3)
        {
            let (curl, top) = (curl * dice.between(5., 8.), 20. - height + dice.jitter(1.));
            briar(
                blight,
                &[
                    (x, 20.),
                    (x - curl, top + 2.),
                    (x + curl, top - 2.),
                    (x + curl, top + 7.),
                ],
                (1.9, 0.7),
            );
        }
        for (x, lag) in [(14., 0.), (23., 3.)] {
            let bubble = match (phase + lag).sin() {
                0.5.. => ".22. 2312 2112",
                -0.5.. => "32",
                _ => ".",
            };
            blight.place(&grid(bubble, &BLOOM, &[]), (x, 23.));
        }
    })
}

fn vines() -> Picture {
    let mut dice = Dice::new(5);
    drawn(CURTAIN, |curtain| {
        curtain.block((5., 6.), (30., 32.), TEAL[1]);
        for x in [5., 35., 11., 29., 17., 23.] {
            let sway = dice.between(3., 6.) * dice.pick(&[-1., 1.]);
            curtain.layer(TAINTED[0], |vine| {
                let stem = [(x, 4.), (x + sway, 16.), (x - sway, 28.), (x, 39.)];
                vine.limb(&stem, (2.2, 1.8), |spot| {
                    tone(&TAINTED[1..], 2.1 + 1.8 * spot.light)
                });
            });
        }
        briar(
            curtain,
            &[(4., 9.), (14., 26.), (26., 16.), (36., 36.)],
            (1.9, 1.4),
        );
        briar(
            curtain,
            &[(36., 9.), (24., 14.), (18., 34.), (4., 35.)],
            (1.9, 1.4),
        );
        for x in [6., 13., 20., 27., 33.] {
            creeper(curtain, (x, 2.), dice.between(6., 13.), &TAINTED);
        }
    })
}

fn cut_vines() -> Picture {
    drawn(CURTAIN, |stubs| {
        for (x, top) in [
            (5., (3., 29.)),
            (9., (10., 35.)),
            (35., (37., 30.)),
            (31., (30., 36.)),
        ] {
            stubs.layer(TAINTED[0], |stub| {
                stub.limb(&[(x, 39.), top], (1.9, 1.6), |spot| {
                    tone(&TAINTED[1..], 2.1 + 1.8 * spot.light)
                });
                stub.oval(top, (1.6, 1.), SEA[5]);
            });
        }
    })
}

fn thorn_wall() -> Picture {
    const STEMS: [[Point; 4]; 7] = [
        [(18., 34.), (8., 4.), (26., 0.), (28., 12.)],
        [(28., 34.), (42., 10.), (36., 2.), (31., 8.)],
        [(12., 36.), (2., 22.), (2., 6.), (12., 11.)],
        [(7., 38.), (4., 10.), (30., 8.), (36., 30.)],
        [(37., 38.), (42., 14.), (16., 12.), (10., 32.)],
        [(15., 39.), (14., 22.), (34., 20.), (40., 34.)],
        [(29., 39.), (28., 26.), (10., 24.), (4., 35.)],
    ];
    drawn((44, 44), |wall| {
        wall.oval((22., 29.), (17., 12.), INK[1]);
        for stem in STEMS {
            briar(wall, &stem, (2.8, 1.));
        }
    })
}
