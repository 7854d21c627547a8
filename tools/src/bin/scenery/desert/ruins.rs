//! What is left of the town: walls, pillars, obelisks, an arch and pots.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, grid, reach, tone, when},
    chance::noise,
    palette::{CLEAR, INK},
    picture::Picture,
};

use super::{
    ASHLAR, COPPER, GLAZE, OUTLINE, RED_ROCK,
    masonry::{carve, courses, crescent, frieze, slab},
};
use crate::prop::{breakable, framed, save_looks, save_stills};

const POTS: [&str; 3] = [
    "...44433... ...41112... ....332.... .3.43322.2. 3.4433222.1 .443332221. 44433322211 ccbcbbbabaa
     43333222211 .333322211. .33322221.. ..3222211.. ...22211...",
    "..4444433.. .411111112. ..4433322.. .443333221. 44433322211 cbcbcbababa 43333222211 .333222211. ..2222111..",
    ".4......... .44....3... 4411..132.. 44311113221 43341132211 cbc3332baba .333222211. ..2222111..",
];
/// What is left of each of the [`POTS`] once it is smashed.
const SHARDS: [&str; 3] = [
    "4........... 43.......... 4431........ cb3111...4.. 3333221..cb. .33221..3321",
    "......3..... .....132.... .4..1baa.... 43..33221... 332..2211.cb",
    "...4........ ..443....... .43332...cb. ........3321 cb..432.....",
];

pub fn save() -> Result<()> {
    let skylines = [
        [4, 4, 4, 4],
        [4, 4, 3, 1],
        [1, 2, 4, 4],
        [2, 1, 1, 2],
        [3, 4, 4, 2],
    ];
    save_stills(
        "sandstone_wall",
        skylines
            .into_iter()
            .zip(0..)
            .map(|(skyline, seed)| wall(skyline, seed)),
    )?;
    save_stills("sandstone_wall_side", [side_wall()])?;
    save_stills(
        "sandstone_pillar",
        [pillar(None), pillar(Some(22.)), pillar(Some(35.))],
    )?;
    save_stills("sandstone_blocks", [0., 1.].map(blocks))?;
    save_stills("sandstone_arch", [arch()])?;
    save_stills("obelisk", [0, 2].map(obelisk))?;
    let clay = |text| framed((14, 16), &grid(text, &RED_ROCK, &GLAZE[1..]), OUTLINE);
    save_looks(
        "clay_pot",
        POTS.into_iter()
            .zip(SHARDS)
            .map(|(pot, shards)| breakable(clay(pot), clay(shards))),
    )
}

/// A wall 32 pixels long, by how many courses stand in each quarter of it.
fn wall(skyline: [u8; 4], seed: u32) -> Picture {
    drawn((34, 28), |picture| {
        picture.layer(OUTLINE, |wall| {
            wall.paint(|x, y| {
                let standing = skyline.get(usize::try_from((x as i32 - 1).div_euclid(8)).ok()?)?;
                let level = match y - (27. - 5. * f32::from(*standing)) {
                    _ if y > 27. => return None,
                    ..-5. => return None,
                    ..-1. => 4. - when(x % 8. < 1. && x > 2., 1.),
                    ..0. => 5.,
                    _ => courses(seed, (x, y + 3.), (8., 5.), 3. - when(y > 22., 1.)),
                };
                Some(tone(&ASHLAR, level))
            });
            if seed == 0 {
                frieze(wall, (0., 40.), 9.);
            }
            if seed == 4 {
                wall.block((14., 12.), (6., 8.), ASHLAR[1]);
                wall.block((14., 12.), (5., 6.), INK[1]);
            }
        });
    })
}

fn side_wall() -> Picture {
    drawn((10, 36), |wall| {
        slab(wall, (1., 1.), (8., 34.), 24.);
        wall.darken(&ASHLAR[1..], |_, y| y % 6 == 0 || y > 29);
    })
}

/// A pillar with a lotus capital, or what is left of one below a break.
fn pillar(broken_at: Option<f32>) -> Picture {
    drawn((22, 56), |picture| {
        slab(picture, (3., 48.), (16., 7.), 3.);
        picture.layer(OUTLINE, |shaft| {
            shaft.paint(|x, y| {
                let top = broken_at.map_or(5., |top| top + 3. * noise(top as u32, x / 3., 0.));
                let across = (x - 11.) / (5.4 + ((17. - y) / 3.).clamp(0., 3.));
                let is_groove = if y < 15. {
                    (across * 2.5 + 9.).fract() < 0.3
                } else {
                    y % 11. < 1.
                };
                let level = if y < top + 2.5 {
                    5.
                } else {
                    3.7 - 1.7 * across - when(is_groove, 1.)
                };
                (across.abs() < 1. && y > top && y < 50.).then(|| tone(&ASHLAR, level.max(1.)))
            });
            frieze(shaft, (0., 17.), 16.);
            frieze(shaft, (0., 17.), 44.);
            carve(shaft, 0, (8, 25), 2);
            carve(shaft, 2, (8, 35), 2);
        });
        if broken_at.is_none() {
            slab(picture, (2., 1.), (18., 6.), 3.);
        }
    })
}

fn blocks(side: f32) -> Picture {
    drawn((28, 20), |heap| {
        slab(heap, (2. + 9. * side, 3.), (15., 13.), 5.);
        carve(heap, 1 + side as usize * 2, (7 + side as i32 * 9, 9), 2);
        slab(heap, (16. - 14. * side, 11.), (10., 8.), 4.);
    })
}

fn arch() -> Picture {
    drawn((76, 72), |picture| {
        picture.layer(OUTLINE, |arch| {
            arch.paint(|x, y| {
                let out = reach((x, y.min(38.)), (38., 38.), (20., 20.));
                let top = 6. + 5. * ((x - 52.) / 7.).floor().max(0.);
                let wedge = (38. - y).atan2(x - 38.) * 3.5;
                let level = match out {
                    ..1. => return None,
                    _ if (x - 38.).abs() > 34. || y < top - 4. || y > 66. => return None,
                    _ if y < top => 4. + when(y > top - 1., 1.),
                    ..1.12 => 1. + when(x > 38., 1.),
                    ..1.45 if y < 38. => 4. - when(wedge.fract() < 0.15 || out > 1.4, 2.),
                    _ => courses(3, (x, y - 1.), (9., 5.), 3. - when(x > 68., 1.)),
                };
                Some(tone(&ASHLAR, level))
            });
            frieze(arch, (0., 18.), 38.);
            frieze(arch, (58., 72.), 38.);
        });
        slab(picture, (2., 63.), (17., 8.), 3.);
        slab(picture, (57., 63.), (17., 8.), 3.);
        slab(picture, (32., 6.), (12., 14.), 2.);
        crescent(picture, (38., 13.), 4.5, &GLAZE[1..3]);
    })
}

fn obelisk(first_glyph: usize) -> Picture {
    let shaft: [Point; 4] = [(7., 11.), (17., 11.), (19., 58.), (5., 58.)];
    drawn((24, 68), |picture| {
        slab(picture, (2., 56.), (20., 11.), 5.);
        frieze(picture, (2., 22.), 62.);
        picture.layer(OUTLINE, |stone| {
            stone.polygon(&shaft, ASHLAR[4]);
            stone.line(&[(7., 11.), (5., 57.)], ASHLAR[5]);
            stone.polygon(&[(14., 11.), shaft[1], shaft[2], (15., 58.)], ASHLAR[2]);
            stone.polygon(&[(12., 1.), shaft[1], shaft[0]], COPPER[3]);
            stone.polygon(&[(12., 1.), shaft[1], (14., 11.)], COPPER[1]);
            stone.line(&[(11., 3.), (8., 9.)], COPPER[4]);
            for row in 0..5 {
                carve(stone, first_glyph + row, (9, 15 + 8 * row as i32), 2);
            }
            stone.oval((19., 33. + 6. * first_glyph as f32), (2.4, 2.), CLEAR);
        });
    })
}
