//! Inventory slots holding item stacks, for the pack, a chest or a bundle.

use archipelago_content::{Handiness, Item, ItemId, Stack, Table};
use bevy_derive::Deref;
use serde::{Deserialize, Serialize};

pub const HOTBAR_SLOTS: usize = 8;
/// New food goes no further left than this on the hotbar, which leaves room for tools.
const FIRST_FOOD_SLOT: usize = HOTBAR_SLOTS / 2;

#[derive(Clone, Debug, Default, PartialEq, Deref, Serialize, Deserialize)]
pub struct Slots(Vec<Option<Stack>>);

impl FromIterator<Stack> for Slots {
    fn from_iter<I: IntoIterator<Item = Stack>>(stacks: I) -> Self {
        Self(stacks.into_iter().map(Some).collect())
    }
}

impl Slots {
    pub fn new(size: usize) -> Self {
        Self(vec![None; size])
    }

    pub fn stack(&self, index: usize) -> Option<Stack> {
        *self.0.get(index)?
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.0.iter().flatten().copied()
    }

    pub fn holds_nothing(&self) -> bool {
        self.stacks().next().is_none()
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.stacks()
            .filter(|stack| stack.item == item)
            .map(|stack| u32::from(stack.count))
            .sum()
    }

    pub fn find(&self, test: impl Fn(ItemId) -> bool) -> Option<usize> {
        self.0
            .iter()
            .position(|slot| slot.is_some_and(|stack| test(stack.item)))
    }

    pub fn has_room_for(&self, item: ItemId, items: &Table<ItemId, Item>) -> bool {
        self.0.iter().any(|slot| room(*slot, item, items) > 0)
    }

    /// Adds a stack to any slots with room. Returns what didn't fit.
    #[must_use]
    pub fn add(&mut self, stack: Stack, items: &Table<ItemId, Item>) -> Option<Stack> {
        self.add_within(0..self.len(), stack, items)
    }

    /// Adds a stack to a pack's slots, and moves nothing that is there. Tools go on the hotbar, food
    /// on its right half, and materials behind it, as far as there is room. Returns what didn't fit.
    #[must_use]
    pub fn stow(&mut self, stack: Stack, items: &Table<ItemId, Item>) -> Option<Stack> {
        let first = match items[stack.item].handiness() {
            Handiness::Held => 0,
            Handiness::Eaten => FIRST_FOOD_SLOT,
            Handiness::Carried => HOTBAR_SLOTS,
        }
        .min(self.len());
        self.add_within((first..self.len()).chain((0..first).rev()), stack, items)
    }

    /// Tops up the stacks of the same item among `indices` before starting another. Returns what didn't
    /// fit.
    #[must_use]
    pub fn add_within(
        &mut self,
        indices: impl Iterator<Item = usize>,
        stack: Stack,
        items: &Table<ItemId, Item>,
    ) -> Option<Stack> {
        let (started, empty): (Vec<_>, Vec<_>) =
            indices.partition(|&index| self.0[index].is_some());
        started
            .into_iter()
            .chain(empty)
            .try_fold(stack, |rest, index| self.put(index, rest, items))
    }

    /// Adds a stack to one slot. Returns what didn't fit.
    #[must_use]
    pub fn put(
        &mut self,
        index: usize,
        stack: Stack,
        items: &Table<ItemId, Item>,
    ) -> Option<Stack> {
        let Some(slot) = self.0.get_mut(index) else {
            return Some(stack);
        };
        let moved = stack.count.min(room(*slot, stack.item, items));
        if moved > 0 {
            *slot = stack.with_count(moved).map(|moved| moved.merged(*slot));
        }
        stack.with_count(stack.count - moved)
    }

    /// Takes up to `count` from a slot.
    pub fn take(&mut self, index: usize, count: u16) -> Option<Stack> {
        let stack = self.stack(index)?;
        let taken = count.min(stack.count);
        self.0[index] = stack.with_count(stack.count - taken);
        stack.with_count(taken)
    }

    /// Undoes `take`, even for a stack larger than the item now allows.
    pub fn put_back(&mut self, index: usize, stack: Stack) {
        self.0[index] = Some(stack.merged(self.stack(index)));
    }

    /// Removes items, from the last slots first so as to spare the hotbar.
    pub fn remove(&mut self, stack: Stack) {
        let mut owed = stack.count;
        for index in (0..self.len()).rev() {
            if self
                .stack(index)
                .is_some_and(|held| held.item == stack.item)
            {
                owed -= self.take(index, owed).map_or(0, |taken| taken.count);
            }
        }
    }

    /// Merges the stacks from slot `first` on, and lays them out in the order of the items' file.
    pub fn sort_from(&mut self, first: usize, items: &Table<ItemId, Item>) {
        let mut stacks: Vec<Stack> = self
            .0
            .iter_mut()
            .skip(first)
            .filter_map(Option::take)
            .collect();
        stacks.sort_by_key(|stack| items.position(stack.item));
        let mut index = first;
        for stack in stacks {
            let merged = self
                .stack(index)
                .map_or(Some(stack), |_| self.put(index, stack, items));
            if let Some(rest) = merged {
                index += usize::from(self.stack(index).is_some());
                self.0[index] = Some(rest);
            }
        }
    }

    /// Changes the number of slots. Returns the stacks from any slots that were removed.
    pub fn resize(&mut self, size: usize) -> Vec<Stack> {
        let lost = self.0.iter().skip(size).flatten().copied().collect();
        self.0.resize(size, None);
        lost
    }

    pub(crate) fn slots_mut(&mut self) -> &mut [Option<Stack>] {
        &mut self.0
    }

    /// Takes out every stack whose item passes `test`.
    pub fn extract(&mut self, test: impl Fn(ItemId) -> bool) -> Vec<Stack> {
        self.0
            .iter_mut()
            .filter_map(|slot| slot.take_if(|stack| test(stack.item)))
            .collect()
    }
}

fn room(slot: Option<Stack>, item: ItemId, items: &Table<ItemId, Item>) -> u16 {
    match slot {
        None => items[item].stack.get(),
        Some(held) if held.item == item => items[item].stack.get().saturating_sub(held.count),
        Some(_) => 0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Holder {
    Pack,
    /// The chest that is open.
    Chest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(pub Holder, pub usize);
