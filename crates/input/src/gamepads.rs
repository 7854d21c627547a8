//! Decides which gamepad is listened to, if any. A drifting stick or a pedal reports a push for
//! ever, so a pad only counts once it changes, and stops counting when a key is pressed.

use std::collections::BTreeMap;

use archipelago_session::NextIntent;
use archipelago_settings::{Action, Button, Settings};
use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::MenuAction;

/// A stick that moves less than this from where it rested has only been jogged.
const STICK_MOVED: f32 = 0.4;
const WALKING: [Action; 4] = [Action::Up, Action::Down, Action::Left, Action::Right];

#[derive(Resource, Default)]
pub(crate) struct Pads {
    active: Option<Entity>,
    /// The one on which a button went down or a stick moved in this frame.
    pub touched: Option<Entity>,
    /// Where each one's two sticks were when it was connected or last touched, or a key was last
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
        // Unlike keys, pads are heard whichever window has the focus.
        if (has_moved || pad.get_just_pressed().next().is_some()) && !is_typing && !next.is_away {
            pads.touched = Some(entity);
        }
    }
    let is_unplugged = pads.active.is_some_and(|pad| !gamepads.contains(pad));
    next.wants_pause_menu |= is_unplugged;
    pads.active = pads.touched.or(pads
        .active
        .filter(|_| !is_typing && !is_unplugged && !next.is_away));
    // A map that has no pad of its own would listen to the first.
    let heard = pads.active.unwrap_or(Entity::PLACEHOLDER);
    maps.0.set_gamepad(heard);
    maps.1.set_gamepad(heard);
}
