//! From deep water to dry sand. The game draws the sea over these, so the water is only for Tiled.

use archipelago_tools::{
    palette::{Colour, LEAF, SAND, SEA, SKIN},
    picture::Picture,
};

use super::patch::{Patch, tile};
use crate::brush::mix;

const DAMP: Colour = mix(SAND[2], SAND[3], 55);

pub fn deep(patch: &Patch) -> Picture {
    plain(patch, SEA[1])
}

pub fn sea(patch: &Patch) -> Picture {
    plain(patch, SEA[2])
}

pub fn shallows(patch: &Patch) -> Picture {
    plain(patch, SEA[3])
}

fn plain(patch: &Patch, colour: Colour) -> Picture {
    tile(|x, y| (patch.depth(x, y) + 1.6 * patch.grain(x, y, (3., 8.)) > 0.).then_some(colour))
}

pub fn flats(patch: &Patch) -> Picture {
    const LONG: &str = "..111...... 11000111.11 00...000100 ........0..";
    const RIPPLE: &str = ".111... 1000111 0...000";
    const SHORT: &str = "111. 0001 ...0";
    const PUDDLE: &str = "..00000.. .0aaaaa00 0aabbaaa1 .1aaaa11. ..1111...";
    const WRACK: &str = ".c..d. cdccc. .0cd0c ..00..";
    let marks: [&[&str]; 10] = [
        &[],
        &[RIPPLE],
        &[LONG, SHORT],
        &[RIPPLE, RIPPLE],
        &[LONG, RIPPLE, SHORT],
        &[SHORT, "0"],
        &[LONG, LONG],
        &[".00 0.0 .01", "0"],
        &[PUDDLE],
        &[WRACK, SHORT],
    ];
    let mut flats = plain(patch, SAND[2]);
    let water = mix(SEA[4], SAND[2], 25);
    patch.decorate(
        &mut flats,
        &marks,
        &[mix(SAND[1], SAND[2], 55), DAMP],
        &[water, SEA[5], LEAF[1], LEAF[2]],
    );
    flats
}

pub fn foreshore(patch: &Patch) -> Picture {
    const LINE: &str = "00.......0.0 ..000.000...";
    const SHORT: &str = "..000.0 00.....";
    let marks: [&[&str]; 7] =
        [&[], &[SHORT], &[LINE], &["0", "00"], &[LINE, "1"], &[SHORT, "0"], &[LINE, "11 00"]];
    let mut foreshore = tile(|x, y| match patch.depth(x, y) + 2.2 * patch.grain(x, y, (3., 8.)) {
        2.5.. => Some(SAND[3]),
        -2.5.. => Some(DAMP),
        _ => None,
    });
    patch.decorate(&mut foreshore, &marks, &[DAMP, SAND[4]], &[]);
    foreshore
}

pub fn sand(patch: &Patch) -> Picture {
    const DRIFT: &str = "..222.. 2211122";
    let marks: [&[&str]; 10] = [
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
    ];
    let mut sand = plain(patch, SAND[3]);
    patch.decorate(&mut sand, &marks, &[SAND[2], DAMP, SAND[4]], &[SKIN[1]]);
    sand
}
