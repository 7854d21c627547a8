//! The desert's scenery, and the colours that it shares.

mod cacti;
mod camp;
mod dunes;
mod exterior;
mod masonry;
mod maze;
mod maze_floor;
mod monuments;
mod moon;
mod rocks;
mod ruins;
mod scrub;
mod trees;

use archipelago_tools::{
    brush::mix,
    palette::{BLOOM, Colour, FIRE, LEAF, SAND, SEA, SKIN, WOOD},
};

const OUTLINE: Colour = mix(WOOD[0], BLOOM[0], 35);

/// Dressed stone: paler than the dunes in the sun, and violet out of it.
const ASHLAR: [Colour; 6] = [
    OUTLINE,
    mix(SAND[0], BLOOM[0], 42),
    mix(SAND[1], BLOOM[1], 22),
    mix(SAND[2], SKIN[1], 40),
    mix(SAND[3], SKIN[2], 40),
    SAND[4],
];

/// Bare rock and fired clay.
const RED_ROCK: [Colour; 5] = [
    OUTLINE,
    mix(SKIN[0], BLOOM[0], 50),
    mix(SKIN[0], FIRE[1], 20),
    mix(SKIN[1], FIRE[2], 35),
    mix(SKIN[2], FIRE[3], 25),
];

/// The builders' turquoise glaze.
const GLAZE: [Colour; 4] = [
    SEA[0],
    mix(SEA[1], LEAF[2], 30),
    mix(SEA[3], LEAF[2], 25),
    SEA[4],
];

const COPPER: [Colour; 5] = [
    WOOD[0],
    mix(FIRE[0], WOOD[2], 50),
    FIRE[2],
    FIRE[3],
    FIRE[4],
];

pub fn save() -> anyhow::Result<()> {
    cacti::save()?;
    camp::save()?;
    dunes::save()?;
    exterior::save()?;
    maze::save()?;
    maze_floor::save()?;
    monuments::save()?;
    moon::save()?;
    rocks::save()?;
    ruins::save()?;
    scrub::save()?;
    trees::save()
}
