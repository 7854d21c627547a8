//! The schedule of one tick, and the sets that order it.

use bevy_ecs::{prelude::*, schedule::ScheduleLabel};

/// One sixtieth of a second of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The order of a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickSet {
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
