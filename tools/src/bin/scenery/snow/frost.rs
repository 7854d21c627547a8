//! What the island's painters share: lying snow, icicles, shards of ice, and their colours.

use archipelago_tools::{
    brush::{Brush, Point, distance, drawn, grid, lerp, mix, reach, tone, when},
    chance::{noise, speckle},
    palette::{Colour, FIRE, INK, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::rock::rock;

pub const ICE: [Colour; 6] = [
    SEA[0],
    mix(SEA[1], SNOW[0], 20),
    mix(SEA[3], SEA[1], 35),
    mix(SEA[4], SEA[3], 45),
    mix(SEA[4], SNOW[2], 60),
    SNOW[3],
];
pub const SLATE: [Colour; 5] = [
    INK[1],
    mix(STONE[0], STONE[1], 60),
    mix(STONE[1], STONE[2], 45),
    STONE[2],
    STONE[3],
];
pub const BRASS: [Colour; 5] = [
    WOOD[0],
    WOOD[2],
    mix(WOOD[3], FIRE[3], 40),
    FIRE[3],
    FIRE[4],
];
pub const RED: [Colour; 4] = [WOOD[0], FIRE[0], FIRE[1], mix(FIRE[1], FIRE[2], 60)];
/// Outlines snow, which its own darkest tone would not part from the ground.
pub const SNOW_EDGE: Colour = mix(SNOW[0], STONE[0], 50);

/// Lays snow about `depth` pixels deep on whatever faces the sky, inside its outline.
pub fn snowed(mut thing: Picture, depth: f32, seed: u32) -> Picture {
    let bare = thing.clone();
    let covered = |x: f32, y: f32| {
        let cover = depth * (1. + 0.45 * noise(seed, x / 4., 0.)) + 1.;
        (1..=cover as i32).any(|rise| !bare.is_painted(x as i32, y as i32 - rise))
    };
    thing.paint(|x, y| {
        let inside = [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .iter()
            .all(|(u, v)| bare.is_painted(x as i32 + u, y as i32 + v));
        let shaded = !bare.is_painted(x as i32 + 3, y as i32 - 1);
        let level = 3. - when(shaded, 1.) - when(!covered(x, y + 1.), 1.);
        (inside && covered(x, y)).then(|| tone(&SNOW, level))
    });
    thing
}

/// Stands capped rocks, each given by its foot and size, from back to front.
pub fn snowy_rocks(picture: &mut Picture, rocks: &[(Point, Point)], ramp: &[Colour; 5], seed: u32) {
    for (&(foot, size), seed) in rocks.iter().zip(seed..) {
        let bare = drawn(picture.size(), |bare| rock(bare, foot, size, ramp, seed));
        picture.stamp(&snowed(bare, size.1.min(22.) * 0.33, seed), 0, 0);
    }
}

/// A rounded heap of snow, lit from the top left.
pub fn heap(picture: &mut Picture, centre: Point, radii: Point) {
    let bright = (centre.0 - radii.0 * 0.22, centre.1 - radii.1 * 0.35);
    picture.paint(|x, y| {
        let level = match reach((x, y), bright, radii) {
            ..0.72 => 3,
            ..1.08 => 2,
            _ => 1,
        };
        (reach((x, y), centre, radii) < 1.).then_some(SNOW[level])
    });
}

/// An outlined, pointed prism.
pub fn shard(picture: &mut Picture, foot: Point, tip: Point, girth: f32, ramp: &[Colour; 6]) {
    let length = distance(foot, tip);
    let neck = lerp(tip, foot, (girth * 1.7 / length).min(0.6));
    let slope = (tip.0 - foot.0) / length;
    let edge = |(x, y): Point, u: f32| {
        (
            x + u * girth,
            y + u * girth * slope - u.abs() * girth * 0.35,
        )
    };
    picture.layer(ramp[0], |prism| {
        for (left, right, level) in [(-1., -0.35, 4), (-0.35, 0.4, 3), (0.4, 1., 2)] {
            let shoulders = [edge(neck, left), edge(neck, right)];
            let base = [edge(foot, right * 0.8), edge(foot, left * 0.8)];
            prism.polygon(&[shoulders, base].concat(), ramp[level]);
            prism.polygon(&[shoulders[0], shoulders[1], tip], ramp[level + 1]);
        }
        prism.darken(&ramp[1..], |x, y| {
            (y - x % 2) as f32 > foot.1 - length * 0.22
        });
        prism.coat(|glint| {
            glint.line(
                &[edge(neck, -0.35), edge(lerp(neck, foot, 0.4), -0.35)],
                ramp[5],
            )
        });
    });
}

/// Hangs icicles of up to `length` pixels from a level edge.
pub fn icicles(picture: &mut Picture, (left, top): Point, width: f32, length: f32) {
    picture.paint(|x, y| {
        let drop = length * speckle(3, (x - left) / 3., top).powi(2) + 1.;
        let (drop, level) = [(drop, 4), (drop * 0.55, 3), (0., 0)][(x - left) as usize % 3];
        (x > left && x < left + width && y > top && y < top + drop).then_some(ICE[level])
    });
}

/// Stars that take turns to flash as the phase goes round.
pub fn twinkle(picture: &mut Picture, places: &[Point], phase: f32) {
    for (&at, turn) in places.iter().zip(0u8..) {
        let star = match (phase + 2.2 * f32::from(turn)).cos() {
            0.75.. => "..2.. ..3.. 23332 ..3.. ..2..",
            0.0.. => ".2. 232 .2.",
            _ => continue,
        };
        picture.place(&grid(star, &SNOW, &[]), at);
    }
}
