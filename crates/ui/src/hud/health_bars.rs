//! Health bars and names over the creatures that are fighting the player.

use archipelago_content::{Species, Stance};
use archipelago_sim::{Creature, Position, Surroundings, ThingId};
use archipelago_view::{Previous, Smooth};
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use crate::{
    UiLayer,
    hud::prompt::player_rect,
    widgets::pen::{BOTTOM, OUTLINE, Pen, TOP, TextColour, place, point},
};

const BAR: Vec2 = Vec2::new(24.0, 4.0);
const HEALTH: Color32 = Color32::from_rgb(0xec, 0x6b, 0x34);
const TROUGH: Color32 = Color32::from_rgb(0x46, 0x3a, 0x5c);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::World));
}

fn show(
    pen: Res<Pen>,
    creatures: Query<(&ThingId, &Creature, &Position, &Previous)>,
    smooth: Smooth,
    around: Surroundings,
) {
    let content = &pen.content;
    let player = player_rect(&pen, &smooth);
    let body_of = |creature: &Creature, feet| {
        let species = &content.creatures[creature.kind];
        let height = content.sheets[species.sheet(creature.kind)].feet.y as f32;
        place(
            pen.locate(feet),
            BOTTOM,
            Vec2::new(2.0 * species.radius.0, height - 8.0),
        )
    };
    let attackers = creatures
        .iter()
        .filter(|(_, creature, ..)| creature.stance == Stance::Attack);
    let mut taken = Vec::from_iter(attackers.map(|(_, creature, at, _)| body_of(creature, at.0)));
    taken.push(player);
    for (_, creature, position, previous) in creatures.iter().sort::<&ThingId>() {
        let species = &content.creatures[creature.kind];
        let is_engaged = creature.stance == Stance::Attack
            || (creature.stance == Stance::Flee && creature.health < species.health.get());
        if species.attack.is_none()
            || species.phases.is_some()
            || !is_engaged
            || !creature.is_tangible()
        {
            continue;
        }
        if around.mazes.at(position.0).is_some() && !around.is_in_sight(smooth.player(), position.0)
        {
            continue;
        }
        let height = content.sheets[species.sheet(creature.kind)].feet.y as f32;
        let bar = place(
            pen.locate(smooth.position(position, previous).round() - Vec2::Y * (height - 2.0)),
            BOTTOM,
            BAR,
        );
        let opacity = if taken.iter().all(|other| bar.intersect(*other).is_empty()) {
            1.0
        } else {
            0.4
        };
        health_bar(&pen.faded(opacity), bar, creature.health, species);
        // In a crowd, a name that would cover a body or another name is left out.
        let name = place(
            point(bar, TOP),
            BOTTOM,
            pen.size_of(&species.name, f32::INFINITY),
        );
        if taken.iter().all(|other| other.intersect(name).is_empty()) {
            taken.push(pen.text(&species.name, point(bar, TOP), BOTTOM, TextColour::Light));
        }
    }
}

pub(crate) fn health_bar(pen: &Pen, bar: Rect, health: u8, species: &Species) {
    pen.fill(bar, OUTLINE);
    pen.gauge(bar, 1.0, TROUGH);
    pen.gauge(
        bar,
        f32::from(health) / f32::from(species.health.get()),
        HEALTH,
    );
}
