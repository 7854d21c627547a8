//! Picking things up, picking them off plants, and drinking.

use archipelago_content::{Share, Stack, Usage};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{
    item_handler::ItemHandler,
    scatter::{self, Regrowth},
};
use crate::{
    base::{AddTickSystems, Position, Refusal, Report, ThingId, TickPhase, Vitals},
    world::{GroundItem, InteractTarget, PropInstance, PropState, Target, Verb, is_interacting},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Actions,
        (pick_up, gather, drink, take_bundle).run_if(is_interacting),
    );
}

/// Picks up a ground item. A drop brings nearby drops of the same item, so a tree's logs take one
/// press.
fn pick_up(
    chosen: Res<InteractTarget>,
    mut lying: Query<(Entity, &ThingId, &Position, &mut GroundItem)>,
    mut regrowth: ResMut<Regrowth>,
    mut handler: ItemHandler,
) {
    let Some(Target {
        thing: Some((_, first)),
        at: middle,
        verb: Verb::PickUp(wanted),
    }) = **chosen
    else {
        return;
    };
    let is_a_drop = lying
        .get(first)
        .is_ok_and(|(.., ground_item)| ground_item.source.is_none());
    let sweep = 2.0 * handler.around.content.tuning.actions.reach.0;
    let taken = lying.iter_mut().filter(|(entity, _, at, ground_item)| {
        let is_alike =
            is_a_drop && ground_item.source.is_none() && ground_item.stack.item == wanted.item;
        *entity == first || (is_alike && handler.around.is_at_hand(middle, sweep, None, at.0))
    });
    let mut taken: Vec<_> = taken.collect();
    taken.sort_by_key(|&(entity, &id, ..)| (entity != first, id));
    for (entity, _, &Position(at), mut ground_item) in taken {
        let (taken, is_any_left) = handler.take_from_ground(entity, &mut ground_item);
        if let Some(stack) = taken {
            handler.report(Report::ItemPickedUp { stack, at });
        }
        if is_any_left {
            return handler.refuse(Refusal::PackFull);
        }
        if let Some(source) = ground_item.source {
            scatter::regrow_later(source, &handler.around, &mut regrowth);
        }
    }
}

fn gather(
    chosen: Res<InteractTarget>,
    mut props: Query<(&PropInstance, &mut PropState)>,
    mut handler: ItemHandler,
) {
    let Some(Target {
        thing: Some((thing, entity)),
        at,
        verb: Verb::Gather(stack),
    }) = **chosen
    else {
        return;
    };
    let Ok((instance, mut state)) = props.get_mut(entity) else {
        return;
    };
    let content = handler.around.content.clone();
    let prop = &content.props[instance.kind];
    let Some(Usage::Gather { regrows, .. }) = prop.usage else {
        return;
    };
    if !handler.pack.has_room_for(stack.item, &content.items) {
        return handler.refuse(Refusal::PackFull);
    }
    state.picked_until = handler.around.refill_time(thing, prop, regrows);
    handler.give(stack);
    handler.report(Report::PropGathered { thing, stack, at });
    if let Some(seed) = prop.crop.as_ref().and_then(|crop| crop.seed) {
        handler.receive(Stack::one(seed));
    }
}

fn drink(chosen: Res<InteractTarget>, mut vitals: ResMut<Vitals>, mut handler: ItemHandler) {
    let Some(Target {
        at,
        verb: Verb::Drink,
        ..
    }) = **chosen
    else {
        return;
    };
    vitals.water = Share::FULL;
    handler.report(Report::WaterDrunk { at });

    let content = handler.around.content.clone();
    for empty in handler
        .pack
        .slots
        .extract(|item| content.items[item].fills_to.is_some())
    {
        let full = Stack {
            item: content.items[empty.item].fills_to.unwrap_or(empty.item),
            ..empty
        };
        handler.receive(full);
        handler.report(Report::BottlesFilled);
    }
}

fn take_bundle(
    chosen: Res<InteractTarget>,
    mut states: Query<&mut PropState>,
    mut handler: ItemHandler,
) {
    let Some(Target {
        thing: Some((_, entity)),
        at,
        verb: Verb::TakeBundle,
    }) = **chosen
    else {
        return;
    };
    let Ok(mut state) = states.get_mut(entity) else {
        return;
    };
    for stack in state.contents.extract(|_| true) {
        handler.give(stack);
        handler.report(Report::ItemPickedUp { stack, at });
    }
    handler.things.commands.entity(entity).despawn();
}
