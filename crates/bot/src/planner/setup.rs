//! Finds what to carry and hold, and at what time of day, for a condition to hold.

use std::collections::BTreeMap;

use archipelago_content::{Condition, ItemId, Keeping, LevelId, Stack};

use super::{budget::Budget, state::State};

/// The part of a precondition that the player controls: what they carry and hold, and whether it is
/// night.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub at_least: BTreeMap<ItemId, u16>,
    fewer_than: BTreeMap<ItemId, u16>,
    held: Option<ItemId>,
    not_held: Vec<ItemId>,
    is_night: Option<bool>,
}

impl Setup {
    /// A copy for later in the same act. It drops `at_least`, since those items may have been
    /// spent.
    pub fn continued(&self) -> Self {
        Self {
            at_least: BTreeMap::new(),
            ..self.clone()
        }
    }

    pub fn as_condition(&self) -> Condition {
        let has = |(&item, &count): (&ItemId, &u16)| Condition::Has(item, count);
        let mut parts = Vec::from_iter(self.at_least.iter().map(has));
        parts.extend(self.is_night.map(|is_night| {
            if is_night {
                Condition::Night
            } else {
                !Condition::Night
            }
        }));
        parts.extend(self.fewer_than.iter().map(|limit| !has(limit)));
        parts.extend(self.held.map(Condition::Holds));
        parts.extend(self.not_held.iter().map(|&item| !Condition::Holds(item)));
        Condition::All(parts)
    }

    /// Adds a `Has`, `Holds` or `Night` constraint. Returns false if it conflicts with the others.
    fn add(&mut self, plain: &Condition, wanted: bool) -> bool {
        match (plain, wanted) {
            (&Condition::Has(item, count), true) => self.bring(item, count),
            (&Condition::Has(item, count), false) => {
                let limit = self.fewer_than.entry(item).or_insert(count);
                *limit = count.min(*limit);
                self.bring(item, 0)
            }
            (&Condition::Holds(item), true) => {
                *self.held.get_or_insert(item) == item
                    && !self.not_held.contains(&item)
                    && self.bring(item, 1)
            }
            (&Condition::Holds(item), false) => {
                self.not_held.push(item);
                self.held != Some(item)
            }
            _ => *self.is_night.get_or_insert(wanted) == wanted,
        }
    }

    fn bring(&mut self, item: ItemId, count: u16) -> bool {
        let least = self.at_least.entry(item).or_default();
        *least = count.max(*least);
        self.fewer_than
            .get(&item)
            .is_none_or(|limit| *least < *limit)
    }
}

impl State<'_> {
    /// A condition's value in this state, or `None` if it depends on the player's setup or on an
    /// island that isn't given.
    pub fn decides(&self, condition: &Condition, island: Option<LevelId>) -> Option<bool> {
        condition.decide(&|plain| match *plain {
            Condition::Did(fact) => Some(self.facts.contains(&fact)),
            Condition::On(other) => island.map(|island| island == other),
            Condition::Has(_, 0) => Some(true),
            Condition::Has(item, count) if self.count(item) < count.into() => Some(false),
            Condition::Has(item, _) => (!self.can_put_down(item)).then_some(true),
            Condition::Holds(item) => {
                let is_keepsake = self.content.items[item].keeping == Keeping::Keepsake;
                (is_keepsake || self.count(item) == 0).then_some(false)
            }
            _ => None,
        })
    }

    /// Extends a setup so that each condition has its wanted value, within the pack's room.
    pub fn find_setup(
        &self,
        mut parts: Vec<(&Condition, bool)>,
        mut setup: Setup,
        island: LevelId,
        budget: &Budget,
    ) -> Option<Setup> {
        // Disjunctions are tried last, once every forced constraint has been added.
        let mut choices = Vec::new();
        while let Some((condition, wanted)) = parts.pop() {
            match (self.decides(condition, Some(island)), condition, wanted) {
                (Some(value), ..) => (value == wanted).then_some(())?,
                (_, Condition::Not(inner), _) => parts.push((inner, !wanted)),
                (_, Condition::All(all), true) | (_, Condition::Any(all), false) => {
                    parts.extend(all.iter().map(|part| (part, wanted)));
                }
                (_, Condition::All(options) | Condition::Any(options), _) => {
                    choices.push((condition, options, wanted));
                }
                _ => setup.add(condition, wanted).then_some(())?,
            }
        }
        let Some((_, options, wanted)) = choices.pop() else {
            return self.has_room_for(&setup).then_some(setup);
        };
        let rest = choices.iter().map(|&(choice, _, wanted)| (choice, wanted));
        options.iter().find_map(|option| {
            let parts = Vec::from_iter(rest.clone().chain([(option, wanted)]));
            budget.spend(parts.len()).then_some(())?;
            self.find_setup(parts, setup.clone(), island, budget)
        })
    }

    fn lacking(&self, setup: &Setup) -> impl Iterator<Item = Stack> {
        setup.at_least.iter().filter_map(|(&item, &count)| {
            let carried = u16::try_from(self.pack.count(item)).unwrap_or(u16::MAX);
            Stack::one(item).with_count(count.saturating_sub(carried))
        })
    }

    fn has_room_for(&self, setup: &Setup) -> bool {
        let mut slots = self.pack.slots.clone();
        self.lacking(setup)
            .all(|stack| slots.add(stack, &self.content.items).is_none())
    }

    /// Applies a setup to the pack and the clock. Returns the stacks that had to be added to the
    /// pack.
    pub fn set_up(&mut self, setup: &Setup) -> Vec<Stack> {
        let fetched = Vec::from_iter(self.lacking(setup));
        for &stack in &fetched {
            _ = self.pack.slots.add(stack, &self.content.items);
        }
        if let Some(slot) = self.pack.slots.find(|item| Some(item) == setup.held) {
            self.pack.selected = slot;
        }
        let day = &self.content.tuning.day;
        match setup.is_night {
            Some(is_night) if is_night == self.clock.is_night(day) => {}
            Some(true) => self.clock = self.clock.next(day.dusk, day),
            Some(false) => self.clock = self.clock.next(day.dawn, day),
            None => {}
        }
        fetched
    }
}
