//! Keeps quick taps. Actions only see whether a button is down once a frame, so a press and a release
//! within one slow frame would be lost. Here a button's second change waits for the next frame.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{InputSystems, keyboard::KeyboardInput, mouse::MouseButtonInput},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (space_out::<KeyboardInput>, space_out::<MouseButtonInput>).before(InputSystems),
    );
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

fn space_out<M: ButtonMessage>(
    mut messages: ResMut<Messages<M>>,
    mut cursor: Local<MessageCursor<M>>,
    mut waiting: Local<VecDeque<M>>,
) {
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();
    let mut due: Vec<M> = Vec::new();
    while let Some(message) = waiting.pop_front_if(|next| !due.iter().any(|earlier| next.undoes(earlier))) {
        due.push(message);
    }
    messages.write_batch(due);
    cursor.clear(&messages);
}
