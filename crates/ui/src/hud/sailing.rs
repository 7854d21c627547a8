//! Aboard a boat: the wind, the water under her keel, and what to do when she is aground.

use archipelago_geometry::outline::along;
use archipelago_settings::Action;
use archipelago_sim::{
    Surroundings,
    sailing::{Fleet, Flotation, Vessel, wind},
};
use archipelago_view::motion::Smooth;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use crate::{
    Screen, UiLayer,
    widgets::{
        key_caps::corner_key,
        pen::{Pen, TOP, TextColour, place},
    },
};

const SIZE: Vec2 = Vec2::new(88.0, 50.0);
/// The room below the panel for a key's prompt.
const ABOVE_THE_KEYS: f32 = 48.0;
const VANE: f32 = 12.0;
/// The depth of water that the gauge shows, from its surface to its bottom.
const DEEPEST: f32 = 1.0;
const WATER: Color32 = Color32::from_rgb(0x35, 0xa7, 0xc0);
const BOTTOM: Color32 = Color32::from_rgb(0xdc, 0xb2, 0x76);
const HULL: Color32 = Color32::from_rgb(0x55, 0x33, 0x2b);
const TOUCHING: Color32 = Color32::from_rgb(0xd8, 0x43, 0x3b);
const BOW: Color32 = Color32::from_rgb(0xb7, 0x79, 0x3f);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (advise.in_set(UiLayer::World), show.in_set(UiLayer::Gear)).run_if(in_state(Screen::World)),
    );
}

fn show(pen: Res<Pen>, fleet: Fleet, around: Surroundings) {
    let Some(boat) = fleet.manned(&around) else {
        return;
    };
    let text = &pen.content.text;
    let panel = place(
        pen.screen.max - Vec2::new(2.0, ABOVE_THE_KEYS),
        Vec2::ONE,
        SIZE,
    );
    pen.faded(0.9).frame("tooltip", panel);
    let column = |share: f32| {
        Vec2::new(
            panel.min.x.lerp(panel.max.x, share).round(),
            panel.min.y + 19.0,
        )
    };
    let (vane, gauge) = (column(0.26), column(0.73));
    show_wind(&pen, vane, boat.heading, wind(&around));
    show_depth(
        &pen,
        Rect::from_center_size(gauge, Vec2::new(30.0, 26.0)),
        &boat,
        &around,
    );
    for (label, centre) in [(&text.wind, vane), (&text.depth, gauge)] {
        pen.text(
            &pen.shortened(label, SIZE.x / 2.0 - 4.0),
            centre + Vec2::Y * 15.0,
            TOP,
            TextColour::Light,
        );
    }
    corner_key(&pen, Action::Inventory, &text.open_hold, 0);
}

fn advise(pen: Res<Pen>, fleet: Fleet, around: Surroundings, smooth: Smooth) {
    let Some(boat) = fleet.manned(&around) else {
        return;
    };
    let text = &pen.content.text;
    let advice = match boat.flotation(&around) {
        Flotation::Afloat if boat.sail == 0.0 && boat.speed.abs() < 1.0 => &text.sailing_help,
        Flotation::Afloat => return,
        Flotation::Touching => &text.aground,
        Flotation::Fast => &text.fast_aground,
    };
    pen.caption(
        &pen.buttons().name_in(advice),
        pen.locate(smooth.player() + Vec2::Y * 24.0),
        TOP,
    );
}

/// An arrow for the wind, over an outline of the boat.
fn show_wind(pen: &Pen, centre: Vec2, heading: Vec2, wind: Vec2) {
    let stroke = |points: &[Vec2], width: f32, colour| {
        for (point, _) in along(points, 0.5) {
            pen.fill(
                place(
                    (centre + point - width / 2.0).round(),
                    Vec2::ZERO,
                    Vec2::splat(width),
                ),
                colour,
            );
        }
    };
    let outline = [
        (1.0, 0.0),
        (0.2, 0.42),
        (-0.8, 0.32),
        (-0.8, -0.32),
        (0.2, -0.42),
        (1.0, 0.0),
    ];
    stroke(
        &outline.map(|point| heading.rotate(point.into()) * VANE),
        1.0,
        BOW,
    );
    let tip = wind * VANE;
    let barb = |side: f32| tip - (wind + wind.perp() * side) * 4.0;
    stroke(&[-tip, tip], 2.0, Color32::WHITE);
    stroke(&[barb(1.0), tip, barb(-1.0)], 2.0, Color32::WHITE);
}

/// The boat from astern, over the bottom.
fn show_depth(pen: &Pen, rect: Rect, boat: &Vessel, around: &Surroundings) {
    let surface = rect.min.y + 4.0;
    let below = |depth: f32| {
        surface
            .lerp(rect.max.y, (depth / DEEPEST).clamp(0.0, 1.0))
            .round()
    };
    let clearance = boat.clearance_at(boat.at, around);
    let bottom = below(boat.draught() + clearance);
    pen.fill(Rect::new(rect.min.x, surface, rect.max.x, bottom), WATER);
    pen.fill(
        Rect::new(rect.min.x, bottom, rect.max.x, rect.max.y),
        BOTTOM,
    );
    let keel = below(boat.draught());
    let middle = rect.center().x;
    let colour = if clearance < 0.0 { TOUCHING } else { HULL };
    pen.fill(
        Rect::new(middle - 9.0, rect.min.y, middle + 9.0, surface),
        BOW,
    );
    for row in surface as i32..keel as i32 {
        let half = (2.0 + 7.0 * ((keel - row as f32) / (keel - surface)).sqrt()).round();
        pen.fill(
            Rect::new(middle - half, row as f32, middle + half, row as f32 + 1.0),
            colour,
        );
    }
}
