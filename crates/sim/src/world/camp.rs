//! An index of the pieces that the player has built on the island, and of the rooms and pens that
//! they make. It is derived from the props, and is not saved.

use archipelago_content::{
    Barrier, Build, BuildLayer, Content, FloorSurface, LookupMap, Prop, PropId, level::Terrain,
};
use archipelago_geometry::{
    grid::{SIDES, cells_between},
    shape::Convex,
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{
    solids::{Collider, index_colliders},
    things::{Built, PropInstance, PropState},
};
use crate::base::{Asleep, CurrentIsland, Position, ThingId};

/// The most tiles in a room or a pen. Anything larger counts as the open air.
pub const LARGEST_ENCLOSURE: usize = 400;
/// The neighbours in the order of the bits of `Built::joins`.
const COMPASS: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];
/// Half the thickness of a fence's collider.
const RAIL: f32 = 3.0;
const YARD: i32 = 3;

#[derive(Resource, Default)]
pub struct Camp {
    pieces: LookupMap<(IVec2, BuildLayer), BuiltPiece>,
    /// For each tile in an enclosure, its index in `enclosures`.
    inside: LookupMap<IVec2, usize>,
    enclosures: Vec<Enclosure>,
    /// In order of id.
    pub doors: Vec<BuiltPiece>,
}

#[derive(Clone, Copy)]
pub struct BuiltPiece {
    pub thing: ThingId,
    pub entity: Entity,
    pub kind: PropId,
    pub build: Build,
    pub tile: IVec2,
    pub is_damaged: bool,
}

/// Tiles that unbroken walls, fences and doors shut in.
pub struct Enclosure {
    pub tiles: Vec<IVec2>,
    /// Whether it has walls all round, and a roof over every tile.
    pub is_a_room: bool,
}

impl Camp {
    pub fn piece(&self, tile: IVec2, layer: BuildLayer) -> Option<BuiltPiece> {
        self.pieces.get(&(tile, layer)).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn is_built_on(&self, tile: IVec2) -> bool {
        [BuildLayer::Floor, BuildLayer::Standing]
            .into_iter()
            .any(|layer| self.piece(tile, layer).is_some())
    }

    /// Whether a tile is within `YARD` tiles of one that is built on.
    pub fn is_near(&self, tile: IVec2) -> bool {
        !self.is_empty()
            && cells_between(tile - YARD, tile + YARD).any(|other| self.is_built_on(other))
    }

    /// Whether a tile is built on or shut in, so that nothing wild turns up there.
    pub fn is_occupied(&self, tile: IVec2) -> bool {
        self.is_built_on(tile) || self.inside.contains_key(&tile)
    }

    pub fn is_roofed(&self, tile: IVec2) -> bool {
        self.sound_piece(tile, BuildLayer::Roof).is_some()
    }

    pub fn surface(&self, tile: IVec2) -> Option<FloorSurface> {
        self.sound_piece(tile, BuildLayer::Floor)?.build.surface
    }

    pub fn enclosure(&self, tile: IVec2) -> Option<&Enclosure> {
        Some(&self.enclosures[*self.inside.get(&tile)?])
    }

    pub fn room(&self, tile: IVec2) -> Option<&Enclosure> {
        self.enclosure(tile).filter(|enclosure| enclosure.is_a_room)
    }

    pub fn share_an_enclosure(&self, one: IVec2, other: IVec2) -> bool {
        self.inside
            .get(&one)
            .is_some_and(|index| self.inside.get(&other) == Some(index))
    }

    pub fn joins(&self, tile: IVec2, build: Build) -> u8 {
        let is_joined = |side| {
            self.piece(tile + side, build.layer).is_some_and(|other| {
                build.joins.is_some()
                    && other.build.joins == build.joins
                    && !(other.is_damaged && other.build.encloses == Some(Barrier::Wall))
            })
        };
        COMPASS
            .into_iter()
            .zip(0..)
            .map(|(side, bit)| u8::from(is_joined(side)) << bit)
            .sum()
    }

    fn sound_piece(&self, tile: IVec2, layer: BuildLayer) -> Option<BuiltPiece> {
        self.piece(tile, layer).filter(|piece| !piece.is_damaged)
    }

    pub fn barrier(&self, tile: IVec2) -> Option<BuiltPiece> {
        self.sound_piece(tile, BuildLayer::Standing)
            .filter(|piece| piece.build.encloses.is_some())
    }

    /// Flood fills from beside each barrier. No tile is filled twice, so the cost follows the number of
    /// pieces and not the size of the map.
    fn find_enclosures(&mut self, pieces: &[BuiltPiece]) {
        let mut filled_by = LookupMap::<IVec2, usize>::default();
        let barriers = pieces.iter().filter(|piece| piece.build.encloses.is_some());
        let starts = barriers.flat_map(|piece| SIDES.map(|side| piece.tile + side));
        for (fill, start) in starts.enumerate() {
            if self.barrier(start).is_some() || *filled_by.entry(start).or_insert(fill) != fill {
                continue;
            }
            if let Some(enclosure) = self.fill(start, fill, &mut filled_by) {
                let index = self.enclosures.len();
                self.inside
                    .extend(enclosure.tiles.iter().map(|&tile| (tile, index)));
                self.enclosures.push(enclosure);
            }
        }
    }

    /// Returns `None` if the fill grows too large, or meets an earlier one, which must have.
    fn fill(
        &self,
        start: IVec2,
        fill: usize,
        filled_by: &mut LookupMap<IVec2, usize>,
    ) -> Option<Enclosure> {
        let mut tiles = vec![start];
        let mut barriers = Vec::new();
        let mut next = 0;
        while let Some(&tile) = tiles.get(next) {
            next += 1;
            for neighbour in SIDES.map(|side| tile + side) {
                match (self.barrier(neighbour), filled_by.get(&neighbour)) {
                    (Some(barrier), _) => barriers.push(barrier),
                    (None, Some(&by)) if by == fill => {}
                    (None, None) if tiles.len() < LARGEST_ENCLOSURE => {
                        filled_by.insert(neighbour, fill);
                        tiles.push(neighbour);
                    }
                    (None, _) => return None,
                }
            }
        }
        let is_a_room = tiles.iter().all(|&tile| self.is_roofed(tile))
            && barriers
                .iter()
                .all(|piece| piece.build.encloses == Some(Barrier::Wall));
        Some(Enclosure { tiles, is_a_room })
    }
}

/// Rebuilds the index and refits the pieces. Queue it after building, removing, damaging or mending one.
pub(crate) fn index_camp(world: &mut World) {
    let indexed = (world.run_system_cached(index_pieces))
        .and_then(|()| world.run_system_cached(fit_pieces))
        .and_then(|()| world.run_system_cached(index_colliders));
    indexed.expect("a game is in the world");
}

fn index_pieces(
    props: Query<(Entity, &ThingId, &PropInstance, &Position, &PropState), With<Built>>,
    content: Res<Content>,
    here: Res<CurrentIsland>,
    mut camp: ResMut<Camp>,
) {
    let terrain = &content.levels[here.0].terrain;
    let mut pieces = Vec::new();
    for (entity, &thing, instance, at, state) in props.iter().sort::<&ThingId>() {
        let prop = &content.props[instance.kind];
        pieces.push(BuiltPiece {
            thing,
            entity,
            kind: instance.kind,
            build: prop.build.unwrap_or_default(),
            tile: terrain.tile_under(at.0),
            is_damaged: state.is_damaged(prop),
        });
    }
    *camp = Camp {
        pieces: pieces
            .iter()
            .map(|&piece| ((piece.tile, piece.build.layer), piece))
            .collect(),
        doors: pieces
            .iter()
            .copied()
            .filter(|piece| piece.build.opens)
            .collect(),
        ..Camp::default()
    };
    camp.find_enclosures(&pieces);
}

/// Fits each piece's collider to its neighbours. An open door or a damaged piece has none.
pub(crate) fn fit_pieces(
    mut props: Query<(Entity, &PropInstance, &Position, &PropState, &mut Built)>,
    content: Res<Content>,
    here: Res<CurrentIsland>,
    camp: Res<Camp>,
    mut commands: Commands,
) {
    let terrain = &content.levels[here.0].terrain;
    for (entity, instance, at, state, mut built) in &mut props {
        let prop = &content.props[instance.kind];
        let fitted = Built {
            joins: camp.joins(terrain.tile_under(at.0), prop.build.unwrap_or_default()),
            is_solid: prop.solid.is_some() && !state.is_open && !state.is_damaged(prop),
        };
        if !built.set_if_neq(fitted) {
            continue;
        }
        let mut piece = commands.entity(entity);
        if fitted.is_solid {
            piece
                .insert(Collider(collider(prop, fitted.joins, terrain, &content)))
                .remove::<Asleep>();
        } else {
            piece.remove::<Collider>();
        }
    }
}

/// A fence is a post with a rail to each neighbour. Any other piece has its prop's collider.
fn collider(prop: &Prop, joins: u8, terrain: &Terrain, content: &Content) -> Vec<Convex> {
    if prop
        .build
        .is_none_or(|build| build.encloses != Some(Barrier::Fence))
    {
        return prop.collider(&content.meshes);
    }
    let half = terrain.tile_size() / 2.0;
    let post = Rect::from_center_half_size(-half * Vec2::Y, Vec2::splat(RAIL));
    let rail = |bits: [u8; 2]| {
        let joined = bits.into_iter().filter(|bit| joins >> bit & 1 == 1);
        let ends = joined.map(|bit| post.center() + COMPASS[usize::from(bit)].as_vec2() * half);
        Convex::rectangle(ends.fold(post, |rail, end| rail.union_point(end)))
    };
    vec![rail([0, 2]), rail([1, 3])]
}
