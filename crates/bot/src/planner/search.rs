//! Forward best-first search for a plan. It makes every safe move at once and branches only on the
//! rest, which is a partial-order reduction.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use archipelago_content::{Fact, GoalId, ItemId, LevelId};
use archipelago_sim::{actions::Act, story::rules::later_milestones};

use super::{
    Objective, Planner,
    moves::{Move, Step},
    regions::Region,
    relevance::{Losses, Relevance},
    sites::ZonedAction,
    state::{ENDLESS, State},
    zones::ZoneId,
};
use crate::solvers::Verdict;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Makes only the moves that may be needed for the target.
    Direct,
    /// Makes every safe move, and records the unsafe ones as risks.
    Thorough,
}

/// The result of a search: the plan for the target or, if none was found, the path that got
/// furthest.
pub struct Search<'a> {
    pub verdict: Verdict,
    pub steps: Vec<Step>,
    pub end: State<'a>,
    /// The unsafe moves that were available along the path. Only `Style::Thorough` records them.
    pub risks: Vec<Move<'a>>,
    /// The outlook at each choice along the path.
    pub outlooks: Vec<Outlook>,
}

/// All that still matters to the target. States that differ only in side matters have equal outlooks.
#[derive(PartialEq)]
pub struct Outlook {
    region: (LevelId, Option<ZoneId>),
    room: usize,
    stock: Vec<(ItemId, u32)>,
    relevance: Relevance,
}

struct Node<'a> {
    parent: Option<usize>,
    state: State<'a>,
    steps: Vec<Step>,
    risks: Vec<Move<'a>>,
    outlook: Option<Outlook>,
    losses: Losses,
    regions: Vec<Region>,
}

impl Objective {
    /// Whether the target has been achieved or missed, or `None` while either is possible.
    fn is_met(self, state: &State) -> Option<bool> {
        let is_passed = |goal: GoalId| state.facts.contains(&Fact::Met(goal));
        match self {
            Self::Learn(fact) => state.facts.contains(&fact).then_some(true),
            Self::Pass(goal) => is_passed(goal).then_some(true),
            Self::Earn(goal) if is_passed(goal) => Some(state.earned.contains(&goal)),
            Self::Earn(goal) => {
                let is_overtaken = |later| state.decides(later, None) == Some(true);
                later_milestones(goal, state.content)
                    .any(is_overtaken)
                    .then_some(false)
            }
        }
    }
}

impl<'a> Planner<'a> {
    pub(crate) fn search(
        &self,
        start: State<'a>,
        objective: Objective,
        style: Style,
        work: usize,
    ) -> Search<'a> {
        self.search_until(&[], start, objective, style, work)
    }

    /// Like `search`, but stops with half a plan at an outlook that is known to lead to the target.
    pub(crate) fn search_until(
        &self,
        winning: &[Outlook],
        start: State<'a>,
        objective: Objective,
        style: Style,
        work: usize,
    ) -> Search<'a> {
        self.budget.refill(work);
        let mut nodes = Vec::<Node>::new();
        let mut seen = BTreeSet::new();
        let mut frontier = BTreeMap::new();
        let mut branches = self.openings(start.clone());
        let mut furthest: Option<usize> = None;
        let mut verdict = None;
        let mut parent = None;
        let first_states = Vec::from_iter(branches.iter().map(|opening| opening.after.clone()));
        let mut has_hope = false;
        loop {
            for (number, branch) in branches.drain(..).enumerate() {
                let order = (Reverse(self.progress(&branch.after)), nodes.len(), number);
                frontier.insert(order, (parent, branch));
            }
            let Some((_, (from, first))) = frontier.pop_first().filter(|_| self.budget.spend(0))
            else {
                break;
            };
            let mut node = Node {
                parent: from,
                state: first.after,
                steps: vec![first.step],
                outlook: None,
                losses: Losses::new(),
                regions: Vec::new(),
                risks: Vec::new(),
            };
            let mut onward = self.saturate(&mut node, objective, style);
            onward.retain(|next| objective.is_met(&next.after) != Some(false));
            let is_known = node
                .outlook
                .as_ref()
                .is_some_and(|outlook| winning.contains(outlook));
            let is_met = objective.is_met(&node.state).or(is_known.then_some(true));
            if is_met == Some(false) || !seen.insert(self.key(&node.state)) {
                continue;
            }
            let progress = self.progress(&node.state);
            parent = Some(nodes.len());
            if is_met.is_some()
                || furthest.is_none_or(|best| self.progress(&nodes[best].state) < progress)
            {
                furthest = parent;
            }
            nodes.push(node);
            if is_met.is_some() {
                verdict = Some(Verdict::Possible);
                break;
            }
            if let Some(outdone) = self.earliest_outdone(&nodes) {
                frontier
                    .retain(|_, (from, _)| lineage(&nodes, *from).all(|index| index != outdone));
            }
            // The relaxed check waits for the first dead end. By then the search has usually got as
            // far as it can, which gives the best explanation of a failure.
            if onward.is_empty() && !has_hope {
                if first_states
                    .iter()
                    .all(|state| self.is_hopeless(state, objective))
                {
                    verdict = Some(Verdict::Impossible);
                    break;
                }
                has_hope = true;
            }
            branches = onward;
        }
        let verdict = verdict.unwrap_or(if self.budget.was_enough() {
            Verdict::Impossible
        } else {
            Verdict::GaveUp
        });
        let mut search = Search {
            verdict,
            steps: Vec::new(),
            outlooks: Vec::new(),
            end: furthest.map_or(start, |index| nodes[index].state.clone()),
            risks: Vec::new(),
        };
        let path = Vec::from_iter(lineage(&nodes, furthest));
        for index in path.into_iter().rev() {
            search.steps.append(&mut nodes[index].steps);
            search.risks.append(&mut nodes[index].risks);
            search.outlooks.extend(nodes[index].outlook.take());
        }
        search
    }

    /// The earliest ancestor of the last node that it has lost nothing against. Any win from there is
    /// still a win from here, so that ancestor's other branches needn't be tried.
    fn earliest_outdone(&self, nodes: &[Node<'a>]) -> Option<usize> {
        let last = nodes.last()?;
        let relevance = &last.outlook.as_ref()?.relevance;
        let spends_nothing = |node: &&Node| {
            node.steps
                .iter()
                .flat_map(|step| &step.spent)
                .all(|&item| !relevance.needs(item))
        };
        let parents = lineage(nodes, Some(nodes.len() - 1))
            .map(|index| &nodes[index])
            .take_while(spends_nothing)
            .filter_map(|node| node.parent);
        let is_outdone = |&index: &usize| {
            let earlier = &nodes[index];
            let mut stock = last.state.stock.iter();
            last.losses.is_subset(&earlier.losses)
                && stock.all(|(&item, &count)| {
                    !relevance.is_in_the_way(item) || count <= earlier.state.count(item)
                })
                && self.is_within(&last.regions, earlier.state.place, &last.state)
        };
        parents.filter(is_outdone).last()
    }

    /// The search's heuristic: the number of goals passed, then the number of facts. Higher is
    /// better.
    fn progress(&self, state: &State) -> (usize, usize) {
        let goals = self.content.story.goals.iter();
        let passed = goals.take_while(|&(id, _)| state.facts.contains(&Fact::Met(id)));
        (passed.count(), state.facts.history().len())
    }

    /// The key for detecting duplicates. States with equal keys have the same future.
    fn key(&self, state: &State) -> impl Ord + use<> {
        self.budget.spend(state.facts.history().len());
        (
            BTreeSet::from_iter(state.facts.history().iter().copied()),
            state.stock.clone(),
            state.used_up.clone(),
            state.earned.clone(),
            state.pack.slots.len(),
            self.region(state.place, state).id(),
        )
    }

    /// Makes safe moves until none is left, and returns the useful unsafe moves to branch on.
    /// Returns none if the target is decided or the budget runs out.
    fn saturate(&self, node: &mut Node<'a>, objective: Objective, style: Style) -> Vec<Move<'a>> {
        let mut journeys = self.table.journeys.clone();
        if style == Style::Direct {
            let (relevance, _) = Relevance::new(self, &node.state, objective);
            journeys.retain(|&index| relevance.is_useful(self.actions[index].act));
        }
        let mut regions = self.regions_by(&journeys, &node.state);
        // Safe moves never shrink the regions, so they are recomputed only when no move is left.
        let mut are_regions_fresh = true;
        let mut may_skip = style == Style::Direct;
        while objective.is_met(&node.state).is_none() {
            let (relevance, losses) = Relevance::new(self, &node.state, objective);
            let mut candidates = match style {
                Style::Direct => Vec::from_iter(relevance.useful_indices.iter().copied()),
                Style::Thorough => Vec::from_iter(0..self.actions.len()),
            };
            candidates.retain(|&index| self.is_chosen[index]);
            if !self.budget.spend(candidates.len()) {
                break;
            }
            let mut round = Round {
                planner: self,
                relevance: &relevance,
                regions: &regions,
                journeys: &journeys,
                style,
                node,
                branches: Vec::new(),
            };
            let mut has_moved = false;
            for action in candidates.into_iter().map(|index| &self.actions[index]) {
                let is_skip = matches!(action.act, Act::Skip(_));
                while (may_skip || !is_skip)
                    && objective.is_met(&round.node.state).is_none()
                    && round.attempt(action)
                {
                    has_moved = true;
                    may_skip &= style == Style::Direct || !is_skip;
                }
            }
            let branches = round.branches;
            if has_moved {
                are_regions_fresh = false;
            } else if !are_regions_fresh {
                regions = self.regions_by(&journeys, &node.state);
                are_regions_fresh = true;
            } else if !may_skip {
                may_skip = true;
            } else {
                let stock = node.state.stock.iter().map(|(&item, &count)| (item, count));
                node.outlook = Some(Outlook {
                    region: regions[0].id(),
                    room: node.state.pack.slots.len(),
                    stock: stock
                        .filter(|&(item, count)| {
                            count > 0 && (relevance.needs(item) || relevance.is_in_the_way(item))
                        })
                        .collect(),
                    relevance,
                });
                node.losses = losses;
                node.regions = regions;
                return branches;
            }
        }
        Vec::new()
    }
}

/// The indices of a node and of its ancestors.
fn lineage(nodes: &[Node], last: Option<usize>) -> impl Iterator<Item = usize> {
    std::iter::successors(last, |&index| nodes[index].parent)
}

/// One pass through the table of actions.
struct Round<'a, 'r> {
    planner: &'r Planner<'a>,
    relevance: &'r Relevance,
    regions: &'r [Region],
    journeys: &'r [usize],
    style: Style,
    node: &'r mut Node<'a>,
    branches: Vec<Move<'a>>,
}

impl<'a> Round<'a, '_> {
    /// Makes a safe move with this action, if there is one worth making, and returns whether it
    /// did. Unsafe moves are recorded as branches or risks.
    fn attempt(&mut self, action: &ZonedAction) -> bool {
        let is_useful = self.relevance.is_useful(action.act);
        let state = &self.node.state;
        if state.has_done(action) || state.decides(&action.requires, None) == Some(false) {
            return false;
        }
        // Crafting goes the same way on every island.
        let tries = if matches!(action.act, Act::Craft(_)) {
            1
        } else {
            usize::MAX
        };
        let regions = self
            .regions
            .iter()
            .filter(|region| region.has_a_site(action, state));
        let mut options = regions
            .take(tries)
            .map(|region| self.planner.moves(action, state, region));
        let moves = options.find(|moves| !moves.is_empty()).unwrap_or_default();
        for next in moves {
            let state = &self.node.state;
            let is_elsewhere = !self
                .planner
                .is_within(self.regions, next.after.place, state);
            let has_new_facts = !next.after.new_facts_since(state).is_empty()
                || next.after.used_up != state.used_up
                || next.after.pack.slots.len() != state.pack.slots.len();
            let changes_stock = next
                .step
                .gained
                .iter()
                .any(|&item| self.is_worth_having(item, &next))
                || next
                    .step
                    .spent
                    .iter()
                    .any(|&item| self.relevance.is_in_the_way(item));
            let is_progress = has_new_facts || changes_stock || is_elsewhere;
            let is_harmless = self.relevance.is_safe(&next, state, self.planner)
                && (!is_elsewhere || self.has_way_back(&next));
            // A journey that changes nothing else could be repeated for ever.
            let is_safe = is_harmless && (has_new_facts || !is_elsewhere);
            let mut answers = next.step.answers.iter();
            let is_useful = is_useful
                && answers.all(|&(id, reply)| {
                    reply.is_none_or(|reply| self.relevance.is_useful(Act::Answer(id, reply)))
                });
            let is_welcome = is_useful || (self.style == Style::Thorough && action.act != Act::Die);
            if is_safe && is_progress && is_welcome {
                self.node.steps.push(next.step);
                self.node.state = next.after;
                return true;
            }
            if !is_harmless
                && self.style == Style::Thorough
                && (is_progress || !next.step.spent.is_empty())
            {
                let is_known = |risk: &Move| {
                    risk.step.act == next.step.act && risk.step.answers == next.step.answers
                };
                if !self.node.risks.iter().any(is_known) {
                    self.node.risks.push(next.clone());
                }
            }
            if !is_safe && is_progress && is_useful {
                self.branches.push(next);
            }
        }
        false
    }

    fn is_worth_having(&self, item: ItemId, next: &Move) -> bool {
        let state = &self.node.state;
        if next.after.count(item) == ENDLESS {
            true
        } else if next.step.spent.is_empty() {
            // An item that can't be put down never becomes endless, so total demand limits it.
            state.count(item) < self.planner.demand.get(&item).copied().unwrap_or(0)
        } else {
            self.relevance.needs(item)
        }
    }

    fn has_way_back(&self, next: &Move<'a>) -> bool {
        let regions = self.planner.regions_by(self.journeys, &next.after);
        self.planner
            .is_within(&regions, next.step.place, &next.after)
    }
}
