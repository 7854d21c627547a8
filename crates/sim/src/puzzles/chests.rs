//! The chest puzzle: each chest bears a statement. Mimics lie, and bite whoever opens them.

use archipelago_content::level::{Role, Rule};
use bevy_ecs::prelude::*;

use super::{CurrentAttempt, in_play};
use crate::{
    base::{Facts, Report},
    world::{InteractTarget, Surroundings, Verb},
};

pub(super) fn open(
    chosen: Res<InteractTarget>,
    facts: Res<Facts>,
    around: Surroundings,
    current_attempt: Res<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    if let Some((chest, at)) = chosen.piece(Role::Chest)
        && let Some(puzzle) = in_play(around.level(), &facts, chest)
    {
        reports.write_batch([
            Report::Marked { is_right: true, at },
            Report::PuzzleSolved(puzzle.id),
        ]);
    } else if let Some(mimic) = chosen.filter(|target| target.verb == Verb::Disturb)
        && current_attempt
            .puzzle(around.level())
            .is_some_and(|puzzle| puzzle.rule == Rule::Chests)
    {
        reports.write(Report::Marked {
            is_right: false,
            at: mimic.at,
        });
    }
}
