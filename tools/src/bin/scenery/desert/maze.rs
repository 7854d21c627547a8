//! The maze: its walls, its gateway, and what stands at its goal.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, tone, when},
    chance::{noise, speckle},
    palette::{Colour, FIRE, INK, SKIN, SNOW, WOOD},
    picture::Picture,
    sheet::{Sheet, save_variants},
};

use super::{
    ASHLAR, COPPER, GLAZE, OUTLINE, RED_ROCK,
    exterior::{ROOFS, roof},
    masonry::{carve, courses, crescent, frieze, slab},
};
use crate::prop::{looping, save_looks, save_stills};

const CELL: f32 = 24.;
/// The tops of walls are much darker than the paving, so that corridors show by torchlight.
const COPING: [Colour; 5] = [
    mix(OUTLINE, RED_ROCK[1], 15),
    mix(OUTLINE, RED_ROCK[1], 45),
    mix(OUTLINE, RED_ROCK[1], 68),
    mix(OUTLINE, RED_ROCK[1], 88),
    mix(RED_ROCK[1], SKIN[0], 60),
];
/// Ways to fill a cell with slabs: left, top, width and height.
const BONDS: [&[[u8; 4]]; 3] = [
    &[[0, 0, 24, 12], [0, 12, 12, 12], [12, 12, 12, 12]],
    &[[0, 0, 12, 24], [12, 0, 12, 12], [12, 12, 12, 12]],
    &[[0, 0, 24, 24]],
];

pub fn save() -> Result<()> {
    let look = |variant| {
        Sheet::default()
            .still("idle", wall(variant))
            .still("roof", roof(variant))
    };
    save_variants("maze_wall", &(0..ROOFS).map(look).collect::<Vec<_>>())?;
    save_stills("maze_door", [gateway(true)])?;
    save_stills("maze_arch", [gateway(false)])?;
    save_looks("pedestal", [looping(pedestal)])?;
    save_stills("ladder", [ladder()])?;
    save_looks("moon_brazier", [looping(brazier)])
}

fn wall(variant: usize) -> Picture {
    let seed = variant as u32;
    drawn((24, 32), |wall| {
        for stone in BONDS[variant % BONDS.len()] {
            let [left, top, width, height] = stone.map(f32::from);
            let base = 2. + when(speckle(seed, left, top) > 0.4, 1.);
            wall.paint(|x, y| {
                let (u, v) = (x - left, y - top);
                let level = match (u.min(v), (width - u).min(height - v)) {
                    (..0., _) | (_, ..0.) => return None,
                    (_, ..1.) => 0.,
                    (..1., _) => 4.,
                    _ => base - when(noise(seed, x / 4., y / 2.) > 0.6, 1.),
                };
                Some(tone(&COPING, level))
            });
        }
        wall.paint(|x, y| {
            (y > CELL).then(|| tone(&ASHLAR, courses(seed, (x, y), (12., 4.), 1.).min(1.)))
        });
        frieze(wall, (0., CELL + 3.), CELL + 1.);
    })
}

/// Two pylons and a lintel, round an opening as wide as a corridor.
fn gateway(is_shut: bool) -> Picture {
    drawn((88, 72), |gate| {
        // The dark of the passage hides the roof, which would show through the opening.
        gate.block((30., 26.), (28., 27.), INK[1]);
        gate.block((30., 26.), (28., 18.), INK[0]);
        if is_shut {
            gate.block((30., 26.), (28., 46.), OUTLINE);
            gate.block((32., 28.), (24., 43.), ASHLAR[1]);
            gate.block((34., 32.), (21., 38.), ASHLAR[2]);
            gate.block((44., 32.), (1., 39.), OUTLINE);
            gate.oval((44., 48.), (10., 10.), COPPER[3]);
            gate.oval((44., 48.), (9., 9.), GLAZE[0]);
            crescent(gate, (44., 48.), 7.4, &SNOW[1..]);
            gate.place(&grid(".4. 444 .4.", &FIRE, &[]), (44., 45.));
        }
        for (middle, glyph) in [(17., 0), (71., 2)] {
            pylon(gate, middle, glyph);
        }
        slab(gate, (26., 18.), (36., 10.), 4.);
        frieze(gate, (26., 62.), 23.);
        gate.layer(OUTLINE, |horns| {
            crescent(horns, (44., 11.), 8., &COPPER[2..])
        });
    })
}

fn pylon(gate: &mut Picture, middle: f32, first_glyph: usize) {
    let inward = (44. - middle).signum();
    gate.layer(OUTLINE, |tower| {
        tower.paint(|x, y| {
            let across = (x - middle) * inward;
            let is_inside =
                across < 14. && across > -9. - (y - 16.) / 9. && (16.0..71.).contains(&y);
            let base = 3. - when(!(23.0..66.).contains(&y), 1.);
            let is_panel = (across - 2.).abs() < 5. && (31.0..61.).contains(&y);
            is_inside.then(|| {
                tone(
                    &ASHLAR,
                    if is_panel {
                        4.
                    } else {
                        courses(5, (x, y - 1.), (10., 5.), base)
                    },
                )
            })
        });
        frieze(tower, (0., 88.), 25.);
        for row in 0..3 {
            carve(
                tower,
                first_glyph + row,
                ((middle + 2. * inward) as i32 - 2, 35 + 8 * row as i32),
                3,
            );
        }
    });
    slab(gate, (middle + 2. * inward - 13., 10.), (26., 10.), 6.);
}

fn pedestal(phase: f32) -> Picture {
    const BLADE: &str = "..321. ...321 ....32 ....32 ....32 ...331 ..331. .aaaa. ..b... ..b...";
    const KEY: &str = ".443. 4...3 4...2 .332. ..3.. ..32. ..3.. ..32.";
    let bob = phase.sin().round() as i32;
    drawn((16, 32), |stand| {
        slab(stand, (2., 26.), (12., 5.), 2.);
        slab(stand, (4., 19.), (8., 8.), 0.);
        frieze(stand, (4., 12.), 22.);
        slab(stand, (1., 14.), (14., 6.), 4.);
        stand.layer(INK[1], |blade| {
            blade.stamp(&grid(BLADE, &SNOW, &[COPPER[3], WOOD[2]]), 8, 4 + bob)
        });
        stand.layer(COPPER[0], |key| {
            key.stamp(&grid(KEY, &COPPER, &[]), 2, 6 - bob)
        });
    })
}

fn ladder() -> Picture {
    drawn((16, 40), |picture| {
        picture.layer(WOOD[0], |ladder| {
            for y in [5., 11., 17., 23., 29., 35.] {
                ladder.block((3., y), (10., 2.), WOOD[2]);
                ladder.block((3., y), (10., 1.), WOOD[4]);
            }
            for x in [2., 12.] {
                ladder.block((x, 1.), (2., 38.), WOOD[2]);
                ladder.block((x, 1.), (1., 38.), WOOD[3]);
            }
            ladder.stamp(&grid("121 .1. .10 ..0", &FIRE, &[]), 12, 14);
        });
    })
}

fn brazier(phase: f32) -> Picture {
    const FLAMES: [(Point, usize); 3] = [((4.6, 12.), 2), ((3.2, 8.5), 3), ((1.8, 5.), 4)];
    drawn((18, 34), |brazier| {
        slab(brazier, (4., 21.), (10., 12.), 3.);
        frieze(brazier, (4., 14.), 27.);
        for ((girth, height), level) in FLAMES {
            let spine = [
                (9., 15.),
                (9. - 1.5 * phase.sin(), 15. - height / 2.),
                (9. + 1.5 * phase.sin(), 15. - height + phase.cos()),
            ];
            brazier.limb(&spine, (girth, 0.6), |_| FIRE[level]);
        }
        brazier.layer(COPPER[0], |bowl| {
            bowl.place(
                &grid(
                    "44433333332222 .333222222111. ..3222221111.. ....221111....",
                    &COPPER,
                    &[],
                ),
                (9., 19.),
            );
        });
    })
}
