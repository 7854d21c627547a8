//! How much of one island the player can get to, from where they have landed and with the gates as
//! they are.

use std::collections::BTreeSet;

use archipelago_content::{
    Content, Level, LevelId, Puzzle,
    level::{Class, HIGH_TIDE, Object},
};
use archipelago_geometry::{grid::cells_between, outline::Area, shape::bounds_of_all};
use archipelago_sim::{
    Facts, Seed,
    world::{Mazes, Reach},
};
use bevy_math::prelude::*;
use bevy_utils::default;

/// How far from where one lands the nearest place to stand may be.
const LANDING: f32 = 64.0;
/// Finding the one to blame walks the island once for each.
const MAX_GATES: usize = 100;

pub(super) struct Foothold {
    island: LevelId,
    content: Content,
    mazes: Mazes,
    landings: Vec<Vec2>,
    /// The gates that have been felled and the sources that have been used up, by their ids in
    /// Tiled.
    pub spent: BTreeSet<u32>,
    /// The gates that `reach` was worked out for, unless that is still to do.
    shut: Option<Vec<u32>>,
    reach: Reach,
}

impl Foothold {
    pub fn new(island: LevelId, content: &Content) -> Self {
        // Every seed's maze joins all of its corridors, so any will do.
        let mazes = Mazes::grow(&content.levels[island], Seed(0), &content.tuning);
        Self {
            island,
            content: content.clone(),
            mazes,
            landings: Vec::new(),
            spent: default(),
            shut: None,
            reach: default(),
        }
    }

    fn level(&self) -> &Level {
        &self.content.levels[self.island]
    }

    /// Whether that opens up more of the island.
    pub fn land_at(&mut self, at: Vec2) -> bool {
        let is_new = !self.landings.contains(&at) && !self.reach.includes(at);
        if is_new {
            self.landings.push(at);
            self.shut = None;
        }
        is_new
    }

    pub fn shut_gates(&self, facts: &Facts) -> impl Iterator<Item = &Object> {
        let is_shut = move |object: &&Object| {
            object.is_gate(&self.content)
                && facts.allow(&object.when)
                && !self.spent.contains(&object.id)
        };
        self.level()
            .objects
            .iter()
            .filter(is_shut)
            .filter(|gate| !gate.collider().is_empty())
    }

    pub fn survey(&mut self, facts: &Facts) {
        let shut = Some(self.shut_gates(facts).map(|gate| gate.id).collect());
        if self.shut != shut {
            self.reach = self.walk(self.shut_gates(facts), |_| {});
            self.shut = shut;
        }
    }

    fn walk<'a>(&self, shut: impl Iterator<Item = &'a Object>, visit: impl FnMut(Vec2)) -> Reach {
        let open = Reach::past(shut, self.level(), &self.mazes, &self.content);
        let landings = self
            .landings
            .iter()
            .filter_map(|&at| open.nearest(at, LANDING, |_, &is_open| is_open));
        open.joined_to(landings.map(|at| open.cell_at(at)), visit)
    }

    /// Where the player would come into a puzzle's area.
    pub fn doorstep(&self, puzzle: &Puzzle, facts: &Facts) -> Option<Vec2> {
        let bounds = puzzle.area.bounds();
        let mut first = None;
        self.walk(self.shut_gates(facts), |point| {
            first = first.or(bounds.contains(point).then_some(point))
        });
        first
    }

    /// The gate that stands first in the way to an object, if gates are all that does.
    pub fn gate_before(&self, object: &Object, facts: &Facts) -> Option<&Object> {
        let gets_there = |shut: &[&Object]| {
            self.gets_to_within(&self.walk(shut.iter().copied(), |_| {}), object)
        };
        // It shuts again each gate that makes no difference. Those that stay open are in the way.
        let mut shut = Vec::new();
        let mut in_the_way = Vec::new();
        gets_there(&shut).then_some(())?;
        for gate in self.shut_gates(facts).take(MAX_GATES) {
            shut.push(gate);
            if !gets_there(&shut) {
                in_the_way.extend(shut.pop());
            }
        }
        in_the_way
            .iter()
            .find(|gate| self.gets_to(gate))
            .or(in_the_way.first())
            .copied()
    }

    /// Whether the player can use it, walk into it, or meet what comes of it.
    pub fn gets_to(&self, object: &Object) -> bool {
        self.gets_to_within(&self.reach, object)
    }

    fn gets_to_within(&self, ground: &Reach, object: &Object) -> bool {
        let terrain = &self.level().terrain;
        let within = |area: &Area, lowest| {
            has_ground(ground, area.bounds(), |point| {
                area.contains(point) && terrain.height_at(point) > lowest
            })
        };
        match &object.class {
            Class::Scatter { area, .. } => within(area, 0.1),
            Class::Spawner(spawner) if let Some(area) = &spawner.area => within(area, HIGH_TIDE),
            Class::Landmark { area, .. } | Class::Puzzle(area, _) => within(area, f32::MIN),
            Class::Exit(exit) => within(&exit.area, f32::MIN),
            _ => {
                let feet = self.mazes.position_of(object);
                let reach = 0.8 * self.content.tuning.actions.reach.0;
                let footprint = match object.collider() {
                    pieces if pieces.is_empty() || feet != object.position => {
                        Rect::from_center_size(feet, Vec2::ZERO)
                    }
                    pieces => bounds_of_all(&pieces),
                };
                has_ground(ground, footprint.inflate(reach), |point| {
                    point.distance(point.clamp(footprint.min, footprint.max)) <= reach
                })
            }
        }
    }

    pub fn has_fresh_water(&self) -> bool {
        let terrain = &self.level().terrain;
        let reach = self.content.tuning.actions.reach.0;
        let corners = cells_between(
            terrain.tile_at(terrain.area().min),
            terrain.tile_at(terrain.area().max),
        )
        .map(|tile| terrain.rect_of(tile).min);
        let mut water = corners.filter(|&corner| {
            terrain
                .ground_at(corner)
                .is_some_and(|ground| ground.drinkable)
        });
        water.any(|corner| {
            has_ground(
                &self.reach,
                Rect::from_center_half_size(corner, Vec2::splat(reach)),
                |_| true,
            )
        })
    }
}

fn has_ground(reach: &Reach, bounds: Rect, suits: impl Fn(Vec2) -> bool) -> bool {
    let cells = reach.cells_in(bounds.intersect(reach.area()));
    cells
        .map(|cell| reach.centre_of(cell))
        .any(|point| reach.includes(point) && suits(point))
}
