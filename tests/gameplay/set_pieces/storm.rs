use archipelago_sim::set_pieces::storm::Boat;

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
