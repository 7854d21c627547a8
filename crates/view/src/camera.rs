//! The camera: follows the player within the map, applies screen shake, and fades out for travel,
//! rest and death.

use archipelago_content::{Content, level::Rule};
use archipelago_input::Cursor;
use archipelago_session::SceneChanged;
use archipelago_settings::Settings;
use archipelago_sim::{
    Activity, Asleep, Creature, Player, Position, PropInstance, Report, Surroundings,
    puzzles::CurrentAttempt,
    sailing::Fleet,
    set_pieces::{SetPieceRun, SetPieceState},
};
use bevy::prelude::*;

use crate::{DrawSet, Smooth, Viewport};

/// The offset from the player's feet to the middle of their body.
pub(crate) const CHEST_OFFSET: Vec2 = Vec2::new(0.0, -9.0);
/// On arriving or waking further than this from the camera, it jumps there instead of panning.
const CUT: f32 = 60.0;
/// How far the camera leads the sled or the boat. At sea it also lags more, and sways.
const LOOK_AHEAD: f32 = 95.0;
/// Under sail, it looks to where the boat will be after this long.
const SECONDS_AHEAD: f32 = 0.9;
const TRAILING: f32 = 3.0;
const SWAY: f32 = 7.0;
/// The furthest that the camera strays from the player to frame a boss, a puzzle room or a tower,
/// as a fraction of the view's size.
const FRAMING: f32 = 0.3;
/// The camera pans up to frame a tower when the player is within this distance.
const SIGHTSEEING: f32 = 130.0;
/// How long the strongest screen shake takes to decay.
const SHAKE_SECONDS: f32 = 0.3;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow, shake, fade, aim).chain().in_set(DrawSet::Camera),
    );
}

fn follow(
    smooth: Smooth,
    around: Surroundings,
    run: Option<Res<SetPieceRun>>,
    settings: Res<Settings>,
    creatures: Query<(&Creature, &Position)>,
    current_attempt: Res<CurrentAttempt>,
    fleet: Fleet,
    props: Query<(&PropInstance, &Position), Without<Asleep>>,
    time: Res<Time>,
    mut scenes: MessageReader<SceneChanged>,
    mut viewport: ResMut<Viewport>,
) {
    let map = around.level().terrain.area();
    let mut lag = around.content.tuning.look.camera_lag.get();
    let wanted = match run.as_ref().map(|run| &run.state) {
        Some(SetPieceState::DuneRun(ride)) => {
            smooth.player() + ride.heading * LOOK_AHEAD * Vec2::new(1.0, 0.4)
        }
        Some(SetPieceState::Storm(boat)) => {
            lag *= TRAILING;
            let seconds = if settings.assists.steady_view {
                0.0
            } else {
                time.elapsed_secs_wrapped()
            };
            let sway = (Vec2::new(0.9, 1.3) * seconds).map(f32::sin) * SWAY;
            within(
                map,
                smooth.player() + boat.heading * LOOK_AHEAD + sway,
                viewport.size,
            )
        }
        _ => {
            let subject = match run {
                Some(_) => {
                    boss_of(creatures, &around.content).map(|boss| boss.midpoint(smooth.player()))
                }
                None if let Some(boat) = fleet.manned(&around) => {
                    Some(smooth.player() + boat.heading * boat.speed * SECONDS_AHEAD)
                }
                None => room_of(&current_attempt, &around)
                    .or_else(|| sight_near(smooth.player(), props, &around.content)),
            };
            let player = smooth.player() + CHEST_OFFSET;
            let slack = viewport.size * FRAMING;
            lag *= if subject.is_some() { TRAILING } else { 1.0 };
            within(
                map,
                subject
                    .unwrap_or(player)
                    .clamp(player - slack, player + slack),
                viewport.size,
            )
        }
    };
    if scenes.read().count() > 0
        || (around.here.is_changed() && viewport.centre.distance(wanted) > CUT)
    {
        viewport.centre = wanted;
        viewport.brightness = 0.0;
    }
    viewport
        .centre
        .smooth_nudge(&wanted, 1.0 / lag, time.delta_secs());
}

/// The position of the boss's chest, for the camera to frame.
fn boss_of(creatures: Query<(&Creature, &Position)>, content: &Content) -> Option<Vec2> {
    let boss = creatures
        .iter()
        .find(|(creature, _)| content.creatures[creature.kind].phases.is_some());
    boss.map(|(_, at)| at.0 + 4.0 * CHEST_OFFSET)
}

/// The centre of the puzzle that the player is in, if it needs to be seen whole.
fn room_of(current_attempt: &CurrentAttempt, around: &Surroundings) -> Option<Vec2> {
    let puzzle = current_attempt.puzzle(around.level())?;
    (puzzle.rule.is_a_room() || matches!(puzzle.rule, Rule::Mirrors | Rule::Gongs))
        .then(|| puzzle.area.bounds().center() + CHEST_OFFSET)
}

/// The centre of a nearby prop that is too tall to fit in view from its base.
fn sight_near(
    player: Vec2,
    props: Query<(&PropInstance, &Position), Without<Asleep>>,
    content: &Content,
) -> Option<Vec2> {
    let mut near = props
        .iter()
        .filter(|(_, at)| at.distance(player) < SIGHTSEEING);
    near.find_map(|(instance, at)| {
        Some(at.0 - Vec2::Y * content.props[instance.kind].towers?.0 / 2.0)
    })
}

fn shake(
    mut reports: MessageReader<Report>,
    content: Res<Content>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut viewport: ResMut<Viewport>,
    mut force: Local<f32>,
) {
    *force = reports
        .read()
        .map(force_of)
        .fold(*force - time.delta_secs() / SHAKE_SECONDS, f32::max)
        .max(0.0);
    let phase = time.elapsed_secs_wrapped() * 55.0;
    let throw = if settings.assists.steady_view {
        0.0
    } else {
        content.tuning.look.screen_shake.0
    };
    viewport.shake_offset = Vec2::new(phase.sin(), (phase * 1.3).cos()) * *force * throw;
}

fn force_of(report: &Report) -> f32 {
    match report {
        Report::PlayerStruck | Report::BoatHoled => 1.0,
        Report::CreatureDied { .. } => 0.7,
        Report::CreatureHurt { .. } | Report::PropFelled { .. } | Report::MissileErupted { .. } => {
            0.45
        }
        _ => 0.0,
    }
}

/// Clamps the camera's centre so that the view stays on the map. A smaller map is centred.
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
        Activity::Dying if !around.sky.is_in_set_piece() => actions.dying.get(),
        _ => f32::MAX,
    };
    let fading_out = (dark_after - smooth.seconds_since(player.since)) / actions.fade.get();
    viewport.brightness = (viewport.brightness + time.delta_secs() / actions.fade.get())
        .min(fading_out)
        .clamp(0.0, 1.0);
}

fn aim(
    window: Single<&Window>,
    viewport: Res<Viewport>,
    smooth: Smooth,
    mut cursor: ResMut<Cursor>,
) {
    if let Some(pixel) = window.physical_cursor_position() {
        cursor.mouse = (viewport.area().min + pixel / viewport.scale - smooth.player()).round();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_stays_within_the_map() {
        let map = Rect::new(0.0, 0.0, 1000.0, 100.0);
        let view = Vec2::new(480.0, 270.0);
        assert_eq!(
            within(map, Vec2::new(10.0, 10.0), view),
            Vec2::new(240.0, 50.0)
        );
        assert_eq!(
            within(map, Vec2::new(500.0, 90.0), view),
            Vec2::new(500.0, 50.0)
        );
        assert_eq!(
            within(map, Vec2::new(990.0, 90.0), view),
            Vec2::new(760.0, 50.0)
        );
    }
}
