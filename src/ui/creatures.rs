//! The name and health of a creature that is fighting the player.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use super::{
    Layer,
    pen::{BOTTOM, INK, Ink, Pen, TOP, TOP_LEFT, place, point},
};
use crate::{
    content::Stance,
    sim::{Creature, Position, ThingId},
    view::{Previous, Smooth},
};

const BAR: Vec2 = Vec2::new(24.0, 4.0);
pub(super) const HEALTH: Color32 = Color32::from_rgb(0xec, 0x6b, 0x34);
pub(super) const TROUGH: Color32 = Color32::from_rgb(0x46, 0x3a, 0x5c);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::World));
}

fn show(pen: Res<Pen>, creatures: Query<(&ThingId, &Creature, &Position, &Previous)>, smooth: Smooth) {
    let content = &pen.content;
    let mut names: Vec<Rect> = Vec::new();
    for (_, creature, position, previous) in creatures.iter().sort::<&ThingId>() {
        let species = &content.creatures[creature.kind];
        let is_engaged = creature.stance == Stance::Attack
            || (creature.stance == Stance::Flee && creature.health < species.health.get());
        if species.attack.is_none() || species.phases.is_some() || !is_engaged || !creature.is_about() {
            continue;
        }
        let height = content.sheets[species.sheet(creature.kind)].feet.y as f32;
        let bar = place(
            pen.locate(smooth.position(position, previous).round() - Vec2::Y * (height - 2.0)),
            BOTTOM,
            BAR,
        );
        let full = bar.inflate(-1.0);
        let share = (f32::from(creature.health) / f32::from(species.health.get())).min(1.0);
        pen.fill(bar, INK);
        pen.fill(full, TROUGH);
        pen.fill(place(full.min, TOP_LEFT, Vec2::new((full.width() * share).ceil(), full.height())), HEALTH);
        // In a crowd, a name that would cover another is left out.
        let name = place(point(bar, TOP), BOTTOM, pen.size_of(&species.name, f32::INFINITY));
        if names.iter().all(|other| other.intersect(name).is_empty()) {
            names.push(pen.text(&species.name, point(bar, TOP), BOTTOM, Ink::Light));
        }
    }
}
