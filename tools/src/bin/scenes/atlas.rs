//! A sprite sheet for frames as big as the stage: a frame that recurs is kept once, and the PNG is packed hard.

use anyhow::ensure;
use archipelago_tools::{picture::Picture, write};
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

const MAX_SIDE: i32 = 2048;

pub struct Atlas {
    pub width: i32,
    pub height: i32,
    frames: Vec<Picture>,
    /// The clips so far, as lines of RON.
    clips: String,
}

impl Atlas {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, frames: Vec::new(), clips: String::new() }
    }

    pub fn add(&mut self, name: &str, frames: Vec<Picture>, ms: u32, once: bool) {
        let frames: Vec<_> = frames.into_iter().map(|frame| self.index_of(frame)).collect();
        let once = if once { ", once: true" } else { "" };
        self.clips += &format!("        {name:?}: (frames: {frames:?}, ms: {ms}{once}),\n");
    }

    fn index_of(&mut self, frame: Picture) -> usize {
        self.frames.iter().position(|kept| *kept == frame).unwrap_or_else(|| {
            self.frames.push(frame);
            self.frames.len() - 1
        })
    }

    pub fn save(&self, name: &str) -> anyhow::Result<()> {
        let Self { width, height, frames, clips } = self;
        let columns = (MAX_SIDE / width).min(frames.len() as i32);
        ensure!(columns > 0, "{name} has no frame that fits");
        let rows = (frames.len() as i32 + columns - 1) / columns;
        ensure!(rows * height <= MAX_SIDE, "{name} has too many frames");

        let image = RgbaImage::from_fn((columns * width) as u32, (rows * height) as u32, |x, y| {
            let (x, y) = (x as i32, y as i32);
            let frame = frames.get((y / height * columns + x / width) as usize);
            frame.map_or([0; 4].into(), |frame| frame.get(x % width, y % height))
        });
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
        image.write_with_encoder(encoder)?;
        write(format!("assets/sprites/{name}.png"), png)?;

        let layout = format!("    frame: ({width}, {height}),\n    feet: (0, 0),\n    variants: 1,\n");
        write(format!("assets/sprites/{name}.ron"), format!("(\n{layout}    clips: {{\n{clips}    }},\n)\n"))
    }
}
