//! Conversations, cutscenes and the credits: beginning them in turn, hearing them out, and leaving
//! whatever has the player's attention.

use std::collections::VecDeque;

use archipelago_content::{Content, Stance};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{Attention, Clock, Command, Intent, Player, Progress, Report, Step, Tick},
    creatures::Creature,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, move_on.in_set(Step::Dialogue));
}

/// What the story has to show, once the player is free to watch.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Scenes(VecDeque<Attention>);

pub(crate) fn begin_scene(
    intent: Res<Intent>,
    mut player: Single<&mut Player>,
    (creatures, clock, content): (Query<&Creature>, Res<Clock>, Res<Content>),
    mut scenes: ResMut<Scenes>,
    mut attention: ResMut<Attention>,
    mut reports: MessageWriter<Report>,
) {
    if *attention == Attention::World
        && player.is_in_control()
        && !intent.paused
        && let Some(scene) = scenes.pop_front()
    {
        *attention = scene;
        // The player didn't ask for it, and needs a moment afterwards to take up a fight again.
        if creatures.iter().any(|creature| creature.stance == Stance::Attack) {
            player.safe_until = clock.after(content.tuning.combat.safety_after_scene);
        }
        if let Attention::Talk { conversation, .. } = scene {
            reports.write(Report::ConversationBegan(conversation));
        }
    }
}

fn move_on(
    intent: Res<Intent>,
    progress: Progress,
    mut attention: ResMut<Attention>,
    mut reports: MessageWriter<Report>,
) {
    for &command in &intent.commands {
        let reply = match (command, *attention) {
            (Command::Continue, showing) if let Some(next) = showing.next_line(&progress.content) => {
                *attention = next;
                continue;
            }
            (Command::Reply(chosen), Attention::Talk { conversation, .. })
                if progress.situation().replies(conversation).any(|(number, _)| number == chosen) =>
            {
                Some(Report::Replied(conversation, chosen))
            }
            (Command::Continue, Attention::Chest(_) | Attention::Fire(_))
            | (_, Attention::Briefing | Attention::Verdict) => continue,
            (Command::Continue | Command::Leave, _) => None,
            _ => continue,
        };
        // Skipping to the end still counts as hearing it, so that no gift is missed.
        reports.write_batch(ending_of(std::mem::take(&mut *attention)).into_iter().chain(reply));
    }
}

fn ending_of(attention: Attention) -> Option<Report> {
    match attention {
        Attention::Talk { conversation, .. } => Some(Report::ConversationEnded(conversation)),
        Attention::Cutscene { cutscene, .. } => Some(Report::CutsceneEnded(cutscene)),
        Attention::Credits => Some(Report::CreditsEnded),
        Attention::Chest(_) => Some(Report::ChestClosed),
        Attention::World | Attention::Fire(_) | Attention::Briefing | Attention::Verdict => None,
    }
}
