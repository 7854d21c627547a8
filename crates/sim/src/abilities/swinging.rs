//! Swinging on a line: walking at a gap from either end of a `swing` carries the player over it.

use archipelago_content::{Moment, TICK_SECONDS, level::Traversal};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::{Activity, Flight, Intent, Player, Position, Report},
    world::Surroundings,
};

/// How near to an end the player must be, and how squarely they must walk at the gap, as a cosine.
const TAKE_OFF: f32 = 15.0;
const SQUARELY: f32 = 0.7;
/// The speed at the ends, as a share of that at the middle.
const SLOWEST: f32 = 0.55;

/// Where a flight starts and where it lands, unless its swing has gone from the map.
pub fn ends_of(flight: Flight, around: &Surroundings) -> Option<[Vec2; 2]> {
    let mut swings = around.traversals().filter(|swing| swing.link.is_some());
    match swings.find(|swing| swing.object == flight.swing)?.traversal {
        Traversal::Swing([first, second]) if flight.toward == 0 => Some([second, first]),
        Traversal::Swing(ends) => Some(ends),
        _ => None,
    }
}

pub(crate) fn swing(
    player: Single<(&mut Player, &mut Position)>,
    intent: Res<Intent>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, mut position) = player.into_inner();
    let now = *around.clock;
    if matches!(
        player.activity,
        Activity::Free | Activity::Dodging | Activity::Sledding
    ) && let Some(flight) = take_off(position.0, intent.walk, &around)
    {
        player.begin(Activity::OnLine(flight), now);
        reports.write(Report::Cue(Moment("SwingOut")));
    }
    let Activity::OnLine(flight) = player.activity else {
        return;
    };
    let Some([from, to]) = ends_of(flight, &around) else {
        position.0 = around.safe_ground(position.0);
        return player.begin(Activity::Free, now);
    };
    let tuning = &around.content.tuning;
    let left = (position.0.distance(to) / from.distance(to)).min(1.0);
    let speed = tuning.abilities.swing_speed.0 * SLOWEST.lerp(1.0, 4.0 * left * (1.0 - left));
    player.face(to - position.0);
    player.velocity = player.facing * speed.min(tuning.movement.speed.0);
    position.0 = position.0.move_towards(to, speed * TICK_SECONDS);
    if position.0 == to {
        player.begin(Activity::Free, now);
        reports.write(Report::Cue(Moment("SwingLand")));
    }
}

/// The swing, if any, that walking in a direction from a point starts.
pub fn take_off(at: Vec2, walk: Vec2, around: &Surroundings) -> Option<Flight> {
    let flights = around.traversals().flat_map(|swing| {
        [0, 1].map(|toward| Flight {
            swing: swing.object,
            toward,
        })
    });
    let aimed = flights.filter_map(|flight| {
        let [from, to] = ends_of(flight, around)?;
        let aim = walk.normalize_or_zero().dot((to - from).normalize());
        // Never onto a landing that the tide, a door or a building has taken.
        (at.distance(from) <= TAKE_OFF && aim >= SQUARELY && around.has_room(to))
            .then_some((aim, flight))
    });
    aimed
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, flight)| flight)
}
