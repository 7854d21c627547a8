//! What the desert's builders knew: courses of stone, bands of glaze, and carved signs.

use archipelago_tools::{
    brush::{Brush, Point, grid, tone, when},
    chance::{noise, speckle},
    palette::Colour,
    picture::Picture,
};

use super::{ASHLAR, GLAZE};

/// A moon, an eye, a wave, a star and a boat.
const GLYPHS: [&str; 5] = [
    ".00. 00.. 0... 00.. .00.",
    ".00. 0..0 .00. ..0. .0..",
    "0.0. .0.0 .... 0.0. .0.0",
    ".0.. 000. .0.. 0.0.",
    ".0.. .00. .0.. 0000 .00.",
];

/// The level in `ASHLAR`, about `base`, of a face laid in blocks of one size.
pub fn courses(seed: u32, (x, y): Point, (width, height): Point, base: f32) -> f32 {
    let row = (y / height).floor();
    let along = x + row * width / 2.;
    let is_joint = y % height > height - 1. || along % width < 1.;
    let is_pale = speckle(seed, along / width, row) > 0.55 && y % height < 2.;
    let is_pitted = noise(seed, x / 2.2, y / 1.2) > 0.74;
    base + if is_joint || is_pitted {
        -1.
    } else {
        when(is_pale, 1.)
    }
}

/// A squared stone: a sunlit top `depth` pixels deep, over its south face.
pub fn slab(picture: &mut Picture, (left, top): Point, (width, height): Point, depth: f32) {
    picture.layer(ASHLAR[0], |slab| {
        slab.paint(|x, y| {
            let (u, v) = (x - left, y - top);
            let level = match v {
                _ if v < depth => 4. + when(v > depth - 1. || u < 1., 1.),
                _ => 3. - when(u > width - 2., 1.) - when(v > height - 1., 1.),
            };
            ((0.0..width).contains(&u) && (0.0..height).contains(&v)).then(|| tone(&ASHLAR, level))
        });
    });
}

/// Glazes a band three pixels tall across whatever is painted between two columns.
pub fn frieze(picture: &mut Picture, (left, right): Point, top: f32) {
    picture.coat(|band| {
        band.paint(|x, y| {
            let is_stud = x % 3. < 1. && (y - top) as i32 == 1;
            let level = if is_stud {
                3.
            } else {
                2. - when(y > top + 2. || x > right - 3., 1.)
            };
            ((left..right).contains(&x) && (top..top + 3.).contains(&y))
                .then(|| tone(&GLAZE, level))
        });
    });
}

/// Cuts a sign into stone, a step darker than the face, or two.
pub fn carve(picture: &mut Picture, glyph: usize, (x, y): (i32, i32), steps: u8) {
    let sign = grid(GLYPHS[glyph % GLYPHS.len()], &ASHLAR, &[]);
    for _ in 0..steps {
        picture.darken(&ASHLAR[1..], |u, v| sign.is_painted(u - x, v - y));
    }
}

/// A crescent that lies on its back, like a boat.
pub fn crescent(picture: &mut Picture, (x, y): Point, radius: f32, ramp: &[Colour]) {
    picture.paint(|u, v| {
        let is_inside =
            (u - x).hypot(v - y) < radius && (u - x).hypot(v - y + radius * 0.5) > radius * 0.82;
        is_inside.then(|| tone(ramp, ramp.len() as f32 * (0.62 - 0.45 * (u - x) / radius)))
    });
}
