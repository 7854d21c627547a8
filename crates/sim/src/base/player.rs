//! The sailor, and what they are in the middle of.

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
    /// No blow lands until then.
    pub safe_until: Clock,
    /// A press that came in the middle of a swing or a dodge, and is acted on when that ends.
    pub next_swing: Option<Vec2>,
    pub next_dodge: bool,
    /// An exit only takes the player on stepping into it, so arriving in one is safe.
    pub is_in_exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Waking,
    Free,
    Swinging(Option<ItemId>),
    /// Use is held, with a weapon that spins.
    Charging(ItemId),
    Spinning(ItemId),
    /// On the sled or the boat.
    Riding,
    /// Over ice, the way that they face.
    Sliding,
    Dodging,
    Reeling,
    Resting(RestUntil),
    Leaving(Place),
    Dying,
}

impl Player {
    pub fn new(activity: Activity, now: Clock) -> Self {
        Self {
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            activity,
            since: now,
            can_dodge_from: now,
            safe_until: now,
            next_swing: None,
            next_dodge: false,
            is_in_exit: true,
        }
    }

    pub fn begin(&mut self, activity: Activity, now: Clock) {
        self.activity = activity;
        self.since = now;
    }

    /// Whether the player's keys count, now or once what they are doing ends.
    pub fn is_in_control(&self) -> bool {
        !matches!(
            self.activity,
            Activity::Waking
                | Activity::Resting(_)
                | Activity::Leaving(_)
                | Activity::Dying
                | Activity::Riding
        )
    }

    /// Whether blows and bodies pass them by.
    pub fn is_untouchable(&self) -> bool {
        !self.is_in_control()
            || matches!(
                self.activity,
                Activity::Dodging | Activity::Sliding | Activity::Spinning(_)
            )
    }

    pub fn face(&mut self, direction: Vec2) {
        self.facing = direction.normalize_or(self.facing);
    }
}
