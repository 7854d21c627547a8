//! Renders each distinct cell of a backdrop into tilesets, and writes a map that uses them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    iter::successors,
};

use archipelago_geometry::grid::cells_between;
use bevy_math::{IVec2, UVec2, Vec2, Vec4};
use image::{
    ImageEncoder, Pixel, Rgba, RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use super::{Backdrop, CellLook, Frame, MAX_PIXELS, TileSprite, too_much};
use crate::{files::decode_picture, level::writing};

/// Each tile becomes a layer of an array texture, and graphics cards promise no more layers than
/// this.
const TILES_A_SHEET: u32 = 2048;
const COLUMNS: u32 = 32;
const MAX_SHEET_HEIGHT: u32 = 8192;
/// A cell's frame limit. Overlapping animations whose common loop needs more are approximated.
const MAX_FRAMES: u64 = 64;

impl TileSprite {
    fn period(&self) -> u64 {
        self.frames.iter().map(|frame| u64::from(frame.ms)).sum()
    }

    fn frame_at(&self, ms: u64) -> Option<&Frame> {
        let mut left = ms % self.period().max(1);
        self.frames.iter().find(|frame| {
            left.checked_sub(frame.ms.max(1).into())
                .map(|rest| left = rest)
                .is_none()
        })
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Backdrop {
    /// Renders the backdrop to files, as names and bytes: a `.tmx` first, then its tileset PNGs.
    pub fn paint(&self) -> Vec<(String, Vec<u8>)> {
        let decoded = self
            .pictures
            .iter()
            .map(|(name, bytes)| Some((name.as_str(), decode_picture(name, bytes).ok()?)));
        let pictures = decoded.flatten().collect();
        let size = self.cells.cell_size().as_uvec2();
        let mut sheets = Vec::<TileSheet>::new();
        let mut gids = BTreeMap::new();
        for look in self.shown() {
            let (frames, ms) = self.timing(look);
            if sheets.last().is_none_or(|sheet| {
                sheet.tiles.len() as u32 + frames
                    > TILES_A_SHEET.min(MAX_SHEET_HEIGHT / size.y * COLUMNS)
            }) {
                sheets.push(TileSheet::default());
            }
            let number = sheets.len() as u32 - 1;
            let sheet = sheets.last_mut().expect("one was just added");
            gids.insert(look, 1 + number * TILES_A_SHEET + sheet.tiles.len() as u32);
            sheet.add(
                (0..u64::from(frames)).map(|frame| self.paint_cell(look, frame * ms, &pictures)),
                ms,
            );
        }

        let mut map = writing::map_header(self.cells.size(), size.as_ivec2(), "");
        let mut written = Vec::new();
        for (sheet, number) in sheets.iter().zip(0..) {
            let name = format!("{}-{number}.png", self.name);
            let (element, png) = sheet.write(&name, 1 + number * TILES_A_SHEET, size);
            map += &element;
            written.push((name, png));
        }
        let cells: Vec<u32> = self
            .cells
            .values()
            .iter()
            .map(|look| look.map_or(0, |look| gids[&look]))
            .collect();
        map += &writing::layer(1, "all", self.cells.size(), &cells);
        written.insert(
            0,
            (
                format!("{}.tmx", self.name),
                (map + "</map>\n").into_bytes(),
            ),
        );
        written
    }

    pub(super) fn check_size(&self) -> Result<(), String> {
        let pixels = self.cells.cell_size().element_product() as usize;
        let tiles: usize = self
            .shown()
            .into_iter()
            .map(|look| self.timing(look).0 as usize)
            .sum();
        if tiles * pixels > MAX_PIXELS {
            Err(too_much())
        } else {
            Ok(())
        }
    }

    fn shown(&self) -> BTreeSet<u32> {
        let mut shown = BTreeSet::new();
        shown.extend(self.cells.values().iter().flatten());
        shown
    }

    /// The sprites that make up a look, from top to bottom.
    fn stack(&self, look: u32) -> impl Iterator<Item = (&CellLook, &TileSprite)> {
        successors(Some(&self.looks[look as usize]), |look| {
            Some(&self.looks[look.under? as usize])
        })
        .map(|look| (look, &self.sprites[look.sprite as usize]))
    }

    /// The number of animation frames that a look needs, and each one's duration in milliseconds.
    fn timing(&self, look: u32) -> (u32, u64) {
        let animated = || {
            self.stack(look)
                .map(|(_, sprite)| sprite)
                .filter(|sprite| sprite.period() > 0)
        };
        let step = animated()
            .flat_map(|sprite| &sprite.frames)
            .fold(0, |step, frame| gcd(step, frame.ms.into()))
            .max(1);
        let together = animated()
            .map(TileSprite::period)
            .fold(1, |all, own| (all / gcd(all, own)).saturating_mul(own));
        match together / step {
            frames @ ..=MAX_FRAMES => (frames as u32, step),
            _ => (
                MAX_FRAMES as u32,
                animated()
                    .map(TileSprite::period)
                    .max()
                    .unwrap_or(0)
                    .div_ceil(MAX_FRAMES),
            ),
        }
    }

    fn paint_cell(&self, look: u32, ms: u64, pictures: &BTreeMap<&str, RgbaImage>) -> RgbaImage {
        let size = self.cells.cell_size().as_ivec2();
        let mut cell = RgbaImage::new(size.x as u32, size.y as u32);
        for (look, sprite) in self.stack(look) {
            let Some((frame, picture)) = sprite
                .frame_at(ms)
                .and_then(|frame| Some((frame, pictures.get(&*frame.picture)?)))
            else {
                continue;
            };
            let to_sprite = look.placement.inverse();
            // Painting from the top down skips whatever is hidden.
            for (at, above) in cells_between(IVec2::ZERO, size - 1)
                .zip(cell.pixels_mut())
                .filter(|(_, above)| above[3] < u8::MAX)
            {
                if let Some(mut colour) = frame.colour_at(
                    to_sprite.transform_point2(at.as_vec2() + 0.5),
                    picture,
                    sprite.tint,
                ) {
                    colour.blend(above);
                    *above = colour;
                }
            }
        }
        cell
    }
}

impl Frame {
    fn colour_at(&self, point: Vec2, picture: &RgbaImage, tint: Vec4) -> Option<Rgba<u8>> {
        let is_inside =
            point.cmpge(Vec2::ZERO).all() && point.cmplt(self.rect.size().as_vec2()).all();
        let at = is_inside.then(|| self.rect.min + point.as_uvec2())?;
        let &Rgba(colour @ [red, green, blue, alpha]) = picture.get_pixel_checked(at.x, at.y)?;
        let tinted = || {
            Rgba(
                (Vec4::from(colour.map(f32::from)) * tint + 0.5)
                    .to_array()
                    .map(|part| part as u8),
            )
        };
        (alpha > 0 && self.key != Some([red, green, blue])).then(tinted)
    }
}

#[derive(Default)]
struct TileSheet {
    tiles: Vec<RgbaImage>,
    animations: String,
}

impl TileSheet {
    /// Adds a cell's frames. `bevy_ecs_tiled` plays only consecutive frames of equal duration.
    fn add(&mut self, frames: impl Iterator<Item = RgbaImage>, ms: u64) {
        let first = self.tiles.len();
        self.tiles.extend(frames);
        if self.tiles.len() > first + 1 {
            let frames: String = (first..self.tiles.len())
                .map(|id| format!(r#"<frame tileid="{id}" duration="{ms}"/>"#))
                .collect();
            let _ = writeln!(
                self.animations,
                r#"<tile id="{first}"><animation>{frames}</animation></tile>"#
            );
        }
    }

    /// Returns the sheet's `<tileset>` element and its PNG.
    fn write(&self, picture: &str, first_gid: u32, tile: UVec2) -> (String, Vec<u8>) {
        let count = (self.tiles.len() as u32).next_multiple_of(COLUMNS);
        let UVec2 {
            x: width,
            y: height,
        } = UVec2::new(COLUMNS, count / COLUMNS) * tile;
        let mut pixels = RgbaImage::new(width, height);
        let mut png = Vec::new();
        for (painted, index) in self.tiles.iter().zip(0..) {
            let corner = UVec2::new(index % COLUMNS, index / COLUMNS) * tile;
            image::imageops::replace(&mut pixels, painted, corner.x.into(), corner.y.into());
        }
        PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::NoFilter)
            .write_image(&pixels, width, height, image::ExtendedColorType::Rgba8)
            .expect("it is written to memory");
        let element = format!(
            r#"<tileset firstgid="{first_gid}" name="{first_gid}" tilewidth="{}" tileheight="{}" tilecount="{count}" columns="{COLUMNS}">
<image source="{picture}" width="{width}" height="{height}"/>{}</tileset>"#,
            tile.x, tile.y, self.animations
        );
        (element, png)
    }
}
