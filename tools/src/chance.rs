//! Seeded randomness: dice, and noise over the plane.

/// A fixed value in 0..1 for each cell of a unit grid.
pub fn speckle(seed: u32, x: f32, y: f32) -> f32 {
    let stir = |state: u32, value: u32| {
        let state = (state ^ value)
            .wrapping_add(0x9e37_79b9)
            .wrapping_mul(0x85eb_ca6b);
        let state = (state ^ (state >> 15)).wrapping_mul(0xc2b2_ae35);
        state ^ (state >> 13)
    };
    let hash = [seed, x.floor() as i32 as u32, y.floor() as i32 as u32]
        .into_iter()
        .fold(0, stir);
    (hash >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in -1..1, with features about one unit across.
pub fn noise(seed: u32, x: f32, y: f32) -> f32 {
    repeating_noise(seed, x, y, (1024., 1024.))
}

/// Smooth noise that repeats after a whole number of units each way.
pub fn repeating_noise(seed: u32, x: f32, y: f32, period: (f32, f32)) -> f32 {
    let corner = |dx: f32, dy: f32| {
        speckle(
            seed,
            (x.floor() + dx).rem_euclid(period.0),
            (y.floor() + dy).rem_euclid(period.1),
        )
    };
    let blend = |a: f32, b: f32, t: f32| a + (b - a) * t * t * (3. - 2. * t);
    let row = |dy| blend(corner(0., dy), corner(1., dy), x - x.floor());
    blend(row(0.), row(1.), y - y.floor()) * 2. - 1.
}

pub struct Dice {
    seed: u32,
    throws: f32,
}

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self { seed, throws: 0. }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.throws += 1.;
        low + (high - low) * speckle(self.seed, self.throws, 0.)
    }

    pub fn jitter(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0., 1.) < probability
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0., choices.len() as f32) as usize]
    }
}
