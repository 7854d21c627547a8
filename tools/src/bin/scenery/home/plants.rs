//! Bushes, grasses, flowers and the plants that can be gathered.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid, lerp, mix, reach, when},
    chance::Dice,
    palette::{BLOOM, Colour, FIRE, LEAF, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::{
    foliage::{Crown, Leaves},
    prop::{framed, pickable, save_looks, save_stills},
};

const DARK_LEAVES: Leaves = [
    LEAF[0],
    LEAF[1],
    LEAF[2],
    mix(LEAF[3], SEA[3], 12),
    mix(LEAF[4], SEA[4], 25),
    LEAF[4],
];
const SILVER: [Colour; 4] = [
    LEAF[1],
    mix(LEAF[2], STONE[3], 45),
    mix(LEAF[4], SNOW[1], 65),
    SEA[5],
];
/// Each flower's petals, in shade and in light.
const PETALS: [[Colour; 2]; 5] = [
    [SNOW[2], SNOW[3]],
    [BLOOM[2], BLOOM[3]],
    [FIRE[3], FIRE[4]],
    [FIRE[1], FIRE[2]],
    [BLOOM[1], BLOOM[2]],
];

const TALL_GRASS: [&str; 3] = [
    "
        ......5.......
        ......42...4..
        ..5...42..42..
        ..42..42..42..
        ...42.42.432..
        4..42432.42..4
        42.43432432.42
        .4213423232432
        .332323132132.
        ..3213212212..
        ..2212211221..
        ...11.111.1...",
    "
        ....5.........
        ....42..5.....
        ....42..42....
        .5..42..42...5
        .42.432.42..42
        ..42.42432..42
        ..42.42432.42.
        ..4324232.432.
        4..323232132..
        .42321321322..
        ..3221221212..
        ...21121121...
        ....1.11.1....",
    "
        ...4...5....
        ...42..42...
        4..42.432..4
        42.43242..42
        .4243232.432
        .3323213132.
        ..22122122..
        ...11.11.1..",
];

pub fn save() -> Result<()> {
    save_stills(
        "bush",
        [(1, (12., 9.)), (2, (10., 8.)), (3, (13., 10.))]
            .map(|(seed, radii)| bush(radii, &LEAF, seed)),
    )?;
    save_looks(
        "berry_bush",
        [4, 5].map(|seed| pickable(|laden| berry_bush(seed, laden))),
    )?;
    save_looks(
        "flax",
        [1, 2].map(|seed| pickable(|grown| flax(seed, grown))),
    )?;
    save_looks("herb", [pickable(herb)])?;
    save_stills("fern", [true, false].map(fern))?;
    save_stills("tall_grass", TALL_GRASS.map(tall_grass))?;
    save_stills("flowers", (0..PETALS.len()).map(flowers))?;
    save_stills("reeds", [1, 2].map(reeds))?;
    save_stills("lily_pad", [0, 1, 2].map(lily_pad))
}

fn bush(radii: Point, leaves: &Leaves, seed: u32) -> Picture {
    let crown = Crown {
        centre: (16., 13.),
        radii,
        clump: 6.,
    };
    drawn((32, 26), |bush| {
        bush.layer(leaves[0], |heart| {
            heart.oval(
                (16., 12. + radii.1 * 0.5),
                (radii.0 - 1.5, radii.1 * 0.55),
                leaves[1],
            )
        });
        crown.paint(bush, leaves, &mut Dice::new(seed));
    })
}

fn berry_bush(seed: u32, laden: bool) -> Picture {
    let mut bush = bush((11., 9.), &DARK_LEAVES, seed);
    let mut dice = Dice::new(seed);
    // In the colours of the item's icon.
    let berry = grid(".32. 3a21 2211 .10.", &BLOOM, &SNOW[3..]);
    for (x, y) in [
        (10., 12.),
        (15., 8.),
        (21., 11.),
        (16., 14.),
        (11., 18.),
        (21., 17.),
    ]
    .into_iter()
    .filter(|_| laden)
    {
        bush.place(&berry, (x + dice.jitter(1.), y + dice.jitter(1.)));
    }
    bush
}

/// The curves of stalks that fan out from the middle of a frame's bottom edge.
fn stalks(frame: Size, count: u8, spread: f32, height: f32, dice: &mut Dice) -> Vec<[Point; 3]> {
    let (x, y) = (frame.0 as f32 / 2., frame.1 as f32 - 1.5);
    let stalk = |i: u8| {
        let u = f32::from(i) / f32::from(count - 1) * 2. - 1.;
        let rise = height * (1. - 0.16 * u * u - when(i % 2 == 1, 0.3)) + dice.jitter(1.);
        let root = x + u * spread * 0.45;
        [
            (root, y),
            (root, y - rise * 0.6),
            (x + u * spread + dice.jitter(0.7), y - rise),
        ]
    };
    (0..count).map(stalk).collect()
}

fn tall_grass(text: &str) -> Picture {
    drawn((18, 16), |grass| {
        grass.place(&grid(text, &LEAF, &[]), (9., 8.))
    })
}

fn reeds(seed: u32) -> Picture {
    const FRAME: Size = (18, 28);
    let mut dice = Dice::new(seed);
    drawn(FRAME, |reeds| {
        for stalk in stalks(FRAME, 3, 4.5, 22., &mut dice) {
            reeds.line(&stalk, LEAF[1]);
            reeds.place(
                &grid("..4. .00. 0320 0320 0210 0210 .00.", &WOOD, &[]),
                (stalk[2].0, stalk[2].1 + 1.),
            );
        }
        reeds.place(&grid(TALL_GRASS[seed as usize % 2], &LEAF, &[]), (9., 21.));
    })
}

fn flax(seed: u32, grown: bool) -> Picture {
    const FRAME: Size = (22, 26);
    let (spread, height) = if grown { (7.5, 20.) } else { (5., 4.) };
    let stalks = stalks(FRAME, 5, spread, height, &mut Dice::new(seed));
    let flower = grid(
        ".000. 0aa10 0ab10 01110 .000.",
        &[SEA[1], mix(SNOW[0], SEA[3], 50)],
        &[SNOW[1], FIRE[4]],
    );
    drawn(FRAME, |flax| {
        flax.layer(LEAF[1], |sheaf| {
            for (stalk, colour) in stalks.iter().zip([LEAF[5], LEAF[4]].into_iter().cycle()) {
                sheaf.line(stalk, colour);
            }
        });
        for stalk in stalks.iter().filter(|_| grown) {
            flax.place(&flower, stalk[2]);
        }
    })
}

fn herb(grown: bool) -> Picture {
    const GROWN: &str = "
        ......a......
        .....aba.....
        ..3...a...3..
        ..33..2..32..
        ..232.2.321..
        ...22.2.21...
        33...121...32
        2332..2..3321
        .2221.2.2211.
        ....11211....
        ..332.1.322..
        .3221.1.1221.";
    const CUT: &str = "...3... 32.2.32 .21121.";
    framed(
        (16, 14),
        &grid(
            if grown { GROWN } else { CUT },
            &SILVER,
            &[BLOOM[3], SNOW[3]],
        ),
        SILVER[0],
    )
}

/// Arching fronds round an upright one, all spread or still unfurling.
fn fern(spread: bool) -> Picture {
    const UPRIGHT: &str = "..4.. ..4.. .443. ..4.. 44433 ..4.. 44332 ..3.. 33322 ..3.. .332. ..2..";
    const RISING: &str = "44.4..... .4444.4.. .3.3444.. ...3.343. ....3.343 ......3.3 ........2";
    const DROOPING: &str =
        "....4.4.... ..444444.4. .443.3.3443 443.3.2.2.3 4.3........ 3..........";
    let [upright, rising, drooping] =
        [UPRIGHT, RISING, DROOPING].map(|text| grid(text, &LEAF, &[]));
    drawn((26, 18), |fern| {
        let mut add = |frond: &Picture, at| fern.layer(LEAF[1], |layer| layer.place(frond, at));
        add(
            &grid(
                "..222222.. .22222222. 2222222222 2222222222 .22222222. ...2222...",
                &LEAF,
                &[],
            ),
            (13., 13.),
        );
        add(&rising, (7., 9.));
        add(&rising.mirrored(), (19., 8. + when(!spread, 3.)));
        add(&upright, (13., 8. + when(!spread, 2.)));
        add(&drooping, (7., 14.));
        if spread {
            add(&drooping.mirrored(), (19., 14.));
        }
    })
}

fn flowers(kind: usize) -> Picture {
    const HEADS: [&str; 5] = [
        ".1.1. 11a11 .000.",
        ".11. 1a10 1100 .00.",
        ".1. 1b0 .0.",
        "1.1 110 000 .0.",
        ".1. 110 .0. 110 100",
    ];
    let head = grid(HEADS[kind], &PETALS[kind], &[FIRE[3], FIRE[2]]);
    let mut dice = Dice::new(kind as u32);
    drawn((18, 16), |cluster| {
        for root in [(9., 10.), (4., 14.), (13., 15.)] {
            let top = (root.0 + dice.jitter(0.9), root.1 - dice.between(4., 6.));
            cluster.line(&[root, top], LEAF[1]);
            cluster.place(&grid("4...3 .3.2. ..1..", &LEAF, &[]), lerp(root, top, 0.2));
            cluster.layer(mix(LEAF[1], LEAF[2], 40), |bloom| bloom.place(&head, top));
        }
    })
}

fn lily_pad(variant: u8) -> Picture {
    let pad = |picture: &mut Picture, centre: Point, radius: f32, notch: f32| {
        picture.layer(LEAF[1], |pad| {
            pad.paint(|x, y| {
                let radii = (radius, radius * 0.66);
                let notched = ((y - centre.1).atan2(x - centre.0) - notch).abs() < 0.36;
                let lit = reach((x - 1., y - 1.), centre, radii) > 1.;
                (reach((x, y), centre, radii) < 1. && !notched).then_some(if lit {
                    LEAF[4]
                } else {
                    LEAF[3]
                })
            });
        });
    };
    drawn((18, 14), |pond| match variant {
        0 => pad(pond, (9., 8.), 6.5, 0.7),
        1 => {
            pad(pond, (6., 5.), 4.8, 2.4);
            pad(pond, (13., 10.), 3.6, -0.7);
        }
        _ => {
            pad(pond, (9., 8.), 7., 2.3);
            let lotus = grid(
                "...a... .3.a.3. .3aba3. 23aba32 .23332.",
                &BLOOM,
                &[SNOW[3], FIRE[4]],
            );
            pond.layer(BLOOM[1], |flower| flower.place(&lotus, (10., 5.)));
        }
    })
}
