//! Fishing with a rod, and weirs.

use super::*;

/// At the water's edge, with a line cast.
fn casting(play: Play, tackle: &[(&str, u16)]) -> (Play, Cast) {
    let mut play = play.carrying(&[&[("fishing_rod", 1)], tackle].concat());
    play.walk(Vec2::X, 5.0);
    play.wait(0.3);
    play.send(Use(Vec2::X));
    let Activity::Fishing(cast) = play.snapshot().player.activity else {
        panic!("{:?}", play.reports)
    };
    (play, cast)
}

fn wait_past_bite(play: &mut Play, cast: Cast, seconds: f32) {
    play.wait(cast.bites_at.ticks_since(play.now()) as f32 / 60.0 + seconds);
}

fn catches(play: &Play) -> Vec<&'static str> {
    play.reports
        .iter()
        .filter_map(|report| {
            if let Report::FishCaught { fish, .. } = report {
                Some(fish.as_str())
            } else {
                None
            }
        })
        .collect()
}

#[test]
fn only_a_press_during_the_bite_catches_a_fish_unless_time_limits_are_off() {
    for (delay, is_assisted, caught) in [
        (-0.5, false, 0),
        (0.4, false, 1),
        (1.0, false, 0),
        (5.0, true, 1),
        (-0.5, true, 0),
    ] {
        let (play, cast) = casting(
            Island::beach()
                .play()
                .given(|game| game.assists.no_time_limits = is_assisted),
            &[],
        );
        let mut play = play.reloaded();
        wait_past_bite(&mut play, cast, delay);
        play.send(Interact);
        assert_eq!(catches(&play).len(), caught, "{delay}");
        assert_eq!(play.knows(Fact::Caught), caught == 1);
    }
}

#[test]
fn a_cast_needs_water_and_walking_away_ends_it() {
    let mut dry = Island::meadow().play().carrying(&[("fishing_rod", 1)]);
    dry.send(Use(Vec2::X));
    assert!(dry.was_refused(Refusal::NeedsWater));
    let (mut play, _) = casting(Island::beach().play(), &[]);
    play.walk(Vec2::NEG_X, 1.0);
    assert_eq!(play.snapshot().player.activity, Activity::Free);
}

#[test]
fn bait_brings_the_bite_sooner_and_is_used_up_only_by_a_catch() {
    let (plain, slow) = casting(Island::beach().play(), &[]);
    let (mut play, quick) = casting(Island::beach().play(), &[("bait", 2)]);
    assert!(2 * quick.bites_at.ticks_since(play.now()) < slow.bites_at.ticks_since(plain.now()));
    wait_past_bite(&mut play, quick, 0.1);
    assert_eq!(play.count("bait"), 2);
    play.send(Use(Vec2::X));
    assert_eq!(play.count("bait"), 1);
}

#[test]
fn the_hour_the_tide_and_the_weather_decide_what_bites() {
    let haul = |occasions: &[Occasion]| {
        let mut play = Island::beach().play().on(Gentle).when(occasions);
        let time = play.now();
        for _ in 0..12 {
            let (mut fishing, cast) = casting(play.given(|game| game.clock = time), &[("bait", 1)]);
            wait_past_bite(&mut fishing, cast, 0.1);
            fishing.send(Interact);
            play = fishing;
        }
        Vec::from_iter(std::collections::BTreeSet::from_iter(catches(&play)))
    };
    assert_eq!(
        haul(&[Day, HighTide, weather("clear")]),
        ["mackerel", "sardine"]
    );
    assert_eq!(
        haul(&[Night, HighTide, weather("gale")]),
        ["moon_eel", "sardine", "storm_tuna"]
    );
}

#[test]
fn a_weir_goes_between_the_tides_fills_on_the_flood_and_is_emptied_on_the_ebb() {
    let mut play = Island::beach()
        .play()
        .when(&[LowTide])
        .later(80)
        .carrying(&[("weir", 1)]);
    play.send(Use(Vec2::X * 16.0));
    assert!(play.was_refused(Refusal::NeedsTidalGround));
    let mut play = play.on_tile(9, 2);
    play.use_on(10, 2);
    play.walk(Vec2::X, 0.1);
    play.send(Interact);
    assert_eq!((play.props("weir").len(), play.count("mullet")), (1, 0));
    let mut play = play.later(360);
    play.send(Interact);
    play.send(Interact);
    assert_eq!(play.count("mullet"), 1);
}
