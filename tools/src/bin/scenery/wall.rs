//! Walls that are laid a cell at a time, and join their neighbours without a seam.

use archipelago_tools::{
    brush::{Brush, drawn},
    palette::Colour,
    picture::Picture,
};

pub const SHAPES: u32 = 16;

/// The sides on which a wall carries on.
#[derive(Clone, Copy)]
pub struct Joins {
    pub north: bool,
    pub east: bool,
    pub south: bool,
    pub west: bool,
}

impl Joins {
    /// A variant's number is the sum of 1 for north, 2 for east, 4 for south and 8 for west.
    pub fn of(variant: u32) -> Self {
        let [north, east, south, west] = [1, 2, 4, 8].map(|side| variant & side != 0);
        Self {
            north,
            east,
            south,
            west,
        }
    }

    /// Caps a face with staggered slabs. `cap` runs from the outline through shade and body to the
    /// lit rim.
    pub fn wall(self, height: i32, face: &Picture, cap: [Colour; 4]) -> Picture {
        // The next wall to the south hides the face, so the cap has to reach it.
        let brow = if self.south {
            16
        } else {
            height - face.height()
        };
        drawn((16, height), |wall| {
            wall.stamp(face, 0, height - face.height());
            wall.paint(|x, y| {
                let within = |depth: f32| {
                    [
                        !self.north && y < depth,
                        !self.west && x < depth,
                        !self.east && x > 16. - depth,
                    ]
                };
                let (across, down) = ((x as i32 + if y < 8. { 12 } else { 4 }) % 16, y as i32 % 8);
                match within(2.) {
                    _ if within(1.).contains(&true) => Some(cap[0]),
                    _ if y > brow as f32 => None,
                    [_, _, true] => Some(cap[1]),
                    _ if !self.south && y > brow as f32 - 2. => Some(cap[1]),
                    [true, _, _] | [_, true, _] => Some(cap[3]),
                    _ if across == 15 || down == 7 => Some(cap[1]),
                    _ if across == 0 || down == 0 => Some(cap[3]),
                    _ => Some(cap[2]),
                }
            });
        })
    }
}
