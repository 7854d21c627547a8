//! The modal state: which chest, fire, dialogue or set-piece screen the player has open.

use archipelago_content::{Content, ConversationId, CutsceneId};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::location::ThingId;

/// What is open over the world. Anything but `Closed` pauses it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Modal {
    #[default]
    #[serde(rename = "World")]
    Closed,
    Chest(ThingId),
    /// A fire or a bed.
    Fire(ThingId),
    Station(ThingId),
    Talk {
        conversation: ConversationId,
        line: usize,
    },
    /// A cutscene. `line` counts across all of its shots.
    Cutscene {
        cutscene: CutsceneId,
        line: usize,
    },
    Credits,
    /// The screen before a set piece. `Verdict` is the results screen after it.
    Briefing,
    Verdict,
}

impl Modal {
    /// Whether the conversation or cutscene line that this refers to exists in the content.
    pub(crate) fn is_in(self, content: &Content) -> bool {
        match self {
            Self::Talk { conversation, line } => content
                .story
                .conversations
                .get(conversation)
                .is_some_and(|talk| line < talk.lines.len()),
            Self::Cutscene { cutscene, line } => content
                .cutscenes
                .get(cutscene)
                .is_some_and(|cutscene| line < cutscene.lines().count()),
            Self::Closed
            | Self::Chest(_)
            | Self::Fire(_)
            | Self::Station(_)
            | Self::Credits
            | Self::Briefing
            | Self::Verdict => true,
        }
    }

    pub fn next_line(mut self, content: &Content) -> Option<Self> {
        let (Self::Talk { line, .. } | Self::Cutscene { line, .. }) = &mut self else {
            return None;
        };
        *line += 1;
        self.is_in(content).then_some(self)
    }
}
