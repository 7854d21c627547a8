//! Sprite sheets: a PNG of equal frames in `assets/sprites/`, and the RON beside it that names its
//! clips.

use std::{collections::BTreeMap, num::NonZeroU32};

use bevy_math::{IVec2, Rect, UVec2};
use serde::Deserialize;

use crate::{Content, Files, Id, Problem, Problems, SheetId, Table, unknown};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub frame: UVec2,
    /// The anchor: the point of a frame that stands on the ground.
    pub feet: IVec2,
    /// The number of visual variants. Each takes an equal band of rows, and frame numbers count
    /// from the start of the band.
    pub variants: NonZeroU32,
    clips: BTreeMap<String, Clip>,
    #[serde(skip)]
    pub picture: String,
    #[serde(skip)]
    pub size: UVec2,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clip {
    frames: Vec<u32>,
    /// The duration of each frame, in milliseconds.
    #[serde(default)]
    ms: u32,
    /// Whether the clip stops on its last frame instead of looping.
    #[serde(default)]
    once: bool,
}

impl Clip {
    pub fn seconds(&self) -> f32 {
        self.frames.len() as f32 * self.ms as f32 / 1000.0
    }

    fn frame_at(&self, seconds: f32) -> u32 {
        let shown = ((seconds * 1000.0) as usize)
            .checked_div(self.ms as usize)
            .unwrap_or(0);
        self.frames[if self.once {
            shown.min(self.frames.len() - 1)
        } else {
            shown % self.frames.len()
        }]
    }
}

impl Sheet {
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.get(name)
    }

    pub fn require_clip(&self, name: &str) -> Result<(), String> {
        let missing = || {
            format!(
                "{} in {}",
                unknown("clip", name, []),
                self.picture.replace(".png", ".ron")
            )
        };
        self.clip(name).map(drop).ok_or_else(missing)
    }

    /// The image rect of a clip's frame, `seconds` after it began. A missing clip gives the first
    /// frame.
    pub fn frame_rect(&self, clip: &str, variant: u32, seconds: f32) -> Rect {
        self.rect_of(
            self.clip(clip).map_or(0, |clip| clip.frame_at(seconds)),
            variant,
        )
    }

    /// The image rect of each frame of a clip, in order.
    pub fn frames(&self, clip: &str) -> impl Iterator<Item = Rect> {
        self.clip(clip)
            .into_iter()
            .flat_map(|clip| &clip.frames)
            .map(|&index| self.rect_of(index, 0))
    }

    fn rect_of(&self, index: u32, variant: u32) -> Rect {
        let band = self.band();
        let cell = UVec2::new(
            index % band.x,
            index / band.x + variant % self.variants * band.y,
        );
        Rect::from_corners(
            (cell * self.frame).as_vec2(),
            ((cell + 1) * self.frame).as_vec2(),
        )
    }

    /// The columns and rows of one variant.
    fn band(&self) -> UVec2 {
        self.size / self.frame.max(UVec2::ONE) / UVec2::new(1, self.variants.get())
    }

    fn load(files: &Files, file: &str, picture: String, size: UVec2) -> Result<Self, Problem> {
        let sheet = Self {
            picture,
            size,
            ..files.ron(file)?
        };
        let frames = sheet.band().element_product();
        if sheet.frame.min_element() == 0 || frames == 0 {
            return Err(Problem::error(
                file,
                format!("its frames don't fit in a picture of {size} pixels"),
            ));
        }
        let is_broken = |clip: &Clip| clip.frames.iter().max().is_none_or(|&last| last >= frames);
        match sheet.clips.iter().find(|(_, clip)| is_broken(clip)) {
            Some((name, _)) => Err(Problem::error(
                file,
                format!("clip `{name}` needs frames from 0 to {}", frames - 1),
            )),
            None => Ok(sheet),
        }
    }
}

pub(crate) fn load(
    files: &Files,
    before: Option<&Content>,
    problems: &mut Problems,
) -> Table<SheetId, Sheet> {
    let mut sheets = Table::default();
    // Decoding every picture again would hold up a reload.
    let size_of = |name: &str, picture: &str| {
        let unchanged = before.filter(|before| before.files.bytes(picture) == files.bytes(picture));
        match unchanged.and_then(|before| before.sheets.get(Id::new(name))) {
            Some(sheet) => Ok(sheet.size),
            None => files
                .picture(picture)
                .map(|picture| picture.dimensions().into()),
        }
    };
    for (file, _) in files.iter() {
        if let Some(name) = file
            .strip_prefix("assets/sprites/")
            .and_then(|rest| rest.strip_suffix(".ron"))
        {
            let picture = format!("assets/sprites/{name}.png");
            let sheet =
                size_of(name, &picture).and_then(|size| Sheet::load(files, file, picture, size));
            let add = |sheet| {
                sheets
                    .insert(Id::new(name), sheet)
                    .map_err(|cause| Problem::error(file, cause))
            };
            problems.note(sheet.and_then(add));
        }
    }
    sheets
}
