//! Finding landmarks, and uncovering the map by walking.

use archipelago_content::Fact;
use archipelago_geometry::grid::cells_between;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    Facts, Player, Position, Report, Step, Surroundings, Tick, interaction::Chosen, islands::Ledger,
};

/// The side of one patch of the map screen, in the world's pixels.
pub const PATCH: f32 = 64.0;
const TICKS_BETWEEN_LOOKS: u64 = 15;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Tick, (find_landmarks, uncover).chain().in_set(Step::Exploring));
}

pub(crate) fn find_landmarks(
    position: Single<&Position, With<Player>>,
    around: Surroundings,
    (facts, chosen): (Res<Facts>, Res<Chosen>),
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

fn uncover(position: Single<&Position, With<Player>>, around: Surroundings, mut ledger: ResMut<Ledger>) {
    if around.clock.0 % TICKS_BETWEEN_LOOKS != 1 {
        return;
    }
    let sight = around.content.tuning.actions.sight.0;
    let patch_at = |point: Vec2| (point / PATCH).floor().as_ivec2();
    let patches = cells_between(patch_at(position.0 - sight), patch_at(position.0 + sight));
    let in_sight = patches.filter(|patch| ((patch.as_vec2() + 0.5) * PATCH).distance(position.0) <= sight);
    ledger.seen.extend(in_sight.map(<(i32, i32)>::from));
}
