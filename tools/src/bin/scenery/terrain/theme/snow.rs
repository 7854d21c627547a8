//! The snow island: sparkling snow, blue drifts, grey shingle and cliffs hung with icicles.

use archipelago_tools::{
    brush::mix,
    chance::speckle,
    palette::{BLOOM, CLEAR, Colour, INK, SAND, SEA, SNOW, STONE},
};

use super::{Cliff, Cover, Marks, Paving, Pond, Theme, smooth, veil};
use crate::terrain::{cliff, patch::Patch};

const POWDER: Colour = mix(SNOW[2], SNOW[3], 42);
const DRIFT: Colour = mix(SNOW[1], SNOW[2], 48);
const TRODDEN: Colour = mix(mix(SNOW[1], SNOW[2], 30), BLOOM[3], 6);
const PRINT: Colour = mix(TRODDEN, SNOW[0], 36);
const SHINGLE: [Colour; 5] = [
    STONE[0],
    STONE[1],
    mix(STONE[1], STONE[2], 72),
    mix(STONE[2], STONE[3], 28),
    mix(STONE[2], STONE[3], 75),
];
const SLATE: [Colour; 5] = [
    mix(STONE[1], SEA[1], 18),
    mix(STONE[1], SNOW[0], 45),
    mix(STONE[2], SNOW[0], 55),
    mix(STONE[2], SNOW[0], 72),
    mix(STONE[2], SNOW[1], 30),
];

const SPARKLE: &str = ".2. 2a2 .2.";
const RIDGE: &str = "...2222... .22111122. 211....111";
const SMALL_RIDGE: &str = ".222. 21111";
const COBBLE: &str = ".22. 2211 .000";
const BOOTS: &str = "00... 00... 11... ...00 ...00 ...11";

pub const SNOWFIELD: Theme = Theme {
    name: "snow",
    grounds: &[
        ("flats", "shingle_flats"),
        ("foreshore", "shingle_foreshore"),
        ("sand", "shingle"),
        ("grass", "snow"),
        ("shade", "drift"),
        ("path", "trodden_snow"),
        ("paving", "slate"),
        ("cliff", "ice_cliff"),
    ],
    beach: SHINGLE,
    sand: Cover {
        colour: SHINGLE[3],
        rim: CLEAR,
        edge: Patch::streaked_depth,
        texture: pebbles,
        marks: Marks {
            grids: &[
                &[],
                &[],
                &[COBBLE],
                &[],
                &["21 00"],
                &[COBBLE, "21 00"],
                &["bb. 000"],
                &[".222. 22211 21110 .000."],
                &[".aaa.. aaaaaa .0000."],
                &[COBBLE, "aaa 000"],
            ],
            ramp: &[SHINGLE[2], SHINGLE[4], STONE[3]],
            accent: &[SNOW[2], mix(SAND[1], STONE[3], 60)],
        },
    },
    turf: [mix(SNOW[0], SEA[0], 40), SNOW[0], SNOW[1], POWDER, SNOW[3]],
    grass: Cover {
        colour: POWDER,
        rim: veil(SEA[0], 0x40),
        edge: Patch::swept_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["2", "1"],
                &[SMALL_RIDGE],
                &[SPARKLE, "2"],
                &[RIDGE],
                &["2 0", "2", "11"],
                &[RIDGE, SMALL_RIDGE],
                &["..2.. ..2.. 22a22 .121. ..2..", "2 0"],
                &["b..b .b.b .bb. 1001"],
                &["0.0.... ....0.0 .0..... .....0."],
            ],
            ramp: &[DRIFT, mix(DRIFT, POWDER, 48), SNOW[3]],
            accent: &[mix(SEA[4], SNOW[3], 45), mix(SAND[1], STONE[2], 45)],
        },
    },
    shade: Cover {
        colour: DRIFT,
        rim: mix(DRIFT, POWDER, 50),
        edge: Patch::swept_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &[SMALL_RIDGE],
                &[RIDGE],
                &["a", "11"],
                &["....2222222. .222211111.2 2111........"],
                &[SMALL_RIDGE, "a"],
                &[RIDGE, SMALL_RIDGE],
                &[SPARKLE],
                &["..22.. .2aa2. 222221 .1100."],
                &[SPARKLE, RIDGE],
            ],
            ramp: &[mix(SNOW[0], SNOW[1], 65), mix(SNOW[1], DRIFT, 30), SNOW[2]],
            accent: &[SNOW[3]],
        },
    },
    path: Cover {
        colour: TRODDEN,
        rim: PRINT,
        edge: Patch::cushioned_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &["0"],
                &[BOOTS],
                &["000.... 111.... ....000 ....111"],
                &["111", "00 11"],
                &[BOOTS, "11"],
                &[".111. 11111 .000.", "0"],
                &["00 00 11", "000 111"],
                &["aa. 0a0", "11"],
            ],
            ramp: &[PRINT, mix(TRODDEN, POWDER, 60)],
            accent: &[STONE[2]],
        },
    },
    verges: [veil(SNOW[3], 0x80), veil(SNOW[3], 0xc0)],
    paving: Paving {
        stone: SLATE,
        riser: [STONE[0], SLATE[0]],
        growth: DRIFT,
        bonds: &[
            &[
                [0, 0, 11, 6],
                [11, 0, 5, 6],
                [0, 6, 16, 5],
                [0, 11, 7, 5],
                [7, 11, 9, 5],
            ],
            &[[0, 0, 16, 6], [0, 6, 6, 10], [6, 6, 10, 10]],
            &[[0, 0, 10, 11], [10, 0, 6, 11], [0, 11, 16, 5]],
        ],
        marks: Marks {
            grids: &[
                &[],
                &[],
                &["..bbb.. bbbbbbb .aabaa."],
                &[],
                &["1.. .11"],
                &[],
                &["bbb. aabb"],
                &[],
            ],
            ramp: &SLATE,
            accent: &[SNOW[1], POWDER],
        },
    },
    pond: Pond {
        water: [
            mix(SEA[1], SEA[2], 25),
            mix(SEA[2], SNOW[0], 22),
            mix(SEA[4], SNOW[2], 55),
        ],
        bank: [SEA[2], mix(SEA[3], SNOW[1], 55), mix(SEA[4], SNOW[2], 55)],
        verge: [SNOW[1], DRIFT, SNOW[3]],
    },
    cliff: Cliff {
        rock: [
            mix(SEA[0], INK[1], 40),
            mix(SEA[1], STONE[0], 40),
            mix(SEA[2], STONE[1], 48),
            mix(SEA[3], SNOW[0], 62),
            mix(SEA[4], SNOW[1], 62),
        ],
        light: cliff::crystals,
        hanging: &[SEA[5], SNOW[1]],
        sprig: ".4444. 433332 .2.32. ...2..",
    },
};

/// Little stones in staggered courses, each with its shadow beneath.
fn pebbles(patch: &Patch, x: f32, y: f32) -> Option<Colour> {
    let course = (y / 4.).floor();
    let along = x + course * 2.;
    let luck = speckle(patch.seed(), along / 4., course);
    match (y + (luck * 20.).floor() % 2.) % 4. {
        _ if luck < 0.55 || along % 4. > 2. + luck - 0.3 => None,
        1.0..2. => Some(mix(SHINGLE[3], SHINGLE[4], 70)),
        2.0..3. => Some(mix(SHINGLE[3], SHINGLE[2], 65)),
        _ => None,
    }
}
