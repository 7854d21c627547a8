//! The Glass Stair's blocks, gates, bell and arch.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::{Brush, Size, distance, drawn, grid, tone, when},
    chance::{Dice, noise},
    palette::{Colour, FIRE, SEA, SNOW},
    picture::Picture,
};

use super::frost::{BRASS, ICE, RED, SLATE, SNOW_EDGE, heap, icicles, shard, snowed, twinkle};
use crate::prop::{breakable, idle, looping, save_looks, save_stills};

const CURTAIN: Size = (40, 40);

pub fn save() -> anyhow::Result<()> {
    save_stills("ice_block", (0..4).map(ice_block))?;
    save_stills("ice_pillar", [pillar()])?;
    save_stills("ice_gate", [gate()])?;
    save_stills("ice_gateway", [gateway()])?;
    save_looks("ice_bell", [idle(bell(false)).still("lit", bell(true))])?;
    save_looks("ice_arch", [looping(arch)])?;
    save_looks("ice_curtain", [breakable(curtain(), splinters())])
}

/// A bevelled block that fills a cell, with a front `face` pixels high.
pub fn cube(height: i32, face: f32, ramp: &[Colour; 6]) -> Picture {
    let (bottom, brow) = (height as f32, height as f32 - face);
    drawn((16, height), |cube| {
        cube.paint(|x, y| {
            let (at_side, at_end) = (!(1.0..15.).contains(&x), y < 1. || y > bottom - 1.);
            let level = match y {
                _ if at_side && at_end => return None,
                _ if at_side || at_end => 0,
                _ if y < brow && (y > brow - 1. || x < 2. || y < 2.) => 5,
                _ if y < brow => 4 - usize::from(x > 14.),
                _ if x > 13. || y > bottom - 3. => 1,
                _ if x < 2. || y < brow + 1. => 3,
                _ => 2,
            };
            Some(ramp[level])
        });
    })
}

fn ice_block(variant: u32) -> Picture {
    let mut block = cube(22, 11., &ICE);
    let x = 3. + 1.5 * variant as f32;
    block.line(&[(x, 18.), (x + 4., 14.)], ICE[4]);
    block.line(&[(x + 3., 18.), (x + 5., 16.)], ICE[3]);
    match variant {
        0 => block.line(&[(5., 7.), (9., 3.)], ICE[5]),
        1 => block.place(&grid("...3 ..3. 33.. ..3. ..3.", &ICE, &[]), (10., 6.)),
        2 => heap(&mut block, (7., 5.), (5.5, 3.5)),
        _ => {
            heap(&mut block, (8., 6.), (6.5, 4.5));
            icicles(&mut block, (2., 11.), 11., 4.);
        }
    }
    block
}

fn pillar() -> Picture {
    drawn((16, 42), |pillar| {
        pillar.stamp(&cube(18, 9., &ICE), 0, 24);
        shard(pillar, (8., 31.), (8., 1.), 5., &ICE);
    })
}

fn gate() -> Picture {
    drawn((32, 36), |gate| {
        for (x, top) in [(3.5, 9.), (28.5, 9.), (9.5, 5.), (22.5, 5.), (16., 1.)] {
            shard(gate, (x, 35.), (x, top), 3., &ICE);
        }
        gate.layer(BRASS[0], |bands| {
            for y in [17., 28.] {
                bands.block((1., y), (30., 1.), BRASS[3]);
                bands.block((1., y + 1.), (30., 1.), BRASS[1]);
            }
        });
        let lock = grid(
            "..4443.. .443332. 44300322 43300321 33330221 33300221 .322221. ..2111..",
            &BRASS,
            &[],
        );
        gate.layer(BRASS[0], |boss| boss.place(&lock, (16., 23.)));
    })
}

/// The posts that are left of a gate.
fn gateway() -> Picture {
    drawn((32, 36), |gateway| {
        for x in [3.5, 28.5] {
            shard(gateway, (x, 35.), (x, 9.), 3., &ICE);
            for y in [18., 29.] {
                gateway.layer(BRASS[0], |hinge| {
                    hinge.place(&grid("43333 21111", &BRASS, &[]), (x, y))
                });
            }
        }
    })
}

fn bell(lit: bool) -> Picture {
    const BELL: &str =
        "...aa... ..4432.. .443322. .443321. .433321. .433221. 44332221 32222111 ...11...";
    let (ring, floor) = if lit {
        (FIRE[3], FIRE[4])
    } else {
        (RED[2], SNOW[2])
    };
    let metal = if lit {
        [BRASS[0], BRASS[2], BRASS[3], BRASS[4], SNOW[3]]
    } else {
        BRASS
    };
    drawn((16, 16), |plate| {
        plate.oval((8., 8.), (8., 8.), ring);
        plate.oval((8., 8.), (6.7, 6.7), floor);
        plate.layer(BRASS[0], |bell| {
            bell.place(&grid(BELL, &metal, &RED[2..]), (8., 7.))
        });
    })
}

fn arch(phase: f32) -> Picture {
    const CENTRE: (f32, f32) = (48., 52.);
    drawn((96, 84), |arch| {
        for (turn, length) in [(0.2, 45.), (0.8, 45.), (0.35, 47.), (0.65, 47.), (0.5, 51.)] {
            let (sin, cos) = (PI * turn).sin_cos();
            let out = |far: f32| (CENTRE.0 + cos * far * 0.9, CENTRE.1 - sin * far);
            shard(arch, out(30.), out(length), 4.5, &ICE);
        }
        icicles(arch, (34., 28.), 28., 11.);
        let span = drawn((96, 84), |span| {
            span.layer(ICE[0], |ring| {
                ring.paint(|x, y| {
                    let across = (distance(CENTRE, (x, y)) - 23.) / 13.;
                    let stone = ((CENTRE.1 - y).atan2(x - CENTRE.0) / PI * 9.).fract();
                    let level = if stone < 0.11 {
                        1.
                    } else {
                        2.2 + 1.9 * across + when(stone > 0.75, 1.)
                    };
                    ((0.0..1.).contains(&across) && y < CENTRE.1 + 2.).then(|| tone(&ICE, level))
                });
            });
        });
        arch.stamp(&snowed(span, 2., 1), 0, 0);
        for x in [10, 70] {
            for (top, variant) in [(62, 0), (52, 1), (42, 3)] {
                arch.stamp(&ice_block(variant), x, top);
            }
        }
        for side in [-1., 1.] {
            shard(
                arch,
                (48. + side * 39., 83.),
                (48. + side * 44., 60.),
                3.5,
                &ICE,
            );
        }
        twinkle(
            arch,
            &[(47., 7.), (24., 34.), (76., 22.), (76., 66.)],
            phase,
        );
    })
}

/// Cracked like a boulder, so that it asks for a pickaxe.
fn curtain() -> Picture {
    let mut dice = Dice::new(4);
    drawn(CURTAIN, |curtain| {
        for (x, y) in [
            (8., 35.),
            (32., 35.),
            (16., 36.),
            (24., 36.),
            (6., 39.),
            (34., 39.),
            (20., 39.),
        ] {
            shard(
                curtain,
                (x, y),
                (x + dice.jitter(3.), (y - 35.) * 4. + dice.between(1., 6.)),
                4.5,
                &ICE,
            );
        }
        curtain.coat(|cracks| {
            for end in [(12., 14.), (29., 16.), (10., 33.), (28., 35.)] {
                cracks.line(
                    &[(21., 25.), (end.0 + 1., 25.), (end.0 + 1., end.1)],
                    SEA[5],
                );
                cracks.line(&[(20., 24.), (end.0, 24.), end], SLATE[0]);
            }
        });
    })
}

fn splinters() -> Picture {
    drawn(CURTAIN, |ground| {
        for x in [5., 12., 27., 34.] {
            let y = 35. + 3. * noise(1, x, 0.);
            ground.layer(SNOW_EDGE, |chip| {
                chip.place(&grid(".54. 5443 4332", &ICE, &[]), (x, y))
            });
        }
    })
}
