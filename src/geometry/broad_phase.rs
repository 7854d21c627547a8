//! Finds the few colliders near a place, among very many.

use std::collections::BTreeMap;

use bevy::math::Rect;
use rstar::{
    AABB, RTree, RTreeNode, RTreeObject,
    primitives::{GeomWithData, Rectangle},
};

use super::shape::{Convex, bounds_of_all, boxes_touch};

type Entry<K> = GeomWithData<Rectangle<[f32; 2]>, K>;

/// Colliders in world space, each under a key.
#[derive(Clone)]
pub struct BroadPhase<K> {
    tree: RTree<Entry<K>>,
    pieces: BTreeMap<K, Vec<Convex>>,
}

impl<K> Default for BroadPhase<K> {
    fn default() -> Self {
        Self { tree: RTree::new(), pieces: BTreeMap::new() }
    }
}

impl<K: Copy + Ord> BroadPhase<K> {
    /// Adds a collider, or moves the one that has this key.
    pub fn insert(&mut self, key: K, pieces: Vec<Convex>) {
        self.remove(key);
        if !pieces.is_empty() {
            self.tree.insert(entry(key, &pieces));
            self.pieces.insert(key, pieces);
        }
    }

    pub fn remove(&mut self, key: K) {
        if let Some(pieces) = self.pieces.remove(&key) {
            self.tree.remove(&entry(key, &pieces));
        }
    }

    /// Appends the pieces whose boxes touch `area`, in an order that doesn't depend on when they were added.
    pub fn collect(&self, area: Rect, found: &mut Vec<Convex>) {
        let envelope = AABB::from_corners(area.min.to_array(), area.max.to_array());
        let mut keys: Vec<K> = self.tree.locate_in_envelope_intersecting(&envelope).map(|e| e.data).collect();
        keys.sort_unstable();
        let pieces = keys.iter().flat_map(|key| &self.pieces[key]);
        found.extend(pieces.filter(|piece| boxes_touch(piece.bounds(), area)));
    }

    pub fn bounds(&self, key: K) -> Option<Rect> {
        self.pieces.get(&key).map(|pieces| bounds_of_all(pieces))
    }

    /// The boxes of the tree's branches and leaves that touch `area`, each with its depth.
    pub fn boxes(&self, area: Rect) -> Vec<(Rect, u32)> {
        let (mut boxes, mut waiting) =
            (Vec::new(), Vec::from_iter(self.tree.root().children().iter().map(|node| (node, 0))));
        while let Some((node, depth)) = waiting.pop() {
            let bounds = Rect::from_corners(node.envelope().lower().into(), node.envelope().upper().into());
            if boxes_touch(bounds, area) {
                boxes.push((bounds, depth));
                if let RTreeNode::Parent(branch) = node {
                    waiting.extend(branch.children().iter().map(|child| (child, depth + 1)));
                }
            }
        }
        boxes
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Convex> {
        self.pieces.values().flatten()
    }
}

impl FromIterator<Vec<Convex>> for BroadPhase<usize> {
    fn from_iter<I: IntoIterator<Item = Vec<Convex>>>(colliders: I) -> Self {
        let pieces: BTreeMap<_, _> = colliders.into_iter().filter(|c| !c.is_empty()).enumerate().collect();
        Self { tree: RTree::bulk_load(pieces.iter().map(|(&key, c)| entry(key, c)).collect()), pieces }
    }
}

fn entry<K>(key: K, pieces: &[Convex]) -> Entry<K> {
    let bounds = bounds_of_all(pieces);
    GeomWithData::new(Rectangle::from_corners(bounds.min.to_array(), bounds.max.to_array()), key)
}
