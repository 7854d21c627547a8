//! The story as data: one vocabulary of conditions and effects for goals, conversations, events,
//! lessons and the objects of a map.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    ConversationId, Cue, CutsceneId, EventId, FlagId, GoalId, Hour, ItemId, LandmarkId, LessonId,
    LevelId, ObjectId, PropId, PuzzleId, RecipeId, SetPieceId, SheetId, SpeakerId, Stack, Table,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// It plays on a new game.
    pub opening: Option<CutsceneId>,
    /// In the order in which they are set.
    pub goals: Table<GoalId, Goal>,
    /// What the goal line says once they are all met.
    pub afterwards: String,
    #[serde(skip)]
    pub speakers: Table<SpeakerId, Speaker>,
    /// A speaker says the first of their conversations that applies.
    #[serde(skip)]
    pub conversations: Table<ConversationId, Conversation>,
    /// The key caps of the tutorial.
    pub lessons: Table<LessonId, Lesson>,
    pub events: Table<EventId, StoryEvent>,
    /// The first that holds says how things look.
    pub guises: Vec<Guise>,
    /// Each is a heading, and the lines under it. The cast gives the story away, so the title
    /// screen leaves it out.
    pub cast: Vec<(String, Vec<String>)>,
    pub credits: Vec<(String, Vec<String>)>,
}

/// The parts of the story that have a file of their own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dialogue {
    speakers: Table<SpeakerId, Speaker>,
    conversations: Table<ConversationId, Conversation>,
}

impl Story {
    pub(crate) fn with(
        self,
        Dialogue {
            speakers,
            conversations,
        }: Dialogue,
    ) -> Self {
        Self {
            speakers,
            conversations,
            ..self
        }
    }

    /// Makes each goal, event, conversation and reply wait until the player has what it takes.
    pub(crate) fn require_costs(&mut self) {
        for (_, goal) in self.goals.iter_mut() {
            goal.until.require(Condition::can_pay(&goal.effects));
        }
        for (_, event) in self.events.iter_mut() {
            event.when.require(Condition::can_pay(&event.effects));
        }
        for (id, conversation) in self.conversations.iter_mut() {
            conversation.when.require(conversation.can_pay(id));
            for reply in &mut conversation.replies {
                reply.when.require(Condition::can_pay(&reply.effects));
            }
        }
    }

    /// Those that a speaker brings up, in the order in which they are tried.
    pub fn conversations_of(
        &self,
        speaker: SpeakerId,
    ) -> impl Iterator<Item = (ConversationId, &Conversation)> {
        let all = self.conversations.iter();
        all.filter(move |(_, conversation)| conversation.speaker == speaker && !conversation.aside)
    }

    /// The goal with the last milestone. Those after it are for after the credits.
    pub fn ending(&self) -> Option<GoalId> {
        let milestones = self
            .goals
            .iter()
            .filter(|(_, goal)| goal.milestone.is_some());
        milestones
            .last()
            .or(self.goals.iter().last())
            .map(|(id, _)| id)
    }
}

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
    /// The journal has a copy of its reflection.
    Sketched(PuzzleId),
    Saw(CutsceneId),
    Reached(LevelId),
    Happened(EventId),
    /// A goal's hint, counted from 0.
    Hinted(GoalId, usize),
    Ate,
    Drank,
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
    /// That the player has what the effects take, beyond what they give first.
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

    /// Works out `Always`, `Not`, `All` and `Any`, and asks `test` about the rest.
    pub fn holds(&self, test: &impl Fn(&Self) -> bool) -> bool {
        match self {
            Self::Always => true,
            Self::Not(inner) => !inner.holds(test),
            Self::All(parts) => parts.iter().all(|part| part.holds(test)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(test)),
            plain => test(plain),
        }
    }

    /// As `holds`, where `test` may not know. It is None if that leaves the answer open.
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

    /// Those that `holds` would ask about.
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
    /// By a row.
    GrowPack,
    Tell(ConversationId),
    Play(CutsceneId),
    Begin(SetPieceId),
    RollCredits,
    /// The clock goes straight on to this hour, and finds the player fed and well.
    SkipTo(Hour),
    /// To the object of this name, on any map.
    Travel(ObjectId),
}

/// It happens once, as soon as it can.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryEvent {
    pub when: Condition,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guise {
    #[serde(default)]
    pub when: Condition,
    pub player: SheetId,
    /// Who gives the hints.
    pub guide: SpeakerId,
    /// Where the hearts, the hotbar and what is in hand are put out of sight.
    pub at_peace_in: Option<LandmarkId>,
    /// Otherwise ripples hide the player's reflection.
    #[serde(default)]
    pub is_reflected: bool,
}

/// A nudge, a clue and the answer.
pub const HINTS: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub text: String,
    pub until: Condition,
    pub hints: Vec<String>,
    /// The player may skip it, and it is passed over once they have done what a later milestone
    /// asks.
    #[serde(default)]
    pub optional: bool,
    /// The name of a map object for the pointer to lead to.
    pub toward: Option<ObjectId>,
    /// What to fetch first. A goal that is only to make something needs that recipe's ingredients.
    #[serde(default)]
    pub needs: Vec<Stack>,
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
    pub speaker: SpeakerId,
    /// With one, the journal keeps it among the notes.
    pub title: Option<String>,
    #[serde(default)]
    pub when: Condition,
    /// Its speaker never brings it up. Only an effect, or a prop that `says` it, does.
    #[serde(default)]
    pub aside: bool,
    /// It may be heard again and again.
    #[serde(default)]
    pub repeats: bool,
    /// The speaker goes straight on to their next conversation, if that has news or replies.
    #[serde(default)]
    pub goes_on: bool,
    pub lines: Vec<String>,
    #[serde(default)]
    pub cue: Cue,
    /// These apply the first time that it ends.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// They are offered with the last line.
    #[serde(default)]
    pub replies: Vec<Reply>,
}

impl Conversation {
    /// When its speaker would say it, were no earlier one to apply.
    pub fn applies(&self, id: ConversationId) -> Condition {
        let mut condition = self.when.clone();
        if !self.repeats {
            condition.require(!Condition::Did(Fact::Heard(id)));
        }
        condition
    }

    /// Its effects apply only once, so it is free to hear again.
    pub fn can_pay(&self, id: ConversationId) -> Condition {
        match Condition::can_pay(&self.effects) {
            Condition::Always => Condition::Always,
            cost => Condition::Any(vec![cost, Condition::Did(Fact::Heard(id))]),
        }
    }

    /// To hear it again would promise what it no longer gives.
    pub fn is_only_a_gift(&self) -> bool {
        let gives = self
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Give(_)));
        gives && !self.repeats && self.replies.is_empty()
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    pub text: String,
    #[serde(default)]
    pub when: Condition,
    /// These apply each time that it is chosen.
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
    Hold(ItemId),
    Inventory,
    Crafting,
    Map,
    Journal,
    Pause,
}
