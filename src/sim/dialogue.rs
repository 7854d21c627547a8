//! Hearing a conversation out, and leaving whatever has the player's attention.

use bevy::prelude::*;

use super::{Attention, Command, Intent, Report, Step, Tick};
use crate::content::Content;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, move_on.in_set(Step::Dialogue));
}

fn move_on(
    intent: Res<Intent>,
    content: Res<Content>,
    mut attention: ResMut<Attention>,
    mut reports: MessageWriter<Report>,
) {
    for command in &intent.commands {
        *attention = match (command, *attention) {
            (Command::Continue, Attention::Talk { conversation, line })
                if line + 1 < content.story.conversations[conversation].lines.len() =>
            {
                Attention::Talk { conversation, line: line + 1 }
            }
            // Skipping to the end still counts as hearing it, so that no gift is missed.
            (Command::Continue | Command::Leave, Attention::Talk { conversation, .. }) => {
                reports.write(Report::ConversationEnded(conversation));
                Attention::World
            }
            (Command::Leave, Attention::Chest(_)) => {
                reports.write(Report::ChestClosed);
                Attention::World
            }
            (Command::Leave, _) => Attention::World,
            _ => continue,
        };
    }
}
