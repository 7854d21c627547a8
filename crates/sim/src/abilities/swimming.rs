//! Swimming: slower than walking and with more glide, and Dodge is a fast stroke.

use archipelago_content::{Moment, TICK_SECONDS};
use bevy_ecs::prelude::*;

use crate::{
    base::{Activity, Intent, Player, PlayerCommand, Position, Report},
    world::Surroundings,
};

pub(crate) fn swim(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, position) = player.into_inner();
    let now = *around.clock;
    match (player.activity, around.is_swum(position.0)) {
        (Activity::Swimming, true) => {}
        (Activity::Swimming, false) => return player.begin(Activity::Free, now),
        (Activity::Reeling, _) | (_, false) => return,
        _ if !player.is_in_control() => return,
        _ => {
            player.begin(Activity::Swimming, now);
            reports.write(Report::Cue(Moment("Plunge")));
        }
    }
    let movement = &around.content.tuning.movement;
    let abilities = &around.content.tuning.abilities;
    player.next_swing = None;
    player.face(intent.walk);
    player.next_dodge |= intent.has(PlayerCommand::Dodge);
    if player.next_dodge && now >= player.can_dodge_from {
        player.next_dodge = false;
        player.velocity = player.facing * abilities.stroke_speed.0;
        player.can_dodge_from = now.after(movement.dodge).after(movement.dodge_recovery);
        reports.write(Report::Cue(Moment("Stroke")));
    }
    let wanted = intent.walk * movement.speed.0 * abilities.swimming_pace.get();
    player.velocity = player
        .velocity
        .move_towards(wanted, abilities.water_drag.0 * TICK_SECONDS);
}
