//! The ground type at each corner of each tile. Its height drives collision and the water shader.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_geometry::{contour, grid::Grid, shape::Convex};
use bevy_math::{IVec2, Rect, Vec2};
use serde::Deserialize;
use tiled::{LayerTile, Map, Tileset};

use super::tmx::{Layers, painted, property, stated_extent};
use crate::{Catalogue, Colour, Cue, GroundId, Id, survival::Water};

/// The highest that the tide comes. The lowest is 0.
pub const HIGH_TIDE: f32 = 1.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ground {
    /// The ground's height, as the tide level that covers it: below 0 for seabed, above 1 for dry
    /// land.
    pub floods_at: f32,
    #[serde(default)]
    pub solid: bool,
    /// Whether this is fresh water that the player can drink.
    #[serde(default)]
    pub drinkable: bool,
    /// Whether the player slides over it, as on ice.
    #[serde(default)]
    pub slippery: bool,
    #[serde(default)]
    pub step: Cue,
    /// Its colour on the map screen.
    pub colour: Colour,
}

impl Ground {
    /// Whether it blocks sight as well as the way, which a pond doesn't.
    pub fn is_wall(&self) -> bool {
        self.solid && !self.drinkable
    }
}

/// Indices into `Terrain::grounds`, clockwise from the top left.
type Corners<T = u16> = [T; 4];

#[derive(Clone)]
pub struct Terrain {
    /// Each tile's corner grounds, or `None` where no tile is painted, which can't be walked on.
    tiles: Grid<Option<Corners>>,
    grounds: Vec<Ground>,
}

impl Terrain {
    pub(super) fn read(
        map: &Map,
        layers: &Layers,
        content: &Catalogue,
        mistakes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let painted_extent = layers.extent()?;
        let extent = painted_extent.map_or_else(|| stated_extent(map), Ok)?;
        let tile_size = Vec2::new(map.tile_width as f32, map.tile_height as f32);
        let area = Rect::from_corners(
            extent.min.as_vec2() * tile_size,
            (extent.max + 1).as_vec2() * tile_size,
        );
        let plain = ground_index(content.tuning.plain_ground, content)?;
        let tilesets = Vec::from_iter(
            map.tilesets()
                .iter()
                .map(|tileset| grounds_of_tiles(tileset, content, mistakes)),
        );

        let mut tiles = Grid::covering(
            area,
            tile_size,
            painted_extent.is_none().then_some([plain; 4]),
        );
        for flat in layers.tiles() {
            let shift = (flat.offset / tile_size)
                .round()
                .as_ivec2()
                .saturating_sub(extent.min);
            for (cell, tile) in painted(flat.layer) {
                let Some(slot) = tiles.get_mut(cell.saturating_add(shift)) else {
                    continue;
                };
                let grounds = tilesets[tile.tileset_index()]
                    .get(&tile.id())
                    .copied()
                    .unwrap_or_default();
                let beneath = slot.get_or_insert([plain; 4]);
                for (corner, ground) in beneath.iter_mut().zip(flipped(grounds, &tile)) {
                    *corner = ground.unwrap_or(*corner);
                }
            }
        }
        Ok(Self {
            tiles,
            grounds: content.grounds.values().cloned().collect(),
        })
    }

    pub fn area(&self) -> Rect {
        self.tiles.area()
    }

    /// The map's size, in tiles.
    pub fn size(&self) -> IVec2 {
        self.tiles.size()
    }

    pub fn tile_size(&self) -> Vec2 {
        self.tiles.cell_size()
    }

    pub fn tile_at(&self, point: Vec2) -> IVec2 {
        self.tiles.cell_at(point)
    }

    pub fn rect_of(&self, tile: IVec2) -> Rect {
        self.tiles.rect_of(tile)
    }

    /// The tile that a prop with its feet here stands on.
    pub fn tile_under(&self, feet: Vec2) -> IVec2 {
        self.tile_at(feet - Vec2::Y * self.tile_size() / 2.0)
    }

    /// Where a prop's feet are when it stands on a tile.
    pub fn feet_on(&self, tile: IVec2) -> Vec2 {
        let rect = self.rect_of(tile);
        Vec2::new(rect.center().x, rect.max.y)
    }

    pub fn is_slippery(&self, tile: IVec2) -> bool {
        self.corners(tile)
            .is_some_and(|corners| corners.iter().all(|ground| ground.slippery))
    }

    pub fn corners(&self, cell: IVec2) -> Option<Corners<&Ground>> {
        Some((*self.tiles.get(cell)?)?.map(|index| &self.grounds[usize::from(index)]))
    }

    /// The positions in `grounds.ron` of the grounds at a tile's corners.
    pub fn ground_indices(&self, tile: IVec2) -> Option<Corners<usize>> {
        Some((*self.tiles.get(tile)?)?.map(usize::from))
    }

    pub fn ground_at(&self, point: Vec2) -> Option<&Ground> {
        let (corners, within) = self.around(point)?;
        Some(corners[[[0, 1], [3, 2]][usize::from(within.y >= 0.5)][usize::from(within.x >= 0.5)]])
    }

    /// The ground's height at a point, as the tide level that covers it.
    pub fn height_at(&self, point: Vec2) -> f32 {
        let height = |(corners, within): (Corners<&Ground>, _)| {
            contour::blend(corners.map(|g| g.floods_at), within)
        };
        self.around(point).map_or(f32::MIN, height)
    }

    /// The water that lies at a point at a tide, if any.
    pub fn water_at(&self, point: Vec2, tide: f32) -> Option<Water> {
        if self.ground_at(point)?.drinkable {
            Some(Water::Fresh)
        } else {
            (self.height_at(point) < tide).then_some(Water::Sea)
        }
    }

    pub fn is_tidal(&self, point: Vec2) -> bool {
        self.height_at(point) <= HIGH_TIDE
    }

    /// Appends what blocks the way in `area`: solid ground, the map's edge, and ground below
    /// `lowest`.
    pub fn collect(&self, area: Rect, lowest: f32, found: &mut Vec<Convex>) {
        self.collect_where(area, lowest, |ground| ground.solid, found);
    }

    pub(super) fn collect_where(
        &self,
        area: Rect,
        lowest: f32,
        is_solid: impl Fn(&Ground) -> bool,
        found: &mut Vec<Convex>,
    ) {
        for cell in self.tiles.cells_in(area) {
            let tile = self.tiles.rect_of(cell);
            let Some(corners) = self.corners(cell) else {
                found.push(Convex::rectangle(tile));
                continue;
            };
            if corners
                .iter()
                .all(|ground| !is_solid(ground) && ground.floods_at >= lowest)
            {
                continue;
            }
            found.extend(contour::above_zero(
                tile,
                corners.map(|ground| if is_solid(ground) { 1.0 } else { -1.0 }),
            ));
            found.extend(contour::above_zero(
                tile,
                corners.map(|ground| lowest - ground.floods_at),
            ));
        }
    }

    /// Appends the solid ground in `area` that blocks line of sight, which leaves out ponds.
    pub fn collect_walls(&self, area: Rect, found: &mut Vec<Convex>) {
        let wall = |cell| {
            let values = self
                .corners(cell)?
                .map(|ground| if ground.is_wall() { 1.0 } else { -1.0 });
            contour::above_zero(self.tiles.rect_of(cell), values)
        };
        found.extend(self.tiles.cells_in(area).filter_map(wall));
    }

    pub(super) fn fingerprint(&self) -> Vec<u8> {
        let rules: Vec<_> = self
            .grounds
            .iter()
            .map(|g| (g.floods_at, g.solid, g.drinkable, g.slippery))
            .collect();
        let corners = self
            .tiles
            .values()
            .iter()
            .flat_map(|tile| tile.unwrap_or([u16::MAX; 4]));
        format!("{:?}{rules:?}", self.area())
            .bytes()
            .chain(corners.flat_map(u16::to_le_bytes))
            .collect()
    }

    fn around(&self, point: Vec2) -> Option<(Corners<&Ground>, Vec2)> {
        let cell = self.tiles.cell_at(point);
        Some((
            self.corners(cell)?,
            (point - self.tiles.rect_of(cell).min) / self.tile_size(),
        ))
    }
}

/// The corners of a Wang id, which lists a tile's edges and corners clockwise from the top edge.
pub fn wang_corners(id: tiled::WangId) -> Corners<u8> {
    [7, 1, 3, 5].map(|position| id.0[position])
}

/// The ground at each tile's corners, from its `ground` property or those of its Wang colours.
fn grounds_of_tiles(
    tileset: &Tileset,
    content: &Catalogue,
    mistakes: &mut Vec<String>,
) -> BTreeMap<u32, Corners<Option<u16>>> {
    let mut unknown = BTreeSet::new();
    let mut ground = |properties: &tiled::Properties| {
        let index = ground_index(Id::new(&property(properties, "ground")?), content);
        index
            .map_err(|cause| unknown.insert(format!("in tileset `{}`: {cause}", tileset.name)))
            .ok()
    };
    let mut tiles = BTreeMap::new();
    for set in &tileset.wang_sets {
        let colours = Vec::from_iter(
            set.wang_colors
                .iter()
                .map(|colour| ground(&colour.properties)),
        );
        for (&id, tile) in &set.wang_tiles {
            let corners: &mut Corners<Option<u16>> = tiles.entry(id).or_default();
            for (corner, colour) in corners.iter_mut().zip(wang_corners(tile.wang_id)) {
                *corner = colour
                    .checked_sub(1)
                    .and_then(|index| *colours.get(usize::from(index))?)
                    .or(*corner);
            }
        }
    }
    let all: Vec<_> = tileset.tiles().collect();
    for (id, tile) in &all {
        tiles.extend(ground(&tile.properties).map(|index| (*id, [Some(index); 4])));
    }
    mistakes.extend(unknown);
    tiles
}

fn ground_index(id: GroundId, content: &Catalogue) -> Result<u16, String> {
    content.grounds.require(id, "ground")?;
    content
        .grounds
        .position(id)
        .and_then(|index| index.try_into().ok())
        .ok_or("there are too many grounds".into())
}

/// Tiled flips a tile diagonally first, then horizontally, then vertically.
fn flipped<T: Copy>(mut corners: Corners<T>, tile: &LayerTile) -> Corners<T> {
    for (is_flipped, order) in [
        (tile.flip_d, [0, 3, 2, 1]),
        (tile.flip_h, [1, 0, 3, 2]),
        (tile.flip_v, [3, 2, 1, 0]),
    ] {
        if is_flipped {
            corners = order.map(|index| corners[index]);
        }
    }
    corners
}
