//! A surface that is a sum of sine waves: the storm's sea, and the dunes. `waves.wgsl` draws the
//! same sum.

use std::f32::consts::TAU;

use bevy_math::{Vec2, Vec4, Vec4Swizzles, ops};

pub const MAX_WAVES: usize = 6;

/// For each wave: its radians a pixel along x and along y, its amplitude, and its radians a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waves(pub [Vec4; MAX_WAVES]);

impl Waves {
    /// Packs one wave's parameters for `Waves`. `heading` is in degrees, clockwise from east.
    pub fn term(heading: f32, length: f32, amplitude: f32, speed: f32) -> Vec4 {
        (Vec2::from_angle(heading.to_radians()) * TAU / length)
            .extend(amplitude)
            .extend(TAU * speed / length)
    }

    pub fn height(&self, at: Vec2, seconds: f32) -> f32 {
        self.0
            .iter()
            .map(|wave| wave.z * ops::sin(wave.xy().dot(at) - wave.w * seconds))
            .sum()
    }

    /// The surface's gradient: it points uphill, and its length is the rise per pixel.
    pub fn slope(&self, at: Vec2, seconds: f32) -> Vec2 {
        self.0
            .iter()
            .map(|wave| wave.xy() * wave.z * ops::cos(wave.xy().dot(at) - wave.w * seconds))
            .sum()
    }
}
