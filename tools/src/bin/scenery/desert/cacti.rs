//! Cacti and agaves.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, reach, tone, when},
    chance::speckle,
    palette::{BLOOM, CLEAR, Colour, FIRE, LEAF, SAND, SEA, SNOW, STONE},
    picture::Picture,
};

use crate::prop::{pickable, save_looks, save_stills};

const FLESH: [Colour; 6] = [
    LEAF[0],
    mix(LEAF[1], SEA[1], 20),
    mix(LEAF[2], SEA[2], 15),
    mix(LEAF[3], STONE[2], 22),
    mix(LEAF[4], STONE[3], 22),
    LEAF[5],
];
const AGAVE: [Colour; 5] = [
    mix(LEAF[0], SEA[0], 50),
    mix(LEAF[1], SEA[2], 45),
    mix(LEAF[2], SEA[3], 55),
    mix(SEA[4], STONE[3], 40),
    SEA[5],
];
const FLOWER: &str = ".1.1. 11a11 .010.";

pub fn save() -> Result<()> {
    save_stills(
        "saguaro",
        [
            saguaro(46., &[(-10., 15., 30.), (10., 22., 38.)], false),
            saguaro(38., &[(-10., 19., 31.), (10., 12., 24.)], true),
            saguaro(30., &[(9., 11., 22.)], false),
            saguaro(50., &[(-10., 25., 42.), (11., 14., 27.)], true),
        ],
    )?;
    save_looks(
        "prickly_pear",
        [1., -1.].map(|side| pickable(|laden| prickly_pear(side, laden))),
    )?;
    save_stills(
        "barrel_cactus",
        [
            barrels(&[((11., 12.), 6.)], &FIRE[3..]),
            barrels(&[((8., 11.), 5.5), ((16., 15.), 3.6)], &BLOOM[2..]),
            barrels(&[((14., 12.), 4.6), ((7., 14.), 4.)], &SNOW[2..]),
        ],
    )?;
    save_looks(
        "agave",
        [0., 0.12].map(|lean| pickable(|grown| agave(lean, grown))),
    )
}

/// Each arm is given by how far out it reaches, and the heights of its elbow and its tip.
fn saguaro(height: f32, arms: &[(f32, f32, f32)], flowering: bool) -> Picture {
    let (x, y) = (17., 55.);
    let stem = |picture: &mut Picture, spine: &[Point], radius: f32| {
        picture.limb(spine, (radius, radius), |spot| {
            let is_rib = (spot.x as i32) % 2 == 0;
            if is_rib && spot.light > -0.3 && (spot.y + spot.x * 1.5) as i32 % 6 == 0 {
                return FLESH[5];
            }
            tone(
                &FLESH[1..5],
                2.1 + 1.9 * spot.light + when(is_rib, 0.7) - 0.3,
            )
        });
    };
    drawn((34, 56), |cactus| {
        cactus.layer(FLESH[0], |body| {
            for &(out, elbow, tip) in arms {
                let corner = (x + out, y - elbow);
                stem(
                    body,
                    &[(x, y - elbow), corner, corner, (x + out, y - tip)],
                    3.,
                );
            }
            stem(body, &[(x, y), (x, y - height + 4.)], 4.2);
            body.darken(&FLESH[1..], |_, row| row > 51);
            body.block((0., y), (34., 1.), CLEAR);
        });
        if flowering {
            let flower = grid(FLOWER, &BLOOM[2..], &FIRE[4..]);
            cactus.place(&flower, (x - 1., y - height));
            cactus.place(&flower, (x + arms[0].0, y - arms[0].2 - 3.));
        }
    })
}

fn prickly_pear(side: f32, laden: bool) -> Picture {
    const PADS: [(Point, Point); 6] = [
        ((1., 10.), (4., 5.)),
        ((-9., 13.), (3.8, 4.6)),
        ((9., 14.), (3.8, 4.4)),
        ((-4., 19.), (4.6, 5.6)),
        ((5., 21.), (4.6, 5.2)),
        ((-2., 25.), (4., 3.)),
    ];
    let fruit = grid(
        ".00. 0a20 0220 0110 .00.",
        &[FIRE[0], FIRE[1], mix(FIRE[1], BLOOM[2], 45)],
        &BLOOM[3..],
    );
    drawn((32, 30), |cactus| {
        for ((x, y), radii) in PADS {
            let centre = (16. + side * x, y);
            cactus.layer(FLESH[0], |pad| {
                pad.oval(centre, radii, FLESH[2]);
                pad.coat(|lit| {
                    lit.oval((centre.0 - 1., y - 1.4), radii, FLESH[4]);
                    lit.oval(
                        (centre.0 - 0.2, y - 0.4),
                        (radii.0 - 0.9, radii.1 - 1.),
                        FLESH[3],
                    );
                    for (dx, dy) in [(-2., -1.), (1., -2.), (0., 2.)] {
                        lit.dot((centre.0 + dx, y + dy), FLESH[5]);
                    }
                });
            });
        }
        for (x, y) in [(-1., 4.), (4., 5.), (-11., 8.), (11., 9.), (-4., 13.)]
            .into_iter()
            .filter(|_| laden)
        {
            cactus.place(&fruit, (16. + side * x, y));
        }
    })
}

fn barrels(globes: &[(Point, f32)], petals: &[Colour]) -> Picture {
    drawn((22, 20), |cactus| {
        for &(centre, radius) in globes {
            cactus.layer(FLESH[0], |globe| {
                globe.paint(|x, y| {
                    let (u, v) = ((x - centre.0) / radius, (y - centre.1) / radius);
                    let is_rib = (u / (1.05 - v * v).sqrt() * radius / 2.6).rem_euclid(1.) < 0.45;
                    let colour = if is_rib && u < 0.5 && speckle(2, x, y) > 0.7 {
                        SAND[4]
                    } else {
                        tone(&FLESH[1..5], 1.5 - 1.1 * u - 0.9 * v + when(is_rib, 1.))
                    };
                    (reach((x, y), centre, (radius, radius)) < 1.).then_some(colour)
                });
            });
        }
        let ((x, y), radius) = globes[0];
        cactus.place(&grid(FLOWER, petals, &FIRE[2..]), (x, y - radius));
    })
}

/// A rosette of blades, the outer ones first. Cut back, only their stubs remain.
fn agave(lean: f32, grown: bool) -> Picture {
    const BLADES: [(f32, f32); 7] = [
        (0., 18.),
        (-0.48, 17.),
        (0.5, 16.5),
        (-0.95, 14.5),
        (0.98, 14.),
        (-1.42, 11.),
        (1.45, 11.),
    ];
    let heart = (16., 20.);
    drawn((32, 24), |plant| {
        for (angle, length) in BLADES.into_iter().chain([(0.1, 8.)]) {
            let (sin, cos) = (angle + lean).sin_cos();
            let (length, point) = if grown {
                (length, 0.5)
            } else {
                (length * 0.36, 1.6)
            };
            let tip = (heart.0 + sin * length, heart.1 - cos * length);
            plant.layer(AGAVE[0], |blade| {
                let bend = (heart.0 + sin * length * 0.6, heart.1 - cos * length * 0.35);
                blade.limb(&[heart, bend, tip], (2.5, point), |spot| {
                    tone(&AGAVE[1..], 1.1 + 1.3 * spot.light + 1.6 * spot.along)
                });
            });
        }
    })
}
