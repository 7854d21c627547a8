//! What the sea leaves on the beach, and the wind in the forest.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Size, Spot, drawn, grid, mix, tone, when},
    chance::noise,
    palette::{BLOOM, Colour, FIRE, INK, LEAF, SAND, STONE, WOOD},
    picture::Picture,
    sheet::Sheet,
};

use crate::prop::{breakable, framed, grounded, idle, save_footprint, save_looks, save_stills};

pub const DRIFTWOOD: [Colour; 5] = [
    WOOD[0],
    mix(SAND[0], STONE[1], 40),
    mix(SAND[1], STONE[2], 40),
    mix(SAND[2], STONE[3], 45),
    mix(SAND[4], STONE[4], 40),
];
const LOG: Size = (42, 20);

const BARREL: &str = "
    ...444444...
    .4422222233.
    .4233333323.
    .4423333233.
    .3344444322.
    .ccbbbbbbaa.
    343233232211
    443233232211
    443233232211
    443233232211
    343233232211
    .ccbbbbbbaa.
    .3323323211.
    ..22122111..";
const SMASHED_BARREL: &str = "
    ..4.............
    ..43......3.....
    ..43.4...32.....
    ..431431132.2...
    ..43132112211...
    ..ccbbb1bbaa..43
    4..3323321..432.
    .33.........2...";
const TOPPLED_BARREL: &str = "
    .....4444444....
    ..44c4444444c3..
    .4114c3333333c3.
    410014b222222b22
    410004b333333b33
    410004b333333b32
    410003b222222b21
    310013a222222a21
    .3113a1111111a1.
    ..33a1111111a1..
    .....1111111....";
const SMASHED_TOPPLED_BARREL: &str = "
    ..ccb...........
    .c...b....443...
    .b...a.44332....
    ..baa4332.....4.
    444.....b444433.
    .2333332a22221..";
const CRATE: &str = "
    44444444444444
    43333333333333
    42222222222223
    43333333333333
    44444444444443
    b333333333333a
    31111111113321
    32222222332121
    32222233211221
    31113321111121
    32332112222221
    33211222222221
    b222222222222a
    21111111111111";
const SMASHED_CRATE: &str = "
    4.............
    43......44....
    33....4432...3
    324.44321...32
    3223321111.321
    b2211443332.2a
    2111..21111.11";
const SPLINTERS: [&str; 3] = [
    "............4... 443........31... 111433....31.... ...1111...1..... .........44433.. .........11111..",
    "..4............. ..13.......4443. ...13......1111. ....1....433.... .....443311..... .....1111.......",
    ".....44433...... .....11111...... ..43.........4.. 4311.........13. 11............1.",
];
const ANCHOR: &str = "
    ......332......
    .....3...1.....
    .....3...1.....
    ......321......
    ..33333222221..
    ..2111321111a..
    ......321......
    ......3b1......
    ......ba1......
    .3....321....2.
    332...321...221
    3321..321..3211
    .32...3b1...21.
    .332..321..221.
    ..33b3222a221..
    ....2221111....
    ......211......";
const SEAWEED: [&str; 2] = [
    "
        ......222.........
        ....2211122...22..
        ...2100.00122210..
        .2210......0000...
        21112232....2232..
        0001111122221111.
        ...0210001110..00.
        ....0122..00......
        .....00122........
        .......000........",
    "
        ........22....
        ..232..2110...
        .21112.10..22.
        .100011122211.
        ....2110011002
        ..22101220....
        .2100..0132...
        .00.....000...",
];
const STARFISH: [&str; 2] = [
    "....3.... ...332... 333342221 .3242421. ..22221.. .321.221. .21...11.",
    ".....3... .33.32... ..33422.. ...242221 .3322211. 321.21... ....21...",
];

pub fn save() -> Result<()> {
    let wooden = |frame, text| framed(frame, &grid(text, &WOOD, &STONE[1..]), WOOD[0]);
    let smashable = |frame, whole, remains| breakable(wooden(frame, whole), wooden(frame, remains));
    save_looks(
        "barrel",
        [
            smashable((18, 16), BARREL, SMASHED_BARREL),
            smashable((18, 16), TOPPLED_BARREL, SMASHED_TOPPLED_BARREL),
        ],
    )?;
    save_looks("crate", [smashable((16, 16), CRATE, SMASHED_CRATE)])?;
    save_stills(
        "anchor",
        [framed((18, 20), &grid(ANCHOR, &STONE, &WOOD[2..]), INK[1])],
    )?;
    let starfish = [
        (STARFISH[0], FIRE),
        (
            STARFISH[1],
            [BLOOM[0], BLOOM[1], BLOOM[2], BLOOM[3], SAND[4]],
        ),
    ];
    save_stills(
        "starfish",
        starfish.map(|(text, ramp)| framed((12, 10), &grid(text, &ramp, &[]), ramp[0])),
    )?;
    let kelp = [
        LEAF[1],
        mix(LEAF[2], WOOD[2], 25),
        mix(LEAF[3], WOOD[3], 35),
        LEAF[4],
    ];
    save_stills(
        "seaweed",
        SEAWEED.map(|text| {
            drawn((20, 12), |weed| {
                weed.place(&grid(text, &kelp, &[]), (10., 6.))
            })
        }),
    )?;
    save_looks(
        "driftwood",
        [-1., 1.]
            .map(driftwood)
            .into_iter()
            .zip(SPLINTERS)
            .map(|(whole, text)| splintering(whole, text, &DRIFTWOOD)),
    )?;
    let planks = [(10., 0.), (8., 0.5), (9., -0.34)].map(|(reach, slope)| plank(reach, slope));
    save_looks(
        "wreck_plank",
        planks
            .into_iter()
            .zip(SPLINTERS)
            .map(|(whole, text)| splintering(whole, text, &WOOD)),
    )?;
    save_stills("fallen_log", [fallen_log()])?;
    save_footprint(
        "fallen_log",
        LOG,
        &[
            ((12., 15.), (11., 4.5)),
            ((21., 15.), (14., 4.5)),
            ((30., 15.), (11., 4.5)),
        ],
    )
}

/// A piece of wood, and the splinters that stay when it is picked up.
fn splintering(whole: Picture, splinters: &str, ramp: &[Colour]) -> Sheet {
    let middle = (whole.width() as f32 / 2., whole.height() as f32 / 2.);
    let remains = drawn(whole.size(), |picture| {
        picture.place(&grid(splinters, ramp, &[]), middle)
    });
    idle(whole).still("picked", grounded(&remains))
}

/// A shader for limbs whose grain runs across the picture.
fn lying(ramp: &[Colour]) -> impl Fn(Spot) -> Colour {
    move |spot| {
        tone(
            &ramp[1..],
            2. + 1.9 * spot.light - when(noise(3, spot.x / 6., spot.y) > 0.35, 1.),
        )
    }
}

fn driftwood(side: f32) -> Picture {
    let at = |x: f32, y: f32| (15. + side * x, y);
    drawn((30, 14), |picture| {
        picture.layer(DRIFTWOOD[0], |wood| {
            wood.limb(
                &[at(0., 9.), at(4. + side, 7.), at(6. + 3. * side, 2.5)],
                (1.6, 0.9),
                lying(&DRIFTWOOD),
            );
            wood.limb(
                &[at(-9., 9.), at(-11., 5. + side)],
                (1.4, 0.9),
                lying(&DRIFTWOOD),
            );
            wood.limb(
                &[at(-10., 10.), at(-3., 6. - side), at(4., 13.), at(12.5, 9.)],
                (2.8, 1.2),
                lying(&DRIFTWOOD),
            );
        });
    })
}

fn plank(half_length: f32, slope: f32) -> Picture {
    drawn((24, 16), |picture| {
        picture.layer(WOOD[1], |plank| {
            plank.paint(|x, y| {
                let across = (y - 6. - slope * (x - 12.)).floor();
                let splinter = *[0., 3., 1., 4.].get(usize::try_from(across as i32).ok()?)?;
                let along = x - 12. + slope * across;
                let nail = across == 1. && (along + half_length).floor() == 2.;
                let level =
                    [4., 3., 3., 2.][across as usize] - when(noise(1, x / 4., across) > 0.45, 1.);
                (along > -half_length && along < half_length - splinter)
                    .then(|| if nail { STONE[0] } else { tone(&WOOD, level) })
            });
        });
    })
}

fn fallen_log() -> Picture {
    drawn(LOG, |picture| {
        picture.layer(WOOD[0], |log| {
            log.limb(&[(27., 10.), (31., 3.5)], (2.2, 1.5), lying(&WOOD));
            log.limb(&[(7., 13.), (35., 13.5)], (6., 5.4), lying(&WOOD[..4]));
            log.coat(|moss| {
                moss.paint(|x, y| {
                    let depth = 11.5 + 2.5 * noise(2, x / 2., 0.) - ((x - 19.) / 4.).powi(2) - y;
                    (depth > 0.).then(|| tone(&LEAF[2..5], depth * 0.8))
                });
            });
            log.oval((6., 13.), (4.6, 6.), WOOD[1]);
            log.oval((5.4, 13.), (4., 5.6), WOOD[4]);
            log.oval((5.6, 13.), (2.6, 4.), WOOD[2]);
            log.oval((5.4, 12.6), (2., 3.2), WOOD[0]);
        });
        let toadstool = grid(".000. 01a10 0111a .0a0. ..a..", &FIRE, &SAND[4..]);
        picture.place(&toadstool, (33., 16.));
    })
}
