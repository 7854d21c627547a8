//! Speakers, their conversations and their wares.

use serde::Deserialize;

use crate::{Condition, ConversationId, Cue, Effect, Fact, FlagId, SpeakerId, Stack, Words};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Speaker {
    pub name: Words,
    /// The verb shown in the interaction prompt.
    pub verb: Words,
    /// A clip of the `portraits` sheet.
    pub portrait: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Conversation {
    pub speaker: SpeakerId,
    /// If set, the journal lists the conversation among the notes under this title.
    pub title: Option<Words>,
    /// What the journal calls it among the talks. The default is its first line.
    pub topic: Option<Words>,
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
    pub lines: Vec<Words>,
    #[serde(default)]
    pub cue: Cue,
    /// The effects applied the first time that the conversation ends.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The replies offered with the last line.
    #[serde(default)]
    pub replies: Vec<Reply>,
    /// What the speaker trades. They are moved among the `replies` on loading.
    #[serde(default)]
    pub(crate) wares: Vec<Ware>,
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
    pub text: Words,
    #[serde(default)]
    pub when: Condition,
    /// The effects applied each time that the reply is chosen.
    pub effects: Vec<Effect>,
    /// What the reply buys, if it stands for one of the conversation's `wares`.
    #[serde(skip)]
    pub ware: Option<Ware>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub sells: Stack,
    pub price: Vec<Stack>,
    /// When it is on show, whether or not the player can pay.
    #[serde(default)]
    pub when: Condition,
    /// Whether the trader has only one.
    #[serde(default)]
    once: bool,
}

impl Ware {
    pub(crate) fn into_reply(mut self, trader: SpeakerId) -> Reply {
        let mut effects = Vec::from_iter(self.price.iter().copied().map(Effect::Take));
        effects.push(Effect::Give(self.sells));
        if self.once {
            let flag = FlagId::new(&format!("bought {} from {trader}", self.sells.item));
            self.when.require(!Condition::Did(Fact::Flag(flag)));
            effects.push(Effect::Set(flag));
        }
        Reply {
            text: format!("buy {}", self.sells.item).as_str().into(),
            when: self.when.clone(),
            effects,
            ware: Some(self),
        }
    }
}
