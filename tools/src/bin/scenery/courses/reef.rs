//! What lies in the storm's way: crags, skerries, flotsam, and the lighthouse at its end.

use std::f32::consts::PI;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, mix, reach, tone, when},
    chance::noise,
    palette::{Colour, FIRE, INK, SAND, SEA, SNOW, STONE, WOOD},
    picture::Picture,
};

use super::surf::{foam, spray, wash};
use crate::{
    prop::{bobbing, grounded, save_looks},
    rock::rock,
    snow::lighthouse::lighthouse,
};

const CRAG: Size = (64, 68);
const SKERRY: Size = (34, 28);
const FLOTSAM: Size = (32, 20);
const ISLET: Size = (104, 152);
const BASALT: [Colour; 5] = [
    INK[0],
    INK[1],
    mix(STONE[0], STONE[1], 35),
    mix(STONE[1], SNOW[0], 20),
    mix(STONE[2], SNOW[1], 65),
];

/// The middle of its foot, its half width, its height, and how far its tip leans to the right.
type Fang = (Point, f32, f32, f32);

pub fn save() -> Result<()> {
    let crags: [&[Fang]; 4] = [
        &[
            ((30., 50.), 15., 48., -3.),
            ((45., 54.), 10., 28., 3.),
            ((18., 56.), 10., 22., -3.),
            ((33., 60.), 10., 14., 1.),
        ],
        &[
            ((41., 50.), 13., 44., 6.),
            ((23., 53.), 13., 37., -4.),
            ((44., 58.), 9., 16., 2.),
            ((27., 60.), 9., 12., -1.),
        ],
        &[
            ((33., 48.), 13., 33., 2.),
            ((18., 53.), 11., 26., -2.),
            ((47., 54.), 10., 24., 3.),
            ((32., 59.), 14., 21., -2.),
        ],
        &[
            ((21., 51.), 9., 27., -4.),
            ((35., 56.), 17., 52., 7.),
            ((20., 58.), 8., 13., -1.),
            ((44., 59.), 8., 11., 2.),
        ],
    ];
    let skerries: [&[Fang]; 2] = [
        &[((14., 20.), 8., 15., -2.), ((22., 22.), 6., 9., 1.)],
        &[
            ((20., 19.), 8., 14., 2.),
            ((10., 21.), 5., 9., -1.),
            ((17., 23.), 5., 6., 0.),
        ],
    ];
    save_looks(
        "sea_crag",
        crags.map(|fangs| bobbing(130, |phase| reef(CRAG, 15., fangs, phase))),
    )?;
    save_looks(
        "sea_skerry",
        skerries.map(|fangs| bobbing(130, |phase| reef(SKERRY, 8., fangs, phase))),
    )?;
    save_looks(
        "sea_flotsam",
        [cask, spar, lifebuoy].map(|draw| bobbing(170, |phase| adrift(draw, phase))),
    )?;
    let tower = grounded(&lighthouse(Some(PI)));
    save_looks("storm_light", [bobbing(130, |phase| islet(&tower, phase))])
}

/// Rocks in an oval of foam, which fills the frame's width and reaches `depth` before and behind
/// them.
fn reef(frame: Size, depth: f32, fangs: &[Fang], phase: f32) -> Picture {
    let (half, height) = (frame.0 as f32 / 2., frame.1 as f32);
    let centre = (half, height - depth);
    drawn(frame, |reef| {
        foam(reef, centre, (half, depth), phase);
        let mut rocks = drawn(frame, |rocks| {
            fangs.iter().for_each(|&shape| fang(rocks, shape))
        });
        wash(&mut rocks, centre, (half - 6., depth * 0.5), phase);
        reef.stamp(&rocks, 0, 0);
        spray(reef, (7., centre.1), depth, phase);
        spray(
            reef,
            (half * 2. - 8., centre.1 + 2.),
            depth * 0.8,
            phase + 3.5,
        );
    })
}

/// A jagged spire with a lit face, a shaded one, and a wet gleam on the ridge between.
fn fang(picture: &mut Picture, (foot, half, height, lean): Fang) {
    let seed = (foot.0 * 7. + height) as u32;
    picture.layer(BASALT[0], |fang| {
        fang.paint(|x, y| {
            let up = (foot.1 - y) / height;
            let ledge = ((y + x * 0.5) / 7.).floor();
            let width =
                half * (1. - up.max(0.).powf(1.5)) * (1. + 0.2 * noise(seed, ledge, 0.)) + 0.6;
            let across = x - foot.0 - lean * up;
            let from_ridge = across - width * 0.3 * noise(seed + 1, y / 5., 0.);
            let cracked = (y + x * 0.5) % 7. < 1. && noise(seed + 2, x / 5., ledge) > 0.;
            let level = match from_ridge {
                -1.3..0. if up > 0.3 && !cracked => 4.,
                ..0. => 3. - when(cracked || up < 0.18, 1.),
                _ if across > width - 1.5 && up > 0.2 => 2.,
                _ => 2. - when(cracked || from_ridge < width * 0.5 || up < 0.18, 1.),
            };
            let above_water = y < foot.1 + 3. * (1. - (across / half).powi(2));
            (up < 1. && above_water && across.abs() < width).then(|| tone(&BASALT, level))
        });
    });
}

fn islet(tower: &Picture, phase: f32) -> Picture {
    let centre = (52., 133.);
    let snowy = |land: &mut Picture, foot: Point, size: Point, seed| {
        let bare = drawn(ISLET, |bare| rock(bare, foot, size, &BASALT, seed));
        land.stamp(&bare, 0, 0);
        land.paint(|x, y| {
            let depth = foot.1 - size.1 * 0.45 + 2.5 * noise(seed, x / 4., 0.) - y;
            let face = BASALT[1..].contains(&bare.get(x as i32, y as i32));
            let level = 3. - when(depth < 2., 1.) - when(x > foot.0 + size.0 * 0.25, 1.);
            (face && depth > 0.).then(|| tone(&SNOW, level))
        });
    };
    let mut land = drawn(ISLET, |land| {
        snowy(land, (23., 130.), (26., 34.), 4);
        snowy(land, (82., 131.), (26., 28.), 6);
        snowy(land, (52., 143.), (76., 36.), 3);
        land.stamp(tower, (ISLET.0 - tower.width()) / 2, 0);
        snowy(land, (20., 140.), (22., 16.), 8);
        snowy(land, (82., 142.), (24., 17.), 9);
        snowy(land, (36., 146.), (17., 11.), 11);
    });
    wash(&mut land, centre, (46., 11.), phase);
    drawn(ISLET, |islet| {
        foam(islet, centre, (52., 19.), phase);
        islet.stamp(&land, 0, 0);
        spray(islet, (9., 135.), 18., phase);
        spray(islet, (95., 136.), 15., phase + 3.);
    })
}

fn adrift(draw: fn(&mut Picture), phase: f32) -> Picture {
    drawn(FLOTSAM, |picture| {
        picture.paint(|x, y| {
            let ring = reach((x, y), (16., 14.), (13. + 2. * phase.sin(), 5.5));
            ((0.8..1.).contains(&ring) && noise(3, x / 4. + phase.cos(), y / 2.) > -0.1)
                .then_some(SEA[3])
        });
        let thing = drawn(FLOTSAM, |thing| thing.layer(WOOD[0], draw));
        picture.stamp(&thing, 0, (1.2 * phase.cos()).round() as i32);
    })
}

fn cask(picture: &mut Picture) {
    picture.paint(|x, y| {
        let (u, v) = (x - 16., y - 11. + (x - 16.) * 0.2);
        let hoop = (u.abs() - 3.5).abs() < 0.6;
        let colour = if hoop {
            tone(&STONE, 2. - v / 3.)
        } else {
            tone(&WOOD, 3. - v / 3. - when(u > 5., 1.))
        };
        (u.abs() < 7. && v.abs() < 5. - u * u / 36. && y < 15.).then_some(colour)
    });
}

fn spar(picture: &mut Picture) {
    picture.polygon(
        &[
            (9., 8.),
            (22., 12.),
            (18., 16.),
            (15., 14.),
            (11., 16.),
            (10., 13.),
        ],
        SAND[3],
    );
    picture.darken(&SAND, |x, _| x % 4 == 0);
    picture.limb(&[(5., 7.), (27., 13.)], (1.6, 1.2), |spot| {
        tone(&WOOD, 3. + 1.5 * spot.light)
    });
}

fn lifebuoy(picture: &mut Picture) {
    picture.paint(|x, y| {
        let shade = when(
            y > 14. || (9.5..11.).contains(&y) && (x - 16.).abs() < 3.,
            1.,
        );
        let colour = if (x < 16.) == (y < 12.) {
            tone(&FIRE, 2. - shade)
        } else {
            tone(&SNOW, 2. - shade)
        };
        (0.5..1.)
            .contains(&reach((x, y), (16., 12.), (6.5, 4.6)))
            .then_some(colour)
    });
}
