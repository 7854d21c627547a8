//! Paints the cutscenes' sheets from the drawings in `tools/scenes/`.

mod atlas;
mod finish;
mod painter;
mod shape;
mod source;

use std::collections::BTreeMap;

use anyhow::Context;
use archipelago_tools::picture::Picture;

use crate::{
    atlas::Atlas,
    painter::Pen,
    source::{Drawings, Step},
};

fn main() -> anyhow::Result<()> {
    let drawings = Drawings::read("tools/scenes")?;
    let mut atlases = BTreeMap::new();
    for step in &drawings.sheets {
        let mut arguments = drawings.arguments(step, 0.);
        let (name, [width, height]) = (arguments.word()?, arguments.numbers()?);
        atlases.insert(name, Atlas::new((width as i32, height as i32)));
    }
    for step in &drawings.clips {
        add_clip(&drawings, step, &mut atlases).with_context(|| step.place.clone())?;
    }
    atlases
        .iter()
        .try_for_each(|(name, atlas)| atlas.save(name))
}

fn add_clip(
    drawings: &Drawings,
    step: &Step,
    atlases: &mut BTreeMap<&str, Atlas>,
) -> anyhow::Result<()> {
    let mut arguments = drawings.arguments(step, 0.);
    let atlas = atlases
        .get_mut(arguments.word()?)
        .context("no such sheet")?;
    let (name, [left, top]) = (arguments.word()?, arguments.numbers()?);
    let (count, ms, once) = (
        arguments.number_or(1.)?,
        arguments.number_or(0.)?,
        arguments.takes("once"),
    );
    let span = if once { count - 1. } else { count };
    let frames = (0..count as u16).map(|frame| {
        let mut picture = Picture::new(atlas.frame.0, atlas.frame.1);
        Pen::new(drawings, (left, top), f32::from(frame) / span)
            .draw(&step.inside, &mut picture)?;
        Ok(picture)
    });
    atlas.add(
        name,
        frames.collect::<anyhow::Result<_>>()?,
        ms as u32,
        once,
    );
    Ok(())
}
