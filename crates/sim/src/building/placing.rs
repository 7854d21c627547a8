//! Setting down the held prop, piece or seed.

use archipelago_content::{PropId, Refill, Stack, Usage};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::placement::Placement;
use crate::{
    base::*,
    items::ItemHandler,
    survival::fuelling::is_rained_on,
    world::{Fuel, PropState, Surroundings, camp::index_camp},
};

pub(crate) fn place_held(
    kind: PropId,
    aim: Vec2,
    handler: &mut ItemHandler,
) -> Result<(), Refusal> {
    let Placement { at, verdict } =
        Placement::aimed(kind, handler.position.0, aim, &handler.around);
    handler.outside_set_piece().and(verdict)?;
    if handler.around.content.props[kind].is_fire() && is_rained_on(&Position(at), &handler.around)
    {
        return Err(Refusal::TooWetToBurn);
    }
    let selected = handler.pack.selected;
    let fuel_left = handler
        .pack
        .slots
        .take(selected, 1)
        .map_or(1.0, Stack::freshness);
    let thing = handler.things.new_id();
    handler
        .things
        .prop(thing, kind, at, first_state(thing, kind, &handler.around));
    let content = &handler.around.content;
    if content.props[kind].is_fire() {
        let until = handler
            .around
            .clock
            .after_ticks((content.tuning.camp.new_fire_burns.ticks() as f32 * fuel_left) as u64);
        handler
            .things
            .commands
            .queue(move |world: &mut World| _ = world.resource_mut::<Fuel>().insert(thing, until));
    }
    handler.things.commands.queue(index_camp);
    handler.report(Report::PropPlaced { thing, kind, at });
    Ok(())
}

/// What bears or fills starts empty, so that setting it down again gains nothing.
fn first_state(thing: ThingId, kind: PropId, around: &Surroundings) -> PropState {
    let prop = &around.content.props[kind];
    let mut state = PropState::default();
    match (&prop.usage, prop.refills) {
        (_, Some(Refill::Rain(_))) => {
            state.picked_until = around.forecast().next_rain(*around.clock)
        }
        (Some(Usage::Gather { regrows, .. }), _) => {
            state.picked_until = around.refill_time(thing, prop, *regrows)
        }
        _ => {}
    }
    if let Some(regrows) = prop
        .crop
        .as_ref()
        .and(prop.felling.as_ref())
        .and_then(|felling| felling.regrows)
    {
        state.felled_until = around.refill_time(thing, prop, regrows);
    }
    state
}
