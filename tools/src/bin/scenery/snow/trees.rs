//! Pines bowed with snow, and bare birches.

use archipelago_tools::{
    brush::{Brush, Point, Size, Spot, curve, drawn, grid, mix, tone, when},
    chance::{Dice, noise},
    palette::{Colour, INK, LEAF, SEA, SNOW, STONE, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use super::frost::{SNOW_EDGE, heap};
use crate::{
    prop::{framed, idle, save_looks},
    timber::{bark, stump},
};

const PINE: Size = (54, 88);
const BIRCH: Size = (46, 66);
pub const NEEDLES: [Colour; 5] = [
    mix(LEAF[0], INK[0], 30),
    mix(LEAF[0], SEA[0], 35),
    mix(LEAF[1], SEA[0], 40),
    mix(LEAF[1], SEA[2], 18),
    mix(LEAF[2], SEA[2], 30),
];
const PAPER: [Colour; 5] = [INK[1], STONE[2], STONE[3], STONE[4], SNOW[3]];

pub fn save() -> anyhow::Result<()> {
    let pines = [
        (6, 0.8),
        (5, 0.62),
        (5, 0.95),
        (4, 0.8),
        (3, 0.9),
        (6, 0.55),
    ]
    .into_iter()
    .zip(1..);
    save_looks(
        "snow_pine",
        pines.map(|((tiers, load), seed)| fellable(pine(tiers, load, seed), &WOOD)),
    )?;
    save_looks(
        "bare_birch",
        [(1., 1), (-1., 2)].map(|(lean, seed)| fellable(birch(lean, seed), &PAPER)),
    )
}

fn fellable(tree: Picture, wood: &[Colour]) -> Sheet {
    const SAPLING: &str = "....b.... ...bba... ...432... ..bb3a2.. .4bba321. ..43221.. .bba3ba2. 443322211 ....1.... ....1....";
    let frame = tree.size();
    let sapling = framed(frame, &grid(SAPLING, &NEEDLES, &SNOW[2..]), NEEDLES[0]);
    idle(tree)
        .still("stump", stump(frame, 3.5, wood))
        .still("sapling", sapling)
}

/// `load` is how far along each bough the snow lies.
fn pine(tiers: u8, load: f32, seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    drawn(PINE, |tree| {
        tree.layer(WOOD[0], |wood| {
            wood.limb(&[(27., 84.), (27., 70.)], (3.4, 2.8), bark(&WOOD[..4]))
        });
        heap(tree, (27., 87.5), (7., 2.5));
        tree.layer(NEEDLES[0], |boughs| {
            for tier in 0..tiers {
                let half_width = 7. + 3.3 * f32::from(tiers - 1 - tier);
                let hem = 78. - 11.5 * f32::from(tier);
                let whorl = drawn(PINE, |picture| {
                    whorl(picture, hem, half_width, load, &mut dice)
                });
                boughs.darken(&SNOW, |x, y| whorl.is_painted(x - 1, y - 2));
                boughs.darken(&NEEDLES[1..], |x, y| whorl.is_painted(x, y - 3));
                boughs.stamp(&whorl, 0, 0);
            }
        });
    })
}

fn whorl(whorl: &mut Picture, hem: f32, half_width: f32, load: f32, dice: &mut Dice) {
    let bough = |u: f32, sag: f32| -> [Point; 3] {
        let tip = hem - 4.5 * u * u + sag;
        [
            (27. + u * half_width * 0.1, hem - 14.),
            (27. + u * half_width * 0.45, tip - 4.),
            (27. + u * half_width, tip),
        ]
    };
    // From the outer boughs to the nearest, as shares of the half width.
    let fan = |gap: f32| {
        let count = (half_width / gap).round() as u8;
        (0..=count)
            .rev()
            .flat_map(move |i| [1., -1.].map(|side| side * f32::from(i) / f32::from(count)))
    };
    for u in fan(3.) {
        whorl.limb(&bough(u, dice.jitter(1.2)), (3., 0.8), |spot| {
            tone(&NEEDLES[1..], 1.9 - 0.9 * u + 1.3 * spot.light)
        });
    }
    for u in fan(6.5) {
        let spine = bough(u * 0.95, 0.);
        let end = (load + dice.jitter(0.14)) * (0.62 + 0.25 * u.abs());
        let drift = [0., 0.5, 1.]
            .map(|t| curve(&spine, t * end))
            .map(|(x, y)| (x, y - 1.5));
        whorl.limb(&drift, (1.2, 1.3 + half_width.min(16.) * 0.09), |spot| {
            tone(&SNOW[1..], 2. - 0.8 * u + 1.1 * spot.light)
        });
    }
}

fn birch(lean: f32, seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    let stem = [(23., 63.), (23. - lean * 4., 40.), (23. + lean * 3., 19.)];
    let papery = |spot: Spot| match noise(seed, spot.x / 3., spot.y * 0.8) {
        0.4.. => INK[2],
        _ => tone(&PAPER[1..], 2.3 + 1.6 * spot.light),
    };
    let boughs: Vec<[Point; 3]> = (0..7u8)
        .map(|i| {
            let (x, y) = curve(&stem, 0.33 + 0.1 * f32::from(i));
            let out = lean * (1. - when(i % 2 == 0, 2.)) * (17. - 2. * f32::from(i));
            [
                (x, y),
                (x + out * 0.8, y - 4.),
                (x + out, y - dice.between(11., 15.)),
            ]
        })
        .collect();
    drawn(BIRCH, |tree| {
        for bough in &boughs {
            for t in [0.45, 0.7, 0.9] {
                let (x, y) = curve(bough, t);
                let tip = (x + dice.jitter(6.), y - dice.between(4., 8.));
                tree.line(&[(x, y), (tip.0, y - 2.), tip], mix(WOOD[1], INK[2], 50));
                tree.dot(tip, WOOD[2]);
            }
            tree.line(bough, INK[1]);
        }
        tree.layer(PAPER[0], |wood| {
            for bough in &boughs[..4] {
                wood.limb(
                    &[0., 0.3, 0.55].map(|t| curve(bough, t)),
                    (1.1, 0.6),
                    |_| SNOW[3],
                );
            }
            wood.limb(&stem, (2.7, 0.7), papery);
        });
        tree.layer(SNOW_EDGE, |foot| heap(foot, (23., 65.), (6., 2.5)));
    })
}
