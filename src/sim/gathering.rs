//! Picking things up, picking them off plants, and drinking.

use bevy::prelude::*;

use super::{
    Loose, PropState, Refusal, Report, Standing, Step, Target, Tick, Vitals,
    hands::Hands,
    interaction::{Chosen, Verb},
    scatter,
};
use crate::content::{Share, Stack, Usage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (pick_up, gather, drink, take_bundle).chain().in_set(Step::Gathering));
}

fn pick_up(chosen: Res<Chosen>, mut loose: Query<&mut Loose>, mut hands: Hands) {
    let Some(Target { thing: Some((_, entity)), at, verb: Verb::PickUp(stack) }) = **chosen else { return };
    let Ok(mut loose) = loose.get_mut(entity) else { return };
    let rest = hands.pack.add(stack, &hands.around.content.items);
    if let Some(stack) = stack.with_count(stack.count - rest.map_or(0, |rest| rest.count)) {
        hands.report(Report::ItemPickedUp { stack, at });
    }
    if let Some(rest) = rest {
        loose.stack = rest;
        return hands.refuse(Refusal::PackFull);
    }
    hands.placer.commands.entity(entity).despawn();
    if let Some(source) = loose.source {
        scatter::regrow_later(source, &hands.around, &mut hands.placer.ledger);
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
