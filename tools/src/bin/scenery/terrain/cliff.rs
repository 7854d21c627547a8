//! A rock face: a lip of turf above, bare rock, and rubble in shadow at the foot.

use archipelago_tools::{
    brush::{Brush, Point, grid, tone, when},
    chance::{Dice, noise, speckle},
    palette::Colour,
    picture::Picture,
};

use super::{
    patch::{Patch, SIDE, away_from_sides, tile},
    theme::Cliff,
};

const SHADOW: Colour = image::Rgba([0x1a, 0x14, 0x46, 0x55]);
/// The middles of the slabs, which repeat from tile to tile.
const SLABS: [Point; 2] = [(3., 3.), (11., 11.)];

pub fn face(patch: &Patch) -> Picture {
    let Cliff { rock, light, hanging, sprig } = patch.theme.cliff;
    let lip = patch.theme.turf;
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
        let strand = turf + 14. * speckle(patch.seed(), x / 2., 0.) - 7. - 2. * (x % 2.).floor();
        Some(match below_lip {
            1. => lip[4],
            _ if below_lip < turf - 1. => lip[3],
            _ if below_lip < turf => lip[2],
            _ if below_lip < turf + 1. => lip[1],
            _ if below_lip < strand && !hanging.is_empty() => tone(hanging, x % 2.),
            _ if above_foot == 1. => rock[0],
            _ if beside(turf_aside - 1.) => lip[2],
            _ if beside(turf_aside) => lip[1],
            _ => {
                let gloom =
                    when(below_lip < turf + 3., 1.5) + when(above_foot < 7. || !covers(x + 5., y), 1.);
                tone(&rock, light(patch, x, y) - gloom.min(1.5))
            }
        })
    });
    strew_rubble(patch, &mut face, covers);
    if patch.is_full() && patch.variant == 7 {
        face.place(&grid(sprig, &lip, &[]), (8., 8.));
    }
    face
}

/// The level of light on upright slabs.
pub fn slabs(patch: &Patch, x: f32, y: f32) -> f32 {
    let slab_at = |x, y| from_nearest_slab(patch, x, y, |(dx, dy)| dx.abs() + 0.3 * dy.abs());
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

/// The level of light on level beds of rock, where the hard ones jut out over the soft.
pub fn strata(patch: &Patch, x: f32, y: f32) -> f32 {
    const BEDS: [f32; 16] = [4., 3., 3., 3., 2., 1., 2., 2., 4., 3., 2., 3., 3., 2., 1., 1.];
    let height = (y + 2.2 * patch.grain(x, y, (2., 1.))).rem_euclid(SIDE - 0.01);
    let bed = (height / 8.).floor();
    let cracked = x.floor() == (speckle(patch.seed(), bed, 0.) * 22.).floor();
    (BEDS[height as usize] - when(cracked, 2.) - when(patch.grain(x, y, (4., 2.)) > 0.45, 1.)).max(1.)
}

/// The level of light on a heap of round boulders.
pub fn boulders(patch: &Patch, x: f32, y: f32) -> f32 {
    let (across, down) = from_nearest_slab(patch, x, y, |(dx, dy)| dx.hypot(dy));
    match across.hypot(down * 1.1) {
        6.0.. => 1.,
        _ => (3.1 - 0.17 * across - 0.27 * down + 0.5 * patch.grain(x, y, (8., 8.))).max(1.),
    }
}

/// The level of light on tall, sharp crystals.
pub fn crystals(patch: &Patch, x: f32, y: f32) -> f32 {
    let (across, down) = from_nearest_slab(patch, x, y, |(dx, dy)| dx.abs() + 0.5 * (dy - 0.6 * dx).abs());
    match across {
        ..-1. => 3. - when(down > 2., 1.),
        ..0. => 4. - when(down > 2., 1.),
        _ => 2. - when(down + across > 3., 1.),
    }
}

/// Where a point lies from the middle of the slab that is nearest by some measure of `distance`.
fn from_nearest_slab(patch: &Patch, x: f32, y: f32, distance: fn(Point) -> f32) -> Point {
    let warp = |salt: u32| noise(patch.seed() + salt, x / 12., y / 14.) * away_from_sides(x, y);
    let (x, y) = (x + 4. * warp(1000), y + 9. * warp(2000));
    let wrap = |offset: f32| (offset + SIDE / 2.).rem_euclid(SIDE) - SIDE / 2.;
    let [first, second] = SLABS.map(|(u, v)| (wrap(x - u), wrap(y - v)));
    if distance(first) < distance(second) { first } else { second }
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
            face.place(&grid(stone, &patch.theme.cliff.rock, &[]), (x, y + dice.between(0., 3.)));
        }
    }
}
