//! Chooses the active gamepad, if any. A drifting stick or a pedal reports input for ever, so a pad
//! only becomes active when its input changes, and stops being active when a key is pressed.

use std::collections::BTreeMap;

use archipelago_session::NextIntent;
use archipelago_settings::{Action, Button, Settings};
use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::MenuAction;

/// A stick must move further than this from its resting position to make its pad active.
const STICK_MOVED: f32 = 0.4;
const WALKING: [Action; 4] = [Action::Up, Action::Down, Action::Left, Action::Right];

#[derive(Resource, Default)]
pub(crate) struct Pads {
    active: Option<Entity>,
    /// The gamepad on which a button went down or a stick moved in this frame.
    pub touched: Option<Entity>,
    /// Each gamepad's stick positions when it was connected, a stick last moved or a key was last
    /// pressed.
    resting: BTreeMap<Entity, [Vec2; 2]>,
}

pub(crate) fn choose_active(
    gamepads: Query<(Entity, &Gamepad)>,
    keys: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    mut maps: Single<(&mut InputMap<Action>, &mut InputMap<MenuAction>)>,
    mut pads: ResMut<Pads>,
    mut next: ResMut<NextIntent>,
) {
    let mut walking = WALKING
        .into_iter()
        .flat_map(|action| settings.bindings.of(action));
    let is_typing = keys.get_just_pressed().next().is_some()
        || walking.any(|button| matches!(button, Button::Key(key) if keys.pressed(key)));
    pads.resting.retain(|&entity, _| gamepads.contains(entity));
    pads.touched = None;
    for (entity, pad) in &gamepads {
        let sticks = [pad.left_stick(), pad.right_stick()];
        let resting = pads.resting.entry(entity).or_insert(sticks);
        let has_moved = (0..2).any(|stick| sticks[stick].distance(resting[stick]) > STICK_MOVED);
        if has_moved || is_typing {
            *resting = sticks;
        }
        // Unlike keys, gamepad input arrives even while the window is unfocused.
        if (has_moved || pad.get_just_pressed().next().is_some()) && !is_typing && !next.is_away {
            pads.touched = Some(entity);
        }
    }
    let is_unplugged = pads.active.is_some_and(|pad| !gamepads.contains(pad));
    next.wants_pause_menu |= is_unplugged;
    pads.active = pads.touched.or(pads
        .active
        .filter(|_| !is_typing && !is_unplugged && !next.is_away));
    // An input map with no gamepad set would use the first one, so set a placeholder.
    let heard = pads.active.unwrap_or(Entity::PLACEHOLDER);
    maps.0.set_gamepad(heard);
    maps.1.set_gamepad(heard);
}
