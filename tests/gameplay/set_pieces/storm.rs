use archipelago_sim::set_pieces::storm::{Boat, channel::Channel};

use super::*;

fn boat(play: &Play) -> &Boat {
    let SetPieceState::Storm(boat) = &play.get::<SetPieceRun>().state else {
        unreachable!()
    };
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
    let Boat {
        heading, velocity, ..
    } = *boat(&play);
    assert!(
        heading.x > 0.5 && velocity.angle_to(heading) > 0.1,
        "she should be sliding through the turn"
    );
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
    assert_eq!(
        play.reports
            .iter()
            .filter(|&report| *report == Report::BoatHoled)
            .count(),
        3
    );
}

#[test]
fn tentacles_turn_back_at_rocks_without_jittering_there() {
    let mut play = with_state(started("storm"), |state| {
        let SetPieceState::Storm(boat) = state else {
            unreachable!()
        };
        boat.at = Vec2::new(448.0, 2430.0);
        boat.invulnerable_until = u64::MAX;
        let more = [
            (380.0, 2400.0),
            (480.0, 2330.0),
            (320.0, 2560.0),
            (670.0, 2460.0),
            (440.0, 2480.0),
            (570.0, 2640.0),
            (340.0, 2680.0),
        ];
        boat.tentacles
            .extend(more.map(|at| (Vec2::from(at), Vec2::from_angle(at.0) * 30.0)));
    });
    let mut last_turns = vec![[0; 3]; boat(&play).tentacles.len()];
    let mut turns = 0;
    for tick in 100..6000 {
        let before = boat(&play).tentacles.clone();
        play.walk(Vec2::ONE, 1.0 / 60.0);
        for ((now, then), last) in boat(&play)
            .tentacles
            .iter()
            .zip(before)
            .zip(&mut last_turns)
        {
            if now.1.dot(then.1) < 0.0 {
                assert!(
                    tick - last[0] > 60,
                    "a tentacle at {} turned four times in a second",
                    now.0
                );
                *last = [last[1], last[2], tick];
                turns += 1;
            }
        }
    }
    assert!(turns > 10, "{turns}");
}

fn placed(at: Vec2) -> Play {
    with_state(started("storm"), |state| {
        let SetPieceState::Storm(boat) = state else {
            unreachable!()
        };
        (boat.at, boat.velocity) = (at, Vec2::NEG_Y * 70.0);
        boat.tentacles.clear();
    })
}

#[test]
fn a_retry_after_the_buoys_starts_there_with_a_whole_hull_and_time_to_finish() {
    let (_, spot) = SHIPPED.find("Storm checkpoint".into()).unwrap();
    let mut play = placed(spot.position + Vec2::Y * 30.0)
        .given(|game| game.run.as_mut().unwrap().ticks = 120 * 60);
    assert!(!idle(&mut play).is_won && play.heard(Report::CheckpointPassed));
    let mut play = play.reloaded();
    play.send(PlayerCommand::Reset);
    assert!(boat(&play).at.distance(spot.position) < 2.0 && boat(&play).hits == 0);
    assert!(finish(&mut play, |intent| intent).is_won);
    play.send(PlayerCommand::Reset);
    assert!(
        boat(&play)
            .at
            .distance(SHIPPED.levels["storm".into()].start)
            < 2.0
    );
}

#[test]
fn the_channel_leads_to_the_light_without_touching_a_rock() {
    started("storm").ask(|around| {
        let channel = Channel::of(around);
        let way = std::iter::successors(Some(around.level().start), |&at| channel.ahead(at, 8));
        let way = Vec::from_iter(way.take(100));
        assert!(
            way.array_windows()
                .all(|&[from, to]| around.is_in_sight(from, to))
        );
        assert!(around.level().goal().unwrap().contains(way[99]));
    });
}

#[test]
fn the_kraken_warns_and_hits_a_boat_that_holds_its_course_but_not_one_that_swerves() {
    let haunt = boat(&started("storm")).haunts[0];
    let start = started("storm").ask(move |around| {
        Channel::of(around)
            .ahead(haunt + Vec2::Y * 200.0, 0)
            .unwrap()
    });
    for (helm, is_hit) in [(Vec2::ZERO, true), (Vec2::new(0.7, 0.7), false)] {
        let mut play = placed(start).given(|game| {
            let SetPieceState::Storm(boat) = &mut game.run.as_mut().unwrap().state else {
                unreachable!()
            };
            boat.ticks = 131;
        });
        play.wait_until(0.1, |play| play.heard(Report::KrakenRose));
        assert_eq!(boat(&play).hits, 0);
        play.hold(Intent::walking(helm), 1.35);
        assert_eq!(boat(&play).hits == 1, is_hit, "{:?}", boat(&play));
    }
}
