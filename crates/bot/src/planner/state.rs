//! The planner's model of a game: what has happened, what the player owns, and where they are.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
};

use archipelago_content::{
    Content, Effect, Fact, GoalId, ItemId, Keeping, LevelId, Stack,
    level::{Class, Object},
};
use archipelago_sim::{
    Clock, Facts, Modal, Pack, Place, Report, Situation, Snapshot,
    actions::{Act, ObjectRef, destination, facts_of_winning},
    story::rules::StoryState,
};

use super::sites::ZonedAction;

/// The stock count of an item that the player can get without limit.
pub const ENDLESS: u32 = u32::MAX;

/// A search state. It is cheap to clone, because most moves that are tried change nothing.
#[derive(Clone)]
pub struct State<'a> {
    pub content: &'a Content,
    pub facts: Rc<Facts>,
    /// All that the player owns. Items that can be put down enter `pack` only when an act needs
    /// them.
    pub stock: Rc<BTreeMap<ItemId, u32>>,
    /// The items that can't be put down and, during an act, those brought for it.
    pub pack: Pack,
    pub used_up: Rc<BTreeSet<ObjectRef>>,
    /// The goals that were met, and not skipped or passed over.
    pub earned: Rc<BTreeSet<GoalId>>,
    /// Where the player last arrived, which determines their side of each gate.
    pub place: Place,
    pub clock: Clock,
    /// The scenes and journeys that are still to come in this act.
    pub pending: VecDeque<Effect>,
    /// The items of finite supply that this act has taken.
    pub spent: Vec<ItemId>,
}

impl<'a> State<'a> {
    /// The state of a game in progress. The stock includes items dropped on the current island, but
    /// not those on other islands or in chests.
    pub fn of(game: &Snapshot, content: &'a Content) -> Self {
        let here = game.islands.get(&game.place.island);
        let lying = here.iter().flat_map(|island| island.ground_items.values());
        let dropped = lying.filter(|(_, item)| item.source.is_none());
        let mut stock = BTreeMap::new();
        for stack in game
            .pack
            .stacks()
            .chain(dropped.map(|(_, item)| item.stack))
        {
            if content.items.contains(stack.item) {
                *stock.entry(stack.item).or_default() += u32::from(stack.count);
            }
        }
        let mut used_up = BTreeSet::new();
        for (&island, state) in &game.islands {
            let felled = state
                .props
                .iter()
                .filter(|(_, prop)| prop.felled_until == Clock::NEVER);
            used_up.extend(felled.map(|(&id, _)| ObjectRef { island, id }));
            for (&id, spawner) in state.spawners.iter() {
                let alive = state
                    .creatures
                    .values()
                    .filter(|(_, creature)| creature.source == id);
                let killed = spawner.spawned.saturating_sub(alive.count() as u32);
                let object = content
                    .levels
                    .get(island)
                    .and_then(|level| level.object(id));
                // One that has any left counts as whole, which errs towards trying.
                if object.is_some_and(
                    |object| matches!(&object.class, Class::Spawner(all) if killed >= all.count),
                ) {
                    used_up.insert(ObjectRef { island, id });
                }
            }
        }
        let scene = |modal: &Modal| match *modal {
            Modal::Talk { conversation, .. } => Some(Effect::Tell(conversation)),
            Modal::Cutscene { cutscene, .. } => Some(Effect::Play(cutscene)),
            Modal::Credits => Some(Effect::RollCredits),
            _ => None,
        };
        let scenes = [&game.modal].into_iter().chain(game.scenes.iter());
        Self {
            content,
            facts: game.facts.clone().into(),
            stock: stock.into(),
            pack: game.pack.clone(),
            used_up: used_up.into(),
            earned: Rc::default(),
            place: game.place,
            clock: game.clock,
            pending: scenes.filter_map(scene).collect(),
            spent: Vec::new(),
        }
    }

    pub fn count(&self, item: ItemId) -> u32 {
        self.stock.get(&item).copied().unwrap_or(0)
    }

    pub fn can_put_down(&self, item: ItemId) -> bool {
        self.content.items[item].keeping == Keeping::Ordinary
    }

    pub fn set_count(&mut self, item: ItemId, count: u32) {
        if self.count(item) != ENDLESS {
            Rc::make_mut(&mut self.stock).insert(item, count);
        }
    }

    /// Removes every item that can be put down from the pack. They stay in `stock`.
    pub fn unload(&mut self) {
        let items = &self.content.items;
        self.pack
            .slots
            .extract(|item| items[item].keeping == Keeping::Ordinary);
        self.pack.selected = self.pack.slots.len();
    }

    /// Whether doing the action would change nothing more.
    pub fn has_done(&self, action: &ZonedAction) -> bool {
        match action.act {
            Act::UseUp(object) => self.used_up.contains(&object),
            Act::Collect(item, _) | Act::Find(item) => self.count(item) == ENDLESS,
            Act::Craft(_)
            | Act::Consume(_)
            | Act::Place(_)
            | Act::Fill(_)
            | Act::Fish(_)
            | Act::Harvest(_) => {
                let is_endless = |effect: &Effect| matches!(effect, Effect::Give(stack) | Effect::Take(stack) if self.count(stack.item) == ENDLESS);
                action.effects.iter().all(is_endless)
                    && action.facts.iter().all(|fact| self.facts.contains(fact))
            }
            _ => action.until.is_some_and(|fact| self.facts.contains(&fact)),
        }
    }

    pub fn is_there(&self, island: LevelId, object: &Object) -> bool {
        let id = object.id;
        self.facts.allow(&object.when) && !self.used_up.contains(&ObjectRef { island, id })
    }

    pub fn is_shut(&self, gate: ObjectRef) -> bool {
        let object = gate.get(self.content);
        !matches!(object.class, Class::Puzzle(..)) && self.is_there(gate.island, object)
    }

    pub fn arrive(&mut self, place: Place) {
        if place.island != self.place.island {
            self.learn(Fact::Reached(place.island));
        }
        self.place = place;
    }

    /// Completes the next pending scene or journey, counting fights and set pieces as won. Returns
    /// false if nothing is pending or a conversation is next.
    pub fn pass_next(&mut self) -> bool {
        let content = self.content;
        match self
            .pending
            .pop_front_if(|next| !matches!(next, Effect::Tell(_)))
        {
            Some(Effect::Play(cutscene)) => _ = self.learn(Fact::Saw(cutscene)),
            Some(Effect::RollCredits) => _ = self.learn(Fact::SawCredits),
            Some(Effect::Begin(id)) if let Some(piece) = content.set_pieces.get(id) => {
                for fact in facts_of_winning(id, content) {
                    self.learn(fact);
                }
                self.apply(piece.leads_to.map(Effect::Travel).as_slice());
            }
            Some(travel) if let Some(place) = destination(travel, content) => self.arrive(place),
            Some(_) => {}
            None => return false,
        }
        true
    }

    /// The facts added since an earlier state.
    pub fn new_facts_since(&self, before: &Self) -> &[Fact] {
        &self.facts.history()[before.facts.history().len()..]
    }

    /// The items whose stock has grown since an earlier state.
    pub fn gains_since(&self, before: &Self) -> Vec<ItemId> {
        if Rc::ptr_eq(&self.stock, &before.stock) {
            return Vec::new();
        }
        let gains = self
            .stock
            .iter()
            .filter(|&(&item, &count)| count > before.count(item));
        gains.map(|(&item, _)| item).collect()
    }
}

impl StoryState for State<'_> {
    fn situation(&self) -> Situation<'_> {
        Situation {
            content: self.content,
            facts: &self.facts,
            pack: &self.pack,
            clock: self.clock,
            island: self.place.island,
        }
    }

    fn learn(&mut self, fact: Fact) -> bool {
        !self.facts.contains(&fact) && Rc::make_mut(&mut self.facts).insert(fact)
    }

    fn perform(&mut self, effect: Effect) {
        let content = self.content;
        match effect {
            Effect::Set(flag) => _ = self.learn(Fact::Flag(flag)),
            Effect::Reveal(recipe) => self.reveal(recipe),
            Effect::Give(stack @ Stack { item, count, .. }) => {
                // What doesn't fit lies at the player's feet, and is theirs all the same.
                _ = self.pack.add(stack, &content.items);
                self.learn(Fact::Found(item));
                self.set_count(item, self.count(item).saturating_add(count.into()));
            }
            Effect::Take(stack @ Stack { item, count, .. }) => {
                self.pack.remove(stack);
                self.spent
                    .extend((self.count(item) != ENDLESS).then_some(item));
                self.set_count(item, self.count(item).saturating_sub(count.into()));
            }
            Effect::GrowPack => self.pack.grow(),
            Effect::SkipTo(hour) => self.clock = self.clock.next(hour, &content.tuning.day),
            Effect::Heart => {}
            // Journeys and set pieces come before any queued scenes.
            Effect::Travel(_) | Effect::Begin(_) => self.pending.push_front(effect),
            Effect::Tell(_) | Effect::Play(_) | Effect::RollCredits => {
                self.pending.push_back(effect)
            }
        }
    }

    fn report(&mut self, report: Report) {
        if let Report::GoalMet(goal) = report {
            Rc::make_mut(&mut self.earned).insert(goal);
        }
    }
}
