//! Sprite sheets: a PNG of equal frames, and the RON beside it that names its clips.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use ron::ser::PrettyConfig;
use serde::Serialize;

use crate::picture::Picture;

const MAX_COLUMNS: usize = 8;

#[derive(Serialize)]
struct Clip {
    frames: Vec<usize>,
    ms: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    once: bool,
}

#[derive(Serialize)]
struct Layout<'a> {
    frame: (i32, i32),
    feet: (i32, i32),
    variants: usize,
    clips: &'a BTreeMap<String, Clip>,
}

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
        Self { feet: Some((x, y)), ..self }
    }

    pub fn still(self, name: &str, frame: Picture) -> Self {
        self.clip(name, vec![frame], 0, false)
    }

    /// Adds a clip whose frames each show for `ms`. It loops, or with `once` rests on its last frame.
    pub fn clip(mut self, name: &str, frames: Vec<Picture>, ms: u32, once: bool) -> Self {
        let first = self.frames.len();
        self.frames.extend(frames);
        self.clips.insert(name.into(), Clip { frames: (first..self.frames.len()).collect(), ms, once });
        self
    }

    pub fn save(self, name: &str) -> anyhow::Result<()> {
        save_variants(name, &[self])
    }

    /// Saves the first frame as the picture that Tiled shows for this thing.
    pub fn save_for_tiled(&self, name: &str, variant: usize) -> anyhow::Result<()> {
        let frame = self.frames.first().with_context(|| format!("{name} has no frames"))?;
        frame.save(format!("maps/tilesets/props/{name}_{variant}.png"))
    }
}

/// Saves looks with the same clips as `assets/sprites/<name>.png` and `.ron`, one below the other.
pub fn save_variants(name: &str, variants: &[Sheet]) -> anyhow::Result<()> {
    let first = variants.first().filter(|sheet| !sheet.frames.is_empty());
    let first = first.with_context(|| format!("{name} has no frames"))?;
    let (width, height) = (first.frames[0].width(), first.frames[0].height());
    let columns = first.frames.len().min(MAX_COLUMNS);
    let rows = first.frames.len().div_ceil(columns);

    let mut picture = Picture::new(width * columns as i32, height * (rows * variants.len()) as i32);
    for (variant, sheet) in variants.iter().enumerate() {
        ensure!(sheet.frames.len() == first.frames.len(), "the variants of {name} differ in their clips");
        for (i, frame) in sheet.frames.iter().enumerate() {
            ensure!(
                (frame.width(), frame.height()) == (width, height),
                "frame {i} of {name} differs in size"
            );
            let (column, row) = (i % columns, variant * rows + i / columns);
            picture.stamp(frame, column as i32 * width, row as i32 * height);
        }
    }
    picture.save(format!("assets/sprites/{name}.png"))?;

    let feet = first.feet.unwrap_or((width / 2, height));
    let layout = Layout { frame: (width, height), feet, variants: variants.len(), clips: &first.clips };
    let text = ron::ser::to_string_pretty(&layout, PrettyConfig::new().depth_limit(2).new_line("\n"))?;
    crate::write(format!("assets/sprites/{name}.ron"), text + "\n")
}
