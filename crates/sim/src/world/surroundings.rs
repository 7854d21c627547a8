//! Collision queries against the sea, solid terrain, walls and props.

use archipelago_content::{
    BuildLayer, Content, Difficulty, DifficultyRules, FloorSurface, Level, Weather,
    level::HIGH_TIDE,
};
use archipelago_geometry::{
    shape::{Circle, Convex},
    slide,
};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;

use super::{camp::Camp, mazes::Mazes, reach::Reach, solids::Solids, weather::Forecast};
use crate::base::{Clock, CurrentIsland, Seed, Sky, ThingId};

/// A read-only system parameter for collision, line-of-sight and tide queries on the island.
#[derive(SystemParam)]
pub struct Surroundings<'w> {
    pub content: Res<'w, Content>,
    pub clock: Res<'w, Clock>,
    pub here: Res<'w, CurrentIsland>,
    pub solids: Res<'w, Solids>,
    pub mazes: Res<'w, Mazes>,
    pub reach: Res<'w, Reach>,
    pub sky: Res<'w, Sky>,
    pub camp: Res<'w, Camp>,
    pub difficulty: Res<'w, Difficulty>,
    pub seed: Res<'w, Seed>,
}

impl Surroundings<'_> {
    pub fn level(&self) -> &Level {
        &self.content.levels[self.here.0]
    }

    /// The difficulty's rules. They are Gentle's until the first dawn, and in a set piece.
    pub fn rules(&self) -> &DifficultyRules {
        let is_eased =
            self.clock.is_first_day(&self.content.tuning.day) || self.sky.is_in_set_piece();
        self.content.survival.rules(if is_eased {
            Difficulty::Gentle
        } else {
            *self.difficulty
        })
    }

    pub fn forecast(&self) -> Forecast<'_> {
        let level = self.level();
        let has_sky = !level.is_indoors() && !self.sky.is_in_set_piece();
        Forecast {
            content: &self.content,
            seed: *self.seed,
            climate: has_sky.then(|| level.climate()),
        }
    }

    pub fn weather(&self) -> Option<&Weather> {
        Some(self.forecast().at(*self.clock)?.1)
    }

    pub fn is_night(&self) -> bool {
        self.clock.is_night(&self.content.tuning.day)
    }

    pub fn tile_at(&self, point: Vec2) -> IVec2 {
        self.level().terrain.tile_at(point)
    }

    pub fn is_on_a_deck(&self, point: Vec2) -> bool {
        self.camp.surface(self.tile_at(point)) == Some(FloorSurface::Deck)
    }

    pub fn tide(&self) -> f32 {
        self.sky.at(*self.clock).tide(&self.content.tuning.day)
    }

    /// How deep the sea is at a point. It is negative on land, and on a deck.
    pub fn depth_at(&self, point: Vec2) -> f32 {
        let depth = self.tide() - self.level().terrain.height_at(point);
        if depth > 0.0 && self.is_on_a_deck(point) {
            -f32::EPSILON
        } else {
            depth
        }
    }

    /// The lowest ground that the player can stand on at a point, at a tide.
    pub fn floor_at(&self, point: Vec2, tide: f32) -> f32 {
        self.wading_floor(if self.is_on_a_deck(point) { 0.0 } else { tide })
    }

    /// The lowest ground that the player can stand on at a tide. Creatures don't wade, so their
    /// floor is the tide itself.
    pub fn wading_floor(&self, tide: f32) -> f32 {
        tide - self.content.tuning.movement.wading_depth.get()
    }

    /// All that blocks the way in `area`, ground lower than `floor` included.
    pub fn obstacles(&self, area: Rect, floor: f32) -> Vec<Convex> {
        let mut found = Vec::new();
        self.collect(area, floor, &mut found);
        found
    }

    pub fn is_clear(&self, shape: &Convex, floor: f32) -> bool {
        slide::is_clear(shape, &self.obstacles(shape.bounds(), floor))
    }

    /// A line-of-sight raycast: whether no wall, cliff or prop is between two points. Ignores
    /// water.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.is_clear_of_walls(&Convex::lane(from, to, 0.5), None)
    }

    /// Whether a shape overlaps no wall, cliff or prop, other than `except`.
    pub(crate) fn is_clear_of_walls(&self, shape: &Convex, except: Option<ThingId>) -> bool {
        let mut walls = Vec::new();
        self.collect_walls_and_props(shape.bounds(), except, &mut walls);
        self.level()
            .terrain
            .collect_walls(shape.bounds(), &mut walls);
        slide::is_clear(shape, &walls)
    }

    /// Moves a body, sliding along obstacles. Returns `None` if it is stuck inside one, which only
    /// the tide or a new wall can cause.
    pub fn slide(&self, body: Circle, motion: Vec2, floor: f32) -> Option<Vec2> {
        slide::move_and_slide(body, motion, |area, found| self.collect(area, floor, found))
    }

    fn collect(&self, area: Rect, floor: f32, found: &mut Vec<Convex>) {
        self.collect_walls_and_props(area, None, found);
        self.level().terrain.collect(area, floor, found);
    }

    pub(crate) fn collect_walls_and_props(
        &self,
        area: Rect,
        except: Option<ThingId>,
        found: &mut Vec<Convex>,
    ) {
        self.level().walls.collect(area, found);
        self.solids.collect_except(except, area, found);
        self.mazes.collect(area, found);
    }

    /// Whether the player would fit at a point now.
    pub fn has_room(&self, point: Vec2) -> bool {
        self.has_room_at_tide(point, self.tide())
    }

    pub fn has_room_at_tide(&self, point: Vec2, tide: f32) -> bool {
        self.is_clear(
            &Convex::circle(point, self.content.tuning.movement.radius.0),
            self.floor_at(point, tide),
        )
    }

    /// Whether the player can get to a point and stand on it, as the tide is now.
    pub fn is_walkable(&self, point: Vec2) -> bool {
        self.reach.includes(point) && self.has_room(point)
    }

    pub fn is_slippery(&self, point: Vec2) -> bool {
        let terrain = &self.level().terrain;
        terrain.is_slippery(terrain.tile_at(point))
    }

    /// The nearest place to stand that is joined to the rest of the island, never floods, and is in
    /// no puzzle's room.
    pub fn safe_ground(&self, near: Vec2) -> Vec2 {
        self.safe_ground_for(self.content.tuning.movement.radius.0, near)
    }

    pub fn safe_ground_for(&self, radius: f32, near: Vec2) -> Vec2 {
        let level = self.level();
        let is_safe = |point, &is_reachable: &bool| {
            is_reachable
                && !self.is_slippery(point)
                && !level
                    .puzzles
                    .iter()
                    .any(|puzzle| puzzle.rule.is_a_room() && puzzle.area.contains(point))
                && self.is_clear(&Convex::circle(point, radius), HIGH_TIDE)
        };
        self.reach
            .nearest(near, f32::MAX, is_safe)
            .unwrap_or(level.start)
    }

    /// The box round a thing's collider. With none, it is a damaged piece's tile, or else just its feet.
    pub fn footprint(&self, thing: ThingId, position: Vec2) -> Rect {
        let terrain = &self.level().terrain;
        let ruin = || {
            let piece = self
                .camp
                .piece(terrain.tile_under(position), BuildLayer::Standing)?;
            (piece.thing == thing && piece.is_damaged).then(|| terrain.rect_of(piece.tile))
        };
        self.solids
            .bounds(thing)
            .or_else(ruin)
            .unwrap_or(Rect::from_center_size(position, Vec2::ZERO))
    }
}
