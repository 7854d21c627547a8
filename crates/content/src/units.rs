//! The small value types of the data files. Each refuses nonsense where it is read, with the line
//! number.

use bevy_color::{Color, Srgba};
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// A finite number that is not negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Amount(pub f32);

impl TryFrom<f32> for Amount {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        within(value, 0.0, 10_000.0).map(Self)
    }
}

/// A fraction from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f32", into = "f32")]
pub struct Share(f32);

impl Share {
    pub const EMPTY: Self = Self(0.0);
    pub const FULL: Self = Self(1.0);

    pub fn get(self) -> f32 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0.0
    }

    pub fn plus(self, change: f32) -> Self {
        Self((self.0 + change).clamp(0.0, 1.0))
    }

    pub fn at_least(self, floor: Self) -> Self {
        Self(self.0.max(floor.0))
    }

    pub fn at_most(self, ceiling: Self) -> Self {
        Self(self.0.min(ceiling.0))
    }
}

impl TryFrom<f32> for Share {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        within(value, 0.0, 1.0).map(Self)
    }
}

impl From<Share> for f32 {
    fn from(share: Share) -> f32 {
        share.0
    }
}

/// A length of time, written in seconds and at least one tick long.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f32")]
pub struct Seconds(f32);

impl Seconds {
    pub fn get(self) -> f32 {
        self.0
    }

    pub fn ticks(self) -> u64 {
        (self.0 * TICKS_PER_SECOND as f32).round() as u64
    }
}

impl TryFrom<f32> for Seconds {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        within(value, 0.01, 1_000_000.0).map(Self)
    }
}

/// An hour of the day, from 0 to 24.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize)]
#[serde(try_from = "f32")]
pub struct Hour(pub f32);

impl TryFrom<f32> for Hour {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        within(value, 0.0, 24.0).map(Self)
    }
}

/// A colour written as `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub Srgba);

impl Default for Colour {
    fn default() -> Self {
        Self(Srgba::WHITE)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        Srgba::hex(&code)
            .map(Self)
            .map_err(|_| format!("`{code}` is not a colour such as \"#5aa84a\""))
    }
}

impl From<Colour> for Color {
    fn from(colour: Colour) -> Self {
        colour.0.into()
    }
}

pub fn within(value: f32, low: f32, high: f32) -> Result<f32, String> {
    let is_within = (low..=high).contains(&value);
    is_within
        .then_some(value)
        .ok_or_else(|| format!("{value} is not between {low} and {high}"))
}
