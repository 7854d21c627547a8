//! The home tileset: which terrains it has, and how they stack.

mod built;
mod cliff;
mod meadow;
mod patch;
mod pond;
mod shore;
mod tileset;

use archipelago_tools::palette::{LEAF, SAND, SEA};

use tileset::{Rung, Tileset};

const ONE_LOOK: &[f32] = &[1.];
/// Painters draw their busiest variants last.
const MOSTLY_QUIET: &[f32] = &[3., 1., 1., 1., 1., 0.7, 0.6, 0.3, 0.1, 0.1];
const EVEN: &[f32] = &[1.; 8];
const RIPPLING: &[f32] = &[1.; 5];

pub fn save() -> anyhow::Result<()> {
    let mut tileset = Tileset::default();
    tileset.add_base(
        "shore",
        &[
            Rung::new("deep", SEA[1], shore::deep, 0, ONE_LOOK),
            Rung::new("sea", SEA[2], shore::sea, 1, ONE_LOOK),
            Rung::new("shallows", SEA[3], shore::shallows, 1, ONE_LOOK),
            Rung::new("flats", SAND[2], shore::flats, 1, MOSTLY_QUIET),
            Rung::new("foreshore", SAND[3], shore::foreshore, 2, &MOSTLY_QUIET[..7]),
            Rung::new("sand", SAND[3], shore::sand, 2, MOSTLY_QUIET),
        ],
    );
    tileset.add_overlay(
        "grass",
        &[
            Rung::new("grass", LEAF[3], meadow::grass, 3, MOSTLY_QUIET),
            Rung::new("shade", LEAF[2], meadow::shade, 3, MOSTLY_QUIET),
        ],
    );
    tileset.add_overlay("path", &[Rung::new("path", meadow::EARTH, meadow::path, 3, &MOSTLY_QUIET[..8])]);
    tileset.add_overlay("paving", &[Rung::new("paving", built::FLAGSTONE[2], built::paving, 3, EVEN)]);
    tileset.add_overlay(
        "pond",
        &[
            Rung::new("pond", SEA[3], pond::shallow, 2, RIPPLING).animated(pond::FRAMES),
            Rung::new("pond_deep", SEA[2], pond::deep, 1, RIPPLING).animated(pond::FRAMES),
        ],
    );
    tileset.add_overlay("cliff", &[Rung::new("cliff", cliff::ROCK[2], cliff::face, 3, EVEN)]);
    tileset.add_plain("paving", built::stairs());
    tileset.add_plain("planks", built::planks());
    tileset.save("home")
}
