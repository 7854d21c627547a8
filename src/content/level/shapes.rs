//! Tiled's drawn shapes, as areas and as colliders.

use std::f32::consts::TAU;

use bevy::math::{Affine2, Rect, Vec2};
use tiled::{LayerTile, Map, ObjectData, ObjectShape, Tile};

use super::tmx::{Layers, painted};
use crate::geometry::{
    outline::Area,
    shape::{Convex, corners_of},
};

const ELLIPSE_CORNERS: usize = 16;
/// Nothing may lie further than this from the origin, in pixels.
const MAX_COORDINATE: f32 = 1e6;

pub fn check_in_range(point: Vec2) -> Result<Vec2, String> {
    let is_in_range = point.abs().cmple(Vec2::splat(MAX_COORDINATE)).all();
    is_in_range
        .then_some(point)
        .ok_or_else(|| format!("it lies more than {MAX_COORDINATE} pixels from the origin"))
}

/// The area inside a rectangle, an ellipse or a polygon. Other shapes have none.
pub fn area_of(object: &ObjectData, offset: Vec2) -> Result<Option<Area>, String> {
    let outline: Vec<Vec2> = match object.shape {
        ObjectShape::Rect { width, height } => corners_of(Rect::new(0.0, 0.0, width, height)).into(),
        ObjectShape::Ellipse { width, height } | ObjectShape::Capsule { width, height } => (0
            ..ELLIPSE_CORNERS)
            .map(|i| {
                (Vec2::from_angle(TAU * i as f32 / ELLIPSE_CORNERS as f32) + 1.0) * Vec2::new(width, height)
                    / 2.0
            })
            .collect(),
        ObjectShape::Polygon { ref points } => points.iter().copied().map(Vec2::from).collect(),
        _ => return Ok(None),
    };
    let placement =
        Affine2::from_angle_translation(object.rotation.to_radians(), offset + Vec2::new(object.x, object.y));
    let outline = outline.into_iter().map(|point| check_in_range(placement.transform_point2(point)));
    Ok(Some(Area::new(&outline.collect::<Result<Vec<_>, _>>()?)).filter(|area| !area.bounds().is_empty()))
}

pub fn pieces_of(area: &Area) -> Vec<Convex> {
    area.triangles().into_iter().map(Convex::polygon).collect()
}

pub fn size_of(tile: &Tile) -> Vec2 {
    let tileset = tile.tileset();
    let in_tileset = Vec2::new(tileset.tile_width as f32, tileset.tile_height as f32);
    tile.image.as_ref().map_or(in_tileset, |image| Vec2::new(image.width as f32, image.height as f32))
}

/// The shapes from Tiled's collision editor, with `origin` in the tile's picture as their origin.
pub fn collider_of(tile: &Tile, origin: Vec2) -> Result<Vec<Convex>, String> {
    let mut pieces = Vec::new();
    for shape in tile.collision.iter().flat_map(|layer| layer.object_data()) {
        pieces.extend(area_of(shape, -origin)?.iter().flat_map(pieces_of));
    }
    Ok(pieces)
}

/// The colliders of all painted tiles.
pub fn tile_walls(map: &Map, layers: &Layers) -> Result<Vec<Vec<Convex>>, String> {
    let cell_size = Vec2::new(map.tile_width as f32, map.tile_height as f32);
    let mut walls = Vec::new();
    for flat in &layers.tiles {
        let offset = check_in_range(flat.offset)?;
        for (cell, placed) in painted(&flat.layer) {
            let tile = placed.get_tile().ok_or_else(|| {
                format!("layer `{}` has a tile at {cell} that its tileset doesn't have", flat.name)
            })?;
            if tile.collision.is_some() {
                // A tile larger than its cell stands on the cell's bottom left corner.
                let half = size_of(&tile) / 2.0;
                let centre = (cell.as_vec2() + Vec2::Y) * cell_size + half * Vec2::new(1.0, -1.0) + offset;
                let placement = Affine2::from_translation(centre) * flips(&placed);
                walls.push(
                    collider_of(&tile, half)?.iter().map(|piece| piece.transformed(placement)).collect(),
                );
            }
        }
    }
    Ok(walls)
}

pub fn mirror(horizontally: bool, vertically: bool) -> Vec2 {
    Vec2::from([horizontally, vertically].map(|is_flipped| if is_flipped { -1.0 } else { 1.0 }))
}

fn flips(tile: &LayerTile) -> Affine2 {
    let diagonal =
        if tile.flip_d { Affine2::from_cols(Vec2::Y, Vec2::X, Vec2::ZERO) } else { Affine2::IDENTITY };
    Affine2::from_scale(mirror(tile.flip_h, tile.flip_v)) * diagonal
}
