//! Strokes, shapes and text grids. Pixel (0, 0) has its centre at the point (0.5, 0.5).

use crate::{palette::Colour, picture::Picture};

pub type Point = (f32, f32);
pub type Size = (i32, i32);

/// A pixel on the surface of a limb.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
    /// From 0 at the limb's start to 1 at its end.
    pub along: f32,
    /// From -1 in shadow to 1 facing the light.
    pub light: f32,
}

pub fn drawn((width, height): Size, draw: impl FnOnce(&mut Picture)) -> Picture {
    let mut picture = Picture::new(width, height);
    draw(&mut picture);
    picture
}

/// Reads rows parted by spaces. Digits index `ramp`, letters from `a` index `accent`, and `.` is
/// clear.
pub fn grid(text: &str, ramp: &[Colour], accent: &[Colour]) -> Picture {
    let width = text.split_whitespace().map(str::len).max().unwrap_or(0);
    drawn(
        (width as i32, text.split_whitespace().count() as i32),
        |picture| {
            for (row, y) in text.split_whitespace().zip(0..) {
                for (key, x) in row.bytes().zip(0..) {
                    match key {
                        b'0'..=b'9' => picture.put(x, y, ramp[usize::from(key - b'0')]),
                        b'a'..=b'z' => picture.put(x, y, accent[usize::from(key - b'a')]),
                        _ => {}
                    }
                }
            }
        },
    )
}

/// The colour of `ramp` at a level, which may run off either end.
pub fn tone(ramp: &[Colour], level: f32) -> Colour {
    ramp[(level as usize).min(ramp.len() - 1)]
}

/// A colour `percent` of the way from one to another, for where a whole step of a ramp is too loud.
pub const fn mix(from: Colour, to: Colour, percent: u32) -> Colour {
    let mut mixed = from;
    let mut i = 0;
    while i < 4 {
        mixed.0[i] = ((from.0[i] as u32 * (100 - percent) + to.0[i] as u32 * percent) / 100) as u8;
        i += 1;
    }
    mixed
}

/// `amount` where the condition holds, and otherwise nothing.
pub fn when(condition: bool, amount: f32) -> f32 {
    if condition { amount } else { 0. }
}

pub fn lerp(from: Point, to: Point, t: f32) -> Point {
    (from.0 + (to.0 - from.0) * t, from.1 + (to.1 - from.1) * t)
}

/// The point `t` of the way along a Bézier curve.
pub fn curve(controls: &[Point], t: f32) -> Point {
    match controls {
        [only] => *only,
        _ => lerp(
            curve(&controls[..controls.len() - 1], t),
            curve(&controls[1..], t),
            t,
        ),
    }
}

/// The angle at which a Bézier curve runs on, `t` of the way along it.
pub fn heading(controls: &[Point], t: f32) -> f32 {
    let (at, ahead) = (curve(controls, t), curve(controls, t + 0.01));
    (ahead.1 - at.1).atan2(ahead.0 - at.0)
}

pub fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// How far a point lies from an oval's centre, where 1 is its rim.
pub fn reach((x, y): Point, centre: Point, radii: Point) -> f32 {
    ((x - centre.0) / radii.0).hypot((y - centre.1) / radii.1)
}

pub fn encloses(corners: &[Point], (x, y): Point) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = sides
        .filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1));
    crossed.count() % 2 == 1
}

pub trait Brush {
    /// Asks `shader` for the colour at every pixel's centre.
    fn paint(&mut self, shader: impl Fn(f32, f32) -> Option<Colour>);
    /// Draws on a clear sheet, outlines the drawing, and lays it on top.
    fn layer(&mut self, outline: Colour, draw: impl FnOnce(&mut Picture));
    /// Draws only over what is already painted.
    fn coat(&mut self, draw: impl FnOnce(&mut Picture));
    /// Moves the colours of `ramp` one step darker within an area.
    fn darken(&mut self, ramp: &[Colour], area: impl Fn(i32, i32) -> bool);
    /// Swaps each colour of one ramp for its fellow in another.
    fn recolour(&mut self, from: &[Colour], to: &[Colour]);
    fn dot(&mut self, at: Point, colour: Colour);
    /// Stamps a picture by its middle.
    fn place(&mut self, picture: &Picture, at: Point);

    fn block(&mut self, (left, top): Point, (width, height): Point, colour: Colour) {
        self.paint(|x, y| {
            (x > left && x < left + width && y > top && y < top + height).then_some(colour)
        });
    }

    fn oval(&mut self, centre: Point, radii: Point, colour: Colour) {
        self.paint(|x, y| (reach((x, y), centre, radii) < 1.).then_some(colour));
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.paint(|x, y| encloses(corners, (x, y)).then_some(colour));
    }

    /// A Bézier curve one pixel wide, without doubled corners.
    fn line(&mut self, controls: &[Point], colour: Colour) {
        let mut pixels: Vec<Point> = Vec::new();
        for step in 0..=255u8 {
            let (x, y) = curve(controls, f32::from(step) / 255.);
            let pixel = (x.floor(), y.floor());
            if let [.., before, _] = pixels[..]
                && (before.0 - pixel.0).abs().max((before.1 - pixel.1).abs()) <= 1.
                && pixels.last() != Some(&pixel)
            {
                pixels.pop();
            }
            if pixels.last() != Some(&pixel) {
                pixels.push(pixel);
            }
        }
        for pixel in pixels {
            self.dot(pixel, colour);
        }
    }

    /// A round, tapering body along a Bézier curve: a trunk, a spar, a bone.
    fn limb(
        &mut self,
        controls: &[Point],
        (first, last): (f32, f32),
        shader: impl Fn(Spot) -> Colour,
    ) {
        let steps = (0..=96u8).map(|step| f32::from(step) / 96.);
        let spine: Vec<_> = steps
            .map(|t| (t, curve(controls, t), first + (last - first) * t))
            .collect();
        self.paint(|x, y| {
            let offsets = spine
                .iter()
                .map(|&(t, at, radius)| (t, (x - at.0) / radius, (y - at.1) / radius));
            let inside = offsets.filter(|(_, u, v)| u * u + v * v < 1.);
            let (along, u, v) = inside.min_by(|a, b| a.1.hypot(a.2).total_cmp(&b.1.hypot(b.2)))?;
            Some(shader(Spot {
                x,
                y,
                along,
                light: -0.8 * u - 0.7 * v,
            }))
        });
    }
}

impl Brush for Picture {
    fn paint(&mut self, shader: impl Fn(f32, f32) -> Option<Colour>) {
        for (x, y) in self.points() {
            if let Some(colour) = shader(x as f32 + 0.5, y as f32 + 0.5) {
                self.put(x, y, colour);
            }
        }
    }

    fn layer(&mut self, outline: Colour, draw: impl FnOnce(&mut Picture)) {
        self.stamp(&drawn(self.size(), draw).outlined(outline), 0, 0);
    }

    fn coat(&mut self, draw: impl FnOnce(&mut Picture)) {
        let coat = drawn(self.size(), draw);
        for (x, y) in self.points() {
            if self.is_painted(x, y) && coat.is_painted(x, y) {
                self.put(x, y, coat.get(x, y));
            }
        }
    }

    fn darken(&mut self, ramp: &[Colour], area: impl Fn(i32, i32) -> bool) {
        for (x, y) in self.points().filter(|&(x, y)| area(x, y)) {
            if let Some(step) = ramp.windows(2).find(|step| step[1] == self.get(x, y)) {
                self.put(x, y, step[0]);
            }
        }
    }

    fn recolour(&mut self, from: &[Colour], to: &[Colour]) {
        for (x, y) in self.points() {
            if let Some(level) = from.iter().position(|&colour| colour == self.get(x, y)) {
                self.put(x, y, to[level]);
            }
        }
    }

    fn dot(&mut self, (x, y): Point, colour: Colour) {
        self.put(x.floor() as i32, y.floor() as i32, colour);
    }

    fn place(&mut self, picture: &Picture, (x, y): Point) {
        self.stamp(
            picture,
            x.floor() as i32 - picture.width() / 2,
            y.floor() as i32 - picture.height() / 2,
        );
    }
}
