//! Which gates and journeys can lie on the way to each action, so that a search can ignore side
//! places that hold nothing it needs.
//!
//! Zones and journeys form one undirected graph. A route that visits no node twice stays within the
//! biconnected components, or blocks, between its ends. So only the blocks from the start to the
//! player, and from the start to each needed site, can matter. A site doesn't count where the way
//! to it passes one that will always do as well, such as a fire indoors with another at the door.

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{Condition, Content, LevelId};
use archipelago_sim::{
    Place,
    actions::{Act, ActionTable, ObjectRef, Outcome},
};
use pathfinding::prelude::bfs_reach;

use super::{
    sites::{ZonedAction, ZonedSite},
    zones::{ZoneId, Zones},
};

pub type BlockId = usize;

#[derive(Default)]
pub struct Block {
    /// The next block toward the start.
    pub parent: Option<BlockId>,
    /// The vertex of that block which all routes to this one pass through.
    entrance: Option<Vertex>,
    pub gates: BTreeSet<ObjectRef>,
    /// The indices of the actions that move the player.
    pub journeys: Vec<usize>,
}

pub struct Approaches {
    pub blocks: Vec<Block>,
    /// For each action, the blocks that hold its sites. Each comes with the outermost block on the way to
    /// it whose entrance will do as well, if there is one.
    pub of_actions: Vec<BTreeSet<(BlockId, Option<BlockId>)>>,
    block_of: BTreeMap<Vertex, BlockId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Vertex {
    Zone(LevelId, ZoneId),
    Journey(usize),
    /// Where a journey starts that an event or a goal sets off.
    Anywhere,
}

type Graph = BTreeMap<Vertex, BTreeSet<Vertex>>;
type Islands<'a> = BTreeMap<LevelId, Zones<'a>>;

impl Approaches {
    pub fn new(
        table: &ActionTable,
        actions: &[ZonedAction],
        zones: &Islands,
        obstacles: &BTreeSet<ObjectRef>,
        content: &Content,
    ) -> Self {
        let graph = graph(table, actions, zones, content);
        let island = content.first_level();
        let at = content.levels[island].start;
        let (block_of, mut blocks) = find_blocks(&graph, landings(Place { island, at }, zones));
        for (&vertex, &block) in &block_of {
            match vertex {
                Vertex::Zone(island, zone) => {
                    let covers = zones[&island].zones[zone as usize].covers.iter();
                    let gates = covers.map(|&id| ObjectRef { island, id });
                    blocks[block]
                        .gates
                        .extend(gates.filter(|gate| obstacles.contains(gate)));
                }
                Vertex::Journey(index) => blocks[block].journeys.push(index),
                Vertex::Anywhere => {}
            }
        }
        let of_action = |action: &ZonedAction| {
            let lasting = action
                .sites
                .iter()
                .filter(|site| matches!(site.when, Condition::Always));
            let lasting = BTreeSet::from_iter(lasting.flat_map(vertices));
            let detour = |block| {
                let way =
                    std::iter::successors(Some(block), |&block: &BlockId| blocks[block].parent);
                way.filter(|&block| {
                    blocks[block]
                        .entrance
                        .is_some_and(|vertex| lasting.contains(&vertex))
                })
                .last()
            };
            sites(action)
                .map(|vertex| (block_of[&vertex], detour(block_of[&vertex])))
                .collect()
        };
        let of_actions = actions.iter().map(of_action).collect();
        Self {
            blocks,
            of_actions,
            block_of,
        }
    }

    /// The blocks from the start to wherever a player at `place` may set out.
    pub fn behind(&self, place: Place, zones: &Islands) -> Vec<BlockId> {
        let vertices = landings(place, zones).chain([Vertex::Anywhere]);
        vertices
            .flat_map(|vertex| {
                std::iter::successors(self.block_of.get(&vertex).copied(), |&block| {
                    self.blocks[block].parent
                })
            })
            .collect()
    }
}

fn sites(action: &ZonedAction) -> impl Iterator<Item = Vertex> {
    action.sites.iter().flat_map(vertices)
}

fn vertices(site: &ZonedSite) -> impl Iterator<Item = Vertex> {
    site.ground
        .iter()
        .flat_map(|(island, zones)| zones.iter().map(|&zone| Vertex::Zone(*island, zone)))
}

/// The zones that an arrival at `place` lands in, with every gate open and with every gate shut.
fn landings(place: Place, zones: &Islands) -> impl Iterator<Item = Vertex> {
    [false, true].into_iter().filter_map(move |is_shut| {
        let zone = zones.get(&place.island)?.landing(place.at, |_| is_shut)?;
        Some(Vertex::Zone(place.island, zone))
    })
}

fn graph(
    table: &ActionTable,
    actions: &[ZonedAction],
    zones: &Islands,
    content: &Content,
) -> Graph {
    let mut graph = Graph::new();
    for (&island, zones) in zones {
        for (id, zone) in (0..).zip(&zones.zones) {
            let here = Vertex::Zone(island, id);
            graph.entry(here).or_default();
            // Both ways, though a boat's water can't be entered from every shore.
            for next in zone
                .neighbours
                .keys()
                .map(|&next| Vertex::Zone(island, next))
            {
                graph.entry(here).or_default().insert(next);
                graph.entry(next).or_default().insert(here);
            }
        }
    }
    for (index, action) in actions.iter().enumerate() {
        let destinations = action.destinations(content);
        if destinations.is_empty() {
            continue;
        }
        let mut ends = Vec::from_iter(
            destinations
                .into_iter()
                .flat_map(|place| landings(place, zones)),
        );
        // A reply is given wherever its conversation can begin.
        let tellers = |&index: &usize| match actions[index].act {
            Act::Finish(id) | Act::Answer(id, _) => table.cause_indices(Outcome::Told(id)).to_vec(),
            _ => Vec::new(),
        };
        for origin in bfs_reach(index, tellers).map(|index| &actions[index]) {
            let is_placeless = origin.sites.iter().any(|site| site.ground.is_none());
            if is_placeless && !matches!(origin.act, Act::Finish(_) | Act::Answer(..)) {
                ends.push(Vertex::Anywhere);
            }
            ends.extend(sites(origin));
        }
        for end in ends {
            graph.entry(end).or_default().insert(Vertex::Journey(index));
            graph.entry(Vertex::Journey(index)).or_default().insert(end);
        }
    }
    graph
}

/// Hopcroft and Tarjan's algorithm. A vertex that joins several blocks belongs to the one nearest
/// the root.
fn find_blocks(
    graph: &Graph,
    roots: impl Iterator<Item = Vertex>,
) -> (BTreeMap<Vertex, BlockId>, Vec<Block>) {
    // In depth-first order, each vertex with the index of its parent.
    let mut tree = Vec::<(Vertex, Option<usize>)>::new();
    let mut index_of = BTreeMap::new();
    let mut stack = Vec::from_iter(graph.keys().copied().chain(roots).map(|root| (root, None)));
    while let Some((vertex, parent)) = stack.pop() {
        if *index_of.entry(vertex).or_insert(tree.len()) == tree.len() {
            stack.extend(graph[&vertex].iter().map(|&next| (next, Some(tree.len()))));
            tree.push((vertex, parent));
        }
    }
    // For each vertex, the earliest that it or a descendant is joined to.
    let mut earliest = Vec::from_iter(0..tree.len());
    for (index, &(vertex, parent)) in tree.iter().enumerate().rev() {
        let joined = graph[&vertex].iter().map(|next| index_of[next]);
        earliest[index] = joined.fold(earliest[index], usize::min);
        if let Some(parent) = parent {
            earliest[parent] = earliest[parent].min(earliest[index]);
        }
    }
    let mut block_of = BTreeMap::new();
    let mut blocks = Vec::new();
    for (&(vertex, parent), earliest) in tree.iter().zip(earliest) {
        let parents_block = parent.map(|parent| block_of[&tree[parent].0]);
        let shared = parents_block.filter(|_| Some(earliest) < parent);
        block_of.insert(vertex, shared.unwrap_or(blocks.len()));
        if shared.is_none() {
            blocks.push(Block {
                parent: parents_block,
                entrance: parent.map(|parent| tree[parent].0),
                ..Block::default()
            });
        }
    }
    (block_of, blocks)
}
