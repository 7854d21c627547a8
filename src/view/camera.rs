//! Follows the player within the map, and fades out for travel, rest and death.

use bevy::prelude::*;

use super::{Drawing, Smooth, Viewport};
use crate::{
    input::Cursor,
    session::SceneChanged,
    sim::{Activity, Player, Surroundings},
};

/// From the feet to the middle of the body.
pub(super) const CHEST: Vec2 = Vec2::new(0.0, -9.0);
/// Further than the camera ever lags, so the player has been put somewhere else.
const CUT: f32 = 120.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow, fade, aim).chain().in_set(Drawing::Camera));
}

fn follow(
    smooth: Smooth,
    around: Surroundings,
    time: Res<Time>,
    mut scenes: MessageReader<SceneChanged>,
    mut viewport: ResMut<Viewport>,
) {
    let wanted = within(around.level().terrain.area(), smooth.player() + CHEST, viewport.size);
    if scenes.read().count() > 0 || viewport.centre.distance(wanted) > CUT {
        (viewport.centre, viewport.brightness) = (wanted, 0.0);
    }
    viewport.centre.smooth_nudge(
        &wanted,
        1.0 / around.content.tuning.look.camera_lag.get(),
        time.delta_secs(),
    );
}

/// A map smaller than the view stays in the middle of it.
fn within(map: Rect, centre: Vec2, view: Vec2) -> Vec2 {
    let slack = ((map.size() - view) / 2.0).max(Vec2::ZERO);
    centre.clamp(map.center() - slack, map.center() + slack)
}

fn fade(
    player: Single<&Player>,
    smooth: Smooth,
    around: Surroundings,
    time: Res<Time>,
    mut viewport: ResMut<Viewport>,
) {
    let actions = &around.content.tuning.actions;
    let dark_after = match player.activity {
        Activity::Resting(_) | Activity::Leaving(_) => actions.fade.get(),
        Activity::Dying => actions.dying.get(),
        _ => f32::MAX,
    };
    let fading_out = (dark_after - smooth.seconds_since(player.since)) / actions.fade.get();
    viewport.brightness =
        (viewport.brightness + time.delta_secs() / actions.fade.get()).min(fading_out).clamp(0.0, 1.0);
}

fn aim(window: Single<&Window>, viewport: Res<Viewport>, smooth: Smooth, mut cursor: ResMut<Cursor>) {
    if let Some(pixel) = window.physical_cursor_position() {
        cursor.aim = (viewport.area().min + pixel / viewport.scale - smooth.player()).round();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_stays_within_the_map() {
        let (map, view) = (Rect::new(0.0, 0.0, 1000.0, 100.0), Vec2::new(480.0, 270.0));
        assert_eq!(within(map, Vec2::new(10.0, 10.0), view), Vec2::new(240.0, 50.0));
        assert_eq!(within(map, Vec2::new(500.0, 90.0), view), Vec2::new(500.0, 50.0));
        assert_eq!(within(map, Vec2::new(990.0, 90.0), view), Vec2::new(760.0, 50.0));
    }
}
