//! Draws the line and the float.

use archipelago_content::{Content, Id};
use archipelago_sim::{Activity, Clock, Player};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet,
    draw_list::{DrawList, SpriteDraw},
    motion::Smooth,
    player::rod_tip,
};

const FLIGHT_SECONDS: f32 = 0.42;
const FLIGHT_HEIGHT: f32 = 14.0;
/// How far a slack line hangs below straight.
const SAG: f32 = 5.0;
const ABOVE_THE_HEAD: Vec2 = Vec2::new(0.0, -30.0);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DrawSet::Sprites));
}

fn draw(
    player: Single<&Player>,
    smooth: Smooth,
    content: Res<Content>,
    clock: Res<Clock>,
    mut draw_list: ResMut<DrawList>,
) {
    let Activity::Fishing(cast) = player.activity else {
        return;
    };
    let seconds = smooth.seconds_since(player.since);
    let is_biting = *clock >= cast.bites_at;
    let sprite = |clip, at| {
        SpriteDraw::new(&content, Id::new("bobber"), clip, 0, seconds, at).on(DrawLayer::Air)
    };
    let arch = |share: f32| 4.0 * share * (1.0 - share);
    let tip = rod_tip(smooth.player(), player.facing);
    let flown = (seconds / FLIGHT_SECONDS).min(1.0);
    let float = tip.lerp(cast.float, flown) - Vec2::Y * FLIGHT_HEIGHT * arch(flown);
    let sag = if is_biting { 0.0 } else { SAG * flown };
    let pixels = tip.distance(float).ceil() as u16;
    for pixel in 0..pixels {
        let share = f32::from(pixel) / f32::from(pixels);
        draw_list.push(sprite(
            "line",
            tip.lerp(float, share) + Vec2::Y * sag * arch(share),
        ));
    }
    draw_list.push(sprite(if is_biting { "bite" } else { "idle" }, float));
    if is_biting {
        draw_list.push(
            SpriteDraw::new(
                &content,
                Id::new("hud"),
                "bite",
                0,
                0.0,
                smooth.player() + ABOVE_THE_HEAD,
            )
            .on(DrawLayer::Glowing),
        );
    }
}
