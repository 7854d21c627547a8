//! What a player wants done in one tick: the simulation's only input.

use archipelago_content::{LessonId, RecipeId, SetPieceId};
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
    /// Which way to walk, at most 1 long.
    pub walk: Vec2,
    /// While Use is held: from the player to the cursor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub using: Option<Vec2>,
    /// On the sled.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub diving: bool,
    /// A menu is open.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<PlayerCommand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PlayerCommand {
    /// Use the nearest usable thing.
    Interact,
    /// Use the held item, aimed from the player by this much.
    Use(Vec2),
    Dodge,
    /// Start the puzzle or the set piece that the player is in again.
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
    Rest(RestUntil),
    /// Pick up the open chest or fire.
    PackUp,
    /// Hear the next line.
    Continue,
    /// Answer with the reply of this number.
    Reply(usize),
    /// Ask for the next hint for the goal.
    Hint,
    /// Leave the goal undone, if it is optional.
    SkipGoal,
    /// Play a set piece that has been won before.
    Replay(SetPieceId),
    /// Switch the set piece's assist on or off, once it is offered.
    Assist(bool),
    ChooseAssists(Assists),
    /// Leave the conversation, cutscene, chest, fire or set piece.
    Leave,
    /// A key cap of the tutorial was pressed.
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

    /// No intent, whoever wrote it, walks faster than a player can.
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
