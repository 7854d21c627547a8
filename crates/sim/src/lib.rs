//! The rules: a deterministic, headless simulation. Its only input is an [`Intent`] a tick, and it tells
//! what happened in [`Report`]s.

mod access;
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
mod repaying;
pub mod report;
mod scatter;
pub mod set_pieces;
pub mod sleep;
pub mod slots;
pub mod snapshot;
mod story;
pub mod things;
mod unstranding;
mod using;
pub mod vitals;
mod wounds;

use archipelago_content::{Content, Stance};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{
    prelude::*,
    schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
};
use bevy_utils::default;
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
    // After the story, so that whatever it pays in this tick is in the pack to come back to.
    Replaying,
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
    schedule.configure_sets((Beginning, menus, HitStop, world, Story, Gates, Replaying, Sleep).chain());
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

/// Restores a game that may have been saved with other maps, or spoiled by an earlier version, and makes
/// sure that it can go on. A sound one is restored exactly.
pub fn load(world: &mut World, mut game: Snapshot) -> snapshot::LeftOut {
    let content = world.resource::<Content>().clone();
    game.reclaim_bound_items(&content);
    // Format 1 doesn't say where the player arrived, and where they stand can't be trusted.
    for (&id, island) in &mut game.islands {
        island.arrived_at = island.arrived_at.or(content.levels.get(id).map(|level| level.start));
    }
    let left_out = game.restore(world);
    unstranding::adopt_entrance(world);
    unstranding::settle(world);
    left_out
}

/// Stocks an edited map's new spawners and scatters at once, since the game may be paused.
pub fn restock(world: &mut World) {
    let stocked = (world.run_system_cached(scatter::restock))
        .and_then(|()| world.run_system_cached(creatures::spawning::restock));
    stocked.expect("a game is in the world");
}

/// Whether the player could come to harm in the first moments after a load.
pub fn is_in_peril(world: &mut World) -> bool {
    let is_racing = world.get_resource::<set_pieces::Run>().is_some_and(|run| run.outcome.is_none());
    let is_shot_at = !world.resource::<islands::Ledger>().missiles.is_empty();
    let is_hunted = world.query::<&Creature>().iter(world).any(|creature| creature.stance == Stance::Attack);
    *world.resource::<Attention>() == Attention::World && (is_racing || is_shot_at || is_hunted)
}

/// The simulation by itself, with no window, GPU or sound.
pub struct Game {
    pub world: World,
}

impl Game {
    /// Exactly as the snapshot has it.
    pub fn new(content: Content, snapshot: Snapshot) -> Self {
        let mut game = Self::empty(content);
        snapshot.restore(&mut game.world);
        game
    }

    /// As opening a save does: see [`load`].
    pub fn load(content: Content, saved: Snapshot) -> Self {
        let mut game = Self::empty(content);
        load(&mut game.world, saved);
        game
    }

    fn empty(content: Content) -> Self {
        let mut app = App::empty();
        app.add_plugins(plugin).insert_resource(content);
        Self { world: std::mem::take(app.world_mut()) }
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
