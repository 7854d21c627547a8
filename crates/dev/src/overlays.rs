//! Shows what the rules see: colliders, the broad phase, paths and creatures' minds.

use std::f32::consts::TAU;

use archipelago_geometry::shape::{Convex, corners_of};
use archipelago_sim::{
    Creature, Player, Position, Surroundings,
    creatures::{Mood, crowd::body_of_player},
    world::Fireside,
};
use archipelago_ui::{
    Layer,
    pen::{Ink, Pen, TOP},
};
use archipelago_view::Viewport;
use bevy::{ecs::system::SystemParam, input::common_conditions::input_toggle_active, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};

use crate::cheats::GodMode;

const DEPTH_COLOURS: [Color32; 4] = [Color32::RED, Color32::ORANGE, Color32::YELLOW, Color32::WHITE];

pub(crate) fn plugin(app: &mut App) {
    let overlays = (
        colliders.run_if(input_toggle_active(false, KeyCode::F1)),
        broad_phase.run_if(input_toggle_active(false, KeyCode::F2)),
        paths.run_if(input_toggle_active(false, KeyCode::F3)),
        minds.run_if(input_toggle_active(false, KeyCode::F4)),
        god_mode.run_if(|god: Res<GodMode>| god.0),
    );
    app.add_systems(EguiPrimaryContextPass, overlays.chain().in_set(Layer::Overlay));
}

/// Draws in the world's coordinates.
#[derive(SystemParam)]
struct Chalk<'w> {
    pen: Res<'w, Pen>,
    viewport: Res<'w, Viewport>,
}

impl Chalk<'_> {
    fn line(&self, points: impl IntoIterator<Item = Vec2>, colour: Color32) {
        self.pen.line(points.into_iter().map(|point| self.pen.locate(point)), colour);
    }

    fn shape(&self, shape: &Convex, colour: Color32) {
        match shape {
            Convex::Polygon(polygon) => {
                self.line(polygon.corners().iter().chain(polygon.corners().first()).copied(), colour)
            }
            Convex::Circle(circle) => self.line(
                (0..=32).map(|i| circle.centre + Vec2::from_angle(i as f32 * TAU / 32.0) * circle.radius),
                colour,
            ),
        }
    }
}

fn colliders(
    chalk: Chalk,
    around: Surroundings,
    player: Single<&Position, With<Player>>,
    creatures: Query<(&Creature, &Position)>,
) {
    for piece in around.obstacles(chalk.viewport.area(), around.wading_floor(around.tide())) {
        chalk.shape(&piece, Color32::MAGENTA);
    }
    let bodies = creatures
        .iter()
        .map(|(creature, at)| Convex::circle(at.0, around.content.creatures[creature.kind].radius.0));
    bodies
        .chain([body_of_player(player.0, &around.content).shape()])
        .for_each(|body| chalk.shape(&body, Color32::WHITE));
}

fn broad_phase(chalk: Chalk, around: Surroundings) {
    let view = chalk.viewport.area();
    for (bounds, depth) in [around.solids.boxes(view), around.level().walls.boxes(view)].concat() {
        chalk.shape(
            &Convex::polygon(corners_of(bounds)),
            DEPTH_COLOURS[(depth as usize).min(DEPTH_COLOURS.len() - 1)],
        );
    }
}

fn paths(chalk: Chalk, creatures: Query<(&Creature, &Position)>, fireside: Fireside) {
    for (creature, at) in &creatures {
        chalk.line(creature.route.waypoints.iter().copied().chain([at.0]), Color32::CYAN);
        creature
            .route
            .waypoints
            .iter()
            .for_each(|&point| chalk.shape(&Convex::circle(point, 1.5), Color32::CYAN));
    }
    fireside.wards().for_each(|ward| chalk.shape(&ward, Color32::ORANGE));
}

fn minds(chalk: Chalk, creatures: Query<(&Creature, &Position)>) {
    for (Creature { stance, mood, health, .. }, at) in &creatures {
        let mood = if let Mood::Idle { .. } = mood { "Idle".into() } else { format!("{mood:?}") };
        chalk.pen.text(&format!("{stance:?} {mood} {health}"), chalk.pen.locate(at.0), TOP, Ink::Gold);
    }
}

fn god_mode(pen: Res<Pen>) {
    pen.icon("sun", Vec2::new(74.0, 11.0));
}
