//! Where a creature is going, and how far it has got.

use bevy_math::prelude::*;
use bevy_utils::default;
use serde::{Deserialize, Serialize};

use crate::base::Clock;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Route {
    pub aim: Option<Aim>,
    /// With the next one last. They are still followed while a new search waits for its turn.
    pub waypoints: Vec<Vec2>,
    pub status: Status,
    /// When and where its progress was last looked at.
    pub(super) checked: (Clock, Vec2),
    /// How many of those looks in a row have found it stuck.
    pub(super) stalls: u8,
    /// For how many ticks of walking it has stayed within a body's length or so of this spot.
    pub(super) anchor: (u8, Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// A point, and how near to it is near enough.
    To(Vec2, f32),
    AwayFrom(Vec2),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Unasked,
    /// For a search, since then.
    Waiting(Clock),
    Found(Clock),
    NoWay,
}

impl Route {
    pub(super) fn ask(&mut self, aim: Aim, now: Clock) {
        self.aim = Some(aim);
        if !matches!(self.status, Status::Waiting(_)) {
            self.status = Status::Waiting(now);
        }
    }

    pub(super) fn give_up(&mut self) {
        *self = Self {
            status: Status::NoWay,
            ..default()
        };
    }

    /// There is nothing left to walk or to wait for.
    pub(super) fn is_over(&self) -> bool {
        self.waypoints.is_empty() && !matches!(self.status, Status::Waiting(_))
    }

    /// Whether every point of it lies in `area`.
    pub fn is_within(&self, area: Rect) -> bool {
        let aimed = self
            .aim
            .map(|(Aim::To(point, _) | Aim::AwayFrom(point))| point);
        self.waypoints
            .iter()
            .copied()
            .chain(aimed)
            .all(|point| area.contains(point))
    }
}
