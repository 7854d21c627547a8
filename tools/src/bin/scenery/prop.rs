//! A prop's usual clips, and saving it: its sheet for the game, its pictures for Tiled, and its
//! footprint.

use std::f32::consts::TAU;

use anyhow::Result;
use archipelago_tools::{
    brush::{Brush, Point, Size, drawn},
    palette::{Colour, INK},
    picture::Picture,
    sheet::{Sheet, save_variants},
};

pub fn save_looks(name: &str, looks: impl IntoIterator<Item = Sheet>) -> Result<()> {
    let looks: Vec<_> = looks.into_iter().collect();
    for (variant, look) in looks.iter().enumerate() {
        look.save_for_tiled(name, variant)?;
    }
    save_variants(name, &looks)
}

pub fn save_stills(name: &str, pictures: impl IntoIterator<Item = Picture>) -> Result<()> {
    save_looks(name, pictures.into_iter().map(idle))
}

/// Saves the ground that a prop occupies, as a union of ovals given by centre and radii.
pub fn save_footprint(name: &str, frame: Size, ovals: &[(Point, Point)]) -> Result<()> {
    let mut footprint = Picture::new(frame.0, frame.1);
    for &(centre, radii) in ovals {
        footprint.oval(centre, radii, INK[0]);
    }
    footprint.save(format!("tools/footprints/{name}.png"))
}

pub fn idle(picture: Picture) -> Sheet {
    Sheet::default().still("idle", grounded(&picture))
}

/// A look with and without what can be gathered from it. `draw` is told whether that is there.
pub fn pickable(draw: impl Fn(bool) -> Picture) -> Sheet {
    idle(draw(true)).still("picked", grounded(&draw(false)))
}

/// A look, and what is left once it has been broken up.
pub fn breakable(whole: Picture, remains: Picture) -> Sheet {
    idle(whole).still("stump", grounded(&remains))
}

/// The frames of a loop. `draw` is given each one's phase, in radians.
pub fn cycle(frames: u8, draw: impl Fn(f32) -> Picture) -> Vec<Picture> {
    (0..frames)
        .map(|frame| draw(TAU * f32::from(frame) / f32::from(frames)))
        .collect()
}

/// An idle [`cycle`] for something on the ground.
pub fn looping(draw: impl Fn(f32) -> Picture) -> Sheet {
    Sheet::default().looped("idle", cycle(4, |phase| grounded(&draw(phase))), 190)
}

/// An idle [`cycle`] for something in the water, which is free to rise and fall in its frame.
pub fn bobbing(ms: u32, draw: impl Fn(f32) -> Picture) -> Sheet {
    Sheet::default().looped("idle", cycle(8, draw), ms)
}

/// Lowers a drawing until it rests on the frame's bottom edge.
pub fn grounded(picture: &Picture) -> Picture {
    let lowest = picture
        .points()
        .filter(|&(x, y)| picture.is_painted(x, y))
        .last()
        .map_or(0, |(_, y)| y);
    drawn(picture.size(), |frame| {
        frame.stamp(picture, 0, picture.height() - 1 - lowest)
    })
}

/// Stands a small drawing in the middle of a frame, and outlines it.
pub fn framed(frame: Size, drawing: &Picture, outline: Colour) -> Picture {
    let (left, top) = (
        (frame.0 - drawing.width()) / 2,
        frame.1 - 1 - drawing.height(),
    );
    drawn(frame, |picture| picture.stamp(drawing, left, top)).outlined(outline)
}
