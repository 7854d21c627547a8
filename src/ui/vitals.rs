//! Hearts, and the bars for food, water and warmth.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use super::{
    Layer,
    frame_rate::FrameRate,
    pen::{LEFT, LINE, Pen, TOP_LEFT, place},
};
use crate::sim::{Vitals, vitals::Need};

const BAR: Vec2 = Vec2::new(48.0, 7.0);
const PITCH: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Hud));
}

fn show(pen: Res<Pen>, vitals: Res<Vitals>, frame_rate: Res<FrameRate>) {
    let rates = &pen.content.tuning.vitals;
    let first = Vec2::new(11.0, 11.0 + if frame_rate.is_shown { LINE } else { 0.0 });
    for heart in 0..rates.half_hearts.get().div_ceil(2) {
        let clip = ["heart_empty", "heart_half", "heart_full"]
            [usize::from(vitals.half_hearts.saturating_sub(2 * heart).min(2))];
        let beat = if vitals.half_hearts <= 2 && heart == 0 { pen.bob() } else { 0.0 };
        pen.icon(clip, first + Vec2::new(f32::from(heart) * PITCH, beat));
    }
    let shown = Need::ALL.into_iter().filter(|&need| need != Need::Warmth || vitals.warmth.get() < 1.0);
    for (row, need) in shown.enumerate() {
        let (icon, [body, shine]) = look_of(need);
        let (level, at) = (vitals.level(need), first + Vec2::Y * (row + 1) as f32 * (PITCH + 1.0));
        let bar = place(at + Vec2::X * 7.0, LEFT, BAR);
        let full = bar.inflate(-1.0);
        let width = (full.width() * level.get()).ceil();
        pen.icon(icon, at);
        pen.frame("bar", bar);
        pen.fill(place(full.min, TOP_LEFT, Vec2::new(width, full.height())), body);
        pen.fill(place(full.min, TOP_LEFT, Vec2::new(width, 1.0)), shine);
        if level < rates.low {
            pen.icon("warning", Vec2::new(bar.max.x + 8.0, at.y + pen.bob()));
        }
    }
}

fn look_of(need: Need) -> (&'static str, [Color32; 2]) {
    let rgb = Color32::from_rgb;
    match need {
        Need::Food => ("food", [rgb(0xf9, 0xa9, 0x3a), rgb(0xfe, 0xe5, 0x7a)]),
        Need::Water => ("water", [rgb(0x35, 0xa7, 0xc0), rgb(0x6f, 0xd6, 0xcf)]),
        Need::Warmth => ("warmth", [rgb(0xc1, 0x35, 0x3f), rgb(0xec, 0x6b, 0x34)]),
    }
}
