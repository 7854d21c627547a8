//! Light and texture, laid over what is already painted.

use archipelago_tools::{
    brush::{Brush, Point, mix},
    palette::Colour,
    picture::Picture,
};

/// Rounds a level down to one of `steps` bands a unit, which meet in a narrow chequered seam.
pub fn banded(level: f32, steps: f32, (x, y): Point) -> f32 {
    let seam = if (x + y) as i32 % 2 == 0 { 0.36 } else { 0.64 };
    (level * steps + seam).floor() / steps
}

/// The colour at a level from 0 to 1 of evenly spaced stops.
pub fn gradient(stops: &[Colour], level: f32, at: Point) -> Colour {
    let along = banded(level.clamp(0., 1.) * (stops.len() - 1) as f32, 4., at);
    let stop = |ahead: usize| stops[(along as usize + ahead).min(stops.len() - 1)];
    mix(stop(0), stop(1), (along.fract() * 100.) as u32)
}

/// Blends each painted pixel some percent of the way to a colour.
pub fn tint(picture: &mut Picture, shader: impl Fn(Point) -> (Colour, f32)) {
    for (x, y) in picture.points() {
        if picture.is_painted(x, y) {
            let (colour, percent) = shader((x as f32 + 0.5, y as f32 + 0.5));
            picture.put(
                x,
                y,
                mix(picture.get(x, y), colour, percent.clamp(0., 100.) as u32),
            );
        }
    }
}

/// Colours the edges that face a light, which lies `(dx, dy)` away, to that depth.
pub fn rim(picture: &mut Picture, colour: Colour, (dx, dy): Point) {
    let before = picture.clone();
    let is_open = |x: f32, y: f32| {
        !before.is_painted(
            (x as i32).clamp(0, before.width() - 1),
            (y as i32).clamp(0, before.height() - 1),
        )
    };
    picture.paint(|x, y| (!is_open(x, y) && is_open(x + dx, y + dy)).then_some(colour));
}

/// Takes each pixel from an offset.
pub fn warp(picture: &mut Picture, offset: impl Fn(f32, f32) -> Point) {
    let before = picture.clone();
    picture.paint(|x, y| {
        let (dx, dy) = offset(x, y);
        let (x, y) = ((x + dx) as i32, (y + dy) as i32);
        Some(before.get(
            x.clamp(0, before.width() - 1),
            y.clamp(0, before.height() - 1),
        ))
    });
}
