//! The moon puzzle: its stones, its lever and the reflections in the water.

use std::f32::consts::TAU;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, mix, tone, when},
    palette::{Colour, INK, SAND, SEA, SNOW, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use super::{
    ASHLAR, COPPER, OUTLINE,
    masonry::{frieze, slab},
};
use crate::prop::{idle, looping, save_looks};

const RADIUS: f32 = 7.;

pub fn save() -> Result<()> {
    save_looks("moon_stone", [with_phases(idle(stone(0)), stone)])?;
    save_looks("moon_lever", [idle(lever(-1.)).still("pulled", lever(1.))])?;
    save_looks(
        "moon_reflection",
        [with_phases(looping(glimmer), reflection).still("missing", missing())],
    )
}

fn with_phases(sheet: Sheet, draw: fn(u8) -> Picture) -> Sheet {
    (0..8).fold(sheet, |sheet, phase| {
        sheet.still(&format!("phase_{phase}"), draw(phase))
    })
}

/// Paints the moon. It waxes from the right, and is full at phase 4.
fn disc(picture: &mut Picture, centre: Point, phase: u8, [dark, crater, lit]: [Colour; 3]) {
    // Crescents are fatter, and gibbous moons leaner, than in the sky, so that each reads at this
    // size.
    let terminator = [1., 0.45, 0., -0.45, -1., -0.45, 0., 0.45][usize::from(phase)];
    picture.paint(|x, y| {
        let (u, v) = ((x - centre.0) / RADIUS, (y - centre.1) / RADIUS);
        let sunward = if phase <= 4 { u } else { -u };
        let is_crater = [(-0.35, -0.3), (0.4, 0.25), (-0.2, 0.5)]
            .iter()
            .any(|(a, b)| (u - a).hypot(v - b) < 0.16);
        (u.hypot(v) < 1.).then(|| match sunward > terminator * (1. - v * v).sqrt() {
            false => dark,
            true if is_crater => crater,
            true => lit,
        })
    });
}

fn stone(phase: u8) -> Picture {
    drawn((24, 32), |stone| {
        slab(stone, (3., 22.), (18., 9.), 4.);
        frieze(stone, (3., 21.), 27.);
        stone.layer(OUTLINE, |wheel| {
            wheel.block((7., 18.), (10., 6.), ASHLAR[2]);
            wheel.limb(&[(12., 12.), (12., 12.)], (10.2, 10.2), |spot| {
                tone(&ASHLAR[1..], 2.8 + 2. * spot.light)
            });
            wheel.oval((12., 12.), (8.2, 8.2), INK[0]);
        });
        disc(
            stone,
            (12., 12.),
            phase,
            [mix(SEA[0], INK[2], 50), SAND[3], mix(SAND[4], SNOW[3], 50)],
        );
    })
}

fn lever(side: f32) -> Picture {
    let knob = (12. + 6. * side, 6.);
    drawn((24, 28), |lever| {
        slab(lever, (4., 16.), (16., 11.), 6.);
        frieze(lever, (4., 20.), 23.);
        lever.block((7., 18.), (10., 2.), INK[1]);
        lever.layer(WOOD[0], |handle| {
            handle.limb(&[(12. + side, 18.), knob], (1.2, 1.2), |spot| {
                tone(&WOOD[2..], 1.2 + spot.light)
            });
            handle.limb(&[knob, knob], (3.4, 3.4), |spot| {
                tone(&COPPER[2..], 1.3 + 1.8 * spot.light)
            });
        });
    })
}

fn reflection(phase: u8) -> Picture {
    drawn((16, 16), |moon| {
        moon.oval((8., 8.), (8., 8.), SEA[1]);
        moon.paint(|x, y| (y % 3. < 1. && (x - 8.).hypot(y - 8.) < 8.).then_some(SEA[3]));
        disc(moon, (8., 8.), phase, [SEA[0], SNOW[2], SNOW[3]]);
    })
}

/// Ripples round a question mark, where a moon should be.
fn missing() -> Picture {
    drawn((16, 16), |gap| {
        gap.paint(|x, y| {
            let is_dash = ((y - 8.).atan2(x - 8.) / TAU * 8. + 0.3).rem_euclid(1.) < 0.6;
            (is_dash && (6.9..8.).contains(&(x - 8.).hypot(y - 8.))).then_some(SEA[4])
        });
        gap.place(
            &grid(
                ".0000. 00..00 ....00 ...00. ..00.. ...... ..00.. ..00..",
                &SEA[5..],
                &[],
            ),
            (8., 8.),
        );
    })
}

fn glimmer(phase: f32) -> Picture {
    drawn((16, 16), |water| {
        for (y, half) in [(3., 2.), (6., 4.), (9., 5.), (12., 3.), (15., 1.5)] {
            let sway = (phase + y).sin();
            water.block(
                (8. - half + sway, y),
                (half * 2., 1.),
                tone(&SEA, 4. + when(sway > 0.5, 1.)),
            );
        }
    })
}
