//! The rules: a deterministic, headless simulation. Its only input is an [`Intent`] a tick, and it
//! tells what happened in [`Report`]s.
//!
//! Each folder is a feature, and imports only those that are declared above it.

pub mod base;

pub mod world;

pub mod items;

pub mod survival;

pub mod building;

pub mod fishing;

pub mod abilities;

pub mod creatures;

pub mod puzzles;

pub mod set_pieces;

pub mod sailing;

pub mod combat;

pub mod controls;

pub mod story;

pub mod actions;

pub mod persistence;

pub mod travel;

mod game;

use archipelago_content::Stance;
use bevy_app::prelude::*;
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor},
};
use bevy_utils::default;

pub use self::{
    base::*,
    controls::Interactables,
    creatures::Creature,
    game::Game,
    persistence::{
        Snapshot,
        loading::{load, restock},
    },
    world::{GroundItem, PropInstance, PropState, Surroundings, Target},
};

pub fn plugin(app: &mut App) {
    use TickPhase::*;
    let mut schedule = Schedule::new(Tick);
    // `default` would defer the last systems' commands to the next tick, and a load may come first.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..default()
    });
    let running = (Prepare, Actions, Movement, Creatures, Consequences, Upkeep)
        .chain()
        .run_if(is_running);
    schedule.configure_sets((Menus, running, Story).chain());

    app.add_schedule(schedule)
        .add_message::<Report>()
        .init_resource::<Intent>();
    app.add_plugins((
        base::plugin,
        world::plugin,
        items::plugin,
        survival::plugin,
        building::plugin,
        fishing::plugin,
        abilities::plugin,
        creatures::plugin,
        puzzles::plugin,
        set_pieces::plugin,
        sailing::plugin,
        combat::plugin,
        controls::plugin,
        story::plugin,
        travel::plugin,
    ));
}

/// Whether the world is unpaused. Menus, dialogue and hit stop pause it.
fn is_running(intent: Res<Intent>, modal: Res<Modal>, stop: Res<HitStop>) -> bool {
    !intent.paused && *modal == Modal::Closed && stop.ticks == 0
}

pub fn tick(world: &mut World, intent: Intent) {
    *world.resource_mut::<Intent>() = intent.within_bounds();
    world.run_schedule(Tick);
}

/// Whether the player could come to harm in the first moments after a load.
pub fn is_in_danger(world: &mut World) -> bool {
    let is_racing = world
        .get_resource::<set_pieces::SetPieceRun>()
        .is_some_and(|run| run.outcome.is_none());
    let is_shot_at = !world.resource::<combat::Missiles>().is_empty();
    let is_hunted = world
        .query::<&Creature>()
        .iter(world)
        .any(|creature| creature.stance == Stance::Attack);
    *world.resource::<Modal>() == Modal::Closed && (is_racing || is_shot_at || is_hunted)
}
