//! Home: fresh grass, golden sand and brown cliffs.

use archipelago_tools::{
    brush::mix,
    palette::{BLOOM, CLEAR, Colour, FIRE, INK, LEAF, SAND, SEA, SKIN, SNOW, STONE, WOOD},
};

use super::{Cliff, Cover, Marks, Paving, Pond, Theme, smooth, veil};
use crate::terrain::{cliff, patch::Patch};

const DUSKY_GRASS: Colour = mix(LEAF[2], LEAF[3], 42);
const RUT: Colour = mix(SAND[1], SAND[2], 30);
const LICHEN: Colour = mix(SAND[4], LEAF[5], 20);
/// Duller and warmer than the columns that stand on it.
const FLAGSTONE: [Colour; 5] = [
    mix(STONE[1], LEAF[2], 30),
    mix(STONE[2], LEAF[3], 18),
    mix(STONE[2], LICHEN, 34),
    mix(STONE[2], LICHEN, 50),
    mix(STONE[2], LICHEN, 72),
];

const DRIFT: &str = "..222.. 2211122";
const TUFT: &str = "...1... 1..1..1 .1.1.1. .01010.";
const DARK_TUFT: &str = "...0.. 0..0.0 .0.00. .0.0..";
const BLADES: &str = "1..1 .1.1 .010";
const DARK_BLADES: &str = "0..0 .0.0";
const MOSS: &str = ".dd.. deddc .cdcc ..c..";

pub const HOME: Theme = Theme {
    name: "home",
    grounds: &[],
    beach: SAND,
    sand: Cover {
        colour: SAND[3],
        rim: CLEAR,
        edge: Patch::streaked_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["0", "22"],
                &["1", "1", "2"],
                &[".22. 2112", "1"],
                &[DRIFT],
                &["22", "0", "1"],
                &[DRIFT, ".22. 2112"],
                &["22. 001", "0"],
                &[".22. 2a2a .00.", "1"],
                &["2a.. .22a ..00", "0"],
            ],
            ramp: &[SAND[2], mix(SAND[2], SAND[3], 55), SAND[4]],
            accent: &[SKIN[1]],
        },
    },
    turf: [LEAF[0], LEAF[1], LEAF[2], LEAF[3], LEAF[4]],
    grass: Cover {
        colour: LEAF[3],
        rim: veil(SAND[0], 0x58),
        edge: Patch::tufted_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &[DARK_BLADES],
                &[BLADES, "2. 22"],
                &[DARK_TUFT, "1 0"],
                &[TUFT, "2.2 222"],
                &[
                    "...2..2... .2.22.22.2 2222222222 .22222222. ...2.22...",
                    DARK_BLADES,
                ],
                &[TUFT, BLADES, DARK_BLADES],
                &[".11.. 11011 .0110 ..00.", "11 00"],
                &[".a. aba .a. .0.", "a 0", DARK_BLADES],
                &["c 0", ".c. cbc .c. .0.", BLADES],
            ],
            ramp: &[
                DUSKY_GRASS,
                mix(LEAF[3], LEAF[4], 80),
                mix(LEAF[3], LEAF[4], 25),
            ],
            accent: &[SNOW[3], FIRE[3], BLOOM[3]],
        },
    },
    shade: Cover {
        colour: LEAF[2],
        rim: DUSKY_GRASS,
        edge: Patch::straggling_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &[DARK_BLADES],
                &[BLADES],
                &[DARK_TUFT, "11 .1"],
                &[TUFT, "0"],
                &["aa. .a0", DARK_BLADES],
                &[".bb ba0", "a0", BLADES],
                &[".111. 11111 ..11.", "11"],
                &["a.... .aaa. .00aa", "b0"],
                &[".cdc ccc0 .d0.", DARK_BLADES],
            ],
            ramp: &[mix(LEAF[1], LEAF[2], 35), mix(LEAF[2], LEAF[3], 60)],
            accent: &[
                mix(WOOD[2], LEAF[2], 25),
                mix(WOOD[3], LEAF[3], 25),
                FIRE[1],
                SAND[3],
            ],
        },
    },
    path: Cover {
        colour: mix(SAND[2], SAND[1], 15),
        rim: RUT,
        edge: Patch::tufted_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["00", "1"],
                &["11. 000", "0"],
                &["111", "0", "0"],
                &[".11. 1110 .00.", "00"],
                &["000. ..00", "11"],
                &["ba. aa0 00.", "1 0"],
                &["c.c .d.", "00"],
            ],
            ramp: &[RUT, mix(SAND[2], SAND[3], 55)],
            accent: &[STONE[2], STONE[3], LEAF[3], LEAF[2]],
        },
    },
    verges: [veil(WOOD[1], 0x50), veil(WOOD[1], 0x30)],
    paving: Paving {
        stone: FLAGSTONE,
        riser: [STONE[0], STONE[1]],
        growth: LEAF[2],
        bonds: &[
            &[[0, 0, 10, 7], [10, 0, 6, 7], [0, 7, 6, 9], [6, 7, 10, 9]],
            &[[0, 0, 7, 10], [7, 0, 9, 6], [0, 10, 7, 6], [7, 6, 9, 10]],
            &[[0, 0, 6, 8], [6, 0, 10, 8], [0, 8, 9, 8], [9, 8, 7, 8]],
            &[[0, 0, 16, 9], [0, 9, 8, 7], [8, 9, 8, 7]],
            &[[0, 0, 10, 16], [10, 0, 6, 7], [10, 7, 6, 9]],
        ],
        marks: Marks {
            grids: &[
                &[],
                &[],
                &[MOSS],
                &["1... .11. ..1. .1.1"],
                &[],
                &[MOSS],
                &[],
                &[],
            ],
            ramp: &FLAGSTONE,
            accent: &LEAF,
        },
    },
    pond: Pond {
        water: [SEA[2], SEA[3], SEA[4]],
        bank: [WOOD[1], SAND[0], SAND[1]],
        verge: [LEAF[1], LEAF[2], mix(LEAF[3], LEAF[4], 70)],
    },
    cliff: Cliff {
        rock: [
            WOOD[0],
            mix(WOOD[1], INK[2], 40),
            mix(SAND[0], INK[2], 15),
            mix(SAND[1], SAND[0], 30),
            mix(SAND[2], SAND[1], 40),
        ],
        light: cliff::crags,
        hanging: &[],
        sprig: ".4.4. 34343 23232 .1.21 ...1.",
    },
};
