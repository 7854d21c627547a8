//! Crops, trees, compost and catching rain.

use super::*;

fn planted(island: Island, seed: &str) -> Play {
    let mut play = island.play().on_tile(0, 0).carrying(&[(seed, 1)]);
    play.use_on(1, 0);
    play.walk(Vec2::X, 0.1);
    play
}

fn ripens_in(play: &mut Play, crop: &str) -> u64 {
    let now = play.now();
    play.props(crop)[0]
        .1
        .picked_until
        .ticks_since(now)
        .div_ceil(60)
}

#[test]
fn a_crop_ripens_returns_seed_and_bears_again_with_no_tending() {
    let mut play = planted(Island::meadow(), "potato_seed");
    for harvest in 1..=2 {
        play = play.reloaded().later(700);
        play.send(Interact);
        assert_eq!(play.count("potato_seed"), harvest - 1);
        play = play.later(21);
        play.send(Interact);
        assert_eq!(
            [play.count("potato"), play.count("potato_seed")],
            [2 * harvest, harvest]
        );
    }
}

#[test]
fn a_crop_needs_its_ground_or_a_planter_and_is_slow_outside_its_climate() {
    let play = planted(Island::meadow(), "melon_seed");
    assert!(play.was_refused(Refusal::WrongGround));
    let mut play = play.built("planter", &[(1, 0)]);
    play.use_on(1, 0);
    assert_eq!(ripens_in(&mut play, "melon_plant"), 2 * 720);
}

#[test]
fn compost_halves_the_wait_and_is_not_wasted_on_nothing() {
    let mut play = planted(Island::meadow(), "potato_seed").carrying(&[("compost", 2)]);
    play.use_on(1, 0);
    assert_eq!(ripens_in(&mut play, "potato_plant"), 360);
    let mut play = play.later(400);
    play.use_on(1, 0);
    assert!(play.was_refused(Refusal::NothingGrowing) && play.count("compost") == 1);
}

#[test]
fn a_sapling_grows_into_a_tree_that_bears() {
    let mut play = planted(Island::meadow(), "apple_sapling").later(10);
    play.send(Interact);
    assert_eq!(play.count("apple"), 0);
    let mut play = play.later(3000);
    play.send(Interact);
    assert_eq!(play.count("apple"), 2);
}

#[test]
fn taking_up_a_ripe_crop_and_planting_it_again_gains_nothing() {
    let mut play = planted(Island::meadow(), "potato_seed").later(800);
    play.send(Reset);
    assert_eq!([play.count("potato_seed"), play.count("potato")], [1, 0]);
    play.use_on(1, 0);
    assert_eq!(ripens_in(&mut play, "potato_plant"), 720);
}

#[test]
fn a_catcher_is_empty_until_it_rains_and_then_holds_six_drinks() {
    let drinks = |play: &mut Play| {
        play.reports.clear();
        for _ in 0..9 {
            play.send(Interact);
        }
        play.reports
            .iter()
            .filter(|report| matches!(report, Report::WaterDrunk { .. }))
            .count()
    };
    let mut play = planted(Island::meadow(), "rain_catcher");
    for _ in 0..2 {
        assert_eq!(drinks(&mut play), 0);
        play = play
            .when(&[weather("clear")])
            .when(&[weather("rain")])
            .reloaded();
        assert_eq!(drinks(&mut play), 6);
    }
}
