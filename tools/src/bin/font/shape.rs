//! A glyph in font units, and its entry in TrueType's `glyf` table.

use write_fonts::tables::glyf::Bbox;

use crate::glyph::Glyph;

/// Font units in a pixel.
pub const PIXEL: i16 = 128;

pub struct Shape {
    pub contours: Vec<Vec<[i16; 2]>>,
    pub bounds: Bbox,
    pub advance: i16,
}

impl Shape {
    pub fn new(glyph: &Glyph) -> Self {
        let scaled = |corners: Vec<_>| {
            corners
                .into_iter()
                .map(|(x, y)| [x * PIXEL, y * PIXEL])
                .collect()
        };
        let contours: Vec<Vec<_>> = glyph.contours().into_iter().map(scaled).collect();
        let dots = contours.iter().flatten().map(|&[x, y]| Bbox {
            x_min: x,
            y_min: y,
            x_max: x,
            y_max: y,
        });
        let bounds = dots.reduce(Bbox::union).unwrap_or_default();
        Self {
            contours,
            bounds,
            advance: glyph.advance() * PIXEL,
        }
    }

    /// The bytes of a simple glyph with straight sides and no hinting. A blank glyph has none.
    pub fn glyf_entry(&self) -> Vec<u8> {
        const NO_INSTRUCTIONS: i16 = 0;
        const ON_CURVE: u8 = 1;
        if self.contours.is_empty() {
            return Vec::new();
        }
        let Bbox {
            x_min,
            y_min,
            x_max,
            y_max,
        } = self.bounds;
        let header = [self.contours.len() as i16, x_min, y_min, x_max, y_max];
        let last_points = self.contours.iter().scan(-1, |last, contour| {
            *last += contour.len() as i16;
            Some(*last)
        });
        let words = header
            .into_iter()
            .chain(last_points)
            .chain([NO_INSTRUCTIONS]);
        let mut bytes: Vec<_> = words.flat_map(i16::to_be_bytes).collect();

        let points = self.contours.concat();
        bytes.extend(points.iter().map(|_| ON_CURVE));
        for axis in 0..2 {
            let previous = [&[0, 0]].into_iter().chain(&points);
            let steps = points
                .iter()
                .zip(previous)
                .map(|(to, from)| to[axis] - from[axis]);
            bytes.extend(steps.flat_map(i16::to_be_bytes));
        }
        bytes
    }
}
