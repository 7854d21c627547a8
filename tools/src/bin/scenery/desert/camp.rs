//! What travellers have put up: a tent, rugs, a well, and posts that mark the way.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, encloses, grid, mix, reach, tone, when},
    palette::{BLOOM, Colour, FIRE, INK, LEAF, SAND, SEA, SNOW, WOOD},
    picture::Picture,
};

use super::{ASHLAR, COPPER, GLAZE, OUTLINE, masonry::courses};
use crate::prop::{looping, save_looks, save_stills};

const MADDER: [Colour; 4] = [
    mix(FIRE[0], BLOOM[0], 50),
    FIRE[0],
    FIRE[1],
    mix(FIRE[1], FIRE[2], 60),
];
const INDIGO: [Colour; 4] = [INK[1], SEA[0], SEA[1], SEA[2]];
const CANVAS: [Colour; 4] = [ASHLAR[1], ASHLAR[2], SAND[3], SAND[4]];

pub fn save() -> Result<()> {
    save_looks(
        "nomad_tent",
        [MADDER, INDIGO].map(|dye| looping(|phase| tent(&dye, phase))),
    )?;
    save_stills("nomad_rug", [MADDER, INDIGO].map(rug))?;
    save_stills("desert_well", [well()])?;
    save_looks("sled_post", [looping(sled_post)])?;
    save_looks("tide_post", [looping(tide_post)])
}

fn pole(picture: &mut Picture, from: Point, to: Point, radius: f32) {
    picture.layer(WOOD[0], |pole| {
        pole.limb(&[from, to], (radius, radius), |spot| {
            tone(&WOOD[1..], 2. + 1.6 * spot.light)
        })
    });
}

fn pennant(
    picture: &mut Picture,
    hoist: Point,
    (length, breadth): Point,
    dye: &[Colour; 4],
    phase: f32,
) {
    picture.layer(dye[0], |flag| {
        flag.paint(|x, y| {
            let out = (x - hoist.0) / length;
            let wave = out * 6. - phase;
            let across = y - hoist.1 - 1.8 * out * wave.sin();
            ((0.0..1.).contains(&out) && across.abs() < breadth * (1. - 0.85 * out))
                .then(|| tone(dye, 2.8 + 0.7 * wave.cos()))
        });
    });
}

/// A low tent of woven strips, slung over three poles.
fn tent(dye: &[Colour; 4], phase: f32) -> Picture {
    const WALLS: [Point; 4] = [(13., 34.), (87., 34.), (91., 59.), (9., 59.)];
    const PEAKS: [Point; 3] = [(26., 17.), (50., 10.), (74., 17.)];
    let woven = |x: f32, strip: f32, level: f32| match strip.rem_euclid(10.) {
        ..5. => tone(dye, level),
        6.0..9. if (x + strip.floor()) % 4. < 1. => tone(&COPPER, level),
        6.0..9. => tone(&CANVAS, level),
        _ => dye[0],
    };
    drawn((100, 60), |tent| {
        for (eave, peg) in [((7., 38.), (2., 55.)), ((93., 38.), (97., 55.))] {
            tent.line(&[eave, peg], WOOD[1]);
            pole(tent, peg, (peg.0, 58.), 0.9);
        }
        pennant(tent, (51., 4.), (11., 2.4), dye, phase);
        for (x, y) in PEAKS {
            pole(tent, (x, y - when(x == 50., 4.) - 4.), (x, y + 4.), 1.);
        }
        tent.layer(OUTLINE, |walls| {
            walls.paint(|x, y| {
                let doorway = 12. + ((y - 34.) / 5.).powi(2).min(8.);
                let gloom = when(y < 44., 1.) + when(x > 80. || x % 6. < 1., 1.);
                let colour = match (x - 50.).abs() - doorway {
                    ..0. if y > 53. => dye[usize::from((x + y) % 6. < 3.)],
                    ..0. => INK[0],
                    ..3. => tone(dye, 3. - gloom),
                    _ => tone(&CANVAS, 2.5 - gloom),
                };
                encloses(&WALLS, (x, y)).then_some(colour)
            });
            walls.place(
                &grid("..1.. ..1.. .232. .343. .343. .121.", &COPPER, &[]),
                (57., 41.),
            );
        });
        pole(tent, (43., 58.), (43., 34.), 1.);
        tent.layer(OUTLINE, |roof| {
            roof.paint(|x, y| {
                let slopes = PEAKS.map(|(u, v)| (v + 2.1 * (x - u).abs().powf(0.68), x < u));
                let (ridge, is_lit) = slopes.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
                let hem = 40. - 6. * (1. - ((x - 50.) / 24.).powi(2)).max(0.);
                let strip = (y - ridge) / (hem - ridge).max(12.) * 24.;
                let is_tassel = x % 4. < 1. && y < hem + 2.;
                let colour = if y > hem {
                    COPPER[3]
                } else {
                    woven(x, strip, 2. + when(is_lit, 1.))
                };
                ((x - 50.).abs() < 44. && y > ridge && (y < hem || is_tassel)).then_some(colour)
            });
        });
    })
}

fn rug(dye: [Colour; 4]) -> Picture {
    drawn((40, 22), |rug| {
        rug.paint(|x, y| {
            let (u, v) = ((x - 20.).abs(), (y - 11.).abs());
            let diamond = ((u + 5.) % 10. - 5.).abs() + v;
            match (18. - u).min(11. - v) {
                ..0. => (y as i32 % 2 == 0).then_some(SAND[4]),
                ..1. => Some(dye[0]),
                ..3. => Some(if (x + y) % 4. < 2. { COPPER[3] } else { dye[1] }),
                ..4. => Some(dye[0]),
                _ if diamond < 2. => Some(GLAZE[3]),
                _ if (4.0..5.).contains(&diamond) => Some(SAND[4]),
                _ => Some(dye[2]),
            }
        });
    })
}

fn well() -> Picture {
    drawn((40, 46), |well| {
        well.layer(OUTLINE, |ring| {
            ring.paint(|x, y| {
                let is_wall = reach((x, y), (20., y.clamp(30., 38.)), (14., 7.)) < 1.;
                let sag = 7. * (1. - ((x - 20.) / 14.).powi(2)).max(0.).sqrt();
                is_wall.then(|| {
                    tone(
                        &ASHLAR,
                        courses(1, (x, y - sag + 2.), (7., 4.), 3.3 - (x - 14.) / 16.).max(1.),
                    )
                })
            });
            ring.oval((20., 30.), (14., 7.), ASHLAR[5]);
            ring.oval((20., 29.5), (13., 6.), ASHLAR[4]);
            ring.oval((20., 30.), (10., 4.4), ASHLAR[1]);
            ring.oval((20., 31.6), (8.6, 2.8), SEA[3]);
            ring.block((15., 31.), (4., 1.), SEA[5]);
            ring.block((21., 32.), (3., 1.), SEA[4]);
        });
        pole(well, (7., 30.), (7., 10.), 1.4);
        pole(well, (33., 30.), (33., 10.), 1.4);
        well.block((19., 12.), (1., 8.), WOOD[1]);
        well.layer(WOOD[0], |bucket| {
            bucket.place(
                &grid("411113 443321 aaaaaa .4321.", &WOOD, &GLAZE[2..]),
                (20., 21.),
            )
        });
        well.layer(OUTLINE, |awning| {
            awning.paint(|x, y| {
                let across = (x - 20.) / (13. + y * 0.45);
                let is_dyed = (across * 3.5 + 0.5).rem_euclid(2.) < 1.;
                let colour = tone(
                    if is_dyed { &MADDER } else { &CANVAS },
                    3. - when(y > 10., 1.),
                );
                (across.abs() < 1. && y > 2. && y < 12. + when(is_dyed, 1.)).then_some(colour)
            });
        });
    })
}

fn sled_post(phase: f32) -> Picture {
    const STARS: [Point; 5] = [(15., 41.), (19., 34.), (24., 37.), (29., 33.), (32., 40.)];
    drawn((48, 60), |post| {
        pennant(post, (25., 9.), (21., 5.5), &MADDER, phase);
        pole(post, (24., 58.), (24., 5.), 1.7);
        post.layer(WOOD[0], |star| {
            star.place(&grid("..4.. 44433 .432. .3.2.", &COPPER, &[]), (24., 3.))
        });
        post.layer(WOOD[0], |chart| {
            chart.block((10., 28.), (28., 19.), WOOD[2]);
            chart.block((10., 28.), (27., 18.), WOOD[4]);
            chart.block((12., 30.), (24., 15.), SEA[0]);
            for pair in STARS.windows(2) {
                chart.line(pair, SEA[2]);
            }
            for (star, turn) in STARS.into_iter().zip(0u8..) {
                let is_bright = (phase + f32::from(turn) * 2.).sin() > 0.;
                chart.place(
                    &grid(
                        if is_bright { ".0. 010 .0." } else { "1" },
                        &[FIRE[3], SNOW[3]],
                        &[],
                    ),
                    star,
                );
            }
        });
    })
}

/// A post with a rag on it, green with weed as high as the tide comes.
fn tide_post(phase: f32) -> Picture {
    drawn((26, 32), |post| {
        pennant(post, (15., 7.), (9., 2.6), &MADDER, phase);
        pole(post, (13., 29.), (13., 4.), 2.1);
        post.stamp(
            &grid(
                "aaab aabb .... .... aaab aabb .... .... .... .2.. 3221 3211 2211 2111 2111",
                &LEAF,
                &[SAND[4], SAND[2]],
            ),
            11,
            14,
        );
    })
}
