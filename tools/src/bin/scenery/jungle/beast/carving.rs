//! What the beast and its brood are made of: black wood, thorn and blossom.

use archipelago_tools::{
    brush::{Brush, Point, Spot, drawn, grid, mix, tone, when},
    chance::noise,
    palette::{BLOOM, Colour, FIRE, INK, SAND, SKIN, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::pose::Bone;

pub type Ramp = [Colour; 5];

pub const BLACK_WOOD: Ramp = [
    mix(INK[0], INK[1], 35),
    mix(INK[1], WOOD[0], 45),
    mix(INK[2], WOOD[1], 40),
    mix(STONE[1], WOOD[2], 50),
    mix(STONE[2], SAND[1], 55),
];
/// Blood red to bone. The blight and the sick tree are dark violet, and what attacks must show
/// against them.
pub const THORN: Ramp = [FIRE[0], FIRE[1], SKIN[1], SAND[3], SAND[4]];
pub const PETAL: Colour = mix(BLOOM[3], SNOW[3], 65);

/// Lays down a shape as an outlined, rounded piece of wood whose grain runs along a bone.
pub fn carve(
    picture: &mut Picture,
    ramp: &[Colour],
    bone: Bone,
    roughness: f32,
    shape: impl FnOnce(&mut Picture),
) {
    let shape = drawn(picture.size(), shape);
    picture.layer(INK[0], |piece| {
        for (x, y) in shape.points().filter(|&(x, y)| shape.is_painted(x, y)) {
            let near_edge = |dx, dy| !shape.is_painted(x + dx, y + dy);
            let lit = when(near_edge(0, -1) || near_edge(-1, -1), 1.)
                + when(near_edge(-2, -2) || near_edge(0, -3), 1.);
            let shaded = when(near_edge(1, 1), 0.6) + when(near_edge(2, 4), 0.9);
            let (along, across) = bone.under((x as f32 + 0.5, y as f32 + 0.5));
            let grain = match (across + 2.6 * noise(3, along / 7., across / 6.)).rem_euclid(5.) {
                ..1.1 => -1.6,
                ..2.2 => 0.55,
                _ => 0.,
            };
            piece.put(x, y, tone(ramp, 2.5 + lit - shaded + grain * roughness));
        }
    });
}

/// [`Brush::limb`] on a patch that just holds it, which is far quicker in so large a frame.
pub fn limb(
    picture: &mut Picture,
    path: &[Point],
    radii: (f32, f32),
    shader: impl Fn(Spot) -> Colour,
) {
    let margin = radii.0.max(radii.1) + 1.;
    let corner = |pick: fn(f32, f32) -> f32| {
        path.iter()
            .fold(path[0], |a, b| (pick(a.0, b.0), pick(a.1, b.1)))
    };
    let (low, high) = (corner(f32::min), corner(f32::max));
    let (left, top) = ((low.0 - margin).floor(), (low.1 - margin).floor());
    let path: Vec<_> = path.iter().map(|&(x, y)| (x - left, y - top)).collect();
    let size = (
        (high.0 + margin - left) as i32,
        (high.1 + margin - top) as i32,
    );
    picture.stamp(
        &drawn(size, |patch| patch.limb(&path, radii, shader)),
        left as i32,
        top as i32,
    );
}

/// A round, tapering stem, without an outline.
pub fn stem(picture: &mut Picture, ramp: &[Colour], path: &[Point], radii: (f32, f32)) {
    limb(picture, path, radii, |spot| {
        tone(ramp, 2.5 + 2.2 * spot.light)
    });
}

/// A spike that pales towards its point, without an outline.
pub fn thorn(picture: &mut Picture, path: &[Point], radius: f32) {
    picture.line(path, THORN[4]);
    limb(picture, path, (radius, 0.3), |spot| {
        tone(&THORN, 0.7 + 3.4 * spot.along + 1.6 * spot.light)
    });
}

pub fn tusk(picture: &mut Picture, path: [Point; 3], radius: f32) {
    picture.layer(INK[0], |tusk| {
        tusk.line(&path, SAND[4]);
        limb(tusk, &path, (radius, 0.5), |spot| {
            tone(&SAND, 3. + 1.5 * spot.along + 2. * spot.light)
        });
    });
}

/// A flower, from a bud at 0 to fully open at 1.
pub fn flower(picture: &mut Picture, at: Point, open: f32) {
    let petals = match open {
        0.7.. => "..aa... .3aa3a. a33b3aa aabbb32 .23b321 .33233. .21.21.",
        0.35.. => ".a3. a3b3 3b32 .21.",
        0.0.. => "a3 32",
        _ => ".",
    };
    picture.place(&grid(petals, &BLOOM, &[PETAL, FIRE[4]]), at);
}
