//! What all puzzles share: the attempt that the player is making, turning pieces, and starting
//! again. Each kind's rule has a file of its own.

pub mod blocks;
mod chests;
pub mod ice;
pub mod mirrors;
mod moon;
pub mod music;

use std::collections::VecDeque;

use archipelago_content::{
    Fact, Level, Moment, Puzzle, PuzzleId,
    level::{Piece, Role, Rule},
};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{prelude::*, system::SystemParam};
use bevy_math::prelude::*;
use bevy_utils::default;
use serde::{Deserialize, Serialize};

use self::{blocks::Push, music::TuneProgress};
use crate::{
    base::{
        Activity, AddTickSystems, Clock, Facts, Intent, Player, PlayerCommand, Position, Report,
        ThingId, TickPhase,
    },
    is_on_an_island,
    world::{InteractTarget, PropState, PuzzlePiece, Surroundings, Target, Verb},
};

/// The margin around a puzzle within which its pieces can be operated. An attempt ends once the
/// player is this far outside the area that starts it.
const MARGIN: f32 = 24.0;

pub(crate) fn plugin(app: &mut App) {
    let rules = (
        music::play,
        chests::open,
        moon::judge,
        blocks::push,
        blocks::take_back,
        blocks::judge,
        ice::judge,
        mirrors::judge,
    );
    app.add_tick_systems(
        TickPhase::Consequences,
        (follow_the_player, turn, rules.chain()).run_if(is_on_an_island),
    );
}

type MovablePieces<'w, 's> = Query<
    'w,
    's,
    (
        &'static ThingId,
        &'static mut Position,
        &'static mut PropState,
    ),
    (With<PuzzlePiece>, Without<Player>),
>;

/// The state of the player's attempt at an unsolved puzzle.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    /// Where the player entered. Resetting a room puzzle returns them here.
    #[serde(rename = "doorstep")]
    pub entry_point: Vec2,
    /// For how many ticks the player has been pushing against a block.
    leaning: u64,
    /// The undo history of block pushes, latest first.
    #[serde(default)]
    pub pushes: VecDeque<Push>,
    /// When a block that is sliding over ice comes to rest. Until then, no other moves and the room isn't judged.
    #[serde(default)]
    settles_at: Clock,
    #[serde(rename = "recital")]
    pub tune_progress: TuneProgress,
}

/// The puzzle attempt in progress, or `None` while the player is at no puzzle.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut)]
pub struct CurrentAttempt(pub Option<Attempt>);

impl CurrentAttempt {
    pub fn puzzle<'a>(&self, level: &'a Level) -> Option<&'a Puzzle> {
        let id = self.as_ref()?.puzzle;
        level.puzzles.iter().find(|puzzle| puzzle.id == id)
    }
}

pub fn is_open(puzzle: &Puzzle, facts: &Facts) -> bool {
    facts.allow(&puzzle.when) && !facts.contains(&Fact::Solved(puzzle.id))
}

/// The puzzles that a thing is a piece of.
pub fn having(level: &Level, thing: ThingId) -> impl Iterator<Item = &Puzzle> {
    let has_it = move |puzzle: &&Puzzle| {
        puzzle
            .pieces
            .iter()
            .any(|piece| ThingId::Mapped(piece.object) == thing)
    };
    level.puzzles.iter().filter(has_it)
}

/// The available, unsolved puzzle that a thing is a piece of.
pub fn in_play<'a>(level: &'a Level, facts: &Facts, thing: ThingId) -> Option<&'a Puzzle> {
    having(level, thing).find(|puzzle| is_open(puzzle, facts))
}

/// A system parameter that reads the current positions and settings of puzzle pieces.
#[derive(SystemParam)]
pub struct Board<'w, 's> {
    pieces:
        Query<'w, 's, (&'static ThingId, &'static Position, &'static PropState), With<PuzzlePiece>>,
}

impl Board<'_, '_> {
    fn find(&self, piece: &Piece) -> Option<(&ThingId, &Position, &PropState)> {
        self.pieces
            .iter()
            .find(|(id, ..)| **id == ThingId::Mapped(piece.object))
    }

    /// The piece's current position, or `None` if its `when` keeps it despawned.
    pub fn position(&self, piece: &Piece) -> Option<Vec2> {
        self.find(piece).map(|(_, at, _)| at.0)
    }

    pub fn setting(&self, piece: &Piece) -> u8 {
        setting(
            piece.role,
            piece.variant,
            self.find(piece).map_or(0, |(.., state)| state.turns),
        )
    }
}

/// The phase that a dial shows, or the way that a mirror lies.
pub fn setting(role: Role, variant: u32, turns: u8) -> u8 {
    turns.wrapping_add(variant as u8) % role.settings()
}

fn follow_the_player(
    player: Single<(&mut Player, &mut Position)>,
    mut pieces: MovablePieces,
    intent: Res<Intent>,
    facts: Res<Facts>,
    around: Surroundings,
    mut current_attempt: ResMut<CurrentAttempt>,
    mut reports: MessageWriter<Report>,
) {
    let (mut player, mut position) = player.into_inner();
    let level = around.level();
    let at = position.0;
    let now = *around.clock;
    let rates = &around.content.tuning.puzzles;
    let is_at = |puzzle: &Puzzle, slack: f32| {
        let margin = if puzzle.rule.is_a_room() {
            slack
        } else {
            slack + MARGIN
        };
        puzzle.area.bounds().inflate(margin).contains(at) && is_open(puzzle, &facts)
    };
    let mut put_back = |puzzle: &Puzzle| {
        for (id, mut position, mut state) in &mut pieces {
            if let Some(piece) = puzzle
                .pieces
                .iter()
                .find(|piece| ThingId::Mapped(piece.object) == *id)
            {
                position.0 = piece.at;
                state.turns = 0;
                state.shift = default();
            }
        }
    };
    let attempt = |puzzle: &Puzzle, entry_point| Attempt {
        puzzle: puzzle.id,
        entry_point,
        leaning: 0,
        pushes: default(),
        settles_at: default(),
        tune_progress: TuneProgress::new(now, rates),
    };

    let attempted = current_attempt.puzzle(level);
    let entry_point = current_attempt.0.as_ref().map_or(at, |old| old.entry_point);
    match attempted {
        Some(puzzle) if is_at(puzzle, MARGIN) => {
            if intent.has(PlayerCommand::Reset) && player.is_in_control() {
                put_back(puzzle);
                if puzzle.rule.is_a_room() {
                    player.begin(Activity::Free, now);
                    position.0 = entry_point;
                    player.velocity = Vec2::ZERO;
                }
                current_attempt.0 = Some(attempt(puzzle, entry_point));
                reports.write(Report::Cue(Moment("Reset")));
            }
        }
        _ => {
            // Reset abandoned blocks, or one left in the doorway could keep the player out for
            // good.
            let abandoned =
                attempted.filter(|puzzle| puzzle.rule == Rule::Blocks && is_open(puzzle, &facts));
            if let Some(puzzle) = abandoned {
                put_back(puzzle);
            }
            current_attempt.0 = level
                .puzzles
                .iter()
                .find(|puzzle| is_at(puzzle, 0.0))
                .map(|puzzle| attempt(puzzle, at));
        }
    }
}

/// Turns a dial or a mirror one step, backward while Dive is held.
fn turn(
    intent: Res<Intent>,
    chosen: Res<InteractTarget>,
    mut states: Query<&mut PropState>,
    mut reports: MessageWriter<Report>,
) {
    if let Some(Target {
        thing: Some((thing, entity)),
        at,
        verb: Verb::Work(role),
    }) = **chosen
        && let Ok(mut state) = states.get_mut(entity)
    {
        let step = if intent.diving {
            role.settings() - 1
        } else {
            1
        };
        state.turns = state.turns.wrapping_add(step) % role.settings();
        reports.write(Report::PieceWorked { thing, role, at });
    }
}

impl InteractTarget {
    /// The piece of this role that the player operates in this tick, and its position.
    fn piece(&self, role: Role) -> Option<(ThingId, Vec2)> {
        let target = self.filter(|target| target.verb == Verb::Work(role))?;
        Some((target.thing?.0, target.at))
    }
}
