//! What comes before any goal: water, food, warmth, health and room in the pack.

use std::collections::BTreeMap;

use archipelago_content::{FireRule, ItemId, Keeping, Purpose, level::Hazard};
use archipelago_sim::{Clock, Holder, Need, PlayerCommand, Slot, world::Verb};

use crate::{task::Task, task_finder::TaskFinder, view::BotView};

/// The bot attends to a need that falls below `LOW`, which leaves time to walk across an island.
/// For food and warmth it continues up to `ENOUGH`.
pub const LOW: f32 = 0.3;
const ENOUGH: f32 = 0.7;
/// It doesn't look for water in a maze, so it sets out with this much.
const BRIMMING: f32 = 0.8;
/// The bot heals itself at or below this many half hearts.
const WOUNDED: u8 = 5;
const SPARE_SLOTS: usize = 2;

#[derive(Default)]
pub struct Needs {
    is_hungry: bool,
    is_cold: bool,
    /// A need that it lets run out.
    pub ignored: Option<Need>,
    pub shuns_light: bool,
    /// For each item, the count in the pack and when that last grew.
    stock: BTreeMap<ItemId, (u32, Clock)>,
}

impl Needs {
    pub fn attend(&mut self, finder: &TaskFinder) -> Option<Task> {
        let view = finder.view;
        let vitals = &finder.view.vitals;
        let is_wounded = vitals.half_hearts <= WOUNDED;
        let wants = |level: f32, is_at_it: bool| level < if is_at_it { ENOUGH } else { LOW };
        let heeds = |need| self.ignored != Some(need);
        let is_thirsty = heeds(Need::Water)
            && (wants(vitals.water.get(), false)
                || (is_bound_for_a_maze(view) && vitals.water.get() < BRIMMING));
        let is_hungry = heeds(Need::Food) && wants(vitals.food.get(), self.is_hungry || is_wounded);
        self.is_cold = heeds(Need::Warmth) && wants(vitals.warmth.get(), self.is_cold);
        self.is_hungry = is_hungry;

        // Leaving a maze takes as long as finishing it, so in one the bot doesn't forage.
        let can_forage = view.around().mazes.at(view.position()).is_none();

        (self.make_room(finder))
            .or_else(|| heal_command(view).map(Task::send))
            .or_else(|| self.shuns_light.then(|| drop_light(view).map(Task::send))?)
            .or_else(|| change_clothes(view).map(Task::send))
            .or_else(|| (self.is_cold && vitals.warmth < vitals.water).then(|| warm_up(finder))?)
            .or_else(|| (can_forage && is_thirsty).then(|| finder.drink())?)
            .or_else(|| self.is_cold.then(|| warm_up(finder))?)
            .or_else(|| {
                self.is_hungry.then(|| {
                    if can_forage {
                        finder.eat()
                    } else {
                        finder.eat_from_pack(|_| true)
                    }
                })?
            })
            .or_else(|| {
                (can_forage && finder.seeks_fire && lacks_fuel(view))
                    .then(|| finder.fetch_fuel())?
            })
            .or_else(|| can_forage.then(|| finder.go_and_use(|verb| verb == Verb::TakeBundle))?)
    }

    /// If the pack is nearly full, drops the item whose count grew least recently. It keeps
    /// tools, lights and what can't be put down.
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
        let spare = self.stock.iter().filter(|&(&id, _)| {
            let item = &items[id];
            !item.is_swung()
                && item.light.is_none()
                && !matches!(item.purpose, Some(Purpose::Fish))
                && item.keeping == Keeping::Ordinary
        });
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

fn is_bound_for_a_maze(view: &BotView) -> bool {
    let goal = view.progress.facts.goal(view.content());
    let toward = goal.and_then(|(_, goal)| view.content().find(goal.toward?));
    toward.is_some_and(|(island, object)| {
        island == view.around().here.0 && view.around().mazes.at(object.position).is_some()
    })
}

fn warm_up(finder: &TaskFinder) -> Option<Task> {
    match finder.view.fires.warming() {
        Some(_) => Some(Task::wait(1)),
        None => finder.reach_a_fire().ok(),
    }
}

/// On a cold island whose fires need fuel, it always carries some.
fn lacks_fuel(view: &BotView) -> bool {
    view.level().hazard == Some(Hazard::Cold)
        && view.around().rules().fires != FireRule::Everlasting
        && view.progress.pack.fuel(view.content()).is_none()
        && view.current_attempt.is_none()
}

/// Puts on the garment that keeps out most of the island's hazard.
fn change_clothes(view: &BotView) -> Option<PlayerCommand> {
    let pack = &view.progress.pack;
    let hazard = view.level().hazard?;
    let (best, _) = pack.garments(view.content()).max_by_key(|(_, garment)| {
        garment
            .keeps_out
            .get(&hazard)
            .map(|share| share.get().to_bits())
    })?;
    (pack.garment(view.content()).map(|(worn, _)| worn) != Some(best))
        .then_some(PlayerCommand::Wear(Some(best)))
}

fn drop_light(view: &BotView) -> Option<PlayerCommand> {
    let slot = view
        .progress
        .pack
        .slots
        .find(|item| view.content().items[item].light.is_some())?;
    Some(PlayerCommand::Drop {
        from: Slot(Holder::Pack, slot),
        count: u16::MAX,
    })
}
