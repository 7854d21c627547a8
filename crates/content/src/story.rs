//! The story as data: its goals, side tasks, events and lessons.

use serde::Deserialize;

use crate::{
    Condition, Conversation, ConversationId, CutsceneId, Effect, EventId, Fact, GoalId, ItemId,
    LandmarkId, LessonId, ObjectId, SheetId, Speaker, SpeakerId, Stack, Table, Words,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// The cutscene that plays at the start of a new game.
    pub opening: Option<CutsceneId>,
    /// The goals, in the order in which the player gets them.
    pub goals: Table<GoalId, Goal>,
    /// The goal text shown once every goal is met.
    pub afterwards: Words,
    #[serde(skip)]
    pub speakers: Table<SpeakerId, Speaker>,
    /// A speaker says the first of their conversations that applies.
    #[serde(skip)]
    pub conversations: Table<ConversationId, Conversation>,
    /// The tutorial's key prompts.
    pub lessons: Table<LessonId, Lesson>,
    pub events: Table<EventId, StoryEvent>,
    /// Side tasks, which the journal lists. Each is also two events: its beginning and its end.
    #[serde(default)]
    pub tasks: Table<EventId, SideTask>,
    /// The player's appearance and guide at each stage of the story. The first whose `when` holds
    /// applies.
    pub guises: Vec<Guise>,
    /// Sections of the cast list, each a heading and its lines, as in `credits`. The cast has
    /// spoilers, so the title screen leaves it out.
    pub cast: Vec<(Words, Vec<Words>)>,
    pub credits: Vec<(Words, Vec<Words>)>,
}

/// The contents of `dialogue.ron`, which are merged into the `Story`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dialogue {
    speakers: Table<SpeakerId, Speaker>,
    conversations: Table<ConversationId, Conversation>,
}

impl Story {
    /// Adds the dialogue, and spells out wares as replies and side tasks as events.
    pub(crate) fn with(mut self, dialogue: Dialogue) -> Result<Self, String> {
        self.speakers = dialogue.speakers;
        self.conversations = dialogue.conversations;
        for (_, conversation) in self.conversations.iter_mut() {
            conversation.repeats |= !conversation.wares.is_empty();
            let wares = conversation
                .wares
                .drain(..)
                .map(|ware| ware.into_reply(conversation.speaker));
            conversation.replies.extend(wares);
        }
        for (id, task) in self.tasks.iter() {
            let beginning = SideTask::beginning(id);
            self.events.insert(
                beginning,
                StoryEvent {
                    when: task.when.clone(),
                    effects: Vec::new(),
                },
            )?;
            let when = Condition::All(vec![
                Condition::Did(Fact::Happened(beginning)),
                task.until.clone(),
            ]);
            self.events.insert(
                id,
                StoryEvent {
                    when,
                    effects: task.effects.clone(),
                },
            )?;
        }
        Ok(self)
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
    pub text: Words,
    pub until: Condition,
    pub hints: Vec<Words>,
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
pub struct Lesson {
    pub control: Control,
    #[serde(default)]
    pub when: Condition,
    #[serde(default)]
    pub label: Words,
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SideTask {
    pub text: Words,
    /// More about it, for the journal.
    pub about: Option<Words>,
    /// When it comes into the journal.
    #[serde(default)]
    when: Condition,
    until: Condition,
    #[serde(default)]
    effects: Vec<Effect>,
}

impl SideTask {
    /// The event of a task's beginning. The event of its end has the task's own name.
    pub fn beginning(task: EventId) -> EventId {
        EventId::new(&format!("{task} begun"))
    }
}
