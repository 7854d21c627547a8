//! Fresh water in an earthy bank, with ripples that open and fade.

use std::f32::consts::{PI, TAU};

use archipelago_tools::{
    brush::{grid, mix},
    palette::Colour,
    picture::Picture,
};

use super::{
    patch::{Patch, tile},
    theme::Pond,
};

pub const FRAMES: usize = 4;

/// All of one size, so that a ripple is scattered to the same place in every frame.
const RIPPLE: [&str; FRAMES] = [
    "....... ..00...",
    "..111.. .0...0.",
    "..0.0.. 01...10",
    "....... 0.....0",
];

pub fn shallow(patch: &Patch) -> Picture {
    let Pond {
        water: [deep, shallow, crest],
        bank,
        verge,
    } = patch.theme.pond;
    let covers = |x, y| patch.depth(x, y) + 0.9 * patch.grain(x, y, (4., 4.)) > -1.;
    let phase = TAU * patch.frame as f32 / FRAMES as f32;
    let mut pond = tile(|x, y| {
        if !covers(x, y) {
            let rim =
                covers(x, y - 1.) || covers(x - 1., y) || covers(x + 1., y) || covers(x, y + 2.);
            return rim.then_some(verge[2]);
        }
        let below_bank = (1..=7u8).find(|&rise| !covers(x, y - f32::from(rise)));
        let beside_bank =
            |gap: f32| !covers(x - gap, y) || !covers(x + gap, y) || !covers(x, y + gap);
        let lapping = ((x + y) * PI / 8. + phase).sin() > -0.2;
        let clod = patch.grain(x, y, (8., 2.));
        Some(match below_bank {
            Some(1) => verge[1],
            Some(2) if clod > 0.1 => verge[0],
            Some(2 | 5) => bank[0],
            Some(3 | 4) if clod < -0.25 => bank[2],
            Some(3 | 4) => bank[1],
            _ if beside_bank(1.) => verge[0],
            Some(6) if lapping => crest,
            Some(_) => deep,
            None if beside_bank(2.) && lapping => crest,
            None => shallow,
        })
    });
    ripple(patch, &mut pond, shallow, crest);
    pond
}

pub fn deep(patch: &Patch) -> Picture {
    let [deep, shallow, _] = patch.theme.pond.water;
    let drift = [0., 1., 0., -1.][patch.frame];
    let mut pond =
        tile(
            |x, y| match patch.depth(x, y) + 2. * patch.grain(x + drift, y, (3., 8.)) {
                2.0.. => Some(deep),
                -2.0.. => Some(mix(deep, shallow, 50)),
                _ => None,
            },
        );
    ripple(patch, &mut pond, deep, shallow);
    pond
}

fn ripple(patch: &Patch, pond: &mut Picture, water: Colour, crest: Colour) {
    if patch.is_full() {
        let stage = RIPPLE[(patch.frame + patch.variant) % FRAMES];
        patch.scatter(pond, &[grid(stage, &[mix(water, crest, 50), crest], &[])]);
    }
}
