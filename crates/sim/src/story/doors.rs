//! Unlocking doors with keys.

use archipelago_content::{Content, Fact};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{effects::StoryEffects, rules::StoryState};
use crate::{
    base::{AddTickSystems, Refusal, TickPhase},
    world::{InteractTarget, Verb, is_interacting},
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Actions, unlock.run_if(is_interacting));
}

fn unlock(chosen: Res<InteractTarget>, content: Res<Content>, mut story: StoryEffects) {
    let Some(Verb::Unlock(lock)) = chosen.map(|target| target.verb) else {
        return;
    };
    if story.situation().holds(&lock.requires()) {
        story.apply(&lock.effects(&content));
        story.learn(Fact::Unlocked(lock.door));
    } else {
        story.handler.refuse(Refusal::Locked(lock.key));
    }
}
