//! Coconut palms.

use archipelago_tools::{
    brush::{Brush, Point, Size, curve, distance, drawn, grid, heading, tone, when},
    chance::Dice,
    palette::{CLEAR, LEAF, WOOD},
    picture::Picture,
};

use crate::{
    prop::{pickable, save_looks},
    timber::stump,
};

const FRAME: Size = (76, 72);
const FOOT: Point = (38., 71.);

/// Where each frond arches to and ends, from the heart of the crown, and how well it is lit. Back
/// ones first.
const FRONDS: [(Point, Point, f32); 7] = [
    ((1., -14.), (7., -18.), 0.),
    ((-6., -17.), (-17., -15.), 0.6),
    ((11., -17.), (22., -10.), 0.),
    ((-16., -11.), (-25., 2.), 1.),
    ((16., -8.), (25., 5.), 0.3),
    ((-12., -1.), (-15., 16.), 1.),
    ((11., 0.), (13., 16.), 0.5),
];

pub fn save() -> anyhow::Result<()> {
    let look = |(lean, height)| {
        pickable(|laden| palm(lean, height, laden))
            .still("stump", stump(FRAME, 3.5, &WOOD))
            .still("sapling", sapling())
    };
    save_looks(
        "palm",
        [(-9., 46.), (10., 43.), (-4., 37.), (5., 49.)].map(look),
    )
}

fn palm(lean: f32, height: f32, laden: bool) -> Picture {
    let heart = (FOOT.0 + lean, FOOT.1 - height);
    let mut dice = Dice::new(height as u32);
    drawn(FRAME, |palm| {
        palm.layer(WOOD[0], |trunk| {
            let spine = [
                (FOOT.0, FOOT.1 - 2.),
                (FOOT.0 - lean * 0.1, FOOT.1 - height * 0.55),
                heart,
            ];
            trunk.limb(&spine, (3.4, 1.9), |spot| {
                let ring = (spot.along * height + 1. + spot.light.abs()) % 4.5 < 1.1;
                tone(
                    &WOOD[1..],
                    2.3 + 1.6 * spot.light - when(ring, 1.) - when(spot.along > 0.72, 1.),
                )
            });
            trunk.block((0., FOOT.1), (FOOT.0 * 2., 1.), CLEAR);
        });
        for (arch, tip, light) in FRONDS {
            let mut vary = |(x, y): Point| {
                (
                    heart.0 + x + dice.jitter(1.4),
                    heart.1 + y + dice.jitter(1.6),
                )
            };
            frond(palm, &[heart, vary(arch), vary(tip)], 6.4, light);
        }
        if laden {
            let coconut = grid(".0000. 044320 043320 033210 022110 .0000.", &WOOD, &[]);
            for (dx, dy) in [(-3., 4.), (3., 4.), (0., 8.)] {
                palm.place(&coconut, (heart.0 + dx, heart.1 + dy));
            }
        }
    })
}

fn sapling() -> Picture {
    let heart = (FOOT.0, FOOT.1 - 4.);
    drawn(FRAME, |sprout| {
        for (x, y) in [(2., -12.), (-8., -6.), (8., -5.)] {
            frond(
                sprout,
                &[
                    heart,
                    (heart.0 + x * 0.3, heart.1 + y - 3.),
                    (heart.0 + x, heart.1 + y),
                ],
                2.,
                0.8,
            );
        }
        sprout.place(
            &grid(".0000. 033220 032210 022110 .0000.", &WOOD, &[]),
            (FOOT.0, FOOT.1 - 2.),
        );
    })
}

/// A rib with leaflets that sweep toward its tip and hang, longest in the middle.
fn frond(picture: &mut Picture, rib: &[Point; 3], breadth: f32, light: f32) {
    picture.layer(LEAF[0], |frond| {
        let leaflets = distance(rib[0], rib[2]) / 3.3;
        for i in (1..=leaflets as u8).rev() {
            let t = f32::from(i) / (leaflets + 0.6);
            let (at, (sin, cos)) = (curve(rib, t), heading(rib, t).sin_cos());
            let span = breadth * (0.55 + t * 2.35).sin();
            for side in [-1., 1.] {
                let (dx, dy) = (
                    side * sin * 0.62 + cos * 0.4,
                    -side * cos * 0.62 + sin * 0.4 + 0.38,
                );
                let level = 2.5 + 0.7 * light + when(side * (cos - sin * 0.8) > 0., 1.);
                frond.limb(
                    &[at, (at.0 + dx * span, at.1 + dy * span)],
                    (1.8, 0.55),
                    |spot| tone(&LEAF[..5], level.max(2.) + 0.5 * spot.light),
                );
            }
        }
        frond.limb(rib, (1.6, 0.7), |_| tone(&LEAF, 3.3 + 0.7 * light));
        frond.line(rib, tone(&LEAF, 4.1 + light));
    });
}
