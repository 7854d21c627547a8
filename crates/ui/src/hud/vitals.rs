//! Hearts, the bars for food, water, warmth and the spin, and the hazard that drains one of them.

use archipelago_content::{Boon, UiText, level::Hazard};
use archipelago_sim::{Need, Pack, Surroundings, Vitals, survival::exposure::is_at_work};
use archipelago_view::Smooth;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use crate::{
    UiLayer,
    hud::{frame_rate::FrameRate, goal::GoalArea},
    widgets::pen::{LEFT, LINE, Pen, TOP_LEFT, place},
};

const BAR: Vec2 = Vec2::new(48.0, 7.0);
const PITCH: f32 = 12.0;
const PLATE_WIDTH: f32 = 79.0;
/// The most hearts in a row, and the most that fit without closing up.
const HEARTS_A_ROW: (u8, u8) = (7, 6);
const SPIN: [Color32; 2] = [
    Color32::from_rgb(0x9a, 0x8c, 0xd8),
    Color32::from_rgb(0xe4, 0xe8, 0xff),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Gear));
}

fn show(
    pen: Res<Pen>,
    vitals: Res<Vitals>,
    pack: Res<Pack>,
    around: Surroundings,
    smooth: Smooth,
    frame_rate: Res<FrameRate>,
    goal: Res<GoalArea>,
) {
    let rates = &pen.content.tuning.vitals;
    let first = Vec2::new(11.0, 11.0 + if frame_rate.is_shown { LINE } else { 0.0 });
    let hearts = vitals.max_half_hearts(rates).div_ceil(2);
    let is_exposed_to = |hazard| is_at_work(hazard, smooth.player(), &around);
    let is_wet = vitals.wetness.get() > 0.5;
    let is_felt = |need| {
        need != Need::Warmth || vitals.warmth.get() < 1.0 || is_exposed_to(Hazard::Cold) || is_wet
    };
    let needs = Need::ALL
        .into_iter()
        .filter(|&need| is_felt(need) && !around.sky.is_in_set_piece());
    let spin = pen.content.weapon(pack.held()).spin;
    let heart_rows = hearts.div_ceil(HEARTS_A_ROW.0);
    let columns = hearts.div_ceil(heart_rows);
    let squeeze = f32::from(HEARTS_A_ROW.1 - 1) / f32::from(columns.max(HEARTS_A_ROW.1) - 1);

    // A dark backing keeps red hearts visible on red rock or autumn leaves.
    let row_count = usize::from(heart_rows) + needs.clone().count() + usize::from(spin.is_some());
    let plate = Vec2::new(PLATE_WIDTH, row_count as f32 * (PITCH + 1.0) + 5.0);
    let plate = place(first - 9.0, TOP_LEFT, plate);
    pen.faded(0.9).frame("tooltip", plate);
    for heart in 0..hearts {
        let clip = ["heart_empty", "heart_half", "heart_full"]
            [usize::from(vitals.half_hearts.saturating_sub(2 * heart).min(2))];
        let beat = if vitals.half_hearts <= 2 && heart == 0 {
            pen.bob()
        } else {
            0.0
        };
        let cell = Vec2::new(
            f32::from(heart % columns) * squeeze,
            (heart / columns).into(),
        );
        pen.icon(clip, first + cell * PITCH + Vec2::Y * beat);
    }

    // A warning goes beside its bar, or under the goal line if they would overlap.
    let mut taken = goal.0;
    let mut warn = |words: &str, y: f32| {
        let size = pen.size_of(words, f32::INFINITY);
        let mut rect = place(Vec2::new(plate.max.x + 4.0, y), LEFT, size);
        if !rect.inflate(3.0).intersect(taken).is_empty() {
            rect = place(rect.min.with_y(taken.max.y + 1.0), TOP_LEFT, size);
            taken = taken.union(rect);
        }
        pen.caption(words, rect.min, TOP_LEFT);
    };
    let mut rows = (heart_rows..).map(|row| first + Vec2::Y * f32::from(row) * (PITCH + 1.0));
    for (need, at) in needs.zip(&mut rows) {
        let beside = bar(&pen, look_of(need), vitals.level(need).get(), at);
        let hazard = [Hazard::Heat, Hazard::Rain, Hazard::Cold]
            .into_iter()
            .find(|&hazard| sign_of(hazard).0 == need && is_exposed_to(hazard));
        match hazard.map(|hazard| (hazard, sign_of(hazard).1)) {
            _ if vitals.level(need) < rates.low => {
                pen.icon("warning", beside + Vec2::Y * pen.bob())
            }
            _ if need == Need::Warmth && is_wet => pen.icon("wet", beside),
            Some((hazard, icon)) => pen.icon(
                if vitals.is_protected(hazard, *around.clock) {
                    "shielded"
                } else {
                    icon
                },
                beside,
            ),
            None => {}
        }
        if need == Need::Food && vitals.food < rates.fed && vitals.half_hearts <= hearts {
            warn(&pen.content.text.eat_to_heal, at.y);
        }
        if pen.is_pointed_at(place(
            at.with_x(plate.min.x),
            LEFT,
            Vec2::new(PLATE_WIDTH, PITCH),
        )) {
            pen.caption(
                if need == Need::Warmth && is_wet {
                    &pen.content.text.wet
                } else {
                    about(need, &pen.content.text)
                },
                Vec2::new(plate.min.x + 3.0, plate.max.y + 2.0),
                TOP_LEFT,
            );
        }
    }
    let boons = [(Boon::Quick, "quick"), (Boon::NightSight, "night_sight")]
        .into_iter()
        .filter(|&(boon, _)| vitals.has_boon(boon, *around.clock));
    for (column, (_, icon)) in boons.enumerate() {
        pen.icon(
            icon,
            Vec2::new(first.x + column as f32 * PITCH, plate.max.y + 7.0),
        );
    }
    if let (Some(spin), Some(at)) = (spin, rows.next()) {
        bar(&pen, ("spin", SPIN), vitals.spin.get(), at);
        if vitals.spin < spin.cost {
            warn(&pen.content.text.spin_spent, at.y);
        }
    }
}

/// Paints a bar with its icon, and returns the position for a status icon to its right.
fn bar(pen: &Pen, (icon, [body, shine]): (&str, [Color32; 2]), level: f32, at: Vec2) -> Vec2 {
    let bar = place(at + Vec2::X * 7.0, LEFT, BAR);
    pen.icon(icon, at);
    pen.frame("bar", bar);
    // The empty part is tinted, since the frame alone is lost on the plate.
    pen.faded(0.22).gauge(bar, 1.0, body);
    let filled = pen.gauge(bar, level, body);
    pen.fill(
        place(filled.min, TOP_LEFT, filled.size().with_y(1.0)),
        shine,
    );
    Vec2::new(bar.max.x + 8.0, at.y)
}

/// What a hazard drains, and its icon.
pub(crate) fn sign_of(hazard: Hazard) -> (Need, &'static str) {
    match hazard {
        Hazard::Heat => (Need::Water, "heat"),
        Hazard::Rain => (Need::Food, "rain"),
        Hazard::Cold => (Need::Warmth, "cold"),
    }
}

fn about(need: Need, text: &UiText) -> &str {
    match need {
        Need::Food => &text.food,
        Need::Water => &text.water,
        Need::Warmth => &text.warmth,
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
