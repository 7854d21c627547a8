//! The boat under sail, as a sprite stack.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::{Point, tone, when},
    palette::{Colour, FIRE, INK, SEA, WOOD},
    sheet::Sheet,
};

use super::{
    sailor,
    stack::{Place, Stack},
};
use crate::everywhere::harbour::CANVAS;

const SIDE: i32 = 56;
const STERN: f32 = -19.;
const BOW: f32 = 21.;
const MAST: f32 = 5.;
const DECK: f32 = 4.;

pub fn save() -> anyhow::Result<()> {
    let mut boat = Stack::new(SIDE, 36);
    boat.fill(hull);
    rig(&mut boat);
    helm(&mut boat);
    Sheet::default()
        .feet(SIDE / 2, SIDE / 2)
        .clip("slices", boat.slices, 0, false)
        .save("boat_stack")
}

/// Whether a point lies at least `margin` inside the gunwale, seen from above.
fn inboard((x, y): Point, margin: f32) -> bool {
    let toward_end = if x > -3. {
        (x + 3.) / (BOW + 3. - margin * 1.3)
    } else {
        (x + 3.) / 27.
    };
    x > STERN + margin && y.abs() < (8.6 - margin) * (1. - toward_end.abs().powf(2.4))
}

fn hull((x, y, z): Place) -> Option<Colour> {
    // The lowest slice is the widest, which outlines the boat at any heading.
    if z == 0. {
        return inboard((x, y), -0.9).then_some(INK[0]);
    }
    let sheer = 7. + when(x > 12., 1.) + when(x > 17., 1.);
    if z > sheer || !inboard((x, y), (3. - z).max(0.) * 0.3) {
        return None;
    }
    if inboard((x, y), 1.6) {
        return deck((x, y, z), sheer);
    }
    let mended = (x + 3. + z % 2. * 2.).abs() < 5.;
    let butt = (x + z * 5.).rem_euclid(11.) < 1.;
    Some(match (sheer - z) as u8 {
        0 => WOOD[4],
        _ if inboard((x, y), 1.2) => WOOD[1],
        1 => SEA[1],
        2 => SEA[2],
        3 if mended => FIRE[4],
        4 if mended => FIRE[3],
        3 | 5 if !butt => WOOD[3],
        3..6 => WOOD[2],
        _ => WOOD[1],
    })
}

fn deck((x, y, z): Place, sheer: f32) -> Option<Colour> {
    let seam = (y + 0.5).rem_euclid(3.) < 1.;
    let thwart = (x - MAST).abs() < 2. || (x + 4.5).abs() < 1.5;
    let raised = thwart || !(STERN + 4.0..11.).contains(&x);
    match (raised, z < sheer - 1., z < sheer) {
        (true, true, _) => Some(WOOD[0]),
        (true, _, true) => Some(tone(&WOOD, 3. - when(seam && x > 11., 1.))),
        _ => (z <= DECK).then(|| tone(&WOOD, 2. - when(seam || !inboard((x, y), 2.4), 1.))),
    }
}

/// The sails are set to either side, so that one shows its face at every heading.
fn rig(boat: &mut Stack) {
    let (clew, jib_clew) = ((-1., -18.), (13., 13.));
    sail(
        boat,
        [(19., 0., 11.), (MAST + 1., 0., 30.)],
        jib_clew,
        -2.5,
        |_, _| false,
    );
    sail(
        boat,
        [(MAST, 0., 12.), (MAST, 0., 32.)],
        clew,
        3.2,
        |aft, up| (0.3..0.72).contains(&aft) && (0.2..0.52).contains(&up),
    );
    boat.rod(&[(MAST, 0., 11.), (clew.0, clew.1, 11.)], 1., WOOD[2]);
    boat.rod(&[(18., 0., 9.), (24., 0., 10.)], 1., WOOD[3]);
    boat.fill(|(x, y, z)| {
        let colour = tone(&WOOD, 2. + when(y < 0., 1.) - when(z % 9. == 0., 1.));
        (z > DECK && (x - MAST).hypot(y) < 1.5).then_some(colour)
    });
    boat.rod(&[(MAST, 1., 34.), (MAST + 1., 4., 34.)], 1.2, FIRE[1]);
    boat.rod(&[(MAST + 1., 4., 34.), (MAST + 3., 8., 34.)], 0.9, FIRE[2]);
}

/// A sail from its luff to its clew. `patched` is given the shares of the way aft and up.
fn sail(
    boat: &mut Stack,
    [tack, head]: [Place; 2],
    clew: Point,
    belly: f32,
    patched: fn(f32, f32) -> bool,
) {
    let foot = (clew.0 - tack.0, clew.1 - tack.1);
    let length = foot.0.hypot(foot.1);
    boat.fill(|(x, y, z)| {
        let up = (z - tack.2) / (head.2 - tack.2);
        let (x, y) = (x - tack.0 - (head.0 - tack.0) * up, y - tack.1);
        let chord = length * (1. - up.powf(1.7));
        let along = (x * foot.0 + y * foot.1) / length;
        let aft = along / chord;
        let bulge = belly * (aft * PI).sin() * (0.35 + 0.65 * (up * PI).sin());
        let off_cloth = (y * foot.0 - x * foot.1) / length - bulge;
        let seam = when((z - tack.2) % 6. == 5., 1.);
        let colour = match patched(aft, up) {
            true => tone(&FIRE, 1. + when(up > 0.37, 1.)),
            false if chord - along < 1. || up == 0. => CANVAS[0],
            false => tone(&CANVAS, 1.1 + 1.2 * (aft * PI).sin() + 1.5 * up - seam),
        };
        ((0.0..1.).contains(&up) && (0.0..1.).contains(&aft) && off_cloth.abs() < 1.25)
            .then_some(colour)
    });
}

fn helm(boat: &mut Stack) {
    boat.lump((STERN - 1., 0., 3.), (2.4, 1., 5.), |(_, _, z)| {
        tone(&WOOD, 1.8 + z / 3.)
    });
    boat.rod(&[(STERN, 0., 8.), (-12., -3., 10.)], 0.9, WOOD[1]);
    sailor::jersey(boat, (-11., 2., 9.), (2.8, 3.5, 4.));
    sailor::arm(boat, (-11., -1., 11.), (-12., -3.5, 10.));
    sailor::arm(boat, (-11., 5., 11.), (-8., 6.5, 8.));
    sailor::head(boat, (-10., 2., 17.), 4.);

    let (x, y) = (STERN + 1., -5.);
    boat.rod(&[(x, y, 7.), (x, y, 10.)], 0.9, INK[1]);
    boat.lump((x, y, 12.), (2., 2., 2.6), |(_, _, z)| match z {
        ..-1.5 => INK[1],
        ..-0.5 => FIRE[3],
        ..1.5 => FIRE[4],
        _ => FIRE[3],
    });
    boat.lump((x, y, 15.), (1., 1., 0.9), |_| INK[2]);
}
