use super::*;

#[test]
fn diving_well_clearly_beats_always_and_never_diving() {
    let stars = |diving: Option<bool>| {
        finish(&mut started("dunes"), |intent| Intent {
            diving: diving.unwrap_or(intent.diving),
            ..intent
        })
        .result
    };
    let [well, always, never] = [None, Some(true), Some(false)].map(stars);
    assert!(
        2 * well > 3 * always && 2 * well > 3 * never,
        "{well}, {always}, {never}"
    );
}

#[test]
fn crests_launch_a_fast_sled_and_stars_in_quick_succession_climb_the_scale() {
    let mut play = started("dunes");
    finish(&mut play, |intent| intent);
    let streaks: Vec<u8> = play
        .reports
        .iter()
        .filter_map(|report| {
            if let Report::StarTaken { streak, .. } = *report {
                Some(streak)
            } else {
                None
            }
        })
        .collect();
    assert!(play.heard(Report::SledLaunched) && play.heard(Report::SledLanded));
    assert!(
        streaks.iter().any(|&streak| streak >= 7) && streaks[1..].contains(&0),
        "{streaks:?}"
    );
    assert!(
        streaks
            .array_windows()
            .all(|[last, next]| *next == 0 || *next == last + 1)
    );
}

#[test]
fn a_rock_stops_the_sled_once_unless_it_is_jumped() {
    let course = &SHIPPED.levels["dunes".into()];
    let (_, rock) = course
        .bodies()
        .find(|&(kind, _)| kind == "rock".into())
        .unwrap();
    for (lift, crashes) in [(0.0, 1), (40.0, 0)] {
        let mut play = with_state(started("dunes"), |state| {
            let SetPieceState::DuneRun(ride) = state else {
                unreachable!()
            };
            (ride.at, ride.speed, ride.lift) = (rock - Vec2::X * 14.0, 200.0, lift);
        });
        play.wait(0.25);
        let SetPieceState::DuneRun(ride) = &play.get::<SetPieceRun>().state else {
            unreachable!()
        };
        assert_eq!((ride.crashes, ride.speed < 100.0), (crashes, crashes == 1));
    }
}
