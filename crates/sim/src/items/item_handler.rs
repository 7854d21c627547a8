//! Gives items to the player or drops them within reach, so that none is ever lost.

use std::f32::consts::PI;

use archipelago_content::{ItemId, Keeping, Stack};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use rand::RngExt;

use crate::{
    GroundItem, ThingId,
    base::{Pack, Player, Position, Refusal, Report},
    world::{Surroundings, ThingSpawner},
};

/// How far a dropped item lands from its origin. It goes down the screen, so nobody stands over it.
const TOSS: std::ops::Range<f32> = 9.0..18.0;
const TOSSES: usize = 8;

#[derive(SystemParam)]
pub(crate) struct ItemHandler<'w, 's> {
    pub pack: ResMut<'w, Pack>,
    pub things: ThingSpawner<'w, 's>,
    pub around: Surroundings<'w>,
    pub position: Single<'w, 's, &'static Position, With<Player>>,
    reports: MessageWriter<'w, Report>,
}

impl ItemHandler<'_, '_> {
    pub fn report(&mut self, report: Report) {
        self.reports.write(report);
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.report(Report::Refused(refusal));
    }

    /// Refuses during a set piece, which restores the pack afterwards, so nothing made or placed
    /// there would last.
    pub fn outside_set_piece(&self) -> Result<(), Refusal> {
        if self.around.sky.is_in_set_piece() {
            Err(Refusal::InASetPiece)
        } else {
            Ok(())
        }
    }

    /// Puts a stack in the pack, and what doesn't fit on the ground.
    pub fn give(&mut self, stack: Stack) {
        let items = &self.around.content.items;
        let Some(mut rest) = self.pack.add(stack, items) else {
            return;
        };
        // An item that can't be dropped displaces one that can.
        let is_ordinary = |stack: Stack| items[stack.item].keeping == Keeping::Ordinary;
        if !is_ordinary(rest)
            && let Some(index) = self
                .pack
                .slots
                .iter()
                .rposition(|slot| slot.is_some_and(is_ordinary))
            && let Some(displaced) = self.pack.slots.take(index, u16::MAX)
        {
            self.pack
                .slots
                .put_back(index, std::mem::replace(&mut rest, displaced));
        }
        self.drop_item(rest, self.position.0);
        self.refuse(Refusal::PackFull);
    }

    /// Gives a stack, and reports it as received.
    pub fn receive(&mut self, stack: Stack) {
        self.give(stack);
        self.report(Report::ItemReceived(stack));
    }

    /// Takes one of an item out of the pack for good. Returns whether there was one.
    pub fn spend(&mut self, item: ItemId) -> bool {
        let stack = Stack::one(item);
        let has_one = self.pack.has(stack);
        if has_one {
            self.pack.remove(stack);
            self.report(Report::ItemSpent(stack));
        }
        has_one
    }

    /// Moves as much of a ground item into the pack as fits, and despawns it if that is all. Returns what was
    /// taken, and whether any is left.
    pub fn take_from_ground(
        &mut self,
        entity: Entity,
        lying: &mut GroundItem,
    ) -> (Option<Stack>, bool) {
        let stack = lying.stack;
        let rest = self.pack.add(stack, &self.around.content.items);
        match rest {
            Some(rest) => lying.stack = rest,
            None => self.things.commands.entity(entity).despawn(),
        }
        (
            stack.with_count(stack.count - rest.map_or(0, |rest| rest.count)),
            rest.is_some(),
        )
    }

    /// Drops a stack near `from`, where the player can pick it up. Returns it, and where it lands.
    pub fn drop_item(&mut self, stack: Stack, from: Vec2) -> (ThingId, Vec2) {
        let rng = &mut self.things.rng;
        let mut spots = std::iter::repeat_with(|| {
            from + Vec2::from_angle(rng.random_range(0.0..PI)) * rng.random_range(TOSS)
        })
        .take(TOSSES);
        let spot = spots.find(|&spot| {
            self.around.is_walkable(spot)
                && self.around.depth_at(spot) < 0.0
                && !self.around.is_on_a_deck(spot)
                && !self.around.is_slippery(spot)
                && self.around.is_at_hand(from, TOSS.end, None, spot)
        });
        let spot = spot.unwrap_or_else(|| self.around.safe_ground(from));
        let thing = self.things.item(stack, spot, None);
        self.report(Report::ItemDropped { thing, from });
        (thing, spot)
    }
}
