//! The part of a tile that a terrain covers. Along a side, its shape depends only on that side's
//! two corners, so any tiles that share those corners join.

use std::f32::consts::PI;

use archipelago_tools::{
    brush::{Brush, Point, drawn, grid},
    chance::{Dice, noise, repeating_noise},
    palette::Colour,
    picture::Picture,
};

use super::theme::{Marks, Theme};

pub const TILE: i32 = 16;
pub const SIDE: f32 = TILE as f32;
const HALF: f32 = SIDE / 2.;
pub const FULL: u8 = 0b1111;
/// At 1 corners would be straight cuts; at 2, circles that make a diagonal coast wobble.
const ROUNDNESS: f32 = 1.4;

pub struct Patch {
    pub theme: &'static Theme,
    /// A bit for each covered corner, from the lowest: top left, top right, bottom left, bottom
    /// right.
    pub corners: u8,
    pub variant: usize,
    pub frame: usize,
}

impl Patch {
    pub fn is_full(&self) -> bool {
        self.corners == FULL
    }

    pub fn seed(&self) -> u32 {
        u32::from(self.corners) * 64 + self.variant as u32
    }

    /// How many pixels inside the terrain's smooth edge a point lies, up to half a tile either way.
    pub fn depth(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x.clamp(0., SIDE), y.clamp(0., SIDE));
        let around = |corners: u8| {
            let distances = (0..4)
                .filter(|corner| (corners >> corner) & 1 == 1)
                .map(|corner| {
                    let dx = if corner % 2 == 0 { x } else { SIDE - x };
                    let dy = if corner < 2 { y } else { SIDE - y };
                    (dx.powf(ROUNDNESS) + dy.powf(ROUNDNESS)).powf(ROUNDNESS.recip())
                });
            HALF - distances.fold(SIDE, f32::min)
        };
        let swell = [1.7, -1.9, 0.][self.variant % 3] + 1.5 * noise(self.seed(), x / 6., y / 6.);
        let swell = swell * away_from_sides(x, y);
        match self.corners {
            FULL => HALF,
            0b0011 => HALF - y + swell,
            0b1100 => y - HALF + swell,
            0b0101 => HALF - x + swell,
            0b1010 => x - HALF + swell,
            corners if corners.count_ones() == 3 => swell / 2. - around(!corners),
            corners => swell / 2. + around(corners),
        }
    }

    /// Noise in -1..1 with so many features across and down a tile, alike in all tiles at their
    /// sides.
    pub fn grain(&self, x: f32, y: f32, features: Point) -> f32 {
        let (u, v) = (x / SIDE * features.0, y / SIDE * features.1);
        let own = (away_from_sides(x, y) * 2.).min(1.);
        repeating_noise(3, u, v, features) * (1. - own) + noise(self.seed(), u, v) * own
    }

    /// The depth inside an edge of small pointed tufts.
    pub fn tufted_depth(&self, x: f32, y: f32) -> f32 {
        let tooth = |along: f32| [-1., 0.3, 1., -0.3][along.rem_euclid(4.) as usize];
        self.depth(x, y) + 0.7 * tooth(x) + 0.9 * tooth(y + 1.) + 1.5 * self.grain(x, y, (3., 3.))
    }

    /// The depth inside an edge of tufts that straggle out.
    pub fn straggling_depth(&self, x: f32, y: f32) -> f32 {
        self.tufted_depth(x, y) + 2.2 * self.grain(x, y, (8., 4.))
    }

    /// The depth inside an edge of round cushions.
    pub fn cushioned_depth(&self, x: f32, y: f32) -> f32 {
        let cushion = |along: f32| (along * PI / 8.).sin().abs() - 0.64;
        self.depth(x, y)
            + 2. * cushion(x + 2.)
            + 2. * cushion(y + 3.)
            + 1.2 * self.grain(x, y, (3., 3.))
    }

    /// The depth inside an edge that wind has smoothed.
    pub fn swept_depth(&self, x: f32, y: f32) -> f32 {
        self.depth(x, y) + 1.6 * self.grain(x, y, (2., 3.))
    }

    /// The depth inside an edge of level streaks.
    pub fn streaked_depth(&self, x: f32, y: f32) -> f32 {
        self.depth(x, y) + 1.6 * self.grain(x, y, (3., 8.))
    }

    /// Stamps marks where they fit wholly on the terrain, clear of its edge and of each other.
    pub fn scatter(&self, tile: &mut Picture, marks: &[Picture]) {
        let mut dice = Dice::new(self.seed());
        let mut taken = Picture::new(TILE, TILE);
        for mark in marks {
            let mut roll = |extent: i32| dice.between(0., (TILE - extent + 1) as f32) as i32;
            let fits = |&(left, top): &(i32, i32)| {
                let mut points = mark.points().map(|(x, y)| (left + x, top + y));
                points.all(|(x, y)| self.depth(x as f32, y as f32) > 3. && !taken.is_painted(x, y))
            };
            if let Some((left, top)) = (0..6)
                .map(|_| (roll(mark.width()), roll(mark.height())))
                .find(fits)
            {
                tile.stamp(mark, left, top);
                taken.stamp(mark, left, top);
                taken = taken.outlined(Colour::from([255; 4]));
            }
        }
    }

    /// Scatters this variant's marks.
    pub fn decorate(&self, tile: &mut Picture, marks: &Marks) {
        let grids = marks.grids[self.variant]
            .iter()
            .map(|text| grid(text, marks.ramp, marks.accent));
        self.scatter(tile, &grids.collect::<Vec<_>>());
    }
}

pub fn tile(shader: impl Fn(f32, f32) -> Option<Colour>) -> Picture {
    drawn((TILE, TILE), |tile| tile.paint(shader))
}

/// 1 in the middle of a tile, falling to 0 at its sides.
pub fn away_from_sides(x: f32, y: f32) -> f32 {
    (x.clamp(0., SIDE) / SIDE * PI).sin() * (y.clamp(0., SIDE) / SIDE * PI).sin()
}
