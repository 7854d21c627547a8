//! What holds for every set piece.

mod beast;
mod dunes;
mod round_up;
mod storm;

use archipelago_bot::Bot;
use archipelago_content::{Fact, Rules, SetPieceId};
use archipelago_harness::*;
use archipelago_sim::{
    Activity, Assists, Clock, CurrentIsland, Game, Intent, Modal, Place, PlayerCommand, Refusal,
    Report, Sky, Snapshot, Vitals,
    set_pieces::{AttemptResult, Records, SetPieceRun, SetPieceState},
};
use bevy_math::prelude::*;
use bevy_utils::default;

use crate::saves::assert_reloading_changes_nothing;

const ALL: [&str; 4] = ["roundup", "dunes", "beast", "storm"];

/// Plays to the verdict, with the bot's intents as `change` leaves them.
fn finish(play: &mut Play, change: impl Fn(Intent) -> Intent) -> AttemptResult {
    let mut bot = Bot::default();
    while *play.get::<Modal>() != Modal::Verdict {
        assert!(play.get::<SetPieceRun>().seconds() < 400.0, "it never ends");
        let intent = bot.play(&mut play.game.world).unwrap();
        play.step(change(intent));
    }
    play.get::<SetPieceRun>().outcome.unwrap()
}

fn idle(play: &mut Play) -> AttemptResult {
    play.wait_until(400.0, |play| *play.get::<Modal>() == Modal::Verdict);
    play.get::<SetPieceRun>().outcome.unwrap()
}

fn rules(piece: &str) -> &'static Rules {
    &SHIPPED.set_pieces[SetPieceId::new(piece)].rules
}

fn with_state(play: Play, change: impl FnOnce(&mut SetPieceState)) -> Play {
    play.given(|game| change(&mut game.run.as_mut().unwrap().state))
}

#[test]
fn the_bot_wins_each_at_once_without_the_assist_and_it_can_be_played_again() {
    for piece in ALL {
        let mut play = started(piece);
        let outcome = finish(&mut play, |intent| intent);
        assert!(
            outcome.is_won && outcome.is_best && !play.get::<SetPieceRun>().is_assisted(),
            "{piece}: {outcome:?}"
        );
        play.send(PlayerCommand::Leave);
        play.skip_scenes();
        assert!(play.knows(Fact::Won(piece.into())), "{piece}");
        let mut play = play.reloaded();
        assert_eq!(
            play.get::<Records>().of(piece.into()).best,
            Some(outcome.result)
        );

        let island = *play.get::<CurrentIsland>();
        play.send(PlayerCommand::Replay(piece.into()));
        assert_eq!(*play.get::<Modal>(), Modal::Briefing);
        play.send(PlayerCommand::Leave);
        assert_eq!(*play.get::<CurrentIsland>(), island);
    }
}

#[test]
fn doing_nothing_loses_each_and_costs_nothing() {
    for piece in ALL {
        let kept = |game: Snapshot| {
            format!(
                "{:?}",
                (
                    game.clock,
                    game.vitals,
                    game.pack,
                    &game.islands[&game.place.island].placed
                )
            )
        };
        let mut untouched = before(piece);
        let mut play = started(piece);
        untouched.send(PlayerCommand::Interact);
        untouched.send(PlayerCommand::Leave);
        play.send(PlayerCommand::Consume(1));
        assert!(!idle(&mut play).is_won, "{piece}");
        play.step(Intent {
            paused: true,
            ..PlayerCommand::Leave.into()
        });
        assert_eq!(kept(play.snapshot()), kept(untouched.snapshot()), "{piece}");
        assert!(!play.knows(Fact::Won(piece.into())));
        play.send(PlayerCommand::Replay(piece.into()));
        assert_eq!(
            *play.get::<Modal>(),
            Modal::Closed,
            "only what has been won can be replayed"
        );
    }
}

#[test]
fn reloading_in_the_middle_of_each_changes_nothing() {
    for piece in ALL {
        let mut play = started(piece);
        let mut bot = Bot::default();
        let intents: Vec<Intent> = (0..420)
            .map(|_| {
                let intent = bot.play(&mut play.game.world).unwrap();
                play.step(intent.clone());
                intent
            })
            .collect();
        let mut intents = intents.into_iter();
        assert_reloading_changes_nothing(started(piece), 420, || intents.next().unwrap());
    }
}

#[test]
fn the_sky_and_the_vitals_stand_still_and_nothing_can_be_made() {
    let mut play = started("roundup").carrying(&[("fibre", 3)]);
    let food = play.get::<Vitals>().food;
    let hour = |play: &Play| play.get::<Sky>().at(*play.get::<Clock>());
    let began = hour(&play);
    play.wait(60.0);
    play.send(PlayerCommand::Craft("rope".into()));
    assert_eq!((play.get::<Vitals>().food, hour(&play)), (food, began));
    assert!(play.was_refused(Refusal::InASetPiece));
}

#[test]
fn three_failures_offer_an_assist_that_lifts_the_time_limit_halves_damage_and_sets_no_record() {
    let assisted = |piece| {
        let mut play = started(piece);
        for _ in 0..3 {
            play.send(PlayerCommand::Assist(true));
            play.send(PlayerCommand::Reset);
            assert!(!play.get::<SetPieceRun>().is_assisted());
            idle(&mut play);
        }
        play.send(PlayerCommand::Assist(true));
        play.send(PlayerCommand::Reset);
        play
    };
    let mut play = assisted("dunes");
    play.wait(120.0);
    let outcome = finish(&mut play, |intent| intent);
    assert!(outcome.is_won && !outcome.is_best);

    let mut play = assisted("beast");
    play.wait_until(20.0, |play| play.half_hearts() < 10);
    assert_eq!(play.half_hearts(), 9);
}

#[test]
fn starting_again_counts_toward_the_assist_after_a_real_try() {
    for (seconds, is_offered) in [(2.0, false), (20.0, true)] {
        let mut play = started("dunes");
        for _ in 0..3 {
            play.wait(seconds);
            play.send(PlayerCommand::Reset);
        }
        assert_eq!(
            play.get::<Records>()
                .of("dunes".into())
                .offers_assist(&SHIPPED),
            is_offered
        );
    }
}

#[test]
fn the_setting_of_no_time_limits_lifts_the_limit_alone_and_the_attempt_sets_no_record() {
    let mut play = started("storm");
    play.send(PlayerCommand::ChooseAssists(Assists {
        no_time_limits: true,
        ..default()
    }));
    play.send(PlayerCommand::ChooseAssists(default()));
    let run = play.get::<SetPieceRun>();
    assert!(run.ticks_left(&SHIPPED).is_none() && !run.assists.less_damage);
    let outcome = finish(&mut play, |intent| intent);
    assert!(outcome.is_won && !outcome.is_best);
}

#[test]
fn a_set_piece_that_an_edit_takes_away_gives_the_player_back_their_island() {
    let mut files = FILES.clone();
    files.insert("assets/data/set_pieces.ron", "{}");
    let mut play = started("storm").reloaded_with(files);
    play.walk(Vec2::X, 0.5);
    assert_eq!(
        (play.get::<CurrentIsland>().0, play.snapshot().run.is_none()),
        ("jungle".into(), true)
    );
}

/// Without a load, which would repay whatever was lost.
#[test]
fn a_reward_is_paid_once_whatever_is_done_between_winning_and_leaving() {
    let prizes = |play: &Play| {
        (
            play.count("star_fragments"),
            play.count("milk"),
            play.slots().len(),
        )
    };
    for (piece, prize) in [("dunes", (2, 0, 24)), ("roundup", (1, 1, 32))] {
        let mut won = started(piece);
        finish(&mut won, |intent| intent);
        let again = PlayerCommand::Replay(piece.into());
        for detour in [
            vec![],
            vec![again],
            vec![PlayerCommand::Reset],
            vec![PlayerCommand::Reset, again, PlayerCommand::Continue, again],
        ] {
            let mut play = Play {
                game: Game::new(SHIPPED.clone(), won.snapshot()),
                content: SHIPPED.clone(),
                reports: Vec::new(),
            };
            for &command in detour.iter() {
                play.send(command);
            }
            play.send(PlayerCommand::Leave);
            play.skip_scenes();
            assert_eq!(prizes(&play), prize, "{piece}, after {detour:?}");
            let gifts = play
                .reports
                .iter()
                .filter(|report| matches!(report, Report::ItemReceived(_)));
            assert_eq!(gifts.count(), 1, "{piece}, after {detour:?}");
        }
    }
}

#[test]
fn a_replay_loses_neither_a_gift_of_the_same_tick_nor_a_journey_that_has_begun() {
    let mut won = started("roundup");
    finish(&mut won, |intent| intent);
    won.send(PlayerCommand::Leave);
    won.skip_scenes();
    let again = PlayerCommand::Replay("roundup".into());

    let mut play = won.given(|game| {
        game.modal = Modal::Talk {
            conversation: "maze_prize".into(),
            line: 0,
        }
    });
    play.step(Intent {
        commands: vec![PlayerCommand::Leave, again],
        ..default()
    });
    assert_eq!(play.snapshot().pack.count("desert_key".into()), 1);
    play.send(PlayerCommand::Leave);
    play.skip_scenes();
    assert_eq!((play.count("desert_key"), play.count("moon_blade")), (1, 2));

    let desert = Place {
        island: "desert".into(),
        at: SHIPPED.levels["desert".into()].start,
    };
    let mut play = play.given(|game| game.player.begin(Activity::Leaving(desert), game.clock));
    play.send(again);
    play.send(PlayerCommand::Leave);
    play.wait(2.0);
    assert_eq!(play.get::<CurrentIsland>().0, desert.island);
}

#[test]
fn a_win_counts_even_if_an_edit_takes_the_set_piece_away_before_it_is_left() {
    let mut play = started("dunes");
    finish(&mut play, |intent| intent);
    let mut files = FILES.clone();
    files.insert("assets/data/set_pieces.ron", "{}");
    assert!(play.loaded_with(files).knows(Fact::Won("dunes".into())));
}

#[test]
fn a_medal_takes_at_least_its_score_or_at_most_its_time() {
    for piece in ALL.map(|piece| &SHIPPED.set_pieces[piece.into()]) {
        let worse = |mark: u64| {
            if piece.rules.is_a_race() {
                mark + 1
            } else {
                mark - 1
            }
        };
        let medals = piece
            .medal_marks()
            .map(|mark| (piece.medal(worse(mark)), piece.medal(mark)));
        assert!(medals.eq([(None, Some(0)), (Some(0), Some(1)), (Some(1), Some(2))]));
    }
}
