//! The player component, and its state machine of activities.

use archipelago_content::ItemId;
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    clock::{Clock, RestUntil},
    location::Place,
};

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// In pixels a second.
    pub velocity: Vec2,
    pub facing: Vec2,
    pub activity: Activity,
    /// When the activity began.
    pub since: Clock,
    pub can_dodge_from: Clock,
    /// The player is invulnerable until this time.
    #[serde(rename = "safe_until")]
    pub invulnerable_until: Clock,
    /// Input buffer: a press made during a swing or a dodge, which is acted on when that ends.
    pub next_swing: Option<Vec2>,
    /// The tool for that swing, if Interact chose one from the pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_tool: Option<ItemId>,
    pub next_dodge: bool,
    /// Whether the player was inside an exit last tick. Exits trigger only on entry, so arriving
    /// inside one is safe.
    pub is_in_exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Waking,
    Free,
    Swinging(Option<ItemId>),
    /// Charging a spin attack: Use is held with a weapon that has one.
    Charging(ItemId),
    Spinning(ItemId),
    /// Riding the sled or the boat.
    Riding,
    /// Aboard the boat with this id in Tiled.
    Sailing(u32),
    /// Sliding over ice in the facing direction.
    Sliding,
    Dodging,
    Swimming,
    /// On the sled, on a slope or gliding on from one.
    Sledding,
    /// Swinging over a gap.
    OnLine(Flight),
    /// Hit stun: knocked back, and unable to act.
    Reeling,
    Resting(RestUntil),
    Fishing(Cast),
    Leaving(Place),
    Dying,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    /// The Tiled id of the `swing`.
    pub swing: u32,
    /// The index of the end at which it lands.
    pub toward: u8,
}

/// A line in the water.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    pub float: Vec2,
    pub bites_at: Clock,
    pub is_baited: bool,
}

impl Player {
    pub fn new(activity: Activity, now: Clock) -> Self {
        Self {
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            activity,
            since: now,
            can_dodge_from: now,
            invulnerable_until: now,
            next_swing: None,
            next_tool: None,
            next_dodge: false,
            is_in_exit: true,
        }
    }

    pub fn begin(&mut self, activity: Activity, now: Clock) {
        self.activity = activity;
        self.since = now;
    }

    /// Whether the player's input is accepted, either at once or buffered until the action ends.
    pub fn is_in_control(&self) -> bool {
        !matches!(
            self.activity,
            Activity::Waking
                | Activity::Resting(_)
                | Activity::Leaving(_)
                | Activity::Dying
                | Activity::Riding
                | Activity::OnLine(_)
        )
    }

    /// Whether the player is immune to hits and to being pushed by creatures.
    pub fn is_untouchable(&self) -> bool {
        !self.is_in_control()
            || matches!(
                self.activity,
                Activity::Dodging
                    | Activity::Sliding
                    | Activity::Spinning(_)
                    | Activity::Sailing(_)
            )
    }

    pub fn face(&mut self, direction: Vec2) {
        self.facing = direction.normalize_or(self.facing);
    }
}
