//! Where the kraken strikes at the boat: the warning on the water, and the blow.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, Size, distance, drawn, mix},
    chance::noise,
    palette::{BLOOM, Colour, INK, SEA},
    picture::Picture,
    sheet::Sheet,
};

use super::{
    surf::{boil, foam, splash, submerge},
    tentacle::{flesh, spine},
};
use crate::prop::cycle;

const FRAME: Size = (120, 116);
const CENTRE: Point = (60., 82.);
/// How far from the centre the blow hurts.
const RADIUS: f32 = 22.;
/// The waves show through it.
const SHADOW: Colour = image::Rgba([INK[0].0[0], INK[0].0[1], INK[0].0[2], 190]);

/// The arm in one frame: its root from the centre, its angle there, how far it bends over, and how
/// far its tip curls.
type Pose = (Point, f32, f32, f32);

const BLOW: [Pose; 7] = [
    ((0., 22.), 0., -0.2, 1.2),
    ((-1., 6.), 0., -0.5, 2.4),
    ((-5., 2.), -0.35, 0.7, 4.),
    ((-13., 2.), -0.2, 2.6, 1.5),
    ((-24., 4.), 0.05, 3.9, -0.9),
    ((-25., 14.), 0.15, 3.6, -1.),
    ((-25., 25.), 0.15, 3.6, -1.),
];
/// The frame in which the arm comes down on the water.
const CRASH: u8 = 4;
const STRIKE_FRAMES: u8 = 9;

pub fn save() -> anyhow::Result<()> {
    Sheet::default()
        .looped("warning", cycle(8, warning), 60)
        .once("strike", (0..STRIKE_FRAMES).map(strike).collect(), 67)
        .feet(CENTRE.0 as i32, CENTRE.1 as i32)
        .save("slam")
}

fn warning(phase: f32) -> Picture {
    let age = phase / TAU;
    drawn(FRAME, |picture| {
        picture.oval(CENTRE, (RADIUS + 2., RADIUS + 2.), SHADOW);
        // The arm's coil turns below the surface.
        picture.paint(|x, y| {
            let (out, angle) = polar((x, y));
            let coil = (out / 8. - (angle + phase) / TAU).rem_euclid(1.);
            (out < 15. && coil < 0.5).then_some(if coil < 0.2 && out < 12. {
                BLOOM[1]
            } else {
                mix(INK[1], BLOOM[0], 70)
            })
        });
        picture.paint(|x, y| {
            let froth = noise(2, x / 2.5 + 1.5 * phase.cos(), y / 2.5 + 1.5 * phase.sin());
            match RADIUS - polar((x, y)).0 {
                inside if inside < -0.5 - froth.max(0.) * 2. => None,
                inside if inside < 2.2 + froth => Some(SEA[5]),
                inside if inside < 3.8 + 1.8 * froth => Some(SEA[4]),
                _ => None,
            }
        });
        for bubble in 0..10u8 {
            let (sin, cos) = (f32::from(bubble) * TAU / 10.).sin_cos();
            let age = (age + f32::from(bubble) * 0.3).fract();
            let (x, y) = (
                CENTRE.0 + cos * (RADIUS - 2.),
                CENTRE.1 + sin * (RADIUS - 2.),
            );
            if age < 0.6 {
                let size = 1.8 + 3. * age;
                picture.oval((x, y - 1.), (size, size), SEA[5]);
                picture.oval((x + 0.4, y - 0.6), (size - 1.4, size - 1.4), SEA[3]);
            } else {
                picture.oval((x, y - 10. * age), (1.1, 1.1), SEA[5]);
            }
        }
    })
}

/// A point's distance and angle from the centre.
fn polar(at: Point) -> (f32, f32) {
    (
        distance(CENTRE, at),
        (at.1 - CENTRE.1).atan2(at.0 - CENTRE.0),
    )
}

fn strike(frame: u8) -> Picture {
    let step = f32::from(frame);
    let age = step / f32::from(STRIKE_FRAMES - 1);
    let at = |x: f32, y: f32| (CENTRE.0 + x, CENTRE.1 + y);
    drawn(FRAME, |picture| {
        let radii = (RADIUS + 8. + 16. * age, RADIUS + 4. + 6. * age);
        boil(picture, CENTRE, radii, 1.15 - 0.95 * age * age, step);
        splash(picture, 3, at(0., -4.), (50., 52.), 0.3 + step * 0.14);
        if let Some(&(root, lean, bend, curl)) = BLOW.get(usize::from(frame)) {
            let spine = spine(at(root.0, root.1), 1., 84, 12., |along| {
                lean + bend * along + curl * along.powi(4)
            });
            let mut arm = drawn(FRAME, |arm| flesh(arm, &spine, 7));
            submerge(&mut arm, at(root.0, 3.), (14., 5.), step);
            foam(picture, at(root.0, 4.), (20., 12.), step);
            picture.stamp(&arm, 0, 0);
        }
        splash(picture, 4, at(0., 13.), (42., 20.), 0.25 + step * 0.2);
        if let Some(since) = frame.checked_sub(CRASH) {
            splash(
                picture,
                5,
                at(12., 9.),
                (42., 60.),
                0.24 + f32::from(since) * 0.17,
            );
        }
    })
}
