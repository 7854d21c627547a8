//! Resting at a fire or in a bed, and making those the respawn checkpoint.

use archipelago_content::{
    Moment,
    level::{HIGH_TIDE, Hazard},
};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::exposure::is_at_work;
use crate::{
    base::*,
    world::{Bed, Fires, Surroundings, time::skip_to},
};

/// A rest shorter than this isn't worth lying down for.
const SHORTEST_REST_TICKS: u64 = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, lie_down.run_if(has_commands));
    app.add_tick_systems(
        TickPhase::Consequences,
        (rest, keep_checkpoint).run_if(is_on_an_island),
    );
}

/// Where the player last lay down in a bed on this island.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct SleptAt(Option<Vec2>);

type Beds<'w, 's> = Query<'w, 's, (&'static ThingId, &'static Position), With<Bed>>;

/// Where the player wakes, by a fire or a bed.
fn beside(prop: Vec2, around: &Surroundings) -> Place {
    Place {
        island: around.here.0,
        at: prop + Vec2::Y * around.content.tuning.actions.reach.0,
    }
}

/// In a bed, the player wakes where they lay down, since what is in front of it may be a wall.
fn is_by_a_bed(point: Vec2, beds: &Beds, around: &Surroundings) -> bool {
    let reach = around.content.tuning.actions.reach.0;
    beds.iter().any(|(&id, at)| {
        at.distance(point) <= 3.0 * reach && around.is_at_hand(point, reach, Some(id), at.0)
    })
}

fn lie_down(
    intent: Res<Intent>,
    around: Surroundings,
    vitals: Res<Vitals>,
    beds: Beds,
    fires: Fires,
    player: Single<(&mut Player, &Position)>,
    mut modal: ResMut<Modal>,
    mut checkpoint: ResMut<Checkpoint>,
    mut slept_at: ResMut<SleptAt>,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, &Position(at)) = player.into_inner();
    for &command in &intent.commands {
        let (PlayerCommand::Rest(until), Modal::Fire(thing), true) =
            (command, *modal, player.is_in_control())
        else {
            continue;
        };
        if around.rules().resting_costs
            && vitals.ticks_until_low(&around.content.tuning.vitals, 1.0) < SHORTEST_REST_TICKS
        {
            reports.write(Report::Refused(Refusal::TooWeakToRest));
            continue;
        }
        if beds.iter().any(|(&id, _)| id == thing) {
            slept_at.0 = Some(at);
            checkpoint.0 = Place {
                island: around.here.0,
                at,
            };
        } else if let Some(fire) = fires.hearth() {
            checkpoint.0 = beside(fire, &around);
        }
        *modal = Modal::Closed;
        player.begin(Activity::Resting(until), *around.clock);
        reports.write(Report::Cue(Moment("Rest")));
    }
}

fn rest(
    player: Single<(Entity, &mut Player, &Position)>,
    around: Surroundings,
    assists: Res<Assists>,
    beds: Beds,
    fires: Fires,
    mut vitals: ResMut<Vitals>,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let (entity, mut player, &Position(at)) = player.into_inner();
    let tuning = &around.content.tuning;
    let now = *around.clock;
    let Activity::Resting(until) = player.activity else {
        return;
    };
    if now < player.since.after(tuning.actions.fade) {
        return;
    }
    let saved = if is_by_a_bed(at, &beds, &around) {
        tuning.camp.bed_saves.get()
    } else {
        0.0
    };
    let pace = assists.pace_of_needs() * around.rules().appetite.0 * (1.0 - saved);
    // Counted from lying down, so that a dawn during the fade doesn't cost a whole day.
    let wanted = until.next(player.since, &tuning.day).max(now);
    let mut waking = wanted;
    let mut floor = tuning.vitals.resting_floor;
    if around.rules().resting_costs {
        floor = tuning.vitals.low;
        waking = waking.min(now.after_ticks(vitals.ticks_until_low(&tuning.vitals, pace)));
        if is_at_work(Hazard::Cold, at, &around) && around.camp.room(around.tile_at(at)).is_none() {
            let fire_out = fires
                .warming()
                .map_or(Some(now), |fire| fires.burns_until(fire));
            waking = waking.min(fire_out.unwrap_or(Clock::NEVER));
        }
        reports.write_batch((waking < wanted).then_some(Report::RestCutShort));
    }
    if waking > now || waking == wanted {
        vitals.rest(waking.ticks_since(now), &tuning.vitals, pace, floor);
        let is_exposed = [Hazard::Cold, Hazard::Rain]
            .into_iter()
            .any(|hazard| is_at_work(hazard, at, &around));
        if !around.rules().resting_costs || !is_exposed || fires.warming().is_some() {
            vitals.warm_and_dry();
        }
    }
    // A body lying down is wider than one standing, and would be in the flames.
    if let Some(spot) = fires.hearth().map(|fire| beside(fire, &around).at)
        && !is_by_a_bed(at, &beds, &around)
        && around.reach.includes(spot)
        && around.has_room_at_tide(spot, HIGH_TIDE)
        && around.is_at_hand(at, 2.0 * tuning.actions.fireside.0, None, spot)
    {
        commands.entity(entity).insert(Position(spot));
    }
    player.begin(Activity::Waking, waking);
    commands.run_system_cached_with(skip_to, waking);
}

/// Passing a fire makes it the checkpoint or, if the player has slept in a bed on this island, that bed.
fn keep_checkpoint(
    fires: Fires,
    beds: Beds,
    around: Surroundings,
    slept_at: Res<SleptAt>,
    mut checkpoint: ResMut<Checkpoint>,
) {
    if let Some(fire) = fires.hearth() {
        let bed = slept_at.0.filter(|&at| is_by_a_bed(at, &beds, &around));
        checkpoint.0 = bed.map_or(beside(fire, &around), |at| Place {
            island: around.here.0,
            at,
        });
    }
}
