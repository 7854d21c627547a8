//! White water round whatever stands in the storm.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, reach},
    chance::noise,
    palette::SEA,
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
            let waterline =
                centre.1 + radii.1 * (1. - ((x - centre.0) / radii.0).powi(2)).max(0.).sqrt();
            match y + climb - waterline {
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
