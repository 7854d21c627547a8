//! The pack: the player's inventory, including the hotbar.

use archipelago_content::{
    Content, Garment, Item, ItemId, Keeping, Seconds, Stack, Table, ToolKindId,
};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::slots::{HOTBAR_SLOTS, Slots};

pub const PACK_SLOTS: usize = 24;
/// The limit on inventory upgrades. More rows would not fit on the screen beside a chest.
const MAX_EXTRA_ROWS: u8 = 2;

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub slots: Slots,
    /// The index of the selected hotbar slot.
    pub selected: usize,
    /// Story items, which take no slot, in the order in which they were acquired.
    pub keepsakes: Vec<Stack>,
    extra_rows: u8,
    #[serde(default)]
    pub(crate) worn: Worn,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Worn {
    /// The player wears the garment that they got last, and hasn't chosen since.
    #[default]
    Newest,
    Chosen(Option<ItemId>),
}

impl Default for Pack {
    fn default() -> Self {
        Self {
            slots: Slots::new(PACK_SLOTS),
            selected: 0,
            keepsakes: Vec::new(),
            extra_rows: 0,
            worn: Worn::Newest,
        }
    }
}

impl Pack {
    pub fn held(&self) -> Option<ItemId> {
        self.slots.stack(self.selected).map(|stack| stack.item)
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.slots.stacks().chain(self.keepsakes.iter().copied())
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.stacks()
            .filter(|stack| stack.item == item)
            .map(|stack| u32::from(stack.count))
            .sum()
    }

    pub fn has(&self, stack: Stack) -> bool {
        self.count(stack.item) >= stack.count.into()
    }

    /// The most powerful tool of this kind, anywhere in the pack.
    pub fn best_tool(&self, kind: ToolKindId, content: &Content) -> Option<ItemId> {
        let tools = self
            .slots
            .stacks()
            .filter_map(|stack| Some((stack.item, content.items.get(stack.item)?.tool()?)));
        let (item, _) = tools
            .filter(|(_, tool)| tool.kind == kind)
            .max_by_key(|(_, tool)| tool.power)?;
        Some(item)
    }

    /// The keepsakes that can be worn, oldest first.
    pub fn garments<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (ItemId, &'a Garment)> {
        self.keepsakes
            .iter()
            .filter_map(|kept| Some((kept.item, content.items.get(kept.item)?.worn.as_ref()?)))
    }

    /// What the player is wearing.
    pub fn garment<'a>(&self, content: &'a Content) -> Option<(ItemId, &'a Garment)> {
        match self.worn {
            Worn::Newest => self.garments(content).last(),
            Worn::Chosen(chosen) => self.garments(content).find(|&(id, _)| Some(id) == chosen),
        }
    }

    /// The definitions of all that is carried.
    pub fn items<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Item> {
        self.stacks()
            .filter_map(|stack| content.items.get(stack.item))
    }

    pub fn has_light(&self, content: &Content) -> bool {
        self.items(content).any(|item| item.light.is_some())
    }

    /// The fuel to burn next: the one that lasts longest.
    pub fn fuel(&self, content: &Content) -> Option<(ItemId, Seconds)> {
        let fuels = self
            .slots
            .stacks()
            .filter_map(|stack| Some((stack.item, content.items.get(stack.item)?.fuel?)));
        fuels.max_by_key(|(_, burns)| burns.ticks())
    }

    pub fn has_room_for(&self, item: ItemId, items: &Table<ItemId, Item>) -> bool {
        items[item].keeping == Keeping::Keepsake || self.slots.has_room_for(item, items)
    }

    /// Adds a stack to the inventory. Returns what didn't fit.
    #[must_use]
    pub fn add(&mut self, stack: Stack, items: &Table<ItemId, Item>) -> Option<Stack> {
        if items[stack.item].keeping != Keeping::Keepsake {
            return self.slots.stow(stack, items);
        }
        match self
            .keepsakes
            .iter_mut()
            .find(|kept| kept.item == stack.item)
        {
            Some(kept) => kept.count = kept.count.saturating_add(stack.count),
            None => self.keepsakes.push(stack),
        }
        if items[stack.item].worn.is_some() {
            self.worn = Worn::Newest;
        }
        None
    }

    pub fn remove(&mut self, mut stack: Stack) {
        for kept in self
            .keepsakes
            .iter_mut()
            .filter(|kept| kept.item == stack.item)
        {
            let taken = kept.count.min(stack.count);
            kept.count -= taken;
            stack.count -= taken;
        }
        self.keepsakes.retain(|kept| kept.count > 0);
        self.slots.remove(stack);
    }

    pub(crate) fn size(&self) -> usize {
        PACK_SLOTS + usize::from(self.extra_rows.min(MAX_EXTRA_ROWS)) * HOTBAR_SLOTS
    }

    pub(crate) fn extra_rows(&self) -> u8 {
        self.extra_rows
    }

    pub fn grow(&mut self) {
        self.extra_rows = self.extra_rows.saturating_add(1);
        self.slots.resize(self.size());
    }
}
