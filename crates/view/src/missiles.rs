//! Draws creatures' projectiles and erupting roots.

use archipelago_content::{Content, Id};
use archipelago_sim::{Clock, combat::Missiles};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Smooth,
    draw_list::{DrawList, SpriteDraw},
};

const HEIGHT: f32 = 7.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DrawSet::Sprites));
}

fn draw(
    missiles: Res<Missiles>,
    content: Res<Content>,
    clock: Res<Clock>,
    smooth: Smooth,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
) {
    for missile in missiles.iter() {
        let Some(clip) = missile.clip else {
            let roots = |clip, seconds| {
                SpriteDraw::new(&content, Id::new("roots"), clip, 0, seconds, missile.at)
            };
            draw_list.push(match *clock < missile.armed_at {
                true => roots("warn", time.elapsed_secs_wrapped()).on(DrawLayer::Tracks),
                false => roots("idle", smooth.seconds_since(missile.armed_at)),
            });
            continue;
        };
        let at = missile.at + missile.velocity * smooth.seconds_since(*clock) - Vec2::Y * HEIGHT;
        let sprite = SpriteDraw::new(
            &content,
            Id::new("shots"),
            clip.as_str(),
            0,
            time.elapsed_secs_wrapped(),
            at,
        );
        draw_list.push(
            sprite
                .on(DrawLayer::Glowing)
                .mirrored_if(missile.velocity.x < 0.0),
        );
    }
}
