//! The maze as it is seen from outside: a tiled roof, the walls round it, and their towers.

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, drawn, mix, reach, tone, when},
    chance::speckle,
    palette::{Colour, FIRE, INK, SKIN},
    picture::Picture,
};

use super::{
    ASHLAR, COPPER, GLAZE, OUTLINE, RED_ROCK,
    masonry::{carve, courses, crescent, frieze, slab},
};
use crate::prop::save_stills;

/// Enough variants that domes are rare, and a prime so that they fall into no rows.
pub const ROOFS: usize = 23;

const FIRED: Colour = mix(RED_ROCK[2], FIRE[2], 30);
/// Close tones, because the roof can fill the screen.
const TERRACOTTA: [Colour; 6] = [
    mix(RED_ROCK[1], OUTLINE, 25),
    mix(RED_ROCK[1], FIRED, 25),
    mix(RED_ROCK[1], FIRED, 60),
    FIRED,
    mix(FIRED, SKIN[1], 40),
    mix(FIRED, SKIN[1], 85),
];

pub fn save() -> Result<()> {
    save_stills("maze_front", [0, 1, 2].map(front))?;
    save_stills("maze_side", [side()])?;
    save_stills("maze_back", [back()])?;
    save_stills("maze_tower", [tower()])
}

/// One cell of a ridge of barrel tiles that runs east and west. A few have a dome or a dormer.
pub fn roof(variant: usize) -> Picture {
    drawn((24, 32), |roof| {
        roof.paint(|x, y| {
            let barrel = [0., 1., 0., -1.][x as usize % 4];
            let down = y - 9. + when(barrel < 0., 1.);
            let is_faded = speckle(variant as u32, x / 4., down / 5.) > 0.86;
            let level = match y {
                24.0.. => return None,
                ..1. => 0.,
                ..6. => 1. + when(barrel > 0. || barrel == 0. && y > 3., 1.),
                ..7. => 5.,
                ..8. => 4. - when(x % 8. < 1., 1.),
                ..9. => 2.,
                _ => 3. + barrel - when(down % 5. > 4., 1.) + when(is_faded, 1.),
            };
            Some(tone(&TERRACOTTA, level))
        });
        match variant {
            7 => {
                roof.darken(&TERRACOTTA, |x, y| {
                    reach((x as f32, y as f32), (14., 18.), (10., 6.)) < 1.
                });
                slab(roof, (3., 14.), (17., 7.), 2.);
                dome(roof, (11.5, 15.), 8.);
            }
            16 => {
                roof.darken(&TERRACOTTA, |x, y| {
                    (9..21).contains(&x) && (11..23).contains(&y)
                });
                slab(roof, (6., 8.), (11., 12.), 4.);
                niche(roof, (11.5, 20.), (2., 6.), INK[1]);
            }
            _ => {}
        }
    })
}

/// A glazed onion dome with a copper finial, by the middle of its base.
fn dome(picture: &mut Picture, (middle, base): Point, radius: f32) {
    let tip = base - 1.5 * radius;
    picture.layer(COPPER[0], |finial| {
        finial.block((middle - 0.9, tip - 2.), (1.8, 5.), COPPER[3])
    });
    picture.layer(GLAZE[0], |dome| {
        dome.paint(|x, y| {
            let (u, v) = ((x - middle) / radius, (y - base) / radius + 0.35);
            let is_inside = u.hypot(v) < 1. || v < 0. && u.abs() < (v + 1.2) * 1.2 && u.abs() < 0.5;
            (is_inside && y < base).then(|| tone(&GLAZE[1..], 3.1 - 2. * (u + 0.4).hypot(v + 0.45)))
        });
    });
}

/// A round-headed recess, by the middle of its sill, its half width and its height.
fn niche(picture: &mut Picture, (middle, sill): Point, (radius, height): Point, colour: Colour) {
    let spring = sill - height + radius;
    picture.paint(|x, y| {
        (y < sill && (x - middle).hypot((y - spring).min(0.)) < radius).then_some(colour)
    });
}

/// Battlements that repeat every cell, on a coping whose top is the row `top`.
fn battlements(picture: &mut Picture, top: f32) {
    slab(picture, (-4., top), (32., 6.), 3.);
    for left in [3., 15.] {
        slab(picture, (left, top - 4.), (6., 6.), 2.);
    }
}

/// A bay of the south wall: with an arch, with a window, or with carved signs. It is dusky, to set
/// off the pillars before it.
fn front(variant: usize) -> Picture {
    drawn((24, 42), |wall| {
        wall.paint(|x, y| {
            let base = 2. - when(y > 40., 1.);
            (y > 8.).then(|| {
                tone(
                    &ASHLAR,
                    courses(variant as u32, (x, y - 2.), (12., 5.), base),
                )
            })
        });
        battlements(wall, 5.);
        frieze(wall, (0., 30.), 13.);
        match variant {
            0 => {
                niche(wall, (12., 37.), (7., 19.), ASHLAR[3]);
                niche(wall, (12., 37.), (5., 17.), OUTLINE);
                niche(wall, (13., 37.), (4., 15.), ASHLAR[1]);
                crescent(wall, (13., 28.), 3.4, &GLAZE[2..]);
            }
            1 => {
                niche(wall, (12., 32.), (3., 12.), ASHLAR[3]);
                niche(wall, (12., 31.), (2., 10.), INK[1]);
            }
            _ => {
                wall.block((7., 19.), (10., 17.), ASHLAR[3]);
                carve(wall, 1, (10, 21), 3);
                carve(wall, 4, (10, 29), 3);
            }
        }
    })
}

/// A cell's length of an east or west wall, whose face the next length hides.
fn side() -> Picture {
    drawn((10, 42), |wall| {
        wall.block((0., 2.), (10., 40.), OUTLINE);
        wall.paint(|x, y| {
            let level = if y < 27. {
                3. - when(x > 7., 1.)
            } else {
                courses(1, (x, y - 2.), (12., 5.), 3. - when(y > 37., 1.))
            };
            ((1.0..9.).contains(&x) && (3.0..41.).contains(&y)).then(|| tone(&ASHLAR, level))
        });
        for top in [2., 14.] {
            wall.block((1., top), (8., 8.), ASHLAR[2]);
            wall.block((1., top), (8., 6.), ASHLAR[5]);
            wall.block((2., top + 1.), (7., 4.), ASHLAR[4]);
        }
    })
}

/// A cell's length of the north wall, whose foot the roof hides.
fn back() -> Picture {
    drawn((24, 20), |wall| {
        wall.block((0., 10.), (24., 10.), ASHLAR[1]);
        battlements(wall, 5.);
    })
}

fn tower() -> Picture {
    drawn((34, 80), |tower| {
        tower.layer(OUTLINE, |shaft| {
            shaft.paint(|x, y| {
                let base = 3. + when(x < 8., 1.) - when(x > 25. || y < 38., 1.);
                let is_inside = (x - 17.).abs() < 11. + y / 28. && (30.0..76.).contains(&y);
                is_inside.then(|| tone(&ASHLAR, courses(7, (x, y), (9., 5.), base)))
            });
            frieze(shaft, (0., 30.), 38.);
            niche(shaft, (17., 61.), (4., 15.), ASHLAR[4]);
            niche(shaft, (17., 60.), (3., 13.), INK[1]);
        });
        slab(tower, (1., 72.), (32., 7.), 2.);
        slab(tower, (2., 21.), (30., 13.), 9.);
        dome(tower, (17., 27.), 13.);
    })
}
