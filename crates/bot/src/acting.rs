//! Carries out each kind of act from the table of actions.

use archipelago_content::{
    Condition, ItemId, LandmarkId, PropId, Refill, ToolKindId, level::Class,
};
use archipelago_sim::{
    Creature, PlayerCommand, RestUntil, Target, ThingId,
    actions::{Act, ObjectRef, Outcome},
    creatures::CreatureState,
    world::Verb,
};
use bevy_math::prelude::*;

use crate::{
    going::REACH_USED,
    route::Waypoints,
    task::Task,
    task_finder::{NextTask, TaskFinder, first_of},
};

impl TaskFinder<'_, '_, '_> {
    /// The next task toward an act whose requirements are met, on the island where it is done.
    pub fn carry_out(&self, act: Act) -> NextTask {
        let content = self.view.content();
        match act {
            Act::Collect(item, None) => {
                self.hunt(|creature| content.creatures[creature.kind].leaves(item))
            }
            Act::Collect(item, Some(tool)) => {
                self.fell(tool, |_, kind| content.props[kind].tool_for(item).is_some())
            }
            Act::UseUp(object) => match object
                .get(content)
                .prop()
                .and_then(|kind| content.props[kind].felling.as_ref())
            {
                Some(felling) => self.fell(felling.tool, |id, _| id == ThingId::Mapped(object.id)),
                None => self.hunt_all(object),
            },
            Act::Defeat(species) => self
                .hunt(|creature| creature.kind == species)
                .or_else(|_| Ok(self.wait_for_the_tide())),
            Act::Fish(fish) => self.fish_for(fish),
            Act::Find(_) => Ok(Task::wait(10)),
            Act::Harvest(prop)
                if let Some(Refill::Animals(species)) = content.props[prop].refills =>
            {
                self.keep_animal(species, prop)
            }
            Act::Harvest(prop) if self.has_set_down(prop) => Ok(self.wait_for_the_tide()),
            Act::Harvest(prop) => self.set_down(prop),
            Act::Visit(id) => self.visit(id),
            Act::Exit(object) => match &object.get(content).class {
                Class::Exit(exit) => self.go_through(exit),
                _ => unreachable!("only an exit compiles to `Exit`"),
            },
            Act::Dig(site) => self.dig(site),
            Act::Solve(id) => self.solve(id),
            Act::Talk(object, _) | Act::Unlock(object) => {
                self.use_object(object.island, object.get(content))
            }
            Act::Finish(id) => self.bring_about(Outcome::Told(id)),
            Act::Answer(id, reply) => Ok(self
                .bring_about(Outcome::Told(id))?
                .answering(Some((id, reply)))),
            Act::Craft(id) => self.craft(id),
            Act::Consume(item) => {
                let slot = self.view.progress.pack.slots.find(|held| held == item);
                Ok(Task::send(PlayerCommand::Consume(
                    slot.ok_or_else(|| format!("`{item}` is in no slot"))?,
                )))
            }
            Act::Place(prop) => self.set_down(prop),
            Act::Fill(_) | Act::Drink => self.drink().ok_or("no fresh water can be reached".into()),
            Act::Learn(id) => Ok(Task::send(PlayerCommand::Learn(id))),
            Act::AwaitDawn => Ok(self.rest(RestUntil::Dawn)),
            Act::Skip(_) => Ok(Task::send(PlayerCommand::SkipGoal)),
            Act::Wait | Act::Trigger(_) | Act::Meet(_) | Act::Discover(_) => Ok(Task::wait(1)),
            Act::Die => Err("it doesn't die on purpose".into()),
        }
    }

    /// Hunts the creatures of a finite spawner, and waits for those that are still to come.
    fn hunt_all(&self, object: ObjectRef) -> NextTask {
        let Class::Spawner(spawner) = &object.get(self.view.content()).class else {
            return Err("it can't be used up".into());
        };
        let spawned = self
            .view
            .spawners
            .get(&object.id)
            .map_or(0, |state| state.spawned);
        let is_uncounted = object
            .get(self.view.content())
            .cleared()
            .is_some_and(|fact| !self.view.progress.facts.contains(&fact));
        match self.hunt(|creature| creature.source == object.id) {
            Err(_)
                if spawned < spawner.count
                    && spawner.night_only
                    && !self.view.progress.situation().holds(&Condition::Night) =>
            {
                Ok(self.rest(RestUntil::Dusk))
            }
            // Creatures don't spawn near the player.
            Err(_) if spawned < spawner.count => {
                Ok(self.walk_away_from(object.get(self.view.content()).position))
            }
            Err(_) if is_uncounted => Ok(Task::wait(1)),
            task => task,
        }
    }

    fn walk_away_from(&self, point: Vec2) -> Task {
        let range = 1.5 * self.view.content().tuning.creatures.spawns_beyond.0;
        let is_far = |at: Vec2| at.distance(point) > range;
        let position = self.view.position();
        let route = (!is_far(position))
            .then(|| Waypoints::find(self.view.around(), position, position, is_far));
        route.flatten().map_or(Task::wait(1), Task::walk)
    }

    /// Walks to the next of the island's landmarks, if it can be reached.
    pub fn roam(&self, visits: &mut usize) -> Task {
        *visits += 1;
        let landmark = self.view.level().landmarks.iter().cycle().nth(*visits);
        let route = landmark.and_then(|landmark| {
            Waypoints::find(
                self.view.around(),
                self.view.position(),
                landmark.area.bounds().center(),
                |point| landmark.area.contains(point),
            )
        });
        route.map_or(Task::wait(1), Task::walk)
    }

    fn dig(&self, object: ObjectRef) -> NextTask {
        let site = object
            .get(self.view.content())
            .dig_site()
            .ok_or("it is no place to dig")?;
        let reach = self.view.content().tuning.actions.reach.0;
        let is_on_the_spot =
            |point, reach| site.area.contains(point) && site.distance(point) <= reach;
        let nearby = &self.view.nearby;
        if is_on_the_spot(self.view.position(), reach)
            && let Some(target) = nearby.target()
            && matches!(
                target.verb,
                Verb::Dig(_) | Verb::PickUp(_) | Verb::Gather(_)
            )
        {
            return Ok(Task::send(PlayerCommand::Interact));
        }
        // Interact would prefer anything else that is in reach.
        let others = Vec::from_iter(nearby.things().filter(|thing| {
            !matches!(
                thing.verb,
                Verb::Fell(_) | Verb::PickUp(_) | Verb::Gather(_)
            ) && !thing.verb.is_a_remark()
                && site.distance(thing.at) < 4.0 * reach
        }));
        let is_there = |point| {
            is_on_the_spot(point, REACH_USED * reach)
                && self.is_well_within(point, |point| site.area.contains(point))
                && !others
                    .iter()
                    .any(|thing| nearby.is_within(reach / REACH_USED, thing, point))
        };
        self.enter(
            &format!("`{}`", site.id),
            site.spot.inflate(reach),
            is_there,
        )
    }

    fn visit(&self, id: LandmarkId) -> NextTask {
        let mut landmarks = self.view.level().landmarks.iter();
        let landmark = landmarks
            .find(|landmark| landmark.id == id)
            .ok_or_else(|| format!("this map has no `{id}`"))?;
        let is_inside = |point| self.is_well_within(point, |point| landmark.area.contains(point));
        self.enter(&format!("`{id}`"), landmark.area.bounds(), is_inside)
    }

    /// A task that works toward holding a tool of this kind, preferring one already in the pack.
    fn take_up(&self, kind: ToolKindId) -> NextTask {
        let (owned, others): (Vec<_>, Vec<_>) = self
            .view
            .content()
            .tools(kind)
            .partition(|&id| self.view.progress.pack.count(id) > 0);
        first_of(owned.into_iter().chain(others).map(|tool| self.hold(tool)))
    }

    pub fn fell(&self, kind: ToolKindId, is_wanted: impl Fn(ThingId, PropId) -> bool) -> NextTask {
        let items = &self.view.content().items;
        let pack = &self.view.progress.pack;
        let held = pack.held().and_then(|item| items[item].tool());
        if held.is_none_or(|tool| tool.kind != kind) {
            return self.take_up(kind);
        }
        let is_wanted = |target: &Target| matches!(*target, Target { thing: Some((thing, _)), verb: Verb::Fell(prop), .. } if is_wanted(thing, prop));
        self.go_to_nearest(self.view.nearby.things().filter(is_wanted))
            .ok_or("none is standing".into())
    }

    pub fn hunt(&self, is_wanted: impl Fn(&Creature) -> bool) -> NextTask {
        let nearby = &self.view.nearby;
        let position = self.view.position();

        let game = nearby.creatures.iter().filter(|(_, _, at, creature)| {
            is_wanted(creature)
                && creature.state != CreatureState::Disguised
                && nearby.around.reach.includes(at.0)
        });
        let (_, &id, at, creature) = game
            .min_by_key(|&(_, id, at, creature)| {
                (
                    creature.state != CreatureState::Dying,
                    at.distance(position).to_bits(),
                    id,
                )
            })
            .ok_or("none is about")?;
        let is_upon_it = |point: Vec2| {
            point.distance(at.0) <= 2.0 * nearby.around.content.tuning.movement.radius.0
        };
        let route = Waypoints::find(&nearby.around, position, at.0, is_upon_it);
        Ok(route
            .filter(|_| creature.is_tangible())
            .map_or(Task::wait(1), |route| Task::hunt(route, id)))
    }

    pub fn hold(&self, item: ItemId) -> NextTask {
        self.view
            .way_to_hold(item)
            .map(Task::send)
            .map_or_else(|| self.bring_about(Outcome::Gained(item)), Ok)
    }
}
