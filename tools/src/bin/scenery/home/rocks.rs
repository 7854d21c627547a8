//! Rocks, from pebbles to sea stacks, and the clay bank.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Size, drawn, grid, mix, reach},
    chance::{Dice, noise},
    palette::{Colour, FIRE, INK, LEAF, SAND, SEA, SKIN, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::{
    prop::{breakable, framed, looping, pickable, save_footprint, save_looks, save_stills},
    rock::{CRAG_ROCKS, mossy, pile, rock},
};

const SMALL: Size = (14, 12);
const LARGE: Size = (26, 20);
const BOULDER: Size = (28, 22);
const CRAG: Size = (44, 40);
const STACK: Size = (36, 48);

/// Warmer than other rocks, so that what can be broken is known at a glance.
const BRITTLE: [Colour; 5] = [
    INK[1],
    mix(STONE[1], SAND[0], 45),
    mix(STONE[2], SAND[1], 45),
    mix(STONE[3], SAND[2], 45),
    mix(STONE[4], SAND[4], 55),
];

const CLAY: [Colour; 5] = [
    WOOD[0],
    mix(WOOD[1], FIRE[0], 30),
    SKIN[0],
    mix(SKIN[0], FIRE[2], 45),
    SKIN[1],
];

pub fn save() -> Result<()> {
    let lone = |frame: Size, size, seed| {
        drawn(frame, |picture| {
            rock(
                picture,
                (frame.0 as f32 / 2., frame.1 as f32 - 1.),
                size,
                &STONE,
                seed,
            )
        })
    };
    save_stills(
        "rock_small",
        [(1, (12., 8.)), (5, (10., 9.)), (3, (11., 7.))]
            .map(|(seed, size)| lone(SMALL, size, seed)),
    )?;
    save_stills(
        "rock_large",
        [
            lone(LARGE, (24., 17.), 4),
            rock_pair(),
            mossy(lone(LARGE, (23., 16.), 6), 12, 9.),
        ],
    )?;
    save_stills(
        "crag",
        [(1., 10), (-1., 20)].map(|(side, seed)| crag(side, seed)),
    )?;
    save_looks(
        "sea_stack",
        [1., -1.].map(|side| looping(|phase| sea_stack(side, phase))),
    )?;
    save_looks(
        "boulder",
        [7, 8].map(|seed| breakable(boulder(seed), rubble(seed))),
    )?;
    save_looks(
        "mussel_rock",
        [3, 9].map(|seed| pickable(|laden| mussel_rock(seed, laden))),
    )?;
    save_looks("clay_bank", [pickable(clay_bank)])?;

    save_footprint("rock_small", SMALL, &[((7., 9.), (6., 3.))])?;
    save_footprint("rock_large", LARGE, &[((13., 15.), (12., 5.))])?;
    save_footprint("boulder", BOULDER, &[((14., 16.), (13., 6.))])?;
    save_footprint("crag", CRAG, &[((22., 32.), (20., 8.))])?;
    save_footprint("sea_stack", STACK, &[((18., 39.), (14., 6.))])
}

fn rock_pair() -> Picture {
    drawn(LARGE, |pair| {
        rock(pair, (11., 18.), (20., 16.), &STONE, 15);
        rock(pair, (19.5, 19.), (11., 8.), &STONE, 16);
    })
}

fn crag(side: f32, seed: u32) -> Picture {
    mossy(
        drawn(CRAG, |crag| pile(crag, side, &CRAG_ROCKS, &STONE, seed)),
        seed,
        11.,
    )
}

fn sea_stack(side: f32, phase: f32) -> Picture {
    let rocks = [
        ((-3., 41.), (21., 33.)),
        ((8., 42.), (13., 22.)),
        ((-8., 44.), (12., 12.)),
        ((3., 44.), (11., 7.)),
    ];
    let seed = (32. + 9. * side) as u32;
    let mut stack = mossy(
        drawn(STACK, |stack| pile(stack, side, &rocks, &STONE, seed)),
        seed,
        6.,
    );
    if side > 0. {
        let gull = grid(
            ".....22. .....2ab 011..22. .011122. ..2222.. ....b...",
            &[STONE[1], STONE[3], SNOW[3]],
            &[INK[0], FIRE[3]],
        );
        stack.layer(INK[2], |perch| perch.place(&gull, (14., 6.)));
    }
    stack.darken(&STONE, |x, y| {
        y as f32 > 37. + 2. * noise(seed, x as f32 / 3., 0.)
    });
    drawn(STACK, |picture| {
        let swell = 0.07 * phase.sin();
        picture.paint(|x, y| {
            let froth = noise(seed, x / 2.5 + phase.cos(), y / 1.5 + phase.sin());
            match reach((x, y), (18., 41.5), (17.5, 6.4)) {
                far if far < 0.8 + swell + 0.1 * froth => Some(SEA[5]),
                far if far < 1. && (froth > 0.1 || y > 47.) => Some(SEA[4]),
                _ => None,
            }
        });
        picture.stamp(&stack, 0, 0);
        picture.coat(|spray| {
            spray.paint(|x, y| {
                (y > 43.5 + 1.2 * (x * 0.7 + phase).sin() && y < 46. && (x - 18.).abs() < 12.)
                    .then_some(SEA[5])
            })
        });
    })
}

fn boulder(seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    let fork = (14. + dice.jitter(2.), 11.);
    let cracks = [
        [(17., 2.), (13., 6.)],
        [(10., 19.), (13., 15.)],
        [(23., 15.), (19., 11.)],
        [(5., 10.), (9., 12.)],
    ];
    drawn(BOULDER, |boulder| {
        rock(boulder, (14., 21.), (26., 20.), &BRITTLE, seed);
        boulder.coat(|coat| {
            for (shift, colour) in [(1., BRITTLE[3]), (0., BRITTLE[0])] {
                for [end, bend] in cracks {
                    let [end, bend, fork] = [end, bend, fork].map(|(x, y)| (x + shift, y + shift));
                    coat.line(&[end, bend], colour);
                    coat.line(&[bend, fork], colour);
                }
            }
        });
    })
}

fn rubble(seed: u32) -> Picture {
    let stones = [
        ((1., 16.), (7., 5.)),
        ((-7., 19.), (8., 6.)),
        ((8., 20.), (6., 4.)),
        ((0., 21.), (5., 3.)),
    ];
    drawn(BOULDER, |rubble| pile(rubble, 1., &stones, &BRITTLE, seed))
}

fn mussel_rock(seed: u32, laden: bool) -> Picture {
    let mussel = grid(
        "..000 .0a20 02210 0210. .00..",
        &[INK[0], SEA[0], SEA[1]],
        &SNOW[1..],
    );
    let mut dice = Dice::new(seed);
    drawn((24, 16), |picture| {
        rock(picture, (12., 15.), (22., 12.), &STONE, seed);
        picture.darken(&STONE, |_, y| y > 10);
        picture.place(&grid(".32.. 23221 1.21. ..1..", &LEAF, &[]), (18., 11.));
        for (x, y) in [(16., 6.), (5., 10.), (9., 9.), (13., 11.)] {
            let at = (x, y + dice.jitter(1.));
            if laden {
                picture.place(&mussel, at)
            } else {
                picture.dot(at, STONE[3])
            }
        }
    })
}

fn clay_bank(whole: bool) -> Picture {
    const MOUND: &str = "
        .........44433..........
        .......44aa43332........
        ......44a4333322........
        .....44433333322233.....
        .....433333222224432....
        ...44222222221143a332...
        ..44a43222111143333222..
        .4443333333322333222221.
        .4333333332222122222211.
        433222333222221111111221
        332222222222111222222211
        .2222111222222222111111.
        ...111..111111111.......";
    const PIT: &str = "
        ......444333333.........
        ...44432111111233332....
        .44a32111111111112332...
        .443211111bbcb11112322..
        4333322111bbbb1122432221
        332223344333333444322211
        .2222222222222222211111.
        ...111..111111111.......";
    framed(
        (26, 16),
        &grid(
            if whole { MOUND } else { PIT },
            &CLAY,
            &[SKIN[2], SEA[2], SEA[4]],
        ),
        CLAY[0],
    )
}
