//! The jungle's trees that an axe can fell.

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid, mix, tone, when},
    chance::Dice,
    palette::{BLOOM, CLEAR, Colour, FIRE, INK, SAND, STONE, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use super::leaf::{Blade, LUSH, Leaf, TEAL, creeper};
use crate::{
    foliage::{Crown, Leaves, softened},
    prop::{grounded, idle, save_looks},
    timber::{bark, crown_over, stump},
};

pub const PALE_BARK: [Colour; 5] = [
    mix(WOOD[0], INK[0], 30),
    mix(WOOD[1], STONE[1], 40),
    mix(SAND[0], STONE[2], 30),
    mix(SAND[1], STONE[2], 30),
    mix(SAND[2], STONE[3], 30),
];
const SCARLET: Leaves = [
    WOOD[0],
    mix(FIRE[0], BLOOM[0], 25),
    FIRE[1],
    mix(FIRE[2], BLOOM[2], 25),
    FIRE[3],
    FIRE[4],
];

pub fn save() -> anyhow::Result<()> {
    let kapoks = [(1, -1., &TEAL), (2, 1., &TEAL), (3, 1., &LUSH)];
    save_looks(
        "kapok",
        kapoks.map(|(seed, side, leaves)| fellable(kapok(seed, side, leaves), 5., &PALE_BARK)),
    )?;
    let figs = [
        (4, &TEAL, None),
        (5, &LUSH, None),
        (6, &TEAL, Some(&BLOOM[1..])),
        (7, &TEAL, Some(&FIRE[2..])),
    ];
    save_looks(
        "fig_tree",
        figs.map(|(seed, leaves, petals)| fellable(fig(seed, leaves, petals), 4.5, &WOOD)),
    )?;
    save_looks(
        "flame_tree",
        [fellable(kapok(8, -1., &SCARLET), 5., &PALE_BARK)],
    )?;
    save_looks(
        "tree_fern",
        [(-4., 30.), (5., 24.)].map(|(lean, height)| fellable(tree_fern(lean, height), 3.5, &WOOD)),
    )
}

fn fellable(tree: Picture, girth: f32, wood: &[Colour]) -> Sheet {
    let frame = tree.size();
    let sapling = drawn(frame, |sprout| {
        let heart = (frame.0 as f32 / 2., frame.1 as f32 - 9.);
        sprout.layer(wood[0], |stem| stem.block(heart, (1., 7.), wood[3]));
        let leaf = Leaf {
            blade: Blade::Spear,
            breadth: 2.,
            colours: &LUSH,
        };
        leaf.rosette(sprout, heart, &[(1., -8.), (-7., -1.), (7., -2.)], 1.);
    });
    idle(tree)
        .still("stump", stump(frame, girth, wood))
        .still("sapling", grounded(&sapling))
}

/// A trunk with tall buttress roots, from the middle of the frame's bottom edge.
fn buttressed(tree: &mut Picture, top: Point, spread: f32, wood: &[Colour]) {
    let (x, y) = (tree.width() as f32 / 2., tree.height() as f32 - 1.);
    for side in [-1., 1.] {
        tree.limb(
            &[
                (x + side, y - 20.),
                (x + side * 2., y - 6.),
                (x + side * spread, y - 2.5),
            ],
            (3.4, 1.3),
            bark(wood),
        );
    }
    tree.limb(
        &[(x, y - 7.), (x, (y + top.1) / 2.), top],
        (4.8, 3.2),
        bark(wood),
    );
    for side in [-1., 1.] {
        tree.limb(
            &[
                (x + side, y - 13.),
                (x + side * 2., y - 4.),
                (x + side * 5., y - 1.3),
            ],
            (2.4, 1.2),
            bark(wood),
        );
    }
}

/// Flat shelves of leaves on a tall trunk, hung with creepers.
fn kapok(seed: u32, side: f32, leaves: &Leaves) -> Picture {
    const FRAME: Size = (76, 88);
    const SHELVES: [(Point, Point); 3] = [
        ((15., 45.), (19., 12.)),
        ((-16., 38.), (19., 13.)),
        ((1., 23.), (28., 18.)),
    ];
    let mut dice = Dice::new(seed);
    drawn(FRAME, |tree| {
        tree.layer(PALE_BARK[0], |wood| {
            for ((dx, y), _) in SHELVES {
                let bough = [
                    (38., y + 21.),
                    (38. + side * dx, y + 17.),
                    (38. + side * dx, y),
                ];
                wood.limb(&bough, (2.4, 1.6), bark(&PALE_BARK));
            }
            buttressed(wood, (38., 30.), 12., &PALE_BARK);
        });
        for (dx, y) in [(-27., 45.), (-15., 47.), (24., 52.)] {
            creeper(tree, (38. + side * dx, y), dice.between(12., 22.), &LUSH);
        }
        for ((dx, y), radii) in SHELVES {
            let crown = Crown {
                centre: (38. + side * dx, y),
                radii,
                clump: 4. + radii.1 / 5.,
            };
            let shelf = drawn(FRAME, |shelf| crown.paint(shelf, leaves, &mut dice));
            tree.darken(&leaves[1..], |x, y| shelf.is_painted(x, y - 3));
            crown_over(tree, &shelf, &PALE_BARK);
        }
    })
}

/// A dome of big, drooping leaves.
fn fig(seed: u32, leaves: &Leaves, petals: Option<&[Colour]>) -> Picture {
    const FRAME: Size = (68, 72);
    /// The middle of each whorl and how well it is lit, from the eaves up.
    const WHORLS: [(Point, f32); 11] = [
        ((51., 38.), 0.),
        ((17., 39.), 0.),
        ((41., 42.), 0.),
        ((27., 43.), 0.),
        ((50., 26.), 0.2),
        ((17., 27.), 1.),
        ((41., 30.), 0.6),
        ((28., 31.), 0.7),
        ((43., 16.), 0.7),
        ((24., 17.), 1.),
        ((33., 14.), 1.),
    ];
    const TIPS: [Point; 7] = [
        (-6., -7.),
        (7., -6.),
        (-13., 2.),
        (13., 3.),
        (9., 10.),
        (-9., 10.),
        (0., 12.),
    ];
    let mut dice = Dice::new(seed);
    let leaf = Leaf {
        blade: Blade::Spear,
        breadth: 2.7,
        colours: &softened(leaves),
    };
    let crown = drawn(FRAME, |crown| {
        crown.oval((34., 33.), (24., 17.), leaves[1]);
        for ((x, y), light) in WHORLS {
            let heart = (x + dice.jitter(2.), y + dice.jitter(2.));
            let tips = TIPS.map(|(dx, dy)| (dx + dice.jitter(1.2), dy + dice.jitter(1.2)));
            let whorl = drawn(FRAME, |whorl| leaf.rosette(whorl, heart, &tips, light));
            crown.darken(&leaves[1..], |x, y| whorl.is_painted(x, y - 2));
            crown.stamp(&whorl, 0, 0);
            if let Some(petals) = petals {
                let flower = grid(".22.2. 222221 .2aa11 221a1. .1.110", petals, &[SAND[4]]);
                crown.layer(leaves[1], |bloom| {
                    bloom.place(&flower, (heart.0, heart.1 - 2.))
                });
            }
        }
    });
    drawn(FRAME, |tree| {
        tree.layer(WOOD[0], |wood| buttressed(wood, (34., 40.), 10., &WOOD));
        crown_over(tree, &crown.outlined(leaves[0]), &WOOD);
    })
}

fn tree_fern(lean: f32, height: f32) -> Picture {
    const TIPS: [Point; 8] = [
        (7., -17.),
        (-9., -16.),
        (19., -8.),
        (-20., -7.),
        (22., 5.),
        (-22., 6.),
        (11., 13.),
        (-10., 14.),
    ];
    let heart = (30. + lean, 53. - height);
    drawn((60, 54), |fern| {
        fern.layer(WOOD[0], |trunk| {
            trunk.limb(
                &[(30., 52.), (30., 52. - height / 2.), heart],
                (3.6, 2.4),
                |spot| {
                    let scale = (spot.y + 2. * (spot.x / 2.).floor()) % 4. < 1.;
                    tone(&WOOD[1..], 1.6 + 1.3 * spot.light - when(scale, 1.))
                },
            );
            trunk.block((0., 53.), (60., 1.), CLEAR);
        });
        Leaf {
            blade: Blade::Feather,
            breadth: 4.2,
            colours: &LUSH,
        }
        .rosette(fern, heart, &TIPS, 1.);
        fern.place(
            &grid(".000. 04430 04130 .0030 ..020", &WOOD, &[]),
            (heart.0, heart.1 - 1.),
        );
    })
}
