//! Works out, without playing, whether and how the story can be finished.
//!
//! The content compiles to a table of actions, which is searched with the game's own story rules.
//! The model assumes that fights and set pieces are won, that the player can wait for any hour or
//! tide, and that nobody goes hungry.

mod approaches;
mod budget;

mod describing;
mod moves;
mod puzzles;
mod reasons;
mod regions;
mod relaxation;
mod relevance;
mod search;
mod setup;
mod sites;
mod state;
mod zones;

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    sync::atomic::AtomicBool,
};

use archipelago_content::{
    Condition, Content, EventId, Fact, GoalId, ItemId, LevelId, LookupMap, StoryEvent,
    level::{Class, Object},
};
use archipelago_geometry::shape::bounds_of_all;
use archipelago_sim::actions::{ActionTable, ObjectRef, Outcome};
use bevy_math::prelude::*;

use self::{
    approaches::Approaches, budget::Budget, puzzles::PuzzleBench, sites::ZonedAction, zones::Zones,
};
pub use self::{
    moves::{Move, Step},
    search::{Outlook, Search, Style},
    state::State,
};

/// The work limit of one search, in the budget's units. The shipped story uses about a third of it.
pub const WORK_OF_A_SEARCH: usize = 5_000_000;

#[derive(Clone, Copy)]
pub enum Objective {
    /// Get past the goal, whether it is met, skipped or passed over.
    Pass(GoalId),
    /// Meet the goal itself, before any later milestone.
    Earn(GoalId),
    /// Make a fact true, such as that a side task is done.
    Learn(Fact),
}

impl Objective {
    fn outcome(self) -> Outcome {
        match self {
            Self::Pass(goal) => Outcome::Fact(Fact::Met(goal)),
            Self::Earn(goal) => Outcome::Earned(goal),
            Self::Learn(fact) => Outcome::Fact(fact),
        }
    }
}

type Gates<'a> = BTreeMap<LevelId, Vec<(&'a Object, Rect)>>;

pub struct Planner<'a> {
    content: &'a Content,
    zones: BTreeMap<LevelId, Zones<'a>>,
    table: ActionTable,
    actions: Vec<ZonedAction>,
    /// For each action, whether the search can choose it.
    is_chosen: Vec<bool>,
    events: Vec<(EventId, &'a StoryEvent)>,
    /// For each fact, the indices of the events whose conditions mention it. The key `None` lists
    /// the events that depend on anything other than facts.
    watchers: LookupMap<Option<Fact>, Vec<usize>>,
    /// For each item, the total count in the preconditions of all actions.
    demand: LookupMap<ItemId, u32>,
    /// Each island's props and solids that can appear or disappear, and its traversals, with their bounding boxes.
    gates: Gates<'a>,
    approaches: Approaches,
    bench: RefCell<PuzzleBench<'a>>,
    budget: Budget<'a>,
}

impl<'a> Planner<'a> {
    /// Setting `is_cancelled` makes every search give up.
    pub fn new(content: &'a Content, is_cancelled: &'a AtomicBool) -> Self {
        let zones = content
            .islands()
            .map(|(id, level)| (id, Zones::new(level, content)))
            .collect();
        let table = ActionTable::new(content);
        let actions = sites::locate(&table, &zones, content);
        let gates = index_gates(content);
        let obstacles = find_obstacles(&gates, &actions, &zones);
        let mut planner = Self {
            content,
            is_chosen: actions.iter().map(|action| action.is_chosen()).collect(),
            approaches: Approaches::new(&table, &actions, &zones, &obstacles, content),
            actions,
            table,
            zones,
            events: content.story.events.iter().collect(),
            watchers: LookupMap::default(),
            demand: LookupMap::default(),
            gates,
            bench: RefCell::default(),
            budget: Budget::new(is_cancelled),
        };
        planner.total_demand();
        planner.index_events();

        planner
    }

    fn total_demand(&mut self) {
        for action in &self.actions {
            for plain in action.requires.plain_parts() {
                match *plain {
                    Condition::Has(item, count) => {
                        *self.demand.entry(item).or_default() += u32::from(count)
                    }
                    Condition::Holds(item) => *self.demand.entry(item).or_default() += 1,
                    _ => {}
                }
            }
        }
    }

    fn index_events(&mut self) {
        for (index, (_, event)) in self.events.iter().enumerate() {
            for plain in event.when.plain_parts() {
                let fact = match *plain {
                    Condition::Did(fact) => Some(fact),
                    _ => None,
                };
                self.watchers.entry(fact).or_default().push(index);
            }
        }
    }

    /// How much of its budget the last search left.
    pub fn work_left(&self) -> usize {
        self.budget.left()
    }
}

fn index_gates(content: &Content) -> Gates<'_> {
    let is_a_gate = |object: &&Object| {
        object.is_gate(content)
            && matches!(
                object.class,
                Class::Prop { .. } | Class::Solid(_) | Class::Traversal(_)
            )
    };
    let ground = |gate: &Object| {
        bounds_of_all(&gate.collider())
            .union_point(gate.position)
            .inflate(1.0)
    };
    let mut gates = Gates::new();
    for (island, level) in content.islands() {
        let on_island = level.objects.iter().filter(is_a_gate);
        gates.insert(island, on_island.map(|gate| (gate, ground(gate))).collect());
    }
    gates
}

/// The gates that can block a route or cover an action's site.
fn find_obstacles(
    gates: &Gates,
    actions: &[ZonedAction],
    zones: &BTreeMap<LevelId, Zones>,
) -> BTreeSet<ObjectRef> {
    let mut found = BTreeSet::new();
    for (&island, gates) in gates {
        let sites = actions.iter().flat_map(|action| action.sites.iter());
        let grounds = sites.filter_map(|site| site.ground.as_ref());
        let on_island = grounds
            .filter(|(other, _)| *other == island)
            .map(|(_, zones)| zones);
        let obstacles = zones[&island].obstacles(on_island);
        let ids = gates
            .iter()
            .map(|(gate, _)| gate.id)
            .filter(|id| obstacles.contains(id));
        found.extend(ids.map(|id| ObjectRef { island, id }));
    }
    found
}
