//! Broad leaves and trailing creepers, and the jungle's greens.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::{Brush, Point, curve, distance, grid, mix, tone, when},
    palette::{INK, LEAF, SEA},
    picture::Picture,
};

use crate::foliage::Leaves;

pub const TEAL: Leaves = [
    mix(LEAF[0], INK[0], 35),
    mix(LEAF[1], SEA[0], 40),
    mix(LEAF[2], SEA[1], 28),
    mix(LEAF[3], SEA[2], 36),
    mix(LEAF[4], SEA[3], 42),
    mix(LEAF[5], SEA[4], 35),
];
pub const LUSH: Leaves = [
    TEAL[0],
    mix(LEAF[1], SEA[0], 15),
    mix(LEAF[2], SEA[2], 6),
    mix(LEAF[3], SEA[3], 8),
    LEAF[4],
    LEAF[5],
];

#[derive(Clone, Copy)]
pub enum Blade {
    /// Widest in the middle.
    Spear,
    /// Widest by the stalk, and veined.
    Heart,
    /// Long, blunt and torn by the wind.
    Paddle,
    /// Cut into leaflets.
    Feather,
}

impl Blade {
    /// The share of the full breadth, `t` of the way to the tip.
    fn girth(self, t: f32) -> f32 {
        let (skew, bluntness) = match self {
            Self::Spear => (0.9, 0.8),
            Self::Heart => (0.55, 0.7),
            Self::Paddle => (1.2, 0.5),
            Self::Feather => (0.8, 0.6),
        };
        (PI * t.powf(skew)).sin().max(0.).powf(bluntness)
    }
}

pub struct Leaf<'a> {
    pub blade: Blade,
    /// From the rib to the edge.
    pub breadth: f32,
    pub colours: &'a Leaves,
}

impl Leaf<'_> {
    /// Paints an outlined leaf along `rib`. `light` runs from 0 in shade to 1 in the sun.
    pub fn paint(&self, picture: &mut Picture, rib: &[Point; 3], light: f32) {
        let length = distance(rib[0], curve(rib, 0.5)) + distance(curve(rib, 0.5), rib[2]);
        let spine: Vec<_> = (0..=48u8)
            .map(|step| f32::from(step) / 48.)
            .map(|t| (t, curve(rib, t)))
            .collect();
        picture.layer(self.colours[0], |leaf| {
            leaf.paint(|x, y| {
                let gaps = spine.iter().map(|&(t, at)| (t, at, distance(at, (x, y))));
                let (t, at, out) = gaps.min_by(|a, b| a.2.total_cmp(&b.2))?;
                let edge = self.breadth * self.blade.girth(t);
                let vein = t * length - out * 0.8;
                let (is_cut, is_veined) = match self.blade {
                    Blade::Spear => (false, false),
                    Blade::Heart => (false, vein.rem_euclid(4.) < 1.),
                    Blade::Paddle => (
                        vein.rem_euclid(8.) < 1.1 && out > edge - 2.,
                        vein.rem_euclid(4.) < 1.1,
                    ),
                    Blade::Feather => (
                        vein.rem_euclid(3.6) < 1.5 && out > edge * 0.6,
                        vein.rem_euclid(3.6) < 1.5,
                    ),
                };
                let faces_light = (x - at.0) * 0.5 + y - at.1 < 0.;
                let level = 2. + light + when(faces_light, 1.) - when(is_veined, 1.);
                (out < edge.max(0.6) && !is_cut).then(|| tone(self.colours, level))
            });
            if self.breadth > 2.5 {
                leaf.coat(|coat| coat.line(rib, tone(self.colours, 4. + light)));
            }
        });
    }

    /// Arches leaves from `heart` to tips at the given offsets, the back ones first.
    pub fn rosette(&self, picture: &mut Picture, heart: Point, tips: &[Point], light: f32) {
        for &(dx, dy) in tips {
            let arch = (heart.0 + dx * 0.5, heart.1 + dy * 0.6 - dx.abs() * 0.5);
            let side_light = if dx > 0. && dy < 0. {
                -0.5
            } else {
                when(dx < 0., 0.4)
            };
            self.paint(
                picture,
                &[heart, arch, (heart.0 + dx, heart.1 + dy)],
                (light + side_light).clamp(0., 1.),
            );
        }
    }
}

/// A creeper that hangs from `top`, with leaves on alternate sides.
pub fn creeper(picture: &mut Picture, top: Point, length: f32, leaves: &Leaves) {
    let stem = [
        top,
        (top.0 + 1.5, top.1 + length / 2.),
        (top.0, top.1 + length),
    ];
    let leaf = grid("43 32", leaves, &[]);
    picture.layer(leaves[0], |creeper| {
        creeper.line(&stem, leaves[3]);
        for (i, side) in (0..(length / 4.) as u8).zip([0., 2.].into_iter().cycle()) {
            let (x, y) = curve(&stem, 1. - f32::from(i) * 4. / length);
            creeper.place(&leaf, (x + side - 0.5, y));
        }
    });
}
