//! Draws the cows, the bales, and the charm's pull on them.

use archipelago_content::{Content, Id, Moment, Rules};
use archipelago_sim::{
    Clock, Report,
    set_pieces::{SetPieceRun, SetPieceState},
};
use bevy::prelude::*;

use crate::{
    DrawLayer, DrawSet, Smooth,
    cues::CueWriter,
    draw_list::{DrawList, SpriteDraw},
};

/// The offset from the player's feet to the charm that they hold up.
const CHARM: Vec2 = Vec2::new(0.0, -30.0);
/// The offset from a body's centre to its sprite's feet.
const FOOTING: Vec2 = Vec2::new(0.0, 4.0);
const WALKING_SPEED: f32 = 4.0;
const DRAGGED_SPEED: f32 = 45.0;
const SPARKS_A_PULL: u8 = 4;
const SECONDS_BETWEEN_HUMS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (sound.in_set(DrawSet::React), draw.in_set(DrawSet::Sprites))
            .run_if(resource_exists::<SetPieceRun>),
    );
}

fn sound(
    run: Res<SetPieceRun>,
    content: Res<Content>,
    time: Res<Time>,
    mut reports: MessageReader<Report>,
    mut cues: CueWriter,
    mut next_hum: Local<f32>,
) {
    let (SetPieceState::RoundUp(herd), Rules::RoundUp(rules)) = (&run.state, run.rules(&content))
    else {
        return;
    };
    for &report in reports.read() {
        if let Report::BodyKnocked { kind, at } = report {
            cues.play_moment(Moment("Knock"), at);
            if let Some(kind) = rules.bodies.get(kind) {
                cues.play(&kind.knocked, at);
            }
        }
    }
    if herd.is_pulling && time.elapsed_secs() >= *next_hum {
        *next_hum = time.elapsed_secs() + SECONDS_BETWEEN_HUMS;
        cues.play_moment(Moment("Charm"), None);
    }
}

fn draw(
    run: Res<SetPieceRun>,
    content: Res<Content>,
    clock: Res<Clock>,
    smooth: Smooth,
    time: Res<Time>,
    mut draw_list: ResMut<DrawList>,
) {
    let (SetPieceState::RoundUp(herd), Rules::RoundUp(rules)) = (&run.state, run.rules(&content))
    else {
        return;
    };
    let seconds = time.elapsed_secs_wrapped();
    let charm = smooth.player() + CHARM;
    let clip = if herd.is_pulling { "pulling" } else { "idle" };
    draw_list.push(
        SpriteDraw::new(&content, Id::new("charm"), clip, 0, seconds, charm).on(DrawLayer::Glowing),
    );
    for (index, body) in herd.bodies.iter().enumerate() {
        let at = body.at + body.velocity * smooth.seconds_since(*clock) + FOOTING;
        let speed = body.velocity.length();
        let clip = if speed > WALKING_SPEED {
            "walk"
        } else {
            "idle"
        };
        let pace = if speed > DRAGGED_SPEED { 2.5 } else { 1.0 };
        let sprite = SpriteDraw::new(
            &content,
            rules.bodies[body.kind].sheet,
            clip,
            0,
            (seconds + index as f32) * pace,
            at,
        );
        // Shear the sprite so that it leans back against the pull.
        let lean = Mat2::from_cols(
            Vec2::X,
            Vec2::new(body.velocity.x / rules.top_speed.0 * 0.4, 1.0),
        );
        draw_list.push(
            sprite
                .mirrored_if(body.velocity.x < 0.0 || (speed == 0.0 && index % 2 == 1))
                .transformed(lean),
        );
        if herd.pulls(body, smooth.player(), rules) {
            draw_list.extend((0..SPARKS_A_PULL).map(|spark| {
                let along = (seconds * 1.6 + f32::from(spark) / f32::from(SPARKS_A_PULL)).fract();
                SpriteDraw::new(
                    &content,
                    Id::new("particles"),
                    "sparkle",
                    0,
                    along / 4.0,
                    (at - 2.0 * FOOTING).lerp(charm, along),
                )
                .on(DrawLayer::Glowing)
            }));
        }
    }
}
