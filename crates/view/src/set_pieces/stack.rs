//! Sprite stacking: draws a vehicle as a pile of slices, so that it can face any way and lean.

use archipelago_content::{Content, Id};
use bevy::prelude::*;

use crate::{
    DrawLayer,
    draw_list::{DrawList, SpriteDraw},
};

pub(super) struct SpriteStack<'a> {
    pub sheet: &'a str,
    pub clip: &'a str,
    pub at: Vec2,
    pub heading: Vec2,
    /// How far each slice lies from the one under it, besides being a pixel higher.
    pub lean: Vec2,
    /// How many slices are under water.
    pub sunk: u32,
    pub colour: Color,
}

impl SpriteStack<'_> {
    pub fn draw(self, content: &Content, draw_list: &mut DrawList) {
        let sheet = Id::new(self.sheet);
        let transform = Mat2::from_angle(self.heading.to_angle());
        let slices = content.sheets[sheet]
            .frames(self.clip)
            .skip(self.sunk as usize);
        for (height, rect) in slices.enumerate() {
            let slice = SpriteDraw::new(content, sheet, self.clip, 0, 0.0, self.at.round())
                .transformed(transform);
            let offset = (self.lean - Vec2::Y) * height as f32;
            let depth = self.at.y + height as f32 / 100.0;
            draw_list.push(SpriteDraw {
                rect,
                at: slice.at + offset,
                depth,
                colour: self.colour,
                has_shadow: false,
                ..slice.on(DrawLayer::Standing)
            });
        }
    }
}
