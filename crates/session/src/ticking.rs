//! Hands the player's intents to the simulation, sixty times a second.

use std::sync::{Arc, Mutex};

use archipelago_content::TICKS_PER_SECOND;
use archipelago_save::Recording;
use archipelago_sim::{self as sim, Command, Intent};
use bevy::prelude::*;

use crate::{Phase, Saving};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .init_resource::<NextIntent>()
        .init_resource::<Recorder>();
    app.add_systems(FixedUpdate, tick.run_if(resource_equals(Phase::Playing)));
}

/// What the keys and menus have asked for since the last tick. Frames and ticks don't keep step, so
/// everything here waits for a tick to take it.
#[derive(Resource, Default)]
pub struct NextIntent {
    intent: Intent,
    has_unsent_step: bool,
    /// The window has lost the focus, which pauses as a menu does.
    pub is_away: bool,
    /// It pauses until the interface has opened that menu and cleared this.
    pub wants_pause_menu: bool,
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

    /// The slot of the hotbar that has been chosen since the last tick.
    pub fn selected(&self) -> Option<usize> {
        let slot = |command: &Command| if let Command::Select(slot) = *command { Some(slot) } else { None };
        self.intent.commands.iter().rev().find_map(slot)
    }

    pub fn set_diving(&mut self, diving: bool) {
        self.intent.diving = diving;
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.intent.paused = paused;
    }

    pub fn is_paused(&self) -> bool {
        self.intent.paused || self.is_away || self.wants_pause_menu
    }

    fn take(&mut self) -> Intent {
        self.has_unsent_step = false;
        Intent {
            commands: std::mem::take(&mut self.intent.commands),
            paused: self.is_paused(),
            ..self.intent.clone()
        }
    }
}

/// Runs each tick in the player's place.
#[derive(Resource)]
pub struct Pilot(pub Box<dyn FnMut(&mut World) + Send + Sync>);

/// The game since it was last loaded. It is shared, so that it can still be had after a panic.
#[derive(Resource, Clone, Default)]
pub struct Recorder(Arc<Mutex<Option<Recording>>>);

impl Recorder {
    pub fn copy(&self) -> Option<Recording> {
        self.0.lock().ok()?.clone()
    }

    pub(crate) fn start(&self, recording: Recording) {
        if let Ok(mut kept) = self.0.lock() {
            *kept = Some(recording);
        }
    }

    fn push(&self, intent: &Intent) {
        if let Ok(Some(recording)) = self.0.lock().as_deref_mut() {
            recording.push(intent);
        }
    }
}

fn tick(world: &mut World) {
    let intent = world.resource_mut::<NextIntent>().take();
    if world.try_resource_scope(|world, mut pilot: Mut<Pilot>| pilot.0(world)).is_none() {
        world.resource::<Recorder>().push(&intent);
        world.resource_mut::<Saving>().note(&intent);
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
