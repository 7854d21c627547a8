//! Sprite sheets: a PNG of equal frames, and the RON beside it that names its clips.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};

use crate::{
    layout::{Clip, Layout},
    picture::Picture,
};

const MAX_COLUMNS: usize = 8;

/// One look of a thing, with all its clips.
#[derive(Default)]
pub struct Sheet {
    frames: Vec<Picture>,
    clips: BTreeMap<String, Clip>,
    feet: Option<(i32, i32)>,
}

impl Sheet {
    /// Moves the point that stands on the ground from the middle of the frame's bottom edge.
    pub fn feet(self, x: i32, y: i32) -> Self {
        Self {
            feet: Some((x, y)),
            ..self
        }
    }

    pub fn still(self, name: &str, frame: Picture) -> Self {
        self.clip(name, vec![frame], 0, false)
    }

    pub fn looped(self, name: &str, frames: Vec<Picture>, ms: u32) -> Self {
        self.clip(name, frames, ms, false)
    }

    pub fn once(self, name: &str, frames: Vec<Picture>, ms: u32) -> Self {
        self.clip(name, frames, ms, true)
    }

    /// Adds a clip whose frames each show for `ms`. It loops, or with `once` rests on its last
    /// frame.
    pub fn clip(mut self, name: &str, frames: Vec<Picture>, ms: u32, once: bool) -> Self {
        let first = self.frames.len();
        self.frames.extend(frames);
        let frames = (first..self.frames.len()).collect();
        self.clips.insert(
            name.into(),
            Clip {
                name: name.into(),
                frames,
                ms,
                once,
            },
        );
        self
    }

    pub fn save(self, name: &str) -> anyhow::Result<()> {
        save_variants(name, &[self])
    }

    /// Saves the first frame as the picture that Tiled shows for this thing.
    pub fn save_for_tiled(&self, name: &str, variant: usize) -> anyhow::Result<()> {
        let frame = self
            .frames
            .first()
            .with_context(|| format!("{name} has no frames"))?;
        frame.save(format!("maps/tilesets/props/{name}_{variant}.png"))
    }
}

/// Saves looks with the same clips as `assets/sprites/<name>.png` and `.ron`, one below the other.
pub fn save_variants(name: &str, variants: &[Sheet]) -> anyhow::Result<()> {
    let first = variants.first().filter(|sheet| !sheet.frames.is_empty());
    let first = first.with_context(|| format!("{name} has no frames"))?;
    let (width, height) = first.frames[0].size();
    for sheet in variants {
        ensure!(
            sheet.frames.len() == first.frames.len(),
            "the variants of {name} differ in their clips"
        );
        for (i, frame) in sheet.frames.iter().enumerate() {
            ensure!(
                frame.size() == (width, height),
                "frame {i} of {name} differs in size"
            );
        }
    }

    let columns = first.frames.len().min(MAX_COLUMNS);
    let looks: Vec<_> = variants
        .iter()
        .map(|sheet| Picture::mosaic(&sheet.frames, columns))
        .collect();
    Picture::mosaic(&looks, 1).save(format!("assets/sprites/{name}.png"))?;

    let (feet, clips) = (
        first.feet.unwrap_or((width / 2, height)),
        first.clips.values().collect(),
    );
    Layout {
        frame: (width, height),
        feet,
        variants: variants.len(),
        clips,
    }
    .save(name)
}
