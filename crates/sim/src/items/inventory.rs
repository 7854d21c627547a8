//! Moving stacks within the pack, to a chest and to the ground.

use archipelago_content::{Item, ItemId, Keeping, Moment, Stack, Table};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::item_handler::ItemHandler;
use crate::{
    base::{
        AddTickSystems, HOTBAR_SLOTS, Holder, Intent, Modal, PlayerCommand, Refusal, Report, Slot,
        Slots, ThingId, TickPhase, has_commands,
    },
    world::PropState,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, move_stacks.run_if(has_commands));
}

/// The slots that a menu shows. With no chest open, the chest has none.
struct OpenSlots<'a> {
    pack: &'a mut Slots,
    chest: &'a mut Slots,
    items: &'a Table<ItemId, Item>,
}

fn move_stacks(
    intent: Res<Intent>,
    modal: Res<Modal>,
    mut props: Query<(&ThingId, &mut PropState)>,
    mut handler: ItemHandler,
) {
    for &command in &intent.commands {
        let content = handler.around.content.clone();
        let mut no_chest = Slots::default();
        let open = match *modal {
            Modal::Chest(open) => props.iter_mut().find(|(id, _)| **id == open),
            _ => None,
        };
        let chest = open.map_or(&mut no_chest, |(_, state)| &mut state.into_inner().contents);
        let mut open_slots = OpenSlots {
            pack: &mut handler.pack.slots,
            chest,
            items: &content.items,
        };
        if open_slots.would_lose_bound_item(command) {
            handler.refuse(Refusal::TooPrecious);
            continue;
        }
        match command {
            PlayerCommand::Select(index) if index < HOTBAR_SLOTS => handler.pack.selected = index,
            PlayerCommand::Drop { from, count } => {
                if let Some(stack) = open_slots.take(from, count) {
                    handler.drop_item(stack, handler.position.0);
                }
            }
            PlayerCommand::Move { from, to, count } => open_slots.move_stack(from, to, count),
            PlayerCommand::Transfer(from) => open_slots.transfer(from),
            // The hotbar stays as the player laid it out.
            PlayerCommand::Sort(Holder::Pack) => {
                open_slots.pack.sort_from(HOTBAR_SLOTS, &content.items)
            }
            PlayerCommand::Sort(Holder::Chest) => open_slots.chest.sort_from(0, &content.items),
            _ => {}
        }
        if matches!(
            command,
            PlayerCommand::Move { .. } | PlayerCommand::Transfer(_) | PlayerCommand::Sort(_)
        ) {
            handler.report(Report::Cue(Moment("MoveStack")));
        }
    }
}

impl OpenSlots<'_> {
    fn of(&mut self, holder: Holder) -> &mut Slots {
        match holder {
            Holder::Pack => self.pack,
            Holder::Chest => self.chest,
        }
    }

    fn would_lose_bound_item(&self, command: PlayerCommand) -> bool {
        let leaving =
            match command {
                PlayerCommand::Drop { from, .. } => from,
                PlayerCommand::Transfer(from) if !self.chest.is_empty() => from,
                PlayerCommand::Move { from, to, .. } if from.0 != to.0 => {
                    if from.0 == Holder::Pack { from } else { to }
                }
                _ => return false,
            };
        let stack = self
            .pack
            .stack(leaving.1)
            .filter(|_| leaving.0 == Holder::Pack);
        stack.is_some_and(|stack| self.items[stack.item].keeping == Keeping::Bound)
    }

    fn take(&mut self, Slot(holder, index): Slot, count: u16) -> Option<Stack> {
        self.of(holder).take(index, count)
    }

    fn put_back(&mut self, Slot(holder, index): Slot, stack: Option<Stack>) {
        if let Some(stack) = stack {
            self.of(holder).put_back(index, stack);
        }
    }

    /// Joins stacks of one item, and swaps whole stacks of different ones.
    fn move_stack(&mut self, from: Slot, to: Slot, count: u16) {
        let Some(moved) = self.take(from, count) else {
            return;
        };
        let is_whole = self.of(from.0).stack(from.1).is_none();
        if is_whole
            && self
                .of(to.0)
                .stack(to.1)
                .is_some_and(|there| there.item != moved.item)
        {
            let displaced = self.take(to, u16::MAX);
            self.put_back(from, displaced);
            self.put_back(to, Some(moved));
        } else {
            let items = self.items;
            let rest = self.of(to.0).put(to.1, moved, items);
            self.put_back(from, rest);
        }
    }

    fn transfer(&mut self, from: Slot) {
        let Some(stack) = self.take(from, u16::MAX) else {
            return;
        };
        let rest = match from {
            Slot(Holder::Chest, _) => self.pack.stow(stack, self.items),
            _ if !self.chest.is_empty() => self.chest.add(stack, self.items),
            Slot(_, ..HOTBAR_SLOTS) => {
                self.pack
                    .add_within(HOTBAR_SLOTS..self.pack.len(), stack, self.items)
            }
            _ => self.pack.add_within(0..HOTBAR_SLOTS, stack, self.items),
        };
        self.put_back(from, rest);
    }
}
