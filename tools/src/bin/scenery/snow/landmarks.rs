//! Places to steer by: the hot spring, the frozen falls, the wolf stone, the penguins' perch, the
//! icebound ship and the great crystal.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, encloses, grid, mix, reach, tone, when},
    chance::{Dice, noise},
    palette::{BLOOM, Colour, FIRE, INK, SAND, SEA, SNOW, WOOD},
    picture::Picture,
};

use super::{
    frost::{ICE, RED, SLATE, SNOW_EDGE, heap, icicles, shard, snowed, snowy_rocks, twinkle},
    ice::{BERG, peak},
};
use crate::{
    prop::{looping, save_looks, save_stills},
    rock::rock,
};

const WOLF: Size = (56, 72);
const SHIP: Size = (108, 92);
const AMETHYST: [Colour; 6] = [
    INK[1],
    BLOOM[0],
    BLOOM[1],
    mix(BLOOM[2], SNOW[0], 35),
    BLOOM[3],
    SNOW[3],
];

pub fn save() -> anyhow::Result<()> {
    save_looks("hot_spring", [looping(hot_spring)])?;
    save_looks("frozen_falls", [looping(frozen_falls)])?;
    save_stills("wolf_stone", [wolf_stone()])?;
    save_stills("penguin_perch", [penguin_perch()])?;
    save_looks("icebound_ship", [looping(icebound_ship)])?;
    save_looks("great_crystal", [looping(great_crystal)])
}

fn hot_spring(phase: f32) -> Picture {
    const POOL: Point = (48., 50.);
    let flow = phase / TAU;
    let rim = |spring: &mut Picture, steps: std::ops::Range<u8>| {
        for step in steps {
            // Left and right by turns, from the back to the front.
            let angle = (f32::from(step / 2) + 0.5) * TAU / 22.;
            let side = 1. - when(step % 2 == 0, 2.);
            let foot = (
                POOL.0 + side * 39. * angle.sin(),
                POOL.1 + 4. - 17. * angle.cos(),
            );
            let mut dice = Dice::new(step.into());
            rock(
                spring,
                foot,
                (dice.between(11., 15.), dice.between(7., 10.)),
                &SLATE,
                step.into(),
            );
        }
    };
    drawn((96, 72), |spring| {
        let bank = [
            ((46., 34.), (28., 26.)),
            ((26., 37.), (22., 17.)),
            ((67., 37.), (24., 19.)),
        ];
        snowy_rocks(spring, &bank, &SLATE, 4);
        spring.paint(|x, y| {
            let far = reach((x, y), POOL, (39., 17.)) + 0.06 * noise(1, x / 5., y / 3.);
            let ring = (reach((x, y), (48., 47.), (17., 7.)) - flow).rem_euclid(1.) < 0.13;
            let level =
                3. + when(far > 0.5, 1.) + when(ring && noise(2, x / 5., y / 3.) > -0.2, 1.);
            (far < 1.).then(|| tone(&SEA, level))
        });
        rim(spring, 0..22);
        let duck = grid(
            ".44.... a4b4... .444..4 .444443 ..3333.",
            &FIRE,
            &[FIRE[2], INK[0]],
        );
        spring.layer(WOOD[2], |toy| {
            toy.place(&duck, (64., 53. + when(phase.sin() > 0.5, 1.)))
        });
        for (x, y, lag) in [(30., 50., 0.), (47., 44., 0.4), (60., 46., 0.7)] {
            spring.paint(|column, row| {
                let rise = (y - row) / 36.;
                let middle = x + 3.5 * (rise * 8. - phase + lag * TAU).sin() + 5. * rise;
                let width = 1. + 2.6 * (rise * 3.1).sin();
                let woven = (column + row) as i32 % 2 == 0;
                let within = (column - middle).abs() / width;
                ((0.0..1.).contains(&rise) && (within < 0.4 - rise * 0.3 || within < 1. && woven))
                    .then_some(SNOW[3])
            });
        }
    })
}

fn frozen_falls(phase: f32) -> Picture {
    let mut dice = Dice::new(6);
    drawn((80, 80), |falls| {
        falls.layer(ICE[0], |sheet| sheet.block((16., 10.), (48., 60.), ICE[1]));
        // Three tiers of icicles, each hanging over the one below.
        for (top, length, half_width) in [(42., 32., 25.), (24., 30., 23.), (9., 28., 20.)] {
            for u in [-1., 1., -0.72, 0.72, -0.44, 0.44, -0.15, 0.15] {
                let (x, y) = (40. + u * half_width, top + dice.jitter(2.5));
                let tip = (x + u * 3., y + length * dice.between(0.7, 1.1));
                falls.layer(ICE[1], |icicle| {
                    icicle.limb(&[(x, y), (x + u * 3., y + 5.), tip], (4.2, 0.9), |spot| {
                        tone(
                            &ICE[2..],
                            2.3 + 1.7 * spot.light - spot.along * 0.9 - u * 0.4,
                        )
                    });
                });
            }
        }
        for (centre, radii) in [
            ((26., 6.), (11., 4.)),
            ((54., 6.), (11., 4.)),
            ((40., 6.), (12., 4.5)),
        ] {
            heap(falls, centre, radii);
        }
        snowy_rocks(
            falls,
            &[((11., 73.), (19., 24.)), ((69., 73.), (19., 21.))],
            &SLATE,
            8,
        );
        for (x, y, radius) in [
            (22., 73., 9.),
            (58., 73., 9.),
            (34., 75., 9.),
            (47., 75.5, 8.),
        ] {
            falls.layer(ICE[2], |spray| heap(spray, (x, y), (radius, radius * 0.45)));
        }
        twinkle(falls, &[(30., 18.), (52., 34.), (36., 52.)], phase);
    })
}

fn wolf_stone() -> Picture {
    /// Sitting, with its muzzle raised to the left.
    const BODY: [Point; 21] = [
        (11., 3.),
        (16., 4.),
        (23., 10.),
        (27., 11.),
        (36., 10.),
        (32., 17.),
        (35., 24.),
        (34., 26.),
        (38., 33.),
        (44., 43.),
        (45., 52.),
        (42., 58.),
        (13., 58.),
        (14., 55.),
        (17., 54.),
        (17., 40.),
        (13., 32.),
        (15., 31.),
        (13., 24.),
        (16., 18.),
        (8., 9.),
    ];
    let wolf = drawn(WOLF, |wolf| {
        wolf.layer(SLATE[0], |tail| {
            tail.limb(&[(50., 42.), (53., 54.), (43., 55.)], (1.5, 3.6), |spot| {
                tone(&SLATE, 2.6 + spot.light)
            });
        });
        wolf.layer(SLATE[0], |body| {
            body.paint(|x, y| {
                let lit = when(!encloses(&BODY, (x - 4., y - 1.)), 1.)
                    - when(!encloses(&BODY, (x + 5., y + 1.)), 1.);
                let chisel = when(noise(3, (x - y * 0.4) / 1.5, y / 4.) > 0.55, 1.);
                let agape = encloses(&[(7., 3.), (17., 12.), (7., 7.)], (x, y));
                (encloses(&BODY, (x, y)) && !agape).then(|| tone(&SLATE[1..], 2. + lit - chisel))
            });
            body.line(&[(23., 42.), (23., 57.)], SLATE[0]);
            body.line(&[(38., 42.), (27., 42.), (28., 52.), (32., 55.)], SLATE[1]);
            body.line(&[(26., 57.), (27., 54.), (33., 55.)], SLATE[1]);
            body.line(&[(17., 34.), (23., 40.), (31., 29.)], SLATE[1]);
            body.line(&[(21., 14.), (23., 15.)], SEA[4]);
        });
    });
    drawn(WOLF, |stone| {
        snowy_rocks(stone, &[((28., 71.), (50., 19.))], &SLATE, 4);
        stone.stamp(&snowed(wolf, 1.6, 2), 0, 0);
    })
}

/// Steps of ice, with a fish laid on the highest as if it were the mace.
fn penguin_perch() -> Picture {
    drawn((88, 68), |perch| {
        peak(perch, (62., 48.), (42., 36.), 1);
        peak(perch, (33., 48.), (56., 47.), 2);
        for (centre, radii) in [
            ((44., 50.), (38., 9.)),
            ((40., 43.), (25., 7.)),
            ((45., 36.), (12., 4.)),
        ] {
            let y = centre.1;
            perch.layer(ICE[0], |step| {
                step.paint(|x, row| {
                    let ragged = 1. + 0.13 * noise(2, (x / 5.).floor(), y);
                    let side = tone(&ICE, 3.2 + noise(1, x / 2., y) - (x - 44.) / 50.);
                    let top = tone(&SNOW, 3.3 + noise(4, x / 6., row / 2.));
                    let within = |row: f32| reach((x, row), centre, radii) < ragged;
                    within(row - (row - y).clamp(0., 5.))
                        .then(|| if within(row) { top } else { side })
                });
            });
        }
        let fish = grid("..3333..3 .30333333 222222.22 .1111...1", &FIRE, &[]);
        perch.layer(WOOD[0], |mace| mace.place(&fish, (45., 35.)));
        snowy_rocks(
            perch,
            &[((11., 66.), (15., 10.)), ((76., 67.), (17., 11.))],
            &BERG,
            2,
        );
    })
}

fn icebound_ship(phase: f32) -> Picture {
    const HULL: [Point; 8] = [
        (10., 52.),
        (30., 54.),
        (32., 61.),
        (72., 58.),
        (96., 46.),
        (92., 68.),
        (80., 86.),
        (17., 86.),
    ];
    drawn(SHIP, |ship| {
        for end in [(14., 52.), (104., 40.), (36., 58.)] {
            ship.line(&[(50., 10.), ((50. + end.0) / 2., 38.), end], SNOW[0]);
        }
        ship.layer(WOOD[0], |deck| {
            deck.polygon(
                &[
                    (11., 46.),
                    (31., 46.),
                    (34., 51.),
                    (70., 48.),
                    (95., 45.),
                    (74., 64.),
                    (11., 64.),
                ],
                WOOD[1],
            );
            heap(deck, (54., 57.), (26., 6.));
            heap(deck, (21., 50.), (10., 4.));
        });
        ship.layer(WOOD[0], |spars| {
            for (spar, girth) in [
                ([(55., 57.), (49., 4.)], 2.2),
                ([(88., 51.), (104., 40.)], 1.6),
            ] {
                spars.limb(&spar, (girth, girth * 0.6), |spot| {
                    tone(&WOOD, 2.6 + 1.4 * spot.light)
                });
            }
        });
        ship.layer(SNOW_EDGE, |sail| {
            sail.paint(|x, y| {
                let drop = y - 20. + (x - 51.) * 0.12;
                let hem = 15. + 8. * noise(5, x / 4., 0.);
                let canvas = [SNOW[1], mix(SAND[3], SNOW[1], 50), SAND[4]];
                ((33.0..70.).contains(&x) && (0.0..hem).contains(&drop))
                    .then(|| tone(&canvas, 2. + (x * 0.7).sin() - drop / 22.))
            });
        });
        ship.layer(WOOD[0], |yard| {
            yard.limb(&[(29., 22.), (73., 17.)], (1.4, 1.4), |spot| {
                if spot.light > 0. { SNOW[3] } else { WOOD[2] }
            });
        });
        ship.layer(RED[1], |flag| {
            flag.limb(
                &[
                    (51., 5.),
                    (56., 5. + 2. * phase.sin()),
                    (62., 6. + phase.cos()),
                ],
                (2., 0.7),
                |_| RED[3],
            );
        });
        ship.layer(WOOD[0], |hull| {
            hull.paint(|x, y| {
                let strake = y + ((x - 40.) / 18.).powi(2);
                let level = 3. - when(strake % 5. < 1., 1.) - when(strake > 76., 1.);
                let colour = match strake {
                    _ if !encloses(&HULL, (x, y - 2.)) => SNOW[3],
                    65.0..70. => tone(&SEA, level - 1.),
                    _ => tone(&WOOD, level - when(noise(1, x / 7., strake) > 0.4, 1.)),
                };
                encloses(&HULL, (x, y)).then_some(colour)
            });
        });
        icicles(ship, (33., 62.), 36., 9.);
        icicles(ship, (12., 55.), 18., 7.);
        for (x, lean, height) in [(13., -7., 24.), (90., 9., 26.), (74., 3., 17.)] {
            shard(ship, (x, 88.), (x + lean, 88. - height), 5., &ICE);
        }
        let pack = [
            (24., 90., 22.),
            (84., 91., 20.),
            (62., 90., 24.),
            (42., 91., 20.),
        ];
        snowy_rocks(
            ship,
            &pack.map(|(x, y, width)| ((x, y), (width, 11.))),
            &BERG,
            11,
        );
    })
}

fn great_crystal(phase: f32) -> Picture {
    drawn((64, 68), |cluster| {
        for (foot, tip, girth, ramp) in [
            ((24., 61.), (11., 20.), 6., &ICE),
            ((40., 61.), (53., 16.), 6., &ICE),
            ((32., 63.), (31., 1.), 9., &AMETHYST),
            ((20., 65.), (5., 44.), 4., &AMETHYST),
            ((43., 66.), (57., 42.), 4.5, &AMETHYST),
            ((29., 67.), (25., 46.), 4., &ICE),
        ] {
            shard(cluster, foot, tip, girth, ramp);
        }
        twinkle(
            cluster,
            &[(29., 12.), (50., 26.), (14., 30.), (36., 40.)],
            phase,
        );
    })
}
