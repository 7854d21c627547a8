//! Guidance for the current goal: the items still needed, their nearest source and a path to it. No
//! rule depends on this.

use archipelago_content::{Condition, Fact, Goal, ItemId, RecipeId, Stack};
use archipelago_geometry::paths;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{Act, ActionTable, Outcome};
use crate::{
    base::{Pack, Situation},
    controls::Interactables,
    creatures::CreatureState,
    world::{Surroundings, Verb},
};

/// A depth limit beyond any real chain of recipes, so only a cycle reaches it.
const MAX_STEPS: usize = 8;
/// The costs of felling, a chase and a fight when ranking sources, in pixels of extra walking.
const FELLING: f32 = 150.0;
const CHASE: f32 = 250.0;
const FIGHT: f32 = 900.0;
/// The furthest that the spot from which a thing is used can be from the thing's position.
const LARGEST: f32 = 64.0;
/// The pathfinding node limit, enough to cross any of the islands. Beyond it, the arrow aims
/// straight at the target.
const MAX_NODES: usize = 20_000;

/// The items to collect next for the current goal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wants {
    pub stacks: Vec<Stack>,
    /// The recipe that the stacks are ingredients of, if any.
    pub recipe: Option<RecipeId>,
}

impl Wants {
    /// What a goal needs next. If a needed item, or the tool that gathers it, must be crafted
    /// first, this gives that recipe's ingredients instead.
    pub fn of(goal: &Goal, table: &ActionTable, situation: Situation) -> Self {
        let own = match goal.until {
            Condition::Did(Fact::Made(item)) if goal.needs.is_empty() => {
                Self::to_make(item, table, situation)
            }
            _ => Some(Self {
                stacks: goal.needs.clone(),
                recipe: None,
            }),
        };
        let earlier = |wants: &Self| {
            let item = wants.lacking(situation.pack)?;
            Self::to_make(
                missing_tool(item, table, situation).unwrap_or(item),
                table,
                situation,
            )
        };
        std::iter::successors(own, earlier)
            .take(MAX_STEPS)
            .last()
            .unwrap_or_default()
    }

    pub fn lacking(&self, pack: &Pack) -> Option<ItemId> {
        self.stacks
            .iter()
            .find(|&&stack| !pack.has(stack))
            .map(|stack| stack.item)
    }

    fn to_make(item: ItemId, table: &ActionTable, situation: Situation) -> Option<Self> {
        table.causes(Outcome::Gained(item)).find_map(|action| {
            let Act::Craft(id) = action.act else {
                return None;
            };
            let recipe = &situation.content.recipes[id];
            // Fetching the first ingredient reveals any recipe but a reward.
            let is_open = !recipe.reward || situation.facts.contains(&Fact::Discovered(id));
            // For a kind, the member that the player has most of.
            let plentiful = |need: &Stack| {
                let members = situation.content.stand_ins(&need.item).iter().copied();
                let best = members
                    .max_by_key(|&item| situation.pack.count(item))
                    .filter(|&item| situation.pack.count(item) > 0);
                Stack {
                    item: best.unwrap_or(need.item),
                    ..*need
                }
            };
            is_open.then(|| Self {
                stacks: recipe.needs.iter().map(plentiful).collect(),
                recipe: Some(id),
            })
        })
    }
}

/// The tool needed to get the item on this island, if one is needed and the player lacks it.
fn missing_tool(item: ItemId, table: &ActionTable, situation: Situation) -> Option<ItemId> {
    let sources = Vec::from_iter(table.causes(Outcome::Gained(item)).filter(|action| {
        matches!(action.act, Act::Collect(..) | Act::UseUp(_))
            && action
                .objects()
                .any(|object| object.island == situation.island)
    }));
    if sources
        .iter()
        .any(|source| situation.holds(&source.requires))
    {
        return None;
    }
    match sources.first()?.requires.plain_parts().first()? {
        &&Condition::Has(tool, _) => Some(tool),
        _ => None,
    }
}

/// The reachable source of an item with the lowest cost in distance and effort.
pub fn source_of(item: ItemId, nearby: &Interactables) -> Option<Entity> {
    let content = &nearby.around.content;
    let now = *nearby.around.clock;
    let at_hand = nearby.things().filter_map(|target| match target.verb {
        Verb::PickUp(stack) | Verb::Gather(stack) if stack.item == item => {
            Some((target.thing?.1, target.at, 0.0))
        }
        _ => None,
    });
    let to_fell = nearby
        .props
        .iter()
        .filter_map(|(entity, _, at, instance, state)| {
            let kind = content.props[instance.kind]
                .tool_for(item)
                .filter(|_| !state.is_felled(now))?;
            content
                .tools(kind)
                .any(|tool| nearby.pack.count(tool) > 0)
                .then_some((entity, at.0, FELLING))
        });
    let to_hunt = nearby
        .creatures
        .iter()
        .filter_map(|(entity, _, at, creature)| {
            let species = &content.creatures[creature.kind];
            let trouble = match creature.state {
                _ if !species.leaves(item) => None,
                CreatureState::Disguised | CreatureState::Vanishing => None,
                CreatureState::Dying => Some(0.0),
                _ => Some(if species.attack.is_some() {
                    FIGHT
                } else {
                    CHASE
                }),
            };
            Some((entity, at.0, trouble?))
        });
    let mut sources: Vec<_> = at_hand.chain(to_fell).chain(to_hunt).collect();
    sources.sort_by_key(|&(_, at, trouble)| (at.distance(nearby.position.0) + trouble).to_bits());
    let is_in_reach = |at| {
        nearby
            .around
            .reach
            .nearest(at, LARGEST / 2.0, |_, &is_open| is_open)
            .is_some()
    };
    sources
        .into_iter()
        .find(|&(_, at, _)| is_in_reach(at))
        .map(|(entity, ..)| entity)
}

/// The shortest path, preferring one that is dry, off the ice and through open gates.
pub fn way(from: Vec2, to: Vec2, around: &Surroundings) -> Option<Vec<Vec2>> {
    // Searching a maze and the island together would cover both, so the way is found in two parts.
    let (to, within) = match (around.mazes.at(from), around.mazes.at(to)) {
        (None, Some(maze)) => (maze.cells.centre_of(maze.entrance), None),
        (Some(maze), None) => (maze.cells.centre_of(maze.entrance), Some(maze)),
        (within, _) => (to, within),
    };
    let everywhere = &around.level().reachable;
    let beside = everywhere.nearest(to, LARGEST, |_, &is_open| is_open)?;
    let (cells, end) =
        match around
            .reach
            .nearest(beside, 2.0 * everywhere.cell_size().x, |_, &is_open| {
                is_open
            }) {
            Some(end) => (&**around.reach, end),
            None => (everywhere, beside),
        };
    let start = cells.cell_at(cells.nearest(from, LARGEST, |_, &is_open| is_open)?);
    let end = cells.cell_at(end);
    let tide = around.tide();
    let is_firm = |at| {
        around.level().terrain.height_at(at) >= around.wading_floor(tide) && !around.is_slippery(at)
    };
    let search = |keeps_to_firm_ground: bool| {
        let is_open = |cell| {
            let at = cells.centre_of(cell);
            cells.get(cell) == Some(&true)
                && (!keeps_to_firm_ground || is_firm(at))
                && within.is_none_or(|maze| maze.contains(at))
        };
        is_open(end)
            .then(|| paths::find(start, end, MAX_NODES, is_open, |cell| cell == end).path)?
    };
    let path = search(true).or_else(|| search(false))?;
    Some(path.into_iter().map(|cell| cells.centre_of(cell)).collect())
}
