//! Dialogue: starts queued conversations, cutscenes and credits, advances them, and closes modals.

use std::collections::VecDeque;

use archipelago_content::{Content, Moment, Stance};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        AddTickSystems, Clock, Intent, Modal, Player, PlayerCommand, Progress, Report, TickPhase,
        has_commands,
    },
    creatures::Creature,
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, advance_dialogue.run_if(has_commands));
}

/// The queue of scenes to show once the player is in control and nothing else is open.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Scenes(VecDeque<Modal>);

pub(crate) fn begin_scene(
    intent: Res<Intent>,
    mut player: Single<&mut Player>,
    creatures: Query<&Creature>,
    clock: Res<Clock>,
    content: Res<Content>,
    mut scenes: ResMut<Scenes>,
    mut modal: ResMut<Modal>,
    mut reports: MessageWriter<Report>,
) {
    if *modal == Modal::Closed
        && player.is_in_control()
        && !intent.paused
        && let Some(scene) = scenes.pop_front()
    {
        *modal = scene;
        // The scene interrupts a fight, so make the player briefly invulnerable after it.
        if creatures
            .iter()
            .any(|creature| creature.stance == Stance::Attack)
        {
            player.invulnerable_until = clock.after(content.tuning.combat.safety_after_scene);
        }
        if let Modal::Talk { conversation, .. } = scene {
            reports.write(Report::ConversationBegan(conversation));
        }
    }
}

fn advance_dialogue(
    intent: Res<Intent>,
    progress: Progress,
    mut modal: ResMut<Modal>,
    mut reports: MessageWriter<Report>,
) {
    for &command in &intent.commands {
        let reply = match (command, *modal) {
            (PlayerCommand::Continue, showing)
                if let Some(next) = showing.next_line(&progress.content) =>
            {
                *modal = next;
                continue;
            }
            (PlayerCommand::Reply(chosen), Modal::Talk { conversation, .. })
                if progress
                    .situation()
                    .replies(conversation)
                    .any(|(number, _)| number == chosen) =>
            {
                Some(Report::Replied(conversation, chosen))
            }
            (PlayerCommand::Continue, Modal::Chest(_) | Modal::Fire(_) | Modal::Station(_))
            | (_, Modal::Briefing | Modal::Verdict) => {
                continue;
            }
            (PlayerCommand::Continue | PlayerCommand::Leave, _) => None,
            _ => continue,
        };
        // Skipping to the end still counts as hearing it, so that no gift is missed.
        reports.write_batch(ending_of(*modal).into_iter().chain(reply));
        // A trader's wares stay on show. Whether the player can pay again is known in the next tick.
        if let Some(Report::Replied(id, number)) = reply
            && progress.content.story.conversations[id].replies[number]
                .ware
                .is_some()
        {
            return;
        }
        *modal = Modal::Closed;
    }
}

fn ending_of(modal: Modal) -> Option<Report> {
    match modal {
        Modal::Talk { conversation, .. } => Some(Report::ConversationEnded(conversation)),
        Modal::Cutscene { cutscene, .. } => Some(Report::CutsceneEnded(cutscene)),
        Modal::Credits => Some(Report::CreditsEnded),
        Modal::Chest(_) => Some(Report::Cue(Moment("CloseChest"))),
        Modal::Closed | Modal::Fire(_) | Modal::Station(_) | Modal::Briefing | Modal::Verdict => {
            None
        }
    }
}
