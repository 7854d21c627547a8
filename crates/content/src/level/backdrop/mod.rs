//! All that a map draws under the game's things: tile layers, image layers, and tile objects of no
//! class.
//!
//! `bevy_ecs_tiled` misplaces groups, large tiles and spaced tilesets, ignores tints, and can't
//! play most animations. So the map is cut into cells here, and it is given one plain layer of
//! finished tiles.

mod paint;

use std::collections::{BTreeMap, BTreeSet};

use archipelago_geometry::{
    grid::{Grid, cells_between},
    shape::{bounds_of, corners_of},
};
use bevy_math::{Affine2, Rect, URect, UVec2, Vec2, Vec4};
use tiled::{DrawOrder, Image, LayerType, Map, RenderOrder, Tile};

use super::{
    document::Pictures,
    reading_objects::as_scenery,
    shapes,
    tmx::{FlatLayer, Layers, painted},
};
use crate::{
    digest,
    files::{decode_picture, name_of, shown},
};

/// The limit on the pixels of all distinct cells together. Overlapping pictures each count.
const MAX_PIXELS: usize = 1 << 26;
/// The limit on picture placements and the cells that they cover, which bounds the work of cutting.
const MAX_TOUCHES: usize = 1 << 26;

#[derive(Clone)]
pub struct Backdrop {
    /// A hash of the backdrop's contents, so identical backdrops have the same name.
    pub name: String,
    cells: Grid<Option<u32>>,
    looks: Vec<CellLook>,
    sprites: Vec<TileSprite>,
    /// The source images that the sprites are cut from.
    pictures: Pictures,
}

/// One layer of a cell's appearance: part of a sprite, drawn over the look `under`.
#[derive(Clone, Copy, Debug)]
struct CellLook {
    under: Option<u32>,
    sprite: u32,
    /// The transform from the sprite's pixels to the cell's.
    placement: Affine2,
}

#[derive(Clone, Debug)]
struct TileSprite {
    frames: Vec<Frame>,
    tint: Vec4,
}

#[derive(Clone, Debug)]
struct Frame {
    picture: String,
    rect: URect,
    /// The colour key: the colour that is treated as transparent.
    key: Option<[u8; 3]>,
    ms: u32,
}

impl Frame {
    fn of_image(image: &Image, rect: Option<URect>, ms: u32) -> Self {
        let whole = URect::new(
            0,
            0,
            image.width.unsigned_abs(),
            image.height.unsigned_abs(),
        );
        let key = image
            .transparent_colour
            .map(|colour| [colour.red, colour.green, colour.blue]);
        Self {
            picture: name_of(&image.source),
            rect: rect.unwrap_or(whole),
            key,
            ms,
        }
    }

    fn of_tile(tile: &Tile, id: u32, ms: u32) -> Option<Self> {
        let tileset = tile.tileset();
        let Some(image) = &tileset.image else {
            let tile = tileset.get_tile(id)?;
            let corner = tile.image_rect.map_or(UVec2::ZERO, |rect| {
                UVec2::new(rect.x.unsigned_abs(), rect.y.unsigned_abs())
            });
            let rect = URect::from_corners(
                corner,
                corner.saturating_add(shapes::size_of(&tile).as_uvec2()),
            );
            return Some(Self::of_image(tile.image.as_ref()?, Some(rect), ms));
        };
        let size = UVec2::new(tileset.tile_width, tileset.tile_height);
        let columns = tileset.columns.max(1);
        let corner = UVec2::new(id % columns, id / columns)
            .saturating_mul(size + tileset.spacing)
            .saturating_add(UVec2::splat(tileset.margin));
        Some(Self::of_image(
            image,
            Some(URect::from_corners(corner, corner.saturating_add(size))),
            ms,
        ))
    }
}

struct Cutter {
    backdrop: Backdrop,
    /// Sprite indices, keyed by the address of a tile's tileset, its id there, and its tint.
    sprites: BTreeMap<(usize, u32, [u32; 4]), u32>,
    looks: BTreeMap<(Option<u32>, u32, [u32; 6]), u32>,
    touches: usize,
}

impl Backdrop {
    pub(super) fn cut(
        map: &Map,
        layers: &Layers,
        area: Rect,
        pictures: &Pictures,
        mistakes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let cells = Grid::covering(area, cell_size_for(shapes::cell_size(map)), None);
        let backdrop = Self {
            name: String::new(),
            cells,
            looks: Vec::new(),
            sprites: Vec::new(),
            pictures: Pictures::new(),
        };
        let mut cutter = Cutter {
            backdrop,
            sprites: BTreeMap::new(),
            looks: BTreeMap::new(),
            touches: 0,
        };
        for flat in layers.all.iter().filter(|flat| flat.is_visible) {
            cutter.layer(map, flat)?;
        }
        let mut backdrop = cutter.backdrop;
        backdrop.check_size()?;
        let frames = backdrop.sprites.iter().flat_map(|sprite| &sprite.frames);
        for picture in BTreeSet::from_iter(frames.map(|frame| &frame.picture)) {
            let Some(bytes) = pictures.get(picture) else {
                mistakes.push(format!("it shows `{}`, which is missing", shown(picture)));
                continue;
            };
            decode_picture(shown(picture), bytes)
                .map_err(|problem| format!("it needs {problem}"))?;
            backdrop.pictures.insert(picture.clone(), bytes.clone());
        }
        Ok(Self {
            name: backdrop.fingerprint(),
            ..backdrop
        })
    }

    pub fn shows_anything(&self, at: Vec2) -> bool {
        self.cells
            .get(self.cells.cell_at(at))
            .is_some_and(Option::is_some)
    }

    fn fingerprint(&self) -> String {
        let looks = self.looks.iter().flat_map(|look| {
            [look.under.unwrap_or(u32::MAX), look.sprite]
                .into_iter()
                .chain(look.placement.to_cols_array().map(f32::to_bits))
        });
        let numbers = self
            .cells
            .values()
            .iter()
            .map(|cell| cell.unwrap_or(u32::MAX))
            .chain(looks);
        let pictures: Vec<_> = self
            .pictures
            .values()
            .map(|bytes| digest(&**bytes))
            .collect();
        let rest = format!("{:?}{:?}{pictures:?}", self.cells.area(), self.sprites);
        digest(Vec::from_iter(
            numbers.flat_map(u32::to_le_bytes).chain(rest.into_bytes()),
        ))
    }
}

impl Cutter {
    fn layer(&mut self, map: &Map, flat: &FlatLayer<LayerType>) -> Result<(), String> {
        match &flat.layer {
            LayerType::Tiles(layer) => {
                let mut tiles = painted(layer);
                let (across, down) = match map.render_order {
                    RenderOrder::RightDown => (1, 1),
                    RenderOrder::RightUp => (1, -1),
                    RenderOrder::LeftDown => (-1, 1),
                    RenderOrder::LeftUp => (-1, -1),
                };
                tiles.sort_by_key(|(cell, _)| (cell.y * down, cell.x * across));
                for (cell, placed) in tiles {
                    let Some(tile) = placed.get_tile() else {
                        continue;
                    };
                    self.tile(
                        &tile,
                        placed.id(),
                        flat.tint,
                        shapes::placement_on_layer(map, cell, &placed, &tile, flat.offset),
                    )?;
                }
            }
            LayerType::Objects(layer) => {
                let mut objects: Vec<_> = layer.objects().filter(|object| object.visible).collect();
                if layer.draw_order == DrawOrder::TopDown {
                    objects.sort_by(|a, b| a.y.total_cmp(&b.y));
                }
                for object in objects {
                    let (Some((tile, placement)), Some(data)) =
                        (as_scenery(object, flat.offset), object.tile_data())
                    else {
                        continue;
                    };
                    self.tile(
                        &tile,
                        data.id(),
                        flat.tint * Vec4::ONE.with_w(object.opacity),
                        placement,
                    )?;
                }
            }
            LayerType::Image(layer) => {
                let Some(image) = &layer.image else {
                    return Ok(());
                };
                let sprite = self.add(TileSprite {
                    frames: vec![Frame::of_image(image, None, 0)],
                    tint: flat.tint,
                });
                let size = Vec2::new(image.width as f32, image.height as f32).max(Vec2::ONE);
                let area = self.backdrop.cells.area();
                let repeats = Vec2::new(layer.repeat_x.into(), layer.repeat_y.into());
                let [first, last] = [area.min, area.max]
                    .map(|corner| (((corner - flat.offset) / size).floor() * repeats).as_ivec2());
                for copy in cells_between(first, last) {
                    self.place(
                        sprite,
                        size,
                        Affine2::from_translation(flat.offset + copy.as_vec2() * size),
                    )?;
                }
            }
            LayerType::Group(_) => {}
        }
        Ok(())
    }

    fn add(&mut self, sprite: TileSprite) -> u32 {
        self.backdrop.sprites.push(sprite);
        self.backdrop.sprites.len() as u32 - 1
    }

    fn tile(&mut self, tile: &Tile, id: u32, tint: Vec4, placement: Affine2) -> Result<(), String> {
        let key = (
            std::ptr::from_ref(tile.tileset()).addr(),
            id,
            tint.to_array().map(f32::to_bits),
        );
        let sprite = self.sprites.get(&key).copied().unwrap_or_else(|| {
            let animated = tile
                .animation
                .iter()
                .flatten()
                .filter(|frame| frame.duration > 0);
            let mut frames: Vec<_> = animated
                .filter_map(|frame| Frame::of_tile(tile, frame.tile_id, frame.duration))
                .collect();
            if frames.is_empty() {
                frames.extend(Frame::of_tile(tile, id, 0));
            }
            let sprite = self.add(TileSprite { frames, tint });
            *self.sprites.entry(key).or_insert(sprite)
        });
        self.place(sprite, shapes::size_of(tile), placement)
    }

    fn place(&mut self, sprite: u32, size: Vec2, placement: Affine2) -> Result<(), String> {
        let Backdrop { cells, looks, .. } = &mut self.backdrop;
        let corners = corners_of(Rect::from_corners(Vec2::ZERO, size))
            .map(|corner| placement.transform_point2(corner));
        // Only the middles of pixels are sampled.
        let covered = bounds_of(corners).inflate(-0.25).intersect(cells.area());
        let most_looks =
            4 * MAX_PIXELS / cells.cell_size().max(Vec2::splat(16.0)).element_product() as usize;
        self.touches += 1;
        for cell in cells.cells_in(covered).filter(|_| !covered.is_empty()) {
            let placement = Affine2 {
                translation: placement.translation - cells.rect_of(cell).min,
                ..placement
            };
            let Some(shown) = cells.get_mut(cell) else {
                continue;
            };
            *shown = Some(
                *self
                    .looks
                    .entry((*shown, sprite, placement.to_cols_array().map(f32::to_bits)))
                    .or_insert_with(|| {
                        looks.push(CellLook {
                            under: *shown,
                            sprite,
                            placement,
                        });
                        looks.len() as u32 - 1
                    }),
            );
            self.touches += 1;
        }
        if looks.len() > most_looks || self.touches > MAX_TOUCHES {
            Err(too_much())
        } else {
            Ok(())
        }
    }
}

/// The backdrop's cell size: the map's tile size, unless that is too small or large for a sheet.
fn cell_size_for(tile: Vec2) -> Vec2 {
    if tile.min_element() >= 4.0 && tile.max_element() <= 256.0 {
        tile
    } else {
        Vec2::splat(32.0)
    }
}

fn too_much() -> String {
    format!(
        "its pictures overlap in too many ways: its different cells may have {MAX_PIXELS} pixels in all"
    )
}
