//! A clip in a picture of its own: `sprites/items/pearl.png` is the clip `pearl` of the sheet `items`.
//! Its frames run from left to right, in one row for each variant or one for all.

use bevy_math::UVec2;
use image::{GenericImageView, RgbaImage, imageops::replace};

use super::{Clip, FOLDER, Sheet};
use crate::{
    Files, Problem,
    files::{MAX_PICTURE_SIDE, encode_png, extension},
};

/// Marks the name of a sheet's picture with its clips' pictures joined on.
pub(super) const JOINED: &str = "+clips";

/// Adds the clips that have pictures of their own, in new rows of the sheet's picture.
pub(super) fn join(sheet: &mut Sheet, name: &str, files: &mut Files) -> Result<(), Problem> {
    let folder = format!("{FOLDER}{name}/");
    let own = files.iter().filter_map(|(file, _)| {
        let (clip, _) = file.strip_prefix(&folder)?.rsplit_once('.')?;
        let is_a_sheet = files.contains(&format!("{folder}{clip}.ron"));
        (extension(file) == "png" && !is_a_sheet && !clip.contains('/'))
            .then(|| (file, clip.to_lowercase()))
    });

    let old_band = sheet.band();
    let mut next = old_band.element_product();
    let mut strips = Vec::new();
    for (file, clip) in own {
        let strip = files.picture(file)?;
        let size = UVec2::from(strip.dimensions());
        let cells = size / sheet.frame;
        if cells * sheet.frame != size
            || cells.x == 0
            || ![1, sheet.variants.get()].contains(&cells.y)
        {
            let UVec2 { x, y } = sheet.frame;
            return Err(Problem::error(
                file,
                format!(
                    "expected a row of frames of {x} by {y} pixels, found a picture of {} by {}",
                    size.x, size.y
                ),
            ));
        }
        sheet.clips.entry(clip).or_default().frames = (next..next + cells.x).collect();
        strips.push((strip, cells, next));
        next += cells.x;
    }
    if strips.is_empty() {
        return Ok(());
    }

    let old = files.picture(&sheet.picture)?;
    let band = UVec2::new(old_band.x, next.div_ceil(old_band.x));
    sheet.size = (band * sheet.frame).saturating_mul(UVec2::new(1, sheet.variants.get()));
    if sheet.size.y > MAX_PICTURE_SIDE {
        return Err(Problem::error(
            folder,
            format!("these clips would make the sheet over {MAX_PICTURE_SIDE} pixels high"),
        ));
    }
    let mut joined = RgbaImage::new(sheet.size.x, sheet.size.y);
    for variant in 0..sheet.variants.get() {
        let row = |rows| UVec2::new(0, variant * rows) * sheet.frame;
        copy(
            &old,
            row(old_band.y),
            old_band * sheet.frame,
            &mut joined,
            row(band.y),
        );
        for (strip, cells, first) in &strips {
            for frame in 0..cells.x {
                let to = sheet.rect_of(first + frame, variant).min.as_uvec2();
                copy(
                    strip,
                    UVec2::new(frame, variant % cells.y) * sheet.frame,
                    sheet.frame,
                    &mut joined,
                    to,
                );
            }
        }
    }
    sheet.picture = format!("{FOLDER}{name}{JOINED}.png");
    files.insert(&sheet.picture, encode_png(&joined));
    Ok(())
}

/// Gives a game's own copy of a sheet the clips that only the built-in one has.
/// It returns the patch with their timings.
pub(crate) fn lend(name: &str, built_in: &Files, game: &mut Files) -> Option<String> {
    let file = format!("{FOLDER}{name}.ron");
    if game.bytes(&file) == built_in.bytes(&file) {
        return None;
    }
    let own = CutSheet::read(name, game)?;
    let lender = CutSheet::read(name, built_in).filter(|lender| own.has_layout_of(lender))?;

    let mut timings = String::new();
    for (clip_name, clip) in &lender.sheet.clips {
        let picture = format!("{FOLDER}{name}/{clip_name}.png");
        if !own.sheet.clips.contains_key(clip_name) && !game.contains(&picture) {
            game.insert(&picture, encode_png(&lender.strip(clip)));
            timings += &timing(clip_name, clip);
        }
    }
    (!timings.is_empty()).then(|| format!("(clips: {{{timings}}})"))
}

/// Packs what an edited sheet changes, clip by clip. Returns false if it can't be done that way.
pub(crate) fn pack_changes(name: &str, base: &Files, edited: &Files, packed: &mut Files) -> bool {
    let is_same = |kind| {
        let file = format!("{FOLDER}{name}.{kind}");
        base.bytes(&file) == edited.bytes(&file)
    };
    if is_same("ron") && is_same("png") {
        return true;
    }
    let (Some(before), Some(after)) = (CutSheet::read(name, base), CutSheet::read(name, edited))
    else {
        return false;
    };
    let is_a_file_name = |clip: &String| {
        clip.chars()
            .all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_'))
    };
    if !after.has_layout_of(&before) || !after.sheet.clips.keys().all(is_a_file_name) {
        return false;
    }

    let mut patch = String::new();
    for clip_name in before
        .sheet
        .clips
        .keys()
        .filter(|&clip| !after.sheet.clips.contains_key(clip))
    {
        patch += &format!("{clip_name:?}: Remove,\n");
    }
    for (clip_name, clip) in &after.sheet.clips {
        let old = before.sheet.clips.get(clip_name);
        let strip = after.strip(clip);
        if !clip.frames.is_empty() && old.is_none_or(|old| before.strip(old) != strip) {
            packed.insert(
                &format!("{FOLDER}{name}/{clip_name}.png"),
                encode_png(&strip),
            );
        }
        if old.map_or((0, false), |old| (old.ms, old.once)) != (clip.ms, clip.once) {
            patch += &timing(clip_name, clip);
        }
    }
    if !patch.is_empty() {
        packed.insert(
            &format!("{FOLDER}{name}.ron"),
            format!("(clips: {{\n{patch}}})\n"),
        );
    }
    true
}

fn timing(name: &str, clip: &Clip) -> String {
    format!("{name:?}: (ms: {}, once: {}),\n", clip.ms, clip.once)
}

/// A sheet and its pixels, to cut clips from.
struct CutSheet {
    sheet: Sheet,
    picture: RgbaImage,
}

impl CutSheet {
    fn read(name: &str, files: &Files) -> Option<Self> {
        let picture = files.picture(&format!("{FOLDER}{name}.png")).ok()?;
        let sheet = Sheet {
            size: picture.dimensions().into(),
            ..files.ron(&format!("{FOLDER}{name}.ron")).ok()?
        };
        let count = sheet.band().element_product();
        let is_valid = count > 0
            && sheet
                .clips
                .values()
                .flat_map(|clip| &clip.frames)
                .all(|&frame| frame < count);
        is_valid.then_some(Self { sheet, picture })
    }

    fn has_layout_of(&self, other: &Self) -> bool {
        let layout = |sheet: &Sheet| (sheet.frame, sheet.feet, sheet.variants);
        layout(&self.sheet) == layout(&other.sheet)
    }

    fn strip(&self, clip: &Clip) -> RgbaImage {
        let Sheet {
            frame, variants, ..
        } = self.sheet;
        let mut strip =
            RgbaImage::new(frame.x * clip.frames.len() as u32, frame.y * variants.get());
        for variant in 0..variants.get() {
            for (&index, column) in clip.frames.iter().zip(0..) {
                let from = self.sheet.rect_of(index, variant).min.as_uvec2();
                copy(
                    &self.picture,
                    from,
                    frame,
                    &mut strip,
                    UVec2::new(column, variant) * frame,
                );
            }
        }
        // Editors differ in the colour that they give to clear pixels.
        for pixel in strip.pixels_mut().filter(|pixel| pixel[3] == 0) {
            pixel.0 = [0; 4];
        }
        strip
    }
}

fn copy(source: &RgbaImage, from: UVec2, size: UVec2, target: &mut RgbaImage, to: UVec2) {
    replace(
        target,
        &*source.view(from.x, from.y, size.x, size.y),
        to.x.into(),
        to.y.into(),
    );
}
