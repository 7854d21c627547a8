//! The time of day, the moon and the tide, all worked out from one count of ticks.

use std::f32::consts::TAU;

use archipelago_content::{Day, Hour, Seconds, level::MOON_PHASES};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

const HOURS_BETWEEN_TIDES: f32 = 12.0;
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

    /// The sea level, from 0 at low tide to 1 at high tide.
    pub fn tide(self, day: &Day) -> f32 {
        0.5 - 0.5 * ops::cos(self.tide_angle(day))
    }

    pub fn is_tide_rising(self, day: &Day) -> bool {
        ops::sin(self.tide_angle(day)) >= 0.0
    }

    /// The next time, after now, that it is `hour`.
    pub fn next(self, hour: Hour, day: &Day) -> Self {
        let length = day.length.ticks();
        let now = self.since_first_midnight(day) % length;
        Self(self.0 + (tick_of(hour, day) + length - now - 1) % length + 1)
    }

    pub fn next_high_tide(self, day: &Day) -> Self {
        let high = |tides: f32| {
            self.next(
                Hour((day.low_tide.0 + tides * HOURS_BETWEEN_TIDES) % 24.0),
                day,
            )
        };
        high(0.5).min(high(1.5))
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

    pub fn next_low_tide(self, day: &Day) -> Self {
        let other = Hour((day.low_tide.0 + HOURS_BETWEEN_TIDES) % 24.0);
        self.next(day.low_tide, day).min(self.next(other, day))
    }

    fn since_first_midnight(self, day: &Day) -> u64 {
        self.0 + tick_of(day.starts_at, day)
    }

    fn tide_angle(self, day: &Day) -> f32 {
        (self.hour(day) - day.low_tide.0) / HOURS_BETWEEN_TIDES * TAU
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

fn tick_of(hour: Hour, day: &Day) -> u64 {
    (hour.0 / 24.0 * day.length.ticks() as f32).round() as u64
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RestUntil {
    Dawn,
    Dusk,
    LowTide,
    HighTide,
}

impl RestUntil {
    pub(crate) fn next(self, now: Clock, day: &Day) -> Clock {
        match self {
            Self::Dawn => now.next(day.dawn, day),
            Self::Dusk => now.next(day.dusk, day),
            Self::LowTide => now.next_low_tide(day),
            Self::HighTide => now.next_high_tide(day),
        }
    }
}
