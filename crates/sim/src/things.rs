//! What stands and lies on an island.

use std::f32::consts::PI;

use archipelago_content::{
    Content, Conversation, Id, Level, Prop, Stack, Usage,
    level::{Class, Object, Pose},
};
use archipelago_geometry::shape::Convex;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::{I8Vec2, prelude::*};
use bevy_utils::default;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{
    Chance, Clock, collision::Collider, fires::Fire, islands::Ledger, mazes::Mazes, puzzles::PuzzlePiece,
    slots::Slots,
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
    pub says: Option<Id<Conversation>>,
}

/// What has been done to a prop. It grows back by the clock passing these times, with no system at work.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PropState {
    pub damage: u8,
    pub picked_until: Clock,
    pub felled_until: Clock,
    pub contents: Slots,
    /// How often a dial or a mirror has been turned.
    pub turns: u8,
    /// How many tiles a block has been pushed.
    pub shift: I8Vec2,
}

impl PropState {
    pub fn is_felled(&self, now: Clock) -> bool {
        now < self.felled_until
    }

    pub fn is_picked(&self, now: Clock) -> bool {
        now < self.picked_until
    }

    /// The same, with the times that have passed forgotten.
    pub(crate) fn settled(&self, now: Clock) -> Self {
        let pending = |time: Clock| if now < time { time } else { Clock::default() };
        Self {
            picked_until: pending(self.picked_until),
            felled_until: pending(self.felled_until),
            ..self.clone()
        }
    }

    pub(crate) fn is_untouched(&self, now: Clock) -> bool {
        self.contents.holds_nothing() && Self { contents: default(), ..self.settled(now) } == Self::default()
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
pub(crate) struct NewProp {
    pub id: ThingId,
    pub standing: Standing,
    pub position: Vec2,
    pub pose: Pose,
    pub collider: Vec<Convex>,
}

impl NewProp {
    pub fn plain(id: ThingId, kind: Id<Prop>, position: Vec2, content: &Content) -> Self {
        let collider = content.props[kind].collider(&content.meshes);
        Self {
            id,
            standing: Standing { kind, variant: 0, says: None },
            position,
            pose: Pose::default(),
            collider,
        }
    }

    pub fn mapped(object: &Object, state: &PropState, level: &Level, mazes: &Mazes) -> Option<Self> {
        let Class::Prop { kind, variant, pose, ref collider, says, .. } = object.class else { return None };
        Some(Self {
            id: ThingId::Mapped(object.id),
            standing: Standing { kind, variant, says },
            position: mazes.position_of(object) + state.shift.as_vec2() * level.terrain.tile_size(),
            pose,
            collider: collider.clone(),
        })
    }

    pub fn spawn(self, state: PropState, content: &Content, commands: &mut Commands) {
        let prop = &content.props[self.standing.kind];
        let is_cleared = prop.is_gate() && state.felled_until == Clock::NEVER;
        let is_solid = !is_cleared && !self.collider.is_empty();
        commands
            .spawn((self.id, self.standing, Position(self.position), self.pose, state))
            .insert_if(Collider(self.collider), || is_solid)
            .insert_if(Fire, || prop.is_fire())
            .insert_if(PuzzlePiece, || prop.piece.is_some());
    }
}

/// How many slots a prop has, given what it is to hold.
pub(crate) fn capacity(prop: &Prop, contents: &Slots) -> usize {
    match prop.usage {
        Some(Usage::Store { slots }) => slots.get().into(),
        Some(Usage::Bundle) => contents.len(),
        _ => 0,
    }
}

/// Adds things to the island in the middle of a game.
#[derive(SystemParam)]
pub(crate) struct Placer<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub ledger: ResMut<'w, Ledger>,
    pub chance: ResMut<'w, Chance>,
    content: Res<'w, Content>,
}

impl Placer<'_, '_> {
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
