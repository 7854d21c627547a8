//! A quick proof that a target is unreachable, by delete relaxation: it stays unreachable even if
//! nothing is ever spent or ruled out, and every puzzle can be solved.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{Condition, Effect, ItemId, LookupSet};
use archipelago_sim::{
    Place,
    actions::{Act, ObjectRef, Outcome},
    story::rules::later_milestones,
};

use super::{
    Objective, Planner,
    regions::Region,
    sites::ZonedAction,
    state::{ENDLESS, State},
};

/// The relaxed state: all that may yet happen, be owned or be reached.
struct RelaxedState<'a, 's> {
    start: &'s State<'a>,
    outcomes: LookupSet<Outcome>,
    stock: BTreeMap<ItemId, u32>,
    used_up: BTreeSet<ObjectRef>,
    landings: Vec<Place>,
    /// The facts of later milestones. They are never added, because the target must come first.
    too_soon: Vec<Outcome>,
}

impl<'a> Planner<'a> {
    /// Whether the target is unreachable even in the relaxed problem. Returns false if the budget
    /// runs out. `start` must have no scene pending.
    pub(super) fn is_hopeless(&self, start: &State<'a>, objective: Objective) -> bool {
        let mut relaxed = RelaxedState {
            start,
            outcomes: start
                .facts
                .history()
                .iter()
                .copied()
                .map(Outcome::Fact)
                .collect(),
            stock: (*start.stock).clone(),
            used_up: (*start.used_up).clone(),
            landings: vec![start.place],
            too_soon: self.too_soon(objective),
        };
        let mut waiting =
            Vec::from_iter(self.actions.iter().filter(|action| !start.has_done(action)));
        while !relaxed.outcomes.contains(&objective.outcome()) && self.budget.spend(waiting.len()) {
            let is_shut = |gate| relaxed.is_shut(gate);
            let regions = Vec::from_iter(
                relaxed
                    .landings
                    .iter()
                    .map(|&place| self.region_with(place, is_shut)),
            );
            let before = waiting.len();
            waiting.retain(|action| !relaxed.attempt(action, &regions));
            if waiting.len() == before {
                return true;
            }
        }
        false
    }

    fn too_soon(&self, objective: Objective) -> Vec<Outcome> {
        let Objective::Earn(goal) = objective else {
            return Vec::new();
        };
        let own = self.content.story.goals[goal].until.plain_parts();
        let facts = later_milestones(goal, self.content).filter_map(|later| match *later {
            Condition::Did(fact)
                if !own
                    .iter()
                    .any(|part| matches!(part, Condition::Did(same) if *same == fact)) =>
            {
                Some(fact)
            }
            _ => None,
        });
        facts.map(Outcome::Fact).collect()
    }
}

impl RelaxedState<'_, '_> {
    fn may_be(&self, condition: &Condition, wanted: bool) -> bool {
        let count = |item| self.stock.get(&item).copied().unwrap_or(0);
        let decided = condition.decide(&|plain| match *plain {
            Condition::Did(fact) if self.start.facts.contains(&fact) => Some(true),
            Condition::Did(fact) => {
                (!self.outcomes.contains(&Outcome::Fact(fact))).then_some(false)
            }
            Condition::Has(item, least) => (count(item) < least.into()).then_some(false),
            Condition::Holds(item) => (count(item) == 0).then_some(false),
            _ => None,
        });
        decided != Some(!wanted)
    }

    fn is_shut(&self, gate: ObjectRef) -> bool {
        self.start.is_shut(gate)
            && !self.used_up.contains(&gate)
            && !self.may_be(&gate.get(self.start.content).when, false)
    }

    /// Applies the action if its relaxed preconditions hold, and returns whether they did.
    fn attempt(&mut self, action: &ZonedAction, regions: &[Region]) -> bool {
        let content = self.start.content;
        let has_come_up = match action.act {
            Act::Finish(id) | Act::Answer(id, _) => self.outcomes.contains(&Outcome::Told(id)),
            _ => true,
        };
        let mut sites = action.sites.iter();
        if !has_come_up
            || !self.may_be(&action.requires, true)
            || !sites.any(|site| {
                self.may_be(&site.when, true) && regions.iter().any(|region| region.includes(site))
            })
        {
            return false;
        }
        let outcomes = action.outcomes(content).into_iter();
        self.outcomes
            .extend(outcomes.filter(|outcome| !self.too_soon.contains(outcome)));
        let is_once = action.until.is_some() || matches!(action.act, Act::UseUp(_));
        for &effect in &action.effects {
            if let Effect::Give(stack) = effect {
                let count = self.stock.entry(stack.item).or_default();
                *count = count.saturating_add(if is_once { stack.count.into() } else { ENDLESS });
            }
        }
        if let Act::UseUp(object) = action.act {
            self.used_up.insert(object);
        }
        let mut places = action.destinations(content);
        places.retain(|place| !self.landings.contains(place));
        self.landings.extend(places);
        true
    }
}
