//! The collision broad phase: finds the colliders near a place, in a time that doesn't depend on
//! how many lie elsewhere.
//!
//! It is a hierarchical spatial hash, each tier's cells four times as wide as the last's. A
//! collider goes in the finest tier whose cells are no smaller than itself, so it touches four
//! cells at most.

#![expect(
    clippy::disallowed_types,
    reason = "nothing that it tells is in any particular order"
)]

use std::{collections::BTreeMap, sync::Arc};

use bevy_math::{IVec2, Rect, Vec2};
use bevy_platform::collections::HashMap;

use crate::{
    grid::cells_between,
    shape::{Convex, bounds_of_all, boxes_touch},
};

const FINEST_CELL: f32 = 64.0;
const COARSEST_TIER: usize = 10;

/// Colliders in world space, each under a key.
#[derive(Clone)]
pub struct BroadPhase<K> {
    entries: BTreeMap<K, IndexedCollider<K>>,
    tiers: Vec<HashMap<IVec2, Vec<IndexedCollider<K>>>>,
}

#[derive(Clone)]
struct IndexedCollider<K> {
    key: K,
    bounds: Rect,
    pieces: Arc<[Convex]>,
}

impl<K> Default for BroadPhase<K> {
    fn default() -> Self {
        Self {
            entries: BTreeMap::new(),
            tiers: Vec::new(),
        }
    }
}

impl<K: Copy + Ord> BroadPhase<K> {
    /// Adds a collider, or moves the one that has this key.
    pub fn insert(&mut self, key: K, pieces: Vec<Convex>) {
        self.remove(key);
        if pieces.is_empty() {
            return;
        }
        let entry = IndexedCollider {
            key,
            bounds: bounds_of_all(&pieces),
            pieces: pieces.into(),
        };
        let tier = tier_for(entry.bounds);
        self.tiers
            .resize_with(self.tiers.len().max(tier + 1), HashMap::default);
        for cell in cells_in(entry.bounds, tier) {
            self.tiers[tier]
                .entry(cell)
                .or_default()
                .push(entry.clone());
        }
        self.entries.insert(key, entry);
    }

    pub fn remove(&mut self, key: K) {
        let Some(IndexedCollider { bounds, .. }) = self.entries.remove(&key) else {
            return;
        };
        let tier = tier_for(bounds);
        for cell in cells_in(bounds, tier) {
            self.tiers[tier]
                .entry(cell)
                .or_default()
                .retain(|entry| entry.key != key);
        }
    }

    /// Appends the pieces whose boxes touch `area`, in no particular order.
    pub fn collect(&self, area: Rect, found: &mut Vec<Convex>) {
        self.collect_except(None, area, found);
    }

    /// Like `collect`, but skips the collider that has this key.
    pub fn collect_except(&self, key: Option<K>, area: Rect, found: &mut Vec<Convex>) {
        self.visit(area, |entry| {
            if Some(entry.key) != key {
                found.extend(
                    entry
                        .pieces
                        .iter()
                        .filter(|piece| boxes_touch(piece.bounds(), area)),
                );
            }
        });
    }

    /// The keys of the colliders whose boxes touch `area`, in no particular order.
    pub fn keys_in(&self, area: Rect) -> Vec<K> {
        let mut keys = Vec::new();
        self.visit(area, |entry| keys.push(entry.key));
        keys
    }

    pub fn bounds(&self, key: K) -> Option<Rect> {
        self.entries.get(&key).map(|entry| entry.bounds)
    }

    /// The occupied cells that touch `area` and then the colliders' bounding boxes, tagged 0 for a
    /// coarse cell, 1 for a cell of the finest tier and 2 for a collider.
    pub fn boxes(&self, area: Rect) -> Vec<(Rect, u32)> {
        let mut boxes = Vec::new();
        for (tier, cells) in self.tiers.iter().enumerate() {
            let occupied = cells_in(area, tier)
                .filter(|cell| cells.get(cell).is_some_and(|cell| !cell.is_empty()));
            let corner = |cell: IVec2| cell.as_vec2() * side_of(tier);
            boxes.extend(occupied.map(|cell| {
                (
                    Rect {
                        min: corner(cell),
                        max: corner(cell + 1),
                    },
                    u32::from(tier == 0),
                )
            }));
        }
        self.visit(area, |entry| boxes.push((entry.bounds, 2)));
        boxes
    }

    /// The pieces of every collider, in order of key.
    pub fn pieces(&self) -> impl Iterator<Item = &Convex> {
        self.entries.values().flat_map(|entry| entry.pieces.iter())
    }

    fn visit(&self, area: Rect, mut visit: impl FnMut(&IndexedCollider<K>)) {
        for (tier, cells) in self
            .tiers
            .iter()
            .enumerate()
            .filter(|(_, cells)| !cells.is_empty())
        {
            for cell in cells_in(area, tier) {
                for entry in cells.get(&cell).into_iter().flatten() {
                    // Visit a collider only from the first cell that it shares with `area`.
                    if boxes_touch(entry.bounds, area)
                        && cell == cell_at(entry.bounds.min.max(area.min), tier)
                    {
                        visit(entry);
                    }
                }
            }
        }
    }
}

impl FromIterator<Vec<Convex>> for BroadPhase<usize> {
    fn from_iter<I: IntoIterator<Item = Vec<Convex>>>(colliders: I) -> Self {
        let mut all = Self::default();
        for (key, pieces) in colliders.into_iter().enumerate() {
            all.insert(key, pieces);
        }
        all
    }
}

fn side_of(tier: usize) -> f32 {
    FINEST_CELL * (1 << (2 * tier)) as f32
}

fn tier_for(bounds: Rect) -> usize {
    (0..COARSEST_TIER)
        .find(|&tier| bounds.size().max_element() <= side_of(tier))
        .unwrap_or(COARSEST_TIER)
}

/// The cell of a tier that holds a point. Points beyond the coarsest cells round the origin are
/// clamped to their edge.
fn cell_at(point: Vec2, tier: usize) -> IVec2 {
    let edge = Vec2::splat(side_of(COARSEST_TIER));
    (point.clamp(-edge, edge) / side_of(tier))
        .floor()
        .as_ivec2()
}

fn cells_in(area: Rect, tier: usize) -> impl Iterator<Item = IVec2> {
    cells_between(cell_at(area.min, tier), cell_at(area.max, tier))
}
