//! The story's vocabulary: the facts, conditions and effects that goals, conversations, events, lessons
//! and the objects of a map share.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    ConversationId, CutsceneId, EventId, FlagId, GoalId, Hour, ItemId, LandmarkId, LessonId,
    LevelId, ObjectId, PropId, PuzzleId, RecipeId, SetPieceId, SpeciesId, Stack,
};

/// Something that has happened, and stays true for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Fact {
    Found(ItemId),
    Made(ItemId),
    Placed(PropId),
    Visited(LandmarkId),
    Heard(ConversationId),
    Discovered(RecipeId),
    Learned(LessonId),
    Met(GoalId),
    Flag(FlagId),
    Solved(PuzzleId),
    Won(SetPieceId),
    /// The journal has a sketch of this moon puzzle's reflection.
    Sketched(PuzzleId),
    Saw(CutsceneId),
    Reached(LevelId),
    Happened(EventId),
    /// A creature of this species has been killed.
    Defeated(SpeciesId),
    /// All the creatures of the spawner of this name have been killed.
    Cleared(ObjectId),
    Unlocked(ObjectId),
    /// What the `dig` area of this name hides has been dug up.
    Dug(ObjectId),
    /// The player asked for this hint of a goal, counted from 0.
    Hinted(GoalId, usize),
    Ate,
    Drank,
    /// A fish has been caught with a rod.
    Caught,
    SawDawn,
    Died,
    SawCredits,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub enum Condition {
    #[default]
    Always,
    Did(Fact),
    Has(ItemId, u16),
    Holds(ItemId),
    On(LevelId),
    Night,
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

impl std::ops::Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(self.into())
    }
}

impl Condition {
    /// The condition that the player has the items that the effects take, less any that they give
    /// first.
    pub fn can_pay(effects: &[Effect]) -> Self {
        let mut balances = BTreeMap::<ItemId, i64>::new();
        let mut condition = Self::Always;
        for effect in effects {
            match *effect {
                Effect::Give(stack) => {
                    *balances.entry(stack.item).or_default() += i64::from(stack.count);
                }
                Effect::Take(stack) => {
                    let balance = balances.entry(stack.item).or_default();
                    *balance -= i64::from(stack.count);
                    if *balance < 0 {
                        let owed = u16::try_from(-*balance).unwrap_or(u16::MAX);
                        condition.require(Self::Has(stack.item, owed));
                    }
                }
                _ => {}
            }
        }
        condition
    }

    /// Adds a part that must hold as well.
    pub fn require(&mut self, part: Self) {
        match (&mut *self, part) {
            (_, Self::Always) => {}
            (Self::Always, part) => *self = part,
            (Self::All(parts), part) => parts.push(part),
            (_, part) => *self = Self::All(vec![std::mem::take(self), part]),
        }
    }

    /// Evaluates the condition. It handles `Always`, `Not`, `All` and `Any`, and calls `test` for
    /// the rest.
    pub fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        self.decide(&|plain| Some(test(plain))) == Some(true)
    }

    /// Like `holds`, in three-valued logic: `test` may return `None` for unknown, and so may the
    /// result.
    pub fn decide(&self, test: &impl Fn(&Self) -> Option<bool>) -> Option<bool> {
        let (parts, deciding) = match self {
            Self::Always => return Some(true),
            Self::Not(inner) => return inner.decide(test).map(|value| !value),
            Self::All(parts) => (parts, false),
            Self::Any(parts) => (parts, true),
            plain => return test(plain),
        };
        let mut result = Some(!deciding);
        for part in parts {
            match part.decide(test) {
                Some(value) if value == deciding => return Some(deciding),
                Some(_) => {}
                None => result = None,
            }
        }
        result
    }

    /// The leaf conditions: those that `holds` would pass to its `test`.
    pub fn plain_parts(&self) -> Vec<&Self> {
        match self {
            Self::Always => Vec::new(),
            Self::Not(inner) => inner.plain_parts(),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().flat_map(Self::plain_parts).collect()
            }
            plain => vec![plain],
        }
    }

    /// Whether it asks about facts alone, and so changes only when something new happens.
    pub fn is_about_facts(&self) -> bool {
        match self {
            Self::Always | Self::Did(_) => true,
            Self::Not(inner) => inner.is_about_facts(),
            Self::All(parts) | Self::Any(parts) => parts.iter().all(Self::is_about_facts),
            Self::Has(..) | Self::Holds(_) | Self::On(_) | Self::Night => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Effect {
    Set(FlagId),
    Give(Stack),
    Take(Stack),
    Reveal(RecipeId),
    Heart,
    /// Adds a row of slots to the pack.
    GrowPack,
    Tell(ConversationId),
    Play(CutsceneId),
    Begin(SetPieceId),
    RollCredits,
    /// Skips the clock forward to this hour as if the player had rested, and restores their health.
    SkipTo(Hour),
    /// Moves the player to the object of this name, on any map.
    Travel(ObjectId),
}
