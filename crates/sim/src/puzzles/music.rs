//! The columns play a tune that grows a note at a time, and the player repeats it on the stones.

use archipelago_content::{
    Puzzle, PuzzleRates,
    level::{NOTES, Role, Rule},
};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::CurrentAttempt;
use crate::{
    base::{Clock, NoteSource, Report},
    world::{InteractTarget, PropInstance, Surroundings},
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TuneProgress {
    /// The number of rounds completed. `played` counts the correct notes in the current round.
    rounds: usize,
    pub played: usize,
    /// When the columns next play the round, or a prompt comes.
    cue_at: Clock,
    /// Whether the player is expected to play, as opposed to waiting for the tune or hearing it.
    pub is_players_turn: bool,
}

impl TuneProgress {
    pub(super) fn new(now: Clock, rates: &PuzzleRates) -> Self {
        Self {
            rounds: 0,
            played: 0,
            cue_at: now.after(rates.between_rounds),
            is_players_turn: false,
        }
    }

    /// The notes of this round.
    pub fn round<'a>(&self, puzzle: &'a Puzzle, rates: &PuzzleRates) -> &'a [u8] {
        match &puzzle.rule {
            Rule::Music {
                tune,
                prompted: true,
            } => tune,
            Rule::Music { tune, .. } => {
                &tune[..rates
                    .first_round
                    .get()
                    .saturating_add(self.rounds)
                    .min(tune.len())]
            }
            _ => &[],
        }
    }
}

pub(super) fn play(
    chosen: Res<InteractTarget>,
    stones: Query<&PropInstance>,
    around: Surroundings,
    mut current_attempt: ResMut<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    let struck = chosen.piece(Role::Key).and_then(|(_, at)| {
        let variant = stones.get((**chosen)?.thing?.1).ok()?.variant;
        Some(((variant as usize % NOTES) as u8, at))
    });
    reports.write_batch(struck.map(|(note, at)| Report::NoteSounded {
        note,
        by: NoteSource::Key,
        at,
    }));

    let (Some(puzzle), Some(attempt)) = (
        current_attempt.puzzle(around.level()),
        &mut current_attempt.0,
    ) else {
        return;
    };
    let Rule::Music { tune, prompted } = &puzzle.rule else {
        return;
    };
    let tune_progress = &mut attempt.tune_progress;
    let now = *around.clock;
    let rates = &around.content.tuning.puzzles;
    let round = tune_progress.round(puzzle, rates);
    let patience = if *prompted {
        rates.prompts_after
    } else {
        rates.replays_after
    };
    let sound = |note: u8, by| {
        let pipe = puzzle
            .pieces_of(Role::Pipe)
            .find(|pipe| pipe.variant == u32::from(note));
        pipe.map(|pipe| Report::NoteSounded {
            note,
            by,
            at: pipe.at,
        })
    };
    tune_progress.played %= round.len();
    tune_progress.is_players_turn |= *prompted;

    match struck {
        Some((note, at)) if note == round[tune_progress.played] => {
            tune_progress.played += 1;
            tune_progress.cue_at = now.after(patience);
            tune_progress.is_players_turn = true;
            if tune_progress.played == round.len() {
                *tune_progress = TuneProgress {
                    rounds: tune_progress.rounds.saturating_add(1),
                    ..TuneProgress::new(now, rates)
                };
                reports.write(Report::Marked { is_right: true, at });
                reports.write_batch(
                    (round.len() == tune.len()).then_some(Report::PuzzleSolved(puzzle.id)),
                );
            }
        }
        Some(_) if *prompted => tune_progress.cue_at = now.after(rates.beat),
        Some((_, at)) => {
            *tune_progress = TuneProgress {
                rounds: tune_progress.rounds,
                ..TuneProgress::new(now, rates)
            };
            reports.write(Report::Marked {
                is_right: false,
                at,
            });
        }
        None if now < tune_progress.cue_at => {}
        None if *prompted => {
            tune_progress.cue_at = now.after(patience);
            reports.write_batch(sound(round[tune_progress.played], NoteSource::Prompt));
        }
        None => {
            let ticks = now.ticks_since(tune_progress.cue_at);
            let beat = rates.beat.ticks();
            tune_progress.played = 0;
            tune_progress.is_players_turn = false;
            match round.get((ticks / beat) as usize) {
                Some(&note) => {
                    _ = reports.write_batch(
                        sound(note, NoteSource::Pipe).filter(|_| ticks.is_multiple_of(beat)),
                    )
                }
                None => {
                    (tune_progress.cue_at, tune_progress.is_players_turn) =
                        (now.after(patience), true)
                }
            }
        }
    }
}
