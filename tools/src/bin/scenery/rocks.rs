//! Faceted rocks, from pebbles to sea stacks.

use std::f32::consts::TAU;

use anyhow::Result;
use archipelago_tools::{
    palette::{Colour, FIRE, INK, LEAF, SAND, SEA, SKIN, SNOW, STONE, WOOD},
    picture::Picture,
};

use crate::{
    brush::{Brush, Point, Size, drawn, encloses, grid, lerp, mix, reach, tone, when},
    chance::{Dice, noise},
    prop::{grounded, idle, looping, pickable, save_footprint, save_looks, save_stills},
};

const SMALL: Size = (14, 12);
const LARGE: Size = (26, 20);
const BOULDER: Size = (28, 22);
const CRAG: Size = (44, 40);
const STACK: Size = (36, 48);

/// Warmer than other rocks, so that what can be broken is known at a glance.
const BRITTLE: [Colour; 5] = [
    INK[1],
    mix(STONE[1], SAND[0], 45),
    mix(STONE[2], SAND[1], 45),
    mix(STONE[3], SAND[2], 45),
    mix(STONE[4], SAND[4], 55),
];
const WET: [Colour; 5] = [INK[1], STONE[0], STONE[1], STONE[2], STONE[3]];
const CLAY: [Colour; 5] = [WOOD[0], mix(WOOD[1], FIRE[0], 30), SKIN[0], mix(SKIN[0], FIRE[2], 45), SKIN[1]];

pub fn save() -> Result<()> {
    let lone = |frame: Size, seed| {
        let (width, height) = (frame.0 as f32, frame.1 as f32);
        drawn(frame, |picture| {
            rock(picture, (width / 2., height - 1.), (width - 2., height - 2.), &STONE, seed)
        })
    };
    save_stills("rock_small", [1, 2, 3].map(|seed| lone(SMALL, seed)))?;
    save_stills("rock_large", [lone(LARGE, 4), rock_pair(), mossy(lone(LARGE, 6), 6, 8.)])?;
    save_stills("crag", [(1., 10), (-1., 20)].map(|(side, seed)| crag(side, seed)))?;
    save_looks("sea_stack", [1., -1.].map(|side| looping(|phase| sea_stack(side, phase))))?;
    save_looks("boulder", [7, 8].map(|seed| idle(boulder(seed)).still("stump", grounded(&rubble(seed)))))?;
    save_looks("mussel_rock", [3, 9].map(|seed| pickable(|laden| mussel_rock(seed, laden))))?;
    save_looks("clay_bank", [pickable(clay_bank)])?;

    save_footprint("rock_small", SMALL, &[((7., 9.), (6., 3.))])?;
    save_footprint("rock_large", LARGE, &[((13., 15.), (12., 5.))])?;
    save_footprint("boulder", BOULDER, &[((14., 16.), (13., 6.))])?;
    save_footprint("crag", CRAG, &[((22., 32.), (20., 8.))])?;
    save_footprint("sea_stack", STACK, &[((18., 39.), (13., 6.))])
}

/// An outlined rock standing on `foot`: a lit top, with facets that fall from it to the rim.
pub fn rock(picture: &mut Picture, foot: Point, (width, height): Point, ramp: &[Colour; 5], seed: u32) {
    const CORNERS: usize = 8;
    let mut dice = Dice::new(seed);
    let unit: [Point; CORNERS] = std::array::from_fn(|i| {
        let (sin, cos) = (TAU * (i as f32 + 0.5 + dice.jitter(0.28)) / CORNERS as f32).sin_cos();
        let bulge = if sin > 0. { 1.2 } else { dice.between(0.95, 1.14) };
        ((cos * bulge).clamp(-1., 1.), (sin * bulge).clamp(-1., 1.))
    });
    let rim = unit.map(|(u, v)| (foot.0 + u * width / 2., foot.1 + (v - 1.) * height / 2.));
    let peak = (foot.0 - width * dice.between(0.04, 0.2), foot.1 - height * 0.98);
    let flatness = (width / height).min(1.2);
    let top = rim.map(|corner| {
        let pull = dice.between(0.36, 0.52);
        (lerp(corner, peak, pull).0, lerp(corner, peak, 1. - (1. - pull) * flatness * 0.85).1)
    });

    picture.layer(ramp[0], |rock| {
        rock.polygon(&rim, ramp[2]);
        // Clockwise from the lower right.
        for (i, level) in [1, 2, 2, 3, 3, 3, 2, 1].into_iter().enumerate() {
            let next = (i + 1) % CORNERS;
            rock.polygon(&[rim[i], rim[next], top[next], top[i]], ramp[level]);
        }
        rock.paint(|x, y| {
            let on_edge = !encloses(&top, (x, y + 1.)) || !encloses(&top, (x - 1., y));
            let sunlit = x + (y - peak.1) * 0.4 < peak.0 + width * 0.2;
            let level = 3. + when(sunlit && (on_edge || noise(seed, x / 4., y / 2.) > -0.2), 1.);
            encloses(&top, (x, y)).then_some(tone(ramp, level))
        });
        rock.darken(&ramp[1..], |x, y| {
            let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
            !encloses(&rim, (x, y + 1. + height / 14.)) && y > foot.1 - height / 2.
                || noise(seed + 1, x / 2.5, y / 1.2) > 0.72
        });
    });
}

/// Grows moss on a rock's upward faces, about `depth` pixels down from its top.
pub fn mossy(mut rock: Picture, seed: u32, depth: f32) -> Picture {
    let bare = rock.clone();
    let grows = |x: f32, y: f32| {
        let cover = depth * (0.35 + noise(seed, x / 7., y / 9.)) + 1.5 * noise(seed, x / 1.5, 0.);
        let above = bare.get(x as i32, (y - cover).floor() as i32);
        cover > 1.
            && (above[3] == 0 || above == STONE[0])
            && STONE[1..].contains(&bare.get(x as i32, y as i32))
    };
    rock.paint(|x, y| {
        let level = STONE.iter().position(|&colour| colour == bare.get(x as i32, y as i32))? as f32;
        grows(x, y).then(|| tone(&LEAF, if grows(x, y + 1.) { level.max(2.) } else { 2. }))
    });
    rock
}

fn rock_pair() -> Picture {
    drawn(LARGE, |pair| {
        rock(pair, (11., 18.), (20., 16.), &STONE, 15);
        rock(pair, (19.5, 19.), (11., 8.), &STONE, 16);
    })
}

/// Stacks rocks, each given by its foot and size, from back to front. `side` mirrors their places.
pub fn pile(picture: &mut Picture, side: f32, rocks: &[(Point, Point)], ramp: &[Colour; 5], seed: u32) {
    let middle = picture.width() as f32 / 2.;
    for (&((x, y), size), i) in rocks.iter().zip(0..) {
        rock(picture, (middle + side * x, y), size, ramp, seed + i);
    }
}

fn crag(side: f32, seed: u32) -> Picture {
    let rocks = [
        ((-3., 34.), (24., 33.)),
        ((10., 37.), (20., 23.)),
        ((-12., 38.), (17., 16.)),
        ((2., 39.), (14., 9.)),
    ];
    mossy(drawn(CRAG, |crag| pile(crag, side, &rocks, &STONE, seed)), seed, 7.)
}

fn sea_stack(side: f32, phase: f32) -> Picture {
    let rocks = [
        ((-2., 26.), (15., 24.)),
        ((-1., 42.), (21., 27.)),
        ((8., 43.), (11., 17.)),
        ((-7., 44.), (12., 9.)),
    ];
    let seed = (32. + 9. * side) as u32;
    let mut stack = mossy(drawn(STACK, |stack| pile(stack, side, &rocks, &STONE, seed)), seed, 3.);
    stack.darken(&STONE, |x, y| y as f32 > 37. + 2. * noise(seed, x as f32 / 3., 0.));
    drawn(STACK, |picture| {
        let swell = 0.07 * phase.sin();
        picture.paint(|x, y| {
            let froth = noise(seed, x / 2.5 + phase.cos(), y / 1.5 + phase.sin());
            match reach((x, y), (18., 41.5), (17.5, 6.4)) {
                far if far < 0.8 + swell + 0.1 * froth => Some(SEA[5]),
                far if far < 1. && (froth > 0.1 || y > 47.) => Some(SEA[4]),
                _ => None,
            }
        });
        picture.stamp(&stack, 0, 0);
        picture.coat(|spray| {
            spray.paint(|x, y| {
                (y > 43.5 + 1.2 * (x * 0.7 + phase).sin() && y < 46. && (x - 18.).abs() < 12.)
                    .then_some(SEA[5])
            })
        });
    })
}

fn boulder(seed: u32) -> Picture {
    let mut dice = Dice::new(seed);
    let fork = (14. + dice.jitter(2.), 11.);
    let cracks =
        [[(17., 2.), (13., 6.)], [(10., 19.), (13., 15.)], [(23., 15.), (19., 11.)], [(5., 10.), (9., 12.)]];
    drawn(BOULDER, |boulder| {
        rock(boulder, (14., 21.), (26., 20.), &BRITTLE, seed);
        boulder.coat(|coat| {
            for (shift, colour) in [(1., BRITTLE[3]), (0., BRITTLE[0])] {
                for [end, bend] in cracks {
                    let [end, bend, fork] = [end, bend, fork].map(|(x, y)| (x + shift, y + shift));
                    coat.line(&[end, bend], colour);
                    coat.line(&[bend, fork], colour);
                }
            }
        });
    })
}

fn rubble(seed: u32) -> Picture {
    let stones =
        [((1., 16.), (7., 5.)), ((-7., 19.), (8., 6.)), ((8., 20.), (6., 4.)), ((0., 21.), (5., 3.))];
    drawn(BOULDER, |rubble| pile(rubble, 1., &stones, &BRITTLE, seed))
}

fn mussel_rock(seed: u32, laden: bool) -> Picture {
    let mussel = grid(".00. 0a10 0210 0110 .00.", &[INK[0], SEA[0], SEA[2]], &SNOW[1..]);
    let mut dice = Dice::new(seed);
    drawn((24, 16), |picture| {
        rock(picture, (12., 15.), (22., 12.), &STONE, seed);
        picture.darken(&WET, |_, y| y > 10);
        picture.place(&grid(".32.. 23221 1.21. ..1..", &LEAF, &[]), (18., 11.));
        for (x, y) in [(10., 6.), (14., 7.), (5., 9.), (8., 11.), (12., 12.), (15., 12.)] {
            let at = (x + dice.jitter(0.9), y + dice.jitter(0.9));
            if laden { picture.place(&mussel, at) } else { picture.dot(at, STONE[3]) }
        }
    })
}

fn clay_bank(whole: bool) -> Picture {
    drawn((26, 16), |bank| {
        bank.layer(CLAY[0], |clay| {
            let mut lump = |from: Point, to: Point, radius: f32| {
                clay.limb(&[from, to], (radius, radius * 0.8), |spot| {
                    tone(&CLAY[1..], 1.7 + 1.6 * spot.light)
                });
            };
            lump((4., 12.), (22., 12.), 3.);
            if whole {
                lump((11., 8.), (16., 9.), 5.5);
                lump((6., 11.), (9., 12.), 3.5);
                lump((17., 12.), (20., 12.5), 3.);
                clay.place(&grid(".00 0..", &SAND[4..], &[]), (10., 5.));
                clay.line(&[(12., 9.), (15., 10.), (18., 8.)], CLAY[1]);
            } else {
                clay.oval((13., 11.), (8., 3.5), CLAY[3]);
                clay.oval((13., 11.), (6., 2.), CLAY[1]);
                clay.block((12., 12.), (4., 1.), SEA[3]);
            }
        });
    })
}
