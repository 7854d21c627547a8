//! A model in voxels, kept as the horizontal slices that the game turns and piles up.

use archipelago_tools::{brush::Brush, palette::Colour, picture::Picture};

/// Forward, to starboard and up, from the middle of the lowest slice.
pub type Place = (f32, f32, f32);

pub struct Stack {
    pub slices: Vec<Picture>,
}

impl Stack {
    pub fn new(side: i32, height: usize) -> Self {
        Self {
            slices: vec![Picture::new(side, side); height],
        }
    }

    /// Asks `shader` for the colour of every voxel.
    pub fn fill(&mut self, shader: impl Fn(Place) -> Option<Colour>) {
        for (slice, z) in self.slices.iter_mut().zip(0u8..) {
            let middle = slice.width() as f32 / 2.;
            slice.paint(|x, y| shader((x - middle, y - middle, f32::from(z))));
        }
    }

    /// A round body with blunt ends. `shader` is given places from its centre.
    pub fn lump(&mut self, centre: Place, radii: Place, shader: impl Fn(Place) -> Colour) {
        self.fill(|place| {
            let (x, y, z) = offset(place, centre);
            ((x / radii.0).powi(2) + (y / radii.1).powi(2) + (z / radii.2).powi(4) < 1.)
                .then(|| shader((x, y, z)))
        });
    }

    /// Straight rods from each joint to the next.
    pub fn rod(&mut self, joints: &[Place], radius: f32, colour: Colour) {
        for pair in joints.windows(2) {
            let span = offset(pair[1], pair[0]);
            self.fill(|place| {
                let from_start = offset(place, pair[0]);
                let t = (dot(from_start, span) / dot(span, span)).clamp(0., 1.);
                let gap = offset(from_start, (span.0 * t, span.1 * t, span.2 * t));
                (dot(gap, gap) < radius * radius).then_some(colour)
            });
        }
    }
}

fn offset(place: Place, from: Place) -> Place {
    (place.0 - from.0, place.1 - from.1, place.2 - from.2)
}

fn dot(a: Place, b: Place) -> f32 {
    a.0 * b.0 + a.1 * b.1 + a.2 * b.2
}
