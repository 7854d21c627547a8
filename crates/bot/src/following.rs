//! Carries out a plan from the planner, step by step.

use std::{collections::VecDeque, sync::atomic::AtomicBool};

use archipelago_content::{Content, ConversationId, Fact, ItemId, level::Class};
use archipelago_sim::{
    PlayerCommand, Snapshot, ThingId,
    actions::{Act, Outcome},
};

use crate::{
    planner::{Objective, Planner, State, Step, Style, WORK_OF_A_SEARCH},
    solvers::Verdict,
    task::Task,
    task_finder::{NextTask, TaskFinder},
};

pub struct Plan {
    steps: VecDeque<Step>,
    /// The conversation steps that give items repeatedly. The bot finds other sources by itself.
    traders: Vec<Step>,
    /// The replies for the conversations that are still to come, in order.
    answers: Vec<(ConversationId, Option<usize>)>,
}

impl Plan {
    /// Searches for a plan from a game in progress. The error holds the verdict and an explanation
    /// of where the search got stuck.
    pub fn find(
        game: &Snapshot,
        objective: Objective,
        content: &Content,
    ) -> Result<Self, (Verdict, String)> {
        let is_cancelled = AtomicBool::new(false);
        let planner = Planner::new(content, &is_cancelled);
        let search = planner.search(
            State::of(game, content),
            objective,
            Style::Direct,
            WORK_OF_A_SEARCH,
        );
        if search.verdict != Verdict::Possible {
            return Err((search.verdict, planner.why_stuck(&search)));
        }
        let is_a_talk = |step: &&Step| matches!(step.act, Act::Talk(..));
        let traders = search
            .steps
            .iter()
            .filter(is_a_talk)
            .filter(|step| !step.supplies.is_empty());
        let traders = traders.cloned().collect();
        let steps = VecDeque::from_iter(
            search
                .steps
                .into_iter()
                .filter(|step| step.supplies.is_empty() || step.supplies != step.gained),
        );
        Ok(Self {
            answers: steps.iter().flat_map(|step| step.answers.clone()).collect(),
            steps,
            traders,
        })
    }

    /// Takes the planned reply for a conversation that has reached its last line.
    pub fn answer(&mut self, conversation: ConversationId) -> Option<usize> {
        self.steps
            .pop_front_if(|step| matches!(step.act, Act::Talk(_, id) if id == conversation));
        let index = self
            .answers
            .iter()
            .position(|&(id, _)| id == conversation)?;
        self.answers.remove(index).1
    }

    /// The next task for the current step, or `None` once all the steps are done.
    pub fn next_task(&mut self, finder: &TaskFinder) -> Option<NextTask> {
        while self
            .steps
            .pop_front_if(|step| finder.has_done(step))
            .is_some()
        {}
        let step = self.steps.front()?;
        let pack = &finder.view.progress.pack;
        let is_lacking = |item: &ItemId| {
            step.setup
                .at_least
                .get(item)
                .is_some_and(|&count| pack.count(*item) < count.into())
        };
        let mut traders = self
            .traders
            .iter()
            .filter(|trader| trader.answers != step.answers || trader.act != step.act);
        if let Some(trade) = traders.find(|trader| trader.supplies.iter().any(is_lacking)) {
            self.answers.splice(0..0, trade.answers.clone());
            self.steps.push_front(trade.clone());
            return Some(Ok(Task::default()));
        }
        let task = finder.work_on_step(step);
        self.steps
            .pop_front_if(|_| task.as_ref().is_ok_and(|task| task.ends_step));
        Some(task)
    }
}

impl TaskFinder<'_, '_, '_> {
    /// Whether the step needs no more work. The bot may have done it incidentally, before its turn.
    fn has_done(&self, step: &Step) -> bool {
        let content = self.view.content();
        let knows = |fact| self.view.progress.facts.contains(&fact);
        let here = self.view.around().here.0;
        match step.act {
            Act::Wait | Act::Discover(_) | Act::Finish(_) | Act::Answer(..) => true,
            Act::UseUp(gate) if gate.get(content).prop().is_some() => {
                let is_standing = self.view.nearby.props.iter().any(|(_, &id, .., state)| {
                    id == ThingId::Mapped(gate.id) && !state.is_felled(*self.view.progress.clock)
                });
                here == gate.island && !is_standing
            }
            Act::Exit(object) => {
                matches!(&object.get(content).class, Class::Exit(exit) if exit.map == here)
            }
            Act::Talk(_, id) => step.answers.is_empty() && knows(Fact::Heard(id)),
            Act::Craft(_) | Act::Fill(_) if !step.spent.is_empty() => false,
            Act::Consume(_) => step.spent.is_empty() && self.missing_fact(step).is_none(),
            _ => self.missing_fact(step).is_none(),
        }
    }

    /// A fact that the step should bring about and that isn't true yet.
    fn missing_fact(&self, step: &Step) -> Option<Fact> {
        let content = self.view.content();
        let found = |item: &ItemId| Fact::Found(*item);
        let facts = match step.act {
            Act::Collect(item, _) | Act::Find(item) => vec![Fact::Found(item)],
            Act::Fish(item) => vec![Fact::Caught, Fact::Found(item)],
            Act::UseUp(object) => {
                let object = object.get(content);
                let defeated = match &object.class {
                    Class::Spawner(spawner) => Some(Fact::Defeated(spawner.creature)),
                    _ => None,
                };
                object
                    .cleared()
                    .into_iter()
                    .chain(defeated)
                    .chain(step.gained.iter().map(found))
                    .collect()
            }
            Act::Fill(_) | Act::Harvest(_) => step.gained.iter().map(found).collect(),
            Act::Defeat(species) => vec![Fact::Defeated(species)],
            Act::Unlock(door) => {
                Vec::from_iter(door.get(content).lock.map(|lock| Fact::Unlocked(lock.door)))
            }
            Act::Dig(site) => {
                Vec::from_iter(site.get(content).dig_site().map(|site| Fact::Dug(site.id)))
            }
            Act::Visit(id) => vec![Fact::Visited(id)],
            Act::Solve(id) => vec![Fact::Solved(id)],
            Act::Craft(id) => vec![Fact::Made(content.recipes[id].makes.item)],
            Act::Consume(item) if content.items[item].is_food() => vec![Fact::Ate],
            Act::Place(prop) => vec![Fact::Placed(prop)],
            Act::Drink => vec![Fact::Drank],
            Act::Learn(id) => vec![Fact::Learned(id)],
            Act::AwaitDawn => vec![Fact::SawDawn],
            Act::Die => vec![Fact::Died],
            Act::Trigger(id) => vec![Fact::Happened(id)],
            Act::Skip(id) | Act::Meet(id) => vec![Fact::Met(id)],
            _ => Vec::new(),
        };
        facts
            .into_iter()
            .find(|fact| !self.view.progress.facts.contains(fact))
    }

    fn work_on_step(&self, step: &Step) -> NextTask {
        let setup = step.setup.as_condition();
        if !self.view.progress.situation().holds(&setup) {
            return self.satisfy(&setup);
        }

        let content = self.view.content();
        let is_found_anywhere = match step.act {
            Act::Collect(..) | Act::Find(_) | Act::Harvest(_) => true,
            Act::UseUp(object) => object.get(content).prop().is_none(),
            _ => false,
        };
        if is_found_anywhere && let Some(fact) = self.missing_fact(step) {
            // What is hunted or felled has still to be picked up.
            return self.bring_about(Outcome::Fact(fact));
        }
        self.on(step.place.island, || {
            let task = self.carry_out(step.act)?;
            let ends_step = match step.act {
                Act::Craft(id) => task.sends(PlayerCommand::Craft(id)),
                Act::Consume(_) | Act::Fill(_) | Act::Drink => !step.spent.is_empty(),
                _ => false,
            };
            Ok(task.ending_step(ends_step))
        })
    }
}
