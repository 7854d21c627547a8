//! The player's ranged weapons.

use archipelago_content::{Moment, TICK_SECONDS};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{
    missiles::{Missile, Missiles},
    swinging::wound,
};
use crate::{base::*, creatures::Creature, items::ItemHandler, world::Surroundings};

pub(super) fn plugin(app: &mut App) {
    let is_swinging = |player: Single<&Player>| matches!(player.activity, Activity::Swinging(_));
    let is_any_flying =
        |missiles: Res<Missiles>| missiles.iter().any(|missile| missile.shot_from.is_some());
    app.add_tick_systems(TickPhase::Actions, shoot.run_if(is_swinging));
    app.add_tick_systems(TickPhase::Creatures, hit_creatures.run_if(is_any_flying));
}

fn shoot(player: Single<&Player>, mut missiles: ResMut<Missiles>, mut handler: ItemHandler) {
    let Activity::Swinging(item) = player.activity else {
        return;
    };
    let now = *handler.around.clock;
    let weapon = handler.around.content.weapon(item);
    let Some(shot) = weapon
        .shot
        .filter(|_| now == player.since.after(weapon.wind_up))
    else {
        return;
    };
    if !handler.spend(shot.ammo) {
        return handler.refuse(Refusal::NoAmmo(shot.ammo));
    }
    missiles.push(Missile {
        clip: Some(shot.clip),
        at: handler.position.0,
        velocity: player.facing * shot.speed.0,
        half_hearts: 0,
        shot_from: item,
        armed_at: now,
        ends_at: now.after_ticks((weapon.reach.0 / shot.speed.0 / TICK_SECONDS) as u64),
    });
    handler.report(Report::Cue(Moment("Shoot")));
}

fn hit_creatures(
    mut creatures: Query<(&ThingId, &mut Creature, &Position), Without<Asleep>>,
    around: Surroundings,
    mut missiles: ResMut<Missiles>,
    mut reports: MessageWriter<Report>,
) {
    let content = &around.content;
    missiles.retain(|missile| {
        let struck = creatures.iter_mut().filter(|(_, creature, at)| {
            missile.shot_from.is_some()
                && creature.is_tangible()
                && missile.strikes(
                    at.0,
                    content.creatures[creature.kind].radius.0,
                    *around.clock,
                )
        });
        let Some((&thing, mut creature, at)) = struck.min_by_key(|&(id, ..)| id) else {
            return true;
        };
        let weapon = content.weapon(missile.shot_from);
        reports.write_batch(wound(
            (thing, at.0),
            &mut creature,
            weapon,
            missile.velocity.normalize_or_zero(),
            &around,
        ));
        false
    });
}
