//! The jungle: cushions of teal moss under fallen leaves, mud, and stone that vines have claimed.

use archipelago_tools::{
    brush::mix,
    palette::{BLOOM, CLEAR, Colour, FIRE, INK, LEAF, SAND, SEA, STONE, WOOD},
};

use super::{Cliff, Cover, Marks, Paving, Pond, Theme, smooth, veil};
use crate::terrain::{cliff, patch::Patch};

const TEAL: Colour = mix(mix(LEAF[2], SEA[2], 26), LEAF[1], 18);
const MOSS: [Colour; 5] = [
    LEAF[0],
    mix(LEAF[0], LEAF[1], 60),
    mix(LEAF[1], TEAL, 25),
    TEAL,
    mix(LEAF[3], SEA[3], 28),
];
const UNDERGROWTH: Colour = mix(mix(LEAF[1], SEA[0], 22), TEAL, 12);
const WET_SAND: [Colour; 5] = [
    WOOD[0],
    mix(SAND[0], INK[2], 50),
    mix(SAND[1], mix(STONE[1], LEAF[1], 35), 48),
    mix(SAND[2], mix(STONE[1], LEAF[1], 25), 42),
    mix(SAND[3], STONE[1], 34),
];
const MUD: Colour = mix(mix(SAND[0], WOOD[3], 25), LEAF[1], 24);
const RUT: Colour = mix(MUD, WOOD[0], 30);
const TEMPLE: Colour = mix(STONE[2], LEAF[3], 30);
const JOINT: Colour = mix(STONE[0], LEAF[1], 55);
/// Faintly jointed, so that the floor is never taken for a wall.
const FLAGSTONE: [Colour; 5] = [
    mix(JOINT, TEMPLE, 45),
    mix(mix(STONE[1], LEAF[2], 42), TEMPLE, 50),
    mix(TEMPLE, STONE[1], 20),
    mix(TEMPLE, SAND[2], 8),
    mix(TEMPLE, SAND[3], 30),
];

const CUSHION: &str = ".111.. 122221 .0000.";
const LEAF_FALL: &str = "..aa .aab ab0. 0...";
const BROAD_LEAF: &str = "11... 1221. 01221 .0012 ...00";
const FROND: &str = "..1.1.1 .1.111. .1110.. 110.0.. 0......";
const HEART: &str = "11.11 12121 01210 .010. ..0..";
const PUDDLE: &str = "..0000.. 00aaaa00 1aabaaa1 .111aa1. ....11..";
const SPIRAL: &str = "1111111 4444441 11111.1 14441.1 1.1.4.1 1.11111";
const CREEPER: &str = ".b..cb. bab.ba. .aaaa.b ..a.bab ....a..";

pub const JUNGLE: Theme = Theme {
    name: "jungle",
    grounds: &[
        ("flats", "mudflats"),
        ("foreshore", "wet_foreshore"),
        ("sand", "wet_sand"),
        ("grass", "moss"),
        ("shade", "undergrowth"),
        ("path", "mud"),
        ("paving", "temple_flags"),
        ("cliff", "mossy_cliff"),
    ],
    beach: WET_SAND,
    sand: Cover {
        colour: WET_SAND[3],
        rim: CLEAR,
        edge: Patch::streaked_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["0", "22"],
                &["1111", "2"],
                &[".11. 1001 .22.", "1"],
                &["222.22 .1111."],
                &["0", "0", "1"],
                &["..1111.. 11111111 .222.22.", "0"],
                &["..aa .aa0 a00."],
                &["1.1.1.1 .1.1.1."],
                &[".bb. b2bb .00.", "1"],
            ],
            ramp: &[WET_SAND[2], mix(WET_SAND[2], WET_SAND[3], 50), WET_SAND[4]],
            accent: &[TEAL, BLOOM[3]],
        },
    },
    turf: MOSS,
    grass: Cover {
        colour: TEAL,
        rim: veil(INK[1], 0x48),
        edge: Patch::cushioned_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &[".22. 2002", "2"],
                &[CUSHION, "0"],
                &["..22.22.. .2222222. 222222222 .00.000..", "1"],
                &[BROAD_LEAF, "22 00"],
                &[LEAF_FALL, ".22. 2002"],
                &[CUSHION, "aa. .b0", "0"],
                &[LEAF_FALL, "bb. 0ba", FROND],
                &["c.c .d. c0c", "cc .0"],
                &["ee. .e0", ".e. ede 0e0"],
            ],
            ramp: &[
                mix(TEAL, MOSS[2], 60),
                mix(TEAL, MOSS[4], 60),
                mix(TEAL, MOSS[4], 24),
            ],
            accent: &[
                mix(TEAL, WOOD[4], 48),
                mix(TEAL, WOOD[2], 55),
                BLOOM[2],
                FIRE[4],
                FIRE[2],
            ],
        },
    },
    shade: Cover {
        colour: UNDERGROWTH,
        rim: mix(UNDERGROWTH, TEAL, 50),
        edge: Patch::cushioned_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &["0.0 .0."],
                &[FROND],
                &[HEART, "22"],
                &[BROAD_LEAF, "00"],
                &[HEART, FROND],
                &[LEAF_FALL, "22 00"],
                &[BROAD_LEAF, HEART, "bb0"],
                &["bb...... 0abbb..b .000abb0 ....000.", FROND],
                &[".cc. cccc .20.", "c 2"],
                &[HEART, ".d. d1d"],
            ],
            ramp: &[
                mix(UNDERGROWTH, LEAF[0], 50),
                mix(UNDERGROWTH, MOSS[4], 26),
                mix(UNDERGROWTH, TEAL, 45),
            ],
            accent: &[
                mix(UNDERGROWTH, WOOD[3], 40),
                mix(UNDERGROWTH, WOOD[2], 45),
                SEA[4],
                FIRE[1],
            ],
        },
    },
    path: Cover {
        colour: MUD,
        rim: RUT,
        edge: Patch::cushioned_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["000. .111", "0"],
                &["11", "00"],
                &[".0000. 0....0 .1111."],
                &["00.00 11.11", "1"],
                &["..cc .cc0 c00.", "0"],
                &["0000.. 111000 ...111", "11"],
                &[PUDDLE],
            ],
            ramp: &[RUT, mix(MUD, SAND[1], 45)],
            accent: &[mix(MUD, SEA[3], 50), mix(MUD, SEA[5], 60), MOSS[4]],
        },
    },
    verges: [veil(LEAF[0], 0x70), veil(LEAF[0], 0x38)],
    paving: Paving {
        stone: FLAGSTONE,
        riser: [LEAF[0], JOINT],
        growth: mix(TEAL, TEMPLE, 35),
        bonds: &[
            &[[0, 0, 16, 16]],
            &[[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 8, 8], [8, 8, 8, 8]],
            &[[0, 0, 16, 16]],
            &[[0, 0, 8, 16], [8, 0, 8, 8], [8, 8, 8, 8]],
        ],
        marks: Marks {
            grids: &[
                &[],
                &[],
                &["1.... .11.. ...1. ..1.1"],
                &[".bb.. bbbba .aaa."],
                &[SPIRAL],
                &[CREEPER],
                &["..bb... .bcbbb. bbbbbba .aabaa."],
                &[],
            ],
            ramp: &FLAGSTONE,
            accent: &[TEAL, mix(TEAL, LEAF[3], 50), LEAF[3]],
        },
    },
    pond: Pond {
        water: [
            mix(SEA[2], LEAF[1], 30),
            mix(SEA[3], LEAF[2], 26),
            mix(SEA[4], LEAF[4], 12),
        ],
        bank: [WOOD[0], RUT, MUD],
        verge: [MOSS[1], MOSS[2], mix(TEAL, MOSS[4], 70)],
    },
    cliff: Cliff {
        rock: [
            mix(INK[0], LEAF[0], 60),
            mix(STONE[0], LEAF[0], 35),
            mix(STONE[1], LEAF[1], 22),
            mix(STONE[2], LEAF[2], 22),
            mix(STONE[3], LEAF[4], 28),
        ],
        light: cliff::crags,
        hanging: &[MOSS[4], TEAL],
        sprig: ".4444. 433343 2.32.3 ..3..2 ..43.. ..2...",
    },
};
