//! Draws the items that lie on the ground.

use std::f32::consts::{FRAC_PI_2, PI};

use archipelago_content::{Content, Id, ItemId};
use archipelago_sim::{GroundItem, Position, ThingId};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Highlight, Viewport,
    draw_list::{DrawList, SpriteDraw},
    tweens::Tweens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_ground_items.in_set(DrawSet::Sprites));
}

pub(super) fn item_sprite(content: &Content, item: ItemId, at: Vec2) -> SpriteDraw {
    let on_ground = Id::new("loose");
    let sheet = if content.sheets[on_ground].clip(item.as_str()).is_some() {
        on_ground
    } else {
        Id::new("items")
    };
    SpriteDraw::new(content, sheet, item.as_str(), 0, 0.0, at)
}

fn draw_ground_items(
    ground_items: Query<(&ThingId, &Position, &GroundItem)>,
    content: Res<Content>,
    viewport: Res<Viewport>,
    highlight: Res<Highlight>,
    tweens: Res<Tweens>,
    mut draw_list: ResMut<DrawList>,
) {
    let near = viewport.area().inflate(32.0);
    for (&id, at, ground_item) in ground_items.iter().filter(|(_, at, _)| near.contains(at.0)) {
        // Only mirror and turn by right angles: other rotations make such small sprites
        // unrecognisable.
        let lying = Mat2::from_angle((ground_item.angle / PI * 1.5).round() * FRAC_PI_2);
        let sprite = item_sprite(&content, ground_item.stack.item, at.0)
            .mirrored_if(ground_item.angle.fract().abs() > 0.5)
            .transformed(lying);
        draw_list.push(SpriteDraw {
            is_outlined: highlight.is(id),
            ..tweens.apply(id, sprite.on(DrawLayer::GroundItems), &content)
        });
    }
}
