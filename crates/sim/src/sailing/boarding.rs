//! Boarding, landing and opening the hold, and keeping the player and the boat from being parted.

use archipelago_content::Moment;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{Boats, Fleet, is_sailing};
use crate::{
    base::*,
    world::{ArrivedAt, Hold, InteractTarget, Surroundings, Verb, is_interacting, reach},
};

/// A player with no ground of their own this near has lost it to the tide.
const CAST_AWAY: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    let has_boats = |boats: Res<Boats>| !boats.is_empty();
    app.add_tick_systems(
        TickPhase::Menus,
        open_hold.run_if(has_commands.and_then(is_sailing)),
    );
    app.add_tick_systems(TickPhase::Actions, board_or_land.run_if(is_interacting));
    app.add_tick_systems(
        TickPhase::Consequences,
        (leave_a_lost_boat, rescue).chain().run_if(has_boats),
    );
}

fn open_hold(
    intent: Res<Intent>,
    player: Single<&Player>,
    mut modal: ResMut<Modal>,
    mut reports: MessageWriter<Report>,
) {
    if let Activity::Sailing(boat) = player.activity
        && intent.has(PlayerCommand::OpenHold)
        && *modal == Modal::Closed
    {
        *modal = Modal::Chest(ThingId::Mapped(boat));
        reports.write(Report::Cue(Moment("OpenChest")));
    }
}

fn board_or_land(
    chosen: Res<InteractTarget>,
    player: Single<(&mut Player, &mut Position)>,
    around: Surroundings,
    mut boats: ResMut<Boats>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, mut position) = player.into_inner();
    let Some(target) = chosen.0 else { return };
    match (target.verb, player.activity) {
        (Verb::Board(id), _) if let Some(boat) = boats.get(&id) => {
            position.0 = boat.at;
            player.begin(Activity::Sailing(id), *around.clock);
            reports.write(Report::Cue(Moment("Board")));
        }
        (Verb::Land, Activity::Sailing(id)) => {
            boats
                .0
                .entry(id)
                .and_modify(|boat| *boat = boat.moored_at(boat.at));
            position.0 = target.at;
            player.velocity = Vec2::ZERO;
            player.begin(Activity::Free, *around.clock);
            commands.insert_resource(ArrivedAt(target.at));
            commands.run_system_cached(reach::survey);
            reports.write(Report::Cue(Moment("StepAshore")));
        }
        _ => {}
    }
}

/// An edit or a `when` can take a boat from under the player, who is then rescued as from the tide.
fn leave_a_lost_boat(
    fleet: Fleet,
    around: Surroundings,
    player: Single<(Entity, &Player)>,
    mut commands: Commands,
) {
    let (entity, player) = *player;
    if matches!(player.activity, Activity::Sailing(_)) && fleet.manned(&around).is_none() {
        commands.entity(entity).insert(Player {
            activity: Activity::Free,
            ..player.clone()
        });
    }
}

/// Whoever lands on a bank that floods has no safe ground, and is put back aboard.
fn rescue(
    player: Single<(&mut Player, &mut Position)>,
    boats: Res<Boats>,
    holds: Query<&ThingId, With<Hold>>,
    arrived_at: Res<ArrivedAt>,
    around: Surroundings,
) {
    let (mut player, mut position) = player.into_inner();
    let has_ground = || {
        around
            .reach
            .nearest(position.0, CAST_AWAY, |_, &is_open| is_open)
            .is_some()
    };
    if player.activity != Activity::Free || has_ground() {
        return;
    }
    if let Some((&id, boat)) = boats
        .iter()
        .filter(|&(&id, _)| holds.iter().any(|&thing| thing == ThingId::Mapped(id)))
        .min_by_key(|(_, boat)| boat.at.distance(arrived_at.0).to_bits())
    {
        position.0 = boat.at;
        player.begin(Activity::Sailing(id), *around.clock);
    }
}
