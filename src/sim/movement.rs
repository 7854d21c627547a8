//! Walking, wading and dodging, and rescue from the tide.

use bevy::prelude::*;

use super::{Activity, Clock, Command, Intent, Player, Position, Report, Step, Surroundings, Tick};
use crate::{
    content::{Content, TICKS_PER_SECOND},
    geometry::{
        shape::{Circle, Convex},
        slide::{is_clear, slide, sweep_radius},
    },
};

const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (get_up, dodge, steer, travel).chain().in_set(Step::Movement));
}

fn get_up(mut player: Single<&mut Player>, clock: Res<Clock>, content: Res<Content>) {
    if player.activity == Activity::Waking && *clock >= player.since.after(content.tuning.actions.waking) {
        player.begin(Activity::Free, *clock);
    }
}

fn dodge(
    mut player: Single<&mut Player>,
    intent: Res<Intent>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut reports: MessageWriter<Report>,
) {
    let movement = &content.tuning.movement;
    if player.activity == Activity::Dodging && *clock >= player.since.after(movement.dodge) {
        player.begin(Activity::Free, *clock);
        player.can_dodge_from = clock.after(movement.dodge_recovery);
        player.velocity = player.velocity.clamp_length_max(movement.speed.0);
    }
    let is_able = player.is_in_control() && player.activity != Activity::Dodging;
    player.next_dodge = is_able && (player.next_dodge || intent.has(Command::Dodge));
    if player.next_dodge && *clock >= player.can_dodge_from {
        player.next_dodge = false;
        player.face(intent.walk);
        player.begin(Activity::Dodging, *clock);
        reports.write(Report::Dodged);
    }
}

fn steer(player: Single<(&mut Player, &Position)>, intent: Res<Intent>, around: Surroundings) {
    let (mut player, position) = player.into_inner();
    let movement = &around.content.tuning.movement;
    let wading = if around.depth_at(position.0) > 0.0 { movement.wading_pace.get() } else { 1.0 };
    let pace = match player.activity {
        Activity::Dodging => {
            player.velocity = player.facing * movement.dodge_speed.0 * wading;
            return;
        }
        Activity::Free => {
            player.face(intent.walk);
            wading
        }
        Activity::Swinging(_) => wading * movement.swinging_pace.get(),
        _ => 0.0,
    };
    let wanted = intent.walk * movement.speed.0 * pace;
    let ease = if wanted == Vec2::ZERO { movement.ease_out } else { movement.ease_in };
    player.velocity = player.velocity.move_towards(wanted, movement.speed.0 / ease.get() * TICK_SECONDS);
}

fn travel(
    player: Single<(&Player, &mut Position)>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (player, mut position) = player.into_inner();
    let body = Circle { centre: position.0, radius: around.content.tuning.movement.radius.0 };
    let motion = player.velocity * TICK_SECONDS;
    let obstacles =
        around.obstacles(Convex::circle(body.centre, sweep_radius(body, motion)).bounds(), around.tide());
    let moved = slide(body, motion, &obstacles);

    // Only the tide or a new wall can leave a body where it doesn't fit.
    let fits = is_clear(&Convex::circle(moved, body.radius), &obstacles);
    let settled = if fits { moved } else { around.safe_ground(moved) };
    if settled != moved && around.depth_at(moved) > 0.0 {
        reports.write(Report::PlayerRescued);
    }
    position.set_if_neq(Position(settled));
}
