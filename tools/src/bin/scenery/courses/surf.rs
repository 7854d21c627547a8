//! White water round whatever stands in the storm.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, reach},
    chance::{Dice, noise},
    palette::{CLEAR, SEA},
    picture::Picture,
};

/// An oval of foam that swells, and frays into lace at its rim.
pub fn foam(picture: &mut Picture, centre: Point, radii: Point, phase: f32) {
    picture.paint(|x, y| {
        let froth = noise(5, x / 3. + phase.cos(), y / 1.6 + phase.sin());
        let depth = (1. - reach((x, y), centre, radii)) * radii.1;
        match depth + 1.3 * froth + 0.7 * (phase + x / 9.).sin() {
            _ if depth < 0. => None,
            2.2.. if froth > -0.45 => Some(SEA[5]),
            1.2.. => Some(SEA[4]),
            0.6.. => Some(SEA[3]),
            _ => None,
        }
    });
}

/// Water that climbs the front of a thing standing in that oval.
pub fn wash(thing: &mut Picture, centre: Point, radii: Point, phase: f32) {
    thing.coat(|water| {
        water.paint(|x, y| {
            let climb = 1.5 * (x * 0.55 + phase).sin() + 1.8 * (x * 0.13 - phase).sin().max(0.);
            match y + climb - waterline(centre, radii, x) {
                1.0.. => Some(SEA[5]),
                0.0.. => Some(SEA[4]),
                _ => None,
            }
        });
    });
}

/// Drops thrown up from a point, once a loop.
pub fn spray(picture: &mut Picture, from: Point, height: f32, phase: f32) {
    let age = (phase / TAU).rem_euclid(1.) * 1.3;
    for (drift, lift) in [(-5., 0.7), (-2., 1.), (2., 0.85), (4., 0.5)] {
        let size = if age < 0.55 { 2. } else { 1. };
        let at = (
            from.0 + drift * age,
            from.1 - height * lift * 4. * age * (1. - age),
        );
        if age < 1. {
            picture.block(at, (size, size), SEA[5]);
        }
    }
}

/// Rubs out what lies below the front of that oval, and washes what is left.
pub fn submerge(thing: &mut Picture, centre: Point, radii: Point, phase: f32) {
    thing.paint(|x, y| (y > waterline(centre, radii, x) + 2.).then_some(CLEAR));
    wash(thing, centre, radii, phase);
}

fn waterline(centre: Point, radii: Point, x: f32) -> f32 {
    centre.1 + radii.1 * (1. - ((x - centre.0) / radii.0).powi(2)).max(0.).sqrt()
}

/// Churned water in an oval: a net of foam, which closes up as `fury` goes from 0 to 1.
pub fn boil(picture: &mut Picture, centre: Point, radii: Point, fury: f32, phase: f32) {
    picture.paint(|x, y| {
        let swirl = noise(9, x / 6.5 + 0.6 * phase.cos(), y / 3.5 + 0.6 * phase.sin());
        let inside = 1. - reach((x, y), centre, radii);
        match fury * (inside * 2.2).min(1.) - swirl.abs() {
            _ if inside < 0.06 => None,
            0.42.. => Some(SEA[5]),
            0.2.. => Some(SEA[4]),
            0.02.. => Some(SEA[3]),
            _ => None,
        }
    });
}

/// A fan of water flung up from a point, to `size.0` either side and `size.1` high. It leaves as
/// jets at `age` 0, breaks into drops, and has fallen by 1.
pub fn splash(picture: &mut Picture, seed: u32, from: Point, size: Point, age: f32) {
    if !(0.0..1.).contains(&age) {
        return;
    }
    let mut dice = Dice::new(seed);
    for jet in -5..=5i8 {
        let aside = (f32::from(jet) + dice.jitter(0.4)) / 5.;
        let height = size.1 * dice.between(0.55, 1.) * (1. - 0.45 * aside * aside);
        let flight = |t: f32| {
            (
                from.0 + aside * size.0 * (0.25 + 0.75 * t),
                from.1 - height * 4. * t * (1. - t),
            )
        };
        if age < 0.45 {
            let path = [flight(age * age), flight(age * 0.5), flight(age * 0.8)];
            picture.limb(&path, (3. - 4. * age, 0.6), |spot| {
                if spot.light > -0.2 { SEA[5] } else { SEA[4] }
            });
        }
        for (lag, radius) in [(1., 1.9 - age), (0.8, 1.1)] {
            let (x, y) = flight(age * lag);
            picture.oval(
                (x + dice.jitter(2.), y + dice.jitter(3.)),
                (radius, radius),
                SEA[5],
            );
        }
    }
}
