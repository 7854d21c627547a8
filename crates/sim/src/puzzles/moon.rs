//! The moon puzzle: at night the water shows a mirrored order of moon phases. The player turns
//! stones to the true order, and pulls a lever.

use archipelago_content::{
    Fact,
    level::{Role, Rule},
};
use bevy_ecs::prelude::*;

use super::{Board, CurrentAttempt, in_play};
use crate::{
    base::{Facts, Refusal, Report},
    world::{InteractTarget, Surroundings},
};

pub(super) fn judge(
    chosen: Res<InteractTarget>,
    board: Board,
    facts: Res<Facts>,
    around: Surroundings,
    current_attempt: Res<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    if let Some(puzzle) = current_attempt.puzzle(around.level())
        && matches!(puzzle.rule, Rule::Moon { .. })
        && around.clock.is_night(&around.content.tuning.day)
        && !facts.contains(&Fact::Sketched(puzzle.id))
    {
        reports.write(Report::PuzzleSketched(puzzle.id));
    }

    let Some((lever, at)) = chosen.piece(Role::Lever) else {
        return;
    };
    let Some(puzzle) = in_play(around.level(), &facts, lever) else {
        return;
    };
    let Rule::Moon { answer, missing } = &puzzle.rule else {
        return;
    };
    let marks = puzzle
        .pieces_of(Role::Dial)
        .zip(answer)
        .map(|(dial, &phase)| (board.setting(dial) == phase, dial.at));
    let is_solved = marks.clone().all(|(is_right, _)| is_right);
    // A puzzle with no missing moon is a tutorial, and marks each stone right or wrong. That would
    // give the other puzzles away.
    if is_solved || missing.is_none() {
        reports.write_batch(marks.map(|(is_right, at)| Report::Marked { is_right, at }));
    } else {
        reports.write(Report::Marked {
            is_right: false,
            at,
        });
    }
    reports.write(
        match (is_solved, facts.contains(&Fact::Sketched(puzzle.id))) {
            (true, _) => Report::PuzzleSolved(puzzle.id),
            (false, true) => Report::PuzzleFailed,
            (false, false) => Report::Refused(Refusal::NeedsNight),
        },
    );
}
