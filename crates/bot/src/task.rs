//! One step of a plan: go somewhere, then do something there.

use std::collections::VecDeque;

use archipelago_content::{ConversationId, Movement, TICKS_PER_SECOND};
use archipelago_sim::{
    Activity, Clock, Intent, PlayerCommand, Target, ThingId, abilities::sledding, world::Verb,
};
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_utils::default;

use crate::{passage::Passage, route::Waypoints, view::BotView};

/// The ticks allowed for each waypoint, and for the final approach, before a task counts as
/// blocked. It is many times what they take with nothing in the way.
const TICKS_PER_WAYPOINT: f32 = 130.0;
/// In pixels a second: the speed that the tick allowances assume, and the highest speed at which no
/// waypoint is missed.
const USUAL_SPEED: f32 = 80.0;
const TOP_SPEED: f32 = 120.0;
/// How far, in pixels, the bot may drift while it turns or stops.
const OVERSHOOT: f32 = 4.5;
/// The share of its speed at which a swimmer, who glides, can still turn at a waypoint.
const SWIMMING_SHARE: f32 = 0.7;
const SECONDS_BEFORE_RETRYING: u64 = 60;

#[derive(Default)]
pub struct Task {
    route: Waypoints,
    passage: Option<Passage>,
    /// What to use at the end of the route.
    target: Option<Target>,
    /// The intents to send after the route and the target, one each tick.
    then: VecDeque<Intent>,
    ticks_left: f32,
    /// A creature to attack once it is near.
    pub quarry: Option<ThingId>,
    /// A conversation, and the reply to give if it comes up.
    pub reply: Option<(ConversationId, usize)>,
    /// Whether this task completes the current step of a plan.
    pub ends_step: bool,
}

pub struct Blocked;

pub fn retry_time(now: Clock) -> Clock {
    Clock(now.0 + SECONDS_BEFORE_RETRYING * u64::from(TICKS_PER_SECOND))
}

impl Task {
    pub fn walk(route: Waypoints) -> Self {
        Self {
            ticks_left: TICKS_PER_WAYPOINT,
            route,
            ..default()
        }
    }

    pub fn visit(route: Waypoints, target: Target) -> Self {
        Self {
            target: Some(target),
            ..Self::walk(route)
        }
    }

    pub fn sail(passage: Passage) -> Self {
        Self {
            passage: Some(passage),
            ..default()
        }
    }

    pub fn hunt(route: Waypoints, quarry: ThingId) -> Self {
        Self {
            quarry: Some(quarry),
            ..Self::walk(route)
        }
    }

    pub fn send(command: PlayerCommand) -> Self {
        Self::default().then(command)
    }

    pub fn wait(seconds: u32) -> Self {
        Self {
            then: vec![Intent::default(); (seconds * TICKS_PER_SECOND) as usize].into(),
            ..default()
        }
    }

    pub fn hold_use(aim: Vec2, ticks: u64) -> Self {
        let holding = Intent {
            using: Some(aim),
            ..default()
        };
        Self {
            then: vec![holding; ticks as usize].into(),
            ..default()
        }
    }

    /// Whether all that is left of it is to let time pass.
    pub fn is_waiting(&self) -> bool {
        self.route.waypoints() == 0
            && self.target.is_none()
            && self.passage.is_none()
            && self
                .then
                .front()
                .is_none_or(|next| *next == Intent::default())
    }

    pub fn then(mut self, command: PlayerCommand) -> Self {
        self.then.push_back(command.into());
        self
    }

    pub fn then_wait(mut self, seconds: u32) -> Self {
        self.then.extend(Self::wait(seconds).then);
        self
    }

    /// Takes one small step, to face that way.
    pub fn then_walk(mut self, direction: Vec2) -> Self {
        self.then.push_back(Intent::walking(direction));
        self
    }

    pub fn uses_held_item(&self) -> bool {
        self.then
            .iter()
            .any(|intent| intent.use_pressed().is_some())
    }

    pub fn verb(&self) -> Option<Verb> {
        Some(self.target?.verb)
    }

    pub fn target_position(&self) -> Option<Vec2> {
        Some(self.target?.at)
    }

    /// Sets the reply to give, unless the task already has one.
    pub fn answering(self, reply: Option<(ConversationId, usize)>) -> Self {
        Self {
            reply: self.reply.or(reply),
            ..self
        }
    }

    pub fn ending_step(self, ends_step: bool) -> Self {
        Self { ends_step, ..self }
    }

    pub fn sends(&self, command: PlayerCommand) -> bool {
        self.then.iter().any(|intent| intent.has(command))
    }

    pub fn thing(&self) -> Option<ThingId> {
        Some(self.target?.thing?.0)
    }

    pub fn has_speaker_moved(&self, view: &BotView) -> bool {
        self.target.is_some_and(|then| {
            let mut things = view.nearby.things();
            matches!(then.verb, Verb::Talk(_))
                && things.any(|now| now.thing == then.thing && now.at != then.at)
        })
    }

    /// The intent for this tick, or `None` once the task is done.
    pub fn advance(&mut self, view: &BotView) -> Result<Option<Intent>, Blocked> {
        if self.then.front().is_some_and(|next| next.using.is_some()) {
            return Ok(self.then.pop_front());
        }
        if let Some(passage) = &mut self.passage {
            return Ok(passage.advance(view));
        }
        if matches!(view.player.activity, Activity::Sailing(_)) {
            return Ok(self.then.pop_front());
        }
        if !matches!(view.player.activity, Activity::Free | Activity::Swimming) {
            return Ok(Some(Intent::default()));
        }
        let position = view.position();
        let waypoints = self.route.waypoints();
        let heading = self
            .route
            .heading(position, view.player.velocity, view.around());
        if self.route.waypoints() < waypoints {
            self.ticks_left = TICKS_PER_WAYPOINT;
        }
        if let Some(command) = self
            .target
            .filter(|_| heading.is_none())
            .and_then(|target| way_to_use(target, view))
        {
            self.target = None;
            return Ok(Some(command.into()));
        }
        let Some(heading) = heading.or(self
            .target
            .map(|target| (target.at - position).normalize_or_zero()))
        else {
            return Ok(self.then.pop_front());
        };
        let movement = &view.content().tuning.movement;
        let speed = match view.around().downhill(position) {
            // A sled would carry it past its waypoints.
            Some(_) => steerable_speed(movement).min(0.9 * sledding::FIRMLY * movement.speed.0),
            None if view.player.activity == Activity::Swimming => {
                steerable_speed(movement).min(SWIMMING_SHARE * movement.speed.0)
            }
            None => steerable_speed(movement),
        };
        self.ticks_left -= (speed / USUAL_SPEED).min(1.0);
        if self.ticks_left < 0.0 {
            return Err(Blocked);
        }
        Ok(Some(Intent::walking(heading * (speed / movement.speed.0))))
    }
}

/// The speed to walk at. It is below the player's full speed if the tuning would carry the bot past
/// its waypoints.
fn steerable_speed(movement: &Movement) -> f32 {
    let acceleration = movement.speed.0 / movement.ease_in.get().max(movement.ease_out.get());
    (2.0 * acceleration * OVERSHOOT)
        .sqrt()
        .min(TOP_SPEED)
        .min(movement.speed.0)
}

/// The command that uses `target` from here, or that picks up an item which Interact would choose
/// first.
fn way_to_use(target: Target, view: &BotView) -> Option<PlayerCommand> {
    let nearby = &view.nearby;
    if let Verb::Fell(kind) = target.verb {
        let is_in_reach = nearby.is_within(
            view.content().tuning.actions.reach.0,
            &target,
            view.position(),
        );

        let needed = view.content().props[kind].felling.as_ref()?.tool;
        let held = nearby
            .pack
            .held()
            .and_then(|item| view.content().items[item].tool());
        if held.is_none_or(|tool| tool.kind != needed) {
            return view.way_to_hold(nearby.pack.best_tool(needed, view.content())?);
        }
        return is_in_reach.then(|| PlayerCommand::Use(target.at - view.position()));
    }
    let nearest = nearby.target()?;
    let can_take = |item| nearby.pack.has_room_for(item, &view.content().items);
    let is_litter =
        matches!(nearest.verb, Verb::PickUp(stack) | Verb::Gather(stack) if can_take(stack.item));
    let is_water = (nearest.verb, target.verb) == (Verb::Drink, Verb::Drink);
    if matches!(nearest.verb, Verb::Board(_)) || matches!(target.verb, Verb::Board(_)) {
        return (nearest.verb == target.verb || is_litter).then_some(PlayerCommand::Interact);
    }
    (nearest.thing == target.thing || is_litter || is_water).then_some(PlayerCommand::Interact)
}
