//! The HUD's clock dial, which shows the sky, the sun or moon, the tide and the weather.

use std::f32::consts::PI;

use archipelago_content::fill;
use archipelago_sim::{Clock, Pack, Surroundings};
use archipelago_view::daylight;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use crate::{
    Screen, UiLayer,
    pen::LINE,
    widgets::pen::{CENTRE, Pen, TOP, TOP_RIGHT, TextColour},
};

const RADIUS: f32 = 16.0;
/// The radii of the sun's and moon's path round the dial's centre.
const ORBIT: Vec2 = Vec2::new(10.0, 9.0);
/// How far the waterline is below the dial's centre, at low tide and at high.
const SURFACE: (f32, f32) = (11.0, 2.0);
const FORECAST_SPELLS: u64 = 4;
const SKY: Srgba = Srgba::rgb(0.66, 0.85, 0.98);
const GLOW: Srgba = Srgba::rgb(1.0, 0.88, 0.86);
const SEA: Srgba = Srgba::rgb(0.14, 0.55, 0.75);
const FOAM: Srgba = Srgba::rgb(0.85, 0.97, 0.92);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(not(in_state(Screen::Crafting)))
            .in_set(UiLayer::Hud),
    );
}

/// The weather now and, bobbing beside it, what the sky warns of. With a barometer, the next day's too.
fn show_weather(pen: &Pen, around: &Surroundings, pack: &Pack, dial: Vec2) {
    let now = *around.clock;
    let forecast = around.forecast();
    let Some((id, weather)) = forecast.at(now) else {
        return;
    };
    let coming = forecast.coming(now);
    let at = dial + Vec2::new(16.0, 14.0);
    match coming.filter(|_| pen.seconds % 2.0 < 1.0) {
        Some((_, next)) => pen.icon(&next.icon, at - Vec2::Y),
        // The usual weather's icon is a sun, which would be odd by night.
        None if around.is_night() && pen.content.survival.weather.position(id) == Some(0) => {}
        None => pen.icon(&weather.icon, at),
    }
    if pack.items(&pen.content).any(|item| item.forecasts) {
        let spell = pen.content.tuning.exposure.spell.ticks();
        for ahead in 1..=FORECAST_SPELLS {
            if let Some((_, later)) = forecast.at(now.after_ticks(ahead * spell)) {
                pen.icon(
                    &later.icon,
                    dial + Vec2::new(ahead as f32 * 13.0 - 35.0, 39.0),
                );
            }
        }
    }
    if pen.is_pointed_at(Rect::from_center_half_size(dial, Vec2::splat(RADIUS))) {
        let tip = coming.map_or(weather.name.to_string(), |(_, next)| {
            fill(&pen.content.text.next_weather, &[&weather.name, &next.name])
        });
        pen.text(
            &tip,
            dial + Vec2::new(RADIUS + 4.0, 32.0 + LINE),
            TOP_RIGHT,
            TextColour::Light,
        );
    }
}

fn show(pen: Res<Pen>, clock: Res<Clock>, around: Surroundings, pack: Res<Pack>) {
    let day = &pen.content.tuning.day;
    let centre = Vec2::new(pen.screen.max.x - 25.0, 24.0);
    let light = daylight(*clock, &pen.content);
    let disc = |rows: std::ops::Range<f32>, colour: Srgba| {
        let [red, green, blue] =
            Srgba::from_vec3(colour.to_vec3() * light.to_vec3()).to_u8_array_no_alpha();
        for row in (rows.start as i32..rows.end as i32).map(|row| row as f32) {
            let half = ((RADIUS + 1.0).powi(2) - (row + 0.5).powi(2))
                .sqrt()
                .round();
            pen.fill(
                Rect {
                    min: centre + Vec2::new(-half, row),
                    max: centre + Vec2::new(half, row + 1.0),
                },
                Color32::from_rgb(red, green, blue),
            );
        }
    };
    // Blend the sky toward `GLOW` in golden light, which would turn plain blue green.
    disc(
        -RADIUS..RADIUS,
        SKY.mix(&GLOW, ((light.red - light.blue) * 3.5).clamp(0.0, 1.0)),
    );

    let (icon, rises, sets) = if clock.is_night(day) {
        (format!("moon_{}", clock.moon(day)), day.dusk, day.dawn)
    } else {
        ("sun".into(), day.dawn, day.dusk)
    };
    let across = ((clock.hour(day) - rises.0 + 0.01).rem_euclid(24.0)
        / (sets.0 - rises.0).rem_euclid(24.0))
    .min(1.0);
    pen.icon(&icon, centre + Vec2::from_angle(PI + PI * across) * ORBIT);

    let surface = SURFACE.0.lerp(SURFACE.1, clock.tide(day)).round();
    disc(surface..RADIUS, SEA);
    disc(surface..surface + 1.0, FOAM);
    pen.sprite("dial", "idle", 0.0, centre, CENTRE);
    pen.icon(
        if clock.is_tide_rising(day) {
            "tide_rising"
        } else {
            "tide_falling"
        },
        centre + Vec2::new(-16.0, 14.0),
    );
    show_weather(&pen, &around, &pack, centre);
    pen.text(
        &fill(&pen.content.text.day, &[&clock.day(day)]),
        centre + Vec2::Y * 20.0,
        TOP,
        TextColour::Light,
    );

    if pen.is_pointed_at(Rect::from_center_half_size(centre, Vec2::splat(RADIUS))) {
        let text = &pen.content.text;
        let minutes = (clock.hour(day) * 60.0) as u32;
        let template = if clock.is_tide_rising(day) {
            &text.tide_rising
        } else {
            &text.tide_falling
        };
        let tip = fill(
            template,
            &[&(minutes / 60), &format!("{:02}", minutes % 60)],
        );
        pen.text(
            &tip,
            centre + Vec2::new(RADIUS + 4.0, 32.0),
            TOP_RIGHT,
            TextColour::Light,
        );
    }
}
