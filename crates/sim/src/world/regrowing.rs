//! How long a prop or a scatter takes to bear again.

use archipelago_content::{Content, ItemId, Prop, Refill, Seconds, Usage, level::Class};

use super::surroundings::Surroundings;
use crate::base::{Clock, ThingId};

impl Surroundings<'_> {
    /// When a prop that is emptied or planted now will be full.
    pub(crate) fn refill_time(&self, thing: ThingId, prop: &Prop, regrows: Seconds) -> Clock {
        let is_suited = prop.crop.as_ref().is_none_or(|crop| {
            crop.climates.is_empty() || crop.climates.contains(&self.level().climate())
        });
        let factor = match (thing, prop.refills) {
            (_, Some(Refill::Flood)) => return self.clock.next_high_tide(&self.content.tuning.day),
            (ThingId::Mapped(_), _) if bears_food(prop, &self.content) => self.scarcity(),
            _ if !is_suited => self.content.tuning.camp.unsuited_growth.0,
            _ => 1.0,
        };
        self.after_times(factor, regrows)
    }

    /// When an item that is taken from a scatter now will be replaced.
    pub(crate) fn restock_time(&self, item: ItemId, regrows: Seconds) -> Clock {
        let is_food = self.content.items[item].is_food();
        self.after_times(if is_food { self.scarcity() } else { 1.0 }, regrows)
    }

    /// How many times as long as usual the island's wild food takes to regrow, at this difficulty.
    pub fn scarcity(&self) -> f32 {
        let wanted = self.content.survival.rules(*self.difficulty).wild_food;
        wanted.map_or(1.0, |wanted| (self.wild_food() / wanted.0).max(1.0))
    }

    /// The food that the island's plants bear at their usual pace, in multiples of what the player needs.
    pub fn wild_food(&self) -> f32 {
        let content = &self.content;
        let rate = |item: ItemId, count: u16, regrows: Seconds| {
            let food = content.items[item]
                .meal()
                .map_or(0.0, |meal| meal.food.get());
            food * f32::from(count) / regrows.get()
        };
        let rates = self
            .level()
            .objects
            .iter()
            .map(|object| match object.class {
                Class::Scatter {
                    item,
                    count,
                    regrows,
                    ..
                } => rate(item, count, regrows),
                Class::Prop { kind, .. }
                    if let Some(Usage::Gather { gives, regrows }) = content.props[kind].usage =>
                {
                    rate(gives.item, gives.count, regrows)
                }
                _ => 0.0,
            });
        rates.sum::<f32>() * content.tuning.vitals.food_lasts.get()
            / content.survival.rules(*self.difficulty).appetite.0
    }

    fn after_times(&self, factor: f32, time: Seconds) -> Clock {
        self.clock
            .after_ticks((f64::from(factor) * time.ticks() as f64) as u64)
    }
}

pub(crate) fn bears_food(prop: &Prop, content: &Content) -> bool {
    matches!(prop.usage, Some(Usage::Gather { gives, .. }) if content.items[gives.item].is_food() || prop.crop.is_some())
}
