//! Finding landmarks, uncovering the map by walking, and leaving footprints in mazes.

use std::collections::BTreeSet;

use archipelago_content::Fact;
use archipelago_geometry::{grid::cells_between, maze::Cell};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    mazes::{Footprints, Mazes, cell_key},
    surroundings::Surroundings,
    target::InteractTarget,
};
use crate::{
    base::{
        AddTickSystems, Facts, Intent, Player, PlayerCommand, Position, Report, TickPhase,
        has_commands,
    },
    is_on_an_island,
};

/// The side of one patch of the map screen, in the world's pixels.
pub const PATCH: f32 = 64.0;
const TICKS_BETWEEN_LOOKS: u64 = 15;
/// Pins nearer together than this would overlap on the map.
const SAME_PIN: f32 = 40.0;
const MOST_PINS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Upkeep,
        (leave_footprints, find_landmarks, uncover).run_if(is_on_an_island),
    );
    app.add_tick_systems(TickPhase::Menus, move_pins.run_if(has_commands));
}

/// The patches of the map screen whose fog of war is cleared.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Explored(BTreeSet<(i32, i32)>);

/// The places that the player has marked on the island's map, oldest first.
#[derive(Resource, Clone, Debug, Default, Deref, Serialize, Deserialize)]
pub struct MapPins(Vec<Vec2>);

fn move_pins(intent: Res<Intent>, around: Surroundings, mut pins: ResMut<MapPins>) {
    for &command in &intent.commands {
        if let PlayerCommand::MapPin(at) = command
            && around.level().terrain.area().contains(at)
        {
            let pulled = pins
                .0
                .extract_if(.., |pin| pin.distance(at) <= SAME_PIN)
                .count();
            if pulled == 0 {
                pins.0.push(at);
            }
            if pins.len() > MOST_PINS {
                pins.0.remove(0);
            }
        }
    }
}

fn find_landmarks(
    position: Single<&Position, With<Player>>,
    around: Surroundings,
    facts: Res<Facts>,
    chosen: Res<InteractTarget>,
    mut reports: MessageWriter<Report>,
) {
    // A secret's chest can be opened from just outside its bounds.
    let touched = [position.0, chosen.map_or(position.0, |target| target.at)];
    for landmark in &around.level().landmarks {
        if touched.iter().any(|&point| landmark.area.contains(point))
            && !facts.contains(&Fact::Visited(landmark.id))
        {
            reports.write(Report::LandmarkFound(landmark.id));
        }
    }
}

fn uncover(
    position: Single<&Position, With<Player>>,
    around: Surroundings,
    mut explored: ResMut<Explored>,
) {
    if around.clock.0 % TICKS_BETWEEN_LOOKS != 1 {
        return;
    }
    let sight = around.content.tuning.actions.sight.0;
    let patch_at = |point: Vec2| (point / PATCH).floor().as_ivec2();
    let patches = cells_between(patch_at(position.0 - sight), patch_at(position.0 + sight));
    let in_sight =
        patches.filter(|patch| ((patch.as_vec2() + 0.5) * PATCH).distance(position.0) <= sight);
    explored.extend(in_sight.map(<(i32, i32)>::from));
}

fn leave_footprints(
    position: Single<&Position, With<Player>>,
    mazes: Res<Mazes>,
    mut footprints: ResMut<Footprints>,
    mut reports: MessageWriter<Report>,
) {
    let Some(maze) = mazes.at(position.0) else {
        return;
    };
    let cell = maze.cells.cell_at(position.0);
    if maze.cell(cell) != Cell::Open || !footprints.insert(cell_key(position.0)) {
        return;
    }
    if cell == maze.entrance {
        reports.write(Report::MazeEntered);
    }
    // A room is seen whole.
    if let Some(room) = maze.room_at(cell) {
        footprints.extend(
            cells_between(room.min, room.max).map(|cell| cell_key(maze.cells.centre_of(cell))),
        );
    }
}
