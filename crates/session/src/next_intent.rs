//! Gathers the player's input between ticks.

use archipelago_sim::{Intent, PlayerCommand};
use bevy::prelude::*;

/// The input buffered since the last tick. Frames and fixed ticks aren't in step, so it waits here
/// until a tick takes it.
#[derive(Resource, Default)]
pub struct NextIntent {
    intent: Intent,
    has_unsent_step: bool,
    /// The window has lost the focus, which pauses as a menu does.
    pub is_away: bool,
    /// A request for the pause menu. The game is paused until the UI opens it and clears this.
    pub wants_pause_menu: bool,
}

impl NextIntent {
    pub fn send(&mut self, command: PlayerCommand) {
        self.intent.commands.push(command);
    }

    pub fn hold(&mut self, walk: Vec2, using: Option<Vec2>) {
        if walk != Vec2::ZERO || !self.has_unsent_step {
            self.has_unsent_step |= self.intent.walk == Vec2::ZERO && walk != Vec2::ZERO;
            self.intent.walk = walk;
        }
        self.intent.using = using;
    }

    /// Replaces the held input with `intent`, keeping the queued commands and the pause state.
    pub fn overrule(&mut self, mut intent: Intent) {
        intent.commands.append(&mut self.intent.commands);
        self.intent = Intent {
            paused: self.intent.paused,
            ..intent
        };
    }

    /// The slot of the hotbar that has been chosen since the last tick.
    pub fn selected(&self) -> Option<usize> {
        let slot = |command: &PlayerCommand| {
            if let PlayerCommand::Select(slot) = *command {
                Some(slot)
            } else {
                None
            }
        };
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

    pub(crate) fn take(&mut self) -> Intent {
        self.has_unsent_step = false;
        Intent {
            commands: std::mem::take(&mut self.intent.commands),
            paused: self.is_paused(),
            ..self.intent.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_between_two_ticks_is_sent_once() {
        let mut next = NextIntent::default();
        next.hold(Vec2::X, None);
        next.send(PlayerCommand::Interact);
        next.hold(Vec2::ZERO, None);
        assert_eq!(
            next.take(),
            Intent {
                walk: Vec2::X,
                ..PlayerCommand::Interact.into()
            }
        );
        next.hold(Vec2::ZERO, None);
        assert_eq!(next.take(), Intent::default());
    }
}
