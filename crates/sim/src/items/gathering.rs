//! Picking things up, picking them off plants, and drinking.

use archipelago_content::{Share, Stack, Usage};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{
    hands::Hands,
    scatter::{self, Regrowth},
};
use crate::{
    base::{Position, Refusal, Report, Step, ThingId, Tick, Vitals},
    world::{Chosen, Loose, PropState, Standing, Target, Verb},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (pick_up, gather, drink, take_bundle).chain().in_set(Step::Gathering));
}

/// What has been dropped comes up together with the rest of its kind, so a tree's logs take one press.
fn pick_up(
    chosen: Res<Chosen>,
    mut lying: Query<(Entity, &ThingId, &Position, &mut Loose)>,
    mut regrowth: ResMut<Regrowth>,
    mut hands: Hands,
) {
    let Some(Target { thing: Some((_, first)), at: middle, verb: Verb::PickUp(wanted) }) = **chosen else {
        return;
    };
    let is_a_drop = lying.get(first).is_ok_and(|(.., loose)| loose.source.is_none());
    let sweep = 2.0 * hands.around.content.tuning.actions.reach.0;
    let taken = lying.iter_mut().filter(|(entity, _, at, loose)| {
        let is_alike = is_a_drop && loose.source.is_none() && loose.stack.item == wanted.item;
        *entity == first || (is_alike && hands.around.is_at_hand(middle, sweep, None, at.0))
    });
    let mut taken: Vec<_> = taken.collect();
    taken.sort_by_key(|&(entity, &id, ..)| (entity != first, id));
    for (entity, _, &Position(at), mut loose) in taken {
        let (stack, rest) = (loose.stack, hands.pack.add(loose.stack, &hands.around.content.items));
        if let Some(stack) = stack.with_count(stack.count - rest.map_or(0, |rest| rest.count)) {
            hands.report(Report::ItemPickedUp { stack, at });
        }
        if let Some(rest) = rest {
            loose.stack = rest;
            return hands.refuse(Refusal::PackFull);
        }
        hands.placer.commands.entity(entity).despawn();
        if let Some(source) = loose.source {
            scatter::regrow_later(source, &hands.around, &mut regrowth);
        }
    }
}

fn gather(chosen: Res<Chosen>, mut props: Query<(&Standing, &mut PropState)>, mut hands: Hands) {
    let Some(Target { thing: Some((thing, entity)), at, verb: Verb::Gather(stack) }) = **chosen else {
        return;
    };
    let Ok((standing, mut state)) = props.get_mut(entity) else { return };
    let content = &hands.around.content;
    let Some(Usage::Gather { regrows, .. }) = content.props[standing.kind].usage else { return };
    if !hands.pack.has_room_for(stack.item, &content.items) {
        return hands.refuse(Refusal::PackFull);
    }
    state.picked_until = hands.around.clock.after(regrows);
    hands.give(stack);
    hands.report(Report::PropGathered { thing, stack, at });
}

fn drink(chosen: Res<Chosen>, mut vitals: ResMut<Vitals>, mut hands: Hands) {
    let Some(Target { at, verb: Verb::Drink, .. }) = **chosen else { return };
    vitals.water = Share::FULL;
    hands.report(Report::WaterDrunk { at });

    let content = hands.around.content.clone();
    for empty in hands.pack.slots.extract(|item| content.items[item].fills_to.is_some()) {
        let full = Stack { item: content.items[empty.item].fills_to.unwrap_or(empty.item), ..empty };
        hands.give(full);
        hands.report(Report::ItemReceived(full));
        hands.report(Report::BottlesFilled);
    }
}

fn take_bundle(chosen: Res<Chosen>, mut states: Query<&mut PropState>, mut hands: Hands) {
    let Some(Target { thing: Some((_, entity)), at, verb: Verb::TakeBundle }) = **chosen else { return };
    let Ok(mut state) = states.get_mut(entity) else { return };
    for stack in state.contents.extract(|_| true) {
        hands.give(stack);
        hands.report(Report::ItemPickedUp { stack, at });
    }
    hands.placer.commands.entity(entity).despawn();
}
