//! Chooses the Wang tiles that join the terrains at each tile's corners.

use std::collections::BTreeMap;

use archipelago_geometry::grid::{Grid, cells_between};
use bevy_math::{IVec2, Rect, Vec2};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tiled::{Tileset, WangSet};

use crate::level::wang_corners;

const CORNERS: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

/// Tile ids row by row, and none where the set has no terrain.
pub fn tiles(
    set: &WangSet,
    tileset: &Tileset,
    size: IVec2,
    terrain_at: impl Fn(IVec2) -> u8,
) -> Result<Vec<Option<u32>>, String> {
    let mut choices = BTreeMap::<_, Vec<u32>>::new();
    for (&id, tile) in BTreeMap::from_iter(&set.wang_tiles) {
        choices
            .entry(wang_corners(tile.wang_id))
            .or_default()
            .push(id);
    }
    let terrains = graded(size, terrain_at);
    // The `tiled` crate gives a probability of 0 to a tile that the file says nothing about.
    let probability = |&id: &u32| {
        tileset
            .get_tile(id)
            .map(|tile| tile.probability)
            .filter(|&p| p > 0.0)
            .unwrap_or(1.0)
    };
    let tile_at = |cell: IVec2| match CORNERS
        .map(|corner| terrains.get(cell + corner).copied().unwrap_or(0))
    {
        [0, 0, 0, 0] => Ok(None),
        corners => (choices
            .get(&corners)
            .and_then(|ids| pick(ids, cell, probability))
            .map(Some))
        .ok_or_else(|| {
            format!(
                "the Wang set `{}` has no tile for the terrains that meet at {cell}",
                set.name
            )
        }),
    };
    cells_between(IVec2::ZERO, size - 1).map(tile_at).collect()
}

/// A weighted random choice, seeded by the cell so that reimporting changes only what was redrawn.
pub fn pick<T: Copy>(choices: &[T], cell: IVec2, weight: impl Fn(&T) -> f32) -> Option<T> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64((cell.y as u64) << 32 | cell.x as u64);
    choices.choose_weighted(&mut chance, weight).ok().copied()
}

/// The terrain at each corner. A set's terrains are ordered and its tiles join only adjacent ones,
/// so any that a sketch skips are added on the lower side: land beside deep water gets a beach.
fn graded(size: IVec2, terrain_at: impl Fn(IVec2) -> u8) -> Grid<u8> {
    let mut terrains = Grid::covering(
        Rect::from_corners(Vec2::ZERO, (size + 1).as_vec2()),
        Vec2::ONE,
        0u8,
    );
    let corners: Vec<IVec2> = cells_between(IVec2::ZERO, size).collect();
    // One sweep each way carries every corner's height to all the others.
    for &corner in corners.iter().chain(corners.iter().rev()) {
        let highest = cells_between(corner - 1, corner + 1)
            .filter_map(|near| terrains.get(near).copied())
            .max();
        if let Some(terrain) = terrains.get_mut(corner) {
            *terrain = terrain_at(corner)
                .max(*terrain)
                .max(highest.unwrap_or(0).saturating_sub(1));
        }
    }
    terrains
}
