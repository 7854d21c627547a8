//! Dunes: washes of light and shadow that lie on any ground and give it height.

use std::f32::consts::PI;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, mix, when},
    chance::noise,
    palette::{BLOOM, Colour, SAND},
    picture::Picture,
};

use crate::prop::save_stills;

const LEE: Colour = mix(BLOOM[1], BLOOM[0], 25);

pub fn save() -> Result<()> {
    let shapes = [
        (1, (156., 26.)),
        (2, (128., 20.)),
        (3, (96., 15.)),
        (4, (140., 22.)),
        (5, (70., 10.)),
    ];
    save_stills("dune", shapes.map(dune))?;
    save_stills("high_dune", [high_dune()])
}

fn wash(colour: Colour, alpha: u8) -> Option<Colour> {
    Some(image::Rgba([colour[0], colour[1], colour[2], alpha]))
}

/// A summit, whose long slip face falls away to the south, with the runs of sleds down it.
fn high_dune() -> Picture {
    const SIZE: Point = (400., 132.);
    drawn((SIZE.0 as i32, SIZE.1 as i32), |dune| {
        dune.paint(|x, y| {
            let aside = (x / SIZE.0 - 0.5) * 2.;
            let swell = (0.5 + 0.5 * (aside * PI).cos()).powf(0.8);
            let crest = 112. - 78. * swell + 4. * (aside * 7.).sin();
            let down = (y - crest) / (94. * swell);
            // Lines of fall fan out from the summit.
            let fall = (x - SIZE.0 / 2.) / (y + 10.);
            let spur = 0.16 * (down * 5. - 0.6).sin() * down;
            let runnel = noise(4, fall * 11., y / 46.);
            let is_run = [-0.42, 0.55]
                .iter()
                .any(|run| (((fall - run - spur) * (y + 10.)).abs() - 3.).abs() < 0.55);
            let dither = if (x + y) as i32 % 2 == 0 { 0.04 } else { -0.04 };
            match down + 0.07 * runnel {
                _ if swell < 0.03 => None,
                _ if (-1.5..0.).contains(&(y - crest)) => wash(SAND[4], 255),
                depth if down < 0. && depth + dither > -0.15 => wash(SAND[4], 130),
                depth if down < 0. && depth + dither > -0.3 => wash(SAND[4], 64),
                _ if down < 0. => None,
                depth if is_run && depth < 0.9 => wash(SAND[4], 120),
                // The face to the east of the spur is turned from the sun.
                depth if depth + dither < 0.96 => {
                    let shade = if fall > spur { 172. } else { 104. } - when(runnel > 0.35, 24.);
                    wash(
                        LEE,
                        (shade * ((1. - depth) * 4. + dither * 4. + 0.7).floor().min(4.) / 4.)
                            as u8,
                    )
                }
                _ => None,
            }
        });
    })
}

/// A winding crest, lit to its north and shaded to its south.
fn dune((seed, (length, depth)): (u32, Point)) -> Picture {
    drawn((160, 72), |dune| {
        dune.paint(|x, y| {
            let along = (x - 80.) / length + 0.5;
            if !(0.0..1.).contains(&along) {
                return None;
            }
            let swell = (along * PI).sin();
            let crest = 46. - depth * (0.7 * swell + 0.2 * (along * 8. + seed as f32 * 2.).sin());
            let dither = if (x + y) as i32 % 2 == 0 { 0.07 } else { -0.07 };
            let ripple = 0.07 * (x * 0.55 + y * 0.5 + 2. * noise(seed, x / 14., y / 9.)).sin();
            match (y - crest) / (depth * swell.powf(1.3)) {
                _ if (-1.0..0.).contains(&(y - crest)) => wash(SAND[4], (90. + 150. * swell) as u8),
                down if down >= 0. && down + ripple < 0.42 => wash(LEE, 96),
                down if down >= 0. && down + ripple < 0.74 => wash(LEE, 66),
                down if down >= 0. && down + dither < 0.96 => wash(LEE, 32),
                down if down < 0. && down + ripple > -0.3 => wash(SAND[4], 104),
                down if down < 0. && down + dither > -0.7 => wash(SAND[4], 52),
                _ => None,
            }
        });
    })
}
