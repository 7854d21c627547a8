//! Getting to things: across the island, through gates, past the tide and over the sea.

use archipelago_content::{
    Condition, Fact, LevelId,
    level::{Class, Exit, Object, Whereabouts},
};
use archipelago_sim::{
    RestUntil, Target, ThingId,
    actions::{Crossing, PlanAction, crossings},
    world::{Reach, Verb},
};
use bevy_math::prelude::*;

use crate::{
    route::Waypoints,
    task::Task,
    task_finder::{NextTask, TaskFinder},
};

/// A failed path search covers the whole island, so only this many of the nearest targets are
/// tried.
const CANDIDATES: usize = 3;
/// The fraction of the player's reach that the bot relies on, since it never stops exactly on a
/// spot.
pub const REACH_USED: f32 = 0.8;
const CLOSE: f32 = 16.0;
pub const LOW_TIDE: f32 = 0.2;
/// An upper bound on the distance from a usable thing's feet to the place that it is used from.
const LARGEST: f32 = 64.0;

impl TaskFinder<'_, '_, '_> {
    pub fn go_and_use(&self, is_wanted: impl Fn(Verb) -> bool) -> Option<Task> {
        self.go_to_nearest(
            self.view
                .nearby
                .things()
                .filter(|target| is_wanted(target.verb)),
        )
    }

    pub fn go_to_nearest(&self, targets: impl Iterator<Item = Target>) -> Option<Task> {
        let position = self.view.position();
        let is_blocked = |target: &Target| {
            self.blocked_targets
                .iter()
                .any(|&(id, _)| target.thing.is_some_and(|(thing, _)| thing == id))
        };
        let mut targets: Vec<Target> = targets.filter(|target| !is_blocked(target)).collect();
        targets.sort_by_key(|target| {
            (
                target.at.distance(position).to_bits(),
                target.thing.map(|(id, _)| id),
            )
        });
        let reach = REACH_USED * self.view.content().tuning.actions.reach.0;
        // From afar, Interact would use whatever else is nearer.
        let close_up = (reach > CLOSE).then(|| self.go_within(CLOSE, &targets));
        close_up
            .flatten()
            .or_else(|| self.go_within(reach, &targets))
    }

    fn go_within(&self, reach: f32, targets: &[Target]) -> Option<Task> {
        let nearby = &self.view.nearby;
        let position = self.view.position();
        let is_near = |target: &Target, point| nearby.is_within(reach, target, point);
        let has_a_side_open = |target: &Target| {
            let is_open =
                |point, _: &bool| is_near(target, point) && nearby.around.can_get_to(point);
            nearby
                .around
                .reach
                .nearest(target.at, LARGEST, is_open)
                .is_some()
        };
        targets
            .iter()
            .copied()
            .filter(has_a_side_open)
            .take(CANDIDATES)
            .find_map(|target| {
                let route = Waypoints::find(&nearby.around, position, target.at, |point| {
                    is_near(&target, point)
                })?;
                Some(Task::visit(route, target))
            })
    }

    /// Uses a mapped prop, first making its `when` hold and travelling to its island if necessary.
    pub fn use_object(&self, island: LevelId, object: &Object) -> NextTask {
        if !self.view.progress.facts.allow(&object.when) {
            return self.satisfy(&object.when);
        }
        self.on(island, || {
            let mut walkers = self.view.nearby.walkers.iter();
            if walkers.any(|(&id, walker)| {
                id == ThingId::Mapped(object.id) && walker.0 != Whereabouts::Standing
            }) {
                return Ok(Task::wait(1));
            }
            let is_it = |target: &Target| {
                target
                    .thing
                    .is_some_and(|(id, _)| id == ThingId::Mapped(object.id))
            };
            let task = self.go_to_nearest(self.view.nearby.things().filter(is_it));
            task.map_or_else(
                || {
                    self.clear_the_way(
                        object.position,
                        &self.view.content().levels[island].describe(object),
                    )
                },
                Ok,
            )
        })
    }

    /// Walks to any point within `bounds` that satisfies `is_there`.
    pub fn enter(&self, name: &str, bounds: Rect, is_there: impl Fn(Vec2) -> bool) -> NextTask {
        let around = self.view.around();
        let mut spots = around
            .reach
            .cells_in(bounds.intersect(around.reach.area()))
            .map(|cell| around.reach.centre_of(cell));
        let is_open = spots.any(|point| is_there(point) && around.can_get_to(point));
        match is_open
            .then(|| Waypoints::find(around, self.view.position(), bounds.center(), &is_there))
            .flatten()
        {
            Some(route) => Ok(Task::walk(route)),
            None => self.clear_the_way(bounds.center(), name),
        }
    }

    /// Returns `plan()` if the bot is on `island`, and otherwise a task for the next crossing
    /// toward it.
    pub fn on(&self, island: LevelId, plan: impl FnOnce() -> NextTask) -> NextTask {
        let here = self.view.around().here.0;
        if island == here {
            return plan();
        }
        let crossing = crossings::toward(island, self.table, self.view.progress.situation());
        let crossing = crossing.ok_or_else(|| format!("there is no way to `{island}`"))?;
        let Class::Exit(exit) = &crossing.object.class else {
            return Ok(self
                .use_object(here, crossing.object)?
                .answering(crossing.reply));
        };
        self.go_through(exit)
    }

    pub fn go_through(&self, exit: &Exit) -> NextTask {
        // An exit fires only on entry, so a bot that is inside it steps out first.
        let bounds = exit.area.bounds();
        let is_inside = exit.area.contains(self.view.position());
        let is_there =
            |point| self.is_well_within(point, |point| exit.area.contains(point) != is_inside);
        self.enter(
            &format!("the way to `{}`", exit.map),
            bounds.inflate(LARGEST),
            is_there,
        )
    }

    /// A task to use the ladder at the end of a maze, if the bot is beside it and its goal is
    /// outside.
    pub fn way_out_of_maze(&self) -> Option<Task> {
        let around = self.view.around();
        let situation = self.view.progress.situation();
        let position = self.view.position();
        let content = situation.content;
        let maze = around.mazes.at(position)?;
        let toward = situation
            .facts
            .goal(content)
            .and_then(|(_, goal)| content.find(goal.toward?));
        let is_done_here = toward.is_none_or(|(island, object)| {
            island != situation.island || !maze.contains(object.position)
        });
        // Climb only the first time. Otherwise a goal inside the maze with no `toward` would make
        // the bot climb for ever.
        let is_new = |way: &Crossing| {
            way.reply
                .is_some_and(|(talk, _)| !situation.facts.contains(&Fact::Heard(talk)))
        };
        let ladder = crossings::ladder(position, &around.mazes, self.table, situation)
            .filter(|way| is_done_here && is_new(way))?;
        Some(
            self.use_object(situation.island, ladder.object)
                .ok()?
                .answering(ladder.reply),
        )
    }

    /// Whether `point` is inside with a margin, since a route ends a little short of its last
    /// waypoint.
    pub fn is_well_within(&self, point: Vec2, contains: impl Fn(Vec2) -> bool) -> bool {
        [Vec2::ONE, -Vec2::ONE]
            .into_iter()
            .all(|side| contains(point + side * 3.0))
    }

    /// Whether all of an action's objects are behind locked doors on this island. Keys may be scarce or far
    /// away, so which door to open is for the planner to say.
    pub fn is_locked_away(&self, action: &PlanAction) -> bool {
        let around = self.view.around();
        let level = self.view.level();
        let is_locked =
            |door: &&Object| door.lock.is_some() && self.view.progress.facts.allow(&door.when);
        let doors = || level.objects.iter().filter(is_locked);
        let is_beyond = |reach: &Reach| {
            action.objects().all(|object| {
                let at = object.get(&around.content).position;
                object.island == around.here.0
                    && reach
                        .nearest(at, LARGEST / 2.0, |_, &is_reached| is_reached)
                        .is_none()
            })
        };
        let past_other_gates = || {
            Reach::with_gates_shut(doors(), level, &around.mazes, &around.content).connected_to(
                self.view.position(),
                f32::MAX,
                level,
            )
        };
        doors().next().is_some() && is_beyond(&around.reach) && is_beyond(&past_other_gates())
    }

    /// Finds a task that may open the way to an unreachable place: sailing there, felling a gate, opening a door
    /// through the story, or waiting for the tide.
    fn clear_the_way(&self, toward: Vec2, name: &str) -> NextTask {
        if let Some(task) = self.sail_toward(toward) {
            return Ok(task);
        }
        let around = self.view.around();
        let props = &self.view.content().props;
        let is_near = |point, range| {
            around
                .reach
                .nearest(point, range, |_, &is_reached| is_reached)
                .is_some()
        };
        let gates = self
            .view
            .nearby
            .props
            .iter()
            .filter(|(_, _, at, instance, state)| {
                props[instance.kind].is_gate()
                    && !state.is_felled(*around.clock)
                    && is_near(at.0, LARGEST / 2.0)
            });
        let mut gates: Vec<_> = gates.collect();
        gates.sort_by_key(|&(_, id, at, ..)| (at.distance(toward).to_bits(), id));
        let mut cuts = gates
            .into_iter()
            .filter(|_| !is_near(toward, LARGEST / 2.0))
            .filter_map(|(_, &gate, _, instance, _)| {
                self.fell(props[instance.kind].felling.as_ref()?.tool, |thing, _| {
                    thing == gate
                })
                .ok()
            });
        let open_a_door = || {
            let doors = self.view.level().objects.iter().filter(|door| {
                around.solids.bounds(ThingId::Mapped(door.id)).is_some()
                    && is_near(door.position, LARGEST / 2.0)
            });
            let doors = doors.filter_map(|door| {
                if let Condition::Not(opener) = &door.when {
                    Some((door, opener))
                } else {
                    None
                }
            });
            let (_, opener) =
                doors.min_by_key(|(door, _)| door.position.distance(toward).to_bits())?;
            self.satisfy(opener).ok()
        };
        match cuts
            .next()
            .or_else(|| {
                self.take_down_a_piece().filter(|_| {
                    is_near(toward, LARGEST / 2.0)
                        && around.level().terrain.height_at(toward) > around.tide()
                })
            })
            .or_else(|| (!is_near(toward, LARGEST / 2.0)).then(open_a_door)?)
        {
            Some(task) => Ok(task),
            None if around.tide() > LOW_TIDE => Ok(self.wait_for_the_tide()),
            None if !self.blocked_targets.is_empty() => Ok(Task::wait(10)),
            None => Err(format!("{name} can't be reached")),
        }
    }

    /// Waits for low tide. If the tide is already out, waits briefly for things to grow back.
    pub fn wait_for_the_tide(&self) -> Task {
        if self.view.around().tide() > LOW_TIDE {
            self.rest(RestUntil::LowTide)
        } else {
            Task::wait(10)
        }
    }
}
