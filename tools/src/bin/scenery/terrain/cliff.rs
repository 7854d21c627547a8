//! A rock face: a lip of turf above, bare rock, and rubble in shadow at the foot.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::{Brush, Point, grid, mix, tone, when},
    chance::{Dice, noise, speckle},
    palette::Colour,
    picture::Picture,
};

use super::{
    patch::{Patch, SIDE, away_from_sides, tile},
    theme::Cliff,
};

pub const SHADOW: Colour = image::Rgba([0x2a, 0x14, 0x56, 0x68]);
/// The middles of the slabs, which repeat from tile to tile.
const SLABS: [Point; 2] = [(3., 3.), (11., 11.)];

/// Whether the cliff covers a point. Its sides are drawn in, since they are seen edge on.
pub fn stands_at(patch: &Patch, x: f32, y: f32) -> bool {
    let ragged = |x| patch.depth(x, y) + 1.3 * patch.grain(x, y, (4., 3.)) > -0.5;
    ragged(x - 1.5) && ragged(x + 1.5)
}

pub fn face(patch: &Patch) -> Picture {
    let Cliff {
        rock,
        light,
        hanging,
        sprig,
    } = patch.theme.cliff;
    let lip = patch.theme.turf;
    let covers = |x, y| stands_at(patch, x, y);
    let edge_within =
        |x, y: f32, step: f32| (1..=8u8).map(f32::from).find(|n| !covers(x, y + n * step));
    let mut face = tile(|x, y| {
        if !covers(x, y) {
            return (covers(x, y - 3.) || covers(x, y - 6.5)).then_some(SHADOW);
        }
        let (below_lip, above_foot) = (
            edge_within(x, y, -1.).unwrap_or(SIDE),
            edge_within(x, y, 1.).unwrap_or(SIDE),
        );
        let turf = 3.2 + 2. * patch.grain(x, 8., (8., 1.));
        let beside = |gap: f32| !(covers(x - gap, y) && covers(x + gap, y));
        let strand = turf + 14. * speckle(patch.seed(), x / 2., 0.) - 7. - 2. * (x % 2.).floor();
        let level = light(patch, x, y);
        Some(match below_lip {
            1. => lip[4],
            _ if below_lip < turf - 1. => lip[3],
            _ if below_lip < turf => lip[2],
            _ if below_lip < turf + 1. => lip[1],
            _ if below_lip < strand && !hanging.is_empty() => tone(hanging, x % 2.),
            _ if above_foot <= 1. + when(level < 3., 2.) => rock[0],
            _ if above_foot > 4. && beside(1.) => lip[3],
            _ if above_foot > 4. && beside(2.) => lip[4],
            _ if above_foot > 4. && beside(3.) => lip[2],
            _ if beside(4.) => mix(rock[0], rock[1], 50),
            _ if beside(7.) || above_foot < 6. + 6. * patch.grain(x, 8., (8., 1.)).abs() => {
                mix(tone(&rock, level), rock[1], 70)
            }
            _ => tone(&rock, level - when(below_lip < turf + 3., 1.)),
        })
    });
    strew_rubble(patch, &mut face, covers);
    if patch.is_full() && patch.variant == 7 {
        face.place(&grid(sprig, &lip, &[]), (8., 8.));
    }
    face
}

/// The level of light on tall buttresses, two to a tile, which break into ledges at uneven heights.
pub fn crags(patch: &Patch, x: f32, y: f32) -> f32 {
    let seed = patch.seed();
    let wander = |salt: u32| noise(seed + salt, 0., y / 7.) * (y / SIDE * PI).sin();
    let along = x + 1.4 * patch.grain(x, y, (1., 3.));
    let cleft = 9.5 + 4. * wander(1000);
    let (buttress, from_left, width) = match along.rem_euclid(SIDE) {
        along if along < cleft => (0., along, cleft),
        along => (1., along - cleft, SIDE - cleft),
    };
    let past_ridge = from_left - width * (0.5 + 0.3 * wander(2000));
    let luck = speckle(seed, buttress, 1.);
    let below_ledge = y - 4. - 8. * luck - 0.6 * past_ridge.abs();
    let is_cleft = from_left > width - 1.1 - 1.6 * patch.grain(x, y, (2., 2.));
    match below_ledge {
        _ if is_cleft => 1.,
        -2.0..0. if luck < 0.7 => 1. + when(below_ledge < -1. && past_ridge < 0., 1.),
        0.0..3. if luck < 0.7 => 3. + when(past_ridge < 1., 1.),
        _ if past_ridge > 0. => 2.,
        _ => 3. + when(from_left < 1. && luck > 0.4, 1.),
    }
}

/// The level of light on tall, sharp crystals.
pub fn crystals(patch: &Patch, x: f32, y: f32) -> f32 {
    let (across, down) = from_nearest_slab(patch, x, y);
    match across {
        ..-1. => 3. - when(down > 2., 1.),
        ..0. => 4. - when(down > 2., 1.),
        _ => 2. - when(down + across > 3., 1.),
    }
}

/// Where a point lies from the middle of the nearest slab.
fn from_nearest_slab(patch: &Patch, x: f32, y: f32) -> Point {
    let distance = |(dx, dy): Point| dx.abs() + 0.5 * (dy - 0.6 * dx).abs();
    let warp = |salt: u32| noise(patch.seed() + salt, x / 12., y / 14.) * away_from_sides(x, y);
    let (x, y) = (x + 4. * warp(1000), y + 9. * warp(2000));
    let wrap = |offset: f32| (offset + SIDE / 2.).rem_euclid(SIDE) - SIDE / 2.;
    let [first, second] = SLABS.map(|(u, v)| (wrap(x - u), wrap(y - v)));
    if distance(first) < distance(second) {
        first
    } else {
        second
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
            face.place(
                &grid(stone, &patch.theme.cliff.rock, &[]),
                (x, y + dice.between(0., 3.)),
            );
        }
    }
}
