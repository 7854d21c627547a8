//! A map's objects, by class.

use archipelago_geometry::{outline::Area, shape::Convex};
use bevy_ecs::component::Component;
use bevy_math::{Affine2, Vec2};

use super::shapes;
use crate::{
    BodyKindId, Catalogue, Condition, ConversationId, ItemId, LevelId, PropId, Seconds, SpeciesId,
    Usage, puzzle_kinds::Rule,
};

#[derive(Clone, Debug)]
pub struct Object {
    /// Tiled's own id, which stays the same however the map is edited.
    pub id: u32,
    pub name: String,
    /// Where it stands or, for an area, its middle.
    pub position: Vec2,
    pub class: Class,
    /// It is only there while this holds.
    pub when: Condition,
    /// What a chest in a puzzle states.
    pub label: Option<String>,
}

impl Object {
    /// Its solid shape, where the map puts it.
    pub fn collider(&self) -> Vec<Convex> {
        match &self.class {
            Class::Prop { pose, collider, .. } => pose.place(collider, self.position),
            Class::Solid(area) => shapes::pieces_of(area),
            _ => Vec::new(),
        }
    }

    /// Whether it can be out of the way at one time and in it at another.
    pub fn is_gate(&self, content: &Catalogue) -> bool {
        self.is_conditional()
            || self
                .prop()
                .is_some_and(|kind| content.props[kind].is_gate())
    }

    pub fn prop(&self) -> Option<PropId> {
        if let Class::Prop { kind, .. } = self.class {
            Some(kind)
        } else {
            None
        }
    }

    /// Whether the item can be had from it with no tool: picked up, picked or hunted.
    pub fn gives(&self, wanted: ItemId, content: &Catalogue) -> bool {
        match &self.class {
            Class::Scatter { item, .. } => *item == wanted,
            Class::Spawner(spawner) => content.creatures[spawner.creature].leaves(wanted),
            Class::Prop { kind, .. } => content.props[*kind].bears(wanted),
            _ => false,
        }
    }

    /// Whether talking to it can ever begin the conversation.
    pub fn may_say(&self, id: ConversationId, content: &Catalogue) -> bool {
        let talk = &content.story.conversations[id];
        match self.class {
            Class::Prop {
                says: Some(says), ..
            } => says == id,
            Class::Prop { kind, .. }
                if let Some(Usage::Talk(speaker)) = content.props[kind].usage =>
            {
                speaker == talk.speaker && !talk.aside
            }
            _ => false,
        }
    }

    pub fn is_conditional(&self) -> bool {
        !matches!(self.when, Condition::Always)
    }
}

#[derive(Clone, Debug)]
pub enum Class {
    Start,
    /// A named place, to arrive at or point to.
    Spot,
    Prop {
        kind: PropId,
        variant: u32,
        pose: Pose,
        collider: Vec<Convex>,
        /// What Interact tells, whatever its kind does.
        says: Option<ConversationId>,
        /// In a maze, it goes to the goal and not to a dead end.
        at_goal: bool,
    },
    /// Items lie about in here.
    Scatter {
        area: Area,
        item: ItemId,
        count: u16,
        regrows: Seconds,
    },
    Spawner(Spawner),
    Landmark {
        area: Area,
        is_secret: bool,
    },
    Exit(Exit),
    Solid(Area),
    /// Nothing may be placed in here.
    Clearing(Area),
    Puzzle(Area, Rule),
    /// Something that moves about a course.
    Body(BodyKindId),
    /// The pen, or the end of a crossing.
    Goal(Area),
    /// Where stars lie.
    Trail(Vec<Vec2>),
    /// With the names of the objects that mark its entrance and its goal.
    Maze {
        area: Area,
        entrance: String,
        goal: String,
    },
}

#[derive(Clone, Debug)]
pub struct Spawner {
    /// Without one, creatures appear exactly at the object.
    pub area: Option<Area>,
    pub creature: SpeciesId,
    /// How many in all, or 0 for no end of them.
    pub count: u32,
    /// How many may be alive at once.
    pub cap: u16,
    pub delay: Seconds,
    pub night_only: bool,
    /// It works only in this phase of a boss.
    pub phase: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Exit {
    pub area: Area,
    pub map: LevelId,
    /// The name of the object to arrive at. Without one, the player arrives at the exit that leads
    /// back.
    pub arrive: Option<String>,
}

/// How a thing is turned and stretched about its feet. A negative scale mirrors it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Clockwise, in radians.
    pub angle: f32,
    pub scale: Vec2,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            angle: 0.0,
            scale: Vec2::ONE,
        }
    }
}

impl Pose {
    pub fn place(self, collider: &[Convex], position: Vec2) -> Vec<Convex> {
        let placement = Affine2::from_scale_angle_translation(self.scale, self.angle, position);
        collider
            .iter()
            .map(|piece| piece.transformed(placement))
            .collect()
    }
}
