//! Leafy crowns, for trees and bushes.

use std::f32::consts::TAU;

use archipelago_tools::{
    brush::{Brush, Point, Size, drawn, grid},
    chance::Dice,
    palette::Colour,
    picture::Picture,
};

/// From the outline to the brightest glint.
pub type Leaves = [Colour; 6];

/// For each tone above the outline: how much of a clump it covers, and how much more in full light.
const COVERAGE: [(f32, f32); 5] = [
    (1., 0.),
    (0.84, 0.08),
    (0.54, 0.34),
    (0.14, 0.52),
    (-0.3, 0.55),
];

pub struct Crown {
    pub centre: Point,
    pub radii: Point,
    /// The radius of one clump of leaves.
    pub clump: f32,
}

impl Crown {
    /// Paints rings of clumps from the rim inward, so that the crown bulges toward the viewer.
    pub fn paint(&self, picture: &mut Picture, leaves: &Leaves, dice: &mut Dice) {
        let Self {
            centre,
            radii,
            clump,
        } = *self;
        let span = (radii.0 - clump, radii.1 - clump * 0.8);
        let rings = (span.0.max(span.1) / clump / 1.15).round().max(1.);
        picture.layer(leaves[0], |crown| {
            crown.oval(centre, span, leaves[1]);
            for ring in (0..=rings as u8).rev() {
                let spread = f32::from(ring) / rings;
                let count = (TAU * spread * (span.0 + span.1) / 2. / (clump * 1.45))
                    .round()
                    .max(1.);
                let turn = dice.between(0., 1.);
                let mut places: Vec<Point> = (0..count as u8)
                    .map(|i| TAU * (f32::from(i) + turn + dice.jitter(0.15)) / count)
                    .map(|angle| (angle.cos() * spread, angle.sin() * spread))
                    .collect();
                places.sort_by(|a, b| a.1.total_cmp(&b.1));
                for (u, v) in places {
                    // A crown is broader below than above.
                    let x = centre.0 + u * span.0 * (0.95 + 0.14 * v) + dice.jitter(1.);
                    let y = centre.1 + v.min(0.85) * span.1 - (1. - spread) * clump * 0.3
                        + dice.jitter(1.);
                    let exposure = 0.38 - 0.38 * u - 0.6 * v;
                    paint_clump(
                        crown,
                        (x, y),
                        clump * dice.between(0.9, 1.1),
                        exposure,
                        leaves,
                        dice,
                    );
                }
            }
        });
    }
}

/// Leaves outlined a tone lighter, for those that lie among others.
pub fn softened(leaves: &Leaves) -> Leaves {
    let mut softened = *leaves;
    softened[0] = leaves[1];
    softened
}

/// Crowns, each by its centre and radii, in one outline. Their clumps grow with them from
/// `least_clump`.
pub fn canopy(
    frame: Size,
    crowns: &[(Point, Point)],
    least_clump: f32,
    leaves: &Leaves,
    dice: &mut Dice,
) -> Picture {
    let canopy = drawn(frame, |canopy| {
        for &(centre, radii) in crowns {
            Crown {
                centre,
                radii,
                clump: least_clump + radii.1 / 4.,
            }
            .paint(canopy, &softened(leaves), dice);
        }
    });
    canopy.outlined(leaves[0])
}

/// Ever smaller and lighter masses of leaves, each nearer the light than the last.
fn paint_clump(
    crown: &mut Picture,
    at: Point,
    radius: f32,
    exposure: f32,
    leaves: &Leaves,
    dice: &mut Dice,
) {
    for (level, (cover, gain)) in (1..).zip(COVERAGE) {
        let size = radius * (cover + gain * exposure).min(1.);
        if size < 1. {
            break;
        }
        let slack = radius - size;
        let centre = (at.0 - 0.3 * slack, at.1 - 0.68 * slack);
        let radii = ((size - 1.2).max(0.5), (size * 0.76 - 1.2).max(0.5));
        crown.oval(centre, radii, leaves[level]);

        // Each leaf along the lower rim has its own shadow, which keeps it distinct.
        let tones = [leaves[level], leaves[level.saturating_sub(2).max(1)]];
        let count = (size * 1.15).ceil();
        let turn = dice.between(0., 1.);
        for i in 0..count as u8 {
            let (sin, cos) = (TAU * (f32::from(i) + turn) / count).sin_cos();
            let leaf = match (cos, sin) {
                _ if size < 3. => dice.pick(&["00. .00", ".00 00."]),
                (..0., ..-0.2) => "00.. 0000 .000",
                (_, ..-0.2) => "..00 0000 000.",
                (..-0.35, _) => "..00 .000 0001 .11.",
                (..0.35, _) => "000 000 .01 .1.",
                _ => "00.. 000. 1000 ..11",
            };
            let out = dice.between(0., 1.1);
            crown.place(
                &grid(leaf, &tones, &[]),
                (
                    centre.0 + cos * (radii.0 + out),
                    centre.1 + sin * (radii.1 + out),
                ),
            );
        }
        if size > 4. && level < 4 {
            let glint = grid(
                dice.pick(&["00. .00", ".00 00.", "00"]),
                &leaves[level + 1..],
                &[],
            );
            crown.place(
                &glint,
                (
                    centre.0 + dice.jitter(radii.0 * 0.8),
                    centre.1 + dice.between(0., radii.1 * 0.7),
                ),
            );
        }
    }
}
