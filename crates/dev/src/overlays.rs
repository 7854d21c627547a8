//! Debug overlays: colliders, the broad phase, paths and creatures' AI states.

use std::f32::consts::TAU;

use archipelago_geometry::shape::{Convex, corners_of};
use archipelago_sim::{
    Creature, Player, Position, Surroundings,
    creatures::{CreatureState, crowd::body_of_player},
    world::Fires,
};
use archipelago_ui::{
    UiLayer,
    widgets::pen::{Pen, TOP, TextColour},
};
use archipelago_view::Viewport;
use bevy::{ecs::system::SystemParam, input::common_conditions::input_toggle_active, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use crate::{bot::PlayingBot, cheats::GodMode};

const DEPTH_COLOURS: [Color32; 4] = [
    Color32::RED,
    Color32::ORANGE,
    Color32::YELLOW,
    Color32::WHITE,
];

pub(crate) fn plugin(app: &mut App) {
    let overlays = (
        colliders.run_if(input_toggle_active(false, KeyCode::F1)),
        broad_phase.run_if(input_toggle_active(false, KeyCode::F2)),
        paths.run_if(input_toggle_active(false, KeyCode::F3)),
        minds.run_if(input_toggle_active(false, KeyCode::F4)),
        bot_is_playing.run_if(resource_exists::<PlayingBot>),
        god_mode.run_if(|god: Res<GodMode>| god.0),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        overlays.chain().in_set(UiLayer::Overlay),
    );
}

/// Draws in the world's coordinates.
#[derive(SystemParam)]
struct DebugPainter<'w> {
    pen: Res<'w, Pen>,
    viewport: Res<'w, Viewport>,
}

impl DebugPainter<'_> {
    fn line(&self, points: impl IntoIterator<Item = Vec2>, colour: Color32) {
        self.pen.line(
            points.into_iter().map(|point| self.pen.locate(point)),
            colour,
        );
    }

    fn shape(&self, shape: &Convex, colour: Color32) {
        match shape {
            Convex::Polygon(polygon) => self.line(
                polygon
                    .corners()
                    .iter()
                    .chain(polygon.corners().first())
                    .copied(),
                colour,
            ),
            Convex::Circle(circle) => self.line(
                (0..=32).map(|i| {
                    circle.centre + Vec2::from_angle(i as f32 * TAU / 32.0) * circle.radius
                }),
                colour,
            ),
        }
    }
}

fn colliders(
    painter: DebugPainter,
    around: Surroundings,
    player: Single<&Position, With<Player>>,
    creatures: Query<(&Creature, &Position)>,
) {
    for piece in around.obstacles(painter.viewport.area(), around.wading_floor(around.tide())) {
        painter.shape(&piece, Color32::MAGENTA);
    }
    let bodies = creatures.iter().map(|(creature, at)| {
        Convex::circle(at.0, around.content.creatures[creature.kind].radius.0)
    });
    for body in bodies.chain([body_of_player(player.0, &around.content).shape()]) {
        painter.shape(&body, Color32::WHITE);
    }
}

fn broad_phase(painter: DebugPainter, around: Surroundings) {
    let view = painter.viewport.area();
    for (bounds, depth) in [around.solids.boxes(view), around.level().walls.boxes(view)].concat() {
        painter.shape(
            &Convex::polygon(corners_of(bounds)),
            DEPTH_COLOURS[(depth as usize).min(DEPTH_COLOURS.len() - 1)],
        );
    }
}

fn paths(painter: DebugPainter, creatures: Query<(&Creature, &Position)>, fires: Fires) {
    for (creature, at) in &creatures {
        painter.line(
            creature.route.waypoints.iter().copied().chain([at.0]),
            Color32::CYAN,
        );
        for &point in creature.route.waypoints.iter() {
            painter.shape(&Convex::circle(point, 1.5), Color32::CYAN);
        }
    }
    for ward in fires.safe_zones() {
        painter.shape(&ward, Color32::ORANGE);
    }
}

fn minds(painter: DebugPainter, creatures: Query<(&Creature, &Position)>) {
    for (
        Creature {
            stance,
            state,
            health,
            ..
        },
        at,
    ) in &creatures
    {
        let state = if let CreatureState::Idle { .. } = state {
            "Idle".into()
        } else {
            format!("{state:?}")
        };
        painter.pen.text(
            &format!("{stance:?} {state} {health}"),
            painter.pen.locate(at.0),
            TOP,
            TextColour::Gold,
        );
    }
}

fn god_mode(pen: Res<Pen>) {
    pen.icon("sun", Vec2::new(74.0, 11.0));
}

fn bot_is_playing(pen: Res<Pen>) {
    pen.caption(
        "The bot is playing. F12 takes over.",
        pen.screen.center() + Vec2::Y * 48.0,
        TOP,
    );
}
