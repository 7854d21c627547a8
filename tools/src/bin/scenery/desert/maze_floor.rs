//! What lies in the maze's corridors: the moons at its forks, and the litter of ages.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, drawn, grid, mix, reach},
    chance::noise,
    palette::{FIRE, INK, SAND, SNOW},
    picture::Picture,
    sheet::{Sheet, save_variants},
};

use super::{ASHLAR, COPPER, GLAZE, RED_ROCK};

/// Each moon's radius, and where its shadow ends: from 1 at the right rim to -1 at the left.
const PHASES: [(f32, f32); 6] = [
    (4., 0.55),
    (6., 0.45),
    (7., 0.),
    (8., -0.4),
    (8., -1.),
    (9., -1.),
];
const MIDDLE: (f32, f32) = (12., 11.);

pub fn save() -> Result<()> {
    let lying = || Sheet::default().feet(12, 15);
    let moons = (0..PHASES.len()).map(|phase| {
        lying()
            .still("idle", moon(phase, false))
            .still("lit", moon(phase, true))
    });
    save_variants("maze_moon", &moons.collect::<Vec<_>>())?;
    save_variants(
        "maze_litter",
        &litter().map(|picture| lying().still("idle", picture)),
    )
}

/// A waxing moon, in a ring of copper. It grows as it fills, and the last is golden.
fn moon(phase: usize, is_lit: bool) -> Picture {
    let (radius, terminator) = PHASES[phase];
    let is_last = phase == PHASES.len() - 1;
    let shine = if is_last {
        [FIRE[3], FIRE[4], SAND[4]]
    } else {
        [SNOW[1], SNOW[2], SNOW[3]]
    };
    drawn((24, 24), |inlay| {
        inlay.oval(
            MIDDLE,
            (radius + 2., radius + 2.),
            if is_lit { GLAZE[1] } else { COPPER[1] },
        );
        inlay.oval(MIDDLE, (radius + 1., radius + 1.), INK[0]);
        inlay.paint(|x, y| {
            let (across, down) = (x - MIDDLE.0, y - MIDDLE.1);
            let half_width = (radius * radius - down * down).sqrt();
            let is_bright = across >= half_width * terminator;
            let bright = shine[usize::from(is_lit) + usize::from(noise(3, x / 2., y / 2.) < 0.4)];
            (across.abs() < half_width).then_some(if is_bright { bright } else { INK[1] })
        });
    })
}

fn litter() -> [Picture; 6] {
    const BONES: &str =
        ".333....... 30303...... .333...2..2 .2.2....22. .......2..2 ..2.2...... ...2222....";
    const SHARDS: &str = "..43...... .4332...3. 43..21.... 3....1..42 .2111...1.";
    const CANDLE: &str = ".0... .4... .43.. 4432.";
    let dropped = |picture: Picture| {
        drawn((24, 24), |floor| {
            floor.layer(ASHLAR[1], |thing| thing.place(&picture, MIDDLE))
        })
    };
    [
        dropped(grid(BONES, &SNOW, &[])),
        dropped(grid(SHARDS, &RED_ROCK, &[])),
        dropped(grid(CANDLE, &SAND, &[])),
        drawn((24, 24), |floor| {
            floor.line(&[(3., 5.), (12., 4.), (9., 13.), (20., 15.)], ASHLAR[1]);
            floor.line(&[(10., 9.), (14., 7.), (18., 6.)], ASHLAR[1]);
        }),
        // The caretaker's red wool.
        drawn((24, 24), |floor| {
            floor.line(&[(4., 13.), (18., 2.), (2., 2.), (17., 13.)], FIRE[1]);
            floor.oval((18., 12.), (2.2, 2.2), FIRE[1]);
            floor.dot((17., 11.), FIRE[2]);
        }),
        drawn((24, 24), |floor| {
            floor.paint(|x, y| {
                match reach((x, y), MIDDLE, (10., 6.)) + 0.25 * noise(8, x / 3., y / 2.) {
                    ..0.55 => Some(SAND[3]),
                    ..0.95 => Some(mix(SAND[2], ASHLAR[3], 40)),
                    _ => None,
                }
            });
        }),
    ]
}
