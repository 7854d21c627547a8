//! Buffers quick taps. Actions sample buttons once a frame, so a press and a release within one
//! slow frame would be lost. A button's second change is therefore delayed to the next frame.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        gamepad::{RawGamepadEvent, gamepad_event_processing_system},
        keyboard::KeyboardInput,
        mouse::MouseButtonInput,
    },
    prelude::*,
};

/// Bevy's threshold for treating a trigger as pressed.
const PUSHED: f32 = 0.75;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            delay_quick_releases::<KeyboardInput>,
            delay_quick_releases::<MouseButtonInput>,
        )
            .before(InputSystems),
    );
    // Bevy polls the pads in a system that nothing can be ordered after, so this runs as late as it
    // can.
    let pads = delay_quick_releases::<RawGamepadEvent>.before(gamepad_event_processing_system);
    app.add_systems(PreUpdate, pads.in_set(InputSystems));
}

trait ButtonMessage: Message + Clone {
    fn undoes(&self, earlier: &Self) -> bool;
}

impl ButtonMessage for KeyboardInput {
    fn undoes(&self, earlier: &Self) -> bool {
        self.key_code == earlier.key_code && self.state != earlier.state
    }
}

impl ButtonMessage for MouseButtonInput {
    fn undoes(&self, earlier: &Self) -> bool {
        self.button == earlier.button && self.state != earlier.state
    }
}

impl ButtonMessage for RawGamepadEvent {
    fn undoes(&self, earlier: &Self) -> bool {
        // Triggers and sticks pass through many values. Only coming back from a push undoes it.
        let is_pushed = |value: f32| value.abs() >= PUSHED;
        match (self, earlier) {
            (Self::Button(now), Self::Button(then)) => {
                (now.gamepad, now.button) == (then.gamepad, then.button)
                    && is_pushed(now.value) != is_pushed(then.value)
            }
            (Self::Axis(now), Self::Axis(then)) => {
                (now.gamepad, now.axis) == (then.gamepad, then.axis)
                    && is_pushed(then.value)
                    && !is_pushed(now.value)
            }
            _ => false,
        }
    }
}

fn delay_quick_releases<M: ButtonMessage>(
    mut messages: ResMut<Messages<M>>,
    mut cursor: Local<MessageCursor<M>>,
    mut waiting: Local<VecDeque<M>>,
) {
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();
    let mut due: Vec<M> = Vec::new();
    while let Some(message) =
        waiting.pop_front_if(|next| !due.iter().any(|earlier| next.undoes(earlier)))
    {
        due.push(message);
    }
    messages.write_batch(due);
    cursor.clear(&messages);
}
