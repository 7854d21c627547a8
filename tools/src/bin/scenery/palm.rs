//! Coconut palms.

use archipelago_tools::{
    palette::{LEAF, WOOD},
    picture::Picture,
};

use crate::{
    brush::{Brush, Point, Size, curve, drawn, grid, tone, when},
    chance::Dice,
    prop::{pickable, save_looks},
    trees::stump,
};

const FRAME: Size = (76, 72);
const FOOT: Point = (38., 71.);

/// Where each frond arches to and ends, from the heart of the crown, and how well it is lit. Back ones first.
const FRONDS: [(Point, Point, f32); 9] = [
    ((2., -15.), (9., -16.), 0.),
    ((-5., -17.), (-14., -14.), 0.6),
    ((12., -16.), (21., -7.), 0.),
    ((-14., -1.), (-18., 14.), -0.6),
    ((14., -1.), (18., 14.), -1.),
    ((-15., -13.), (-24., 0.), 1.),
    ((15., -9.), (24., 4.), 0.3),
    ((-9., -3.), (-10., 13.), 1.),
    ((9., -4.), (10., 12.), 0.5),
];

pub fn save() -> anyhow::Result<()> {
    let look = |(lean, height)| {
        pickable(|laden| palm(lean, height, laden))
            .still("stump", stump(FRAME, 3.5, &WOOD))
            .still("sapling", sapling())
    };
    save_looks("palm", [(-9., 46.), (10., 43.), (-4., 37.), (5., 49.)].map(look))
}

fn palm(lean: f32, height: f32, laden: bool) -> Picture {
    let heart = (FOOT.0 + lean, FOOT.1 - height);
    let mut dice = Dice::new(height as u32);
    drawn(FRAME, |palm| {
        palm.layer(WOOD[0], |trunk| {
            let spine = [(FOOT.0, FOOT.1 - 3.6), (FOOT.0 - lean * 0.1, FOOT.1 - height * 0.55), heart];
            trunk.limb(&spine, (3.7, 2.), |spot| {
                let ring = (spot.along * height + 1. + spot.light.abs()) % 4.5 < 1.1;
                tone(&WOOD[1..], 2.3 + 1.6 * spot.light - when(ring, 1.) - when(spot.along > 0.72, 1.))
            });
        });
        palm.layer(LEAF[0], |crown| {
            for (arch, tip, light) in FRONDS {
                let mut vary =
                    |(x, y): Point| (heart.0 + x + dice.jitter(1.4), heart.1 + y + dice.jitter(1.6));
                frond(crown, &[heart, vary(arch), vary(tip)], 4.6, light);
            }
        });
        if laden {
            let coconut = grid(".000. 03320 03210 02110 .000.", &WOOD, &[]);
            for (dx, dy) in [(-3., 4.), (2., 4.), (-0.5, 7.)] {
                palm.place(&coconut, (heart.0 + dx, heart.1 + dy));
            }
        }
    })
}

fn sapling() -> Picture {
    let heart = (FOOT.0, FOOT.1 - 4.);
    drawn(FRAME, |sprout| {
        sprout.layer(LEAF[0], |leaves| {
            for (x, y) in [(2., -12.), (-8., -6.), (8., -5.)] {
                frond(
                    leaves,
                    &[heart, (heart.0 + x * 0.3, heart.1 + y - 3.), (heart.0 + x, heart.1 + y)],
                    2.,
                    0.8,
                );
            }
        });
        sprout.place(&grid(".0000. 033220 032210 022110 .0000.", &WOOD, &[]), (FOOT.0, FOOT.1 - 2.));
    })
}

/// A rib with leaflets that sweep toward its tip and hang, longest in the middle.
pub fn frond(picture: &mut Picture, rib: &[Point; 3], breadth: f32, light: f32) {
    picture.layer(LEAF[1], |frond| {
        let length = (rib[2].0 - rib[0].0).hypot(rib[2].1 - rib[0].1);
        let leaflets = (length * 1.6) as u8;
        for i in 2..leaflets {
            let t = f32::from(i) / f32::from(leaflets);
            let (at, ahead) = (curve(rib, t), curve(rib, t + 0.01));
            let (sin, cos) = (ahead.1 - at.1).atan2(ahead.0 - at.0).sin_cos();
            let notched = i % 5 < 2;
            let span = breadth * (t * 3.).sin().max(0.).sqrt() * (1. - when(notched, 0.55));
            for side in [-1., 1.] {
                let (dx, dy) = (side * sin * 0.65 + cos * 0.45, -side * cos * 0.65 + sin * 0.45 + 0.3);
                let lit = side * (cos - sin * 0.8) > 0.;
                let level = 2.5 + 0.7 * light + when(lit, 1.);
                frond.line(&[at, (at.0 + dx * span, at.1 + dy * span)], tone(&LEAF[..5], level.max(2.)));
            }
        }
        frond.line(rib, tone(&LEAF, 4.2 + light));
    });
}
