//! Each boat's saved state, and what follows from it: her load, her draught, and whether she floats.

use std::collections::BTreeMap;

use archipelago_content::{Hull, Stack, level::Object};
use archipelago_geometry::shape::Convex;
use bevy_derive::Deref;
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{Activity, MAX_SPEED, Pack, Player, ThingId},
    world::{Hold, PropState, Surroundings},
};

/// A loaded boat can be pushed off if she lacks no more than this depth of water.
const BARELY_AGROUND: f32 = 0.1;

/// The highest speed, in pixels a second, at which the player can step out.
const LANDING_SPEED: f32 = 30.0;

/// The island's boats, by their ids in Tiled. One that isn't here yet lies where the map has her.
#[derive(Resource, Clone, Debug, Default, Deref, Serialize, Deserialize)]
pub struct Boats(pub(super) BTreeMap<u32, BoatState>);

impl Boats {
    pub(crate) fn are_untouched(&self) -> bool {
        self.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoatState {
    pub at: Vec2,
    /// Where the map puts her. If an edit moves that, she starts again from there.
    pub(super) berth: Vec2,
    /// Where the player last landed from her. She goes back there if they leave her in any other way.
    pub(super) mooring: Vec2,
    pub(super) is_moored: bool,
    pub heading: Vec2,
    /// In pixels a second. It is negative astern.
    pub speed: f32,
    /// From -1 to 1.
    pub rudder: f32,
    /// How much sail is set, from 0 to 1.
    pub sail: f32,
}

impl BoatState {
    fn new(berth: Vec2) -> Self {
        Self {
            at: berth,
            berth,
            mooring: berth,
            is_moored: true,
            heading: Vec2::X,
            speed: 0.0,
            rudder: 0.0,
            sail: 0.0,
        }
    }

    pub(super) fn moored_at(self, at: Vec2) -> Self {
        Self {
            at,
            mooring: at,
            heading: self.heading,
            ..Self::new(self.berth)
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.at.is_finite()
            && self.mooring.is_finite()
            && self.heading.is_normalized()
            && self.speed.abs() <= MAX_SPEED
            && self.rudder.abs() <= 1.0
            && (0.0..=1.0).contains(&self.sail)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flotation {
    Afloat,
    /// Aground, and can be pushed off.
    Touching,
    /// Aground until the tide rises or her hold is emptied.
    Fast,
}

/// A boat as she is now.
#[derive(Clone, Copy, Deref)]
pub struct Vessel<'a> {
    pub id: u32,
    #[deref]
    pub boat: BoatState,
    pub hull: &'a Hull,
    /// From 0 to 1. The pack counts while the player is aboard.
    pub load: f32,
    pub has_cargo: bool,
    pub is_manned: bool,
}

impl Vessel<'_> {
    pub fn draught(&self) -> f32 {
        let (empty, full) = self.hull.draught;
        empty.0.lerp(full.0, self.load)
    }

    /// The depth of water under her keel at a point. It is negative where she would touch.
    pub fn clearance_at(&self, point: Vec2, around: &Surroundings) -> f32 {
        around.tide() - around.level().terrain.height_at(point) - self.draught()
    }

    pub fn flotation(&self, around: &Surroundings) -> Flotation {
        match self.clearance_at(self.at, around) {
            0.0.. => Flotation::Afloat,
            clearance if !self.has_cargo || clearance >= -BARELY_AGROUND => Flotation::Touching,
            _ => Flotation::Fast,
        }
    }

    pub fn is_slow_enough_to_leave(&self) -> bool {
        self.speed.abs() <= LANDING_SPEED
    }

    /// How far from her middle the player can step aboard or ashore.
    pub fn stepping_range(&self, around: &Surroundings) -> f32 {
        self.hull.radius.0 + around.content.tuning.actions.reach.0
    }

    /// The nearest place to step ashore, or into water shallow enough to wade.
    pub fn landing(&self, around: &Surroundings) -> Option<Vec2> {
        let range = self.stepping_range(around);
        around
            .level()
            .reachable
            .nearest(self.at, range, |point, &is_ground| {
                is_ground
                    && (self.hull.radius.0..=range).contains(&point.distance(self.at))
                    && around.has_room(point)
                    && around.mazes.at(point).is_none()
                    && around.is_clear_of_walls(&Convex::lane(self.at, point, 1.0), None)
            })
    }
}

/// A read-only system parameter for the island's boats.
#[derive(SystemParam)]
pub struct Fleet<'w, 's> {
    boats: Res<'w, Boats>,
    pack: Res<'w, Pack>,
    player: Query<'w, 's, &'static Player>,
    stores: Query<'w, 's, (&'static ThingId, &'static PropState), With<Hold>>,
}

impl Fleet<'_, '_> {
    pub fn all<'a>(&self, around: &'a Surroundings) -> impl Iterator<Item = Vessel<'a>> {
        let objects = around
            .level()
            .boats
            .iter()
            .filter_map(|&id| around.level().object(id));
        objects.filter_map(|object| self.vessel(object, around))
    }

    /// The boat that the player is aboard.
    pub fn manned<'a>(&self, around: &'a Surroundings) -> Option<Vessel<'a>> {
        self.all(around).find(|vessel| vessel.is_manned)
    }

    /// Returns `None` while the object's `when` keeps it away.
    fn vessel<'a>(&self, object: &Object, around: &'a Surroundings) -> Option<Vessel<'a>> {
        let id = object.id;
        let prop = &around.content.props[object.prop()?];
        let (_, hold) = self
            .stores
            .iter()
            .find(|(thing, _)| **thing == ThingId::Mapped(id))?;
        let is_manned = self.player.single().ok()?.activity == Activity::Sailing(id);
        let weight = |stack: Stack| {
            f32::from(stack.count) / f32::from(around.content.items[stack.item].stack.get())
        };
        let carried = self.pack.slots.stacks().filter(|_| is_manned);
        // A tool fills its stack by itself, and shouldn't weigh as much as twenty logs.
        let is_bulk = |stack: &Stack| around.content.items[stack.item].stack.get() > 1;
        let stacks: f32 = hold
            .contents
            .stacks()
            .chain(carried)
            .filter(is_bulk)
            .map(weight)
            .sum();
        let saved = self
            .boats
            .get(&id)
            .filter(|boat| is_manned || boat.berth == object.position);
        Some(Vessel {
            id,
            boat: saved.copied().unwrap_or(BoatState::new(object.position)),
            hull: prop.hull.as_ref()?,
            load: (stacks / hold.contents.len().max(1) as f32).min(1.0),
            has_cargo: !hold.contents.holds_nothing(),
            is_manned,
        })
    }
}
