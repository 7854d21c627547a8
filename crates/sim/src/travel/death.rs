//! Player death, and respawning at the last fire or checkpoint.

use std::collections::BTreeMap;

use archipelago_content::{BundleRule, Item, ItemId, Keeping, Purpose, Stack, Table};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_utils::default;

use super::journeys::wake_at_checkpoint;
use crate::{
    base::{Activity, AddTickSystems, Facts, Player, Report, Slots, TickPhase, Vitals},
    items::ItemHandler,
    world::{PropState, time::skip_to},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Consequences, die_and_wake);
}

fn die_and_wake(
    mut player: Single<&mut Player>,
    facts: Res<Facts>,
    mut vitals: ResMut<Vitals>,
    mut handler: ItemHandler,
) {
    let now = *handler.around.clock;
    // A journey is finished first, since the story may offer it only once.
    if vitals.half_hearts == 0 && !matches!(player.activity, Activity::Dying | Activity::Leaving(_))
    {
        player.begin(Activity::Dying, now);
        handler.report(Report::PlayerDied);
    }
    // Dying in a set piece only loses the attempt, so there is no respawn.
    if player.activity != Activity::Dying
        || handler.around.sky.is_in_set_piece()
        || now
            < player
                .since
                .after(handler.around.content.tuning.actions.dying)
    {
        return;
    }
    let content = handler.around.content.clone();
    let rules = handler.around.rules();
    let wakes_at = rules.dying_takes.map(|time| now.after(time));
    let bundle = rules.bundle;
    let lost = take_bundle(bundle, &mut handler.pack.slots, &content.items, &facts);
    handler.report(Report::PlayerWoke {
        left_bundle: !lost.holds_nothing(),
    });
    if !lost.holds_nothing() {
        let at = handler.around.safe_ground(handler.position.0);
        let id = handler.things.new_id();
        handler.things.prop(
            id,
            content.tuning.bundle,
            at,
            PropState {
                contents: lost,
                ..default()
            },
        );
    }
    let rates = &content.tuning.vitals;
    vitals.revive(
        rates.half_hearts_after_death.get(),
        rates.after_death,
        rates,
    );
    if let Some(time) = wakes_at {
        handler
            .things
            .commands
            .run_system_cached_with(skip_to, time);
    }
    handler.things.commands.queue(wake_at_checkpoint);
}

fn take_bundle(
    rule: BundleRule,
    pack: &mut Slots,
    items: &Table<ItemId, Item>,
    facts: &Facts,
) -> Slots {
    let can_go = |item: &Item| item.keeping == Keeping::Ordinary && !facts.still_want(item);
    let is_gear = |item: &Item| {
        item.is_swung()
            || item.light.is_some()
            || item.fills_to.is_some()
            || matches!(item.purpose, Some(Purpose::Fish))
    };
    match rule {
        BundleRule::HalfTheFood => take_half_of_the_food(pack, |id| {
            items[id].is_food() && !facts.still_want(&items[id])
        }),
        BundleRule::FoodAndMaterials => pack
            .extract(|id| can_go(&items[id]) && !is_gear(&items[id]))
            .into_iter()
            .collect(),
        BundleRule::Everything => pack.extract(|id| can_go(&items[id])).into_iter().collect(),
    }
}

/// Removes and returns half of all the food, rounded up so that dying never beats eating. Items
/// with odd counts are rounded up and down in turn.
fn take_half_of_the_food(pack: &mut Slots, is_food: impl Fn(ItemId) -> bool) -> Slots {
    let mut totals = BTreeMap::<_, u16>::new();
    for stack in pack.stacks().filter(|stack| is_food(stack.item)) {
        totals
            .entry(stack.item)
            .and_modify(|total| *total = total.saturating_add(stack.count))
            .or_insert(stack.count);
    }
    let mut takes_the_odd_one = false;
    let halves = totals.into_iter().filter_map(|(item, total)| {
        let is_odd = total % 2 == 1;
        takes_the_odd_one ^= is_odd;
        let count = total / 2 + u16::from(is_odd && takes_the_odd_one);
        (count > 0).then_some(Stack::new(item, count))
    });
    halves.inspect(|&half| pack.remove(half)).collect()
}
