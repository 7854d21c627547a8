//! Typed, interned string ids for content.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
};

use bevy_ecs::intern::Interner;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The one lasting copy of a text.
pub(crate) fn intern(text: &str) -> &'static str {
    static TEXTS: Interner<str> = Interner::new();
    TEXTS.intern(text).0
}

pub type BodyKindId = Id<marker::BodyKind>;
pub type ClipId = Id<marker::Clip>;
pub type ConversationId = Id<marker::Conversation>;
pub type CutsceneId = Id<marker::Cutscene>;
pub type EmitterId = Id<marker::Emitter>;
pub type EventId = Id<marker::Event>;
/// A story flag, which an effect sets and a condition tests. It has no definition of its own.
pub type FlagId = Id<marker::Flag>;
pub type GoalId = Id<marker::Goal>;
pub type GroundId = Id<marker::Ground>;
pub type ItemId = Id<marker::Item>;
/// A tag that pieces which join up share. It has no definition of its own.
pub type JoinGroupId = Id<marker::JoinGroup>;
pub type LandmarkId = Id<marker::Landmark>;
pub type LessonId = Id<marker::Lesson>;
pub type LevelId = Id<marker::Level>;
pub type MannerId = Id<marker::Manner>;
pub type MeshId = Id<marker::Mesh>;
/// The name of a map's object.
pub type ObjectId = Id<marker::Object>;
pub type PropId = Id<marker::Prop>;
pub type PuzzleId = Id<marker::Puzzle>;
pub type RecipeId = Id<marker::Recipe>;
pub type SetPieceId = Id<marker::SetPiece>;
pub type SheetId = Id<marker::Sheet>;
/// An OGG file under `assets/audio/`, named without its extension.
pub type SoundId = Id<marker::Sound>;
pub type SpeakerId = Id<marker::Speaker>;
pub type SpeciesId = Id<marker::Species>;
/// A tag that matches tools to the props that they work on. It has no definition of its own.
pub type ToolKindId = Id<marker::ToolKind>;
pub type TweenId = Id<marker::Tween>;
pub type WeatherId = Id<marker::Weather>;

/// Marker types for `Id`, so that a module can refer to content without importing its type.
mod marker {
    pub enum BodyKind {}
    pub enum Clip {}
    pub enum Conversation {}
    pub enum Cutscene {}
    pub enum Emitter {}
    pub enum Event {}
    pub enum Flag {}
    pub enum Goal {}
    pub enum Ground {}
    pub enum Item {}
    pub enum JoinGroup {}
    pub enum Landmark {}
    pub enum Lesson {}
    pub enum Level {}
    pub enum Manner {}
    pub enum Mesh {}
    pub enum Object {}
    pub enum Prop {}
    pub enum Puzzle {}
    pub enum Recipe {}
    pub enum SetPiece {}
    pub enum Sheet {}
    pub enum Sound {}
    pub enum Speaker {}
    pub enum Species {}
    pub enum ToolKind {}
    pub enum Tween {}
    pub enum Weather {}
}

/// An interned, case-insensitive name, typed by the kind of content that it refers to. Being a name
/// and not an index, it is stable across reloads and saves.
pub struct Id<T> {
    name: &'static str,
    kind: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    pub fn new(name: &str) -> Self {
        Self {
            name: intern(&name.trim().to_lowercase()),
            kind: PhantomData,
        }
    }

    pub fn as_str(self) -> &'static str {
        self.name
    }

    /// The same name, for another kind of thing.
    pub fn cast<U>(self) -> Id<U> {
        Id {
            name: self.name,
            kind: PhantomData,
        }
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.name, other.name)
    }
}

impl<T> Eq for Id<T> {}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.as_ptr().hash(state);
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            Ordering::Equal
        } else {
            self.name.cmp(other.name)
        }
    }
}

impl<T> From<&str> for Id<T> {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.name, f)
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de, T> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|name| Self::new(&name))
    }
}
