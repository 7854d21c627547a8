//! Faceted stone, for the rocks of every island.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, encloses, lerp, tone, when},
    chance::{Dice, noise},
    palette::{Colour, LEAF, STONE},
    picture::Picture,
};

/// A [`pile`] that stands on the crag's footprint.
pub const CRAG_ROCKS: [(Point, Point); 4] = [
    ((-3., 34.), (24., 33.)),
    ((10., 37.), (20., 23.)),
    ((-12., 38.), (17., 16.)),
    ((2., 39.), (14., 9.)),
];

/// An outlined rock standing on `foot`: a lit top, with facets that fall from it to the rim.
pub fn rock(
    picture: &mut Picture,
    foot: Point,
    (width, height): Point,
    ramp: &[Colour; 5],
    seed: u32,
) {
    const CORNERS: usize = 8;
    let mut dice = Dice::new(seed);
    let unit: [Point; CORNERS] = std::array::from_fn(|i| {
        let (sin, cos) = (TAU * (i as f32 + 0.5 + dice.jitter(0.28)) / CORNERS as f32).sin_cos();
        // Broad and flat below, so that the rock sits in the ground.
        let (wide, tall) = if sin > 0. {
            (1.35, 1.3)
        } else {
            (dice.between(0.85, 1.15), dice.between(0.9, 1.25))
        };
        ((cos * wide).clamp(-1., 1.), (sin * tall).clamp(-1., 1.))
    });
    let rim = unit.map(|(u, v)| (foot.0 + u * width / 2., foot.1 + (v - 1.) * height / 2.));
    let peak = (
        foot.0 - width * dice.between(0.04, 0.2),
        foot.1 - height * 0.98,
    );
    let flatness = (width / height).min(1.2);
    let top = rim.map(|corner| {
        let pull = dice.between(0.24, 0.44);
        (
            lerp(corner, peak, pull).0,
            lerp(corner, peak, 1. - (1. - pull) * flatness * 0.68).1,
        )
    });

    picture.layer(ramp[0], |rock| {
        rock.polygon(&rim, ramp[2]);
        // Clockwise from the lower right.
        for (i, level) in [1, 2, 2, 3, 3, 3, 2, 1].into_iter().enumerate() {
            let next = (i + 1) % CORNERS;
            rock.polygon(&[rim[i], rim[next], top[next], top[i]], ramp[level]);
        }
        rock.paint(|x, y| {
            let on_edge = !encloses(&top, (x, y + 1.)) || !encloses(&top, (x - 1., y));
            let sunlit = x + (y - peak.1) * 0.4 < peak.0 + width * 0.36;
            let level = 3.
                + when(
                    sunlit && (on_edge || noise(seed, x / 4., y / 2.) > 0.25),
                    1.,
                );
            encloses(&top, (x, y)).then_some(tone(ramp, level))
        });
        rock.darken(&ramp[1..], |x, y| {
            let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
            let undercut = y > foot.1 - height / 2. && !encloses(&rim, (x, y + 1. + height / 14.));
            let pitted = noise(seed + 1, x / 2.5, y / 1.2) > 0.72;
            undercut || pitted
        });
    });
}

/// Stacks rocks, each given by its foot and size, from back to front. `side` mirrors their places.
pub fn pile(
    picture: &mut Picture,
    side: f32,
    rocks: &[(Point, Point)],
    ramp: &[Colour; 5],
    seed: u32,
) {
    let middle = picture.width() as f32 / 2.;
    for (&((x, y), size), i) in rocks.iter().zip(0..) {
        rock(picture, (middle + side * x, y), size, ramp, seed + i);
    }
}

/// Grows moss on a rock's upward faces, about `depth` pixels down from its top.
pub fn mossy(mut rock: Picture, seed: u32, depth: f32) -> Picture {
    let bare = rock.clone();
    let grows = |x: f32, y: f32| {
        let cover = depth * (0.35 + noise(seed, x / 7., y / 9.)) + 1.5 * noise(seed, x / 1.5, 0.);
        let above = bare.get(x as i32, (y - cover).floor() as i32);
        cover > 2. && above[3] == 0 && STONE[1..].contains(&bare.get(x as i32, y as i32))
    };
    rock.paint(|x, y| {
        let level = STONE
            .iter()
            .position(|&colour| colour == bare.get(x as i32, y as i32))? as f32;
        grows(x, y).then(|| tone(&LEAF, if grows(x, y + 1.) { level.max(2.) } else { 2. }))
    });
    rock
}
