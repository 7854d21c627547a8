//! The schedule of one tick, and the sets that order it.

use bevy_ecs::{prelude::*, schedule::ScheduleLabel};

/// The schedule of one simulation step, a sixtieth of a second.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The system sets of a tick, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickSet {
    Beginning,
    // Menu commands, which run even while the world is paused.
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
    // The world's sets, which are skipped while it is paused.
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
    // After the sets above, so that it reads every report of this tick and none of an earlier one.
    Story,
    // Spawns and despawns the map objects that depend on new facts.
    Gates,
    // After the story, so that this tick's rewards are in the pack that the set piece restores.
    Replaying,
    Sleep,
}
