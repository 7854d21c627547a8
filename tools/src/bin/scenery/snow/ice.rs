//! Ice on land and afloat: crystals, floes, bergs and a hole to fish in.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, drawn, encloses, grid, reach, tone, when},
    chance::{Dice, noise},
    palette::{Colour, FIRE, INK, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::frost::{ICE, heap, shard, snowy_rocks, twinkle};
use crate::prop::{looping, pickable, save_looks};

pub const BERG: [Colour; 5] = [ICE[1], ICE[2], ICE[3], ICE[4], SNOW[2]];

pub fn save() -> anyhow::Result<()> {
    save_looks(
        "ice_crystal",
        [1, 2, 3].map(|seed| looping(|phase| crystal(seed, phase))),
    )?;
    let floes = [
        (1, (20., 9.)),
        (2, (14., 7.)),
        (3, (9., 5.)),
        (4, (17., 10.)),
        (5, (6., 3.5)),
    ];
    save_looks(
        "floe",
        floes.map(|(seed, radii)| looping(|phase| floe(radii, seed, phase))),
    )?;
    save_looks(
        "iceberg",
        [1., -1.].map(|side| looping(|phase| iceberg(side, phase))),
    )?;
    save_looks("ice_hole", [pickable(ice_hole)])
}

fn crystal(seed: u32, phase: f32) -> Picture {
    let mut dice = Dice::new(seed);
    let height = 12. + 4.5 * seed as f32;
    drawn((26, 30), |cluster| {
        for (u, share, girth) in [(0., 1., 3.6), (-1., 0.62, 2.6), (1., 0.5, 2.6)] {
            let tip = (13. + u * 8. + dice.jitter(2.), 28. - height * share);
            shard(cluster, (13. + u * 3.5, 28. + u.abs()), tip, girth, &ICE);
        }
        twinkle(cluster, &[(12., 32. - height)], phase + seed as f32);
    })
}

/// Broken rings of foam round something afloat. Their lowest row never breaks, which keeps the
/// frames level.
fn wash(picture: &mut Picture, centre: Point, radii: Point, phase: f32) {
    picture.paint(|x, y| {
        let froth = noise(1, x / 3. + phase.cos(), y / 1.5 + phase.sin());
        (reach((x, y), centre, radii) < 1. && (froth > 0. || y > centre.1 + radii.1 - 1.5))
            .then_some(SEA[4])
    });
}

fn floe(radii: Point, seed: u32, phase: f32) -> Picture {
    let mut dice = Dice::new(seed);
    let corner = |i: u8| {
        let (sin, cos) = (TAU * (f32::from(i) + dice.jitter(0.3)) / 7.).sin_cos();
        (24. + cos * radii.0, 12. + sin * radii.1)
    };
    let rim: Vec<Point> = (0..7).map(corner).collect();
    drawn((48, 28), |floe| {
        wash(floe, (24., 15.), (radii.0 + 2., radii.1 + 2.), phase);
        let bob = when(phase.sin() > 0.5 || phase.cos() < -0.5, 1.);
        floe.layer(ICE[1], |slab| {
            slab.paint(|x, y| {
                let side = tone(&ICE, 3.3 + noise(seed, x / 2., 0.));
                (encloses(&rim, (x, y - 3.)) || encloses(&rim, (x, y - 1.5))).then_some(side)
            });
            slab.paint(|x, y| {
                let top = tone(&SNOW, 3.3 + noise(seed, x / 7., (y - bob) / 2.5));
                encloses(&rim, (x, y - bob)).then_some(top)
            });
        });
    })
}

/// A jagged horn of ice, parted by its ridge into a white side and a blue one.
pub fn peak(picture: &mut Picture, foot: Point, (width, height): Point, seed: u32) {
    const RIM: [Point; 11] = [
        (-0.5, 0.08),
        (-0.42, 0.42),
        (-0.28, 0.5),
        (-0.2, 0.82),
        (-0.04, 1.),
        (0.1, 0.88),
        (0.18, 0.62),
        (0.32, 0.66),
        (0.44, 0.34),
        (0.5, 0.08),
        (0., 0.),
    ];
    let rim = RIM.map(|(u, v)| (foot.0 + u * width, foot.1 - v * height));
    picture.layer(ICE[1], |horn| {
        horn.paint(|x, y| {
            let across = (x - foot.0) / width + 0.16 * noise(seed, 0., y / 8.);
            let flute = when(noise(seed, (x + across * y * 0.3) / 3., y / 14.) > 0.3, 1.);
            let level = 5.
                - when(across > 0., 2.)
                - flute
                - when(y > foot.1 - height * 0.22 + 3. * flute, 1.);
            encloses(&rim, (x, y)).then(|| tone(&ICE[1..], level - 1.))
        });
    });
}

fn iceberg(side: f32, phase: f32) -> Picture {
    drawn((64, 60), |berg| {
        wash(berg, (32., 52.), (31., 8.), phase);
        peak(berg, (32. - side * 5., 53.), (42., 50.), 3);
        peak(berg, (32. + side * 13., 55.), (28., 30.), 4);
        let shelves = [(-18., 56., (17., 11.)), (-3., 58., (13., 8.))];
        snowy_rocks(
            berg,
            &shelves.map(|(x, y, size)| ((32. + side * x, y), size)),
            &BERG,
            (5. + side) as u32,
        );
    })
}

fn ice_hole(stocked: bool) -> Picture {
    drawn((28, 22), |hole| {
        hole.layer(SNOW[0], |rim| heap(rim, (13., 15.), (11.5, 6.)));
        hole.oval((13., 15.), (8.5, 4.), ICE[3]);
        hole.oval((13., 16.), (7.5, 3.), SEA[0]);
        hole.layer(WOOD[0], |rod| {
            rod.line(
                &[(24., 15.), (22., 4.), (15., 2. + when(stocked, 2.))],
                WOOD[3],
            )
        });
        hole.line(&[(14., 3. + when(stocked, 2.)), (14., 14.)], STONE[2]);
        hole.place(&grid("22 11", &FIRE, &[]), (14., 15.));
        if stocked {
            let fish = grid("4...4 43.32 .432. .432. 44322 4a322", &STONE, &FIRE[2..]);
            hole.layer(INK[1], |tail| tail.place(&fish, (9., 14.)));
        }
    })
}
