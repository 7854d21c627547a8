//! Going to a set piece's course, starting it again, and coming back as if no time had passed.

use archipelago_content::{Content, Id, Level, Rules, SetPiece, Share, TICKS_PER_SECOND};
use bevy_ecs::prelude::*;
use bevy_utils::default;
use serde::{Deserialize, Serialize};

use super::{Records, Run, State, boss::Duel, dunes::Ride, round_up::Herd, storm::Boat};
use crate::{
    Activity, Assists, Attention, Clock, Command, Intent, Pack, Player, Report, Snapshot, Vitals,
    creatures::spawning::restock,
    islands::{Checkpoint, Place},
    snapshot::MAX_CLOCK,
    story::fact_of,
    unstranding,
};

/// Starting again after this long is a failure, so that whoever never waits to lose is still offered the assist.
const TICKS_OF_A_REAL_TRY: u64 = 15 * TICKS_PER_SECOND as u64;

/// What the player comes back to.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Before {
    clock: Clock,
    place: Place,
    vitals: Vitals,
    pack: Pack,
    was_won: bool,
    /// Where they were setting out for, if the set piece came in the middle of that.
    #[serde(default)]
    leaving: Option<Place>,
}

pub(super) fn answer(
    intent: Res<Intent>,
    run: Option<Res<Run>>,
    content: Res<Content>,
    mut records: ResMut<Records>,
    mut attention: ResMut<Attention>,
    mut commands: Commands,
) {
    for &command in &intent.commands {
        match (command, &run) {
            // `replay` begins the next one, once the story has paid for this one.
            (Command::Replay(piece), Some(_)) if records.of(piece).is_won => return commands.queue(leave),
            (Command::Assist(is_wanted), Some(run)) if records.of(run.piece).offers_assist(&content) => {
                records.entry(run.piece).or_default().wants_assist = is_wanted;
            }
            (Command::Continue | Command::Reset, Some(_))
                if command == Command::Reset || *attention == Attention::Briefing =>
            {
                *attention = Attention::World;
                return commands.queue(restart);
            }
            (Command::Leave, Some(_)) => return commands.queue(leave),
            _ => {}
        }
    }
}

pub(super) fn replay(intent: Res<Intent>, records: Res<Records>, mut commands: Commands) {
    for &command in &intent.commands {
        if let Command::Replay(piece) = command
            && records.of(piece).is_won
        {
            return commands.queue(move |world: &mut World| begin(world, piece));
        }
    }
}

pub fn begin(world: &mut World, piece: Id<SetPiece>) {
    let (content, mut game) = (world.resource::<Content>().clone(), Snapshot::capture(world));
    let Some(SetPiece { hour, .. }) = content.set_pieces.get(piece) else { return };
    world.write_message_batch(game.come_back(&content));
    if matches!(game.attention, Attention::Talk { .. } | Attention::Cutscene { .. } | Attention::Credits) {
        game.scenes.push_front(game.attention);
    }
    let (vitals, pack, was_won) = (game.vitals.clone(), game.pack.clone(), game.records.of(piece).is_won);
    let leaving = if let Activity::Leaving(place) = game.player.activity { Some(place) } else { None };
    let before = Before { clock: game.clock, place: game.place, vitals, pack, was_won, leaving };
    (game.clock, game.attention) = (game.clock.next(*hour, &content.tuning.day), Attention::Briefing);
    let sky = game.clock;
    game.line_up(piece, before, sky, &content);
    take_the_stage(game, world, Report::SetPieceBegan);
}

fn restart(world: &mut World) {
    let (content, mut game) = (world.resource::<Content>().clone(), Snapshot::capture(world));
    let Some(last) = game.run.take() else { return };
    if last.outcome.is_none() && last.ticks >= TICKS_OF_A_REAL_TRY {
        game.records.entry(last.piece).or_default().fail();
    }
    game.line_up(last.piece, last.before, last.sky, &content);
    // A boss is taken up again at the phase that was reached, with the stopwatch still running.
    if let (State::Boss(duel @ Duel { phase: 1.. }), Some(run)) = (last.state, &mut game.run)
        && last.outcome.is_none_or(|outcome| !outcome.is_won)
    {
        (run.state, run.ticks) = (State::Boss(duel), last.ticks);
        run.assists = run.assists.and(last.assists);
    }
    take_the_stage(game, world, Report::SetPieceStarted);
}

fn take_the_stage(game: Snapshot, world: &mut World, report: Report) {
    game.restore(world);
    world.run_system_cached(restock).expect("the simulation's plugin has been added");
    world.run_system_cached(super::boss::take_up).expect("a set piece has begun");
    world.write_message(report);
}

fn leave(world: &mut World) {
    let mut game = Snapshot::capture(world);
    let reports = game.come_back(world.resource());
    game.restore(world);
    unstranding::adopt_entrance(world);
    unstranding::settle(world);
    world.write_message_batch(reports);
}

impl Snapshot {
    /// The island and the time, which in a set piece are those to come back to.
    pub fn whereabouts(&self) -> (Id<Level>, Clock) {
        self.run
            .as_ref()
            .map_or((self.place.island, self.clock), |run| (run.before.place.island, run.before.clock))
    }

    fn line_up(&mut self, piece: Id<SetPiece>, before: Before, sky: Clock, content: &Content) {
        let SetPiece { course: island, rules, .. } = &content.set_pieces[piece];
        let course = &content.levels[*island];
        let (state, activity) = match rules {
            Rules::RoundUp(_) => (State::RoundUp(Herd::new(course)), Activity::Free),
            Rules::DuneRun(rules) => (State::DuneRun(Ride::new(course, rules)), Activity::Riding),
            Rules::Boss(_) => (State::Boss(Duel::default()), Activity::Free),
            Rules::Storm(rules) => (State::Storm(Boat::new(course, rules)), Activity::Riding),
        };
        self.islands.remove(island);
        (self.place, self.player, self.hit_stop) =
            (Place { island: *island, at: course.start }, Player::new(activity, self.clock), default());
        (self.pack, self.vitals) = (before.pack.clone(), before.vitals.clone());
        self.vitals.revive(u8::MAX, Share::FULL, &content.tuning.vitals);
        let assists =
            self.assists.and(if self.records.of(piece).wants_assist { Assists::OFFERED } else { default() });
        self.run = Some(Run { piece, ticks: 0, assists, outcome: None, state, sky, before });
    }

    fn come_back(&mut self, content: &Content) -> Vec<Report> {
        let Some(Run { piece, before, outcome, .. }) = self.run.take() else { return Vec::new() };
        let is_won = self.records.of(piece).is_won;
        let onward = content
            .set_pieces
            .get(piece)
            .and_then(|piece| content.find(piece.leads_to?))
            .filter(|_| is_won && !before.was_won);
        self.islands.remove(&self.place.island);
        let has_died = self.vitals.half_hearts == 0 && !outcome.is_some_and(|outcome| outcome.is_won);
        match onward {
            Some((island, object)) => self.arrive_at(Place { island, at: object.position }),
            None if has_died => self.place = self.checkpoint.0,
            None => self.place = before.place,
        }
        let activity = before.leaving.filter(|_| onward.is_none()).map_or(Activity::Free, Activity::Leaving);
        (self.clock, self.vitals, self.pack) = (before.clock.min(MAX_CLOCK), before.vitals, before.pack);
        (self.player, self.attention, self.hit_stop) =
            (Player::new(activity, self.clock), default(), default());
        let mut reports = vec![Report::SetPieceLeft { won: is_won.then_some(piece) }];
        if onward.is_some() {
            self.checkpoint = Checkpoint(self.place);
            reports.push(Report::IslandReached(self.place.island));
        }
        reports
    }

    /// An edit to the content, or to a save, can leave an attempt that no rules fit.
    pub(crate) fn leave_unplayable_set_piece(&mut self, content: &Content) {
        let is_playable = |run: &Run| {
            let piece = content.set_pieces.get(run.piece).filter(|piece| piece.course == self.place.island);
            piece.is_some_and(|piece| {
                let area = content.levels[piece.course].terrain.area();
                run.sky <= MAX_CLOCK
                    && match (&run.state, &piece.rules) {
                        (State::RoundUp(herd), Rules::RoundUp(rules)) => herd.is_sound(area, rules),
                        (State::DuneRun(ride), Rules::DuneRun(_)) => ride.is_sound(),
                        (State::Boss(_), Rules::Boss(_)) => true,
                        (State::Storm(boat), Rules::Storm(_)) => boat.is_sound(area),
                        _ => false,
                    }
            })
        };
        if self.run.as_ref().is_some_and(|run| !is_playable(run)) {
            // No tick is running to hear the reports, and a win must still count.
            for report in self.come_back(content) {
                if let Some(fact) = fact_of(report, content) {
                    self.facts.insert(fact);
                }
            }
        }
        if self.run.is_none() && self.player.activity == Activity::Riding {
            self.player.activity = Activity::Free;
        }
        if self.run.is_none() && matches!(self.attention, Attention::Briefing | Attention::Verdict) {
            self.attention = Attention::World;
        }
    }
}
