//! The tide, worked out from the clock.

use std::f32::consts::TAU;

use archipelago_content::{Day, Hour};
use bevy_math::prelude::*;

use super::clock::{Clock, RestUntil, tick_of};

impl Clock {
    /// The sea level, from 0 at the lowest ebb to 1 at the highest flood.
    pub fn tide(self, day: &Day) -> f32 {
        0.5 - 0.5 * self.tidal_range(day) * ops::cos(self.tide_angle(day))
    }

    /// The share of the whole range that the tide covers. It is 1 at springs, in the middle of a cycle.
    pub fn tidal_range(self, day: &Day) -> f32 {
        let neaps = day.tides.neaps.get();
        // Nearly every collision query asks for the tide.
        if neaps == 1.0 {
            return neaps;
        }
        let since_neaps = self.hours_since_first_low(day) / hours_of_a_cycle(day) * TAU;
        neaps + (1.0 - neaps) * (0.5 - 0.5 * ops::cos(since_neaps))
    }

    pub fn is_tide_rising(self, day: &Day) -> bool {
        ops::sin(self.tide_angle(day)) >= 0.0
    }

    pub fn next_low_tide(self, day: &Day) -> Self {
        self.next_turn(0.0, day)
    }

    pub fn next_high_tide(self, day: &Day) -> Self {
        self.next_turn(0.5, day)
    }

    /// The next time, after now, that is `share` of the way from one low tide to the next.
    fn next_turn(self, share: f32, day: &Day) -> Self {
        let cycle = ticks_of_a_cycle(day);
        let now = self.since_first_midnight(day) % cycle;
        let waits = (0..day.tides.count.get()).map(|tide| {
            let hour = day.low_tide.0 + (f32::from(tide) + share) * hours_between_tides(day);
            let then = tick_of(Hour(hour % hours_of_a_cycle(day)), day);
            (then + cycle - now - 1) % cycle + 1
        });
        self.after_ticks(waits.min().unwrap_or(cycle))
    }

    fn hours_since_first_low(self, day: &Day) -> f32 {
        let ticks = self.since_first_midnight(day) % ticks_of_a_cycle(day);
        ticks as f32 / day.length.ticks() as f32 * 24.0 - day.low_tide.0
    }

    fn tide_angle(self, day: &Day) -> f32 {
        self.hours_since_first_low(day) / hours_between_tides(day) * TAU
    }
}

fn ticks_of_a_cycle(day: &Day) -> u64 {
    u64::from(day.tides.days.get()) * day.length.ticks()
}

fn hours_of_a_cycle(day: &Day) -> f32 {
    f32::from(day.tides.days.get()) * 24.0
}

fn hours_between_tides(day: &Day) -> f32 {
    hours_of_a_cycle(day) / f32::from(day.tides.count.get())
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
