//! Opens a Tiled map from the content's files, and flattens its groups.

use std::{collections::BTreeSet, io, path::Path};

use bevy::math::{IRect, IVec2, Vec2};
use tiled::{
    ChunkData, LayerTile, LayerType, Map, ObjectLayer, Properties, PropertyValue, TileLayer, Tileset,
};

use super::xml;
use crate::{
    content::{
        Files, Problem,
        files::{extension, name_of, shown},
    },
    geometry::grid::cells_between,
};

/// A map names a template, which names a tileset, which names a picture. Anything deeper is a loop.
const MAX_LINK_DEPTH: usize = 4;

pub fn open_map(files: &Files, name: &str) -> Result<Map, Problem> {
    vet(files, name, 0, &mut BTreeSet::new())?;
    loader(files).load_tmx_map(name).map_err(|error| Problem::error(shown(name), error))
}

pub fn open_tileset(files: &Files, name: &str) -> Result<Tileset, Problem> {
    vet(files, name, 0, &mut BTreeSet::new())?;
    loader(files).load_tsx_tileset(name).map_err(|error| Problem::error(shown(name), error))
}

struct FileReader<'a>(&'a Files);

impl<'a> tiled::ResourceReader for FileReader<'a> {
    type Resource = &'a [u8];
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<&'a [u8]> {
        self.0.bytes(&name_of(path)).map_err(io::Error::other)
    }
}

fn loader(files: &Files) -> tiled::Loader<tiled::DefaultResourceCache, FileReader<'_>> {
    tiled::Loader::with_reader(FileReader(files))
}

/// Inspects a file and all that it leads to.
fn vet(files: &Files, name: &str, depth: usize, vetted: &mut BTreeSet<String>) -> Result<(), Problem> {
    let problem = |cause: String| Problem::error(shown(name), cause);
    if depth == MAX_LINK_DEPTH {
        return Err(problem("it refers to itself, directly or through other files".into()));
    }
    for link in xml::inspect(files.text(name)?).map_err(problem)? {
        let linked = name_of(&Path::new(name).with_file_name(&link.path));
        if vetted.contains(&linked) {
            continue;
        }
        let supported: &[&str] = if link.is_picture { &["png"] } else { &["tsx", "tx"] };
        if !supported.contains(&extension(&linked).as_str()) {
            return Err(problem(format!("it needs `{}` saved as .{}", link.path, supported.join(" or ."))));
        }
        files.bytes(&linked).map_err(|_| problem(format!("it needs `{}`, which is missing", link.path)))?;
        if link.is_picture {
            files.picture(&linked)?;
        } else {
            vet(files, &linked, depth + 1, vetted)?;
        }
        vetted.insert(linked);
    }
    Ok(())
}

/// A layer, with what its groups add to it.
pub struct Flat<L> {
    pub layer: L,
    pub name: String,
    pub offset: Vec2,
    pub is_visible: bool,
}

/// A map's layers, from the bottom up.
#[derive(Default)]
pub struct Layers<'map> {
    pub tiles: Vec<Flat<TileLayer<'map>>>,
    pub objects: Vec<Flat<ObjectLayer<'map>>>,
    pub has_image_layers: bool,
}

impl<'map> Layers<'map> {
    pub fn of(map: &'map Map) -> Self {
        let mut layers = Self::default();
        map.layers().for_each(|layer| layers.add(layer, Vec2::ZERO, true));
        layers
    }

    fn add(&mut self, layer: tiled::Layer<'map>, offset: Vec2, is_visible: bool) {
        let offset = offset + Vec2::new(layer.offset_x, layer.offset_y);
        let (name, is_visible) = (layer.name.clone(), is_visible && layer.visible);
        match layer.layer_type() {
            LayerType::Tiles(layer) => self.tiles.push(Flat { layer, name, offset, is_visible }),
            LayerType::Objects(layer) => self.objects.push(Flat { layer, name, offset, is_visible }),
            LayerType::Group(group) => group.layers().for_each(|layer| self.add(layer, offset, is_visible)),
            LayerType::Image(_) => self.has_image_layers = true,
        }
    }

    /// The first and last cells of the box round all painted tiles, which is the same for a finite map
    /// and an infinite one.
    pub fn extent(&self) -> Result<IRect, String> {
        let cells = self.tiles.iter().flat_map(|flat| painted(&flat.layer)).map(|(cell, _)| cell);
        let extent = cells.fold(IRect::EMPTY, |extent, cell| extent.union_point(cell));
        if extent == IRect::EMPTY {
            Err("no tile is painted, so there is nowhere to stand".into())
        } else if extent.size().max_element() as u64 >= xml::MAX_SIDE {
            Err(format!("the painted tiles span more than {0} by {0}", xml::MAX_SIDE))
        } else {
            Ok(extent)
        }
    }
}

/// A layer's tiles, row by row.
pub fn painted<'map>(layer: &TileLayer<'map>) -> Vec<(IVec2, LayerTile<'map>)> {
    let chunk = IVec2::new(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
    let blocks: Vec<(IVec2, IVec2)> = match layer {
        TileLayer::Finite(layer) => {
            vec![(IVec2::ZERO, IVec2::new(layer.width() as i32, layer.height() as i32))]
        }
        TileLayer::Infinite(layer) => {
            layer.chunks().map(|(at, _)| (IVec2::from(at) * chunk, chunk)).collect()
        }
    };
    let cells = blocks.into_iter().flat_map(|(min, size)| cells_between(min, min + size - 1));
    let mut tiles: Vec<_> = cells.filter_map(|cell| Some((cell, layer.get_tile(cell.x, cell.y)?))).collect();
    tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
    tiles
}

/// A custom property as text, whichever type and letter case it was given in Tiled.
pub fn property(properties: &Properties, name: &str) -> Option<String> {
    let (_, value) =
        properties.iter().filter(|(key, _)| key.eq_ignore_ascii_case(name)).max_by_key(|(key, _)| *key)?;
    let text = match value {
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.trim().to_owned(),
        PropertyValue::BoolValue(flag) => flag.to_string(),
        PropertyValue::IntValue(number) => number.to_string(),
        PropertyValue::FloatValue(number) => number.to_string(),
        _ => return None,
    };
    (!text.is_empty()).then_some(text)
}
