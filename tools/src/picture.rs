//! A picture to paint on, where strokes may run off the edge.

use std::path::Path;

use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
    imageops,
};

use crate::palette::{CLEAR, Colour};

#[derive(Clone, PartialEq)]
pub struct Picture(RgbaImage);

impl Picture {
    pub fn new(width: i32, height: i32) -> Self {
        Self(RgbaImage::new(width as u32, height as u32))
    }

    /// Lays cells of one size out in rows of `columns`.
    pub fn mosaic(cells: &[Picture], columns: usize) -> Self {
        let (width, height) = cells.first().map_or((0, 0), Self::size);
        let mut mosaic = Self::new(
            width * columns as i32,
            height * cells.len().div_ceil(columns) as i32,
        );
        for (i, cell) in cells.iter().enumerate() {
            mosaic.stamp(
                cell,
                (i % columns) as i32 * width,
                (i / columns) as i32 * height,
            );
        }
        mosaic
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width(), self.height())
    }

    pub fn width(&self) -> i32 {
        self.0.width() as i32
    }

    pub fn height(&self) -> i32 {
        self.0.height() as i32
    }

    /// Every pixel's position, row by row.
    pub fn points(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (width, height) = self.size();
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.0
            .get_pixel_checked(x as u32, y as u32)
            .copied()
            .unwrap_or(CLEAR)
    }

    pub fn is_painted(&self, x: i32, y: i32) -> bool {
        self.get(x, y)[3] > 0
    }

    pub fn put(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(pixel) = self.0.get_pixel_mut_checked(x as u32, y as u32) {
            *pixel = colour;
        }
    }

    /// Copies the painted pixels of `other`, with its top left corner at `left`, `top`.
    pub fn stamp(&mut self, other: &Picture, left: i32, top: i32) {
        for (x, y) in other.points().filter(|&(x, y)| other.is_painted(x, y)) {
            self.put(left + x, top + y, other.get(x, y));
        }
    }

    pub fn mirrored(&self) -> Self {
        Self(imageops::flip_horizontal(&self.0))
    }

    /// Upside down.
    pub fn flipped(&self) -> Self {
        Self(imageops::flip_vertical(&self.0))
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self(imageops::rotate90(&self.0))
    }

    /// Adds a one-pixel outline. The picture keeps its size, so leave a margin for it.
    pub fn outlined(&self, colour: Colour) -> Self {
        let mut outlined = self.clone();
        for (x, y) in self.points().filter(|&(x, y)| !self.is_painted(x, y)) {
            if [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .any(|(dx, dy)| self.is_painted(x + dx, y + dy))
            {
                outlined.put(x, y, colour);
            }
        }
        outlined
    }

    /// Saves a PNG at a path inside the repository.
    pub fn save(&self, path: impl AsRef<Path>) -> anyhow::Result<()> {
        let mut png = Vec::new();
        self.0.write_with_encoder(PngEncoder::new(&mut png))?;
        crate::write(path, png)
    }

    /// Saves a smaller PNG, more slowly.
    pub fn save_packed(&self, path: impl AsRef<Path>) -> anyhow::Result<()> {
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
        self.0.write_with_encoder(encoder)?;
        crate::write(path, png)
    }
}
