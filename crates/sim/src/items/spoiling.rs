//! Fresh food goes stale, and then spoils. Food on other islands catches up when the player returns.

use archipelago_content::{Stack, Usage};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::*,
    world::{GroundItem, PropInstance, PropState, Surroundings},
};

const TICKS_BETWEEN_ROUNDS: u64 = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Upkeep,
        (age_pack, age_stores).run_if(is_on_an_island),
    );
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ageing {
    /// When the food in the pack was last aged.
    pack: Clock,
    /// Since when the difficulty has let food spoil. Stores on other islands age by no more than that.
    spoils_since: Option<Clock>,
}

/// When the food in the island's chests and bundles, and on its ground, was last aged.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct StoresAgedAt(Clock);

/// `None` if the stack never spoils.
pub fn ticks_until_spoiled(stack: Stack, around: &Surroundings) -> Option<u64> {
    Some((lifetime(stack, around)? * stack.freshness()) as u64)
}

/// In ticks, from fresh to spoiled.
fn lifetime(stack: Stack, around: &Surroundings) -> Option<f32> {
    let item = around
        .content
        .items
        .get(stack.item)
        .filter(|item| !item.is_for_story())?;
    Some(around.rules().fresh_for?.ticks() as f32 * item.keeps?.0)
}

/// The ticks to age by, if a round is due.
fn take_round(spoils_since: Option<Clock>, aged_at: &mut Clock, now: Clock) -> Option<u64> {
    let ticks = now.ticks_since(spoils_since?.max(*aged_at));
    (ticks >= TICKS_BETWEEN_ROUNDS).then(|| {
        *aged_at = now;
        ticks
    })
}

/// Ages the stack in a slot. If it spoils, it becomes what it spoils to, or else nothing.
fn age(
    slot: &mut Option<Stack>,
    ticks: u64,
    is_carried: bool,
    around: &Surroundings,
) -> Option<Report> {
    let stack = slot.as_mut()?;
    let added = ticks as f32 / lifetime(*stack, around)? * f32::from(Stack::SPOILED);
    stack.staleness = stack.staleness.saturating_add(added.ceil() as u16);
    let stack = slot.take_if(|stack| stack.staleness >= Stack::SPOILED)?;
    let into = around.content.items[stack.item]
        .spoils_to
        .or(around.content.survival.compost);
    *slot = into.map(|item| Stack::new(item, stack.count));
    Some(Report::FoodSpoiled {
        stack,
        into,
        is_carried,
    })
}

/// Ages every slot. What food spoils to joins a stack of the same, if one has room, which frees its slot.
fn age_slots(
    slots: &mut Slots,
    ticks: u64,
    is_carried: bool,
    around: &Surroundings,
) -> Vec<Report> {
    let aged = slots
        .slots_mut()
        .iter_mut()
        .map(|slot| age(slot, ticks, is_carried, around));
    let spoiled = Vec::from_iter(
        aged.enumerate()
            .filter_map(|(index, report)| Some((index, report?))),
    );
    for &(index, _) in &spoiled {
        let Some(stack) = slots.take(index, u16::MAX) else {
            continue;
        };
        let alike = Vec::from_iter((0..slots.len()).filter(|&other| {
            slots
                .stack(other)
                .is_some_and(|other| other.item == stack.item)
        }));
        if let Some(rest) = slots.add_within(alike.into_iter(), stack, &around.content.items) {
            slots.put_back(index, rest);
        }
    }
    spoiled.into_iter().map(|(_, report)| report).collect()
}

fn age_pack(
    mut ageing: ResMut<Ageing>,
    mut pack: ResMut<Pack>,
    around: Surroundings,
    mut reports: MessageWriter<Report>,
) {
    let now = *around.clock;
    ageing.spoils_since = around
        .rules()
        .fresh_for
        .and(ageing.spoils_since.or(Some(now)));
    if let Some(ticks) = take_round(ageing.spoils_since, &mut ageing.pack, now) {
        reports.write_batch(age_slots(&mut pack.slots, ticks, true, &around));
    }
}

fn age_stores(
    ageing: Res<Ageing>,
    mut aged_at: ResMut<StoresAgedAt>,
    mut props: Query<(&PropInstance, &mut PropState)>,
    mut lying: Query<(Entity, &mut GroundItem)>,
    around: Surroundings,
    mut commands: Commands,
    mut reports: MessageWriter<Report>,
) {
    let Some(ticks) = take_round(ageing.spoils_since, &mut aged_at.0, *around.clock) else {
        return;
    };
    for (instance, mut state) in &mut props {
        if !state.contents.is_empty()
            && !matches!(
                around.content.props[instance.kind].usage,
                Some(Usage::Station)
            )
        {
            reports.write_batch(age_slots(&mut state.contents, ticks, false, &around));
        }
    }
    // What a scatter grew is still alive.
    for (entity, mut item) in lying.iter_mut().filter(|(_, item)| item.source.is_none()) {
        let mut slot = Some(item.stack);
        reports.write_batch(age(&mut slot, ticks, false, &around));
        match slot {
            Some(stack) => item.stack = stack,
            None => commands.entity(entity).despawn(),
        }
    }
}
