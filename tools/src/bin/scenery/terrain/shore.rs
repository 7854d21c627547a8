//! From deep water to dry sand. The game draws the sea over these, so the water is only for Tiled.

use archipelago_tools::{
    brush::mix,
    palette::{Colour, LEAF, SEA},
    picture::Picture,
};

use super::{
    patch::{Patch, tile},
    theme::Marks,
};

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
    tile(|x, y| (patch.streaked_depth(x, y) > 0.).then_some(colour))
}

pub fn flats(patch: &Patch) -> Picture {
    const LONG: &str = "..111...... 11000111.11 00...000100 ........0..";
    const RIPPLE: &str = ".111... 1000111 0...000";
    const SHORT: &str = "111. 0001 ...0";
    const PUDDLE: &str = "..00000.. .0aaaaa00 0aabbaaa1 .1aaaa11. ..1111...";
    const WRACK: &str = ".c..d. cdccc. .0cd0c ..00..";
    let grids: &[&[&str]] = &[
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
    let sand = patch.theme.beach;
    let ramp = &[mix(sand[1], sand[2], 55), mix(sand[2], sand[3], 55)];
    let accent = &[mix(SEA[4], sand[2], 25), SEA[5], LEAF[1], LEAF[2]];
    let mut flats = plain(patch, sand[2]);
    patch.decorate(
        &mut flats,
        &Marks {
            grids,
            ramp,
            accent,
        },
    );
    flats
}

pub fn foreshore(patch: &Patch) -> Picture {
    const LINE: &str = "00.......0.0 ..000.000...";
    const SHORT: &str = "..000.0 00.....";
    let grids: &[&[&str]] = &[
        &[],
        &[SHORT],
        &[LINE],
        &["0", "00"],
        &[LINE, "1"],
        &[SHORT, "0"],
        &[LINE, "11 00"],
    ];
    let sand = patch.theme.beach;
    let damp = mix(sand[2], sand[3], 55);
    let mut foreshore = tile(
        |x, y| match patch.depth(x, y) + 2.2 * patch.grain(x, y, (3., 8.)) {
            2.5.. => Some((patch.theme.sand.texture)(patch, x, y).unwrap_or(sand[3])),
            -2.5.. => Some(damp),
            _ => None,
        },
    );
    patch.decorate(
        &mut foreshore,
        &Marks {
            grids,
            ramp: &[damp, sand[4]],
            accent: &[],
        },
    );
    foreshore
}

pub fn sand(patch: &Patch) -> Picture {
    let cover = &patch.theme.sand;
    let mut sand =
        tile(|x, y| ((cover.edge)(patch, x, y) > 0.).then(|| cover.colour_at(patch, x, y)));
    patch.decorate(&mut sand, &cover.marks);
    sand
}
