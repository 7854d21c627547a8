//! What flies about the beast as it moves. Each takes its progress, and shows only from 0 to 1.

use std::f32::consts::{PI, TAU};

use archipelago_tools::{
    brush::{Brush, Point, distance, grid, reach, tone},
    chance::Dice,
    palette::{BLOOM, CLEAR, Colour, FIRE, INK, SAND, STONE, WOOD},
    picture::Picture,
};

use super::{
    carving::PETAL,
    pose::{FEET, GROUND, turned},
};

pub const EARTH: [Colour; 3] = [WOOD[1], WOOD[2], WOOD[3]];
pub const SPARKS: [Colour; 3] = [FIRE[2], FIRE[3], FIRE[4]];
pub const PETALS: [Colour; 3] = [BLOOM[2], BLOOM[3], PETAL];

/// Puffs that roll away from a hoof, as far as `drift`.
pub fn dust(picture: &mut Picture, from: Point, drift: f32, progress: f32) {
    if !(0.0..1.).contains(&progress) {
        return;
    }
    for (share, size) in [(1., 4.5), (0.55, 3.3), (0.15, 2.2)] {
        let (x, y) = GROUND.at((
            from.0 + drift * share * (0.4 + progress),
            from.1 - 5. * share * progress - 2.,
        ));
        let radius = size * (PI * (0.25 + 0.7 * progress)).sin();
        picture.oval((x, y), (radius * 1.1, radius), STONE[2]);
        picture.oval((x - 0.6, y - 0.9), (radius * 0.9, radius * 0.8), STONE[3]);
        picture.oval((x - 1.2, y - 1.6), (radius * 0.5, radius * 0.4), STONE[4]);
    }
}

/// Bits flung up and out from a point of the frame, which dwindle as they fall.
pub fn spray(
    picture: &mut Picture,
    ramp: &[Colour],
    from: Point,
    (count, range): (u8, f32),
    progress: f32,
) {
    if !(0.0..1.).contains(&progress) {
        return;
    }
    let mut dice = Dice::new(count.into());
    for angle in (0..count).map(|i| -PI * (f32::from(i) + 0.5) / f32::from(count)) {
        let (x, y) = turned(
            (range * dice.between(0.45, 1.) * progress.sqrt(), 0.),
            angle,
        );
        let bit = match progress + dice.jitter(0.25) {
            ..0.5 => ".22 211 10.",
            ..0.85 => "21 10",
            _ => "1",
        };
        picture.place(
            &grid(bit, ramp, &[]),
            (from.0 + x, from.1 + y + 0.3 * range * progress * progress),
        );
    }
}

/// A ball of fire that swells as it draws sparks in.
pub fn kindle(picture: &mut Picture, at: Point, progress: f32) {
    let radius = 2. + 5.5 * progress;
    picture.paint(|x, y| {
        let out = reach((x, y), at, (radius, radius));
        (out < 1.).then(|| tone(&[SAND[4], FIRE[4], FIRE[3], FIRE[2]], 4. * out * out))
    });
    for ray in (0..5u8).map(f32::from) {
        let far = 10. + 10. * (1. - (1.7 * progress + ray * 0.37).fract());
        let ends = [far, far + 3.].map(|far| turned((far, 0.), ray * TAU / 11. - 1.3));
        picture.line(&ends.map(|(x, y)| (at.0 + x, at.1 + y)), FIRE[4]);
    }
}

/// The crescent that the antlers cut, between two angles.
pub fn sweep(picture: &mut Picture, (top, bottom): (f32, f32), width: f32) {
    let centre = GROUND.at((22., -38.));
    picture.paint(|x, y| {
        let along = ((y - centre.1).atan2(x - centre.0) - top) / (bottom - top);
        let depth = 52. - distance(centre, (x, y));
        let inside =
            (0.0..1.).contains(&along) && (0.0..width * (PI * along.sqrt()).sin()).contains(&depth);
        inside.then(|| tone(&[PETAL, BLOOM[3], BLOOM[2]], depth / 2.5))
    });
}

/// Buries what reaches below the ground ahead of the beast, under a heap split by fire.
pub fn heap(picture: &mut Picture, x: f32, height: f32) {
    let x = FEET.0 + x;
    picture.paint(|across, y| (across > x - 37. && y > FEET.1 + 4.).then_some(CLEAR));
    picture.layer(INK[0], |heap| {
        for (dx, share) in [
            (-3., 1.),
            (7., 1.2),
            (-24., 0.5),
            (-12., 0.6),
            (15., 0.6),
            (1., 0.5),
        ] {
            let (centre, radii) = (
                (x + dx, FEET.1 + 4. - height * share * 0.6),
                (6., 1. + height * share * 0.7),
            );
            heap.layer(WOOD[0], |clod| {
                clod.oval(centre, radii, EARTH[0]);
                clod.oval(
                    (centre.0 - 1., centre.1 - 1.),
                    (radii.0 - 1.5, radii.1 - 1.),
                    EARTH[1],
                );
            });
        }
        for dx in [-8., 2., 10.] {
            let crack = [
                (dx, 3.),
                (dx - 3., 0.),
                (dx + 2., 0.),
                (dx * 0.8, 3. - height * 0.8),
            ];
            heap.line(&crack.map(|(dx, dy)| (x + dx, FEET.1 + dy)), FIRE[3]);
        }
    });
}
