//! Opens a game that may have been saved with other content, or by an earlier version.

use archipelago_content::{Content, Fact, Keeping};
use bevy_ecs::prelude::*;

use super::{restoring::LeftOut, snapshot::Snapshot, unstranding};
use crate::{creatures::spawning, items::scatter};

impl Snapshot {
    /// Returns bound items to the pack. Loading with content that lacks an item leaves it on the
    /// ground, even one that can't be dropped.
    fn reclaim_bound_items(&mut self, content: &Content) {
        let Self {
            islands,
            pack,
            facts,
            run: None,
            ..
        } = self
        else {
            return;
        };
        // The pack can't be rearranged while it holds something that the content lacks.
        if !pack
            .slots
            .stacks()
            .all(|stack| content.items.contains(stack.item))
        {
            return;
        }
        for island in islands.values_mut() {
            island.ground_items.retain(|_, (_, ground_item)| {
                let item = ground_item.stack.item;
                let is_lost = content
                    .items
                    .get(item)
                    .is_some_and(|item| item.keeping == Keeping::Bound)
                    && ground_item.source.is_none()
                    && facts.contains(&Fact::Found(item))
                    && pack.count(item) == 0;
                !is_lost
                    || pack
                        .add(ground_item.stack, &content.items)
                        .map(|rest| ground_item.stack = rest)
                        .is_some()
            });
        }
    }
}

/// Restores a game that may have been saved with other maps, or broken by an earlier version, and
/// repairs it so that it can go on. A valid game is restored exactly.
pub fn load(world: &mut World, mut game: Snapshot) -> LeftOut {
    let content = world.resource::<Content>().clone();
    game.reclaim_bound_items(&content);
    // Migration: format 1 has no arrival point, and the player's position can't be trusted as one.
    for (&id, island) in &mut game.islands {
        island.arrived_at = island
            .arrived_at
            .or(content.levels.get(id).map(|level| level.start));
    }
    let left_out = game.restore(world);
    unstranding::adopt_entrance(world);
    unstranding::settle(world);
    left_out
}

/// Stocks an edited map's new spawners and scatters at once, since the game may be paused.
pub fn restock(world: &mut World) {
    let stocked = (world.run_system_cached(scatter::restock))
        .and_then(|()| world.run_system_cached(spawning::restock));
    stocked.expect("a game is in the world");
}
