//! Fires, stations, setting things down and taking them down again.

use std::f32::consts::FRAC_PI_4;

use archipelago_content::{
    BuildGround, BuildLayer, Fact, FireRule, PropId, Purpose, RecipeId, Usage,
};
use archipelago_geometry::{grid::SIDES, shape::Convex};
use archipelago_sim::{
    PlayerCommand, RestUntil, ThingId,
    actions::{Outcome, planters},
    building::{Placement, piece_in_front},
    world::{Verb, camp::BuiltPiece},
};
use bevy_math::prelude::*;

use crate::{
    going::LOW_TIDE,
    needs::LOW,
    route::Waypoints,
    task::Task,
    task_finder::{NextTask, TaskFinder, first_of},
};

/// A piece is set down only where this much is clear round it, so that it blocks no passage.
const ROOM_ROUND_A_PIECE: f32 = 22.0;
/// A fire further off than this isn't worth the walk, to a bot that can make one.
const FAR_FIRE: f32 = 900.0;

const CAMP_RADIUS: f32 = 96.0;

/// A camp that a bot is to build and live in.
#[derive(PartialEq)]
pub struct Settlement {
    /// What is still to be set down, last first.
    pub props: Vec<PropId>,
    /// Where it is. A bot with nothing to build has no home.
    pub home: Option<Vec2>,
}

impl TaskFinder<'_, '_, '_> {
    pub fn craft(&self, id: RecipeId) -> NextTask {
        let recipe = &self.view.content().recipes[id];
        let is_its_station = |kind| Some(kind) == recipe.at;
        if recipe.takes.is_some() {
            if let Some(task) = self.go_and_use(|verb| matches!(verb, Verb::Collect(_))) {
                return Ok(task);
            }
            let mut props = self.view.nearby.props.iter();
            if props.any(|(.., instance, state)| {
                is_its_station(instance.kind) && !state.contents.holds_nothing()
            }) {
                return Ok(Task::wait(10));
            }
        }
        match recipe.at {
            _ if self.view.workplaces.suit(recipe) => Ok(Task::send(PlayerCommand::Craft(id))),
            Some(station) => self
                .go_and_use(|verb| verb == Verb::UseStation(station))
                .map_or_else(|| self.set_down(station), Ok),
            None => self.reach_a_fire(),
        }
    }

    /// Goes to a lit fire. Failing that, it finds fuel for a cold one, or makes one.
    pub fn reach_a_fire(&self) -> NextTask {
        if !self.seeks_fire {
            return self
                .go_and_use(|verb| verb == Verb::UseFire)
                .ok_or("no fire is lit".into());
        }
        let content = self.view.content();
        let has_fuel = self.view.progress.pack.fuel(content).is_some();
        let can_light = !self
            .view
            .nearby
            .around
            .weather()
            .is_some_and(|weather| weather.is_rainy())
            || self.view.nearby.around.rules().fires != FireRule::NeedCover;
        let task = self.go_and_use(|verb| {
            verb == Verb::UseFire || (verb == Verb::LightFire && has_fuel && can_light)
        });
        let is_near = |task: &Task| {
            task.target_position()
                .is_some_and(|at| at.distance(self.view.position()) < FAR_FIRE)
        };
        if task.as_ref().is_some_and(is_near) {
            return Ok(task.unwrap_or_default());
        }
        let has_hearth = self
            .view
            .nearby
            .things()
            .any(|target| target.verb == Verb::LightFire);
        if has_hearth
            && !has_fuel
            && let Some(task) = self.fetch_fuel()
        {
            return Ok(task);
        }
        let fires = content.props.iter().filter(|(_, prop)| prop.is_fire());
        let make_one =
            || first_of(fires.map(|(kind, _)| self.bring_about(Outcome::Fact(Fact::Placed(kind)))));
        task.map_or_else(make_one, Ok)
            .map_err(|cause| format!("no fire can be reached or made: {cause}"))
    }

    /// Picks up or fells the nearest thing that burns.
    pub fn fetch_fuel(&self) -> Option<Task> {
        let content = self.view.content();
        let burns = |item| content.items[item].fuel.is_some();
        self.go_and_use(|verb| match verb {
            Verb::PickUp(stack) | Verb::Gather(stack) => burns(stack.item),
            Verb::Fell(kind) => content.props[kind]
                .felling
                .iter()
                .flat_map(|felling| &felling.drops)
                .any(|stack| burns(stack.item)),
            _ => false,
        })
    }

    pub fn rest(&self, until: RestUntil) -> Task {
        let has_fuel = self.view.progress.pack.fuel(self.view.content()).is_some();
        let is_weak = self
            .view
            .vitals
            .food
            .get()
            .min(self.view.vitals.water.get())
            < LOW
            && self.view.around().rules().resting_costs;
        let task = self.go_and_use(|verb| {
            matches!(verb, Verb::UseFire | Verb::Sleep) || (verb == Verb::LightFire && has_fuel)
        });
        match task.filter(|_| !is_weak) {
            Some(task) if task.verb() == Some(Verb::LightFire) => task.then_wait(1),
            Some(task) => task.then(PlayerCommand::Rest(until)),
            None => Task::wait(10),
        }
    }

    /// Works toward setting down the last prop of a list, and takes it off the list as it does.
    pub fn build_camp(&self, camp: &mut Settlement) -> NextTask {
        let Some(&prop) = camp.props.last() else {
            return Ok(Task::wait(1));
        };
        camp.home = camp.home.or_else(|| self.drink()?.target_position());
        let holds_it = self
            .view
            .progress
            .pack
            .held()
            .is_some_and(|item| Some(item) == self.view.content().placer_of(prop));
        if holds_it && let Some(task) = camp.home.and_then(|home| self.walk_home(home)) {
            return Ok(task);
        }
        let task = self.set_down(prop)?;
        camp.props.pop_if(|_| holds_it && task.uses_held_item());
        Ok(task)
    }

    /// In the rain, walks under a roof at home, if there is one.
    pub fn take_shelter(&self, home: Vec2) -> Option<Task> {
        let around = self.view.around();
        let position = self.view.position();
        let is_roofed = |point| around.camp.is_roofed(around.tile_at(point));
        if is_roofed(position) || !around.weather()?.is_rainy() {
            return None;
        }
        let is_sheltered =
            |point| self.is_well_within(point, is_roofed) && around.is_walkable(point);
        let roof = around
            .reach
            .nearest(home, 2.0 * CAMP_RADIUS, |point, _| is_sheltered(point))?;
        Waypoints::find(around, position, roof, is_sheltered).map(Task::walk)
    }

    pub fn walk_home(&self, home: Vec2) -> Option<Task> {
        let position = self.view.position();
        let is_home = |point: Vec2| point.distance(home) < CAMP_RADIUS / 3.0;
        (position.distance(home) > CAMP_RADIUS)
            .then(|| Waypoints::find(self.view.around(), position, home, is_home))?
            .map(Task::walk)
    }

    pub fn has_set_down(&self, prop: PropId) -> bool {
        self.view
            .nearby
            .props
            .iter()
            .any(|(_, id, _, instance, _)| {
                instance.kind == prop && matches!(id, ThingId::Spawned(_))
            })
    }

    pub fn set_down(&self, prop: PropId) -> NextTask {
        let around = self.view.around();
        let content = self.view.content();
        let position = self.view.position();
        let placers = content
            .items
            .iter()
            .filter(|(_, item)| matches!(item.purpose, Some(Purpose::Place(kind)) if kind == prop));
        let (item, _) = placers
            .max_by_key(|&(item, _)| self.view.progress.pack.count(item))
            .ok_or_else(|| format!("no item places `{prop}`"))?;
        let is_a_solid_piece =
            content.props[prop].build.is_some() && content.props[prop].solid.is_some();
        let aims = || {
            (0..8).map(|eighth| {
                Vec2::from_angle(eighth as f32 * FRAC_PI_4) * around.level().terrain.tile_size()
            })
        };
        let fits = |from: Vec2, aim: Vec2| {
            let Placement { at, verdict } = Placement::aimed(prop, from, aim, around);
            let surround = Convex::circle(at - Vec2::Y * 8.0, ROOM_ROUND_A_PIECE);
            verdict.is_ok() && (!is_a_solid_piece || around.is_clear(&surround, f32::MIN))
        };
        let route_to = |fitting: usize| {
            Waypoints::find(around, position, position, |point| {
                aims()
                    .filter(|&aim| fits(point, aim))
                    .nth(fitting - 1)
                    .is_some()
            })
        };
        let no_room = || format!("there is no room for `{prop}`");
        let is_a_crop = content.props[prop].crop.is_some();
        if is_a_crop && self.view.progress.pack.count(item) > 0 && route_to(1).is_none() {
            return first_of(planters(content).map(|planter| self.set_down(planter)))
                .map_err(|_| no_room());
        }
        if self.view.progress.pack.held() != Some(item) {
            return self.hold(item);
        }
        if let Some(aim) = aims().find(|&aim| fits(position, aim)) {
            return Ok(Task::send(PlayerCommand::Use(aim)));
        }
        let is_tidal = content.props[prop]
            .build
            .is_some_and(|build| build.ground == BuildGround::Tidal);
        // With several aims that fit, one still does where the walk really ends. A planter is too small for that.
        match route_to(4).or_else(|| is_a_crop.then(|| route_to(1))?) {
            Some(route) => Ok(Task::walk(route)),
            None if is_tidal && around.tide() > LOW_TIDE => Ok(self.wait_for_the_tide()),
            None => Err(no_room()),
        }
    }

    /// Takes down the nearest wall, fence or other solid piece that can be walked up to.
    pub fn take_down_a_piece(&self) -> Option<Task> {
        let around = self.view.around();
        let position = self.view.position();
        let is_solid = |piece: &BuiltPiece| {
            around.solids.bounds(piece.thing).is_some()
                && !matches!(around.content.props[piece.kind].usage, Some(Usage::Fire))
        };
        if piece_in_front(&self.view.player, position, around).is_some_and(|piece| is_solid(&piece))
        {
            return Some(Task::send(PlayerCommand::Reset));
        }
        let facing_one = |point: Vec2| {
            let mut sides = SIDES.into_iter().map(|side| side.as_vec2());
            sides.find(|&side| {
                around
                    .camp
                    .piece(around.tile_at(point + side * 14.0), BuildLayer::Standing)
                    .is_some_and(|piece| is_solid(&piece))
            })
        };
        if around.camp.is_empty() {
            return None;
        }
        match facing_one(position) {
            Some(side) => Some(Task::default().then_walk(side)),
            None => Waypoints::find(around, position, position, |point| {
                facing_one(point).is_some()
            })
            .map(Task::walk),
        }
    }
}
