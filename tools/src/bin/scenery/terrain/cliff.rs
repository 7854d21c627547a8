//! A rock face: a grassy lip above, upright slabs, and rubble in shadow at the foot.

use archipelago_tools::{
    palette::{Colour, INK, LEAF, SAND, WOOD},
    picture::Picture,
};

use super::patch::{Patch, SIDE, away_from_sides, tile};
use crate::{
    brush::{Brush, Point, grid, mix, tone, when},
    chance::{Dice, noise},
};

pub const ROCK: [Colour; 5] = [
    WOOD[0],
    mix(WOOD[1], INK[2], 40),
    mix(SAND[0], INK[2], 15),
    mix(SAND[1], SAND[0], 30),
    mix(SAND[2], SAND[1], 40),
];
const SHADOW: Colour = image::Rgba([0x1a, 0x14, 0x46, 0x55]);
/// The middles of the slabs, which repeat from tile to tile.
const SLABS: [Point; 2] = [(3., 3.), (11., 11.)];

pub fn face(patch: &Patch) -> Picture {
    let covers = |x: f32, y: f32| patch.depth(x, y) + 0.8 * patch.grain(x, y, (4., 2.)) > -1.;
    let edge_within = |x, y: f32, step: f32| (1..=8u8).map(f32::from).find(|n| !covers(x, y + n * step));
    let mut face = tile(|x, y| {
        if !covers(x, y) {
            return (covers(x, y - 2.) || covers(x, y - 4.)).then_some(SHADOW);
        }
        let (below_lip, above_foot) =
            (edge_within(x, y, -1.).unwrap_or(SIDE), edge_within(x, y, 1.).unwrap_or(SIDE));
        let turf = 3.2 + 2. * patch.grain(x, 8., (8., 1.));
        let turf_aside = 2.4 + 1.4 * patch.grain(8., y, (1., 8.));
        let beside = |gap: f32| above_foot > 4. && !(covers(x - gap, y) && covers(x + gap, y));
        Some(match below_lip {
            1. => LEAF[4],
            _ if below_lip < turf - 1. => LEAF[3],
            _ if below_lip < turf => LEAF[2],
            _ if below_lip < turf + 1. => LEAF[1],
            _ if above_foot == 1. => ROCK[0],
            _ if beside(turf_aside - 1.) => LEAF[2],
            _ if beside(turf_aside) => LEAF[1],
            _ => {
                let gloom =
                    when(below_lip < turf + 3., 1.5) + when(above_foot < 7. || !covers(x + 5., y), 1.);
                tone(&ROCK, slab_light(patch, x, y) - gloom.min(1.5))
            }
        })
    });
    strew_rubble(patch, &mut face, covers);
    if patch.is_full() && patch.variant == 7 {
        face.place(&grid(".4.4. 34343 23232 .1.21 ...1.", &LEAF, &[]), (8., 8.));
    }
    face
}

/// The level in `ROCK` of the bare face.
fn slab_light(patch: &Patch, x: f32, y: f32) -> f32 {
    let slab_at = |x: f32, y: f32| {
        let warp = |salt: u32| noise(patch.seed() + salt, x / 12., y / 14.) * away_from_sides(x, y);
        let (x, y) = (x + 4. * warp(1000), y + 9. * warp(2000));
        let offsets = SLABS.map(|(u, v)| {
            let wrap = |offset: f32| (offset + SIDE / 2.).rem_euclid(SIDE) - SIDE / 2.;
            (wrap(x - u), wrap(y - v))
        });
        let distance = |(dx, dy): Point| dx.abs() + 0.3 * dy.abs();
        if distance(offsets[0]) < distance(offsets[1]) { offsets[0] } else { offsets[1] }
    };
    let (across, down) = slab_at(x, y);
    let parts = |dx: f32, dy: f32| {
        let (u, v) = slab_at(x + dx, y + dy);
        (u - across - dx).hypot(v - down - dy) > 4.5
    };
    // Here and there two slabs have not parted, which makes one tall buttress of them.
    let fused = patch.grain(x, y, (2., 1.)) > 0.05;
    if parts(1., 0.) && (!fused || down.abs() < 5.) || parts(0., 1.) && !fused {
        1.
    } else if !fused && (parts(0., -1.) || parts(0., -2.) && across < 0.) {
        4.
    } else if across < 0. {
        3.
    } else {
        2.
    }
}

fn strew_rubble(patch: &Patch, face: &mut Picture, covers: impl Fn(f32, f32) -> bool) {
    let mut dice = Dice::new(patch.seed());
    for x in [4. + dice.jitter(1.), 11. + dice.jitter(1.)] {
        let foot = (3..12u8).map(f32::from).find(|&y| {
            covers(x - 3., y - 3.) && covers(x + 3., y - 3.) && covers(x, y) && !covers(x, y + 1.)
        });
        if let Some(y) = foot.filter(|_| dice.chance(0.7)) {
            let stone = dice.pick(&[
                ".111. 14430 13220 .000.",
                ".11. 1430 .00.",
                "..11.. .1441. 143320 132210 .0000.",
            ]);
            face.place(&grid(stone, &ROCK, &[]), (x, y + dice.between(0., 3.)));
        }
    }
}
