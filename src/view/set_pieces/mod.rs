//! Draws the set pieces. A boss is drawn as any creature is.

mod dunes;
mod round_up;

mod storm;

use bevy::prelude::*;

use super::{
    Plane,
    stamps::{Stamp, Stamps},
};
use crate::content::{Content, Id};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scenery>()
        .add_systems(PreUpdate, |mut scenery: ResMut<Scenery>| *scenery = default());
    app.add_plugins((round_up::plugin, dunes::plugin, storm::plugin));
}

/// What lies under everything in this frame.
#[derive(Resource, Clone, Copy, Default)]
pub(super) enum Scenery {
    #[default]
    Island,
    /// They light themselves.
    Dunes,
    /// With the colour of the storm's light, and the way that the lighthouse shines.
    Sea { light: Srgba, beam: Vec2 },
}

pub(super) fn shown_if(is_shown: bool) -> Visibility {
    if is_shown { Visibility::Inherited } else { Visibility::Hidden }
}

/// A craft, drawn as a pile of slices so that it can face any way, and lean.
struct Stack<'a> {
    sheet: &'a str,
    clip: &'a str,
    at: Vec2,
    heading: Vec2,
    /// How far each slice lies from the one under it, besides being a pixel higher.
    lean: Vec2,
    /// How many slices are under water.
    sunk: u32,
    colour: Color,
}

impl Stack<'_> {
    fn draw(self, content: &Content, stamps: &mut Stamps) {
        let (sheet, form) = (Id::new(self.sheet), Mat2::from_angle(self.heading.to_angle()));
        let slices = content.sheets[sheet].frames(self.clip).skip(self.sunk as usize);
        for (height, rect) in slices.enumerate() {
            let slice = Stamp::new(content, sheet, self.clip, 0, 0.0, self.at.round()).formed(form);
            let (offset, depth) = ((self.lean - Vec2::Y) * height as f32, self.at.y + height as f32 / 100.0);
            stamps.push(Stamp {
                rect,
                at: slice.at + offset,
                depth,
                colour: self.colour,
                has_shadow: false,
                ..slice.on(Plane::Standing)
            });
        }
    }
}
