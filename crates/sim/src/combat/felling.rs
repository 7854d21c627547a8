//! Felling trees and breaking boulders.

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::swinging::Swing;
use crate::{
    base::{
        Activity, AddTickSystems, Clock, Player, Position, Refusal, Report, ThingId, TickPhase,
    },
    is_on_an_island,
    items::{ItemHandler, Loot},
    world::{Collider, PropInstance, PropState, reach},
};

/// The cosine of the half-angle of a swing at a prop. The arc is wide, since players aim at a
/// tree's crown and the hit lands on its trunk.
const ARC: f32 = -0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(
        TickPhase::Actions,
        strike
            .run_if(resource_equals(Swing::MeetsNoCreature))
            .run_if(is_on_an_island),
    );
}

fn strike(
    player: Single<&Player>,
    mut props: Query<(Entity, &ThingId, &Position, &PropInstance, &mut PropState)>,
    mut loot: ResMut<Loot>,
    mut handler: ItemHandler,
) {
    let now = *handler.around.clock;
    let actions = &handler.around.content.tuning.actions;
    let Activity::Swinging(item) = player.activity else {
        return;
    };
    let content = handler.around.content.clone();
    let from = handler.position.0;
    let reach = actions.reach.0;
    let held = item.and_then(|item| content.items.get(item));
    let tool = held.and_then(|held| held.tool());
    // A missed sword swing ignores props that regrow, such as trees, but can still hit a gate.
    let is_sword = tool.is_none() && held.is_some_and(|held| held.weapon.is_some());
    let in_arc = props
        .iter_mut()
        .filter_map(|(entity, &thing, at, instance, state)| {
            let felling = content.props[instance.kind]
                .felling
                .as_ref()
                .filter(|felling| {
                    !state.is_felled(now) && (!is_sword || felling.regrows.is_none())
                })?;
            let footprint = handler.around.footprint(thing, at.0);
            let apart = from.distance(from.clamp(footprint.min, footprint.max));
            let is_ahead = (footprint.center() - from)
                .normalize_or(player.facing)
                .dot(player.facing)
                >= ARC;
            let power = tool
                .filter(|tool| tool.kind == felling.tool)
                .map(|tool| tool.power);
            let rank = (power.is_none(), apart.to_bits(), thing, entity);
            let is_struck = is_ahead && handler.around.is_at_hand(from, reach, Some(thing), at.0);
            is_struck.then_some((rank, power, felling, at.0, instance.kind, state))
        });
    let Some(((.., thing, entity), power, felling, at, kind, mut state)) =
        in_arc.min_by_key(|(rank, ..)| *rank)
    else {
        return;
    };
    let Some(power) = power else {
        return handler.refuse(Refusal::WrongTool(kind));
    };

    state.damage = state.damage.saturating_add(power);
    handler.report(Report::PropStruck { thing, kind, at });
    if state.damage >= felling.strength {
        state.damage = 0;
        state.felled_until = felling.regrows.map_or(Clock::NEVER, |time| now.after(time));
        if felling.regrows.is_none() {
            handler.things.commands.entity(entity).remove::<Collider>();
            handler.things.commands.run_system_cached(reach::survey);
        }
        handler.report(Report::PropFelled { thing, kind, at });
        for &stack in felling.drops.iter() {
            loot.scatter(stack, at, &mut handler);
        }
    }
}
