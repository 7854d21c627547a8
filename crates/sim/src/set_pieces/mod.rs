//! What all set pieces share: the stopwatch, the assist and the best results. Each one's rules have
//! a file of their own. Going to a course and back is in `travel`.

pub mod boss;
pub mod dunes;
pub mod helm;
pub mod round_up;
pub mod storm;

use std::collections::BTreeMap;

use archipelago_content::{Content, Rules, SetPieceId, TICK_SECONDS};
use bevy_app::prelude::*;
use bevy_derive::{Deref, DerefMut};
use bevy_ecs::{prelude::*, system::SystemParam};
use serde::{Deserialize, Serialize};

use self::{boss::BossFight, dunes::Ride, round_up::Herd, storm::Boat};
use crate::base::{
    Activity, AddTickSystems, Assists, Clock, Modal, Pack, Place, Player, Report, TickPhase, Vitals,
};

/// The delay from the end of an attempt to the results screen, so that the player sees the ending.
const TICKS_BEFORE_VERDICT: u64 = 100;

pub(crate) fn plugin(app: &mut App) {
    let rules = (
        round_up::play,
        dunes::play,
        boss::play,
        storm::play,
        run_stopwatch,
    );
    app.add_tick_systems(
        TickPhase::Consequences,
        rules.run_if(resource_exists::<SetPieceRun>),
    );
}

/// Takes the player to a set piece's course.
#[derive(Event)]
pub(crate) struct BeginSetPiece(pub SetPieceId);

/// The set-piece attempt in progress. This resource exists only during one.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetPieceRun {
    pub piece: SetPieceId,
    /// The stopwatch: ticks elapsed in this attempt.
    pub ticks: u64,
    pub assists: Assists,
    pub outcome: Option<AttemptResult>,
    pub state: SetPieceState,
    pub(crate) sky: Clock,
    pub(crate) before: ReturnState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum SetPieceState {
    RoundUp(Herd),
    DuneRun(Ride),
    Boss(BossFight),
    Storm(Boat),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttemptResult {
    pub is_won: bool,
    /// A score or, for a race, ticks.
    pub result: u64,
    pub is_best: bool,
    pub at: Clock,
}

#[derive(Resource, Clone, Debug, Default, Deref, DerefMut, Serialize, Deserialize)]
pub struct Records(BTreeMap<SetPieceId, Record>);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub is_won: bool,
    /// The best result among wins without an assist.
    pub best: Option<u64>,
    failures: u8,
    pub wants_assist: bool,
}

impl Records {
    pub fn of(&self, piece: SetPieceId) -> Record {
        self.get(&piece).copied().unwrap_or_default()
    }
}

impl Record {
    pub fn offers_assist(self, content: &Content) -> bool {
        self.failures >= content.tuning.combat.assist_after
    }

    pub(crate) fn fail(&mut self) {
        self.failures = self.failures.saturating_add(1);
    }
}

impl SetPieceRun {
    pub fn rules<'a>(&self, content: &'a Content) -> &'a Rules {
        &content.set_pieces[self.piece].rules
    }

    pub fn is_assisted(&self) -> bool {
        self.assists.less_damage || self.assists.no_time_limits
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * TICK_SECONDS
    }

    /// The ticks remaining, or `None` if there is no time limit.
    pub fn ticks_left(&self, content: &Content) -> Option<u64> {
        let limit = content.set_pieces[self.piece]
            .time_limit
            .filter(|_| !self.assists.no_time_limits)?;
        Some(limit.ticks().saturating_sub(self.ticks))
    }
}

/// Whether Use swings and uses items as usual: outside set pieces, and in a boss fight.
pub fn has_hands_free(run: Option<Res<SetPieceRun>>) -> bool {
    run.is_none_or(|run| matches!(run.state, SetPieceState::Boss(_)))
}

pub(crate) fn is_riding(player: Single<&Player>) -> bool {
    player.activity == Activity::Riding
}

/// A system parameter that ends an attempt and updates the set piece's record.
#[derive(SystemParam)]
struct AttemptJudge<'w> {
    content: Res<'w, Content>,
    clock: Res<'w, Clock>,
    records: ResMut<'w, Records>,
    reports: MessageWriter<'w, Report>,
}

impl AttemptJudge<'_> {
    /// Ends the attempt and records its result. Does nothing if it has already ended.
    fn end(&mut self, run: &mut SetPieceRun, is_won: bool, result: u64) {
        if run.outcome.is_some() {
            return;
        }
        let record = self.records.entry(run.piece).or_default();
        let beats = |best| {
            if run.rules(&self.content).is_a_race() {
                result < best
            } else {
                result > best
            }
        };
        let is_best = is_won && !run.is_assisted() && record.best.is_none_or(beats);
        record.best = is_best.then_some(result).or(record.best);
        record.is_won |= is_won;
        if !is_won {
            record.fail();
        }
        run.outcome = Some(AttemptResult {
            is_won,
            result,
            is_best,
            at: *self.clock,
        });
        self.reports.write(Report::SetPieceEnded { is_won });
    }
}

fn run_stopwatch(mut run: ResMut<SetPieceRun>, mut judge: AttemptJudge, mut modal: ResMut<Modal>) {
    let pause = match run.rules(&judge.content) {
        &Rules::Boss(boss) => judge.content.dying(boss).ticks().max(TICKS_BEFORE_VERDICT),
        _ => TICKS_BEFORE_VERDICT,
    };
    match run.outcome {
        Some(outcome) if judge.clock.ticks_since(outcome.at) >= pause => *modal = Modal::Verdict,
        Some(_) => {}
        None if run.ticks_left(&judge.content) == Some(0) => judge.end(&mut run, false, 0),
        None => run.ticks = run.ticks.saturating_add(1),
    }
}

/// The state from before a set piece, which is restored when the player leaves it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReturnState {
    pub(crate) clock: Clock,
    pub(crate) place: Place,
    pub(crate) vitals: Vitals,
    pub(crate) pack: Pack,
    pub(crate) was_won: bool,
    /// The player's destination, if the set piece interrupted a journey.
    #[serde(default)]
    pub(crate) leaving: Option<Place>,
}
