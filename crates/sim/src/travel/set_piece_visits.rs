//! Going to a set piece's course, starting it again, and coming back as if no time had passed.

use archipelago_content::{Content, SetPiece, SetPieceId, TICKS_PER_SECOND};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{Activity, Attention, Command, Intent, Report, Step, Tick},
    creatures::spawning,
    persistence::{Snapshot, unstranding},
    set_pieces::{
        Before, BeginSetPiece, Records, Run, State,
        boss::{self, Duel},
    },
};

/// Starting again after this long is a failure, so that whoever never waits to lose is still offered the assist.
const TICKS_OF_A_REAL_TRY: u64 = 15 * TICKS_PER_SECOND as u64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, answer.in_set(Step::Starting));
    app.add_systems(Tick, replay.run_if(not(resource_exists::<Run>)).in_set(Step::Replaying));
    app.add_observer(|event: On<BeginSetPiece>, mut commands: Commands| {
        let piece = event.0;
        commands.queue(move |world: &mut World| begin(world, piece));
    });
}

fn answer(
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

fn replay(intent: Res<Intent>, records: Res<Records>, mut commands: Commands) {
    for &command in &intent.commands {
        if let Command::Replay(piece) = command
            && records.of(piece).is_won
        {
            return commands.queue(move |world: &mut World| begin(world, piece));
        }
    }
}

pub fn begin(world: &mut World, piece: SetPieceId) {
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
    world.run_system_cached(spawning::restock).expect("the simulation's plugin has been added");
    world.run_system_cached(boss::take_up).expect("a set piece has begun");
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
