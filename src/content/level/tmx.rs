//! Opens a Tiled map from the content's files, and flattens its groups.

use std::{collections::BTreeSet, io, path::Path};

use bevy::math::{IRect, IVec2, Vec2, Vec4};
use tiled::{
    ChunkData, LayerTile, LayerType, Map, ObjectLayer, Properties, PropertyValue, TileLayer, Tileset,
};

use super::{locate, mending::mend, xml};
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

impl tiled::ResourceReader for FileReader<'_> {
    type Resource = io::Cursor<Vec<u8>>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        mend(&name_of(path), self.0).map(io::Cursor::new)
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
    /// With its opacity.
    pub tint: Vec4,
    pub is_visible: bool,
}

impl<L> Flat<L> {
    /// How a message names one of its objects.
    pub fn locate(&self, object: u32) -> String {
        locate(&self.name, object)
    }

    fn with<M>(&self, layer: M) -> Flat<M> {
        Flat {
            layer,
            name: self.name.clone(),
            offset: self.offset,
            tint: self.tint,
            is_visible: self.is_visible,
        }
    }
}

pub struct Layers<'map> {
    /// From the bottom up.
    pub all: Vec<Flat<LayerType<'map>>>,
}

impl<'map> Layers<'map> {
    pub fn of(map: &'map Map) -> Self {
        let mut layers = Self { all: Vec::new() };
        let root =
            Flat { layer: (), name: String::new(), offset: Vec2::ZERO, tint: Vec4::ONE, is_visible: true };
        map.layers().for_each(|layer| layers.add(layer, &root));
        layers
    }

    fn add(&mut self, layer: tiled::Layer<'map>, group: &Flat<()>) {
        let tint =
            layer.tint_color.map_or([u8::MAX; 4], |tint| [tint.red, tint.green, tint.blue, tint.alpha]);
        let flat = Flat {
            layer: (),
            name: layer.name.clone(),
            offset: group.offset + Vec2::new(layer.offset_x, layer.offset_y),
            tint: group.tint * Vec4::from(tint.map(f32::from)) / 255.0 * Vec4::ONE.with_w(layer.opacity),
            is_visible: group.is_visible && layer.visible,
        };
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.add(layer, &flat)),
            layer => self.all.push(flat.with(layer)),
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = Flat<&TileLayer<'map>>> {
        self.all.iter().filter_map(|flat| {
            if let LayerType::Tiles(layer) = &flat.layer { Some(flat.with(layer)) } else { None }
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = Flat<&ObjectLayer<'map>>> {
        self.all.iter().filter_map(|flat| {
            if let LayerType::Objects(layer) = &flat.layer { Some(flat.with(layer)) } else { None }
        })
    }

    /// The first and last cells of the box round all painted tiles, which is the same for a finite map
    /// and an infinite one. A map that is made of objects alone has its own size.
    pub fn extent(&self, map: &Map) -> Result<IRect, String> {
        let cells = self.tiles().flat_map(|flat| painted(flat.layer)).map(|(cell, _)| cell);
        let extent = cells.fold(IRect::EMPTY, |extent, cell| extent.union_point(cell));
        if self.tiles().next().is_none()
            && [map.width, map.height].iter().all(|&side| (1..=xml::MAX_SIDE).contains(&side.into()))
        {
            Ok(IRect::new(0, 0, map.width as i32 - 1, map.height as i32 - 1))
        } else if extent == IRect::EMPTY {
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
