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
