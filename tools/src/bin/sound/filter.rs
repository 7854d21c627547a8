//! Second-order filters, in the state-variable form that stays stable while it is swept.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use crate::clip::{RATE, amplitude};

#[derive(Clone, Copy)]
pub struct Biquad {
    /// How much of the low-, band- and high-pass outputs is heard.
    blend: [f32; 3],
    damping: f32,
    tuning: f32,
    state: [f32; 2],
}

impl Biquad {
    pub fn low_pass(hertz: f32) -> Self {
        Self::new(hertz, FRAC_1_SQRT_2, [1.0, 0.0, 0.0])
    }

    pub fn high_pass(hertz: f32) -> Self {
        Self::new(hertz, FRAC_1_SQRT_2, [0.0, 0.0, 1.0])
    }

    pub fn band_pass(hertz: f32, q: f32) -> Self {
        Self::new(hertz, q, [0.0, 1.0 / q, 0.0])
    }

    pub fn bell(hertz: f32, q: f32, decibels: f32) -> Self {
        Self::new(hertz, q, [1.0, amplitude(decibels) / q, 1.0])
    }

    pub fn high_shelf(hertz: f32, decibels: f32) -> Self {
        Self::new(
            hertz,
            FRAC_1_SQRT_2,
            [
                1.0,
                amplitude(decibels / 2.0) / FRAC_1_SQRT_2,
                amplitude(decibels),
            ],
        )
    }

    fn new(hertz: f32, q: f32, blend: [f32; 3]) -> Self {
        let mut filter = Self {
            blend,
            damping: 1.0 / q,
            tuning: 0.0,
            state: [0.0; 2],
        };
        filter.tune(hertz);
        filter
    }

    pub fn tune(&mut self, hertz: f32) {
        self.tuning = (PI * (hertz / RATE).min(0.45)).tan();
    }

    pub fn next(&mut self, sample: f32) -> f32 {
        let feedback = self.damping + self.tuning;
        let high =
            (sample - feedback * self.state[0] - self.state[1]) / (1.0 + feedback * self.tuning);
        let band = self.tuning * high + self.state[0];
        let low = self.tuning * band + self.state[1];
        self.state = [band + self.tuning * high, low + self.tuning * band];
        self.blend[0] * low + self.blend[1] * band + self.blend[2] * high
    }
}
