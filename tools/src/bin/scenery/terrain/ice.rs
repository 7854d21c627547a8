//! Squares of slippery ice, which show the cells that one slides along.

use archipelago_tools::{
    brush::{Brush, grid, mix},
    palette::{Colour, SEA, SNOW},
    picture::Picture,
};

use super::patch::{SIDE, tile};

const CLEAR_ICE: Colour = mix(SNOW[1], SEA[4], 36);
const ICE: [Colour; 4] = [
    mix(CLEAR_ICE, SEA[2], 20),
    CLEAR_ICE,
    mix(CLEAR_ICE, SEA[5], 35),
    mix(CLEAR_ICE, SNOW[3], 75),
];
/// A glint, a long gleam, a crack and trapped bubbles.
const FLAWS: [&str; 4] = [
    "..2..... .2...... 2....... ........ ........ ........",
    ".....22.. ....32... ...33...2 ..33...2. .23...2.. 22...2... 2........",
    "0....... 20...... .200..0. ..2200.. ....20.. .....20.",
    ".......2 ........ ........ .32..... .20..... ....2...",
];

pub fn squares() -> Vec<Picture> {
    let square = |flaw| {
        let mut square = tile(|x, y| {
            Some(match (x.min(y), SIDE - x.max(y)) {
                (_, ..1.) => ICE[0],
                (..1., _) => ICE[2],
                _ => ICE[1],
            })
        });
        square.place(&grid(flaw, &ICE, &[]), (8., 7.));
        square
    };
    FLAWS.map(square).into()
}
