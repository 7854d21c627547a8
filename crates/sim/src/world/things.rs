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
    /// When a station's work is done, or when rain next tops a catcher up.
    #[serde(skip_serializing_if = "is_default")]
    pub ready_at: Clock,
    /// How many drinks have been taken from a catcher since it was last full.
    #[serde(skip_serializing_if = "is_default")]
    pub drinks_taken: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub is_open: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl PropState {
    pub fn is_felled(&self, now: Clock) -> bool {
        now < self.felled_until
    }

    /// Whether creatures have broken a piece, which then blocks and shelters nothing until it is mended.
    pub fn is_damaged(&self, prop: &Prop) -> bool {
        prop.build
            .and_then(|build| build.strength)
            .is_some_and(|strength| self.damage >= strength.get())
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
        // `index_camp` gives a piece its collider.
        let is_built = prop.build.is_some() && matches!(self.id, ThingId::Spawned(_));
        let is_solid = !is_cleared && !is_built && !self.collider.is_empty();
        let needs_fuel = prop.needs_fuel || matches!(self.id, ThingId::Spawned(_));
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
            .insert_if(Built::default(), || is_built)
            .insert_if(Fire { needs_fuel }, || prop.is_fire())
            .insert_if(Lamp, || prop.light.is_some() && !prop.is_fire())
            .insert_if(Bed, || matches!(prop.usage, Some(Usage::Bed)))
            .insert_if(Hold, || prop.hull.is_some())
            .insert_if(PuzzlePiece, || prop.piece.is_some());
    }
}

/// How many slots a prop has, given what it is to hold.
pub(crate) fn capacity(prop: &Prop, contents: &Slots) -> usize {
    match prop.usage {
        Some(Usage::Store { slots }) => slots.get().into(),
        Some(Usage::Bundle) => contents.len(),
        Some(Usage::Station) => 1,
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
        let id = self.new_id();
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

    pub fn new_id(&mut self) -> ThingId {
        ThingId::Spawned(self.ids.take())
    }

    pub fn prop(&mut self, id: ThingId, kind: PropId, position: Vec2, mut state: PropState) {
        state
            .contents
            .resize(capacity(&self.content.props[kind], &state.contents));
        NewProp::plain(id, kind, position, &self.content).spawn(
            state,
            &self.content,
            &mut self.commands,
        );
    }
}

#[derive(Component, Clone, Copy)]
pub struct Fire {
    /// Whether it burns only while it has fuel, at the difficulties where fires do.
    pub needs_fuel: bool,
}

#[derive(Component)]
pub struct Bed;

/// The prop of a boat, which stores her cargo.
#[derive(Component)]
pub struct Hold;

/// A prop that gives light and is no fire.
#[derive(Component)]
pub(super) struct Lamp;

/// What a piece's sprite and collider were last fitted to.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Built {
    /// A bit for each neighbour of the same group: north 1, east 2, south 4 and west 8.
    pub joins: u8,
    pub(super) is_solid: bool,
}

/// A character who keeps hours.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Walker(pub Whereabouts);

/// A prop whose kind plays a part in puzzles.
#[derive(Component)]
pub struct PuzzlePiece;
