//! Hands the player's intents to the simulation, sixty times a second.

use bevy::prelude::*;

use super::Phase;
use crate::{
    content::TICKS_PER_SECOND,
    save::Recording,
    sim::{self, Command, Intent},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into())).init_resource::<NextIntent>();
    app.add_systems(FixedUpdate, tick.run_if(resource_equals(Phase::Playing)));
}

/// What the keys and menus have asked for since the last tick. Frames and ticks don't keep step, so
/// everything here waits for a tick to take it.
#[derive(Resource, Default)]
pub struct NextIntent {
    intent: Intent,
    has_unsent_step: bool,
}

impl NextIntent {
    pub fn send(&mut self, command: Command) {
        self.intent.commands.push(command);
    }

    pub fn hold(&mut self, walk: Vec2, using: Option<Vec2>) {
        if walk != Vec2::ZERO || !self.has_unsent_step {
            self.has_unsent_step |= self.intent.walk == Vec2::ZERO && walk != Vec2::ZERO;
            self.intent.walk = walk;
        }
        self.intent.using = using;
    }

    pub fn set_diving(&mut self, diving: bool) {
        self.intent.diving = diving;
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.intent.paused = paused;
    }

    pub fn is_paused(&self) -> bool {
        self.intent.paused
    }

    fn take(&mut self) -> Intent {
        self.has_unsent_step = false;
        Intent { commands: std::mem::take(&mut self.intent.commands), ..self.intent.clone() }
    }
}

/// Runs each tick in the player's place.
#[derive(Resource)]
pub struct Pilot(pub Box<dyn FnMut(&mut World) + Send + Sync>);

/// The game since it was last loaded.
#[derive(Resource)]
pub struct Recorder(pub Recording);

fn tick(world: &mut World) {
    let intent = world.resource_mut::<NextIntent>().take();
    if world.try_resource_scope(|world, mut pilot: Mut<Pilot>| pilot.0(world)).is_none() {
        world.resource_mut::<Recorder>().0.push(&intent);
        sim::tick(world, intent);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_ticks_is_sent_once() {
        let mut next = NextIntent::default();
        next.hold(Vec2::X, None);
        next.send(Command::Interact);
        next.hold(Vec2::ZERO, None);
        assert_eq!(next.take(), Intent { walk: Vec2::X, ..Command::Interact.into() });
        next.hold(Vec2::ZERO, None);
        assert_eq!(next.take(), Intent::default());
    }
}
