//! Tiled's drawn shapes, as areas and as colliders.

use std::f32::consts::{FRAC_PI_2, TAU};

use archipelago_geometry::{
    outline::Area,
    shape::{Convex, corners_of},
};
use bevy_math::{Affine2, IVec2, Rect, Vec2};
use tiled::{FillMode, LayerTile, Map, ObjectData, ObjectShape, Tile, TileRenderSize};

const ELLIPSE_CORNERS: usize = 16;
/// Nothing may lie further than this from the origin, in pixels.
const MAX_COORDINATE: f32 = 1e6;

pub fn check_in_range(point: Vec2) -> Result<Vec2, String> {
    let is_in_range = point.abs().cmple(Vec2::splat(MAX_COORDINATE)).all();
    is_in_range
        .then_some(point)
        .ok_or_else(|| format!("it lies more than {MAX_COORDINATE} pixels from the origin"))
}

/// The area inside a rectangle, an ellipse, a capsule or a polygon. Other shapes have none.
pub fn area_of(object: &ObjectData, offset: Vec2) -> Result<Option<Area>, String> {
    let outline: Vec<Vec2> = match object.shape {
        ObjectShape::Rect { width, height } => {
            corners_of(Rect::new(0.0, 0.0, width, height)).into()
        }
        ObjectShape::Capsule { width, height } => capsule(Vec2::new(width, height)),
        ObjectShape::Ellipse { width, height } => (0..ELLIPSE_CORNERS)
            .map(|i| {
                (Vec2::from_angle(TAU * i as f32 / ELLIPSE_CORNERS as f32) + 1.0)
                    * Vec2::new(width, height)
                    / 2.0
            })
            .collect(),
        ObjectShape::Polygon { ref points } => points.iter().copied().map(Vec2::from).collect(),
        _ => return Ok(None),
    };
    let placement = Affine2::from_angle_translation(
        object.rotation.to_radians(),
        offset + Vec2::new(object.x, object.y),
    );
    let outline = outline
        .into_iter()
        .map(|point| check_in_range(placement.transform_point2(point)));
    Ok(Some(Area::new(&outline.collect::<Result<Vec<_>, _>>()?))
        .filter(|area| !area.bounds().is_empty()))
}

/// A rectangle whose shorter sides are half circles.
fn capsule(size: Vec2) -> Vec<Vec2> {
    let radius = size.abs().min_element() / 2.0;
    let steps = ELLIPSE_CORNERS / 4;
    let straight = size.abs() / 2.0 - radius;
    let corner = |quarter: usize| {
        let turned = move |share: f32| Vec2::from_angle((quarter as f32 + share) * FRAC_PI_2);
        let centre = size / 2.0 + turned(0.5).signum() * straight;
        (0..=steps).map(move |step| centre + turned(step as f32 / steps as f32) * radius)
    };
    (0..4).flat_map(corner).collect()
}

/// How much a tile's picture is scaled to take up `room`.
pub fn scale_to_fill(tile: &Tile, room: Vec2) -> Vec2 {
    let stretch = room / size_of(tile);
    match tile.tileset().fill_mode {
        FillMode::Stretch => stretch,
        FillMode::PreserveAspectFit => stretch.signum() * stretch.abs().min_element(),
    }
}

pub fn pieces_of(area: &Area) -> Vec<Convex> {
    area.triangles().into_iter().map(Convex::polygon).collect()
}

pub fn size_of(tile: &Tile) -> Vec2 {
    let tileset = tile.tileset();
    let in_tileset = Vec2::new(tileset.tile_width as f32, tileset.tile_height as f32);
    let whole = tile
        .image
        .as_ref()
        .map(|image| IVec2::new(image.width, image.height));
    let part = tile
        .image_rect
        .map(|rect| IVec2::new(rect.width, rect.height))
        .filter(|size| size.min_element() > 0);
    whole
        .map_or(in_tileset, |whole| part.unwrap_or(whole).as_vec2())
        .max(Vec2::ONE)
}

/// The shapes from Tiled's collision editor, with `origin` in the tile's picture as their origin.
pub fn collider_of(tile: &Tile, origin: Vec2) -> Result<Vec<Convex>, String> {
    let mut pieces = Vec::new();
    for shape in tile.collision.iter().flat_map(|layer| layer.object_data()) {
        pieces.extend(area_of(shape, -origin)?.iter().flat_map(pieces_of));
    }
    Ok(pieces)
}

pub fn cell_size(map: &Map) -> Vec2 {
    Vec2::new(map.tile_width as f32, map.tile_height as f32)
}

/// How far Tiled draws a tileset's tiles from where they are put.
pub fn drawing_offset(tile: &Tile) -> Vec2 {
    Vec2::new(
        tile.tileset().offset_x as f32,
        tile.tileset().offset_y as f32,
    )
}

/// The transform from a tile's pixels to the map's. A tile is anchored at its cell's bottom left.
pub fn placement_on_layer(
    map: &Map,
    cell: IVec2,
    placed: &LayerTile,
    tile: &Tile,
    offset: Vec2,
) -> Affine2 {
    let natural = size_of(tile);
    let grid = cell_size(map);
    let tileset = tile.tileset();
    let room = if tileset.tile_render_size == TileRenderSize::Grid {
        grid
    } else {
        natural
    };
    let scale = scale_to_fill(tile, room);
    let half = if placed.flip_d {
        Vec2::new(room.y, room.x)
    } else {
        room
    } / 2.0;
    let centre = (cell.as_vec2() + Vec2::Y) * grid
        + half * Vec2::new(1.0, -1.0)
        + offset
        + drawing_offset(tile) * scale;
    Affine2::from_translation(centre)
        * flips(placed)
        * Affine2::from_scale(scale)
        * Affine2::from_translation(-natural / 2.0)
}

pub fn mirror(horizontally: bool, vertically: bool) -> Vec2 {
    Vec2::from([horizontally, vertically].map(|is_flipped| if is_flipped { -1.0 } else { 1.0 }))
}

fn flips(tile: &LayerTile) -> Affine2 {
    let diagonal = if tile.flip_d {
        Affine2::from_cols(Vec2::Y, Vec2::X, Vec2::ZERO)
    } else {
        Affine2::IDENTITY
    };
    Affine2::from_scale(mirror(tile.flip_h, tile.flip_v)) * diagonal
}
