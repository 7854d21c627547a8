//! What stands and lies on an island.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Chance, Clock, collision::Collider, fires::Fire, islands::Ledger, slots::Slots};
use crate::{
    content::{Content, Id, Prop, Stack, Usage, level::Pose},
    geometry::shape::Convex,
};

/// Unlike an `Entity`, it is the same after saving and loading.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum ThingId {
    /// By its id in Tiled.
    Mapped(u32),
    Spawned(u64),
}

/// Where a thing's feet are, in the map's pixels.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref, DerefMut)]
pub struct Position(pub Vec2);

/// A prop, standing in the world.
#[derive(Component, Clone, Copy, Debug)]
pub struct Standing {
    pub kind: Id<Prop>,
    pub variant: u32,
}

/// What has been done to a prop. It grows back by the clock passing these times, with no system at work.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PropState {
    pub damage: u8,
    pub picked_until: Clock,
    pub felled_until: Clock,
    pub contents: Slots,
}

impl PropState {
    pub fn is_felled(&self, now: Clock) -> bool {
        now < self.felled_until
    }

    pub fn is_picked(&self, now: Clock) -> bool {
        now < self.picked_until
    }

    /// The same, with the times that have passed forgotten.
    pub(super) fn settled(&self, now: Clock) -> Self {
        let pending = |time: Clock| if now < time { time } else { Clock::default() };
        Self {
            picked_until: pending(self.picked_until),
            felled_until: pending(self.felled_until),
            ..self.clone()
        }
    }

    pub(super) fn is_untouched(&self, now: Clock) -> bool {
        self.damage == 0 && !self.is_felled(now) && !self.is_picked(now) && self.contents.holds_nothing()
    }
}

/// Items on the ground.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loose {
    pub stack: Stack,
    pub angle: f32,
    /// The id of the `scatter` area that it grew in.
    pub source: Option<u32>,
}

/// A prop and its collider, as the map or the player placed it.
pub(super) struct NewProp {
    pub id: ThingId,
    pub standing: Standing,
    pub position: Vec2,
    pub pose: Pose,
    pub collider: Vec<Convex>,
}

impl NewProp {
    pub fn plain(id: ThingId, kind: Id<Prop>, position: Vec2, content: &Content) -> Self {
        let collider = content.props[kind].collider(&content.meshes);
        Self { id, standing: Standing { kind, variant: 0 }, position, pose: Pose::default(), collider }
    }

    pub fn spawn(self, state: PropState, content: &Content, commands: &mut Commands) {
        let mut entity = commands.spawn((self.id, self.standing, Position(self.position), self.pose, state));
        if !self.collider.is_empty() {
            entity.insert(Collider(self.collider));
        }
        if content.props[self.standing.kind].is_fire() {
            entity.insert(Fire);
        }
    }
}

/// How many slots a prop has, given what it is to hold.
pub(super) fn capacity(prop: &Prop, contents: &Slots) -> usize {
    match prop.usage {
        Some(Usage::Store { slots }) => slots.get().into(),
        Some(Usage::Bundle) => contents.len(),
        _ => 0,
    }
}

/// Adds things to the island in the middle of a game.
#[derive(SystemParam)]
pub(super) struct Spawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub ledger: ResMut<'w, Ledger>,
    pub chance: ResMut<'w, Chance>,
    content: Res<'w, Content>,
}

impl Spawner<'_, '_> {
    pub fn loose(&mut self, stack: Stack, position: Vec2, source: Option<u32>) -> ThingId {
        let id = ThingId::Spawned(self.ledger.take_id());
        let angle = self.chance.random_range(-PI..PI);
        self.commands.spawn((id, Position(position), Loose { stack, angle, source }));
        id
    }

    pub fn prop(&mut self, kind: Id<Prop>, position: Vec2, mut contents: Slots) -> ThingId {
        let id = ThingId::Spawned(self.ledger.take_id());
        contents.resize(capacity(&self.content.props[kind], &contents));
        let state = PropState { contents, ..default() };
        NewProp::plain(id, kind, position, &self.content).spawn(state, &self.content, &mut self.commands);
        id
    }
}
