//! Dry shrubs, dune grass and the flowers that come up among them.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, curve, drawn, grid, mix},
    chance::Dice,
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, STONE, WOOD},
    picture::Picture,
};

use super::OUTLINE;
use crate::{
    foliage::{Crown, Leaves},
    prop::save_stills,
};

const SAGE: Leaves = [
    mix(LEAF[0], BLOOM[0], 40),
    mix(LEAF[1], STONE[1], 55),
    mix(LEAF[2], STONE[2], 55),
    mix(LEAF[4], STONE[2], 55),
    mix(LEAF[5], STONE[3], 50),
    SAND[4],
];
const STRAW: [Colour; 4] = [
    SAND[0],
    mix(WOOD[3], LEAF[2], 35),
    mix(SAND[1], LEAF[4], 40),
    SAND[4],
];

pub fn save() -> Result<()> {
    save_stills("dry_shrub", [1, 2, 3].map(dry_shrub))?;
    save_stills(
        "sagebrush",
        [(1, (10., 7.), 0), (2, (8., 6.), 0), (3, (11., 8.), 7)].map(sagebrush),
    )?;
    save_stills("dune_grass", [4, 5, 6].map(dune_grass))?;
    save_stills("desert_bloom", [&BLOOM[1..], &FIRE[1..]].map(bloom))
}

fn dry_shrub(seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    drawn((24, 18), |shrub| {
        for spread in [-1., 1., -0.5, 0.5, 0.] {
            let tip = (
                12. + spread * 9. + dice.jitter(1.),
                4. + spread * spread * 6. + dice.jitter(2.),
            );
            let stem = [(12. + spread, 17.), (12. + spread * 3., 11.), tip];
            let fork = curve(&stem, dice.between(0.5, 0.7));
            let twig_end = (fork.0 + dice.pick(&[-3., 3.]), fork.1 - 4.);
            shrub.line(&stem.map(|(x, y)| (x + 1., y)), OUTLINE);
            shrub.line(&stem, WOOD[2]);
            shrub.line(&[fork, twig_end], WOOD[1]);
            shrub.dot(tip, WOOD[3]);
            shrub.dot(twig_end, SAND[4]);
        }
    })
}

fn sagebrush((seed, radii, blossoms): (u32, Point, u8)) -> Picture {
    let mut dice = Dice::new(seed);
    drawn((28, 22), |bush| {
        Crown {
            centre: (14., 11.),
            radii,
            clump: 4.6,
        }
        .paint(bush, &SAGE, &mut dice);
        for _ in 0..blossoms {
            bush.place(
                &grid(".3 32 21", &BLOOM, &[]),
                (14. + dice.jitter(8.), 9. + dice.jitter(4.)),
            );
        }
    })
}

fn dune_grass(seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    drawn((20, 14), |tuft| {
        for root in [-2., 2., -1., 1., 0.] {
            let tip = (
                11. + root * 3. + dice.jitter(1.),
                2. + root * root + dice.between(0., 3.),
            );
            let blade = [(10. + root, 13.), (10. + root * 1.2, 7.), tip];
            tuft.line(&blade, STRAW[dice.pick(&[1, 1, 2])]);
            tuft.dot(tip, STRAW[3]);
            tuft.dot(blade[0], STRAW[0]);
        }
    })
}

fn bloom(petals: &[Colour]) -> Picture {
    let flower = grid(".1. 121 .0. .a. ba. .a.", petals, &[LEAF[1], SAGE[2]]);
    drawn((18, 12), |patch| {
        for at in [(8., 4.), (3., 7.), (14., 6.), (10., 9.)] {
            patch.place(&flower, at);
        }
    })
}
