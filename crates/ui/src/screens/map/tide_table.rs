//! The tide table: a graph of the coming tides, on which the player picks the hour that the map shows.

use archipelago_content::{Day, fill};
use archipelago_sim::Clock;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::widgets::{
    menu::Menu,
    pen::{LINE, TOP_LEFT, TextColour},
};

pub const HEIGHT: f32 = 40.0;
const MOST_DAYS: u8 = 4;
const DAY: Color32 = Color32::from_rgb(0xf3, 0xe2, 0xb0);
const NIGHT: Color32 = Color32::from_rgb(0x9c, 0x93, 0xa8);
const SEA_BY_DAY: Color32 = Color32::from_rgb(0x35, 0xa7, 0xc0);
const SEA_BY_NIGHT: Color32 = Color32::from_rgb(0x1b, 0x4f, 0x86);
const CURSOR: Color32 = Color32::from_rgb(0xb8, 0x32, 0x2f);

/// Tides that are the same every day need no table.
pub fn is_needed(day: &Day) -> bool {
    day.tides.days.get() > 1
}

pub fn time_at(hours_ahead: f32, now: Clock, day: &Day) -> Clock {
    now.after_ticks((hours_ahead / 24.0 * day.length.ticks() as f32) as u64)
}

/// Left and right, or the mouse, set `hours_ahead`.
pub fn show(menu: &mut Menu, rect: Rect, now: Clock, hours_ahead: &mut u8) {
    let pen = menu.pen();
    let day = &pen.content.tuning.day;
    let text = &pen.content.text;
    let hours = f32::from(day.tides.days.get().min(MOST_DAYS)) * 24.0;
    let graph = Rect {
        min: rect.min + Vec2::Y * (LINE + 1.0),
        ..rect
    };
    let hours_at = |x: f32| (x - graph.min.x) / graph.width() * hours;

    let (response, nudge, _) = menu.focus.slider(graph);
    let pointed_at = menu.focus.mouse.filter(|&at| graph.contains(at));
    let wanted = pointed_at.map_or(f32::from(*hours_ahead) + nudge, |at| hours_at(at.x));
    *hours_ahead = wanted.round().clamp(0.0, hours) as u8;

    for x in (graph.min.x as i32..graph.max.x as i32).map(|x| x as f32) {
        let time = time_at(hours_at(x), now, day);
        let (sky, sea) = if time.is_night(day) {
            (NIGHT, SEA_BY_NIGHT)
        } else {
            (DAY, SEA_BY_DAY)
        };
        let surface = (graph.max.y - 1.0)
            .lerp(graph.min.y + 1.0, time.tide(day))
            .round();
        pen.fill(Rect::new(x, graph.min.y, x + 1.0, surface), sky);
        pen.fill(Rect::new(x, surface, x + 1.0, graph.max.y), sea);
    }
    let x = graph
        .min
        .x
        .lerp(graph.max.x - 1.0, f32::from(*hours_ahead) / hours)
        .round();
    pen.fill(Rect::new(x, graph.min.y, x + 1.0, graph.max.y), CURSOR);
    if response.is_focused {
        menu.mark_focus(graph);
    }

    let time = time_at(f32::from(*hours_ahead), now, day);
    let label = match *hours_ahead {
        0 => text.tide_table_help.to_string(),
        ahead => fill(
            &text.shore_then,
            &[&ahead, &time.day(day), &(time.hour(day) as u8)],
        ),
    };
    pen.text(
        &pen.shortened(&label, rect.width()),
        rect.min,
        TOP_LEFT,
        TextColour::Dark,
    );
}
