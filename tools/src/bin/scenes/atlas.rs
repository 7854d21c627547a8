//! A sprite sheet for frames as big as the stage: a frame that recurs is kept once, and the PNG is
//! packed hard.

use anyhow::ensure;
use archipelago_tools::{
    brush::Size,
    layout::{Clip, Layout},
    picture::Picture,
};

const MAX_SIDE: i32 = 2048;

pub struct Atlas {
    pub frame: Size,
    frames: Vec<Picture>,
    clips: Vec<Clip>,
}

impl Atlas {
    pub fn new(frame: Size) -> Self {
        Self {
            frame,
            frames: Vec::new(),
            clips: Vec::new(),
        }
    }

    pub fn add(&mut self, name: &str, frames: Vec<Picture>, ms: u32, once: bool) {
        let frames = frames
            .into_iter()
            .map(|frame| self.index_of(frame))
            .collect();
        self.clips.push(Clip {
            name: name.into(),
            frames,
            ms,
            once,
        });
    }

    fn index_of(&mut self, frame: Picture) -> usize {
        self.frames
            .iter()
            .position(|kept| *kept == frame)
            .unwrap_or_else(|| {
                self.frames.push(frame);
                self.frames.len() - 1
            })
    }

    pub fn save(&self, name: &str) -> anyhow::Result<()> {
        let columns = self.frames.len().min((MAX_SIDE / self.frame.0) as usize);
        ensure!(columns > 0, "{name} has no frame that fits");
        let picture = Picture::mosaic(&self.frames, columns);
        ensure!(picture.height() <= MAX_SIDE, "{name} has too many frames");
        picture.save_packed(format!("assets/sprites/{name}.png"))?;
        Layout {
            frame: self.frame,
            feet: (0, 0),
            variants: 1,
            clips: self.clips.iter().collect(),
        }
        .save(name)
    }
}
