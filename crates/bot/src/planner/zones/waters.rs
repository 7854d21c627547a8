//! Which shores a boat joins.

use std::collections::BTreeSet;

use archipelago_content::level::{HIGH_TIDE, Object};
use archipelago_geometry::{
    grid::{Grid, SIDES},
    paths,
    shape::Convex,
    slide::is_clear,
};
use bevy_math::prelude::*;
use pathfinding::prelude::bfs_reach;

use super::{Zone, ZoneId, Zones};

impl Zones<'_> {
    /// Makes the water that a boat can sail a zone of its own with no ground. It leads to every shore of that
    /// water. It is entered at her berth, and from any land that the player can only have sailed to.
    pub(super) fn add_water_of(&mut self, boat: &Object) {
        let Some(hull) = boat
            .prop()
            .and_then(|kind| self.content.props[kind].hull.as_ref())
        else {
            return;
        };
        let terrain = &self.level.terrain;
        let floats = |point| {
            let body = Convex::circle(point, hull.radius.0);
            let mut obstacles = self.walls_in(body.bounds());
            terrain.collect(body.bounds(), f32::MIN, &mut obstacles);
            terrain.height_at(point) <= HIGH_TIDE - hull.draught.0.0 && is_clear(&body, &obstacles)
        };
        let mut water = Grid::covering(terrain.area(), terrain.tile_size(), false);
        if let Some(start) =
            water.nearest(boat.position, 2.0 * terrain.tile_size().x, |point, _| {
                floats(point)
            })
        {
            let start = water.cell_at(start);
            paths::flood(&mut water, start, floats);
        }
        let beside = |point| {
            self.beside(
                Rect::from_center_half_size(point, Vec2::splat(hull.radius.0 / 2.0)),
                false,
            )
        };
        let is_inshore = |&cell: &IVec2| {
            let is_at_the_edge = SIDES
                .iter()
                .any(|&side| water.get(cell + side) != Some(&true));
            water.get(cell) == Some(&true)
                && (is_at_the_edge || terrain.height_at(water.centre_of(cell)) > 0.0)
        };
        let inshore = water
            .cells()
            .filter(is_inshore)
            .map(|cell| water.centre_of(cell));
        let shores = Vec::from_iter(
            inshore.flat_map(|point| beside(point).into_iter().map(move |zone| (zone, point))),
        );
        let berths = beside(boat.position);
        let on_foot = self.joined_to_entrances();

        let id = self.zones.len() as ZoneId;
        for &(zone, point) in &shores {
            if berths.contains(&zone) || !on_foot.contains(&zone) {
                self.zones[zone as usize].neighbours.insert(id, point);
            }
        }
        self.zones.push(Zone {
            covers: Vec::new(),
            neighbours: shores.into_iter().collect(),
            is_water: true,
        });
    }

    fn joined_to_entrances(&self) -> BTreeSet<ZoneId> {
        let onward = |&zone: &ZoneId| {
            self.zone(zone)
                .neighbours
                .keys()
                .copied()
                .filter(|&next| !self.zone(next).is_water)
        };
        let landings = self
            .level
            .entrances
            .iter()
            .filter_map(|&at| self.landing(at, |_| false));
        landings
            .flat_map(|start| bfs_reach(start, onward))
            .collect()
    }
}
