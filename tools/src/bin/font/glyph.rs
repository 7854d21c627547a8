//! A glyph as a set of pixels, and the outlines round them.

use std::collections::BTreeSet;

pub const ASCENT: i16 = 9;
pub const DESCENT: i16 = 3;
pub const CAP_HEIGHT: i16 = 7;
pub const X_HEIGHT: i16 = 5;
const LETTER_GAP: i16 = 1;

/// Pixels to the right of the pen and above the baseline.
type Point = (i16, i16);

#[derive(Clone)]
pub struct Glyph {
    pub width: i16,
    /// The bottom left corner of each inked pixel.
    pixels: BTreeSet<Point>,
}

impl Glyph {
    /// Reads rows of `#` and `.`, the first being the top row of a capital.
    pub fn from_rows(rows: &[&str]) -> Self {
        let pixels = rows.iter().zip(1..).flat_map(|(row, depth)| {
            row.chars()
                .zip(0..)
                .filter(|&(cell, _)| cell == '#')
                .map(move |(_, x)| (x, CAP_HEIGHT - depth))
        });
        Self {
            width: rows.iter().map(|row| row.len() as i16).max().unwrap_or(0),
            pixels: pixels.collect(),
        }
    }

    pub fn advance(&self) -> i16 {
        self.width + LETTER_GAP
    }

    /// This letter with `mark` centred over it, a row apart where the line has room.
    pub fn accented(&self, mark: &Glyph) -> Self {
        let letter = if self.top() == CAP_HEIGHT {
            self.shortened()
        } else {
            self.clone()
        };
        let lift = (letter.top() + 1 - mark.bottom()).min(ASCENT - mark.top());
        letter.joined(mark, lift)
    }

    /// This letter with `mark` centred under it, the mark's first row just below the baseline.
    pub fn with_below(&self, mark: &Glyph) -> Self {
        self.joined(mark, -CAP_HEIGHT)
    }

    /// Closed outlines as their corners, clockwise round ink as TrueType wants.
    pub fn contours(&self) -> Vec<Vec<Point>> {
        let mut edges = self.edges();
        let mut contours = Vec::new();
        // The lowest, leftmost edge starts at a corner.
        while let Some((start, mut at)) = edges.pop_first() {
            let mut corners = vec![start];
            let mut step = (at.0 - start.0, at.1 - start.1);
            while at != start {
                // Turning right first keeps pixels that touch only at a corner apart.
                let turn = [(step.1, -step.0), step, (-step.1, step.0)]
                    .into_iter()
                    .find(|(dx, dy)| edges.remove(&(at, (at.0 + dx, at.1 + dy))))
                    .expect("the edges of pixels form loops");
                if turn != step {
                    corners.push(at);
                }
                (step, at) = (turn, (at.0 + turn.0, at.1 + turn.1));
            }
            contours.push(corners);
        }
        contours
    }

    /// The pixel sides that have ink on their right only.
    fn edges(&self) -> BTreeSet<(Point, Point)> {
        let mut edges = BTreeSet::new();
        for &(x, y) in &self.pixels {
            let corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y), (x, y)];
            for side in corners.windows(2) {
                if !edges.remove(&(side[1], side[0])) {
                    edges.insert((side[0], side[1]));
                }
            }
        }
        edges
    }

    /// This letter and `mark`, raised by `lift`, both centred in the width of the wider.
    fn joined(&self, mark: &Glyph, lift: i16) -> Self {
        let width = self.width.max(mark.width);
        let mut pixels = BTreeSet::new();
        for (part, lift) in [(self, 0), (mark, lift)] {
            let left = (width - part.width) / 2;
            pixels.extend(part.pixels.iter().map(|&(x, y)| (x + left, y + lift)));
        }
        Self { width, pixels }
    }

    /// Drops a repeated row, to make room for an accent over a capital.
    fn shortened(&self) -> Self {
        let row = |y| (0..self.width).map(move |x| self.pixels.contains(&(x, y)));
        let Some(dropped) = (1..CAP_HEIGHT).rev().find(|&y| row(y).eq(row(y - 1))) else {
            return self.clone();
        };
        let pixels = self
            .pixels
            .iter()
            .map(|&(x, y)| (x, y - i16::from(y >= dropped)))
            .collect();
        Self {
            width: self.width,
            pixels,
        }
    }

    fn top(&self) -> i16 {
        self.pixels.iter().map(|&(_, y)| y + 1).max().unwrap_or(0)
    }

    fn bottom(&self) -> i16 {
        self.pixels.iter().map(|&(_, y)| y).min().unwrap_or(0)
    }
}
