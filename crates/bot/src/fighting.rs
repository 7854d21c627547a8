//! The bot's combat reflexes, which interrupt any task when a creature or a missile is close.

use std::f32::consts::TAU;

use archipelago_content::{ItemId, Stance};
use archipelago_sim::{
    Activity, Creature, HOTBAR_SLOTS, Intent, PlayerCommand, ThingId,
    combat::Missile,
    creatures::{CreatureState, walkability::is_straight},
};
use bevy_math::prelude::*;
use bevy_utils::default;

use crate::{needs, view::BotView};

/// The distance, in pixels, at which the bot engages an attacker or its quarry.
const ENGAGES: f32 = 56.0;
/// The bot rolls aside this many ticks before a lunge.
const DODGES_AHEAD_TICKS: u64 = 4;
/// The bot sidesteps a missile that will pass within `CLEARANCE` pixels in `LOOKS_AHEAD_SECONDS`.
const CLEARANCE: f32 = 3.0;
const LOOKS_AHEAD_SECONDS: f32 = 0.45;
const SIDESTEP: f32 = 18.0;

/// A bot that isn't nimble stands and trades blows.
pub fn react(view: &BotView, quarry: Option<ThingId>, is_nimble: bool) -> Option<Intent> {
    let mut intent = evade_missiles(view).or_else(|| fight(view, quarry, is_nimble))?;
    if intent.commands.is_empty() && view.player.activity == Activity::Free {
        intent.commands.extend(needs::heal_command(view));
    }
    Some(intent)
}

fn evade_missiles(view: &BotView) -> Option<Intent> {
    let position = view.position();
    let radius = view.content().tuning.movement.radius.0;
    let missiles = &view.missiles;
    let passes_within = |missile: &Missile, point: Vec2, seconds: f32| {
        let when = ((point - missile.at).dot(missile.velocity)
            / missile.velocity.length_squared().max(1.0))
        .clamp(0.0, seconds);
        point.distance(missile.at + missile.velocity * when) - missile.radius() - radius
    };
    let room_at = |point, seconds| {
        missiles
            .iter()
            .map(|missile| passes_within(missile, point, seconds))
            .fold(f32::MAX, f32::min)
    };
    if room_at(position, LOOKS_AHEAD_SECONDS) > CLEARANCE {
        return None;
    }
    let nav_grid = (0..16).map(|step| Vec2::from_angle(step as f32 * TAU / 16.0));
    let nav_grid = nav_grid.filter(|&way| view.around().is_walkable(position + way * SIDESTEP));
    let walk = nav_grid.max_by(|a, b| {
        room_at(position + *a * SIDESTEP, 1.0).total_cmp(&room_at(position + *b * SIDESTEP, 1.0))
    })?;
    let now = *view.progress.clock;
    let is_imminent = |missile: &Missile| {
        missile.armed_at.ticks_since(now) <= DODGES_AHEAD_TICKS
            && passes_within(missile, position, 0.1) <= 1.0
    };
    Some(Intent {
        walk,
        commands: Vec::from_iter(
            missiles
                .iter()
                .any(is_imminent)
                .then_some(PlayerCommand::Dodge),
        ),
        ..default()
    })
}

fn fight(view: &BotView, quarry: Option<ThingId>, is_nimble: bool) -> Option<Intent> {
    let content = view.content();
    let around = view.around();
    let position = view.position();
    let foes = view
        .nearby
        .creatures
        .iter()
        .filter(|(_, id, at, creature)| {
            let is_foe = creature.stance == Stance::Attack || Some(**id) == quarry;
            let range = if view.run.is_some() {
                f32::MAX
            } else {
                ENGAGES
            };
            is_foe
                && creature.is_tangible()
                && at.distance(position) <= range
                && around.is_in_sight(position, at.0)
        });
    let mut foes: Vec<_> = foes
        .map(|(_, id, at, creature)| (id, at.0 - position, creature))
        .collect();
    foes.sort_by_key(|&(id, offset, creature)| {
        (
            (offset.length() - content.creatures[creature.kind].radius.0) as i32,
            id,
        )
    });
    if is_nimble
        && let Some(intent) = foes
            .iter()
            .find_map(|&(_, offset, creature)| keep_clear(offset, creature, view))
    {
        return Some(intent);
    }
    let &(_, offset, creature) = foes.first()?;
    let species = &content.creatures[creature.kind];
    let at = position + offset;
    let held = view.progress.pack.held();
    if let Some(better) = best_weapon(view).filter(|&best| Some(best) != held) {
        return view.way_to_hold(better).map(Intent::from);
    }
    if held.is_some_and(|item| {
        !content.items[item].can_be_swung() || content.weapon(held).shot.is_some()
    }) && let Some(empty) = view.progress.pack.slots[..HOTBAR_SLOTS]
        .iter()
        .position(Option::is_none)
    {
        return Some(PlayerCommand::Select(empty).into());
    }
    if offset.length() - species.radius.0 <= 0.8 * content.weapon(held).reach.0 {
        let commands = Vec::from_iter(
            (view.player.activity == Activity::Free).then_some(PlayerCommand::Use(offset)),
        );
        return Some(Intent {
            commands,
            ..Intent::walking(offset.normalize_or_zero())
        });
    }
    (is_straight(
        position,
        at,
        content.tuning.movement.radius.0 - 1.0,
        &[],
        around,
    ) && !around.is_slippery(position + offset.clamp_length_max(8.0)))
    .then(|| Intent::walking(offset.normalize()))
}

/// Avoids a coming attack, by walking if there is time and otherwise by rolling.
fn keep_clear(offset: Vec2, creature: &Creature, view: &BotView) -> Option<Intent> {
    let content = view.content();
    let species = &view.content().creatures[creature.kind];
    let attack = creature.attack(species)?;
    let ticks_to_go = match creature.state {
        CreatureState::WindingUp => creature
            .since
            .after(attack.wind_up)
            .ticks_since(*view.progress.clock),
        CreatureState::Lunging => 0,
        _ => return None,
    };
    let reach = attack.reach.0 + species.radius.0 + content.tuning.movement.radius.0 + CLEARANCE;
    let ahead = (-offset).dot(creature.facing);
    let aside = creature.facing.perp_dot(-offset);
    let is_in_the_way = aside.abs() < reach
        && (-species.radius.0..attack.lunge.0.0 * attack.lunge.1.get() + reach).contains(&ahead);
    // An ordinary creature can be interrupted, so keep striking until the last moment. Avoid a boss
    // throughout its wind-up, and back away from one that is about to shoot.
    let warning = if species.phases.is_some() {
        u64::MAX
    } else {
        DODGES_AHEAD_TICKS
    };
    if attack
        .missile
        .is_some_and(|missile| missile.erupts_after.is_none())
        && species.phases.is_some()
        && offset.length() < ENGAGES
    {
        return Some(Intent::walking(-offset.normalize_or(Vec2::X)));
    }
    if !is_in_the_way || ticks_to_go > warning {
        return None;
    }
    let sides = [aside.signum(), -aside.signum()].map(|side| creature.facing.perp() * side);
    let walk = sides
        .into_iter()
        .find(|&side| view.around().is_walkable(view.position() + side * SIDESTEP))
        .unwrap_or(sides[0]);
    let is_upon_it = ticks_to_go <= DODGES_AHEAD_TICKS && ahead < reach + 2.0 * SIDESTEP;
    Some(Intent {
        walk,
        commands: Vec::from_iter(is_upon_it.then_some(PlayerCommand::Dodge)),
        ..default()
    })
}

/// The carried item that does the most damage when swung, with ties going to the longer reach.
fn best_weapon(view: &BotView) -> Option<ItemId> {
    let content = view.content();
    let items = view.progress.pack.slots.stacks().map(|stack| stack.item);
    let swung = items.filter(|&item| {
        content.items[item].can_be_swung() && content.weapon(Some(item)).shot.is_none()
    });
    swung.max_by_key(|&item| {
        (
            content.weapon(Some(item)).damage,
            content.weapon(Some(item)).reach.0 as u32,
            item,
        )
    })
}
