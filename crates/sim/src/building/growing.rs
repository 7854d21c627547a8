//! Hurrying crops with compost, keeping a camp clear of trees, and drinking from what catches rain.

use archipelago_content::{ItemId, Moment, Refill};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use crate::{
    base::*,
    items::ItemHandler,
    world::{InteractTarget, PropInstance, PropState, Surroundings, Target, Verb, is_interacting},
};

const TICKS_BETWEEN_ROUNDS: u64 = 300;

pub(super) fn plugin(app: &mut App) {
    let is_due = |clock: Res<Clock>| clock.0 % TICKS_BETWEEN_ROUNDS == 1;
    app.add_tick_systems(TickPhase::Upkeep, hold_back_stumps.run_if(is_due));
    app.add_tick_systems(TickPhase::Actions, drain_catcher.run_if(is_interacting));
}

pub(crate) type Plants<'w, 's> = Query<
    'w,
    's,
    (
        &'static ThingId,
        &'static PropInstance,
        &'static Position,
        &'static mut PropState,
    ),
>;

/// Spreads compost on the growing crop within reach that is nearest to the aim.
pub(crate) fn fertilise(
    compost: ItemId,
    aim: Vec2,
    plants: &mut Plants,
    handler: &mut ItemHandler,
) -> Result<(), Refusal> {
    let around = &handler.around;
    let now = *around.clock;
    let from = handler.position.0;
    let reach = around.content.tuning.actions.placing_reach.0;
    let aimed = from + aim.clamp_length_max(reach);
    let growing = plants.iter_mut().filter(|(id, instance, at, state)| {
        at.distance(from) <= reach
            && around.content.props[instance.kind].crop.is_some()
            && (state.is_picked(now) || state.is_felled(now))
            && around.is_at_hand(from, reach, Some(**id), at.0)
    });
    let (.., &Position(at), state) = growing
        .min_by_key(|&(id, _, at, _)| (at.distance(aimed).to_bits(), id))
        .ok_or(Refusal::NothingGrowing)?;
    let kept = 1.0 - around.content.tuning.camp.compost_saves.get();
    let state = state.into_inner();
    for until in [&mut state.picked_until, &mut state.felled_until] {
        *until = now.after_ticks((until.ticks_since(now) as f32 * kept) as u64);
    }
    handler.spend(compost);
    handler.report(Report::CueAt(Moment("Plant"), at));
    Ok(())
}

/// What is felled in a camp grows back only once the camp has gone.
fn hold_back_stumps(mut props: Plants, around: Surroundings) {
    let now = *around.clock;
    for (id, instance, at, mut state) in &mut props {
        if matches!(id, ThingId::Mapped(_))
            && state.is_felled(now)
            && let Some(regrows) = around.content.props[instance.kind]
                .felling
                .as_ref()
                .and_then(|felling| felling.regrows)
        {
            state.felled_until = if around.camp.is_near(around.tile_at(at.0)) {
                Clock::NEVER
            } else {
                state.felled_until.min(now.after(regrows))
            };
        }
    }
}

fn drain_catcher(
    chosen: Res<InteractTarget>,
    around: Surroundings,
    mut props: Query<(&PropInstance, &mut PropState)>,
) {
    if let Some(Target {
        thing: Some((_, entity)),
        verb: Verb::Drink,
        ..
    }) = **chosen
        && let Ok((instance, mut state)) = props.get_mut(entity)
        && let Some(Refill::Rain(drinks)) = around.content.props[instance.kind].refills
    {
        let has_been_topped_up = *around.clock >= state.ready_at;
        state.drinks_taken = if has_been_topped_up {
            1
        } else {
            state.drinks_taken.saturating_add(1)
        };
        state.ready_at = around.forecast().next_rain(*around.clock);
        if state.drinks_taken >= drinks.get() {
            state.picked_until = state.ready_at;
        }
    }
}
