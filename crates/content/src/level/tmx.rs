//! Opens a Tiled map from the content's files, and flattens its groups.

use std::{io, path::Path};

use archipelago_geometry::grid::cells_between;
use bevy_math::{IRect, IVec2, Vec2, Vec4};
use tiled::{
    ChunkData, LayerTile, LayerType, Map, ObjectLayer, Properties, PropertyValue, TileLayer,
    Tileset,
};

use super::{
    document::{Documents, MAX_SIDE},
    locate,
};
use crate::{
    Files, Problem,
    files::{name_of, shown},
};

/// Opens a map, and returns it with the images that it uses and the warnings about its files.
pub fn open_map(files: &Files, name: &str) -> Result<(Map, Documents), Problem> {
    let documents = Documents::read(files, name, "map")?;
    let map = tiled::Loader::with_reader(&documents).load_tmx_map(name);
    Ok((
        map.map_err(|error| Problem::error(shown(name), error))?,
        documents,
    ))
}

pub fn open_tileset(files: &Files, name: &str) -> Result<Tileset, Problem> {
    let documents = Documents::read(files, name, "tileset")?;
    tiled::Loader::with_reader(&documents)
        .load_tsx_tileset(name)
        .map_err(|error| Problem::error(shown(name), error))
}

impl<'a> tiled::ResourceReader for &'a Documents {
    type Resource = &'a [u8];
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        self.texts
            .get(&name_of(path))
            .map(Vec::as_slice)
            .ok_or(io::ErrorKind::NotFound.into())
    }
}

/// A layer with its parent groups' offset, tint and visibility applied.
pub struct FlatLayer<L> {
    pub layer: L,
    pub name: String,
    pub offset: Vec2,
    /// The RGBA tint, with the layer's opacity multiplied into alpha.
    pub tint: Vec4,
    pub is_visible: bool,
}

impl<L> FlatLayer<L> {
    /// An object's layer and id, for error messages.
    pub fn locate(&self, object: u32) -> String {
        locate(&self.name, object)
    }

    fn with<M>(&self, layer: M) -> FlatLayer<M> {
        FlatLayer {
            layer,
            name: self.name.clone(),
            offset: self.offset,
            tint: self.tint,
            is_visible: self.is_visible,
        }
    }
}

pub struct Layers<'map> {
    /// Every layer but the groups, from bottom to top.
    pub all: Vec<FlatLayer<LayerType<'map>>>,
}

impl<'map> Layers<'map> {
    pub fn of(map: &'map Map) -> Self {
        let mut layers = Self { all: Vec::new() };
        let root = FlatLayer {
            layer: (),
            name: String::new(),
            offset: Vec2::ZERO,
            tint: Vec4::ONE,
            is_visible: true,
        };
        for layer in map.layers() {
            layers.add(layer, &root);
        }
        layers
    }

    fn add(&mut self, layer: tiled::Layer<'map>, group: &FlatLayer<()>) {
        let tint = layer.tint_color.map_or([u8::MAX; 4], |tint| {
            [tint.red, tint.green, tint.blue, tint.alpha]
        });
        let flat = FlatLayer {
            layer: (),
            name: layer.name.clone(),
            offset: group.offset + Vec2::new(layer.offset_x, layer.offset_y),
            tint: group.tint * Vec4::from(tint.map(f32::from)) / 255.0
                * Vec4::ONE.with_w(layer.opacity),
            is_visible: group.is_visible && layer.visible,
        };
        match layer.layer_type() {
            LayerType::Group(group) => {
                for layer in group.layers() {
                    self.add(layer, &flat);
                }
            }
            layer => self.all.push(flat.with(layer)),
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = FlatLayer<&TileLayer<'map>>> {
        self.all.iter().filter_map(|flat| {
            if let LayerType::Tiles(layer) = &flat.layer {
                Some(flat.with(layer))
            } else {
                None
            }
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = FlatLayer<&ObjectLayer<'map>>> {
        self.all.iter().filter_map(|flat| {
            if let LayerType::Objects(layer) = &flat.layer {
                Some(flat.with(layer))
            } else {
                None
            }
        })
    }

    /// The first and last cells of the box round all painted tiles, which is the same for a finite
    /// map and an infinite one. None if no tile is painted.
    pub fn extent(&self) -> Result<Option<IRect>, String> {
        let cells = self
            .tiles()
            .flat_map(|flat| painted(flat.layer))
            .map(|(cell, _)| cell);
        let extent = cells.fold(IRect::EMPTY, |extent, cell| extent.union_point(cell));
        if extent == IRect::EMPTY {
            Ok(None)
        } else if extent.size().max_element() as u64 >= MAX_SIDE {
            Err(format!(
                "the painted tiles span more than {MAX_SIDE} by {MAX_SIDE}"
            ))
        } else {
            Ok(Some(extent))
        }
    }
}

/// The first and last cells of a map that has no painted tile.
pub fn stated_extent(map: &Map) -> Result<IRect, String> {
    let [width, height] = [map.width, map.height].map(|side| side.max(1));
    if u64::from(width.max(height)) > MAX_SIDE {
        return Err(format!(
            "the map is {width} by {height} tiles, and its sides must be from 1 to {MAX_SIDE}"
        ));
    }
    Ok(IRect::new(0, 0, width as i32 - 1, height as i32 - 1))
}

/// A layer's tiles, row by row.
pub fn painted<'map>(layer: &TileLayer<'map>) -> Vec<(IVec2, LayerTile<'map>)> {
    let chunk = IVec2::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let blocks: Vec<(IVec2, IVec2)> = match layer {
        TileLayer::Finite(layer) => {
            vec![(
                IVec2::ZERO,
                IVec2::new(layer.width() as i32, layer.height() as i32),
            )]
        }
        TileLayer::Infinite(layer) => layer
            .chunks()
            .map(|(at, _)| (IVec2::from(at) * chunk, chunk))
            .collect(),
    };
    let cells = blocks
        .into_iter()
        .flat_map(|(min, size)| cells_between(min, min + size - 1));
    let mut tiles: Vec<_> = cells
        .filter_map(|cell| Some((cell, layer.get_tile(cell.x, cell.y)?)))
        .collect();
    tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
    tiles
}

/// A custom property as text, whichever type and letter case it was given in Tiled.
pub fn property(properties: &Properties, name: &str) -> Option<String> {
    let (_, value) = properties
        .iter()
        .filter(|(key, _)| key.eq_ignore_ascii_case(name))
        .max_by_key(|(key, _)| *key)?;
    let PropertyValue::StringValue(text) = value else {
        return None;
    };
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
