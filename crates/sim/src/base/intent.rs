//! What a player wants done in one tick: the simulation's only input.

use archipelago_content::{Difficulty, ItemId, LessonId, RecipeId, SetPieceId};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use bevy_utils::default;
use serde::{Deserialize, Serialize};

use super::{
    assists::Assists,
    clock::RestUntil,
    slots::{Holder, Slot},
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Intent {
    /// The walking direction, of length at most 1.
    pub walk: Vec2,
    /// The aim, from the player to the cursor, while Use is held.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub using: Option<Vec2>,
    /// Whether the dive button is held. It makes the sled dive, and a dial turn backward.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub diving: bool,
    /// Whether a menu is open, which pauses the world.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<PlayerCommand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerCommand {
    /// Use the nearest usable thing.
    Interact,
    /// Use the held item. The vector is the aim, as an offset from the player.
    Use(Vec2),
    Dodge,
    /// Restart the current puzzle or set piece or, outside them, take down the piece in front.
    Reset,
    Select(usize),
    /// Eat, drink or apply what is in a slot of the pack.
    Consume(usize),
    Move {
        from: Slot,
        to: Slot,
        count: u16,
    },
    /// Send a stack between the pack and the open chest, or else to or from the hotbar.
    Transfer(Slot),
    Drop {
        from: Slot,
        count: u16,
    },
    Sort(Holder),
    Craft(RecipeId),
    /// Show a recipe on the HUD, or none.
    Pin(Option<RecipeId>),
    /// Stick a pin in the map at a place, or take out the one that is there.
    MapPin(Vec2),
    Rest(RestUntil),
    /// Put fuel from the pack on the open fire.
    AddFuel,
    /// Put on a garment, or none.
    Wear(Option<ItemId>),
    /// Open the hold of the boat that the player is aboard.
    OpenHold,
    /// Pick up the open chest or fire.
    PackUp,
    /// Advance to the next line of dialogue.
    Continue,
    /// Choose the reply with this index.
    Reply(usize),
    /// Ask for the next hint for the goal.
    Hint,
    /// Skip the current goal, if it is optional.
    SkipGoal,
    /// Play a set piece that has been won before.
    Replay(SetPieceId),
    /// Switch the set piece's assist on or off, once it is offered.
    Assist(bool),
    ChooseAssists(Assists),
    ChooseDifficulty(Difficulty),
    /// Leave the conversation, cutscene, chest, fire or set piece.
    Leave,
    /// Mark a tutorial lesson as learned, because its key was pressed.
    Learn(LessonId),
    Cheat(Cheat),
}

impl Intent {
    pub fn walking(walk: Vec2) -> Self {
        Self { walk, ..default() }
    }

    pub fn has(&self, command: PlayerCommand) -> bool {
        self.commands.contains(&command)
    }

    /// The aim of a press of Use in this tick.
    pub fn use_pressed(&self) -> Option<Vec2> {
        self.commands.iter().find_map(|command| match *command {
            PlayerCommand::Use(aim) => Some(finite(aim)),
            _ => None,
        })
    }

    /// Sanitises the input: zeroes non-finite vectors and clamps `walk` to full speed.
    pub(crate) fn within_bounds(self) -> Self {
        Self {
            walk: finite(self.walk).clamp_length_max(1.0),
            using: self.using.map(finite),
            ..self
        }
    }
}

impl From<PlayerCommand> for Intent {
    fn from(command: PlayerCommand) -> Self {
        Self {
            commands: vec![command],
            ..default()
        }
    }
}

fn finite(vector: Vec2) -> Vec2 {
    if vector.length().is_finite() {
        vector
    } else {
        Vec2::ZERO
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cheat {
    Die,
    /// Fills every vital. God mode sends it each tick, so no save is ever left in god mode.
    Restore,
    SkipAnHour,
}

/// A run condition, for the systems that only carry out commands.
pub(crate) fn has_commands(intent: Res<Intent>) -> bool {
    !intent.commands.is_empty()
}
