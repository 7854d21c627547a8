//! Date palms, acacias and dead trees.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, curve, drawn, grid, heading, mix, tone, when},
    chance::Dice,
    palette::{BLOOM, CLEAR, Colour, FIRE, LEAF, SAND, SEA, STONE, WOOD},
    picture::Picture,
};

use super::OUTLINE;
use crate::{
    foliage::{Crown, Leaves},
    prop::{idle, pickable, save_looks},
    timber::{bark, crown_over, stump},
};

const PALM: Size = (64, 80);
const DEAD: Size = (48, 52);
const ACACIA: Size = (76, 58);
const OLIVE: Leaves = [
    LEAF[0],
    mix(LEAF[1], SEA[0], 15),
    mix(LEAF[2], WOOD[3], 15),
    mix(LEAF[3], WOOD[4], 22),
    mix(LEAF[4], SAND[2], 25),
    LEAF[5],
];
const BLEACHED: [Colour; 5] = [
    OUTLINE,
    mix(WOOD[1], BLOOM[0], 30),
    mix(SAND[0], STONE[1], 35),
    mix(SAND[1], STONE[2], 45),
    SAND[3],
];

/// Where each frond arches to and ends, from the heart of the crown, and its level in `OLIVE`. Back
/// ones first.
const FRONDS: [(Point, Point, usize); 11] = [
    ((-9., 0.), (-14., 14.), 1),
    ((10., 0.), (14., 14.), 1),
    ((-3., -12.), (-8., -20.), 2),
    ((4., -13.), (9., -19.), 2),
    ((12., -14.), (20., -12.), 2),
    ((-11., -15.), (-20., -12.), 3),
    ((16., -7.), (23., 3.), 2),
    ((-16., -8.), (-23., 3.), 3),
    ((0., -8.), (1., -14.), 3),
    ((9., -8.), (13., 3.), 3),
    ((-9., -9.), (-13., 2.), 3),
];

pub fn save() -> Result<()> {
    let palm = |(lean, height)| {
        pickable(|laden| date_palm(lean, height, laden))
            .still("stump", stump(PALM, 4., &WOOD))
            .still("sapling", palm_sapling())
    };
    save_looks("date_palm", [(-4., 52.), (4., 45.), (1., 36.)].map(palm))?;
    let dead = |side| idle(dead_tree(side)).still("stump", stump(DEAD, 3.5, &BLEACHED));
    save_looks("dead_tree", [1., -1.].map(dead))?;
    save_looks(
        "acacia",
        [1., -1.].map(|side| idle(acacia(side)).still("stump", stump(ACACIA, 3.5, &WOOD))),
    )
}

fn date_palm(lean: f32, height: f32, laden: bool) -> Picture {
    let heart = (32. + lean, 79. - height);
    let mut dice = Dice::new(height as u32);
    let dates = grid(
        "..00.. .0330. 032320 023210 032120 .0210. ..00..",
        &[WOOD[0], FIRE[1], FIRE[2], FIRE[3]],
        &[],
    );
    drawn(PALM, |palm| {
        palm.layer(WOOD[0], |trunk| {
            trunk.limb(
                &[(32., 78.), (32., 79. - height / 2.), heart],
                (4., 2.8),
                |spot| {
                    let is_scar =
                        ((spot.x + 2. * (spot.y / 3.).floor()) % 4. < 2.) && spot.y % 3. < 1.;
                    tone(
                        &WOOD[1..],
                        2.1 + 1.7 * spot.light - when(is_scar, 1.4) - when(spot.along > 0.75, 1.),
                    )
                },
            );
            trunk.block((0., 79.), (64., 1.), CLEAR);
        });
        for (arch, tip, level) in FRONDS {
            let mut vary = |(x, y): Point| {
                (
                    heart.0 + x + dice.jitter(1.),
                    heart.1 + y + dice.jitter(1.4),
                )
            };
            frond(palm, &[heart, vary(arch), vary(tip)], level);
        }
        for (dx, dy) in [(-5., 7.), (5., 8.), (0., 5.)]
            .into_iter()
            .filter(|_| laden)
        {
            palm.place(&dates, (heart.0 + dx, heart.1 + dy));
        }
    })
}

fn palm_sapling() -> Picture {
    drawn(PALM, |sprout| {
        for (x, y) in [(1., -13.), (-8., -7.), (8., -6.)] {
            frond(
                sprout,
                &[(32., 77.), (32. + x * 0.3, 75. + y), (32. + x, 77. + y)],
                3,
            );
        }
    })
}

/// A stiff feather: short leaflets that all point toward the tip.
fn frond(picture: &mut Picture, rib: &[Point; 3], level: usize) {
    picture.layer(OLIVE[0], |frond| {
        frond.limb(rib, (1.2, 1.), |_| OLIVE[level]);
        for t in (2..=9u8).map(|step| f32::from(step) / 10.) {
            let (at, heading) = (curve(rib, t), heading(rib, t));
            for turn in [-0.8, 0.8] {
                let (sin, cos) = (heading + turn).sin_cos();
                let span = 4.6 * (0.4 + t * 2.2).sin();
                let is_lit = sin < heading.sin();
                frond.line(
                    &[at, (at.0 + cos * span, at.1 + sin * span)],
                    OLIVE[level + usize::from(is_lit)],
                );
            }
        }
        frond.line(rib, OLIVE[level + 1]);
    });
}

/// Limbs are given from the foot of the tree, with their radii at each end. `side` mirrors them.
fn boughs(tree: &mut Picture, side: f32, limbs: &[([Point; 3], Point)], wood: &[Colour]) {
    let foot = (tree.width() as f32 / 2., tree.height() as f32 - 1.);
    tree.layer(wood[0], |boughs| {
        let roots = [-6., 6.].map(|out| ([(0., -6.), (out * 0.4, -1.5), (out, -1.)], (2.4, 1.)));
        for (limb, radii) in roots.iter().chain(limbs) {
            boughs.limb(
                &limb.map(|(x, y)| (foot.0 + side * x, foot.1 + y)),
                *radii,
                bark(wood),
            );
        }
        boughs.block((0., foot.1), (foot.0 * 2., 1.), CLEAR);
    });
}

fn dead_tree(side: f32) -> Picture {
    const LIMBS: [([Point; 3], Point); 8] = [
        ([(-11., -26.), (-17., -25.), (-21., -29.)], (1.3, 0.7)),
        ([(-1., -17.), (-15., -22.), (-14., -39.)], (2.6, 0.7)),
        ([(12., -31.), (11., -36.), (13., -42.)], (1.3, 0.7)),
        ([(0., -23.), (12., -29.), (20., -34.)], (2.3, 0.7)),
        ([(1., -36.), (-4., -39.), (-6., -45.)], (1.3, 0.7)),
        ([(-1., -22.), (0., -36.), (5., -48.)], (2.7, 0.7)),
        ([(1., -12.), (6., -14.), (9., -18.)], (1.8, 1.2)),
        ([(0., -3.), (3., -13.), (-1., -22.)], (3.8, 2.8)),
    ];
    drawn(DEAD, |tree| boughs(tree, side, &LIMBS, &BLEACHED))
}

fn acacia(side: f32) -> Picture {
    const LIMBS: [([Point; 3], Point); 4] = [
        ([(0., -14.), (-12., -20.), (-20., -33.)], (2.2, 1.)),
        ([(1., -16.), (14., -22.), (20., -36.)], (2.2, 1.)),
        ([(0., -16.), (-3., -28.), (1., -42.)], (2.2, 1.2)),
        ([(0., -3.), (-2., -9.), (1., -16.)], (3.2, 2.5)),
    ];
    const TIERS: [(Point, Point); 3] = [
        ((0., 12.), (24., 9.)),
        ((18., 19.), (16., 7.)),
        ((-18., 22.), (16., 7.)),
    ];
    let mut dice = Dice::new((side + 5.) as u32);
    drawn(ACACIA, |tree| {
        boughs(tree, side, &LIMBS, &WOOD);
        let canopy = drawn(ACACIA, |canopy| {
            for ((x, y), radii) in TIERS {
                Crown {
                    centre: (38. + side * x, y),
                    radii,
                    clump: 5.,
                }
                .paint(canopy, &OLIVE, &mut dice);
            }
        });
        crown_over(tree, &canopy, &WOOD);
    })
}
