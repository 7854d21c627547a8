//! The rules: a deterministic, headless simulation. Its only input is an [`Intent`] a tick, and it tells
//! what happened in [`Report`]s.

mod assists;
mod attention;
pub mod cheats;
pub mod clock;
pub mod collision;
pub mod combat;
pub mod crafting;
pub mod creatures;
pub mod crossings;
mod death;
pub mod dialogue;
mod eating;
pub mod exploring;
pub mod facts;
mod felling;
pub mod fires;
pub mod gates;
mod gathering;
mod hands;
pub mod hit_stop;
pub mod intent;
pub mod interaction;
pub mod inventory;
pub mod islands;
pub mod leads;
pub mod mazes;
pub mod missiles;
mod movement;
pub mod pack;
pub mod placing;
pub mod player;
pub mod puzzles;
pub mod reach;
pub mod report;
mod scatter;
pub mod set_pieces;
pub mod sleep;
pub mod slots;
pub mod snapshot;
mod story;
pub mod things;
mod using;
pub mod vitals;
mod wounds;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

pub use self::{
    assists::Assists,
    attention::Attention,
    clock::Clock,
    collision::Surroundings,
    creatures::Creature,
    facts::Facts,
    intent::{Command, Intent},
    interaction::{Nearby, Target},
    islands::Here,
    pack::Pack,
    player::{Activity, Player},
    report::{Refusal, Report},
    snapshot::Snapshot,
    things::{Loose, Position, PropState, Standing, ThingId},
    vitals::Vitals,
};
use crate::content::Content;

/// One sixtieth of a second of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The order of a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Beginning,
    // What menus ask for, which goes on while the world is paused.
    Inventory,
    Eating,
    Crafting,
    Dialogue,
    Fireside,
    PackingUp,
    Assists,
    Starting,
    Cheats,
    HitStop,
    // The world.
    Clock,
    Interaction,
    Gathering,
    // Before eating or placing can empty the hand, so that one press does one thing.
    Swinging,
    Felling,
    Using,
    Collision,
    Crowd,
    Movement,
    Creatures,
    Missiles,
    Wounding,
    SetPiece,
    Puzzles,
    Vitals,
    Rest,
    Death,
    Travel,
    Scatter,
    Spawning,
    Exploring,
    // After all of those, so that it hears every report of this tick and none of an earlier one.
    Story,
    // What the story's news brings and takes away.
    Gates,
    Sleep,
}

pub fn plugin(app: &mut App) {
    use Step::*;
    let mut schedule = Schedule::new(Tick);
    // `default` would hold the last systems' commands over to the next tick, which a load may come before.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
    let menus =
        (Inventory, Eating, Crafting, Dialogue, Fireside, PackingUp, Assists, Starting, Cheats).chain();
    let actions = (Interaction, Gathering, Swinging, Felling, Using).chain();
    let consequences = (SetPiece, Puzzles, Vitals, Rest, Death, Travel, Scatter, Spawning, Exploring).chain();
    let motion = (Collision, Crowd, Movement, Creatures, Missiles, Wounding).chain();
    let world = (Clock, actions, motion, consequences).chain().run_if(is_running);
    schedule.configure_sets((Beginning, menus, HitStop, world, Story, Gates, Sleep).chain());
    schedule.configure_sets(
        (Felling, Puzzles, Vitals, Rest, Travel, Scatter, Exploring)
            .run_if(not(resource_exists::<set_pieces::Run>)),
    );
    schedule.configure_sets((Swinging, Using).run_if(set_pieces::has_hands_free));
    schedule.configure_sets(Movement.run_if(not(set_pieces::is_riding)));

    app.add_schedule(schedule).add_message::<Report>().init_resource::<Intent>();
    app.add_plugins((inventory::plugin, crafting::plugin, dialogue::plugin, fires::plugin, clock::plugin));
    app.add_plugins((interaction::plugin, gathering::plugin, felling::plugin, using::plugin, eating::plugin));
    app.add_plugins((collision::plugin, movement::plugin, vitals::plugin, death::plugin, islands::plugin));
    app.add_plugins((scatter::plugin, placing::plugin, exploring::plugin, story::plugin, sleep::plugin));
    app.add_plugins((combat::plugin, creatures::plugin, cheats::plugin, wounds::plugin, missiles::plugin));
    app.add_plugins(hit_stop::plugin);
    app.add_plugins((puzzles::plugin, gates::plugin, mazes::plugin, set_pieces::plugin, assists::plugin));
}

/// Menus, dialogue and the instant after a blow pause the world.
fn is_running(intent: Res<Intent>, attention: Res<Attention>, stop: Res<hit_stop::HitStop>) -> bool {
    !intent.paused && *attention == Attention::World && stop.ticks == 0
}

/// The rules' only source of chance. Looks and sounds have their own.
#[derive(Resource, Clone, Debug, Deref, DerefMut, Serialize, Deserialize)]
pub struct Chance(Xoshiro256PlusPlus);

/// The number that this game grew from.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Seed(pub u64);

pub fn tick(world: &mut World, intent: Intent) {
    *world.resource_mut::<Intent>() = intent.within_bounds();
    world.run_schedule(Tick);
}

/// Does at once what the next ticks would for an edited map, since the game may be paused: moves the
/// player out of a new wall, and stocks new spawners and scatters.
pub fn settle(world: &mut World) {
    let settled = (world.run_system_cached(movement::step_clear))
        .and_then(|()| world.run_system_cached(scatter::restock))
        .and_then(|()| world.run_system_cached(creatures::spawning::restock));
    settled.expect("a game is in the world");
}

/// The simulation by itself, with no window, GPU or sound.
pub struct Game {
    pub world: World,
}

impl Game {
    pub fn new(content: Content, snapshot: Snapshot) -> Self {
        let mut app = App::empty();
        app.add_plugins(plugin).insert_resource(content);
        let mut world = std::mem::take(app.world_mut());
        snapshot.restore(&mut world);
        Self { world }
    }

    pub fn step(&mut self, intent: Intent) -> Vec<Report> {
        tick(&mut self.world, intent);
        self.take_reports()
    }

    /// Ends a tick, as a frame does in the window.
    pub fn take_reports(&mut self) -> Vec<Report> {
        self.world.clear_trackers();
        self.world.resource_mut::<Messages<Report>>().drain().collect()
    }
}
