//! Applies an action to a state by the game's own rules, with all of its consequences.

use std::{collections::BTreeSet, rc::Rc};

use archipelago_content::{Condition, ConversationId, Effect, Fact, ItemId, Reply};
use archipelago_sim::{Place, actions::Act, items::crafting, story::rules::StoryState};

use super::{
    Planner,
    regions::Region,
    setup::Setup,
    sites::ZonedAction,
    state::{ENDLESS, State},
};

/// The work of carrying out one act, in the budget's units.
const WORK_OF_AN_ACT: usize = 30;

/// One thing for the player to do.
#[derive(Clone, Debug)]
pub struct Step {
    pub act: Act,
    pub place: Place,
    pub setup: Setup,
    /// The reply to give in each conversation that comes up with replies. `None` leaves without
    /// one.
    pub answers: Vec<(ConversationId, Option<usize>)>,
    /// The items of finite supply that the step takes.
    pub spent: Vec<ItemId>,
    pub gained: Vec<ItemId>,
    /// The items in `gained` that the step can give repeatedly with no other change.
    pub supplies: Vec<ItemId>,
}

#[derive(Clone)]
pub struct Move<'a> {
    pub step: Step,
    pub after: State<'a>,
}

impl<'a> Planner<'a> {
    /// One move for each way that the action can turn out, or none if it can't be done in `region`.
    pub(super) fn moves(
        &self,
        action: &ZonedAction,
        state: &State<'a>,
        region: &Region,
    ) -> Vec<Move<'a>> {
        if !region.has_a_site(action, state) {
            return Vec::new();
        }
        let mut parts = vec![(&action.requires, true)];
        let mut moves = self.moves_given(parts.clone(), action, state, region);
        // An event that asks what the player isn't carrying can be avoided by carrying it.
        for next in &moves {
            for fact in next.after.new_facts_since(state) {
                if let &Fact::Happened(event) = fact {
                    let asked = self.content.story.events[event].when.plain_parts();
                    let items = asked.into_iter().filter(|part| {
                        matches!(part, Condition::Has(..) | Condition::Holds(_))
                            && state.decides(part, None).is_none()
                    });
                    parts.extend(items.map(|part| (part, true)));
                }
            }
        }
        if parts.len() > 1 {
            moves.extend(self.moves_given(parts, action, state, region));
        }
        for Move { step, after } in &mut moves {
            step.spent = after.spent.clone();
            step.gained = after.gains_since(state);
            // A move that changes nothing but the stock can be repeated, so its gains are endless.
            if step.spent.is_empty()
                && after.new_facts_since(state).is_empty()
                && after.used_up == state.used_up
            {
                for &item in step.gained.iter().filter(|&&item| state.can_put_down(item)) {
                    after.set_count(item, ENDLESS);
                    step.supplies.push(item);
                }
            }
        }
        moves
    }

    /// The moves of an action with a setup that gives each condition its wanted value.
    fn moves_given(
        &self,
        parts: Vec<(&Condition, bool)>,
        action: &ZonedAction,
        state: &State<'a>,
        region: &Region,
    ) -> Vec<Move<'a>> {
        let island = region.place.island;
        let Some(setup) = state.find_setup(parts, Setup::default(), island, &self.budget) else {
            return Vec::new();
        };
        let mut after = state.clone();
        after.place = region.place;
        after.spent.clear();
        after.set_up(&setup);
        // Fetching things or waiting for night can itself set an event off.
        if !action.act.is_automatic() && self.watchers.contains_key(&None) {
            self.settle(&mut after, state.facts.history().len(), BTreeSet::new());
            if after.place != region.place
                || !region.has_a_site(action, &after)
                || !after.situation().holds(&action.requires)
            {
                return Vec::new();
            }
        }
        if !self.begin(action, &mut after, region) {
            return Vec::new();
        }
        self.play_out(Move::new(action.act, region.place, setup, after), state)
    }

    /// Whether the act began with a conversation that repeats, and that is this one or always offers it.
    pub(super) fn can_reopen(&self, id: ConversationId, act: Act) -> bool {
        let Act::Talk(_, first) = act else {
            return false;
        };
        let opening = &self.content.story.conversations[first];
        let leads_to_it = |reply: &Reply| {
            matches!(reply.when, Condition::Always) && reply.effects == [Effect::Tell(id)]
        };
        opening.repeats && (first == id || opening.replies.iter().any(leads_to_it))
    }

    /// Each way that the scenes with which a game opens can turn out.
    pub(super) fn openings(&self, mut state: State<'a>) -> Vec<Move<'a>> {
        let every_event = (0..self.events.len()).collect();
        state.discover(self.content);
        self.settle(&mut state, 0, every_event);
        let before = state.clone();
        self.play_out(
            Move::new(Act::Wait, state.place, Setup::default(), state),
            &before,
        )
    }

    /// Applies the action's immediate effects. Returns false if the game wouldn't allow it.
    fn begin(&self, action: &ZonedAction, state: &mut State<'a>, region: &Region) -> bool {
        let content = self.content;
        match action.act {
            // These fire in `settle`, once the setup has made their conditions hold.
            Act::Trigger(_) | Act::Meet(_) => return true,
            Act::Craft(id) => {
                let recipe = &content.recipes[id];
                if crafting::check(recipe, &(&state.pack).into(), &state.facts, content, true)
                    .is_err()
                {
                    return false;
                }
            }
            Act::Solve(id) if !self.can_solve(id, state, region) => return false,
            Act::UseUp(object) if !Rc::make_mut(&mut state.used_up).insert(object) => return false,
            Act::Exit(object) if let Some(place) = object.destination(content) => {
                state.arrive(place)
            }
            _ => {}
        }
        state.apply(&action.effects);
        for &fact in &action.facts {
            state.learn(fact);
        }
        true
    }

    /// Follows a move through its scenes, branching at each conversation with replies.
    fn play_out(&self, first: Move<'a>, before: &State<'a>) -> Vec<Move<'a>> {
        let mut finished = Vec::new();
        let mut unfinished = vec![(first, before.facts.history().len())];
        while let Some((mut current, settled)) = unfinished.pop() {
            if !self.budget.spend(WORK_OF_AN_ACT) {
                break;
            }
            self.settle(&mut current.after, settled, BTreeSet::new());
            let settled = current.after.facts.history().len();
            match current.after.pending.pop_front() {
                Some(Effect::Tell(id)) => {
                    let ways = self.converse(id, current).into_iter().rev();
                    unfinished.extend(ways.map(|way| (way, settled)));
                }
                _ => {
                    current.after.unload();
                    finished.push(current);
                }
            }
        }
        finished
    }

    /// Branches on a conversation: one move for each available reply, then one for giving none.
    fn converse(&self, id: ConversationId, mut current: Move<'a>) -> Vec<Move<'a>> {
        let conversation = &self.content.story.conversations[id];
        self.prepare(&conversation.can_pay(id), &mut current);
        let mut earlier = current.step.answers.iter().rev();
        let last = earlier
            .find(|&&(talk, _)| talk == id)
            .map(|&(_, reply)| reply);
        // If the player can reopen this menu at any time, a second reply needs no branch here,
        // because a separate `Talk` covers it.
        let can_reopen = self.can_reopen(id, current.step.act);
        let mut ways = Vec::new();
        for (number, reply) in conversation.replies.iter().enumerate() {
            let mut way = current.clone();
            if (last.is_some() && can_reopen)
                || !self.prepare(&reply.when, &mut way)
                || !way.after.situation().holds(&reply.when)
            {
                continue;
            }
            // When any other menu comes up again, only later replies are tried, so that the
            // branching ends. The search is then no longer exhaustive.
            if last.is_some_and(|last| last.is_none_or(|last| number <= last)) {
                self.budget.note_gap();
                continue;
            }
            way.step.answers.push((id, Some(number)));
            way.after.finish_conversation(id, self.content);
            way.after.apply(&reply.effects);
            ways.push(way);
        }
        if !conversation.replies.is_empty() {
            current.step.answers.push((id, None));
        }
        current.after.finish_conversation(id, self.content);
        ways.push(current);
        ways
    }

    /// Extends the move's setup to satisfy a condition that comes up in the middle of an act.
    /// Returns false if no setup can.
    fn prepare(&self, condition: &Condition, Move { step, after }: &mut Move<'a>) -> bool {
        let parts = vec![(condition, true)];
        let island = after.place.island;
        let Some(setup) = after.find_setup(parts, step.setup.continued(), island, &self.budget)
        else {
            return false;
        };
        let mut at_least = std::mem::take(&mut step.setup.at_least);
        for stack in after.set_up(&setup) {
            let count = at_least.entry(stack.item).or_default();
            *count = count.saturating_add(stack.count);
        }
        step.setup = setup;
        step.setup.at_least = at_least;
        true
    }

    /// Runs the story's per-tick rules until nothing more changes. It stops at a pending
    /// conversation. The first `settled` facts have had their consequences, and `due` holds the
    /// indices of other events to try.
    fn settle(&self, state: &mut State<'a>, mut settled: usize, mut due: BTreeSet<usize>) {
        let content = self.content;
        loop {
            let known = state.facts.history().len();
            if state.facts.history()[settled..]
                .iter()
                .any(|fact| matches!(fact, Fact::Found(_)))
            {
                state.discover(content);
            }
            due.extend(self.events_due(&state.facts.history()[settled..]));
            settled = state.facts.history().len();
            let mut next = 0;
            while let Some(&index) = due.range(next..).next() {
                let (id, event) = self.events[index];
                let known = state.facts.history().len();
                due.remove(&index);
                state.try_event(id, event);
                if let news @ [_, ..] = &state.facts.history()[known..] {
                    due.extend(self.events_due(news));
                }
                next = index + 1;
            }

            state.meet_goals(content);
            let has_passed = state.pass_next();
            if !has_passed && state.facts.history().len() == known {
                return;
            }
        }
    }

    /// The events to try again: those that mention a fact in `news`, and those that depend on more
    /// than facts.
    fn events_due(&self, news: &[Fact]) -> impl Iterator<Item = usize> {
        let keys = news.iter().copied().map(Some).chain([None]);
        keys.filter_map(|key| self.watchers.get(&key))
            .flatten()
            .copied()
    }
}

impl<'a> Move<'a> {
    fn new(act: Act, place: Place, setup: Setup, after: State<'a>) -> Self {
        let step = Step {
            act,
            place,
            setup,
            answers: Vec::new(),
            spent: Vec::new(),
            gained: Vec::new(),
            supplies: Vec::new(),
        };
        Self { step, after }
    }
}
