//! A creature's path request, waypoints and progress along them.

use bevy_math::prelude::*;
use bevy_utils::default;
use serde::{Deserialize, Serialize};

use crate::base::Clock;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Route {
    pub aim: Option<PathGoal>,
    /// The path in reverse, with the next waypoint last. It is still followed while a new search is
    /// queued.
    pub waypoints: Vec<Vec2>,
    pub status: Status,
    /// The time and position of the last progress check.
    pub(super) checked: (Clock, Vec2),
    /// How many progress checks in a row have found the creature stuck.
    pub(super) stalls: u8,
    /// A count of walking ticks, and the spot that the creature has stayed close to for all of
    /// them.
    pub(super) anchor: (u8, Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PathGoal {
    /// A destination, and the distance from it that counts as arriving.
    To(Vec2, f32),
    AwayFrom(Vec2),
    /// As far as may be from a corner, even if that means passing the threat.
    OutOf(Vec2),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    #[default]
    Unasked,
    /// Queued for a path search since this time.
    Waiting(Clock),
    Found(Clock),
    NoWay,
}

impl Route {
    pub(super) fn ask(&mut self, aim: PathGoal, now: Clock) {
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

    /// Whether no waypoints are left and no search is queued.
    pub(super) fn is_over(&self) -> bool {
        self.waypoints.is_empty() && !matches!(self.status, Status::Waiting(_))
    }

    /// Whether the waypoints and the aim all lie in `area`.
    pub fn is_within(&self, area: Rect) -> bool {
        let aimed = self.aim.map(
            |(PathGoal::To(point, _) | PathGoal::AwayFrom(point) | PathGoal::OutOf(point))| point,
        );
        self.waypoints
            .iter()
            .copied()
            .chain(aimed)
            .all(|point| area.contains(point))
    }
}
