//! An island's ground as a small graph of zones, so that reachability with any set of shut gates
//! needs no flood fill.

mod waters;

use std::collections::{BTreeMap, BTreeSet};

use archipelago_content::{
    Content, Level, PropId,
    level::{Class, HIGH_TIDE, Object},
};
use archipelago_geometry::{
    broad_phase::BroadPhase,
    grid::{Grid, SIDES, cells_between},
    outline::Area,
    shape::{Convex, bounds_of_all},
    slide::is_clear,
};
use archipelago_sim::{
    building::Plot,
    world::{Mazes, Reach},
};
use bevy_math::prelude::*;
use pathfinding::prelude::{bfs_reach, dijkstra};

use crate::going::REACH_USED;

/// The furthest, in pixels, that the nearest standing room may be from an arrival point.
const LANDING: f32 = 64.0;
/// Scattered items lie only on ground that is at least this high.
const LOWEST_SCATTER: f32 = 0.1;

pub type ZoneId = u32;

/// A connected area of ground whose cells are all covered by the same gates and puzzles.
pub struct Zone {
    /// The object ids of the gates and puzzles that cover the zone.
    pub covers: Vec<u32>,
    /// The adjacent zones, each with a point just inside it.
    pub neighbours: BTreeMap<ZoneId, Vec2>,
    is_water: bool,
}

pub struct Zones<'a> {
    level: &'a Level,
    content: &'a Content,
    mazes: Mazes,
    colliders: BroadPhase<usize>,
    cells: Grid<Option<ZoneId>>,
    pub zones: Vec<Zone>,
    /// Each kind of ground in each zone.
    plots: BTreeSet<(ZoneId, Plot)>,
}

impl<'a> Zones<'a> {
    pub fn new(level: &'a Level, content: &'a Content) -> Self {
        // Every seed's maze joins all of its corridors, so any will do.
        let mazes = Mazes::any(level);
        let open = Reach::with_gates_shut(std::iter::empty(), level, &mazes, content);
        let (labels, covers) = label_covers(level, content);
        let mut cells = Grid::covering(open.area(), open.cell_size(), None);
        let mut zones = Vec::<Zone>::new();
        for start in open.cells() {
            if open.get(start) != Some(&true) || cells.get(start) != Some(&None) {
                continue;
            }
            let id = zones.len() as ZoneId;
            let label = labels.get(start);
            let mut neighbours = BTreeMap::new();
            let mut frontier = vec![start];
            cells.set(start, Some(id));
            while let Some(cell) = frontier.pop() {
                for side in SIDES {
                    let next = cell + side;
                    match cells.get(next) {
                        Some(&Some(other)) if other != id => {
                            neighbours.entry(other).or_insert(cells.centre_of(next));
                            let doorways = &mut zones[other as usize].neighbours;
                            doorways.entry(id).or_insert(cells.centre_of(cell));
                        }
                        Some(None)
                            if open.get(next) == Some(&true) && labels.get(next) == label =>
                        {
                            cells.set(next, Some(id));
                            frontier.push(next);
                        }
                        _ => {}
                    }
                }
            }
            zones.push(Zone {
                covers: covers[label.map_or(0, |&label| label as usize)].clone(),
                neighbours,
                is_water: false,
            });
        }
        // A swing is a zone of its own with no ground, between those of its ends.
        for swing in &level.traversals {
            let ends = swing.link.iter().flatten();
            let neighbours = BTreeMap::from_iter(
                ends.filter_map(|&end| Some(((*cells.get(end)?)?, cells.centre_of(end)))),
            );
            let id = zones.len() as ZoneId;
            for (&zone, &point) in &neighbours {
                zones[zone as usize].neighbours.insert(id, point);
            }
            zones.push(Zone {
                covers: vec![swing.object],
                neighbours,
                is_water: false,
            });
        }
        let terrain = &level.terrain;
        let mut plots = BTreeSet::new();
        for tile in cells_between(
            terrain.tile_at(terrain.area().min),
            terrain.tile_at(terrain.area().max),
        ) {
            if let Some(&Some(zone)) = cells.get(cells.cell_at(terrain.rect_of(tile).center())) {
                plots.insert((zone, Plot::of(tile, terrain)));
            }
        }
        let mut all = Self {
            plots,
            level,
            content,
            mazes,
            colliders: level.objects.iter().map(Object::collider).collect(),
            cells,
            zones,
        };
        let boats = level.boats.iter().filter_map(|&id| level.object(id));
        for boat in boats.filter(|boat| !boat.is_conditional()) {
            all.add_water_of(boat);
        }
        all
    }

    fn zone(&self, id: ZoneId) -> &Zone {
        &self.zones[id as usize]
    }

    /// The open zone nearest to a point of arrival.
    pub fn landing(&self, at: Vec2, is_shut: impl Fn(u32) -> bool) -> Option<ZoneId> {
        let is_open = |zone: ZoneId| !self.zone(zone).covers.iter().any(|&id| is_shut(id));
        let point = self
            .cells
            .nearest(at, LANDING, |_, zone| zone.is_some_and(is_open))?;
        *self.cells.get(self.cells.cell_at(point))?
    }

    /// The zones that can be walked to from `landing`, starting with the one landed in.
    pub fn reached_from(&self, landing: Vec2, is_shut: impl Fn(u32) -> bool) -> Vec<ZoneId> {
        let is_open = |zone: ZoneId| !self.zone(zone).covers.iter().any(|&id| is_shut(id));
        let start = self.landing(landing, &is_shut);
        let onward = |&zone: &ZoneId| {
            let neighbours = self.zone(zone).neighbours.keys().copied();
            neighbours.filter(|&next| is_open(next))
        };
        start.map_or(Vec::new(), |start| bfs_reach(start, onward).collect())
    }

    /// The zones from which the player can use an object, walk into it, or reach what it spawns.
    pub fn at(&self, object: &Object) -> BTreeSet<ZoneId> {
        let terrain = &self.level.terrain;
        let within = |area: &Area, lowest| {
            self.within(area.bounds(), |point| {
                area.contains(point) && terrain.height_at(point) > lowest
            })
        };
        match &object.class {
            Class::Scatter { area, .. } => within(area, LOWEST_SCATTER),
            Class::Spawner(spawner) if let Some(area) = &spawner.area => within(area, HIGH_TIDE),
            Class::Landmark { area, .. } | Class::Puzzle(area, _) => within(area, f32::MIN),
            Class::Dig(site) => {
                let reach = REACH_USED * self.content.tuning.actions.reach.0;
                self.within(site.spot.inflate(reach), |point| {
                    site.area.contains(point) && site.distance(point) <= reach
                })
            }
            Class::Exit(exit) => within(&exit.area, f32::MIN),
            _ if let Some(routine) = self.level.routines.get(&object.id) => {
                let stops = routine
                    .stops()
                    .map(|stop| Rect::from_center_size(stop, Vec2::ZERO));
                stops.flat_map(|stop| self.beside(stop, false)).collect()
            }
            _ => {
                let feet = self.mazes.position_of(object);
                let pieces = object.collider();
                let footprint = if pieces.is_empty() || feet != object.position {
                    Rect::from_center_size(feet, Vec2::ZERO)
                } else {
                    bounds_of_all(&pieces)
                };
                self.beside(footprint, self.is_mounted(object, footprint.center()))
            }
        }
    }

    pub fn beside_fresh_water(&self) -> BTreeSet<ZoneId> {
        let terrain = &self.level.terrain;
        let area = terrain.area();
        cells_between(terrain.tile_at(area.min), terrain.tile_at(area.max))
            .map(|tile| terrain.rect_of(tile).min)
            .filter(|&corner| {
                terrain
                    .ground_at(corner)
                    .is_some_and(|ground| ground.drinkable)
            })
            .flat_map(|corner| {
                self.beside(
                    Rect::from_center_size(corner, terrain.tile_size() / 2.0),
                    false,
                )
            })
            .collect()
    }

    /// The zones with ground that the tide covers, from which a line can be cast into the sea.
    pub fn beside_the_sea(&self) -> BTreeSet<ZoneId> {
        let terrain = &self.level.terrain;
        self.within(terrain.area(), |point| terrain.is_tidal(point))
    }

    /// The zones with bare ground on which a prop can be built or planted.
    pub fn suiting(&self, kind: PropId) -> BTreeSet<ZoneId> {
        let prop = &self.content.props[kind];
        let plots = self
            .plots
            .iter()
            .filter(|(_, plot)| plot.suits(prop, self.content));
        plots.map(|&(zone, _)| zone).collect()
    }

    /// As in the game, nothing is used through a wall unless it is mounted in that wall.
    fn beside(&self, footprint: Rect, is_mounted: bool) -> BTreeSet<ZoneId> {
        let reach = REACH_USED * self.content.tuning.actions.reach.0;
        self.within(footprint.inflate(reach), |point| {
            let nearest = point.clamp(footprint.min, footprint.max);
            point.distance(nearest) <= reach && (is_mounted || self.is_in_sight(point, nearest))
        })
    }

    /// Whether the middle of an object is inside a wall or another prop.
    fn is_mounted(&self, object: &Object, middle: Vec2) -> bool {
        let spot = Convex::circle(middle, 0.5);
        let own = object.collider();
        !is_clear(
            &spot,
            &Vec::from_iter(
                self.walls_in(spot.bounds())
                    .into_iter()
                    .filter(|wall| !own.contains(wall)),
            ),
        )
    }

    /// A gate that overlaps a player at `from` must be open, so it doesn't count.
    fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let body = Convex::circle(from, self.content.tuning.movement.radius.0);
        let line = Convex::lane(from, to.move_towards(from, 1.0), 0.5);
        let mut walls = self.walls_in(line.bounds());
        walls.retain(|&wall| is_clear(&body, &[wall]));
        from.distance(to) <= 1.0 || is_clear(&line, &walls)
    }

    fn walls_in(&self, area: Rect) -> Vec<Convex> {
        let mut walls = Vec::new();
        self.colliders.collect(area, &mut walls);
        self.level.walls.collect(area, &mut walls);
        self.level.terrain.collect_walls(area, &mut walls);
        walls
    }

    fn within(&self, bounds: Rect, suits: impl Fn(Vec2) -> bool) -> BTreeSet<ZoneId> {
        let mut found = BTreeSet::new();
        for cell in self.cells.cells_in(bounds.intersect(self.cells.area())) {
            if let Some(&Some(zone)) = self.cells.get(cell)
                && !found.contains(&zone)
                && suits(self.cells.centre_of(cell))
            {
                found.insert(zone);
            }
        }
        found
    }

    /// The points at which a player in the first of the `reached` zones can enter a puzzle's area.
    /// For a player who is already inside, that is `landing`.
    pub fn entry_points(&self, puzzle: u32, landing: Vec2, reached: &[ZoneId]) -> Vec<Vec2> {
        let is_inside = |zone: ZoneId| self.zone(zone).covers.contains(&puzzle);
        let Some(&start) = reached.first().filter(|&&start| !is_inside(start)) else {
            return vec![landing];
        };
        let is_reached = BTreeSet::from_iter(reached);
        let doorways = |zone| {
            let neighbours = self.zone(zone).neighbours.iter();
            neighbours.filter(|(next, _)| is_reached.contains(next))
        };
        let outside = bfs_reach(start, |&zone| {
            doorways(zone)
                .map(|(&next, _)| next)
                .filter(|&next| !is_inside(next))
        });
        outside
            .flat_map(doorways)
            .filter(|&(&next, _)| is_inside(next))
            .map(|(_, &point)| point)
            .collect()
    }

    /// The gates that can separate two zones or cover one of the `sites`. The player can walk round
    /// the others, such as a character standing in a field.
    pub fn obstacles<'s>(
        &self,
        sites: impl Iterator<Item = &'s BTreeSet<ZoneId>>,
    ) -> BTreeSet<u32> {
        let mut sides = BTreeMap::<u32, BTreeSet<ZoneId>>::new();
        for zone in &self.zones {
            for &cover in &zone.covers {
                let neighbours = zone.neighbours.keys();
                let outside = neighbours.filter(|&&next| !self.zone(next).covers.contains(&cover));
                sides.entry(cover).or_default().extend(outside);
            }
        }
        sides.retain(|_, sides| sides.len() != 1);
        let mut obstacles = BTreeSet::from_iter(sides.into_keys());
        for site in sites {
            let covers = || site.iter().map(|&zone| &self.zone(zone).covers);
            if covers().all(|covers| !covers.is_empty()) {
                obstacles.extend(covers().flatten());
            }
        }
        obstacles
    }

    /// The first shut gate on the route with the fewest shut gates. Returns `None` if that route is
    /// clear, or if there is no route even with every gate open.
    pub fn gate_between(
        &self,
        from: ZoneId,
        to: &BTreeSet<ZoneId>,
        is_shut: impl Fn(u32) -> bool,
    ) -> Option<u32> {
        let gates = |zone: ZoneId| {
            self.zone(zone)
                .covers
                .iter()
                .copied()
                .filter(|&id| is_shut(id))
        };
        let onward = |&zone: &ZoneId| {
            let neighbours = self.zone(zone).neighbours.keys();
            neighbours.map(|&next| (next, gates(next).count()))
        };
        let (way, _) = dijkstra(&from, onward, |zone| to.contains(zone))?;
        way.into_iter().flat_map(gates).next()
    }
}

/// Gives the same label to cells that the same gates and puzzles cover. Returns the grid of labels
/// and, for each label, the ids of those objects.
fn label_covers(level: &Level, content: &Content) -> (Grid<u32>, Vec<Vec<u32>>) {
    let grid = &level.reachable;
    let mut labels = Grid::covering(grid.area(), grid.cell_size(), 0);
    let mut covers = vec![Vec::new()];
    let mut cover = |id: u32, cells: &mut dyn Iterator<Item = IVec2>| {
        let mut relabelled = BTreeMap::new();
        for cell in cells {
            if let Some(label) = labels.get_mut(cell)
                && covers[*label as usize].last() != Some(&id)
            {
                *label = *relabelled.entry(*label).or_insert_with(|| {
                    covers.push([&covers[*label as usize][..], &[id]].concat());
                    covers.len() as u32 - 1
                });
            }
        }
    };
    let radius = content.tuning.movement.radius.0;
    for gate in level
        .objects
        .iter()
        .filter(|object| object.is_gate(content))
    {
        if !matches!(gate.class, Class::Puzzle(..)) {
            cover(
                gate.id,
                &mut Reach::cells_shut_by(gate, level, radius).into_iter(),
            );
        }
    }
    for puzzle in &level.puzzles {
        let bounds = puzzle.area.bounds();
        let cells = grid.cells_in(bounds.intersect(grid.area()));
        cover(
            puzzle.object,
            &mut cells.filter(|&cell| bounds.contains(grid.centre_of(cell))),
        );
    }
    (labels, covers)
}
