//! Turns keys, the mouse and gamepads into actions, and actions into intents.

mod actions;
pub mod away;
mod devices;
mod gamepads;
mod taps;

use archipelago_session::{NextIntent, Phase};
use archipelago_settings::{Action, ActionSpec, Button, Settings};
use archipelago_sim::{
    Activity, HOTBAR_SLOTS, Interactables, Modal, Pack, Player, PlayerCommand, ThingId, world::Verb,
};
use bevy::{
    input::mouse::{AccumulatedMouseScroll, MouseScrollUnit},
    prelude::*,
};
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

pub use self::{
    actions::MenuAction,
    devices::{Device, Pressed, letter_on},
};

/// How far ahead of the player a key or a stick aims.
const ARMS_LENGTH: f32 = 24.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Action>::default(),
        InputManagerPlugin::<MenuAction>::default(),
        taps::plugin,
        devices::plugin,
    ));
    app.init_resource::<Cursor>()
        .world_mut()
        .spawn(actions::maps(&default()));
    app.add_systems(First, rebind.run_if(resource_changed::<Settings>));
    let systems = (
        aim,
        is_in_the_world.pipe(send_player_commands),
        (keep_felling, choose_slot).chain().run_if(is_in_the_world),
    );
    app.add_systems(PreUpdate, systems.chain().after(InputManagerSystem::Update));
}

pub type Actions<'w, 's, A = Action> = Single<'w, 's, &'static ActionState<A>>;

/// What the player aims at. Both points are offsets from the player, in world pixels.
#[derive(Resource, Default)]
pub struct Cursor {
    pub aim: Vec2,
    /// The mouse's last known position, set by `view`.
    pub mouse: Vec2,
    /// Whether the mouse aims. Cleared when a gamepad is used or Use is pressed on the keyboard.
    pub follows_mouse: bool,
    pub is_over_interface: bool,
}

pub fn slot_pressed(actions: &ActionState<Action>) -> Option<usize> {
    (0..HOTBAR_SLOTS).find(|&slot| actions.just_pressed(&Action::Slot(slot)))
}

fn rebind(
    settings: Res<Settings>,
    mut maps: Single<(&mut InputMap<Action>, &mut InputMap<MenuAction>)>,
) {
    (*maps.0, *maps.1) = actions::maps(&settings.bindings);
}

fn aim(
    actions: Actions,
    keys: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    player: Single<&Player>,
    mut cursor: ResMut<Cursor>,
) {
    let is_struck = |button| matches!(button, Button::Key(key) if keys.just_pressed(key));
    if settings.bindings.of(Action::Use).any(is_struck) {
        cursor.follows_mouse = false;
    }
    let heading = [actions.axis_pair(&Action::Aim), walk(&actions)]
        .into_iter()
        .find_map(Vec2::try_normalize);
    cursor.aim = if cursor.follows_mouse {
        cursor.mouse
    } else {
        (heading.unwrap_or(player.facing) * ARMS_LENGTH).round()
    };
}

fn walk(actions: &ActionState<Action>) -> Vec2 {
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    match actions.axis_pair(&Action::Walk) {
        Vec2::ZERO => Vec2::new(
            axis(Action::Left, Action::Right),
            axis(Action::Up, Action::Down),
        )
        .normalize_or_zero(),
        // Quantised, so that stick jitter doesn't make every tick of a recording differ.
        stick => (stick * 16.0).round() / 16.0,
    }
}

fn is_in_the_world(phase: Res<State<Phase>>, next: Res<NextIntent>, modal: Res<Modal>) -> bool {
    *phase == Phase::Playing && !next.is_paused() && *modal == Modal::Closed
}

fn send_player_commands(
    In(is_in_the_world): In<bool>,
    actions: Actions,
    cursor: Res<Cursor>,
    mut next: ResMut<NextIntent>,
    // Whether Use was pressed in the world, so that a button still held from a menu click doesn't
    // swing.
    mut is_using: Local<bool>,
) {
    if !is_in_the_world {
        *is_using = false;
        return next.hold(Vec2::ZERO, None);
    }
    let begins_using =
        actions.just_pressed(&Action::Use) && !(cursor.follows_mouse && cursor.is_over_interface);
    *is_using = begins_using || (*is_using && actions.pressed(&Action::Use));
    next.hold(walk(&actions), is_using.then_some(cursor.aim));
    next.set_diving(actions.pressed(&Action::Dive));

    for spec in ActionSpec::all() {
        if let Some(command) = spec.command
            && actions.just_pressed(&spec.action)
        {
            next.send(command);
        }
    }
    if begins_using {
        next.send(PlayerCommand::Use(cursor.aim));
    }
}

/// Repeats Interact while it is held, as long as the same tree or rock is the target.
fn keep_felling(
    actions: Actions,
    nearby: Interactables,
    player: Single<&Player>,
    mut next: ResMut<NextIntent>,
    mut struck: Local<Option<ThingId>>,
) {
    let in_reach = || {
        Some(
            nearby
                .target()
                .filter(|target| matches!(target.verb, Verb::Fell(_)))?
                .thing?
                .0,
        )
    };
    if actions.just_pressed(&Action::Interact) {
        *struck = in_reach();
    } else if !actions.pressed(&Action::Interact) {
        *struck = None;
    } else if player.activity == Activity::Free && struck.is_some() && *struck == in_reach() {
        next.send(PlayerCommand::Interact);
    }
}

fn choose_slot(
    actions: Actions,
    pack: Res<Pack>,
    scroll: Res<AccumulatedMouseScroll>,
    mut next: ResMut<NextIntent>,
    // Accumulates fractions of a notch, which touchpads and high-resolution wheels report.
    mut notches: Local<f32>,
) {
    let turned = match scroll.unit {
        MouseScrollUnit::Line => -scroll.delta.y,
        MouseScrollUnit::Pixel => -scroll.delta.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
    };
    *notches = if turned * *notches < 0.0 {
        turned
    } else {
        *notches + turned
    };
    let whole = notches.trunc();
    *notches -= whole;
    let steps = whole as i64 + i64::from(actions.just_pressed(&Action::NextSlot))
        - i64::from(actions.just_pressed(&Action::PreviousSlot));
    let selected = next.selected().unwrap_or(pack.selected) as i64;
    let stepped = (steps != 0).then(|| {
        selected
            .saturating_add(steps)
            .rem_euclid(HOTBAR_SLOTS as i64) as usize
    });
    if let Some(slot) = slot_pressed(&actions).or(stepped) {
        next.send(PlayerCommand::Select(slot));
    }
}
