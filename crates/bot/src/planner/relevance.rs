//! Backward chaining from a target, to find all that may be needed for it and all that may prevent
//! it.
//!
//! A move that loses nothing needed and causes nothing harmful is safe: it can be made at once and
//! never has to be undone. So the search branches only on the few unsafe moves.

use std::{collections::BTreeSet, ptr};

use archipelago_content::{
    Condition, ConversationId, Effect, Fact, GoalId, ItemId, LookupMap, LookupSet,
};
use archipelago_sim::{
    actions::{Act, ObjectRef, Outcome},
    story::rules::later_milestones,
};

use super::{
    Objective, Planner,
    approaches::BlockId,
    moves::Move,
    state::{ENDLESS, State},
};

/// Which acts need an outcome to happen, or need it not to.
#[derive(Clone, Copy, PartialEq)]
enum NeededBy {
    Only(Act),
    Several,
}

/// The addresses of the actions and conditions that would have helped, but that the facts so far rule out.
pub type Losses = BTreeSet<usize>;

#[derive(PartialEq)]
pub struct Relevance {
    /// With `true`, the outcomes that may be needed. With `false`, those that may do harm.
    claims: LookupMap<(Outcome, bool), NeededBy>,
    useful: LookupSet<Act>,
    /// The same acts, by their places in the table.
    pub useful_indices: BTreeSet<usize>,
}

impl Relevance {
    pub fn new<'a>(
        planner: &Planner<'a>,
        state: &State<'a>,
        objective: Objective,
    ) -> (Self, Losses) {
        let around_player = planner.approaches.behind(state.place, &planner.zones);
        let mut walk = Walk {
            planner,
            state,
            found: Self {
                claims: LookupMap::default(),
                useful: LookupSet::default(),
                useful_indices: BTreeSet::new(),
            },
            unfollowed: Vec::new(),
            losses: Losses::new(),
            followed: vec![[false; 2]; planner.actions.len()],
            unapproached: around_player.clone(),
            around_player,
            is_approached: vec![false; planner.approaches.blocks.len()],
        };
        walk.claim(objective.outcome(), true, NeededBy::Several);
        if let Objective::Earn(goal) = objective {
            walk.in_its_turn(goal);
        }
        walk.claim(Outcome::LargerPack, true, NeededBy::Several);
        loop {
            if let Some((outcome, is_needed)) = walk.unfollowed.pop() {
                for &index in planner.table.cause_indices(outcome) {
                    walk.action(index, outcome, is_needed);
                }
            } else if let Some(block) = walk.unapproached.pop() {
                walk.approach(block);
            } else {
                break;
            }
        }
        planner.budget.spend(4 * walk.found.claims.len());
        (walk.found, walk.losses)
    }

    pub fn is_useful(&self, act: Act) -> bool {
        self.useful.contains(&act)
    }

    pub fn needs(&self, item: ItemId) -> bool {
        self.claims.contains_key(&(Outcome::Gained(item), true))
    }

    pub fn is_in_the_way(&self, item: ItemId) -> bool {
        self.claims.contains_key(&(Outcome::Lost(item), true))
    }

    /// Whether the move loses nothing that may be needed and causes nothing harmful. The caller
    /// must check where it leaves the player.
    pub fn is_safe(&self, Move { step, after }: &Move, before: &State, planner: &Planner) -> bool {
        let conversations = &before.content.story.conversations;
        let mut forgoes_a_reply = false;
        for &(id, given) in &step.answers {
            let mut others =
                (0..conversations[id].replies.len()).filter(|&reply| Some(reply) != given);
            if others.any(|reply| self.is_useful(Act::Answer(id, reply))) {
                // A conversation that the player didn't start directly may never come up again.
                let is_first = matches!(step.act, Act::Talk(_, first) if first == id);
                if !is_first && !planner.can_reopen(id, step.act) {
                    return false;
                }
                forgoes_a_reply = true;
            }
        }
        let is_harmless = |outcome| match self.claims.get(&(outcome, false)) {
            // An act may use up what no other act needs.
            Some(&claim) => claim == NeededBy::Only(step.act) && !forgoes_a_reply,
            None => true,
        };
        let is_forgone = |fact| matches!(fact, Fact::Met(goal) if self.is_useful(Act::Meet(goal)) && !after.earned.contains(&goal));
        let mut news = after.new_facts_since(before).iter();
        let mut kept = step
            .gained
            .iter()
            .filter(|&&item| !before.can_put_down(item));
        news.all(|&fact| is_harmless(Outcome::Fact(fact)) && !is_forgone(fact))
            && kept.all(|&item| is_harmless(Outcome::Gained(item)))
            && step
                .spent
                .iter()
                .all(|&item| is_harmless(Outcome::Lost(item)))
    }
}

impl Planner<'_> {
    /// Whether a conversation can come up other than by talking to its speaker.
    fn is_told_from_afar(&self, id: ConversationId) -> bool {
        let conversations = &self.content.story.conversations;
        let mut tellers = self.table.cause_indices(Outcome::Told(id)).iter();
        tellers.any(|&index| match self.actions[index].act {
            Act::Talk(object, _) => object.get(self.content).says().is_some(),
            Act::Finish(other) | Act::Answer(other, _) => {
                conversations[other].speaker != conversations[id].speaker
            }
            _ => true,
        })
    }
}

struct Walk<'a, 'p> {
    planner: &'p Planner<'a>,
    state: &'p State<'a>,
    found: Relevance,
    losses: Losses,
    unfollowed: Vec<(Outcome, bool)>,
    /// For each action: whether it has been followed as harmful, and as useful.
    followed: Vec<[bool; 2]>,
    unapproached: Vec<BlockId>,
    /// The blocks from the start to the player.
    around_player: Vec<BlockId>,
    is_approached: Vec<bool>,
}

impl Walk<'_, '_> {
    fn claim(&mut self, outcome: Outcome, is_needed: bool, by: NeededBy) {
        let claims = &mut self.found.claims;
        match claims.insert((outcome, is_needed), by) {
            None => self.unfollowed.push((outcome, is_needed)),
            Some(earlier) if earlier != by => {
                _ = claims.insert((outcome, is_needed), NeededBy::Several)
            }
            Some(_) => {}
        }
    }

    /// A condition's value for the rest of the game, if the facts so far already fix it.
    fn settled(&self, condition: &Condition) -> Option<bool> {
        condition.decide(&|plain| {
            matches!(plain, Condition::Did(fact) if self.state.facts.contains(fact)).then_some(true)
        })
    }

    fn condition(&mut self, condition: &Condition, wanted: bool, by: NeededBy) {
        match *condition {
            _ if let Some(value) = self.settled(condition) => self
                .losses
                .extend((value != wanted).then_some(ptr::from_ref(condition).addr())),
            Condition::Did(fact) => self.claim(Outcome::Fact(fact), wanted, by),
            Condition::Has(item, _) | Condition::Holds(item) => {
                let matters = if wanted {
                    self.state.count(item) != ENDLESS
                } else {
                    !self.state.can_put_down(item)
                };
                if matters {
                    self.claim(Outcome::Gained(item), wanted, by);
                    self.claim(Outcome::Lost(item), !wanted, by);
                }
            }
            Condition::Not(ref inner) => self.condition(inner, !wanted, by),
            Condition::All(ref parts) | Condition::Any(ref parts) => {
                for part in parts {
                    self.condition(part, wanted, by);
                }
            }
            Condition::Always | Condition::On(_) | Condition::Night => {}
        }
    }

    /// Claims the gates and journeys of a block that the player may have to cross.
    fn approach(&mut self, id: BlockId) {
        if std::mem::replace(&mut self.is_approached[id], true) {
            return;
        }
        let block = &self.planner.approaches.blocks[id];
        self.unapproached.extend(block.parent);
        for &gate in block
            .gates
            .iter()
            .filter(|gate| !self.state.used_up.contains(gate))
        {
            self.condition(
                &gate.get(self.planner.content).when,
                false,
                NeededBy::Several,
            );
            self.claim(Outcome::Felled(gate), true, NeededBy::Several);
        }
        for &index in &block.journeys {
            self.follow(index, true);
        }
    }

    fn in_its_turn(&mut self, goal: GoalId) {
        for later in later_milestones(goal, self.planner.content) {
            self.condition(later, false, NeededBy::Several);
        }
    }

    /// Follows an action that may bring about an outcome, if that is a reason to.
    fn action(&mut self, index: usize, outcome: Outcome, is_needed: bool) {
        let content = self.planner.content;
        let action = &self.planner.actions[index];
        let is_followed = match action.act {
            // Skipping an optional goal gives the same fact, so it needn't be met.
            Act::Meet(goal) if is_needed && outcome == Outcome::Fact(Fact::Met(goal)) => {
                !content.story.goals[goal].optional
            }
            // `goes_on` leads only to what the speaker would say if asked, so it adds nothing when
            // the player is already talking to them.
            Act::Finish(id) if is_needed && matches!(outcome, Outcome::Told(_)) => {
                matches!(outcome, Outcome::Told(next) if action.effects.contains(&Effect::Tell(next)))
                    || self.planner.is_told_from_afar(id)
            }
            act => is_needed || act.is_automatic(),
        };
        if !is_followed {
            return;
        }
        // What a finished action gave is in the stock.
        let is_spent = self.state.has_done(action) && !matches!(outcome, Outcome::Gained(_));
        if is_needed && (is_spent || self.settled(&action.requires) == Some(false)) {
            self.losses.insert(ptr::from_ref(action).addr());
        }
        self.follow(index, is_needed);
    }

    /// Chains back through one action. The preconditions of a useful action are needed, and those
    /// of a harmful automatic action are harmful.
    fn follow(&mut self, index: usize, is_needed: bool) {
        let content = self.planner.content;
        let action = &self.planner.actions[index];
        if std::mem::replace(&mut self.followed[index][usize::from(is_needed)], true)
            || self.state.has_done(action)
            || self.settled(&action.requires) == Some(false)
        {
            return;
        }
        let by = if is_needed {
            self.found.useful.insert(action.act);
            self.found.useful_indices.insert(index);
            for &(block, detour) in &self.planner.approaches.of_actions[index] {
                if detour.is_none_or(|detour| self.around_player.contains(&detour)) {
                    self.unapproached.push(block);
                }
            }
            NeededBy::Only(action.act)
        } else {
            NeededBy::Several
        };
        match action.act {
            // Nobody is expected to put off one goal so as to keep a later one from being met.
            Act::Meet(goal) if !is_needed => {
                self.condition(&content.story.goals[goal].until, false, by)
            }
            _ => self.condition(&action.requires, is_needed, by),
        }
        for site in action.sites.iter() {
            self.condition(&site.when, is_needed, by);
        }
        match action.act {
            Act::Finish(id) => self.claim(Outcome::Told(id), is_needed, by),
            // The conversation is needed, but also harmful: it may come up before this reply is on
            // offer.
            Act::Answer(id, _) => {
                self.claim(Outcome::Told(id), true, by);
                self.claim(Outcome::Told(id), false, by);
            }
            Act::Meet(goal) if is_needed && content.story.goals[goal].optional => {
                self.in_its_turn(goal)
            }
            Act::Solve(id) if let Some((island, puzzle)) = content.puzzle(id) => {
                // Each of these objects may be a piece that the puzzle needs, or an obstacle.
                for object in self.planner.changeable_in(island, puzzle) {
                    self.condition(&object.when, true, by);
                    self.condition(&object.when, false, by);
                    let id = object.id;
                    self.claim(Outcome::Felled(ObjectRef { island, id }), true, by);
                }
            }
            _ => {}
        }
    }
}
