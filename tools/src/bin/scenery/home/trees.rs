//! Broad-leaved trees and pines, with their stumps and saplings.

use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, drawn, grid, mix, tone, when},
    chance::{Dice, noise},
    palette::{Colour, FIRE, INK, LEAF, SAND, SEA, STONE, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use crate::{
    foliage::{Crown, Leaves},
    prop::{framed, grounded, idle, save_footprint, save_looks},
    timber::{bark, crown_over, stump, trunk},
};

const RED_LEAVES: Leaves = [WOOD[0], FIRE[0], FIRE[1], FIRE[2], FIRE[3], FIRE[4]];
const GOLD_LEAVES: Leaves = [
    WOOD[0],
    mix(FIRE[0], WOOD[2], 60),
    FIRE[2],
    FIRE[3],
    FIRE[4],
    SAND[4],
];
const PALE_LEAVES: Leaves = [LEAF[1], LEAF[2], LEAF[3], LEAF[4], LEAF[5], SAND[4]];
const NEEDLES: Leaves = [
    LEAF[0],
    mix(LEAF[1], SEA[0], 35),
    mix(LEAF[1], LEAF[2], 35),
    mix(LEAF[2], SEA[3], 14),
    mix(LEAF[3], SEA[3], 12),
    LEAF[4],
];
const BIRCH_BARK: [Colour; 5] = [STONE[0], STONE[2], STONE[3], STONE[4], SAND[4]];

pub fn save() -> anyhow::Result<()> {
    let oaks = [
        (1, (26., 22.)),
        (2, (29., 24.)),
        (3, (22., 20.)),
        (4, (25., 24.)),
    ];
    save_looks(
        "oak",
        oaks.map(|(seed, radii)| {
            fellable(broadleaf((66, 74), radii, &LEAF, seed), 4.5, &WOOD, &LEAF)
        }),
    )?;
    let maple = |(seed, leaves)| {
        fellable(
            broadleaf((56, 68), (23., 22.), leaves, seed),
            4.5,
            &WOOD,
            leaves,
        )
    };
    save_looks("maple", [(5, &RED_LEAVES), (6, &GOLD_LEAVES)].map(maple))?;
    save_looks(
        "birch",
        [-1., 1.].map(|lean| fellable(birch(lean), 3., &BIRCH_BARK, &PALE_LEAVES)),
    )?;
    save_looks(
        "pine",
        [5, 6, 4].map(|tiers| fellable(pine(tiers), 3.5, &WOOD, &NEEDLES)),
    )?;
    save_looks("apple_tree", [11, 12].map(apple_tree))?;
    save_footprint("trunk", (16, 8), &[((8., 5.), (5.2, 3.1))])
}

fn fellable(tree: Picture, girth: f32, wood: &[Colour], leaves: &Leaves) -> Sheet {
    const SAPLING: &str = "
        .....54....
        ....5443...
        ....4432...
        .54..32....
        5443.b..44.
        .332.b.4433
        ...2bb.332.
        .....bb2...
        .....b.....
        .....b.....
        ....bba....";
    let frame = tree.size();
    let sapling = framed(frame, &grid(SAPLING, leaves, &wood[2..]), leaves[0]);
    idle(tree)
        .still("stump", stump(frame, girth, wood))
        .still("sapling", sapling)
}

fn broadleaf(frame: Size, radii: Point, leaves: &Leaves, seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    let (x, fork) = (frame.0 as f32 / 2., frame.1 as f32 - 15.);
    drawn(frame, |tree| {
        tree.layer(WOOD[0], |wood| {
            for side in [-1., 1.] {
                wood.limb(
                    &[
                        (x, fork + 3.),
                        (x + side * 8., fork - 2.),
                        (x + side * 12., fork - 8.),
                    ],
                    (1.8, 1.3),
                    bark(&WOOD),
                );
            }
            trunk(wood, (x + dice.jitter(2.), fork - 12.), 4.5, &WOOD);
        });
        let crown = Crown {
            centre: (x, fork + 1. - radii.1),
            radii,
            clump: radii.0 * 0.22 + 4.2,
        };
        crown_over(
            tree,
            &drawn(frame, |picture| crown.paint(picture, leaves, &mut dice)),
            &WOOD,
        );
    })
}

fn apple_tree(seed: u32) -> Sheet {
    let bare = broadleaf((52, 60), (22., 19.), &LEAF, seed);
    let apple = grid(".0a0. 04210 02110 01100 .000.", &FIRE, &WOOD);
    let mut dice = Dice::new(seed);
    let mut laden = bare.clone();
    for (x, y) in [
        (12., 28.),
        (19., 19.),
        (31., 16.),
        (39., 26.),
        (27., 26.),
        (19., 35.),
        (34., 35.),
    ] {
        laden.place(&apple, (x + dice.jitter(2.), y + dice.jitter(2.)));
    }
    fellable(laden, 4.5, &WOOD, &LEAF).still("picked", grounded(&bare))
}

fn birch(lean: f32) -> Picture {
    const FRAME: Size = (44, 72);
    let mut dice = Dice::new((lean + 8.) as u32);
    let spray = |tree: &mut Picture, centre, radii, dice: &mut Dice| {
        let crown = Crown {
            centre,
            radii,
            clump: 6.4,
        };
        crown_over(
            tree,
            &drawn(FRAME, |picture| crown.paint(picture, &PALE_LEAVES, dice)),
            &BIRCH_BARK,
        );
    };
    drawn(FRAME, |tree| {
        tree.layer(BIRCH_BARK[0], |wood| {
            let papery = |spot: Spot| match noise(2, spot.x / 3., spot.y * 0.9) {
                0.5.. => INK[2],
                _ => tone(&BIRCH_BARK[1..], 2.1 + 1.6 * spot.light),
            };
            wood.limb(
                &[(22., 54.), (22. - lean * 7., 49.), (22. - lean * 9., 38.)],
                (1.5, 1.),
                papery,
            );
            wood.limb(
                &[(22., 69.), (22. - lean * 2., 50.), (22. + lean * 3., 26.)],
                (2.9, 1.8),
                papery,
            );
            wood.limb(&[(19.5, 69.6), (24.5, 69.6)], (1.4, 1.4), papery);
        });
        spray(tree, (22. - lean * 7., 39.), (11., 9.), &mut dice);
        spray(tree, (22. + lean * 9., 35.), (9., 8.), &mut dice);
        spray(tree, (22. + lean, 22.), (15., 16.), &mut dice);
    })
}

fn pine(tiers: u8) -> Picture {
    const FRAME: Size = (46, 74);
    let mut dice = Dice::new(u32::from(tiers));
    drawn(FRAME, |tree| {
        tree.layer(WOOD[0], |wood| trunk(wood, (23., 50.), 3.5, &WOOD));
        tree.darken(&WOOD[1..], |_, y| y < 68);
        tree.layer(NEEDLES[0], |needles| {
            for tier in 0..tiers {
                let rank = f32::from(tiers - 1 - tier);
                let hem = 62. - 9. * f32::from(tier);
                let skirt = drawn(FRAME, |skirt| {
                    pine_skirt(skirt, hem, 6. + 2.9 * rank, &mut dice)
                });
                needles.darken(&NEEDLES[1..], |x, y| skirt.is_painted(x - 1, y - 3));
                needles.darken(&NEEDLES, |x, y| skirt.is_painted(x, y - 1));
                needles.stamp(&skirt, 0, 0);
            }
        });
    })
}

/// One whorl of drooping boughs, the outer ones first.
fn pine_skirt(skirt: &mut Picture, hem: f32, half_width: f32, dice: &mut Dice) {
    let apex = (23., hem - 15.);
    let pairs = (half_width / 3.6).round();
    skirt.polygon(
        &[
            apex,
            (23. - half_width * 0.8, hem - 4.),
            (23. + half_width * 0.8, hem - 4.),
        ],
        NEEDLES[2],
    );
    for pair in (0..=pairs as u8).rev() {
        for side in [1., -1.] {
            let u = side * f32::from(pair) / pairs;
            let tip = (
                23. + u * half_width,
                hem + 1. - 4. * u * u + dice.jitter(1.),
            );
            let bough = [
                (23. + u * half_width * 0.2, hem - 10.),
                (23. + u * half_width * 0.5, tip.1 - 3.),
                tip,
            ];
            skirt.limb(&bough, (1.2 + half_width.min(10.) * 0.16, 0.8), |spot| {
                tone(
                    &NEEDLES[1..],
                    1.7 - 1.1 * u + 1.2 * spot.light + when(spot.along > 0.5, 0.7),
                )
            });
        }
    }
    skirt.limb(&[(23., hem - 10.), (23., apex.1)], (1.8, 0.55), |spot| {
        tone(&NEEDLES, 3.6 + 1.5 * spot.light)
    });
}
