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
    /// The cutscene that plays at the start of a new game.
    pub opening: Option<CutsceneId>,
    /// The goals, in the order in which the player gets them.
    pub goals: Table<GoalId, Goal>,
    /// The goal text shown once every goal is met.
    pub afterwards: String,
    #[serde(skip)]
    pub speakers: Table<SpeakerId, Speaker>,
    /// A speaker says the first of their conversations that applies.
    #[serde(skip)]
    pub conversations: Table<ConversationId, Conversation>,
    /// The tutorial's key prompts.
    pub lessons: Table<LessonId, Lesson>,
    pub events: Table<EventId, StoryEvent>,
    /// The player's appearance and guide at each stage of the story. The first whose `when` holds
    /// applies.
    pub guises: Vec<Guise>,
    /// Sections of the cast list, each a heading and its lines, as in `credits`. The cast has
    /// spoilers, so the title screen leaves it out.
    pub cast: Vec<(String, Vec<String>)>,
    pub credits: Vec<(String, Vec<String>)>,
}

/// The contents of `dialogue.ron`, which are merged into the `Story`.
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

    /// Adds to the condition of each goal, event, conversation and reply that the player has the
    /// items that its effects take.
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

    /// The conversations that a speaker can start, in the order in which they are tried.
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
    /// The journal has a sketch of this moon puzzle's reflection.
    Sketched(PuzzleId),
    Saw(CutsceneId),
    Reached(LevelId),
    Happened(EventId),
    /// The player asked for this hint of a goal, counted from 0.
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

/// A one-off trigger: its effects apply as soon as `when` holds.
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
    /// A landmark in which needs don't drain, and the hearts, hotbar and held item are hidden.
    pub at_peace_in: Option<LandmarkId>,
    /// Whether water shows the player's reflection. Otherwise ripples hide it.
    #[serde(default)]
    pub is_reflected: bool,
}

/// The number of hints for each goal: a nudge, a clue and the answer.
pub const HINTS: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub text: String,
    pub until: Condition,
    pub hints: Vec<String>,
    /// Whether the player may skip the goal. It is also skipped once a later milestone's condition
    /// holds.
    #[serde(default)]
    pub optional: bool,
    /// The name of a map object for the pointer to lead to.
    pub toward: Option<ObjectId>,
    /// The items to collect first. If empty, a goal to craft something uses that recipe's
    /// ingredients.
    #[serde(default)]
    pub needs: Vec<Stack>,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The goal's name for `autoplay --until`, which makes it a milestone.
    pub milestone: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    pub name: String,
    /// The verb shown in the interaction prompt.
    pub verb: String,
    /// A clip of the `portraits` sheet.
    pub portrait: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    pub speaker: SpeakerId,
    /// If set, the journal lists the conversation among the notes under this title.
    pub title: Option<String>,
    #[serde(default)]
    pub when: Condition,
    /// Whether only an effect, or a prop that `says` it, can start it. Its speaker never does.
    #[serde(default)]
    pub aside: bool,
    /// Whether the conversation can be heard more than once.
    #[serde(default)]
    pub repeats: bool,
    /// Whether the speaker goes straight on to their next conversation, if that doesn't repeat or
    /// has replies.
    #[serde(default)]
    pub goes_on: bool,
    pub lines: Vec<String>,
    #[serde(default)]
    pub cue: Cue,
    /// The effects applied the first time that the conversation ends.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The replies offered with the last line.
    #[serde(default)]
    pub replies: Vec<Reply>,
}

impl Conversation {
    /// The condition under which its speaker would start it, if no earlier conversation applied.
    pub fn applies(&self, id: ConversationId) -> Condition {
        let mut condition = self.when.clone();
        if !self.repeats {
            condition.require(!Condition::Did(Fact::Heard(id)));
        }
        condition
    }

    /// The condition that the player can pay for its effects. They apply only once, so a repeat is
    /// free.
    pub fn can_pay(&self, id: ConversationId) -> Condition {
        match Condition::can_pay(&self.effects) {
            Condition::Always => Condition::Always,
            cost => Condition::Any(vec![cost, Condition::Did(Fact::Heard(id))]),
        }
    }

    /// Whether this is a one-off gift with no replies. Repeating it would promise what it no longer
    /// gives.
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
    /// The effects applied each time that the reply is chosen.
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
    /// The hotbar key of the slot with this item. The prompt shows until the item is held.
    Hold(ItemId),
    Inventory,
    Crafting,
    Map,
    Journal,
    Pause,
}
