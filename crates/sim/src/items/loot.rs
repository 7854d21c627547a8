//! Drops from felling and hunting, which fly to the player from close by.

use archipelago_content::Stack;
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::item_handler::ItemHandler;
use crate::{
    base::{AddTickSystems, Clock, Player, Position, Report, ThingId, TickPhase},
    is_on_an_island,
    world::GroundItem,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Consequences, collect.run_if(is_on_an_island));
}

/// The island's ground items that are loot. They are listed so that a tick needn't look at the rest.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Loot(Vec<LootDrop>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LootDrop {
    thing: ThingId,
    at: Vec2,
    /// It lies still until then, so that the player sees what fell.
    flies_from: Clock,
}

impl Loot {
    /// Drops a stack near `from`, as loot.
    pub(crate) fn scatter(&mut self, stack: Stack, from: Vec2, handler: &mut ItemHandler) {
        let (thing, at) = handler.drop_item(stack, from);
        let delay = handler.around.content.tuning.actions.loot_delay;
        self.0.push(LootDrop {
            thing,
            at,
            flies_from: handler.around.clock.after(delay),
        });
    }
}

fn collect(
    mut loot: ResMut<Loot>,
    player: Single<&Player>,
    mut lying: Query<(Entity, &ThingId, &Position, &mut GroundItem)>,
    mut handler: ItemHandler,
) {
    if !player.is_in_control() {
        return;
    }
    let range = handler.around.content.tuning.actions.loot_reach.0;
    let from = handler.position.0;
    loot.0.retain(|drop| {
        if *handler.around.clock < drop.flies_from || drop.at.distance(from) > range {
            return true;
        }
        // The player may have picked it up by hand.
        let Some((entity, _, &Position(at), mut item)) =
            lying.iter_mut().find(|&(_, &id, ..)| id == drop.thing)
        else {
            return false;
        };
        if !handler.around.is_at_hand(from, range, None, at) {
            return true;
        }

        let (taken, is_any_left) = handler.take_from_ground(entity, &mut item);
        if let Some(stack) = taken {
            handler.report(Report::LootCollected { stack, at });
        }
        is_any_left
    });
}
