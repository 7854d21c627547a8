//! The desert: rippled dunes, baked tracks and red sandstone with violet shadows.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::mix,
    palette::{BLOOM, CLEAR, Colour, FIRE, INK, LEAF, SAND, SEA, SKIN, STONE},
};

use super::{Cliff, Cover, Marks, Paving, Pond, Theme, smooth, veil};
use crate::terrain::{
    cliff,
    patch::{Patch, away_from_sides},
};

const OCHRE: Colour = mix(SAND[2], FIRE[3], 32);
const DUNE: [Colour; 5] = [
    mix(SAND[0], BLOOM[0], 35),
    mix(SKIN[0], BLOOM[1], 18),
    mix(mix(OCHRE, SKIN[0], 38), BLOOM[1], 6),
    OCHRE,
    mix(OCHRE, SAND[4], 60),
];
const CREST: Colour = mix(OCHRE, SAND[4], 24);
const TROUGH: Colour = mix(OCHRE, DUNE[2], 45);
const PALE: Colour = mix(SAND[3], SAND[4], 25);
const SCRUB: Colour = mix(LEAF[3], OCHRE, 28);
const TRACK: Colour = mix(SAND[1], OCHRE, 24);
const CRACK: Colour = mix(TRACK, DUNE[1], 38);
const FLAG: Colour = mix(mix(SKIN[1], SKIN[0], 36), STONE[2], 27);
/// Dusky and close in tone, so that the pale walls and statues stand out on it.
const SANDSTONE: [Colour; 5] = [
    mix(FLAG, DUNE[0], 34),
    mix(FLAG, DUNE[0], 22),
    FLAG,
    mix(FLAG, SKIN[1], 20),
    mix(FLAG, SKIN[2], 26),
];

const PEBBLE: &str = "21. 110";
const SPIKES: &str = "1.1.1 .111. .000.";
const SUN: &str = "..1.. .1.1. 1.4.1 .1.1. ..1..";

pub const DESERT: Theme = Theme {
    name: "desert",
    grounds: &[
        ("grass", "dune"),
        ("shade", "scrub"),
        ("path", "track"),
        ("paving", "sandstone"),
        ("cliff", "red_cliff"),
    ],
    beach: [SAND[0], SAND[1], mix(SAND[2], SAND[3], 15), PALE, SAND[4]],
    sand: Cover {
        colour: PALE,
        rim: CLEAR,
        edge: Patch::streaked_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["1", "22"],
                &["..222 22111"],
                &["1", "1", "2"],
                &["...2222 2221111 111...."],
                &["22", "0"],
                &["..222 22111", "..222 22111"],
                &["22. 001"],
                &["a.a .a. .0."],
                &["2...2 22222 20002"],
            ],
            ramp: &[SAND[2], mix(SAND[2], PALE, 55), SAND[4]],
            accent: &[SAND[1]],
        },
    },
    turf: DUNE,
    grass: Cover {
        colour: OCHRE,
        rim: veil(BLOOM[1], 0x28),
        edge: Patch::swept_depth,
        texture: ripples,
        marks: Marks {
            grids: &[
                &[],
                &[],
                &[],
                &[],
                &[],
                &["2"],
                &["1"],
                &[PEBBLE],
                &["a..a. .a.a. .aa.a ..a0.", "1"],
                &["b...b bbbbb b111b", PEBBLE],
            ],
            ramp: &[mix(DUNE[2], BLOOM[1], 18), DUNE[2], DUNE[4]],
            accent: &[mix(SAND[0], SAND[1], 55), SAND[4]],
        },
    },
    shade: Cover {
        colour: SCRUB,
        rim: mix(SCRUB, OCHRE, 50),
        edge: Patch::straggling_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &[SPIKES],
                &["0.0 .0.", "22"],
                &[SPIKES, "0.0 .0."],
                &[".222. 22222 ..22.", "0"],
                &["1 0", "1 0", "0.0 .0."],
                &[SPIKES, SPIKES],
                &["..2222. 2222222 .2222..", SPIKES],
                &["a.a 0a0 .0."],
                &[".b. bab .0.", SPIKES],
            ],
            ramp: &[
                mix(SCRUB, LEAF[2], 60),
                mix(SCRUB, LEAF[5], 50),
                mix(SCRUB, OCHRE, 40),
            ],
            accent: &[FIRE[4], BLOOM[2]],
        },
    },
    path: Cover {
        colour: TRACK,
        rim: CRACK,
        edge: Patch::streaked_depth,
        texture: smooth,
        marks: Marks {
            grids: &[
                &[],
                &["00", "1"],
                &["0..... .00..0 ..100. ...0.. ...0.."],
                &["111", "0"],
                &["...0... 000100. 11.0.10 ..0....", "1"],
                &["000. 1100", "11"],
                &["a1. 110 00.", "0"],
                &[".000.. 011100 0111.0 .0000. ..0...", "a1 00"],
            ],
            ramp: &[CRACK, mix(TRACK, OCHRE, 55)],
            accent: &[SAND[3]],
        },
    },
    verges: [veil(SAND[4], 0x50), veil(SAND[4], 0x80)],
    paving: Paving {
        stone: SANDSTONE,
        riser: [mix(DUNE[0], INK[1], 45), DUNE[0]],
        growth: SANDSTONE[1],
        bonds: &[
            &[[0, 0, 16, 8], [0, 8, 8, 8], [8, 8, 8, 8]],
            &[[0, 0, 16, 8], [0, 8, 16, 8]],
            &[[0, 0, 8, 8], [8, 0, 8, 8], [0, 8, 16, 8]],
            &[[0, 0, 16, 16]],
        ],
        marks: Marks {
            grids: &[
                &[],
                &[],
                &[],
                &["1... .11. ...1"],
                &["..aaa.. aaaaaaa .bbbab."],
                &[],
                &[],
                &[SUN],
            ],
            ramp: &SANDSTONE,
            accent: &[mix(FLAG, OCHRE, 40), mix(FLAG, OCHRE, 20)],
        },
    },
    pond: Pond {
        water: [
            mix(SEA[2], SEA[3], 45),
            mix(SEA[3], SEA[4], 35),
            mix(SEA[4], SEA[5], 40),
        ],
        bank: [DUNE[1], SAND[1], SAND[2]],
        verge: [
            mix(LEAF[1], LEAF[2], 60),
            mix(SCRUB, LEAF[2], 40),
            mix(SCRUB, LEAF[5], 50),
        ],
    },
    cliff: Cliff {
        rock: [
            mix(INK[1], BLOOM[0], 55),
            mix(BLOOM[0], SKIN[0], 42),
            mix(SKIN[0], FIRE[1], 22),
            mix(mix(SKIN[0], SKIN[1], 40), FIRE[2], 45),
            mix(SKIN[1], FIRE[3], 35),
        ],
        light: cliff::crags,
        hanging: &[],
        sprig: "..44... .43333. 2222222",
    },
};

/// Slanting waves of sand, which die away here and there.
fn ripples(patch: &Patch, x: f32, y: f32) -> Option<Colour> {
    let stray = [0., 1.6, -1.6][patch.variant % 3] * away_from_sides(x, y);
    let wave = y + x / 2. + 1.1 * (x * PI / 8.).sin() + stray;
    let calm = patch.variant == 0 || patch.grain(x, y, (2., 2.)) < -0.25;
    match wave.rem_euclid(8.) {
        _ if calm && away_from_sides(x, y) > 0.3 => None,
        ..1. => Some(CREST),
        ..2. => Some(TROUGH),
        _ => None,
    }
}
