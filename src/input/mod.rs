//! Turns keys and the mouse into actions, and actions into intents.

mod actions;
mod taps;

use bevy::prelude::*;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

pub use self::actions::{Action, MenuAction, key_name};
use crate::{
    session::{NextIntent, Phase},
    sim::{Attention, Command, Pack, pack::HOTBAR_SLOTS},
};

/// A touchpad scrolls in every frame, which would spin the hotbar too fast to follow.
const SECONDS_BETWEEN_NOTCHES: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        InputManagerPlugin::<Action>::default(),
        InputManagerPlugin::<MenuAction>::default(),
        taps::plugin,
    ));
    app.init_resource::<Cursor>().world_mut().spawn((Action::bindings(), MenuAction::bindings()));
    let systems = (is_in_the_world.pipe(act), choose_slot.run_if(is_in_the_world));
    app.add_systems(PreUpdate, systems.chain().after(InputManagerSystem::Update));
}

pub type Actions<'w, 's, A = Action> = Single<'w, 's, &'static ActionState<A>>;

/// What the mouse points at, as the view and the interface last saw it.
#[derive(Resource, Default)]
pub struct Cursor {
    /// From the player.
    pub aim: Vec2,
    pub is_over_interface: bool,
}

fn is_in_the_world(phase: Res<Phase>, next: Res<NextIntent>, attention: Res<Attention>) -> bool {
    *phase == Phase::Playing && !next.is_paused() && *attention == Attention::World
}

fn act(
    In(is_in_the_world): In<bool>,
    actions: Actions,
    cursor: Res<Cursor>,
    mut next: ResMut<NextIntent>,
    // A button still down from a click on a menu swings nothing.
    mut is_using: Local<bool>,
) {
    if !is_in_the_world {
        *is_using = false;
        return next.hold(Vec2::ZERO, None);
    }
    let begins_using = actions.just_pressed(&Action::Use) && !cursor.is_over_interface;
    *is_using = begins_using || (*is_using && actions.pressed(&Action::Use));
    let axis = |less, more| f32::from(actions.pressed(&more)) - f32::from(actions.pressed(&less));
    let walk = Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
    next.hold(walk.normalize_or_zero(), is_using.then_some(cursor.aim));
    next.set_diving(actions.pressed(&Action::Dive));

    let presses = [
        (actions.just_pressed(&Action::Interact), Command::Interact),
        (actions.just_pressed(&Action::Dodge), Command::Dodge),
        (actions.just_pressed(&Action::Reset), Command::Reset),
        (begins_using, Command::Use(cursor.aim)),
    ];
    presses.into_iter().filter(|&(is_pressed, _)| is_pressed).for_each(|(_, command)| next.send(command));
}

fn choose_slot(
    actions: Actions,
    pack: Res<Pack>,
    time: Res<Time<Real>>,
    mut next: ResMut<NextIntent>,
    mut last_notch: Local<f32>,
) {
    if let Some(slot) = Action::slot_pressed(&actions) {
        next.send(Command::Select(slot));
    }
    let scroll = actions.value(&Action::Scroll);
    if scroll != 0.0 && time.elapsed_secs() - *last_notch >= SECONDS_BETWEEN_NOTCHES {
        *last_notch = time.elapsed_secs();
        let step = if scroll < 0.0 { 1 } else { HOTBAR_SLOTS - 1 };
        next.send(Command::Select((pack.selected + step) % HOTBAR_SLOTS));
    }
}
