//! Dunes: washes of light and shadow that lie on any ground and give it height.

use std::f32::consts::PI;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, mix},
    chance::noise,
    palette::{BLOOM, Colour, SAND},
    picture::Picture,
};

use crate::prop::save_stills;

const LEE: Colour = mix(BLOOM[1], BLOOM[0], 25);

pub fn save() -> Result<()> {
    let shapes = [(1, (156., 26.)), (2, (128., 20.)), (3, (96., 15.)), (4, (140., 22.)), (5, (70., 10.))];
    save_stills("dune", shapes.map(dune))
}

/// A winding crest, lit to its north and shaded to its south.
fn dune((seed, (length, depth)): (u32, Point)) -> Picture {
    let wash = |colour: Colour, alpha| Some(image::Rgba([colour[0], colour[1], colour[2], alpha]));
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
