//! Sprite stacking: draws a vehicle as a pile of slices, so that it can face any way and lean.

use archipelago_content::{Content, SheetId};
use bevy::prelude::*;

use crate::{
    DrawLayer,
    draw_list::{DrawList, SpriteDraw},
};

/// How much nearer each slice sorts than the one under it.
pub(crate) const SLICE_DEPTH: f32 = 0.01;

#[derive(Clone, Copy)]
pub(crate) struct SpriteStack<'a> {
    pub sheet: SheetId,
    pub clip: &'a str,
    pub at: Vec2,
    /// Moves a part of a vehicle, which still sorts with the rest.
    pub offset: Vec2,
    pub heading: Vec2,
    /// Its scale across the heading. A negative one mirrors it.
    pub width: f32,
    /// How far each slice lies from the one under it, besides being a pixel higher.
    pub lean: Vec2,
    /// The height of the lowest slice that is drawn.
    pub base: u32,
    /// How many slices are left off the bottom, as if under water.
    pub sunk: u32,
    pub colour: Color,
}

impl<'a> SpriteStack<'a> {
    pub fn new(sheet: SheetId, clip: &'a str, at: Vec2, heading: Vec2) -> Self {
        Self {
            sheet,
            clip,
            at,
            offset: Vec2::ZERO,
            heading,
            width: 1.0,
            lean: Vec2::ZERO,
            base: 0,
            sunk: 0,
            colour: Color::WHITE,
        }
    }

    pub fn draw(self, content: &Content, draw_list: &mut DrawList) {
        let transform = Mat2::from_scale_angle(Vec2::new(1.0, self.width), self.heading.to_angle());
        let slices = content.sheets[self.sheet]
            .frames(self.clip)
            .skip(self.sunk as usize);
        for (rect, height) in slices.zip(self.base..) {
            let slice = SpriteDraw::new(content, self.sheet, self.clip, 0, 0.0, self.at.round())
                .transformed(transform);
            draw_list.push(SpriteDraw {
                rect,
                at: slice.at + self.offset + (self.lean - Vec2::Y) * height as f32,
                depth: self.at.y + height as f32 * SLICE_DEPTH,
                colour: self.colour,
                has_shadow: false,
                ..slice.on(DrawLayer::Standing)
            });
        }
    }
}
