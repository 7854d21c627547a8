//! Going to a set piece's course, starting it again, and coming back as if no time had passed.

use archipelago_content::{Content, Moment, Rules, SetPiece, SetPieceId};
use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use crate::{
    base::{
        Activity, AddTickSystems, Intent, Modal, PlayerCommand, Report, TickPhase, has_commands,
    },
    creatures::spawning,
    is_on_an_island,
    persistence::{Snapshot, unstranding},
    set_pieces::{
        BeginSetPiece, Records, ReturnState, SetPieceRun, SetPieceState,
        boss::{self, BossFight},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_tick_systems(TickPhase::Menus, handle_commands.run_if(has_commands));
    // After the story, so that this tick's rewards are in the pack that the set piece restores.
    app.add_tick_systems(TickPhase::Story, replay.run_if(is_on_an_island));
    app.add_observer(|event: On<BeginSetPiece>, mut commands: Commands| {
        let piece = event.0;
        commands.queue(move |world: &mut World| begin(world, piece));
    });
}

fn handle_commands(
    intent: Res<Intent>,
    run: Option<Res<SetPieceRun>>,
    content: Res<Content>,
    mut records: ResMut<Records>,
    mut modal: ResMut<Modal>,
    mut commands: Commands,
) {
    for &command in &intent.commands {
        match (command, &run) {
            // Leave this set piece. `replay` begins the next after the story has given its rewards.
            (PlayerCommand::Replay(piece), Some(_)) if records.of(piece).is_won => {
                return commands.queue(leave);
            }
            (PlayerCommand::Assist(is_wanted), Some(run))
                if records.of(run.piece).offers_assist(&content) =>
            {
                records.entry(run.piece).or_default().wants_assist = is_wanted;
            }
            (PlayerCommand::Continue | PlayerCommand::Reset, Some(_))
                if command == PlayerCommand::Reset || *modal == Modal::Briefing =>
            {
                *modal = Modal::Closed;
                return commands.queue(restart);
            }
            (PlayerCommand::Leave, Some(_)) => return commands.queue(leave),
            _ => {}
        }
    }
}

fn replay(intent: Res<Intent>, records: Res<Records>, mut commands: Commands) {
    for &command in &intent.commands {
        if let PlayerCommand::Replay(piece) = command
            && records.of(piece).is_won
        {
            return commands.queue(move |world: &mut World| begin(world, piece));
        }
    }
}

pub fn begin(world: &mut World, piece: SetPieceId) {
    let content = world.resource::<Content>().clone();
    let mut game = Snapshot::capture(world);
    let Some(SetPiece { hour, .. }) = content.set_pieces.get(piece) else {
        return;
    };
    world.write_message_batch(game.come_back(&content));
    if matches!(
        game.modal,
        Modal::Talk { .. } | Modal::Cutscene { .. } | Modal::Credits
    ) {
        game.scenes.push_front(game.modal);
    }
    let vitals = game.vitals.clone();
    let pack = game.pack.clone();
    let was_won = game.records.of(piece).is_won;
    let leaving = if let Activity::Leaving(place) = game.player.activity {
        Some(place)
    } else {
        None
    };
    let before = ReturnState {
        clock: game.clock,
        place: game.place,
        vitals,
        pack,
        was_won,
        leaving,
    };
    game.clock = game.clock.next(*hour, &content.tuning.day);
    game.modal = Modal::Briefing;
    let sky = game.clock;
    game.start_attempt(piece, before, sky, &content);
    enter_course(game, world, Report::SetPieceBegan);
}

fn restart(world: &mut World) {
    let content = world.resource::<Content>().clone();
    let mut game = Snapshot::capture(world);
    let Some(last) = game.run.take() else { return };
    if last.outcome.is_none() && last.ticks >= content.tuning.combat.restart_fails_after.ticks() {
        game.records.entry(last.piece).or_default().fail();
    }
    game.start_attempt(last.piece, last.before, last.sky, &content);
    let piece = &content.set_pieces[last.piece];
    let resumed = match (&last.state, &piece.rules) {
        _ if last.outcome.is_some_and(|outcome| outcome.is_won) => None,
        // A boss fight resumes at the phase that was reached, and keeps its elapsed time.
        (&SetPieceState::Boss(duel @ BossFight { phase: 1.. }), _) => {
            Some((SetPieceState::Boss(duel), last.ticks))
        }
        (SetPieceState::Storm(boat), Rules::Storm(rules)) => boat
            .at_checkpoint(&content.levels[piece.course], rules)
            .map(|(boat, ticks)| {
                game.place.at = boat.at;
                (SetPieceState::Storm(boat), ticks)
            }),
        _ => None,
    };
    if let (Some((state, ticks)), Some(run)) = (resumed, &mut game.run) {
        run.state = state;
        run.ticks = ticks;
        run.assists = run.assists.and(last.assists);
    }
    enter_course(game, world, Report::Cue(Moment("Go")));
}

fn enter_course(game: Snapshot, world: &mut World, report: Report) {
    game.restore(world);
    world
        .run_system_cached(spawning::restock)
        .expect("the simulation's plugin has been added");
    world
        .run_system_cached(boss::resume_phase)
        .expect("a set piece has begun");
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
