//! Moves a snapshot onto a set piece's course, and back.

use archipelago_content::{Content, LevelId, Rules, SetPiece, SetPieceId, Share};
use bevy_utils::default;

use super::snapshot::Snapshot;
use crate::{
    base::{
        Activity, Assists, Checkpoint, Clock, MAX_CLOCK, Modal, Place, Player, Report,
        facts::fact_of,
    },
    set_pieces::{
        ReturnState, SetPieceRun, SetPieceState, boss::BossFight, dunes::Ride, round_up::Herd,
        storm::Boat,
    },
};

impl Snapshot {
    /// The current island and time or, in a set piece, those that the player will return to.
    pub fn island_and_clock(&self) -> (LevelId, Clock) {
        self.run
            .as_ref()
            .map_or((self.place.island, self.clock), |run| {
                (run.before.place.island, run.before.clock)
            })
    }

    pub(crate) fn start_attempt(
        &mut self,
        piece: SetPieceId,
        before: ReturnState,
        sky: Clock,
        content: &Content,
    ) {
        let SetPiece {
            course: island,
            rules,
            ..
        } = &content.set_pieces[piece];
        let course = &content.levels[*island];
        let (state, activity) = match rules {
            Rules::RoundUp(_) => (SetPieceState::RoundUp(Herd::new(course)), Activity::Free),
            Rules::DuneRun(rules) => (
                SetPieceState::DuneRun(Ride::new(course, rules)),
                Activity::Riding,
            ),
            Rules::Boss(_) => (SetPieceState::Boss(BossFight::default()), Activity::Free),
            Rules::Storm(rules) => (
                SetPieceState::Storm(Boat::new(course, rules)),
                Activity::Riding,
            ),
        };
        self.islands.remove(island);
        self.place = Place {
            island: *island,
            at: course.start,
        };
        self.player = Player::new(activity, self.clock);
        self.hit_stop = default();
        self.pack = before.pack.clone();
        self.vitals = before.vitals.clone();
        self.vitals
            .revive(u8::MAX, Share::FULL, &content.tuning.vitals);
        let assists = self.assists.and(if self.records.of(piece).wants_assist {
            Assists::OFFERED
        } else {
            default()
        });
        self.run = Some(SetPieceRun {
            piece,
            ticks: 0,
            assists,
            outcome: None,
            state,
            sky,
            before,
        });
    }

    pub(crate) fn come_back(&mut self, content: &Content) -> Vec<Report> {
        let Some(SetPieceRun {
            piece,
            before,
            outcome,
            ..
        }) = self.run.take()
        else {
            return Vec::new();
        };
        let is_won = self.records.of(piece).is_won;
        let onward = content
            .set_pieces
            .get(piece)
            .and_then(|piece| content.find(piece.leads_to?))
            .filter(|_| is_won && !before.was_won);
        self.islands.remove(&self.place.island);
        let has_died =
            self.vitals.half_hearts == 0 && !outcome.is_some_and(|outcome| outcome.is_won);
        match onward {
            Some((island, object)) => self.arrive_at(Place {
                island,
                at: object.position,
            }),
            None if has_died => self.place = self.checkpoint.0,
            None => self.place = before.place,
        }
        let activity = before
            .leaving
            .filter(|_| onward.is_none())
            .map_or(Activity::Free, Activity::Leaving);
        self.clock = before.clock.min(MAX_CLOCK);
        self.vitals = before.vitals;
        self.pack = before.pack;
        self.player = Player::new(activity, self.clock);
        self.modal = default();
        self.hit_stop = default();
        let mut reports = vec![Report::SetPieceLeft {
            won: is_won.then_some(piece),
        }];
        if onward.is_some() {
            self.checkpoint = Checkpoint(self.place);
            reports.push(Report::IslandReached(self.place.island));
        }
        reports
    }

    /// Leaves the set piece if its state is invalid, as it can be after an edit to content or a
    /// save.
    pub(crate) fn leave_unplayable_set_piece(&mut self, content: &Content) {
        let is_playable = |run: &SetPieceRun| {
            let piece = content
                .set_pieces
                .get(run.piece)
                .filter(|piece| piece.course == self.place.island);
            piece.is_some_and(|piece| {
                let area = content.levels[piece.course].terrain.area();
                run.sky <= MAX_CLOCK
                    && match (&run.state, &piece.rules) {
                        (SetPieceState::RoundUp(herd), Rules::RoundUp(rules)) => {
                            herd.is_valid(area, rules)
                        }
                        (SetPieceState::DuneRun(ride), Rules::DuneRun(_)) => ride.is_valid(),
                        (SetPieceState::Boss(_), Rules::Boss(_)) => true,
                        (SetPieceState::Storm(boat), Rules::Storm(_)) => boat.is_valid(area),
                        _ => false,
                    }
            })
        };
        if self.run.as_ref().is_some_and(|run| !is_playable(run)) {
            // No tick is running to read the reports, so record their facts here: a win must count.
            for report in self.come_back(content) {
                if let Some(fact) = fact_of(report, content) {
                    self.facts.insert(fact);
                }
            }
        }
        if self.run.is_none() && self.player.activity == Activity::Riding {
            self.player.activity = Activity::Free;
        }
        if self.run.is_none() && matches!(self.modal, Modal::Briefing | Modal::Verdict) {
            self.modal = Modal::Closed;
        }
    }
}
