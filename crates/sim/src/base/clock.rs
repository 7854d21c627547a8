//! The time of day and the moon, worked out from one count of ticks.

use archipelago_content::{Day, Hour, Seconds, level::MOON_PHASES};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// The highest valid clock value: far beyond real play, and far short of overflowing.
pub(crate) const MAX_CLOCK: Clock = Clock(1 << 48);

/// Game time, in unpaused ticks since the game began. Timers and cooldowns are deadlines on this
/// clock, so they run on every island at once.
#[derive(
    Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Clock(pub u64);

impl Clock {
    pub const NEVER: Self = Self(u64::MAX);

    pub fn after(self, time: Seconds) -> Self {
        Self(self.0.saturating_add(time.ticks()))
    }

    pub fn after_ticks(self, ticks: u64) -> Self {
        Self(self.0.saturating_add(ticks))
    }

    pub fn ticks_since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0)
    }

    pub fn hour(self, day: &Day) -> f32 {
        let length = day.length.ticks();
        (self.since_first_midnight(day) % length) as f32 / length as f32 * 24.0
    }

    /// The day number, counted from 1.
    pub fn day(self, day: &Day) -> u64 {
        self.since_first_midnight(day) / day.length.ticks() + 1
    }

    pub fn is_night(self, day: &Day) -> bool {
        let tick = self.since_first_midnight(day) % day.length.ticks();
        !(tick_of(day.dawn, day)..tick_of(day.dusk, day)).contains(&tick)
    }

    /// The moon's phase, where 0 is the new moon. It changes at noon, so it holds for a whole
    /// night.
    pub fn moon(self, day: &Day) -> u64 {
        let noons = (self.since_first_midnight(day) + day.length.ticks() / 2) / day.length.ticks();
        (noons + u64::from(day.first_moon)) % u64::from(MOON_PHASES)
    }

    /// The next time, after now, that it is `hour`.
    pub fn next(self, hour: Hour, day: &Day) -> Self {
        let length = day.length.ticks();
        let now = self.since_first_midnight(day) % length;
        Self(self.0 + (tick_of(hour, day) + length - now - 1) % length + 1)
    }

    /// The hours until a later time, rounded up.
    pub fn hours_until(self, later: Self, day: &Day) -> u64 {
        later
            .ticks_since(self)
            .saturating_mul(24)
            .div_ceil(day.length.ticks())
    }

    /// Whether the game's first dawn is still to come.
    pub fn is_first_day(self, day: &Day) -> bool {
        self < Self::default().next(day.dawn, day)
    }

    pub(super) fn since_first_midnight(self, day: &Day) -> u64 {
        self.0 + tick_of(day.starts_at, day)
    }
}

/// The time that the sun, moon and tide show: frozen in a set piece, otherwise the `Clock`'s.
#[derive(Resource, Clone, Copy, Default)]
pub struct Sky(pub(crate) Option<Clock>);

impl Sky {
    pub fn is_in_set_piece(self) -> bool {
        self.0.is_some()
    }

    pub fn at(self, now: Clock) -> Clock {
        self.0.unwrap_or(now)
    }
}

pub(super) fn tick_of(hour: Hour, day: &Day) -> u64 {
    (hour.0 / 24.0 * day.length.ticks() as f32).round() as u64
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RestUntil {
    Dawn,
    Dusk,
    LowTide,
    HighTide,
}
