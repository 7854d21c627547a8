//! Normalises a map's layers and objects, and a template's one object.

use std::{collections::BTreeSet, ops::Range};

use bevy_math::DVec2;

use super::{
    MAX_SIDE, Rewriter,
    element::Element,
    tile_data::{Format, gid_of, unflipped},
    tilesets::{self, rewrite_image},
};
use crate::Problem;

const MAX_OBJECTS: usize = 50_000;
const MAX_CELLS_IN_ALL_LAYERS: u64 = 32 * MAX_SIDE * MAX_SIDE;
const MAX_TILE_PIXELS: u64 = 4096;
const MAX_CHUNK_PLACE: u64 = 1 << 16;
const MAX_FIRST_GID: u64 = 1 << 28;

struct LayerRewriter<'a, 'r> {
    rewriter: &'a mut Rewriter<'r>,
    /// The map's size, in tiles.
    size: [i64; 2],
    tile_size: DVec2,
    is_infinite: bool,
    /// The range of tile ids and the path of each tileset whose file is missing.
    missing: Vec<(Range<u32>, String)>,
    cells: u64,
    object_ids: BTreeSet<u32>,
    next_object_id: u32,
}

pub(super) fn rewrite(root: &mut Element, rewriter: &mut Rewriter) -> Result<(), Problem> {
    let mut next_object_id = root.number("nextobjectid").unwrap_or(1u32);
    let mut is_infinite = root.get("infinite") == Some("1");
    root.visit(&mut |element| {
        is_infinite |= element.name == "chunk";
        let id = element
            .number::<u32>("id")
            .filter(|_| element.name == "object");
        next_object_id = next_object_id.max(id.unwrap_or(0).saturating_add(1));
    });
    if root.name == "map" {
        root.set("infinite", u8::from(is_infinite));
        rewrite_header(root, rewriter).map_err(|cause| rewriter.error(root, cause))?;
    }
    let mut layers = LayerRewriter {
        rewriter,
        size: ["width", "height"].map(|key| root.number(key).unwrap_or(0)),
        tile_size: ["tilewidth", "tileheight"]
            .map(|key| root.number(key).unwrap_or(0.0))
            .into(),
        is_infinite,
        missing: Vec::new(),
        cells: 0,
        object_ids: BTreeSet::new(),
        next_object_id,
    };
    layers.tilesets(root)?;
    root.children
        .iter_mut()
        .try_for_each(|child| layers.element(child))
}

fn rewrite_header(map: &mut Element, rewriter: &mut Rewriter) -> Result<(), String> {
    let orientation = map
        .get("orientation")
        .unwrap_or("orthogonal")
        .trim()
        .to_lowercase();
    if orientation != "orthogonal" {
        rewriter.warn(
            map,
            format!("it is {orientation}, and the game lays it out on a square grid"),
        );
    }
    // An isometric map measures both of its axes in tiles' heights.
    if let Some(height) = map
        .number::<u32>("tileheight")
        .filter(|_| orientation == "isometric")
    {
        map.set("tilewidth", height);
    }
    for key in ["tilewidth", "tileheight"] {
        if map.limited(key, 1, MAX_TILE_PIXELS)? == 0 {
            return Err(format!("the map has no {key}"));
        }
    }
    for key in ["width", "height"] {
        map.set(key, map.number::<u32>(key).unwrap_or(0));
    }
    map.set("orientation", "orthogonal");
    map.set("version", "1.10");
    Ok(())
}

impl LayerRewriter<'_, '_> {
    /// Rewrites the tilesets and moves them first, sorted by `firstgid`, as the `tiled` crate
    /// needs.
    fn tilesets(&mut self, root: &mut Element) -> Result<(), Problem> {
        let first_gid = |tileset: &Element| tileset.number("firstgid").unwrap_or(1u32).max(1);
        let mut all = root.take("tileset");
        all.sort_by_key(first_gid);
        let ends = Vec::from_iter(all.iter().skip(1).map(first_gid).chain([u32::MAX]));
        for (tileset, end) in all.iter_mut().zip(ends) {
            let first = first_gid(tileset);
            tileset.set("firstgid", first);
            tileset
                .limited("firstgid", 1, MAX_FIRST_GID)
                .map_err(|cause| self.rewriter.error(tileset, cause))?;
            match tileset
                .get("source")
                .filter(|path| !path.is_empty())
                .map(String::from)
            {
                None => tilesets::rewrite(tileset, self.rewriter)?,
                Some(_) if self.rewriter.follow(tileset, "source", "tileset")? => {
                    let source = tileset.remove("source").unwrap_or_default();
                    *tileset = Element::new("tileset")
                        .with("firstgid", first)
                        .with("source", source);
                }
                Some(path) => {
                    self.rewriter
                        .warn(tileset, format!("the tileset `{path}` is missing"));
                    self.missing.push((first..end, path));
                    *tileset = Element::new("tileset").with("firstgid", first);
                    tilesets::rewrite(tileset, self.rewriter)?;
                }
            }
        }
        // In a template, the crate takes the tileset to start at 1.
        if root.name == "template"
            && let Some(tileset) = all.last()
            && let Some(object) = root.named("object").next()
            && let Some(gid) = object
                .get("gid")
                .and_then(gid_of)
                .filter(|&gid| unflipped(gid) >= first_gid(tileset))
            && self.missing.is_empty()
        {
            object.set("gid", gid - first_gid(tileset) + 1);
        }
        root.children.splice(0..0, all);
        Ok(())
    }

    fn element(&mut self, element: &mut Element) -> Result<(), Problem> {
        match element.name.as_str() {
            "object" => return self.object(element),
            "layer" => self
                .tile_layer(element)
                .map_err(|cause| self.rewriter.error(element, cause))?,
            "imagelayer" => {
                rewrite_image(element, self.rewriter)?;
                // Before Tiled 0.15, an image layer's offset was stored as `x` and `y`.
                for (place, offset) in [("x", "offsetx"), ("y", "offsety")] {
                    if let Some(pixels) = element.remove(place) {
                        element.set_default(offset, pixels);
                    }
                }
            }
            "group" | "objectgroup" => element
                .children
                .iter_mut()
                .try_for_each(|child| self.element(child))?,
            _ => return Ok(()),
        }
        if ["parallaxx", "parallaxy"].iter().any(|key| {
            element
                .number::<f32>(key)
                .is_some_and(|factor| factor != 1.0)
        }) {
            self.rewriter
                .warn(element, "the layer's parallax is ignored");
        }
        if element.get("mode").is_some_and(|mode| mode != "normal") {
            self.rewriter
                .warn(element, "the layer's blend mode is ignored");
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: &mut Element) -> Result<(), String> {
        for (axis, (place, offset, side)) in [("x", "offsetx", "width"), ("y", "offsety", "height")]
            .into_iter()
            .enumerate()
        {
            // Old versions of Tiled could move a layer by whole tiles.
            let moved = layer.number(place).unwrap_or(0.0) * self.tile_size[axis];
            layer.set(offset, layer.number(offset).unwrap_or(0.0) + moved);
            layer.set(
                side,
                layer
                    .number::<i64>(side)
                    .filter(|&tiles| tiles > 0)
                    .unwrap_or(self.size[axis]),
            );
        }
        let mut data = layer.take("data").pop().unwrap_or(Element::new("data"));
        let format = Format::take_from(&mut data);
        let has_own_tiles = !data.text.trim().is_empty() || data.named("tile").next().is_some();
        if !self.is_infinite {
            self.tiles(&mut data, area_of(layer)?, &format)?;
        } else if has_own_tiles && data.named("chunk").next().is_none() {
            let [width, height] =
                ["width", "height"].map(|side| layer.get(side).unwrap_or_default());
            let chunk = Element::new("chunk")
                .with("width", width)
                .with("height", height);
            data.children = vec![Element {
                children: data.take("tile"),
                text: std::mem::take(&mut data.text),
                ..chunk
            }];
        }
        for chunk in data.named("chunk") {
            for key in ["x", "y", "width", "height"] {
                chunk.set(
                    key,
                    chunk.limited(key, -(MAX_CHUNK_PLACE as i64), MAX_CHUNK_PLACE)?,
                );
            }
            let area = area_of(chunk)?;
            self.tiles(chunk, area, &format)?;
        }
        layer.children.push(data);
        Ok(())
    }

    fn tiles(&mut self, element: &mut Element, area: u64, format: &Format) -> Result<(), String> {
        self.cells += area;
        if self.cells > MAX_CELLS_IN_ALL_LAYERS {
            return Err(format!(
                "the layers have more than {MAX_CELLS_IN_ALL_LAYERS} cells between them"
            ));
        }
        format
            .rewrite(element, area as usize)?
            .into_iter()
            .try_for_each(|gid| self.check_tileset_of(gid))
    }

    /// Rejects a tile of a missing tileset, since losing its ground, shape and class changes the
    /// map.
    fn check_tileset_of(&self, gid: u32) -> Result<(), String> {
        match self
            .missing
            .iter()
            .find(|(gids, _)| gids.contains(&unflipped(gid)))
        {
            Some((_, path)) => Err(format!("it needs `{path}`, which is missing")),
            None => Ok(()),
        }
    }

    fn object(&mut self, object: &mut Element) -> Result<(), Problem> {
        if self.object_ids.len() == MAX_OBJECTS {
            return Err(self
                .rewriter
                .error(object, format!("there are more than {MAX_OBJECTS} objects")));
        }
        // Old versions of Tiled and many scripts give no ids.
        let stated = object.number("id").unwrap_or(0);
        let mut id = stated;
        while !self.object_ids.insert(id) {
            id = self.next_object_id;
            self.next_object_id = self.next_object_id.wrapping_add(1);
        }
        if id != stated && stated != 0 {
            self.rewriter.warn(
                object,
                format!("another object has the same id, so this one goes by {id}"),
            );
        }
        object.set("id", id);
        if let Some(gid) = object.remove("gid").as_deref().and_then(gid_of) {
            self.check_tileset_of(gid)
                .map_err(|cause| self.rewriter.error(object, cause))?;
            object.set("gid", gid);
        }
        // Store the class as `type`: as `class`, a template's would override the object's own.
        // Empty values are dropped, so that they override nothing.
        let classes = [object.remove("class"), object.remove("type")];
        if let Some(class) = classes
            .into_iter()
            .flatten()
            .find(|class| !class.is_empty())
        {
            object.set("type", class);
        }
        match object.get("template").map(String::from) {
            Some(path) if path.is_empty() => _ = object.remove("template"),
            Some(path) if !self.rewriter.follow(object, "template", "template")? => {
                return Err(self
                    .rewriter
                    .error(object, format!("it needs `{path}`, which is missing")));
            }
            _ => {}
        }
        Ok(())
    }
}

fn area_of(element: &Element) -> Result<u64, String> {
    Ok((element.limited("width", 1, MAX_SIDE)? * element.limited("height", 1, MAX_SIDE)?) as u64)
}
