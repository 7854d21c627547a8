//! Writes a map's tile layers again in the plainest form, for `bevy_ecs_tiled` to draw.
//!
//! That crate misplaces groups, mishandles infinite maps, caches external tilesets past their edits and
//! spawns a sprite for each object. It meets none of those here: one finite map, flat, with its tilesets inside.

use std::{collections::BTreeSet, fmt::Write};

use bevy::math::{IRect, IVec2, Vec2};
use quick_xml::escape::escape;
use tiled::{Image, Map, Tileset};

use super::tmx::{Layers, painted};
use crate::content::{Files, files::name_of};

/// Each tile is a layer of an array texture, and graphics cards promise no more layers than this.
const MAX_DRAWN_TILES: u32 = 2048;
const FLIP_BITS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];

pub fn write(map: &Map, layers: &Layers, extent: IRect, files: &Files) -> Result<String, String> {
    let size = extent.size() + 1;
    let first_gid = |tileset: usize| 1 + tileset as u32 * MAX_DRAWN_TILES;
    let mut used = BTreeSet::new();
    let mut body = String::new();
    for (index, flat) in layers.tiles.iter().filter(|flat| flat.is_visible).enumerate() {
        let mut gids = vec![0; size.element_product() as usize];
        for (cell, tile) in painted(&flat.layer) {
            used.insert(tile.tileset_index());
            let flips = [tile.flip_h, tile.flip_v, tile.flip_d].into_iter().zip(FLIP_BITS);
            let cell = cell - extent.min;
            gids[(cell.y * size.x + cell.x) as usize] = (flips.filter(|(is_set, _)| *is_set))
                .fold(first_gid(tile.tileset_index()) + tile.id() % MAX_DRAWN_TILES, |gid, (_, bit)| {
                    gid | bit
                });
        }
        body += &layer(index as u32 + 1, &flat.name, flat.offset, size, &gids);
    }
    let mut text = map_header(size, IVec2::new(map.tile_width as i32, map.tile_height as i32), "");
    for index in used {
        let tileset = &map.tilesets()[index];
        check_drawable(tileset, files).map_err(|cause| format!("tileset `{}` {cause}", tileset.name))?;
        text += &embedded_tileset(tileset, first_gid(index));
    }
    Ok(text + &body + "</map>\n")
}

pub fn map_header(size: IVec2, tile: IVec2, more_attributes: &str) -> String {
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" \
         renderorder=\"right-down\" width=\"{}\" height=\"{}\" tilewidth=\"{}\" tileheight=\"{}\" \
         infinite=\"0\"{more_attributes}>\n",
        size.x, size.y, tile.x, tile.y
    )
}

pub fn layer(id: u32, name: &str, offset: Vec2, size: IVec2, gids: &[u32]) -> String {
    let offset = if offset == Vec2::ZERO {
        String::new()
    } else {
        format!(r#" offsetx="{}" offsety="{}""#, offset.x, offset.y)
    };
    let (name, data, IVec2 { x: width, y: height }) = (escape(name), data(size, gids), size);
    format!(
        " <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\"{offset}>\n  {data}\n </layer>\n"
    )
}

pub fn data(size: IVec2, gids: &[u32]) -> String {
    let rows =
        gids.chunks(size.x as usize).map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    format!("<data encoding=\"csv\">\n{}\n</data>", rows.collect::<Vec<_>>().join(",\n"))
}

fn check_drawable(tileset: &Tileset, files: &Files) -> Result<(), String> {
    if tileset.tilecount > MAX_DRAWN_TILES || tileset.tiles().any(|(id, _)| id >= MAX_DRAWN_TILES) {
        return Err(format!("has over {MAX_DRAWN_TILES} tiles, too many to draw; split it"));
    }
    let tile_size = (tileset.tile_width, tileset.tile_height);
    let size_on_disk =
        |image: &Image| files.picture(&name_of(&image.source)).map(|picture| picture.dimensions()).ok();
    let Some(image) = &tileset.image else {
        let is_even =
            tileset.tiles().all(|(_, tile)| tile.image.as_ref().and_then(size_on_disk) == Some(tile_size));
        return is_even
            .then_some(())
            .ok_or("is painted on a tile layer, so its pictures must all be one size".into());
    };
    let pitch = |tile: u32, count: u32| tileset.margin + count * (tile + tileset.spacing);
    let rows = tileset.tilecount.div_ceil(tileset.columns.max(1));
    let fits = size_on_disk(image).is_some_and(|(width, height)| {
        (width as i32, height as i32) == (image.width, image.height)
            && pitch(tile_size.0, tileset.columns.max(1)) <= width + tileset.spacing
            && pitch(tile_size.1, rows) <= height + tileset.spacing
    });
    fits.then_some(()).ok_or("no longer matches the size of its picture; open it in Tiled and save it".into())
}

fn embedded_tileset(tileset: &Tileset, first_gid: u32) -> String {
    let Tileset { tile_width, tile_height, spacing, margin, tilecount, columns, offset_x, offset_y, .. } =
        tileset;
    let image = |image: &Option<Image>| {
        image.as_ref().map_or(String::new(), |Image { source, width, height, .. }| {
            format!(r#"<image source="{}" width="{width}" height="{height}"/>"#, escape(name_of(source)))
        })
    };
    let mut text = format!(
        "<tileset firstgid=\"{first_gid}\" name=\"{first_gid}\" tilewidth=\"{tile_width}\" tileheight=\"{tile_height}\" \
         spacing=\"{spacing}\" margin=\"{margin}\" tilecount=\"{tilecount}\" columns=\"{columns}\">\
         <tileoffset x=\"{offset_x}\" y=\"{offset_y}\"/>{}",
        image(&tileset.image)
    );
    let mut tiles: Vec<_> =
        tileset.tiles().filter(|(_, tile)| tile.image.is_some() || tile.animation.is_some()).collect();
    tiles.sort_by_key(|(id, _)| *id);
    for (id, tile) in tiles {
        let frames = tile.animation.iter().flatten();
        let frames: String =
            frames.map(|f| format!(r#"<frame tileid="{}" duration="{}"/>"#, f.tile_id, f.duration)).collect();
        let animation = if frames.is_empty() { frames } else { format!("<animation>{frames}</animation>") };
        let _ = writeln!(text, r#"<tile id="{id}">{}{animation}</tile>"#, image(&tile.image));
    }
    text + "</tileset>\n"
}
