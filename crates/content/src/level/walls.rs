//! Gathers the collision shapes of all the tiles that a map shows.

use archipelago_geometry::shape::Convex;
use bevy_math::Vec2;
use tiled::{Map, Tile};

use super::{
    reading_objects::as_scenery,
    shapes::{check_in_range, collider_of, placement_on_layer},
    tmx::{Layers, painted},
};

/// The colliders of all painted tiles, and of tile objects that are only scenery.
pub fn tile_walls(
    map: &Map,
    layers: &Layers,
    warnings: &mut Vec<String>,
) -> Result<Vec<Vec<Convex>>, String> {
    let mut walls = Vec::new();
    let mut add = |tile: &Tile, placement| {
        walls.push(
            collider_of(tile, Vec2::ZERO)?
                .iter()
                .map(|piece| piece.transformed(placement))
                .collect(),
        );
        Ok::<_, String>(())
    };
    for flat in layers.tiles() {
        let offset = check_in_range(flat.offset)?;
        let mut first_unknown = None;
        for (cell, placed) in painted(flat.layer) {
            let Some(tile) = placed.get_tile() else {
                first_unknown.get_or_insert(cell);
                continue;
            };
            if tile.collision.is_some() {
                add(&tile, placement_on_layer(map, cell, &placed, &tile, offset))?;
            }
        }
        warnings.extend(first_unknown.map(|cell| {
            format!(
                "layer `{}` has tiles that their tileset doesn't have, the first at {cell}",
                flat.name
            )
        }));
    }
    for flat in layers.objects() {
        for object in flat.layer.objects() {
            as_scenery(object, flat.offset)
                .filter(|(tile, _)| tile.collision.is_some())
                .map(|(tile, placement)| add(&tile, placement))
                .transpose()?;
        }
    }
    Ok(walls)
}
