//! The islands' tilesets: which terrains they have, and how those stack.

mod built;
mod cliff;
mod ice;
mod meadow;
mod mesa;
mod patch;
mod pond;
mod shore;
mod theme;
mod tileset;

use archipelago_tools::palette::SEA;

use theme::{DESERT, HOME, JUNGLE, SNOWFIELD, Theme};
use tileset::{Rung, Tileset};

const ONE_LOOK: &[f32] = &[1.];
/// Painters draw their busiest variants last.
const MOSTLY_QUIET: &[f32] = &[3., 1., 1., 1., 1., 0.7, 0.6, 0.3, 0.1, 0.1];
const EVEN: &[f32] = &[1.; 8];
const RIPPLING: &[f32] = &[1.; 5];

pub fn save() -> anyhow::Result<()> {
    for theme in [&HOME, &JUNGLE] {
        common_tiles(theme).save()?;
    }
    let mut desert = common_tiles(&DESERT);
    desert.end_row();
    desert.add_overlay(
        "mesa",
        &[
            Rung::new("mesa_drop", DESERT.cliff.rock[1], mesa::drop, 3, ONE_LOOK).shading(),
            Rung::new("mesa_top", DESERT.cliff.rock[4], mesa::top, 3, ONE_LOOK).shading(),
        ],
    );
    desert.save()?;
    let mut snow = common_tiles(&SNOWFIELD);
    snow.end_row();
    snow.add_plain("ice", ice::squares());
    snow.save()
}

/// The tiles that have the same ids on every island.
fn common_tiles(theme: &'static Theme) -> Tileset {
    let mut tileset = Tileset::new(theme);
    tileset.add_base(
        "shore",
        &[
            Rung::new("deep", SEA[1], shore::deep, 0, ONE_LOOK),
            Rung::new("sea", SEA[2], shore::sea, 1, ONE_LOOK),
            Rung::new("shallows", SEA[3], shore::shallows, 1, ONE_LOOK),
            Rung::new("flats", theme.beach[2], shore::flats, 1, MOSTLY_QUIET),
            Rung::new(
                "foreshore",
                theme.beach[3],
                shore::foreshore,
                2,
                &MOSTLY_QUIET[..7],
            ),
            Rung::new("sand", theme.beach[3], shore::sand, 2, MOSTLY_QUIET),
        ],
    );
    tileset.add_overlay(
        "grass",
        &[
            Rung::new("grass", theme.turf[3], meadow::grass, 3, MOSTLY_QUIET),
            Rung::new("shade", theme.shade.colour, meadow::shade, 3, MOSTLY_QUIET),
        ],
    );
    tileset.add_overlay(
        "path",
        &[Rung::new(
            "path",
            theme.path.colour,
            meadow::path,
            3,
            &MOSTLY_QUIET[..8],
        )],
    );
    tileset.add_overlay(
        "paving",
        &[Rung::new(
            "paving",
            theme.paving.stone[2],
            built::paving,
            3,
            EVEN,
        )],
    );
    tileset.add_overlay(
        "pond",
        &[
            Rung::new("pond", theme.pond.water[1], pond::shallow, 2, RIPPLING)
                .animated(pond::FRAMES),
            Rung::new("pond_deep", theme.pond.water[0], pond::deep, 1, RIPPLING)
                .animated(pond::FRAMES),
        ],
    );
    tileset.add_overlay(
        "cliff",
        &[Rung::new(
            "cliff",
            theme.cliff.rock[2],
            cliff::face,
            3,
            EVEN,
        )],
    );
    tileset.add_plain("paving", built::stairs(&theme.paving));
    tileset.add_plain("planks", built::planks());
    tileset
}
