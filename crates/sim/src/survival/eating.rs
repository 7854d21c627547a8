//! Eating, drinking from a bottle and bandaging.

use archipelago_content::{Meal, Share, Stack, VitalRates};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{
        AddTickSystems, Clock, Intent, Player, PlayerCommand, Refusal, Report, TickPhase, Vitals,
        has_commands,
    },
    items::ItemHandler,
};

/// A need at or above this level counts as full, so it is no reason to consume an item.
const SATED: f32 = 0.97;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, consume_from_menu.run_if(has_commands));
}

fn consume_from_menu(
    intent: Res<Intent>,
    player: Single<&Player>,
    mut vitals: ResMut<Vitals>,
    mut handler: ItemHandler,
) {
    for command in intent.commands.iter().filter(|_| player.is_in_control()) {
        if let PlayerCommand::Consume(index) = *command {
            consume(index, &mut vitals, &mut handler);
        }
    }
}

pub(crate) fn consume(index: usize, vitals: &mut Vitals, handler: &mut ItemHandler) {
    let content = handler.around.content.clone();
    let Some(Stack { item, .. }) = handler.pack.slots.stack(index) else {
        return;
    };
    let Some(meal) = content.items[item].meal() else {
        return;
    };
    let rates = &content.tuning.vitals;
    let now = *handler.around.clock;
    if !would_help(meal, vitals, now, rates) {
        return handler.refuse(Refusal::NotNeeded);
    }
    handler.pack.slots.take(index, 1);
    vitals.food = vitals.food.plus(meal.food.get());
    vitals.water = vitals.water.plus(meal.water.get());
    vitals.warmth = vitals.warmth.plus(meal.warmth.get());
    vitals.heal(meal.half_hearts, rates);
    vitals.protected_until.extend(
        meal.wards
            .map(|hazard| (hazard, now.after(rates.ward_lasts))),
    );
    vitals
        .boons
        .extend(meal.boon.map(|boon| (boon, now.after(rates.ward_lasts))));
    if let Some(left) = meal.leaves {
        handler.give(Stack::one(left));
    }
    handler.report(Report::ItemConsumed(item));
}

fn would_help(meal: Meal, vitals: &Vitals, now: Clock, rates: &VitalRates) -> bool {
    let helps = |gain: Share, level: Share| !gain.is_empty() && level.get() < SATED;
    helps(meal.food, vitals.food)
        || helps(meal.water, vitals.water)
        || helps(meal.warmth, vitals.warmth)
        || meal.boon.is_some_and(|boon| !vitals.has_boon(boon, now))
        || (meal.half_hearts > 0 && vitals.is_hurt(rates))
        || meal
            .wards
            .is_some_and(|hazard| !vitals.is_protected(hazard, now))
}
