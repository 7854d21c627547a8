//! The drowned temple: its walls, gate, doors and braziers, and the pieces of its puzzles.
//!
//! A puzzle must read without colour: walls are darker than the floor, blocks are lighter, and only
//! plates are round.

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{CLEAR, Colour, FIRE, INK, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::{
    leaf::{LUSH, creeper},
    stone::{JADE, RUIN, awash, weathered},
};
use crate::{
    prop::{idle, looping, save_looks, save_stills},
    wall::{Joins, SHAPES},
};

/// Warmer than the walls, so that what moves is known at a glance.
const GILT: [Colour; 5] = [WOOD[0], SAND[0], SAND[1], SAND[2], SAND[3]];
const GLOW: [Colour; 5] = [SEA[0], SEA[2], SEA[3], SEA[4], SEA[5]];
/// Blocks, plates and doors all bear this sign.
const SIGN: &str = "...00... ..0110.. .01..10. 01.00.10 01.00.10 .01..10. ..0110.. ...00...";

pub fn save() -> anyhow::Result<()> {
    save_stills("temple_wall", (0..3 * SHAPES).map(wall))?;
    save_stills("temple_gate", [gate()])?;
    save_stills("temple_door", [doorway(&slab())])?;
    save_stills("temple_doorway", [doorway(&sunken_slab())])?;
    save_stills("temple_pillar", [(1, 3.), (2, 14.), (5, 24.)].map(pillar))?;
    let sunken = |look| looping(|phase| awash(&pillar(look), phase));
    save_looks("sunken_pillar", [(1, 3.), (2, 12.), (5, 20.)].map(sunken))?;
    save_looks("temple_brazier", [looping(brazier)])?;
    save_looks(
        "push_block",
        [idle(resting_block()).still("lit", lit_block())],
    )?;
    save_looks("plate", [idle(plate(&GILT)).still("lit", plate(&GLOW))])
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

/// Dark coping over a darker, carved face. Each shape comes bare, and then twice overgrown.
fn wall(variant: u32) -> Picture {
    const FACE: &str = "
        0000000000000000
        3333333333333333
        2222222222222222
        0000000000000000
        1aaaaa111aaaaa11
        1a111a111a111a11
        1a1aaa111a1aaa11
        1a1111111a111111
        0000000000000000
        2222222022222220
        2111111021111110
        0000000000000000
        1110211111102111
        1110111111101111
        0000000000000000";
    const SHADED: [Colour; 4] = [
        mix(RUIN[0], INK[0], 60),
        RUIN[0],
        mix(RUIN[0], RUIN[1], 55),
        mix(RUIN[1], RUIN[2], 75),
    ];
    const COPING: [Colour; 4] = [
        SHADED[0],
        mix(RUIN[0], RUIN[1], 55),
        mix(mix(RUIN[0], RUIN[1], 92), JADE[1], 10),
        mix(RUIN[1], RUIN[2], 50),
    ];
    let joins = Joins::of(variant);
    let mut wall = joins.wall(
        24,
        &grid(FACE, &SHADED, &[mix(JADE[0], JADE[1], 85)]),
        COPING,
    );
    let chips = grid("11... ...1.", &COPING, &[]);
    wall.place(
        &chips,
        (
            5. + 6. * speckle(variant, 2., 0.),
            4. + 2. * speckle(variant, 3., 0.),
        ),
    );
    if variant < SHAPES {
        return wall;
    }
    let middle = (
        6. + 4. * speckle(variant, 0., 0.),
        5. + 2. * speckle(variant, 1., 0.),
    );
    let grows = |x: f32, y: f32| {
        reach((x, y), middle, (6., 4.5)) < 1. + 0.5 * noise(variant, x / 2.5, y / 2.)
    };
    wall.paint(|x, y| {
        let is_lit = !grows(x - 1., y - 2.) || speckle(1, x, y) > 0.88;
        grows(x, y).then(|| {
            LUSH[if grows(x, y + 1.) {
                2 + usize::from(is_lit)
            } else {
                1
            }]
        })
    });
    if !joins.south {
        creeper(
            &mut wall,
            (middle.0, 9.),
            8. + 6. * speckle(variant, 4., 0.),
            &LUSH,
        );
    }
    if variant >= 2 * SHAPES {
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
            gate.darken(&STONE[1..], |_, y| {
                (0.0..4.).contains(&(y as f32 - corner.1 - size.1))
            });
            gate.layer(STONE[0], |tier| {
                masonry(tier, corner, size, light);
                tier.block(corner, (size.0, 3.), STONE[4]);
            });
        }
        gate.layer(STONE[0], |mask| {
            mask.place(&grid(MASK, &GILT, &JADE[2..]), (46., 29.))
        });
        for x in [18., 73.] {
            gate.layer(STONE[0], |inlay| {
                inlay.place(&grid(SIGN, &JADE[2..], &[]), (x, 58.))
            });
        }
    });
    let mut gate = weathered(gate, 6, 8.);
    for (top, length) in [
        ((6., 30.), 28.),
        ((25., 16.), 20.),
        ((66., 16.), 13.),
        ((84., 30.), 34.),
    ] {
        creeper(&mut gate, top, length, &LUSH);
    }
    gate
}

/// Two jambs and a lintel round a door.
fn doorway(door: &Picture) -> Picture {
    drawn((40, 40), |frame| {
        frame.stamp(door, 4, 40 - door.height());
        for x in [5, 32] {
            let jamb = grid(
                &format!("111 111 {} 443 332 221", "432 432 432 321 ".repeat(6)),
                &RUIN,
                &[],
            );
            frame.layer(RUIN[0], |stone| stone.stamp(&jamb, x, 10));
        }
        frame.layer(RUIN[0], |lintel| {
            lintel.block((1., 3.), (38., 5.), RUIN[4]);
            lintel.block((1., 7.), (38., 1.), RUIN[3]);
            lintel.block((2., 8.), (36., 3.), RUIN[2]);
            lintel.stamp(&grid(&"a1.".repeat(11), &RUIN, &JADE[3..]), 4, 9);
        });
        let keystone = grid(
            "44444443 43333332 433ab332 .33aa32. .333332. ..2221..",
            &GILT,
            &JADE[3..],
        );
        frame.layer(GILT[0], |stone| stone.place(&keystone, (20., 6.)));
    })
}

/// The top of a door that has sunk into the floor.
fn sunken_slab() -> Picture {
    drawn((32, 5), |sill| {
        sill.block((0., 0.), (32., 5.), RUIN[1]);
        sill.block((0., 1.), (32., 3.), GILT[2]);
        sill.block((0., 1.), (32., 1.), GILT[3]);
    })
}

fn slab() -> Picture {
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
        brazier.layer(RUIN[0], |bowl| {
            bowl.place(&grid(BOWL, &RUIN, &FIRE), (9., 21.))
        });
        brazier.paint(|x, y| {
            let rise = (18. - y) / (13. + 1.5 * (phase * 2.).cos());
            let across = (x - 9. - 1.8 * rise * (rise * 5. - phase).sin()).abs();
            let heat = 4.6 * (1. - rise * rise) - across;
            (rise > 0. && heat > 0.).then(|| tone(&FIRE[1..], 0.5 + heat * 0.85))
        });
    })
}

/// A cube with its corners knocked off.
fn block(stone: &[Colour; 5], rim: Colour) -> Picture {
    const CUBE: &str = "
        .aaaaaaaaaaaa.
        aa444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        a4444444444443
        aa444444444433
        3aaaaaaaaaaa31
        32222222222221
        32121212121211
        32222222222221
        22222222222211
        .111111111111.";
    drawn((16, 21), |picture| {
        picture.layer(stone[0], |block| {
            block.stamp(&grid(CUBE, stone, &[rim]), 1, 1)
        });
    })
}

fn resting_block() -> Picture {
    let mut block = block(&GILT, SAND[4]);
    block.place(&grid(SIGN, &GILT[1..], &[]), (8., 8.));
    block
}

/// A block hides the plate that it stands on, so it glows and shows the plate's dark disc.
fn lit_block() -> Picture {
    let mut block = block(&GLOW, SNOW[3]);
    block.oval((8., 8.), (5.3, 5.3), GLOW[0]);
    block.place(&grid(SIGN, &GLOW[3..], &[]), (8., 8.));
    block
}

/// A dark socket in a bright ring.
fn plate(metal: &[Colour; 5]) -> Picture {
    drawn((16, 16), |plate| {
        plate.oval((8., 8.), (8., 8.), metal[0]);
        plate.oval((8., 8.), (7.1, 7.1), metal[2]);
        plate.oval((8.4, 8.5), (6.6, 6.5), metal[4]);
        plate.oval((8., 8.), (5.4, 5.4), INK[1]);
        plate.place(&grid(SIGN, &metal[1..], &[]), (8., 8.));
    })
}
