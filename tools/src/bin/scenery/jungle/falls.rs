//! Waterfalls, to lay over a cliff between two waters.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, drawn, tone, when},
    chance::speckle,
    palette::SEA,
    picture::Picture,
};

use crate::prop::{looping, save_looks};

pub fn save() -> anyhow::Result<()> {
    save_looks("waterfall", [looping(|phase| fall(48., 88., phase))])?;
    save_looks("cascade", [looping(|phase| fall(32., 72., phase))])
}

/// Ripples, a bright lip, a sheet of falling streaks and a bank of foam.
fn fall(width: f32, height: f32, phase: f32) -> Picture {
    const MARGIN: f32 = 10.;
    const STREAK: f32 = 24.;
    let (middle, foot) = (MARGIN + width / 2., height - 11.);
    drawn(((width + 2. * MARGIN) as i32, height as i32), |fall| {
        fall.paint(|x, y| {
            let inset = width / 2. - (x - middle).abs();
            let strand = |salt: f32| speckle(1, x / 2., salt);
            let drop = y - 13. - 2. * strand(0.) - (inset / 4.).min(3.);
            let streak = (y / STREAK - phase / TAU + strand(1.)).rem_euclid(1.);
            let level = match drop {
                ..-5. if streak > 0.2 || strand(2.) < 0.5 => return None,
                ..0. => 4.,
                ..2. => 5.,
                _ if inset < 1. => 1.,
                _ if streak < 0.12 + 0.2 * y / height && strand(3.) > 0.35 => 5.,
                _ if streak < 0.55 => 4. - when(inset < 4., 1.),
                _ => 3. - when(inset < 4. || strand(2.) < 0.3, 1.),
            };
            (inset > 0. && y < foot).then(|| tone(&SEA, level))
        });
        fall.oval((middle, foot + 4.), (middle - 1., 7.), SEA[4]);
        for (colour, lift) in [(SEA[3], -1.5), (SEA[5], 0.)] {
            for i in 0..=(width / 6.) as u8 {
                let swell = (phase + f32::from(i) * 2.4).sin();
                let centre = (
                    MARGIN + f32::from(i) * 6.,
                    foot - lift + f32::from(i % 2) * 2. - swell,
                );
                fall.oval(centre, (5. + swell, 4.5 + swell), colour);
                fall.dot((centre.0 + 2. * swell, foot - 10. - 3. * swell), SEA[5]);
            }
        }
    })
}
