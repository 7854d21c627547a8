//! What comes before any goal: water, food, warmth, health and room in the pack.

use std::collections::BTreeMap;

use archipelago_content::{ItemId, Keeping};
use archipelago_sim::{Clock, Holder, PlayerCommand, Slot, world::Verb};

use crate::{task::Task, task_finder::TaskFinder, view::BotView};

/// The bot attends to a need that falls below `LOW`, which leaves time to walk across an island.
/// For food and warmth it continues up to `ENOUGH`.
const LOW: f32 = 0.3;
const ENOUGH: f32 = 0.7;
/// The bot heals itself at or below this many half hearts.
const WOUNDED: u8 = 5;
const SPARE_SLOTS: usize = 2;

#[derive(Default)]
pub struct Needs {
    is_hungry: bool,
    is_cold: bool,
    /// For each item, the count in the pack and when that last grew.
    stock: BTreeMap<ItemId, (u32, Clock)>,
}

impl Needs {
    pub fn attend(&mut self, finder: &TaskFinder) -> Option<Task> {
        let view = finder.view;
        let vitals = &finder.view.vitals;
        let is_wounded = vitals.half_hearts <= WOUNDED;
        let wants = |level: f32, is_at_it: bool| level < if is_at_it { ENOUGH } else { LOW };
        self.is_hungry = wants(vitals.food.get(), self.is_hungry || is_wounded);
        self.is_cold = wants(vitals.warmth.get(), self.is_cold);

        // Leaving a maze takes as long as finishing it, so in one the bot doesn't forage.
        let can_forage = view.around().mazes.at(view.position()).is_none();

        (self.make_room(finder))
            .or_else(|| heal_command(view).map(Task::send))
            .or_else(|| (can_forage && wants(vitals.water.get(), false)).then(|| finder.drink())?)
            .or_else(|| self.is_cold.then(|| finder.warm_up())?)
            .or_else(|| {
                self.is_hungry.then(|| {
                    if can_forage {
                        finder.eat()
                    } else {
                        finder.eat_from_pack()
                    }
                })?
            })
    }

    /// If the pack is nearly full, drops the item whose count grew least recently. It keeps items
    /// that are swung or can't be put down.
    fn make_room(&mut self, finder: &TaskFinder) -> Option<Task> {
        let progress = &finder.view.progress;
        let items = &finder.view.content().items;
        let slots = &progress.pack.slots;
        self.stock.retain(|&item, _| slots.count(item) > 0);
        for stack in slots.stacks() {
            let (count, grew) = self.stock.entry(stack.item).or_default();
            let now = slots.count(stack.item);
            (*count, *grew) = (now, if now > *count { *progress.clock } else { *grew });
        }
        if slots.len() - slots.stacks().count() >= SPARE_SLOTS {
            return None;
        }
        let spare = self
            .stock
            .iter()
            .filter(|&(&id, _)| !items[id].is_swung() && items[id].keeping == Keeping::Ordinary);
        let (&stalest, _) = spare.min_by_key(|&(_, &(_, grew))| grew)?;
        let from = Slot(Holder::Pack, slots.find(|item| item == stalest)?);
        Some(Task::send(PlayerCommand::Drop {
            from,
            count: u16::MAX,
        }))
    }
}

/// If the player is wounded, the command that consumes the carried item that heals most.
pub fn heal_command(view: &BotView) -> Option<PlayerCommand> {
    let slots = &view.progress.pack.slots;
    let items = &view.content().items;
    let cures = slots
        .stacks()
        .filter_map(|stack| Some((items[stack.item].meal()?.half_hearts, stack.item)));
    let (_, best) = cures
        .filter(|&(heals, _)| heals > 0 && view.vitals.half_hearts <= WOUNDED)
        .max()?;
    slots.find(|item| item == best).map(PlayerCommand::Consume)
}

impl TaskFinder<'_, '_, '_> {
    pub fn eat(&self) -> Option<Task> {
        let is_food = |item| self.view.content().items[item].is_food();
        self.eat_from_pack().or_else(|| {
            self.go_and_use(
                |verb| matches!(verb, Verb::PickUp(s) | Verb::Gather(s) if is_food(s.item)),
            )
        })
    }

    fn eat_from_pack(&self) -> Option<Task> {
        let slot = self
            .view
            .progress
            .pack
            .slots
            .find(|item| self.view.content().items[item].is_food())?;
        Some(Task::send(PlayerCommand::Consume(slot)))
    }

    pub fn drink(&self) -> Option<Task> {
        let nearby = &self.view.nearby;
        let area = self.view.level().terrain.area();
        let open_water = nearby.water(self.view.position(), area.size().max_element());
        self.go_to_nearest(
            nearby
                .things()
                .filter(|target| target.verb == Verb::Drink)
                .chain(open_water),
        )
    }

    fn warm_up(&self) -> Option<Task> {
        match self.view.fires.fire() {
            Some(_) => Some(Task::wait(1)),
            None => self.go_and_use(|verb| verb == Verb::UseFire),
        }
    }
}
