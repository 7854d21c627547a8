//! The sailor in voxels, facing forward.

use archipelago_tools::{
    brush::{tone, when},
    palette::{FIRE, INK, SEA, SKIN, SNOW, WOOD},
};

use super::stack::{Place, Stack};

pub fn jersey(stack: &mut Stack, centre: Place, radii: Place) {
    let lying = radii.0 > radii.2;
    stack.lump(centre, radii, |(x, _, z)| {
        let along = if lying { x / 2. } else { z / 1.5 };
        if along.rem_euclid(2.) < 1. {
            SNOW[3]
        } else {
            SEA[2]
        }
    });
}

pub fn arm(stack: &mut Stack, shoulder: Place, hand: Place) {
    stack.rod(&[shoulder, hand], 1.1, SNOW[2]);
    stack.lump(hand, (1.3, 1.3, 1.2), |_| SKIN[2]);
}

/// The tails of his scarf stream `tails` pixels behind its knot.
pub fn head(stack: &mut Stack, centre: Place, tails: f32) {
    let (knot, y, z) = (centre.0 - 4., centre.1, centre.2 + 1.);
    for (side, length, colour) in [(-1., tails * 0.75, FIRE[1]), (1., tails, FIRE[2])] {
        let flutter = [(0., 0., 0.), (0.35, 1.6, -1.), (0.7, 1., 0.), (1., 2.6, 1.)];
        stack.rod(
            &flutter.map(|(aft, out, up)| (knot - aft * length, y + side * out, z + up)),
            0.9,
            colour,
        );
    }
    // The scarf sits far back, or from above it would hide his face.
    stack.lump(centre, (4.2, 4.2, 3.8), |(x, y, z)| {
        match z - (x * 0.6).clamp(-1., 2.) {
            _ if z > 2.5 => tone(&FIRE, 1. + when((x + 0.5).hypot(y) < 1.8, 1.)),
            1.0.. => FIRE[1],
            0.0.. => FIRE[0],
            _ if x < 0. => tone(&WOOD, 2. - when(z < -2.5, 1.)),
            _ if x > 2.4 && (-1.0..1.).contains(&z) && (1.0..2.).contains(&y.abs()) => INK[0],
            _ => tone(&SKIN, 2. - when(z < -2.5, 1.)),
        }
    });
}
