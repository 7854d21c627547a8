//! Walking, wading and dodging, and rescue from the tide.

use archipelago_content::{Boon, Content, Share, TICK_SECONDS};
use archipelago_geometry::shape::Circle;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    Pack, Vitals,
    abilities::{sledding, swimming, swinging},
    base::{
        Activity, AddTickSystems, Clock, Intent, Player, PlayerCommand, Position, Report, TickPhase,
    },
    creatures::crowd::{AwakeBodies, body_of_player},
    puzzles::ice,
    sailing::is_sailing,
    set_pieces::is_riding,
    world::{Reach, Surroundings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Movement,
        (
            get_up,
            (swimming::swim, sledding::sled, swinging::swing)
                .chain()
                .run_if(has_traversals),
            dodge,
            steer,
            ice::slide,
            move_player,
        )
            .run_if(not(is_riding).and_then(not(is_sailing))),
    );
}

/// A map that is edited may lose the traversal that the player is on.
fn has_traversals(reach: Res<Reach>, player: Single<&Player>) -> bool {
    !reach.traversals.is_empty()
        || matches!(
            player.activity,
            Activity::Swimming | Activity::Sledding | Activity::OnLine(_)
        )
}

fn get_up(mut player: Single<&mut Player>, clock: Res<Clock>, content: Res<Content>) {
    if player.activity == Activity::Waking
        && *clock >= player.since.after(content.tuning.actions.waking)
    {
        player.begin(Activity::Free, *clock);
    }
}

fn dodge(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, position) = player.into_inner();
    let clock = &*around.clock;
    let movement = &around.content.tuning.movement;
    if player.activity == Activity::Dodging && *clock >= player.since.after(movement.dodge) {
        player.begin(Activity::Free, *clock);
        player.can_dodge_from = clock.after(movement.dodge_recovery);
        player.velocity = player.velocity.clamp_length_max(movement.speed.0);
    }
    if player.activity == Activity::Swimming {
        return;
    }
    let is_able = !player.is_untouchable() && !around.is_slippery(position.0);
    player.next_dodge = is_able && (player.next_dodge || intent.has(PlayerCommand::Dodge));
    if player.next_dodge && player.activity != Activity::Reeling && *clock >= player.can_dodge_from
    {
        player.next_dodge = false;
        player.face(intent.walk);
        player.begin(Activity::Dodging, *clock);
        reports.write(Report::Dodged);
    }
}

fn steer(
    player: Single<(&mut Player, &Position)>,
    intent: Res<Intent>,
    pack: Res<Pack>,
    vitals: Res<Vitals>,
    around: Surroundings,
) {
    let (mut player, position) = player.into_inner();
    let movement = &around.content.tuning.movement;
    let footing = if around.depth_at(position.0) > 0.0 {
        movement.wading_pace.get()
    } else if around.downhill(position.0).is_some() && !around.has_room(position.0) {
        around.content.tuning.abilities.climbing_pace.get()
    } else {
        1.0
    };
    let pace = match player.activity {
        Activity::Dodging => {
            player.velocity = player.facing * movement.dodge_speed.0 * footing;
            return;
        }
        Activity::Reeling | Activity::Dying => {
            player.velocity = player.velocity.move_towards(
                Vec2::ZERO,
                around.content.tuning.combat.friction.0 * TICK_SECONDS,
            );
            return;
        }
        Activity::Free => {
            player.face(intent.walk);
            footing
        }
        Activity::Swinging(_) | Activity::Charging(_) => footing * movement.swinging_pace.get(),
        Activity::Spinning(_) => footing,
        Activity::Swimming | Activity::Sledding | Activity::OnLine(_) => return,
        _ => 0.0,
    };
    let burden = pack
        .garment(&around.content)
        .and_then(|(_, garment)| garment.pace)
        .map_or(1.0, Share::get);
    let haste = if vitals.has_boon(Boon::Quick, *around.clock) {
        around.content.tuning.vitals.quick_pace.0
    } else {
        1.0
    };
    let wanted = intent.walk * movement.speed.0 * pace * burden * haste;
    let ease = if wanted == Vec2::ZERO {
        movement.ease_out
    } else {
        movement.ease_in
    };
    player.velocity = player
        .velocity
        .move_towards(wanted, movement.speed.0 / ease.get() * TICK_SECONDS);
}

fn move_player(
    player: Single<(&mut Player, &mut Position)>,
    crowd: Res<AwakeBodies>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, mut position) = player.into_inner();
    if matches!(player.activity, Activity::OnLine(_)) {
        return;
    }
    let body = body_of_player(position.0, &around.content);
    let is_shoved = !player.is_untouchable() && !around.is_slippery(body.at);
    let motion = player.velocity * TICK_SECONDS
        + if is_shoved {
            crowd.shove(body)
        } else {
            Vec2::ZERO
        };
    let circle = Circle {
        centre: body.at,
        radius: body.radius,
    };
    let moved = around
        .slide_across(circle, motion)
        .or_else(|| walk_on_deck(circle, motion, &around))
        .or_else(|| around.slide(circle, motion, around.wading_floor(around.tide())));
    if moved.is_none() && around.depth_at(body.at) > 0.0 {
        reports.write(Report::PlayerRescued);
    }
    if let (Activity::Sledding, Some(moved)) = (player.activity, moved) {
        // What the sled runs into takes its speed.
        player.velocity =
            ((moved - body.at) / TICK_SECONDS).clamp_length_max(player.velocity.length());
    }
    position.set_if_neq(Position(
        moved.unwrap_or_else(|| around.safe_ground(body.at)),
    ));
}

/// Moves a body that is on a deck or stepping onto one, where the sea is no obstacle. It slides along the
/// deck's edge if the water beyond is too deep.
fn walk_on_deck(body: Circle, motion: Vec2, around: &Surroundings) -> Option<Vec2> {
    let is_aboard = around.is_on_a_deck(body.centre);
    if !is_aboard && !around.is_on_a_deck(body.centre + motion) {
        return None;
    }
    let tries = [motion, motion.with_y(0.0), motion.with_x(0.0), Vec2::ZERO];
    let mut ends = tries
        .into_iter()
        .filter_map(|motion| around.slide(body, motion, around.wading_floor(0.0)));
    ends.find(|&end| around.is_on_a_deck(end) || around.has_room(end))
}
