//! The boss fight. The boss is an ordinary creature with phases, so this only tracks the result.

use archipelago_content::{Content, Rules};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{AttemptJudge, SetPieceRun, SetPieceState};
use crate::{
    base::{Clock, Vitals},
    creatures::Creature,
};

/// How long the boss ignores the player at the start, so that they can get their bearings.
const TICKS_OF_GRACE: u64 = 60;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossFight {
    /// The furthest phase reached, counted from 0.
    pub phase: u8,
}

/// Lowers a newly spawned boss's health to the start of the phase that the fight resumes in.
pub(crate) fn resume_phase(
    run: Res<SetPieceRun>,
    content: Res<Content>,
    clock: Res<Clock>,
    mut creatures: Query<&mut Creature>,
) {
    let (SetPieceState::Boss(duel), &Rules::Boss(kind)) = (&run.state, run.rules(&content)) else {
        return;
    };
    let species = &content.creatures[kind];
    for mut boss in creatures
        .iter_mut()
        .filter(|creature| creature.kind == kind)
    {
        boss.health = (1..=boss.health)
            .rfind(|&health| species.phase_at(health) >= Some(duel.phase))
            .unwrap_or(boss.health);
        boss.ignores_player_until = Clock(clock.0 + TICKS_OF_GRACE);
    }
}

pub(super) fn play(
    mut run: ResMut<SetPieceRun>,
    creatures: Query<&Creature>,
    mut vitals: ResMut<Vitals>,
    content: Res<Content>,
    mut judge: AttemptJudge,
) {
    let (&Rules::Boss(kind), ticks) = (run.rules(&content), run.ticks) else {
        return;
    };
    let health = creatures
        .iter()
        .filter(|creature| creature.kind == kind)
        .map(|boss| boss.health)
        .max();
    if let (SetPieceState::Boss(duel), Some(phase)) = (
        &mut run.state,
        health.and_then(|health| content.creatures[kind].phase_at(health)),
    ) {
        duel.phase = phase;
    }
    if health == Some(0) && run.outcome.is_none() {
        // A blow that lands in the same tick as the winning one doesn't kill.
        vitals.half_hearts = vitals.half_hearts.max(1);
    }
    if health == Some(0) || vitals.half_hearts == 0 {
        judge.end(&mut run, health == Some(0), ticks);
    }
}
