//! The story as data: one vocabulary of conditions and effects for goals, conversations and lessons.

use serde::{Deserialize, Serialize};

use super::{Cue, Id, Item, Landmark, Prop, Recipe, Stack, Table};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// In the order in which they are set.
    pub goals: Table<Goal>,
    /// What the goal line says once they are all met.
    pub afterwards: String,
    pub speakers: Table<Speaker>,
    /// A speaker says the first of their conversations that applies.
    pub conversations: Table<Conversation>,
    /// The key caps of the tutorial.
    pub lessons: Table<Lesson>,
}

/// Something that has happened, and stays true for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    Found(Id<Item>),
    Made(Id<Item>),
    Placed(Id<Prop>),
    Visited(Id<Landmark>),
    Heard(Id<Conversation>),
    Discovered(Id<Recipe>),
    Learned(Id<Lesson>),
    Met(Id<Goal>),
    Flag(Id<Flag>),
    Ate,
    Drank,
    SawDawn,
    Died,
}

/// Only a name, which an effect sets and a condition asks for.
pub enum Flag {}

#[derive(Clone, Debug, Default, Deserialize)]
pub enum Condition {
    #[default]
    Always,
    Did(Fact),
    Has(Id<Item>, u16),
    Holds(Id<Item>),
    Night,
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Effect {
    Set(Id<Flag>),
    Give(Stack),
    Reveal(Id<Recipe>),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub text: String,
    pub until: Condition,
    /// The name of a map object for the pointer to lead to.
    pub toward: Option<String>,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Its name for `autoplay --until`.
    pub milestone: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    pub name: String,
    /// What the prompt calls using them.
    pub verb: String,
    /// A clip of the `portraits` sheet.
    pub portrait: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    pub speaker: Id<Speaker>,
    #[serde(default)]
    pub when: Condition,
    /// It may be heard again and again.
    #[serde(default)]
    pub repeats: bool,
    pub lines: Vec<String>,
    #[serde(default)]
    pub cue: Cue,
    /// These apply the first time that it ends.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub control: Control,
    #[serde(default)]
    pub when: Condition,
    #[serde(default)]
    pub label: String,
}

/// The controls that a lesson can teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Use,
    Dodge,
    /// The key of the slot with this item. It shows until the item is in hand.
    Hold(Id<Item>),
    Inventory,
    Crafting,
    Map,
    Pause,
}
