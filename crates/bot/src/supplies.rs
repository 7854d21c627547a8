//! Getting items: picking up, felling, crafting, hunting and earning them.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_4};

use archipelago_content::{
    Effect, Fact, Item, ItemId, Level, PropId, Purpose, Recipe, RecipeId, SpeciesId, ToolKindId,
    level::{Class, Object},
};
use archipelago_sim::{
    PlayerCommand, Target, ThingId, building::Placement, creatures::CreatureState, world::Verb,
};
use bevy_math::prelude::*;

use crate::{
    route::Waypoints,
    task::Task,
    task_finder::{NextTask, TaskFinder, deeper, first_of},
};

impl TaskFinder<'_, '_, '_> {
    /// Gets more of an item, by the cheapest means that there is.
    pub fn obtain(&self, item: ItemId, depth: u32) -> NextTask {
        let depth = deeper(depth)?;
        let lying = self.go_and_use(
            None,
            |verb| matches!(verb, Verb::PickUp(s) | Verb::Gather(s) if s.item == item),
        );
        if let Some(task) = lying
            .or_else(|| self.fell_for(item, depth))
            .or_else(|| self.hunt_for(item))
        {
            return Ok(task);
        }
        let content = self.view.content();
        if content
            .recipes
            .values()
            .any(|recipe| recipe.makes.item == item)
        {
            return self.make(item, depth);
        }
        if self.is_found_on(self.view.level(), item, depth) {
            return Ok(self.wait_for_the_tide());
        }
        let mut elsewhere = content
            .islands()
            .filter(|(_, level)| self.is_found_on(level, item, depth));
        (elsewhere
            .find_map(|(island, _)| self.on(island, depth, || Ok(Task::wait(1))).ok())
            .ok_or(()))
        .or_else(|()| {
            self.earn(
                |effect| matches!(effect, Effect::Give(stack) if stack.item == item),
                depth,
            )
        })
        .map_err(|cause| format!("no `{item}` can be had: {cause}"))
    }

    fn is_found_on(&self, level: &Level, wanted: ItemId, depth: u32) -> bool {
        let content = self.view.content();
        let mut tools = BTreeMap::new();
        let mut can_use = |kind| {
            *tools
                .entry(kind)
                .or_insert_with(|| self.take_up(kind, depth).is_ok())
        };
        let tool_for = |object: &Object| content.props[object.prop()?].tool_for(wanted);
        level.objects.iter().any(|object| {
            object.gives(wanted, content) || tool_for(object).is_some_and(&mut can_use)
        })
    }

    fn fell_for(&self, item: ItemId, depth: u32) -> Option<Task> {
        let props = &self.view.content().props;
        let tool_for = |kind: PropId| props[kind].tool_for(item);
        let tool = self
            .view
            .level()
            .objects
            .iter()
            .find_map(|object| match object.class {
                Class::Prop { kind, .. } if !props[kind].is_gate() => tool_for(kind),
                _ => None,
            })?;
        self.fell(tool, |_, kind| tool_for(kind).is_some(), depth)
            .ok()
    }

    /// A task that works toward holding a tool of this kind, preferring one already in the pack.
    fn take_up(&self, kind: ToolKindId, depth: u32) -> NextTask {
        let (owned, others): (Vec<_>, Vec<_>) = self
            .view
            .content()
            .tools(kind)
            .partition(|&id| self.view.progress.pack.count(id) > 0);
        first_of(
            owned
                .into_iter()
                .chain(others)
                .map(|tool| self.hold(tool, depth)),
        )
    }

    pub fn fell(
        &self,
        kind: ToolKindId,
        is_wanted: impl Fn(ThingId, PropId) -> bool,
        depth: u32,
    ) -> NextTask {
        let items = &self.view.content().items;
        let pack = &self.view.progress.pack;
        let held = pack
            .held()
            .and_then(|item| items[item].tool())
            .filter(|tool| tool.kind == kind);
        let Some(held) = held else {
            return self.take_up(kind, depth);
        };
        let is_wanted = |target: &Target| matches!(*target, Target { thing: Some((thing, _)), verb: Verb::Fell(kind), .. } if is_wanted(thing, kind));
        self.go_to_nearest(self.view.nearby.things(Some(held)).filter(is_wanted))
            .ok_or("none is standing".into())
    }

    fn hunt_for(&self, item: ItemId) -> Option<Task> {
        let nearby = &self.view.nearby;
        let position = self.view.position();
        let drops = |kind: SpeciesId| self.view.content().creatures[kind].leaves(item);
        let game = nearby.creatures.iter().filter(|(_, _, at, creature)| {
            drops(creature.kind)
                && creature.state != CreatureState::Disguised
                && nearby.around.reach.includes(at.0)
        });
        let (_, &id, at, creature) = game.min_by_key(|&(_, id, at, creature)| {
            (
                creature.state != CreatureState::Dying,
                at.distance(position).to_bits(),
                id,
            )
        })?;
        let is_upon_it = |point: Vec2| {
            point.distance(at.0) <= 2.0 * nearby.around.content.tuning.movement.radius.0
        };
        let route = Waypoints::find(&nearby.around, position, at.0, is_upon_it);
        Some(
            route
                .filter(|_| creature.is_tangible())
                .map_or(Task::wait(1), |route| Task::hunt(route, id)),
        )
    }

    pub fn make(&self, item: ItemId, depth: u32) -> NextTask {
        let recipes = self
            .view
            .content()
            .recipes
            .iter()
            .filter(|(_, recipe)| recipe.makes.item == item);
        first_of(recipes.map(|(id, recipe)| self.craft(id, recipe, depth)))
    }

    pub fn craft(&self, id: RecipeId, recipe: &Recipe, depth: u32) -> NextTask {
        let progress = &self.view.progress;
        if let Some(missing) = recipe
            .needs
            .iter()
            .find(|&&stack| !progress.pack.has(stack))
        {
            self.obtain(missing.item, depth)
        } else if !progress.facts.contains(&Fact::Discovered(id)) {
            self.bring_about(Fact::Discovered(id), deeper(depth)?)
        } else if recipe.at_fire && self.view.fires.fire().is_none() {
            self.go_and_use(None, |verb| verb == Verb::UseFire)
                .map_or_else(|| self.light_a_fire(deeper(depth)?), Ok)
        } else {
            Ok(Task::send(PlayerCommand::Craft(id)))
        }
    }

    fn light_a_fire(&self, depth: u32) -> NextTask {
        let fires = self
            .view
            .content()
            .props
            .iter()
            .filter(|(_, prop)| prop.is_fire());
        first_of(fires.map(|(kind, _)| self.place(kind, depth)))
            .map_err(|cause| format!("no fire can be reached or made: {cause}"))
    }

    pub fn hold(&self, item: ItemId, depth: u32) -> NextTask {
        self.view
            .way_to_hold(item)
            .map(Task::send)
            .map_or_else(|| self.obtain(item, depth), Ok)
    }

    pub fn place(&self, prop: PropId, depth: u32) -> NextTask {
        let around = self.view.around();
        let position = self.view.position();
        let places = |(_, item): &(_, &Item)| matches!(item.purpose, Some(Purpose::Place(kind)) if kind == prop);
        let (item, _) = around
            .content
            .items
            .iter()
            .find(places)
            .ok_or_else(|| format!("no item places `{prop}`"))?;
        if self.view.progress.pack.held() != Some(item) {
            return self.hold(item, depth);
        }
        let aims = || (0..8).map(|eighth| Vec2::from_angle(eighth as f32 * FRAC_PI_4));
        let fits =
            |from: Vec2, aim: Vec2| Placement::aimed(prop, from, aim, around).verdict.is_ok();
        if let Some(aim) = aims().find(|&aim| fits(position, aim)) {
            return Ok(Task::send(PlayerCommand::Use(aim)));
        }
        let route = Waypoints::find(around, position, position, |point| {
            aims().all(|aim| fits(point, aim))
        });
        route
            .map(Task::walk)
            .ok_or_else(|| format!("there is no room for `{prop}`"))
    }
}
