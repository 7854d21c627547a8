//! Damage to the player from melee attacks and projectiles.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{missiles::Missiles, swinging::is_in_arc};
use crate::{
    Pack,
    base::{
        Activity, AddTickSystems, Asleep, Assists, HitStop, Player, Position, Report, ThingId,
        TickPhase, Vitals,
    },
    creatures::{Creature, CreatureState},
    set_pieces::SetPieceRun,
    world::{Fires, Surroundings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Creatures, take_damage);
}

fn take_damage(
    player: Single<(&mut Player, &Position)>,
    mut creatures: Query<(&ThingId, &mut Creature, &Position), Without<Asleep>>,
    around: Surroundings,
    fires: Fires,
    assists: Res<Assists>,
    pack: Res<Pack>,
    run: Option<Res<SetPieceRun>>,
    mut missiles: ResMut<Missiles>,
    mut vitals: ResMut<Vitals>,
    mut stop: ResMut<HitStop>,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, &Position(at)) = player.into_inner();
    let now = *around.clock;
    let tuning = &around.content.tuning;
    if player.activity == Activity::Reeling && now >= player.since.after(tuning.combat.reeling) {
        player.begin(Activity::Free, now);
    }
    let is_fight_over = run.as_ref().is_some_and(|run| run.outcome.is_some());
    if player.is_untouchable() || now < player.invulnerable_until || is_fight_over {
        return;
    }
    let radius = tuning.movement.radius.0;
    let lunging = creatures
        .iter()
        .filter(|(_, creature, _)| creature.state == CreatureState::Lunging);
    let blows = lunging.filter_map(|(id, creature, from)| {
        let species = &around.content.creatures[creature.kind];
        let attack = creature.attack(species)?;
        let is_safe_by_fire = species.temperament.fears_fire && fires.is_player_safe_by_fire();
        let lands = is_in_arc(
            from.0,
            creature.facing,
            attack.reach.0 + species.radius.0,
            at,
            radius,
        );
        (lands && !is_safe_by_fire && around.is_in_sight(from.0, at))
            .then_some((id, (attack.half_hearts, creature.facing)))
    });
    let shot = || {
        let index = missiles
            .iter()
            .position(|missile| missile.shot_from.is_none() && missile.strikes(at, radius, now))?;
        let missile = if missiles[index].clip.is_some() {
            missiles.remove(index)
        } else {
            missiles[index]
        };
        Some((
            missile.half_hearts,
            missile
                .velocity
                .try_normalize()
                .unwrap_or((at - missile.at).normalize_or(Vec2::Y)),
        ))
    };
    let Some((half_hearts, direction)) = blows
        .min_by_key(|&(id, _)| id)
        .map(|(_, blow)| blow)
        .or_else(shot)
    else {
        return;
    };
    let is_unlit = fires.is_player_in_the_dark(&pack);
    let armour = pack
        .garment(&around.content)
        .map_or(0, |(_, garment)| garment.armour);
    let half_hearts = half_hearts
        .saturating_add(if is_unlit {
            around.rules().unlit_damage
        } else {
            0
        })
        .saturating_sub(armour)
        .max(half_hearts.min(1));
    vitals.apply_damage(half_hearts, run.map_or(*assists, |run| run.assists));
    player.begin(Activity::Reeling, now);
    player.face(-direction);
    player.velocity = direction * tuning.combat.knockback.0;
    player.invulnerable_until = now.after(tuning.combat.safety);
    stop.begin(tuning.combat.hit_stop);
    reports.write(Report::PlayerStruck);
    for (_, mut creature, _) in &mut creatures {
        if around.content.creatures[creature.kind].has_a_guard() {
            creature.has_landed = true;
        }
    }
}
