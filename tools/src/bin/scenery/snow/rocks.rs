//! Rocks under snow, ore, drifts and the penguins' nests of pebbles.

use archipelago_tools::{
    brush::{Brush, Size, drawn, grid, mix},
    chance::Dice,
    palette::{Colour, FIRE, INK, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::frost::{SLATE, heap, snowy_rocks};
use crate::{
    prop::{breakable, save_looks, save_stills},
    rock::{CRAG_ROCKS, pile, rock},
};

const ORE: Size = (28, 22);
const IRONSTONE: [Colour; 5] = [
    INK[0],
    INK[1],
    INK[2],
    mix(INK[2], WOOD[2], 45),
    mix(STONE[2], WOOD[2], 40),
];

pub fn save() -> anyhow::Result<()> {
    let group =
        |frame, rocks: &[_], seed| drawn(frame, |group| snowy_rocks(group, rocks, &SLATE, seed));
    save_stills(
        "snow_stone",
        [1, 5, 3].map(|seed| group((14, 12), &[((7., 11.), (11., 8.))], seed)),
    )?;
    let (lone, pair) = (
        [((13., 19.), (24., 17.))],
        [((11., 18.), (20., 16.)), ((19.5, 19.), (11., 8.))],
    );
    save_stills(
        "snow_rock",
        [(&lone[..], 4), (&pair, 15), (&lone, 6)].map(|(rocks, seed)| group((26, 20), rocks, seed)),
    )?;
    let crag = |(side, seed): (f32, u32)| {
        group(
            (44, 40),
            &CRAG_ROCKS.map(|((x, y), size)| ((22. + side * x, y), size)),
            seed,
        )
    };
    save_stills("snow_crag", [(1., 10), (-1., 20)].map(crag))?;
    save_looks(
        "iron_rock",
        [7, 8].map(|seed| breakable(iron_rock(seed), slag(seed))),
    )?;
    save_stills("snowdrift", [1., -1.].map(snowdrift))?;
    save_stills("penguin_nest", [true, false].map(nest))
}

fn iron_rock(seed: u32) -> Picture {
    let nugget = grid(".43. 4332 a22b .bb.", &STONE, &[FIRE[2], WOOD[2]]);
    let mut dice = Dice::new(seed);
    drawn(ORE, |ore| {
        rock(ore, (14., 21.), (26., 20.), &IRONSTONE, seed);
        ore.coat(|veins| {
            veins.line(
                &[(4., 14.), (12., 6.), (14., 18.), (23., 10.)],
                mix(FIRE[2], WOOD[2], 40),
            );
            for (x, y) in [(8., 11.), (14., 7.), (20., 13.), (13., 16.)] {
                veins.place(&nugget, (x + dice.jitter(1.), y + dice.jitter(1.)));
            }
        });
    })
}

fn slag(seed: u32) -> Picture {
    let stones = [
        ((1., 17.), (7., 5.)),
        ((-7., 20.), (8., 5.)),
        ((7., 21.), (6., 4.)),
    ];
    drawn(ORE, |slag| pile(slag, 1., &stones, &IRONSTONE, seed))
}

fn snowdrift(side: f32) -> Picture {
    drawn((34, 12), |drift| {
        for (x, y, radii) in [(-4., 7., (11., 5.)), (7., 9., (8., 3.))] {
            drift.oval((18. + side * x, y + 0.8), radii, SNOW[1]);
            heap(drift, (17. + side * x, y), radii);
        }
    })
}

fn nest(laid: bool) -> Picture {
    const PEBBLES: &str = "
        ....43.332.3....
        ..3432132214432.
        .43211000000132.
        3321000000000143
        2143100000013321
        .133214321432121
        ..2113221132211.
        ....111..1111...";
    drawn((18, 13), |nest| {
        nest.layer(SLATE[0], |ring| {
            ring.place(&grid(PEBBLES, &STONE, &[]), (9., 8.))
        });
        if laid {
            nest.layer(SLATE[0], |egg| heap(egg, (9., 5.5), (2.4, 3.2)));
        }
    })
}
