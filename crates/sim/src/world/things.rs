//! Components for props and ground items, and spawning them.

use std::{collections::BTreeMap, f32::consts::PI};

use archipelago_content::{
    Content, ConversationId, Level, Prop, PropId, Stack, Usage,
    level::{Class, Lock, Object, Pose, Whereabouts},
};
use archipelago_geometry::shape::Convex;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::{I8Vec2, prelude::*};
use bevy_utils::default;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{mazes::Mazes, solids::Collider};
use crate::base::{Clock, GameRng, Position, Slots, ThingId};

/// A prop, standing in the world.
#[derive(Component, Clone, Copy, Debug)]
pub struct PropInstance {
    pub kind: PropId,
    pub variant: u32,
    pub says: Option<ConversationId>,
    pub lock: Option<Lock>,
}

/// The mutable state of a prop. Regrowth needs no system: the clock just passes the `_until` times.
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

    /// A copy with expired timers reset to their default.
    pub(crate) fn settled(&self, now: Clock) -> Self {
        let pending = |time: Clock| if now < time { time } else { Clock::default() };
        Self {
            picked_until: pending(self.picked_until),
            felled_until: pending(self.felled_until),
            ..self.clone()
        }
    }

    pub(crate) fn is_untouched(&self, now: Clock) -> bool {
        self.contents.holds_nothing()
            && Self {
                contents: default(),
                ..self.settled(now)
            } == Self::default()
    }
}

/// Items on the ground.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GroundItem {
    pub stack: Stack,
    pub angle: f32,
    /// The Tiled id of the `scatter` area that spawned it, or `None` for a drop.
    pub source: Option<u32>,
}

/// The data needed to spawn a prop and its collider, placed by the map or by the player.
pub(crate) struct NewProp {
    pub id: ThingId,
    pub instance: PropInstance,
    pub position: Vec2,
    pub pose: Pose,
    pub collider: Vec<Convex>,
    pub keeps_hours: bool,
}

impl NewProp {
    pub fn plain(id: ThingId, kind: PropId, position: Vec2, content: &Content) -> Self {
        let collider = content.props[kind].collider(&content.meshes);
        Self {
            id,
            instance: PropInstance {
                kind,
                variant: 0,
                says: None,
                lock: None,
            },
            position,
            pose: Pose::default(),
            collider,
            keeps_hours: false,
        }
    }

    pub fn mapped(
        object: &Object,
        state: &PropState,
        level: &Level,
        mazes: &Mazes,
    ) -> Option<Self> {
        let Class::Prop {
            kind,
            variant,
            pose,
            ref collider,
            says,
            ..
        } = object.class
        else {
            return None;
        };
        Some(Self {
            id: ThingId::Mapped(object.id),
            instance: PropInstance {
                kind,
                variant,
                says,
                lock: object.lock,
            },
            position: mazes.position_of(object) + state.shift.as_vec2() * level.terrain.tile_size(),
            pose,
            collider: collider.clone(),
            keeps_hours: level.routines.contains_key(&object.id),
        })
    }

    pub fn spawn(self, state: PropState, content: &Content, commands: &mut Commands) {
        let prop = &content.props[self.instance.kind];
        let is_cleared = prop.is_gate() && state.felled_until == Clock::NEVER;
        let is_solid = !is_cleared && !self.collider.is_empty();
        commands
            .spawn((
                self.id,
                self.instance,
                Position(self.position),
                self.pose,
                state,
            ))
            .insert_if(Collider(self.collider), || is_solid)
            .insert_if(Walker(Whereabouts::Standing), || self.keeps_hours)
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

/// Allocates this island's `ThingId::Spawned` numbers.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SpawnIds(u64);

impl SpawnIds {
    pub fn take(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }
}

/// The states of the map's props that aren't spawned now, by their ids in Tiled.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct AbsentProps(pub BTreeMap<u32, PropState>);

/// A system parameter that spawns items and props during play.
#[derive(SystemParam)]
pub(crate) struct ThingSpawner<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub ids: ResMut<'w, SpawnIds>,
    pub rng: ResMut<'w, GameRng>,
    content: Res<'w, Content>,
}

impl ThingSpawner<'_, '_> {
    pub fn item(&mut self, stack: Stack, position: Vec2, source: Option<u32>) -> ThingId {
        let id = ThingId::Spawned(self.ids.take());
        let angle = self.rng.random_range(-PI..PI);
        self.commands.spawn((
            id,
            Position(position),
            GroundItem {
                stack,
                angle,
                source,
            },
        ));
        id
    }

    pub fn prop(&mut self, kind: PropId, position: Vec2, mut contents: Slots) -> ThingId {
        let id = ThingId::Spawned(self.ids.take());
        contents.resize(capacity(&self.content.props[kind], &contents));
        let state = PropState {
            contents,
            ..default()
        };
        NewProp::plain(id, kind, position, &self.content).spawn(
            state,
            &self.content,
            &mut self.commands,
        );
        id
    }
}

#[derive(Component)]
pub struct Fire;

/// A character who keeps hours.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Walker(pub Whereabouts);

/// A prop whose kind plays a part in puzzles.
#[derive(Component)]
pub struct PuzzlePiece;
