//! The drowned temple: its walls, gate, doors and braziers, and the pieces of its puzzles.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, tone, when},
    chance::{noise, speckle},
    palette::{CLEAR, Colour, FIRE, INK, SAND, SEA, STONE, WOOD},
    picture::Picture,
};

use super::{
    leaf::{LUSH, creeper},
    stone::{JADE, RUIN, awash, weathered},
};
use crate::prop::{idle, looping, save_looks, save_stills};

/// Warmer than the walls, so that what moves is known at a glance.
const GILT: [Colour; 5] = [WOOD[0], SAND[0], SAND[1], SAND[2], SAND[3]];
const GLOW: [Colour; 2] = [SEA[3], SEA[5]];
/// Blocks, plates and doors all bear this sign.
const SIGN: &str = "...00... ..0110.. .01..10. 01.00.10 01.00.10 .01..10. ..0110.. ...00...";

pub fn save() -> anyhow::Result<()> {
    save_stills("temple_wall", (0..8).map(wall))?;
    save_stills("temple_gate", [gate()])?;
    save_stills("temple_door", [door()])?;
    save_stills("temple_pillar", [(1, 3.), (2, 14.), (5, 24.)].map(pillar))?;
    let sunken = |look| looping(|phase| awash(&pillar(look), phase));
    save_looks("sunken_pillar", [(1, 3.), (2, 12.), (5, 20.)].map(sunken))?;
    save_looks("temple_brazier", [looping(brazier)])?;
    save_looks("push_block", [idle(block(&[GILT[1], GILT[2]])).still("lit", block(&[SEA[2], SEA[5]]))])?;
    save_looks("plate", [idle(plate(&[GILT[3], GILT[1]])).still("lit", plate(&GLOW))])
}

/// Courses of ashlar, given the top left corner and the size of their face.
fn masonry(picture: &mut Picture, (left, top): Point, (width, height): Point, light: f32) {
    picture.paint(|x, y| {
        let (u, v) = (x - left, y - top);
        let course = (v / 5.).floor();
        let along = u + 5. * (course % 2.);
        let is_joint = v % 5. > 4. || along % 10. > 9.;
        let luck = when(speckle(2, along / 10., course + top) > 0.6, 0.6);
        let level = if is_joint {
            1.
        } else {
            light + luck + when(v % 5. < 1. || u < 1., 0.6) - when(u > width - 3., 1.)
        };
        ((0.0..width).contains(&u) && (0.0..height).contains(&v)).then(|| tone(&STONE, level))
    });
}

/// A capstone over a low face. The face is hidden where another wall stands to the south.
fn wall(variant: u32) -> Picture {
    const FACES: [&str; 2] = [
        "0000000000000000 2222221022222210 2111111021111110 0000000000000000 2210222222102222 1110211111102111 1110111111101111 0000000000000000",
        "0000000000000000 2222222222222221 1000010110000101 1011010110110101 1010000110100001 1011111110111111 1111111111111111 0000000000000000",
    ];
    let mut wall = drawn((16, 24), |wall| {
        wall.paint(|x, y| {
            let level = match (x as u8, y as u8) {
                (0 | 15, _) | (_, 0) => 0.,
                (14, _) | (_, 15) => 2.,
                (1, _) | (_, 1 | 14) => 4.,
                _ => 3. - when(noise(variant, x / 3., y / 1.5) > 0.6, 1.),
            };
            Some(tone(&RUIN, level))
        });
        wall.stamp(&grid(FACES[usize::from(variant % 3 == 1)], &RUIN, &[]), 0, 16);
    });
    match variant {
        1 => wall.place(&grid("22222222 2......2 2.2222.2 2.2..2.2 2.2....2 2.222222", &RUIN, &[]), (8., 8.)),
        2 => wall.line(&[(10., 1.), (3., 6.), (12., 9.), (6., 15.)], RUIN[1]),
        _ => {}
    }
    let moss = [0., 0., 0., 4., 5.5, 7., 8., 8.][variant as usize];
    let middle = (4. + 8. * speckle(variant, 0., 0.), 5. + 8. * speckle(variant, 1., 0.));
    let grows = |x: f32, y: f32| {
        (x - middle.0).hypot(y - middle.1) < moss * (1. + 0.4 * noise(variant, x / 2.5, y / 3.))
    };
    wall.paint(|x, y| {
        let level = if grows(x, y + 1.) {
            3. + when(!grows(x - 1., y - 2.) || speckle(1, x, y) > 0.9, 1.)
        } else {
            1.
        };
        (grows(x, y) && (1.0..15.).contains(&x) && y > 1.)
            .then(|| tone(&LUSH, level - when(y > 16. && level > 1., 1.)))
    });
    if variant == 7 {
        wall.place(&grid(".2. 241 .1.", &FIRE, &[]), middle);
    }
    wall
}

/// Two piers under a stepped crest. The way between them is two cells wide.
fn gate() -> Picture {
    const MASK: &str = "
        .4..4..44..3..3.
        .44.44.43.33.32.
        4444444443333332
        4333333333333322
        4311113333111122
        431ab133331ab122
        4311113433111122
        4333333432333322
        4333334332233322
        4331111111111322
        4331414114141322
        .33111111111122.
        ..333333222222..";
    let gate = drawn((92, 84), |gate| {
        let tiers = [
            ((8., 40.), (21., 36.), 2.4),
            ((63., 40.), (21., 36.), 2.4),
            ((5., 73.), (24., 10.), 2.5),
            ((63., 73.), (24., 10.), 2.5),
            ((32., 4.), (28., 10.), 3.),
            ((19., 14.), (54., 14.), 2.9),
            ((3., 28.), (86., 14.), 2.9),
        ];
        for (corner, size, light) in tiers {
            gate.darken(&STONE[1..], |_, y| (0.0..4.).contains(&(y as f32 - corner.1 - size.1)));
            gate.layer(STONE[0], |tier| {
                masonry(tier, corner, size, light);
                tier.block(corner, (size.0, 3.), STONE[4]);
            });
        }
        gate.layer(STONE[0], |mask| mask.place(&grid(MASK, &GILT, &JADE[2..]), (46., 29.)));
        for x in [18., 73.] {
            gate.layer(STONE[0], |inlay| inlay.place(&grid(SIGN, &JADE[2..], &[]), (x, 58.)));
        }
    });
    let mut gate = weathered(gate, 6, 8.);
    for (top, length) in [((6., 30.), 28.), ((25., 16.), 20.), ((66., 16.), 13.), ((84., 30.), 34.)] {
        creeper(&mut gate, top, length, &LUSH);
    }
    gate
}

fn door() -> Picture {
    drawn((32, 30), |door| {
        door.layer(GILT[0], |slab| {
            slab.paint(|x, y| {
                let ring = (x - 16.).hypot(y - 18.);
                let level = match y {
                    ..2. => 4.,
                    ..6. => 3.,
                    ..7. | 28.0.. => 1.,
                    _ if ring < 6.5 => 0.,
                    _ if ring < 8.5 => 3. + when(x + y < 34., 1.),
                    _ if (x - 16.).abs() < 1.
                        || (10.5..11.5).contains(&ring)
                        || (13.5..14.5).contains(&ring) =>
                    {
                        1.
                    }
                    _ => 2. + when(x < 3., 1.),
                };
                ((1.0..31.).contains(&x) && (1.0..29.).contains(&y)).then(|| tone(&GILT, level))
            });
            slab.place(&grid(SIGN, &JADE[2..], &[]), (16., 18.));
        });
    })
}

/// A square pillar, broken off at `top`.
fn pillar((seed, top): (u32, f32)) -> Picture {
    let pillar = drawn((20, 44), |picture| {
        picture.layer(STONE[0], |pillar| {
            masonry(pillar, (4., top), (12., 38. - top), 2.5);
            pillar.block((4., top), (12., 6.), STONE[4]);
            pillar.paint(|x, y| (y < top + 1. + 2.5 * noise(seed, x / 3., 0.)).then_some(CLEAR));
            masonry(pillar, (2., 38.), (16., 5.), 3.);
        });
    });
    let mut pillar = weathered(pillar, seed, 7.);
    creeper(&mut pillar, (14., top + 4.), 20. - top / 2., &LUSH);
    pillar
}

fn brazier(phase: f32) -> Picture {
    const BOWL: &str = "
        .444444443333.
        44aaaaaaaaaa32
        44444433333322
        .331313131221.
        ..3333222211..
        .....2111.....
        .....4321.....
        .....4321.....
        ....443221....
        ..4444333322..
        ..3332222211..";
    drawn((18, 28), |brazier| {
        brazier.layer(RUIN[0], |bowl| bowl.place(&grid(BOWL, &RUIN, &FIRE), (9., 21.)));
        brazier.paint(|x, y| {
            let rise = (18. - y) / (13. + 1.5 * (phase * 2.).cos());
            let across = (x - 9. - 1.8 * rise * (rise * 5. - phase).sin()).abs();
            let heat = 4.6 * (1. - rise * rise) - across;
            (rise > 0. && heat > 0.).then(|| tone(&FIRE[1..], 0.5 + heat * 0.85))
        });
    })
}

fn block(sign: &[Colour]) -> Picture {
    drawn((16, 21), |picture| {
        picture.layer(GILT[0], |block| {
            block.block((1., 1.), (14., 19.), GILT[1]);
            block.block((1., 1.), (14., 13.), SAND[4]);
            block.block((2., 2.), (13., 11.), GILT[4]);
            block.block((14., 2.), (1., 12.), GILT[3]);
            block.stamp(
                &grid("22222222222221 21212121212121 22222222222211 21111111111111", &GILT, &[]),
                1,
                14,
            );
            block.place(&grid(SIGN, sign, &[]), (8., 7.));
        });
    })
}

fn plate(sign: &[Colour]) -> Picture {
    drawn((16, 16), |plate| {
        plate.block((0., 0.), (16., 16.), RUIN[0]);
        plate.block((1., 1.), (14., 14.), sign[0]);
        plate.block((2., 2.), (12., 12.), INK[1]);
        plate.block((3., 4.), (11., 10.), mix(INK[2], RUIN[1], 40));
        plate.place(&grid(SIGN, sign, &[]), (8., 8.));
    })
}
