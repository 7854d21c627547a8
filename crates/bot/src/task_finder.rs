//! Searches the table of actions backward, from the current goal to one task to do now.

use std::cell::RefCell;

use archipelago_content::{
    Condition, ConversationId, Effect, EventId, Fact, ItemId, Keeping, LookupMap, SideTask,
};
use archipelago_sim::{
    Clock, HOTBAR_SLOTS, Holder, PlayerCommand, RestUntil, Slot, Target, ThingId,
    actions::{Act, ActionTable, ObjectRef, Outcome, PlanAction},
    world::Verb,
};

use crate::{task::Task, view::BotView};

pub type NextTask = Result<Task, String>;

pub struct TaskFinder<'a, 'w, 's> {
    pub view: &'a BotView<'w, 's>,
    pub table: &'a ActionTable,
    pub blocked_targets: &'a [(ThingId, Clock)],
    /// False on a cold island for a bot that ignores warmth. It then uses no fire that it can do without.
    pub seeks_fire: bool,
    /// The outcomes that have been tried in vain, with the cause, or that are being tried.
    pub failures: RefCell<LookupMap<Outcome, String>>,
}

impl TaskFinder<'_, '_, '_> {
    pub fn pursue_goal(&self, side_task: Option<EventId>) -> NextTask {
        let facts = &self.view.progress.facts;
        if let Some(id) = side_task
            && facts.contains(&Fact::Happened(SideTask::beginning(id)))
            && !facts.contains(&Fact::Happened(id))
            && let Ok(task) = self.bring_about(Outcome::Fact(Fact::Happened(id)))
        {
            return Ok(task);
        }

        let goal = self.view.progress.facts.goal(self.view.content());
        match (goal, side_task) {
            (Some((_, goal)), _) => self.satisfy(&goal.until),
            (None, Some(id)) => self.satisfy(&Condition::Did(Fact::Happened(id))),
            (None, None) => Ok(Task::wait(1)),
        }
    }

    pub fn satisfy(&self, condition: &Condition) -> NextTask {
        let situation = self.view.progress.situation();
        match condition {
            _ if situation.holds(condition) => Ok(Task::wait(1)),
            Condition::Did(fact) => self.bring_about(Outcome::Fact(*fact)),
            Condition::Has(item, _) => self.bring_about(Outcome::Gained(*item)),
            Condition::Holds(item) => self.hold(*item),
            Condition::On(island) => self.bring_about(Outcome::Fact(Fact::Reached(*island))),
            Condition::Night => Ok(self.rest(RestUntil::Dusk)),
            Condition::Not(inner) if matches!(**inner, Condition::Night) => {
                Ok(self.rest(RestUntil::Dawn))
            }
            Condition::Not(inner)
                if let Condition::Has(item, _) | Condition::Holds(item) = **inner =>
            {
                self.get_rid_of(item, inner)
            }
            Condition::All(parts) => first_of(
                parts
                    .iter()
                    .find(|part| !situation.holds(part))
                    .map(|part| self.satisfy(part)),
            ),
            Condition::Any(parts) => first_of(parts.iter().map(|part| self.satisfy(part))),
            Condition::Always | Condition::Not(_) => {
                Err(format!("nothing makes {condition:?} true"))
            }
        }
    }

    fn get_rid_of(&self, item: ItemId, unwanted: &Condition) -> NextTask {
        let pack = &self.view.progress.pack;
        let can_drop = self.view.content().items[item].keeping == Keeping::Ordinary;
        match pack.slots.find(|held| held == item) {
            _ if matches!(unwanted, Condition::Holds(_)) => Ok(Task::send(PlayerCommand::Select(
                (pack.selected + 1) % HOTBAR_SLOTS,
            ))),
            Some(slot) if can_drop => Ok(Task::send(PlayerCommand::Drop {
                from: Slot(Holder::Pack, slot),
                count: 1,
            })),
            _ => Err(format!("`{item}` can't be put down")),
        }
    }

    pub fn bring_about(&self, outcome: Outcome) -> NextTask {
        if let Some(cause) = self.failures.borrow().get(&outcome) {
            return Err(cause.clone());
        }
        self.failures
            .borrow_mut()
            .insert(outcome, "what it needs goes round in a circle".into());

        let by_any_cause = || {
            first_of(
                self.causes(outcome)
                    .into_iter()
                    .map(|action| self.work_on(action)),
            )
        };
        let task = match outcome {
            Outcome::Fact(Fact::Found(item)) => self.bring_about(Outcome::Gained(item)),
            Outcome::Gained(item) => self.obtain(item),
            Outcome::Fact(Fact::Reached(island)) => {
                self.on(island, || Err(format!("it is on `{island}` already")))
            }
            Outcome::Fact(Fact::Caught) => self.fish(None),
            Outcome::Fact(Fact::Ate) => self.eat().map_or_else(by_any_cause, Ok),
            _ => by_any_cause(),
        };

        match &task {
            Ok(_) => self.failures.borrow_mut().remove(&outcome),
            Err(cause) => self.failures.borrow_mut().insert(outcome, cause.clone()),
        };
        task
    }

    /// The actions that can still bring about an outcome, with those nearest to hand first.
    fn causes(&self, outcome: Outcome) -> Vec<&PlanAction> {
        let facts = &self.view.progress.facts;
        let mut causes = Vec::from_iter(self.table.causes(outcome).filter(|action| {
            !matches!(action.act, Act::Meet(_) | Act::Skip(_) | Act::Die)
                && action.until.is_none_or(|fact| !facts.contains(&fact))
        }));
        causes.sort_by_cached_key(|action| {
            let is_ready = match action.act {
                Act::Fish(fish) => self.is_biting(fish),
                // Of the ways to pay for a kind, one that is in the pack.
                Act::Craft(_) => self.view.progress.situation().holds(&action.requires),
                _ => true,
            };
            (
                self.best_object(action)
                    .map_or((false, false), |object| self.remoteness(object)),
                !is_ready,
                self.effort(action),
            )
        });
        causes
    }

    /// A rough rank of the ways to get something: the fewer stations and rare ingredients, the better.
    fn effort(&self, action: &PlanAction) -> usize {
        let content = self.view.content();
        let facts = &self.view.progress.facts;
        match action.act {
            Act::Craft(id) => {
                let recipe = &content.recipes[id];
                let is_out_of_reach = |effect: &&Effect| match **effect {
                    Effect::Take(stack) if content.survival.fish.contains(stack.item) => {
                        self.view.progress.pack.count(stack.item) == 0
                            && !self.is_biting(stack.item)
                    }
                    Effect::Take(stack) => !facts.contains(&Fact::Found(stack.item)),
                    _ => false,
                };
                usize::from(recipe.at.is_some())
                    + action.effects.iter().filter(is_out_of_reach).count()
            }
            Act::Harvest(_) | Act::Find(_) => 2,
            _ => 0,
        }
    }

    /// Gets more of an item, by the cheapest means that there is.
    fn obtain(&self, item: ItemId) -> NextTask {
        let is_lying = |verb| matches!(verb, Verb::PickUp(stack) | Verb::Gather(stack) | Verb::Collect(stack) if stack.item == item);
        if let Some(task) = self.go_and_use(is_lying) {
            return Ok(task);
        }

        let props = &self.view.content().props;
        let is_its_plant = |target: &Target| {
            matches!(target.verb, Verb::Gather(_))
                && target
                    .thing
                    .and_then(|(_, entity)| self.view.nearby.props.get(entity).ok())
                    .is_some_and(|(.., instance, _)| {
                        props[instance.kind]
                            .crop
                            .as_ref()
                            .is_some_and(|crop| crop.seed == Some(item))
                    })
        };
        let is_a_seed = props.values().any(|prop| {
            prop.crop
                .as_ref()
                .is_some_and(|crop| crop.seed == Some(item))
        });
        if is_a_seed
            && let Some(task) = self.go_to_nearest(self.view.nearby.things().filter(is_its_plant))
        {
            return Ok(task);
        }
        let causes = self.causes(Outcome::Gained(item));
        let is_source_here = |action: &&PlanAction| {
            matches!(action.act, Act::Collect(..))
                && self
                    .best_object(action)
                    .is_some_and(|object| self.remoteness(object) == (false, false))
        };
        let (sources, others): (Vec<_>, Vec<_>) = causes.into_iter().partition(is_source_here);
        let (recipes, others): (Vec<_>, Vec<_>) = others
            .into_iter()
            .partition(|action| matches!(action.act, Act::Craft(_)));

        let situation = self.view.progress.situation();
        let will_regrow = sources
            .iter()
            .filter(|source| situation.holds(&source.requires) && !self.is_locked_away(source));
        let at_once = sources
            .iter()
            .chain(&recipes)
            .map(|action| self.work_on(action));
        let by_waiting = will_regrow.map(|_| Ok(self.wait_for_the_tide()));
        let from_afar = others.iter().map(|action| self.work_on(action));
        first_of(at_once.chain(by_waiting).chain(from_afar))
            .map_err(|cause| format!("no `{item}` can be had: {cause}"))
    }

    /// Meets the action's requirements, goes to where it is done, and does it.
    fn work_on(&self, action: &PlanAction) -> NextTask {
        let content = self.view.content();
        let requires = match action.act {
            Act::Talk(speaker, id) if speaker.get(content).says().is_none() => {
                &self.requirement_to_hear(id)?
            }
            // Resting until dawn passes through the night.
            Act::AwaitDawn => &Condition::Always,
            // It gets the pieces of a pen as it builds.
            Act::Harvest(_) => &Condition::Always,
            _ => &action.requires,
        };
        if !self.view.progress.situation().holds(requires) {
            return self.satisfy(requires);
        }

        match self.best_object(action) {
            Some(object) if !self.view.progress.facts.allow(&object.get(content).when) => {
                self.satisfy(&object.get(content).when)
            }
            Some(_) if self.is_locked_away(action) => Err("a locked door is in the way".into()),
            Some(object) => self.on(object.island, || {
                let voyage = self.sail_toward(object.get(content).centre());
                voyage.map_or_else(|| self.carry_out(action.act), Ok)
            }),
            None => self.carry_out(action.act),
        }
    }

    /// Where to go for an action. Fires and water have none, since the nearest will do.
    fn best_object(&self, action: &PlanAction) -> Option<ObjectRef> {
        if matches!(action.act, Act::Craft(_) | Act::Fill(_) | Act::Drink) {
            return None;
        }
        action
            .objects()
            .min_by_key(|&object| self.remoteness(object))
    }

    /// Whether an object is absent, and whether it is on another map or over the water.
    fn remoteness(&self, object: ObjectRef) -> (bool, bool) {
        let is_present = self
            .view
            .progress
            .facts
            .allow(&object.get(self.view.content()).when);
        let is_away = object.island != self.view.around().here.0
            || self.is_overseas(object.get(self.view.content()).centre());
        (!is_present, is_away)
    }

    /// The bot talks through the conversations that come first, unless one of them repeats.
    fn requirement_to_hear(&self, id: ConversationId) -> Result<Condition, String> {
        let situation = self.view.progress.situation();
        let conversations = &situation.content.story.conversations;
        let applies = conversations[id].applies(id);
        match situation.conversation_with(conversations[id].speaker) {
            Some(other)
                if other != id
                    && situation.holds(&applies)
                    && conversations[other].repeats
                    && situation.facts.contains(&Fact::Heard(other)) =>
            {
                Err(format!("the conversation `{other}` hides `{id}`"))
            }
            _ => Ok(applies),
        }
    }
}

/// Returns the first task that can be done, or else the first error.
pub fn first_of(plans: impl IntoIterator<Item = NextTask>) -> NextTask {
    let mut first_cause = None;
    for plan in plans {
        match plan {
            Ok(task) => return Ok(task),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(first_cause.unwrap_or_else(|| "nothing in the game provides it".into()))
}
