//! Grass, the forest floor, and trodden paths.

use archipelago_tools::{
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::patch::{Patch, tile};
use crate::brush::mix;

pub const EARTH: Colour = mix(SAND[2], SAND[1], 15);
/// Translucent, so that it suits dry and damp sand alike.
const LIP_SHADOW: Colour = image::Rgba([0x8a, 0x5a, 0x44, 0x58]);
const DUSKY_GRASS: Colour = mix(LEAF[2], LEAF[3], 42);

const TUFT: &str = "...1... 1..1..1 .1.1.1. .01010.";
const DARK_TUFT: &str = "...0.. 0..0.0 .0.00. .0.0..";
const BLADES: &str = "1..1 .1.1 .010";
const DARK_BLADES: &str = "0..0 .0.0";

pub fn grass(patch: &Patch) -> Picture {
    let marks: [&[&str]; 10] = [
        &[],
        &[DARK_BLADES],
        &[BLADES, "2. 22"],
        &[DARK_TUFT, "1 0"],
        &[TUFT, "2.2 222"],
        &["...2..2... .2.22.22.2 2222222222 .22222222. ...2.22...", DARK_BLADES],
        &[TUFT, BLADES, DARK_BLADES],
        &[".11.. 11011 .0110 ..00.", "11 00"],
        &[".a. aba .a. .0.", "a 0", DARK_BLADES],
        &["c 0", ".c. cbc .c. .0.", BLADES],
    ];
    let covers = |x, y| patch.tufted_depth(x, y) > 0.;
    let mut grass = tile(|x, y| {
        if covers(x, y) {
            let catches_light = !covers(x, y - 1.) || !covers(x - 1., y) || !covers(x, y + 1.);
            Some(if catches_light { mix(LEAF[3], LEAF[4], 70) } else { LEAF[3] })
        } else if covers(x, y - 1.) || covers(x - 1., y) || covers(x + 1., y) || covers(x, y - 2.) {
            Some(LEAF[2])
        } else if covers(x, y + 1.) {
            Some(LEAF[3])
        } else {
            (covers(x - 1., y - 3.) || covers(x, y - 4.)).then_some(LIP_SHADOW)
        }
    });
    let tufts = [DUSKY_GRASS, mix(LEAF[3], LEAF[4], 80), mix(LEAF[3], LEAF[4], 25)];
    patch.decorate(&mut grass, &marks, &tufts, &[SNOW[3], FIRE[3], BLOOM[3]]);
    grass
}

pub fn shade(patch: &Patch) -> Picture {
    let marks: [&[&str]; 10] = [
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
    ];
    let mut shade = tile(|x, y| match patch.tufted_depth(x, y) + 2.2 * patch.grain(x, y, (8., 4.)) {
        2.5.. => Some(LEAF[2]),
        -2.5.. => Some(DUSKY_GRASS),
        _ => None,
    });
    let litter = [mix(WOOD[2], LEAF[2], 25), mix(WOOD[3], LEAF[3], 25), FIRE[1], SAND[3]];
    patch.decorate(&mut shade, &marks, &[mix(LEAF[1], LEAF[2], 35), mix(LEAF[2], LEAF[3], 60)], &litter);
    shade
}

pub fn path(patch: &Patch) -> Picture {
    let marks: [&[&str]; 8] = [
        &[],
        &["00", "1"],
        &["11. 000", "0"],
        &["111", "0", "0"],
        &[".11. 1110 .00.", "00"],
        &["000. ..00", "11"],
        &["ba. aa0 00.", "1 0"],
        &["c.c .d.", "00"],
    ];
    let rut = mix(SAND[1], SAND[2], 30);
    let covers = |x, y| patch.tufted_depth(x, y) > 0.;
    let mut path = tile(|x, y| {
        if covers(x, y) {
            let overhung = !covers(x, y - 1.) || !covers(x, y - 2.) || !covers(x - 1., y);
            Some(if overhung { rut } else { EARTH })
        } else if covers(x, y + 1.) || covers(x + 1., y) {
            Some(LEAF[2])
        } else {
            (covers(x, y - 1.) || covers(x - 1., y)).then_some(DUSKY_GRASS)
        }
    });
    let accents = [STONE[2], STONE[3], LEAF[3], LEAF[2]];
    patch.decorate(&mut path, &marks, &[rut, mix(SAND[2], SAND[3], 55)], &accents);
    path
}
