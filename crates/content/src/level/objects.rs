//! A map's objects, by class.

use archipelago_geometry::{outline::Area, shape::Convex};
use bevy_ecs::component::Component;
use bevy_math::{Affine2, Rect, Vec2};

use super::{Traversal, shapes};
use crate::{
    BodyKindId, Catalogue, Condition, ConversationId, Effect, Fact, Id, ItemId, Keeping, LevelId,
    ObjectId, PropId, Seconds, SpeciesId, Stack, puzzle_kinds::Rule,
};

#[derive(Clone, Debug)]
pub struct Object {
    /// Tiled's own id, which stays the same however the map is edited.
    pub id: u32,
    pub name: String,
    /// The position of the object's feet or, for an area, its centre.
    pub position: Vec2,
    pub class: Class,
    /// The story condition under which the object exists. It is despawned while this is false.
    pub when: Condition,
    /// The statement written on a chest in a chest puzzle.
    pub label: Option<String>,
    pub lock: Option<Lock>,
    /// The hours that a character keeps, as the designer wrote them.
    pub schedule: Option<String>,
}

/// What makes a prop a locked door, which goes once it is unlocked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lock {
    pub key: ItemId,
    /// Its name in the story. Doors of one name open together.
    pub door: ObjectId,
}

impl Lock {
    pub fn requires(self) -> Condition {
        Condition::Has(self.key, 1)
    }

    /// An ordinary key stays in the lock. A keepsake or a bound item opens any number of doors.
    pub fn effects(self, content: &Catalogue) -> Vec<Effect> {
        let is_spent = content.items[self.key].keeping == Keeping::Ordinary;
        Vec::from_iter(is_spent.then_some(Effect::Take(Stack::one(self.key))))
    }
}

impl Object {
    /// Names a door that has no name, and makes it last until it is unlocked.
    pub(super) fn shut_until_unlocked(&mut self, map: LevelId) {
        if let Some(lock) = &mut self.lock {
            if self.name.is_empty() {
                lock.door = Id::new(&format!("{map}#{}", self.id));
            }
            self.when
                .require(!Condition::Did(Fact::Unlocked(lock.door)));
        }
    }

    pub fn dig_site(&self) -> Option<&DigSite> {
        match &self.class {
            Class::Dig(site) => Some(site),
            _ => None,
        }
    }

    /// For a named spawner with a `count`, the fact that all of its creatures are defeated.
    pub fn cleared(&self) -> Option<Fact> {
        let is_finite = matches!(&self.class, Class::Spawner(spawner) if spawner.count > 0);
        (is_finite && !self.name.is_empty()).then(|| Fact::Cleared(Id::new(&self.name)))
    }

    /// The object's collider, in world space.
    pub fn collider(&self) -> Vec<Convex> {
        match &self.class {
            Class::Prop { pose, collider, .. } => pose.place(collider, self.position),
            Class::Solid(area) => shapes::pieces_of(area),
            _ => Vec::new(),
        }
    }

    /// The middle of its area, or else its position.
    pub fn centre(&self) -> Vec2 {
        match &self.class {
            Class::Scatter { area, .. } | Class::Landmark { area, .. } | Class::Puzzle(area, _) => {
                area.bounds().center()
            }
            Class::Spawner(spawner) if let Some(area) = &spawner.area => area.bounds().center(),
            _ => self.position,
        }
    }

    pub fn is_a_boat(&self, content: &Catalogue) -> bool {
        self.prop()
            .is_some_and(|kind| content.props[kind].hull.is_some())
    }

    /// Whether the object may block the way only some of the time: it is conditional, or can be
    /// felled for good.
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

    /// The conversation that Interact starts, whatever the prop's kind would do.
    pub fn says(&self) -> Option<ConversationId> {
        match self.class {
            Class::Prop { says, .. } => says,
            _ => None,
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
        /// A conversation that Interact starts, overriding the prop kind's usage.
        says: Option<ConversationId>,
        /// Whether a prop inside a maze is moved to the goal rather than to a dead end.
        at_goal: bool,
    },
    /// An area in which items spawn on the ground.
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
        /// When it counts as found, if not on being visited.
        found: Option<Condition>,
    },
    Exit(Exit),
    Solid(Area),
    /// An area in which the player can't place props.
    Clearing(Area),
    Puzzle(Area, Rule),
    Traversal(Traversal),
    Dig(DigSite),
    /// An area of a maze that is opened whole.
    Room(Area),
    /// A moving body on a set piece's course, such as a cow or a tentacle.
    Body(BodyKindId),
    /// A set piece's goal area: the pen, or the end of a crossing.
    Goal(Area),
    /// The positions of stars to collect in the dune run.
    Trail(Vec<Vec2>),
    /// An area to generate a maze in. `entrance` and `goal` are the names of marker objects.
    Maze {
        area: Area,
        entrance: String,
        goal: String,
    },
}

#[derive(Clone, Debug)]
pub struct Spawner {
    /// The spawn area. With `None`, creatures spawn exactly at the object's position.
    pub area: Option<Area>,
    pub creature: SpeciesId,
    /// The total number to spawn, or 0 for no limit.
    pub count: u32,
    /// How many may be alive at once.
    pub cap: u16,
    pub delay: Seconds,
    pub night_only: bool,
    /// If set, the spawner is active only during this boss phase, counted from 1.
    pub phase: Option<u8>,
}

/// An area in which the player can dig for something.
#[derive(Clone, Debug)]
pub struct DigSite {
    /// Its name in the story.
    pub id: ObjectId,
    pub area: Area,
    /// The name of the object that is buried.
    pub hides: String,
    /// The ground that that object takes up. It is filled in once the whole map is read.
    pub spot: Rect,
}

impl DigSite {
    pub fn distance(&self, from: Vec2) -> f32 {
        from.distance(from.clamp(self.spot.min, self.spot.max))
    }
}

#[derive(Clone, Debug)]
pub struct Exit {
    pub area: Area,
    pub map: LevelId,
    /// The name of the object to arrive at. Without one, the player arrives at the exit that leads
    /// back.
    pub arrive: Option<String>,
}

/// A thing's rotation and scale about its feet. A negative scale mirrors it.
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
