//! The kraken's head, and the arms that rise with it.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, mix, reach, tone, when},
    chance::{Dice, noise},
    palette::{BLOOM, Colour, FIRE, INK, SAND, SEA, SNOW},
    picture::Picture,
    sheet::Sheet,
};

use super::{
    surf::{boil, foam, splash, spray, submerge},
    tentacle::{HIDE, flesh, spine},
};
use crate::prop::cycle;

const FRAME: Size = (168, 140);
const FEET: Point = (84., 118.);
const RISE_FRAMES: u8 = 12;
const SKIN: [Colour; 7] = [
    INK[1],
    BLOOM[0],
    mix(BLOOM[0], BLOOM[1], 50),
    HIDE[1],
    HIDE[2],
    HIDE[3],
    BLOOM[3],
];
/// The middle of the right eye, from the feet.
const EYE: Point = (21., -31.);

/// An arm beside the head.
struct Arm {
    /// Where it leaves the water, from the feet.
    root: Point,
    length: u8,
    girth: f32,
    /// The way that its tip curls.
    side: f32,
    /// Its angle toward that side where it leaves the water.
    lean: f32,
}

const BEHIND: [Arm; 2] = [
    Arm {
        root: (-47., -7.),
        length: 120,
        girth: 9.,
        side: 1.,
        lean: -0.53,
    },
    Arm {
        root: (48., -7.),
        length: 110,
        girth: 8.5,
        side: -1.,
        lean: -0.56,
    },
];
const BEFORE: [Arm; 2] = [
    Arm {
        root: (-52., 8.),
        length: 50,
        girth: 7.5,
        side: -1.,
        lean: 0.45,
    },
    Arm {
        root: (51., 9.),
        length: 52,
        girth: 7.5,
        side: 1.,
        lean: 0.45,
    },
];

pub fn save() -> anyhow::Result<()> {
    let rise = (0..RISE_FRAMES).map(|frame| {
        let risen = f32::from(frame) / f32::from(RISE_FRAMES - 1);
        kraken(risen, TAU * risen)
    });
    Sheet::default()
        .once("rise", rise.collect(), 75)
        .looped("idle", cycle(12, |phase| kraken(1., phase)), 110)
        .feet(FEET.0 as i32, FEET.1 as i32)
        .save("kraken")
}

/// Eases from 0 to 1 while `risen` goes from `start` to `end`.
fn between(start: f32, end: f32, risen: f32) -> f32 {
    let t = ((risen - start) / (end - start)).clamp(0., 1.);
    t * t * (3. - 2. * t)
}

/// The whole beast, from under the water when `risen` is 0 to fully up at 1.
fn kraken(risen: f32, phase: f32) -> Picture {
    let spread = 0.45 + 0.55 * between(0., 0.6, risen);
    let sunk = 124. * (1. - between(0., 0.85, risen)) + 1.4 * phase.sin();
    let mut head = drawn(FRAME, |frame| {
        let head = head(between(0.55, 1., risen), phase);
        frame.stamp(&head, 0, sunk.round() as i32);
    });
    submerge(&mut head, FEET, (42., 8.), phase);
    drawn(FRAME, |picture| {
        let fury = 0.9 - 0.3 * risen;
        boil(picture, FEET, (84. * spread, 23. * spread), fury, phase);
        for arm in &BEHIND {
            arm.draw(picture, between(0.25, 0.95, risen), phase);
        }
        if risen > 0. {
            foam(
                picture,
                (FEET.0, FEET.1 + 1.),
                (50. * spread, 15. * spread),
                phase,
            );
        }
        picture.stamp(&head, 0, 0);
        for arm in &BEFORE {
            arm.draw(picture, between(0.4, 1., risen), phase);
        }
        for (seed, side) in [(1, -1.), (2, 1.)] {
            let from = (FEET.0 + side * 32., FEET.1 + 6.);
            splash(picture, seed, from, (44., 52.), risen * 1.25 - 0.15);
            spray(
                picture,
                (FEET.0 + side * 38. * spread, FEET.1 + 5.),
                15.,
                phase + side,
            );
        }
    })
}

impl Arm {
    fn draw(&self, picture: &mut Picture, risen: f32, phase: f32) {
        if risen == 0. {
            return;
        }
        let root = (FEET.0 + self.root.0, FEET.1 + self.root.1);
        let phase = phase + self.root.0 / 17.;
        let sunk = (1. - risen) * f32::from(self.length) * 0.8;
        let lean = |along: f32| {
            let wave = (0.08 + 0.3 * along) * (phase - along * 6.).sin();
            let curl = along.powi(4) * (7. + (phase + 1.).sin());
            self.lean * (1. - along) * risen + wave + curl
        };
        let spine = spine(
            (root.0, root.1 + sunk),
            self.side,
            self.length,
            self.girth,
            lean,
        );
        let mut arm = drawn(FRAME, |arm| flesh(arm, &spine, 6));
        submerge(&mut arm, root, (self.girth + 2., 3.), phase);
        foam(picture, root, (self.girth + 8., 8.5), phase);
        picture.stamp(&arm, 0, 0);
    }
}

/// The head out of the water, with its eyes `open` from 0 to 1.
fn head(open: f32, phase: f32) -> Picture {
    drawn(FRAME, |head| {
        head.layer(INK[0], |head| {
            head.paint(|x, y| hide((x - FEET.0, y - FEET.1), phase));
            head.coat(|marks| markings(marks, phase));
        });
        for side in [-1., 1.] {
            eye(head, side, open, phase);
        }
        for (aside, girth) in [(-25., 7.), (25., 7.), (-9., 7.5), (9., 7.5)] {
            beard(head, aside, girth, phase);
        }
    })
}

/// How far the skin stands out toward the viewer, at a point measured from the feet.
fn relief((x, y): Point, phase: f32) -> f32 {
    let breath = 1.2 * phase.cos();
    // The mantle sags to one side, and narrows toward its crown.
    let sag = x - (y + 40.).min(0.).powi(2) / 750.;
    let taper = 1. + (-y - 72.).max(0.) / 150.;
    let lump = |at: Point, centre: Point, radii: Point, depth: f32| {
        depth * (1. - reach(at, centre, radii).powi(2)).max(0.).sqrt()
    };
    let lumps = [
        lump((sag * taper, y), (0., -73.), (37. + breath, 42.), 34.),
        lump((x, y), (0., -27.), (29., 34.), 35.),
        lump((x.abs(), y), (EYE.0 + 1., EYE.1 - 1.), (18., 17.), 29.),
        lump((x, y), (0., 8.), (40., 27.), 30.),
    ];
    lumps
        .iter()
        .map(|lump| lump.powi(6))
        .sum::<f32>()
        .powf(1. / 6.)
}

fn hide((x, y): Point, phase: f32) -> Option<Colour> {
    let height = |dx: f32, dy: f32| relief((x + dx, y + dy), phase);
    if height(0., 0.) == 0. {
        return None;
    }
    // Wet skin catches the storm's light along its edges.
    if height(-1., -1.) == 0. {
        return Some(BLOOM[3]);
    }
    if height(1.6, 0.) == 0. {
        return Some(mix(BLOOM[1], SNOW[0], 60));
    }
    let slope = (
        height(0.5, 0.) - height(-0.5, 0.),
        height(0., 0.5) - height(0., -0.5),
    );
    let light = (0.58 * slope.0 + 0.62 * slope.1 + 0.52) / slope.0.hypot(slope.1).hypot(1.);
    // Furrows run from between the eyes up over the mantle.
    let fan = (x - (y + 40.).powi(2) / 750.) / (5. + 6. * ((-y - 30.) / 29.).sin().max(0.));
    let furrow = (-104.0..-44.).contains(&y) && fan.rem_euclid(1.35) < 0.17;
    let dither = when((x.floor() + y.floor()).rem_euclid(2.) == 0., 0.16);
    let mottle = 0.3 * noise(3, x / 4. + 50., y / 4. + 50.);
    let level = 1.7 + 2.1 * light + 1.5 * light.max(0.).powi(6) + mottle + dither;
    Some(tone(
        &SKIN,
        level - when(furrow, 1.) - when(y > -20., (y + 20.) / 14.),
    ))
}

/// Warts, a wet gleam, an old scar, and two rows of lights that pulse up the mantle.
fn markings(picture: &mut Picture, phase: f32) {
    let at = |x: f32, y: f32| (FEET.0 + x, FEET.1 + y);
    let mut dice = Dice::new(7);
    for _ in 0..26 {
        let (x, y) = (dice.jitter(31.), dice.between(-108., -56.));
        let size = dice.between(1., 2.3);
        let level = if x + (y + 80.) * 0.7 < 0. { 3 } else { 1 };
        picture.oval(at(x + 0.6, y + 1.), (size, size), SKIN[level]);
        picture.oval(at(x, y), (size, size * 0.8), SKIN[level + 2]);
    }
    picture.limb(
        &[at(-21., -88.), at(-18., -98.), at(-9., -103.)],
        (0.8, 1.8),
        |_| BLOOM[3],
    );
    picture.line(&[at(30., -78.), at(27., -66.), at(18., -56.)], SKIN[5]);
    for (x, y) in [(28., -72.), (25., -66.), (22., -61.)] {
        picture.line(&[at(x - 2., y - 1.), at(x + 2., y + 1.)], SKIN[5]);
    }
    for step in 0..6u8 {
        let up = f32::from(step);
        let bright = (phase - up).sin() > 0.2;
        for side in [-1., 1.] {
            let aside = 4. + 7. * (up * 0.45).sin();
            let centre = at(side * aside + up * up / 9., -52. - up * 8.5);
            picture.oval(centre, (2.4, 2.6), if bright { SEA[3] } else { SKIN[1] });
            picture.oval(centre, (1.3, 1.6), if bright { SEA[5] } else { SEA[4] });
        }
    }
}

/// A round lamp with a slit pupil, under a scowling brow.
fn eye(picture: &mut Picture, side: f32, open: f32, phase: f32) {
    let centre = (FEET.0 + side * EYE.0, FEET.1 + EYE.1);
    let glow = 0.35 * (2. * phase).sin();
    picture.paint(|x, y| {
        let (out, down) = ((x - centre.0) * side, y - centre.1);
        let rim = out.hypot(down);
        let below_lid = down + 0.45 * out + 6.5 - 13. * (1. - open);
        let pupil = reach((out, down), (-1.5, 1.), (2.2, 7.5));
        match rim {
            _ if below_lid < 0. => None,
            ..11.5 if below_lid < 1.5 => Some(INK[0]),
            ..11.5 if pupil < 1. => Some(INK[0]),
            ..11.5 if reach((x + 5., y + 1.), centre, (1.8, 1.8)) < 1. => Some(SNOW[3]),
            ..11.5 if rim < 5.8 + 2. * glow && below_lid > 3. => Some(SAND[4]),
            ..11.5 => Some(tone(
                &FIRE,
                8.9 + glow - rim * 0.55 - when(below_lid < 3., 1.5),
            )),
            ..13. => Some(INK[0]),
            ..14.5 if down > 2. => Some(mix(BLOOM[1], FIRE[2], 55)),
            _ => None,
        }
    });
    let at = |out: f32, down: f32| (centre.0 + side * out, centre.1 + down);

    picture.layer(INK[0], |ridge| {
        for (controls, radii) in [
            ([at(-15., -1.), at(-9., -6.), at(1., -11.)], (1.6, 4.2)),
            ([at(1., -11.), at(10., -14.), at(18., -20.)], (4.2, 1.2)),
        ] {
            ridge.limb(&controls, radii, |spot| {
                tone(&SKIN, 3.9 - 0.5 * side + 2. * spot.light)
            });
        }
    });
}

/// One of the arms that hang from the face into the sea.
fn beard(picture: &mut Picture, aside: f32, girth: f32, phase: f32) {
    let at = |x: f32, y: f32| (FEET.0 + x, FEET.1 + y);
    let sway = 2. * (phase + aside / 9.).sin();
    let top = if aside.abs() > 15. { -10. } else { -15. };
    let path = [
        at(aside * 0.7, top),
        at(aside * 0.9 - sway, -3.),
        at(aside * 1.45 + sway, 12.),
    ];
    let arm = drawn(FRAME, |arm| {
        arm.layer(INK[0], |arm| {
            arm.limb(&path, (girth - 1.5, girth), |spot| {
                let clear_of_face = (spot.along * 2.5 + 0.25).min(1.);
                tone(
                    &SKIN,
                    2.5 + clear_of_face * (0.9 - aside / 50. + 1.9 * spot.light),
                )
            });
        });
    });
    // Its top is left off, so that it grows out of the face without a seam.
    picture.paint(|x, y| {
        let (column, row) = (x as i32, y as i32);
        let edge = FEET.1 + top - 2. + 2.5 * noise(4, x / 1.5, 0.);
        (y > edge && arm.is_painted(column, row)).then(|| arm.get(column, row))
    });
}
