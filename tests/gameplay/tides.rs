use archipelago_harness::*;
use archipelago_sim::{Clock, PlayerCommand, Report};
use bevy_math::prelude::*;

#[test]
fn a_day_has_two_tides_one_night_and_one_phase_of_the_moon() {
    let day = &SHIPPED.tuning.day;
    let ticks: Vec<Clock> = (0..=12 * 60 * 60).map(Clock).collect();
    let changes = |of: &dyn Fn(Clock) -> u64| {
        ticks
            .windows(2)
            .filter(|pair| of(pair[0]) != of(pair[1]))
            .count()
    };
    assert_eq!(changes(&|clock| (clock.tide(day) > 0.5).into()), 4);
    assert_eq!(changes(&|clock| clock.is_night(day).into()), 2);
    assert_eq!(changes(&|clock| clock.moon(day)), 1);
}

#[test]
fn the_flats_can_be_walked_only_at_low_tide() {
    let furthest = |hour| {
        let mut play = Island::beach().play().at_hour(hour);
        play.walk(Vec2::X, 7.0);
        (play.position().x + START.x) / 16.0
    };
    assert!((27.0..28.0).contains(&furthest(13.0)));
    assert!((17.0..19.0).contains(&furthest(19.0)));
}

#[test]
fn whoever_the_tide_catches_is_put_on_dry_ground() {
    let mut play = Island::beach().play().at_hour(13.0).standing_at(240.0, 0.0);
    play.wait(150.0);
    assert!(play.heard(Report::PlayerRescued));
    let at = START + play.position();
    assert!(!play.content.levels["test".into()].terrain.is_tidal(at));
}

#[test]
fn what_the_sea_covers_cannot_be_picked_up_until_it_ebbs() {
    let shells = Island::beach().area(
        "scatter",
        "",
        Rect::new(118.0, -2.0, 122.0, 2.0),
        &[("item", "shell"), ("count", "1")],
    );
    let mut play = shells.play().at_hour(19.0).standing_at(110.0, 0.0);
    play.send(PlayerCommand::Interact);
    assert_eq!((play.count("shell"), play.count_lying("shell")), (0, 1));
    let mut play = play.at_hour(1.0);
    play.send(PlayerCommand::Interact);
    assert_eq!(play.count("shell"), 1);
}

#[test]
fn a_moons_tide_comes_later_each_day_swells_to_springs_and_repeats() {
    let mut files = Island::meadow().files();
    files.insert("assets/data/tuning.ron", with_a_moons_tide());
    let content = archipelago_content::Content::from_files(files).unwrap();
    let day = &content.tuning.day;
    let turns = |next: fn(Clock, &_) -> Clock| {
        let all = std::iter::successors(Some(Clock(0)), |&now| Some(next(now, day)));
        Vec::from_iter(all.skip(1).take(8))
    };
    let (lows, highs) = (turns(Clock::next_low_tide), turns(Clock::next_high_tide));
    for turns in [&lows, &highs] {
        assert_eq!(turns[7].ticks_since(turns[0]), 4 * day.length.ticks());
        let later = (turns[2].hour(day) - turns[0].hour(day)).rem_euclid(24.0);
        assert!((later - 24.0 / 7.0).abs() < 0.01, "{later}");
    }
    let percent = |turns: &[Clock]| {
        Vec::from_iter(
            turns[..7]
                .iter()
                .map(|turn| (turn.tide(day) * 100.0).round() as u8),
        )
    };
    assert_eq!(percent(&lows), [24, 12, 1, 1, 12, 24, 30]);
    assert_eq!(percent(&highs), [82, 94, 100, 94, 82, 71, 71]);
    assert!(
        lows.iter()
            .all(|low| low.after_ticks(60).is_tide_rising(day))
    );
    assert!(
        highs
            .iter()
            .all(|high| !high.after_ticks(60).is_tide_rising(day))
    );
}
