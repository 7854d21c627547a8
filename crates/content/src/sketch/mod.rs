//! Turns a sketch, one pixel a tile, into a Tiled map.

mod blend;
mod document;
mod legend;

use std::{collections::BTreeSet, fmt::Write, path::Path};

use archipelago_geometry::grid::cells_between;
use bevy_math::{IVec2, Vec2};
use image::RgbaImage;
use quick_xml::escape::escape;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

pub use self::legend::Legend;
use crate::level::{document::MAX_SIDE, writing::map_header};

/// A picture, as the legend reads it. A pixel gives the ground at the top left corner of its tile.
pub struct Sketch<'a> {
    legend: &'a Legend,
    size: IVec2,
    pixels: Vec<&'a legend::Meaning>,
}

impl<'a> Sketch<'a> {
    pub fn read(picture: &RgbaImage, legend: &'a Legend) -> Result<Self, String> {
        let (width, height) = picture.dimensions();
        if u64::from(width.max(height)) > MAX_SIDE {
            return Err(format!(
                "it is {width} by {height} pixels, and a map has at most {MAX_SIDE} tiles a side"
            ));
        }
        let meaning = |(x, y, pixel): (u32, u32, &image::Rgba<u8>)| {
            legend
                .meaning_of(pixel.0)
                .map_err(|cause| format!("the pixel at {x}, {y}: {cause}"))
        };
        let pixels = picture
            .enumerate_pixels()
            .map(meaning)
            .collect::<Result<_, _>>()?;
        Ok(Self {
            legend,
            size: IVec2::new(width as i32, height as i32),
            pixels,
        })
    }

    /// A new map with the sketch's terrain and objects. `to_maps` is the path from the map's folder
    /// to the legend's.
    pub fn new_map(&self, to_maps: &Path) -> Result<String, String> {
        let Legend {
            terrain,
            terrain_file,
            props_file,
            ..
        } = self.legend;
        let tile = IVec2::new(terrain.tile_width as i32, terrain.tile_height as i32);
        let first_prop = 1 + terrain.tilecount;
        let mut objects = String::new();
        let mut next_id = 1;
        let kept = self.thinned();
        for cell in cells_between(IVec2::ZERO, self.size - 1) {
            let meaning = self.at(cell);
            let Vec2 { x, y } = (cell * tile).as_vec2();
            let rest = match blend::pick(&meaning.prop_tiles, cell, |_| 1.0)
                .filter(|_| kept.contains(&cell.to_array()))
            {
                Some((id, size)) => {
                    format!(
                        r#"gid="{}" width="{}" height="{}"/>"#,
                        first_prop + id,
                        size.x,
                        size.y
                    )
                }
                None if meaning.is_start => r#"type="start"><point/></object>"#.into(),
                None => continue,
            };
            let _ = writeln!(
                objects,
                r#"  <object id="{next_id}" x="{x}" y="{y}" {rest}"#
            );
            next_id += 1;
        }
        let mut text = map_header(
            self.size,
            tile,
            &format!(r#" class="island" nextlayerid="2" nextobjectid="{next_id}""#),
        );
        for (first_gid, file) in [(1, terrain_file), (first_prop, props_file)] {
            let source = to_maps.join(file).to_string_lossy().replace('\\', "/");
            let _ = writeln!(
                text,
                r#" <tileset firstgid="{first_gid}" source="{}"/>"#,
                escape(source)
            );
        }
        self.repaint(&format!(
            "{text} <objectgroup id=\"1\" name=\"objects\">\n{objects} </objectgroup>\n</map>\n"
        ))
    }

    /// `map` with a layer for each Wang set painted afresh, and all else as it was.
    pub fn repaint(&self, map: &str) -> Result<String, String> {
        let sets = self.legend.terrain.wang_sets.iter().enumerate();
        let layers = sets.map(|(index, set)| {
            let tiles = blend::tiles(set, &self.legend.terrain, self.size, |corner| {
                self.at(corner).terrains[index]
            })?;
            Ok((set.name.as_str(), tiles))
        });
        let layers = layers.collect::<Result<Vec<_>, String>>()?;
        document::with_layers(map, &self.legend.terrain_file, self.size, &layers)
    }

    /// The cells that keep their props: none beside another or beside the start, so that there is
    /// always a way between them. They are visited in random order, or trees would stand in rows.
    fn thinned(&self) -> BTreeSet<[i32; 2]> {
        let mut cells: Vec<_> = cells_between(IVec2::ZERO, self.size - 1)
            .filter(|&cell| !self.at(cell).prop_tiles.is_empty())
            .collect();
        cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
        let mut kept = BTreeSet::new();
        for cell in cells {
            if !cells_between((cell - 1).max(IVec2::ZERO), cell + 1)
                .any(|near| kept.contains(&near.to_array()) || self.at(near).is_start)
            {
                kept.insert(cell.to_array());
            }
        }
        kept
    }

    /// The last row and column of corners repeat the picture's edge.
    fn at(&self, corner: IVec2) -> &legend::Meaning {
        let pixel = corner.min(self.size - 1);
        self.pixels[(pixel.y * self.size.x + pixel.x) as usize]
    }
}
