//! Draws the boats that can be sailed: the hull, the sail as the wind takes it, and the wake.

use std::f32::consts::PI;

use archipelago_content::{Content, Moment};
use archipelago_sim::{
    Surroundings,
    sailing::{Fleet, Flotation, Vessel, wind},
};
use bevy::prelude::*;

use crate::{
    DrawSet, Smooth, Viewport,
    cues::CueWriter,
    draw_list::DrawList,
    sprite_stack::{SLICE_DEPTH, SpriteStack},
};

/// How far forward of her middle the mast, the bow and the helmsman's seat are, in radii of the hull.
const MAST: f32 = 0.64;
const BOW: f32 = 1.6;
const SEAT: f32 = -0.85;
/// The heights, in slices, of the floor, the seat, the gunwale and the boom.
const FLOOR: u32 = 4;
const SEAT_HEIGHT: f32 = 1.0;
const GUNWALE: u32 = 8;
const BOOM: u32 = 12;
/// How many slices a full load sinks her by.
const SINKING: f32 = 3.0;
/// How far the boom swings out, in radians: into the wind, and before it.
const SHEETING: (f32, f32) = (0.25, 1.25);
const SWINGS_PER_SECOND: f32 = 5.0;
/// How far each slice leans, in pixels: under full sail with the wind abeam, in a hard turn, and aground.
const HEEL: f32 = 0.26;
const BANKING: f32 = 0.12;
const CAREENED: f32 = 0.3;
const WAKE_SPACING: f32 = 3.0;
const BOW_WAVE_SPACING: f32 = 70.0;
/// The speed above which the bow throws spray.
const SPRAYING: f32 = 75.0;
const MARGIN: f32 = 64.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            leave_a_wake.in_set(DrawSet::React),
            draw.in_set(DrawSet::Sprites),
        ),
    );
}

/// Where the helmsman's feet are drawn, and his depth among the boat's slices.
pub(crate) fn seat(boat: &Vessel, at: Vec2) -> (Vec2, f32) {
    let feet = at + boat.heading * SEAT * boat.hull.radius.0 - Vec2::Y * SEAT_HEIGHT;
    // He is behind the rig only when she heads down the screen.
    let slice = if boat.heading.y < 0.5 {
        4 * BOOM
    } else {
        GUNWALE
    };
    (feet, at.y + (slice as f32 + 0.5) * SLICE_DEPTH)
}

fn draw(
    fleet: Fleet,
    around: Surroundings,
    smooth: Smooth,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut boom_angle: Local<f32>,
    mut draw_list: ResMut<DrawList>,
) {
    let near = viewport.area().inflate(MARGIN);
    let seconds = time.elapsed_secs_wrapped();
    for boat in fleet.all(&around).filter(|boat| near.contains(boat.at)) {
        let off_the_wind = boat.heading.angle_to(wind(&around));
        let starboard = boat.heading.perp();
        let heel = match boat.flotation(&around) {
            Flotation::Afloat => {
                let pace = boat.speed / boat.hull.helm.speeds[2].0;
                HEEL * boat.sail * off_the_wind.sin() - BANKING * boat.rudder * pace
                    + 0.04 * (seconds * 1.7).sin()
            }
            _ => CAREENED * (-boat.clearance_at(boat.at, &around) / boat.draught()).min(1.0),
        };
        let hull = SpriteStack {
            lean: starboard * heel,
            ..SpriteStack::new(
                boat.hull.sheet,
                "hull",
                if boat.is_manned {
                    smooth.player()
                } else {
                    boat.at
                },
                boat.heading,
            )
        };
        if boat.is_manned {
            let out = SHEETING.1.lerp(SHEETING.0, off_the_wind.abs() / PI) * off_the_wind.signum();
            boom_angle.smooth_nudge(&(out * boat.sail), SWINGS_PER_SECOND, time.delta_secs());
        }
        let boom_angle = if boat.is_manned { *boom_angle } else { 0.0 };
        // It shivers as she heads into the wind.
        let fill = 1.0 - (off_the_wind.abs() / PI).powi(4) * (0.15 + 0.15 * (seconds * 22.0).sin());
        draw_rigged(
            &boat,
            hull,
            boom_angle,
            fill,
            &around.content,
            &mut draw_list,
        );
    }
}

/// `boom_angle` is positive to starboard.
fn draw_rigged(
    boat: &Vessel,
    hull: SpriteStack,
    boom_angle: f32,
    fill: f32,
    content: &Content,
    draw_list: &mut DrawList,
) {
    let sunk = (SINKING * boat.load).round() as u32;
    let boom = SpriteStack {
        clip: "furled",
        offset: boat.heading * MAST * boat.hull.radius.0,
        heading: Vec2::from_angle(-boom_angle).rotate(boat.heading),
        base: BOOM.saturating_sub(sunk),
        ..hull
    };
    SpriteStack { sunk, ..hull }.draw(content, draw_list);
    if boat.has_cargo {
        SpriteStack {
            clip: "cargo",
            base: FLOOR.saturating_sub(sunk),
            ..hull
        }
        .draw(content, draw_list);
    }
    boom.draw(content, draw_list);
    let slices = content.sheets[boom.sheet].frames("sail").count() as f32;
    SpriteStack {
        clip: "sail",
        base: boom.base + 1,
        sunk: (slices * (1.0 - boat.sail)).round() as u32,
        width: fill * boom_angle.signum(),
        ..boom
    }
    .draw(content, draw_list);
}

fn leave_a_wake(
    fleet: Fleet,
    around: Surroundings,
    smooth: Smooth,
    mut cues: CueWriter,
    mut last: Local<[Vec2; 2]>,
) {
    let Some(boat) = fleet
        .manned(&around)
        .filter(|boat| boat.flotation(&around) == Flotation::Afloat)
    else {
        return;
    };
    let at = smooth.player();
    let radius = boat.hull.radius.0;
    let [last_foam, last_wave] = &mut *last;
    if at.distance(*last_foam) >= WAKE_SPACING {
        *last_foam = at;
        for side in [-0.7, 0.0, 0.7] {
            cues.play_moment(
                Moment("BoatWake"),
                at + (boat.heading.perp() * side - boat.heading) * radius,
            );
        }
        if boat.speed > SPRAYING {
            cues.play_moment(Moment("Spray"), at + boat.heading * BOW * radius);
        }
    }
    if at.distance(*last_wave) >= BOW_WAVE_SPACING {
        *last_wave = at;
        cues.play_moment(Moment("BowWave"), at);
    }
}
