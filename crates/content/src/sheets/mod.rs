//! Sprite sheets: a PNG of equal frames in `assets/sprites/`, and the RON beside it that names its
//! clips.

pub(crate) mod clip_pictures;

use std::{collections::BTreeMap, num::NonZeroU32};

use bevy_math::{IVec2, Rect, UVec2};
use serde::Deserialize;

use crate::{Content, Files, Id, Problem, Problems, SheetId, Table, unknown};

const FOLDER: &str = "assets/sprites/";

/// The sheets that the game draws from by name.
pub(crate) const DRAWN_BY_NAME: [&str; 26] = [
    "bobber",
    "items",
    "held",
    "loose",
    "particles",
    "slash",
    "portraits",
    "frames",
    "hud",
    "dial",
    "logo",
    "shots",
    "spin",
    "beam",
    "maze_wall",
    "maze_moon",
    "maze_litter",
    "roots",
    "telegraph",
    "charm",
    "swim_marks",
    "swing_post",
    "swing_board",
    "slope_marks",
    "slope_flag",
    "dig_marks",
];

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

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clip {
    /// Ignored if the clip has a picture of its own.
    #[serde(default)]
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
                self.picture
                    .replace(clip_pictures::JOINED, "")
                    .replace(".png", ".ron")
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

    fn load(files: &mut Files, name: &str, size: UVec2) -> Result<Self, Problem> {
        let file = format!("{FOLDER}{name}.ron");
        let mut sheet = Self {
            picture: format!("{FOLDER}{name}.png"),
            size,
            ..files.ron(&file)?
        };
        if sheet.frame.min_element() == 0 || sheet.band().element_product() == 0 {
            return Err(Problem::error(
                file,
                format!("its frames don't fit in a picture of {size} pixels"),
            ));
        }
        clip_pictures::join(&mut sheet, name, files)?;

        let frames = sheet.band().element_product();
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
    files: &mut Files,
    before: Option<&Content>,
    problems: &mut Problems,
) -> Table<SheetId, Sheet> {
    let mut sheets = Table::default();
    files.retain(|file| !file.contains(clip_pictures::JOINED));
    let names = files
        .iter()
        .filter_map(|(file, _)| file.strip_prefix(FOLDER)?.strip_suffix(".ron"));
    for name in Vec::from_iter(names.map(String::from)) {
        let picture = format!("{FOLDER}{name}.png");
        // Decoding every picture again would hold up a reload.
        let unchanged =
            before.filter(|before| before.files.bytes(&picture) == files.bytes(&picture));
        let size = match unchanged.and_then(|before| before.sheets.get(Id::new(&name))) {
            Some(sheet) if sheet.picture == picture => Ok(sheet.size),
            _ => files
                .picture(&picture)
                .map(|picture| picture.dimensions().into()),
        };
        let sheet = size.and_then(|size| Sheet::load(files, &name, size));
        let add = |sheet| {
            sheets
                .insert(Id::new(&name), sheet)
                .map_err(|cause| Problem::error(format!("{FOLDER}{name}.ron"), cause))
        };
        problems.note(sheet.and_then(add));
    }
    sheets
}
