use archipelago::{
    bot::Bot,
    content::{Fact, Id, Rules, SetPiece, TICKS_PER_SECOND},
    sim::{
        Assists, Attention, Clock, Command, Here, Intent, Refusal, Report, Snapshot, Vitals,
        cheats::Cheat,
        clock::Sky,
        creatures::Mood,
        set_pieces::{
            Outcome, Records, Run, State,
            round_up::{Body, Herd},
            storm::Boat,
        },
    },
};
use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Chance};

use crate::{harness::*, saves::assert_reloading_changes_nothing, voyage::at};

const ALL: [&str; 4] = ["roundup", "dunes", "beast", "storm"];

/// At its marker, with all that it takes.
fn before(piece: &str) -> Play {
    let kit = [("moon_blade", 1), ("bandage", 2), ("sled", 1), ("warm_coat", 1), ("star_fragments", 1)];
    let known = [
        Fact::Flag("boat".into()),
        Fact::Solved("Temple porch".into()),
        Fact::Solved("Temple hall".into()),
        Fact::Solved("Temple sanctum".into()),
    ];
    let marker = match piece {
        "roundup" => "Churn",
        "dunes" => "Dune marker",
        "beast" => "Sacred tree",
        _ => "Jungle jetty",
    };
    let mut play = at(marker).knowing(&known).carrying(&kit).at_hour(22.0);
    play.skip_scenes();
    play
}

fn briefed(piece: &str) -> Play {
    let mut play = before(piece);
    play.reply(match piece {
        "roundup" => "Borrow",
        "dunes" => "Ride",
        "beast" => "Wake",
        _ => "Sail north",
    });
    assert_eq!(*play.get::<Attention>(), Attention::Briefing);
    play
}

fn started(piece: &str) -> Play {
    let mut play = briefed(piece);
    play.send(Command::Continue);
    play
}

/// Plays to the verdict, with the bot's intents as `change` leaves them.
fn finish(play: &mut Play, change: impl Fn(Intent) -> Intent) -> Outcome {
    let mut bot = Bot::default();
    while *play.get::<Attention>() != Attention::Verdict {
        assert!(play.get::<Run>().seconds() < 400.0, "it never ends");
        let intent = bot.play(&mut play.game.world).unwrap();
        play.step(change(intent));
    }
    play.get::<Run>().outcome.unwrap()
}

fn idle(play: &mut Play) -> Outcome {
    play.wait_until(400.0, |play| *play.get::<Attention>() == Attention::Verdict);
    play.get::<Run>().outcome.unwrap()
}

fn rules(piece: &str) -> &'static Rules {
    &SHIPPED.set_pieces[Id::<SetPiece>::new(piece)].rules
}

fn with_state(play: Play, change: impl FnOnce(&mut State)) -> Play {
    play.given(|game| change(&mut game.run.as_mut().unwrap().state))
}

#[test]
fn the_bot_wins_each_at_once_without_the_assist_and_it_can_be_played_again() {
    for piece in ALL {
        let mut play = started(piece);
        let outcome = finish(&mut play, |intent| intent);
        assert!(
            outcome.is_won && outcome.is_best && !play.get::<Run>().is_assisted(),
            "{piece}: {outcome:?}"
        );
        play.send(Command::Leave);
        play.skip_scenes();
        assert!(play.knows(Fact::Won(piece.into())), "{piece}");
        let mut play = play.reloaded();
        assert_eq!(play.get::<Records>().of(piece.into()).best, Some(outcome.result));

        let island = *play.get::<Here>();
        play.send(Command::Replay(piece.into()));
        assert_eq!(*play.get::<Attention>(), Attention::Briefing);
        play.send(Command::Leave);
        assert_eq!(*play.get::<Here>(), island);
    }
}

#[test]
fn doing_nothing_loses_each_and_costs_nothing() {
    for piece in ALL {
        let kept = |game: Snapshot| {
            format!("{:?}", (game.clock, game.vitals, game.pack, &game.islands[&game.place.island].placed))
        };
        let (mut untouched, mut play) = (before(piece), started(piece));
        untouched.send(Command::Interact);
        untouched.send(Command::Leave);
        play.send(Command::Consume(1));
        assert!(!idle(&mut play).is_won, "{piece}");
        play.step(Intent { paused: true, ..Command::Leave.into() });
        assert_eq!(kept(play.snapshot()), kept(untouched.snapshot()), "{piece}");
        assert!(!play.knows(Fact::Won(piece.into())));
        play.send(Command::Replay(piece.into()));
        assert_eq!(*play.get::<Attention>(), Attention::World, "only what has been won can be replayed");
    }
}

#[test]
fn reloading_in_the_middle_of_each_changes_nothing() {
    for piece in ALL {
        let (mut play, mut bot) = (started(piece), Bot::default());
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
    let (food, hour) = (play.get::<Vitals>().food, |play: &Play| play.get::<Sky>().at(*play.get::<Clock>()));
    let began = hour(&play);
    play.wait(60.0);
    play.send(Command::Craft("rope".into()));
    assert_eq!((play.get::<Vitals>().food, hour(&play)), (food, began));
    assert!(play.was_refused(Refusal::InASetPiece));
}

#[test]
fn three_failures_offer_an_assist_that_lifts_the_time_limit_halves_damage_and_sets_no_record() {
    let assisted = |piece| {
        let mut play = started(piece);
        for _ in 0..3 {
            play.send(Command::Assist(true));
            play.send(Command::Reset);
            assert!(!play.get::<Run>().is_assisted());
            idle(&mut play);
        }
        play.send(Command::Assist(true));
        play.send(Command::Reset);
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
fn the_setting_of_no_time_limits_lifts_the_limit_alone_and_the_attempt_sets_no_record() {
    let mut play = started("storm");
    play.send(Command::ChooseAssists(Assists { no_time_limits: true, ..default() }));
    play.send(Command::ChooseAssists(default()));
    let run = play.get::<Run>();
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
    assert_eq!((play.get::<Here>().0, play.snapshot().run.is_none()), ("jungle".into(), true));
}

// The round-up

fn herd(play: &Play) -> &Herd {
    let State::RoundUp(herd) = &play.get::<Run>().state else { unreachable!() };
    herd
}

/// With its first two cows put on open ground, east of the start.
fn with_two_cows(change: impl FnOnce(Vec2, &mut [Body])) -> Play {
    with_state(started("roundup"), |state| {
        let State::RoundUp(herd) = state else { unreachable!() };
        herd.bodies.retain(|body| body.kind == "cow".into());
        herd.bodies.truncate(2);
        change(SHIPPED.levels["roundup".into()].start, &mut herd.bodies);
    })
}

#[test]
fn the_charm_pulls_what_is_near_only_while_use_is_held() {
    let apart = |using| {
        let mut play = with_two_cows(|start, cows| cows[0].at = start + Vec2::Y * 60.0);
        play.hold(Intent { using, ..default() }, 0.6);
        herd(&play).bodies[0].at.distance(START + play.position())
    };
    assert!(apart(Some(Vec2::X)) < 40.0 && apart(None) > 52.0);
}

#[test]
fn bodies_at_full_speed_bounce_and_never_pass_through_each_other() {
    let mut play = with_two_cows(|start, cows| {
        for (cow, side) in cows.iter_mut().zip([-1.0, 1.0]) {
            (cow.at, cow.velocity) = (start + Vec2::new(20.0 * side, 40.0), Vec2::X * -1000.0 * side);
        }
    });
    for _ in 0..30 {
        play.step(default());
        assert!(herd(&play).bodies[1].at.x - herd(&play).bodies[0].at.x > 10.0);
    }
    assert!(
        herd(&play).bodies[0].velocity.x < -20.0
            && play.reports.iter().any(|report| matches!(report, Report::BodyKnocked { .. }))
    );
}

#[test]
fn however_they_are_dragged_about_no_body_enters_a_solid_and_bales_come_to_a_dead_stop() {
    let (mut play, mut chance) = (started("roundup"), Chance::seed_from_u64(1));
    let reachable = &SHIPPED.levels["roundup".into()].reachable;
    play = with_state(play, |state| {
        let State::RoundUp(herd) = state else { unreachable!() };
        herd.bodies.sort_by_key(|body| body.kind != "cow".into());
        let cows = herd.bodies.iter().filter(|body| body.kind == "cow".into()).count();
        herd.bodies.drain(1..cows);
        for (body, index) in herd.bodies[1..].iter_mut().zip(0u8..) {
            body.at =
                SHIPPED.levels["roundup".into()].start + Vec2::new(f32::from(index) * 19.0 - 57.0, 40.0);
        }
    });
    for _ in 0..60 {
        let walk = Vec2::from_angle(chance.random_range(0.0..std::f32::consts::TAU));
        for _ in 0..90 {
            let before: Vec<Vec2> = herd(&play).bodies.iter().map(|body| body.at).collect();
            play.step(Intent { using: Some(walk), ..Intent::walking(walk) });
            for (body, was) in herd(&play).bodies.iter().zip(before) {
                assert!(
                    body.at.distance(was) < 8.0
                        && reachable.nearest(body.at, 8.0, |_, &is_open| is_open).is_some(),
                    "{body:?}"
                );
            }
        }
    }
    play.wait(4.0);
    let bales = |play: &Play| Vec::from_iter(herd(play).bodies[1..].iter().map(|bale| bale.at));
    let rested = bales(&play);
    play.wait(0.5);
    assert!(bales(&play).iter().zip(rested).all(|(now, then)| now.distance(then) < 0.02));
}

#[test]
fn the_score_falls_with_time_and_with_each_bale_in_the_pen() {
    let Rules::RoundUp(rules) = rules("roundup") else { unreachable!() };
    let mut herd = herd(&started("roundup")).clone();
    assert_eq!((herd.score(0, rules), herd.score(60 * u64::from(TICKS_PER_SECOND), rules)), (3000, 2400));
    herd.bodies
        .iter_mut()
        .filter(|body| body.kind == "hay_bale".into())
        .take(2)
        .for_each(|bale| bale.is_penned = true);
    assert_eq!(herd.score(0, rules), 2700);
}

// The dune run

#[test]
fn diving_well_clearly_beats_always_and_never_diving() {
    let stars = |diving: Option<bool>| {
        finish(&mut started("dunes"), |intent| Intent { diving: diving.unwrap_or(intent.diving), ..intent })
            .result
    };
    let [well, always, never] = [None, Some(true), Some(false)].map(stars);
    assert!(2 * well > 3 * always && 2 * well > 3 * never, "{well}, {always}, {never}");
}

#[test]
fn crests_launch_a_fast_sled_and_stars_in_quick_succession_climb_the_scale() {
    let mut play = started("dunes");
    finish(&mut play, |intent| intent);
    let streaks: Vec<u8> = play
        .reports
        .iter()
        .filter_map(|report| if let Report::StarTaken { streak, .. } = *report { Some(streak) } else { None })
        .collect();
    assert!(play.heard(Report::SledLaunched) && play.heard(Report::SledLanded));
    assert!(streaks.iter().any(|&streak| streak >= 7) && streaks[1..].contains(&0), "{streaks:?}");
    assert!(streaks.array_windows().all(|[last, next]| *next == 0 || *next == last + 1));
}

// The beast

#[test]
fn each_of_the_beasts_phases_has_its_own_attacks_and_spawners() {
    let phase = |health| {
        let mut play = started("beast").given(|game| {
            game.islands
                .get_mut(&"beast".into())
                .unwrap()
                .creatures
                .values_mut()
                .for_each(|(_, boss)| boss.health = health);
        });
        let (mut attacks, mut most) = (std::collections::BTreeSet::new(), 0);
        for _ in 0..30 * TICKS_PER_SECOND {
            play.send(Command::Cheat(Cheat::Restore));
            let (_, boss) = play.creature();
            let attack = boss
                .attack(&SHIPPED.creatures[boss.kind])
                .filter(|_| boss.mood == Mood::WindingUp && boss.next_move.is_some());
            attacks.extend(attack.map(|attack| attack.clips()[1]));
            most = most.max(play.creatures().len() - 1);
        }
        (Vec::from_iter(attacks), most)
    };
    assert_eq!(phase(135), (vec!["attack", "charge"], 0));
    assert_eq!(phase(80), (vec!["root", "spit"], 2));
    assert_eq!(phase(30), (vec!["charge", "root", "slam"], 2));
}

#[test]
fn a_retry_takes_the_beast_up_at_its_phase_and_giving_up_returns_to_the_checkpoint() {
    let mut play = started("beast").given(|game| {
        game.islands
            .get_mut(&"beast".into())
            .unwrap()
            .creatures
            .values_mut()
            .for_each(|(_, boss)| boss.health = 50);
    });
    idle(&mut play);
    play.send(Command::Reset);
    assert_eq!((play.creature().1.health, play.half_hearts()), (90, 10));
    idle(&mut play);
    let checkpoint = play.snapshot().checkpoint.0;
    play.step(Intent { paused: true, ..Command::Leave.into() });
    assert_eq!(play.snapshot().place, checkpoint);
    assert!(play.props("temple_door").is_empty() && play.props("bundle").is_empty());
}

#[test]
fn winning_heals_the_tree_and_the_island() {
    let mut play = started("beast");
    finish(&mut play, |intent| intent);
    play.send(Command::Leave);
    play.skip_scenes();
    assert_eq!(
        [play.props("sacred_tree").len(), play.props("sacred_tree_sick").len(), play.props("blight").len()],
        [1, 0, 0]
    );
    assert_eq!((play.count("jungle_key"), play.count("heartwood")), (1, 1));
}

// The storm

fn boat(play: &Play) -> &Boat {
    let State::Storm(boat) = &play.get::<Run>().state else { unreachable!() };
    boat
}

#[test]
fn the_boat_has_momentum_and_the_waves_tilt_and_push_it() {
    let mut play = started("storm");
    play.wait(2.0);
    assert!(
        boat(&play).tilt.length() > 0.01
            && boat(&play).velocity.x.abs() > 0.1
            && boat(&play).heading == Vec2::NEG_Y
    );
    play.walk(Vec2::X, 0.7);
    let Boat { heading, velocity, .. } = *boat(&play);
    assert!(heading.x > 0.5 && velocity.angle_to(heading) > 0.1, "she should be sliding through the turn");
}

#[test]
fn three_hits_sink_the_boat_and_the_lookout_warns_first() {
    let mut play = started("storm");
    idle(&mut play);
    let first = |is_it: fn(&Report) -> bool| play.reports.iter().position(is_it).unwrap();
    assert!(
        first(|report| matches!(report, Report::HazardSighted(_)))
            < first(|report| *report == Report::BoatHoled)
    );
    assert_eq!(play.reports.iter().filter(|&report| *report == Report::BoatHoled).count(), 3);
}

#[test]
fn tentacles_turn_back_at_rocks_without_jittering_there() {
    let mut play = with_state(started("storm"), |state| {
        let State::Storm(boat) = state else { unreachable!() };
        (boat.at, boat.safe_until) = (Vec2::new(448.0, 2430.0), u64::MAX);
    });
    let (mut last_turns, mut turns) = (vec![[0; 3]; boat(&play).tentacles.len()], 0);
    for tick in 100..6000 {
        let before = boat(&play).tentacles.clone();
        play.walk(Vec2::ONE, 1.0 / 60.0);
        for ((now, then), last) in boat(&play).tentacles.iter().zip(before).zip(&mut last_turns) {
            if now.1.dot(then.1) < 0.0 {
                assert!(tick - last[0] > 60, "a tentacle at {} turned four times in a second", now.0);
                (*last, turns) = ([last[1], last[2], tick], turns + 1);
            }
        }
    }
    assert!(turns > 10, "{turns}");
}
