use archipelago_content::{Fact, Share};
use archipelago_harness::*;
use archipelago_sim::{Need, PlayerCommand, Refusal, Report, RestUntil, Vitals};
use bevy_math::prelude::*;

fn with_vitals(play: Play, half_hearts: u8, level: f32) -> Play {
    let level = Share::try_from(level).unwrap();
    play.given(|game| {
        (game.vitals.half_hearts, game.vitals.food, game.vitals.water) = (half_hearts, level, level)
    })
}

#[test]
fn water_lasts_twenty_hours_and_food_a_day_and_a_half() {
    let mut play = with_vitals(Island::meadow().play(), 10, 1.0);
    play.wait(6.0 * 60.0);
    assert_near(play.hour(), 20.0, 0.01);
    assert_near(play.get::<Vitals>().water.get(), 0.4, 0.01);
    assert_near(play.get::<Vitals>().food.get(), 2.0 / 3.0, 0.01);
}

#[test]
fn an_empty_vital_warns_and_then_drains_health() {
    let mut play = with_vitals(Island::meadow().play(), 10, 0.26);
    play.wait(150.0);
    assert!(play.heard(Report::NeedRanLow(Need::Water)) && !play.heard(Report::PlayerHurt));
    play.wait(30.0);
    assert!(play.heard(Report::NeedRanOut(Need::Water)));
    assert_eq!(play.get::<Vitals>().half_hearts, 8);
}

#[test]
fn only_a_fed_player_heals() {
    for (level, half_hearts) in [(0.9, 6), (0.4, 4)] {
        let mut play = with_vitals(Island::meadow().play(), 4, level);
        play.wait(31.0);
        assert_eq!(play.get::<Vitals>().half_hearts, half_hearts);
    }
}

#[test]
fn healing_is_paid_for_in_food() {
    let food_after = |half_hearts| {
        let mut play = with_vitals(Island::meadow().play(), half_hearts, 0.9);
        play.wait(31.0);
        play.get::<Vitals>().food.get()
    };
    assert_near(food_after(10) - food_after(4), 0.08, 0.001);
}

#[test]
fn a_night_that_the_story_skips_heals_and_leaves_the_sailor_hungry() {
    let event = r#"events: { "night": (when: Did(Drank), effects: [SkipTo(6)]),"#;
    let files = edited(
        Island::meadow().files(),
        "assets/data/story.ron",
        "events: {",
        event,
    );
    let mut play = with_vitals(Play::new(files), 3, 0.4).knowing(&[Fact::Drank]);
    play.wait(0.1);
    assert_near(play.hour(), 6.0, 0.05);
    assert_near(play.get::<Vitals>().food.get(), 0.25, 0.01);
    assert_eq!(play.half_hearts(), 10);
}

#[test]
fn nothing_drains_where_the_story_hides_the_vitals() {
    let island = Island::meadow().area(
        "landmark",
        "The Singing Columns",
        Rect::new(-20.0, -20.0, 20.0, 20.0),
        &[],
    );
    let guise = r#"guises: [(when: Always, player: "player", guide: "wren", at_peace_in: "The Singing Columns"),"#;
    let files = edited(island.files(), "assets/data/story.ron", "guises: [", guise);
    let mut play = with_vitals(Play::new(files), 10, 0.5);
    play.wait(30.0);
    assert_eq!(play.get::<Vitals>().water.get(), 0.5);
    play.walk(Vec2::X, 2.0);
    assert!(play.get::<Vitals>().water.get() < 0.5);
}

#[test]
fn a_drink_leaves_its_bottle_and_is_never_wasted() {
    let mut play = with_vitals(Island::meadow().play(), 10, 0.5).carrying(&[("bottled_water", 2)]);
    for _ in 0..2 {
        play.send(PlayerCommand::Use(Vec2::X));
    }
    assert!(play.get::<Vitals>().water.get() > 0.99 && play.was_refused(Refusal::NotNeeded));
    assert_eq!((play.count("bottled_water"), play.count("bottle")), (1, 1));
}

#[test]
fn cold_drains_warmth_except_by_a_fire() {
    let mut play = Island::meadow()
        .property("hazard", "Cold")
        .prop("campfire", 100.0, 0.0)
        .play();
    play.wait(90.0);
    assert_near(play.get::<Vitals>().warmth.get(), 0.5, 0.01);
    let mut play = play.standing_at(80.0, 0.0);
    play.wait(7.0);
    assert_eq!(play.get::<Vitals>().warmth, Share::FULL);
}

#[test]
fn the_dead_wake_at_their_last_fire_and_half_their_food_waits_where_they_fell() {
    let mut play = Island::meadow()
        .prop("campfire", 100.0, -30.0)
        .play()
        .carrying(&[("berries", 5), ("log", 4)]);
    play.walk(Vec2::X, 4.0);
    let mut play = with_vitals(play, 1, 0.0);
    play.wait(16.0);
    assert!(play.heard(Report::PlayerWoke { left_bundle: true }));
    assert!(play.position().distance(Vec2::new(100.0, -30.0)) < 24.0);
    assert!(
        Need::ALL
            .iter()
            .all(|&need| play.get::<Vitals>().level(need).get() > 0.3)
    );
    assert_eq!((play.count("berries"), play.count("log")), (2, 4));

    let bundle = play.props("bundle")[0].0;
    assert!(bundle.x > 300.0);
    let mut play = play.standing_at(bundle.x, bundle.y);
    play.send(PlayerCommand::Interact);
    assert_eq!((play.count("berries"), play.props("bundle").len()), (5, 0));
}

#[test]
fn death_takes_half_of_many_single_dishes_and_not_all() {
    let dishes = ["steak", "stew", "curry", "chowder"];
    let mut play = with_vitals(
        Island::meadow()
            .play()
            .carrying(&dishes.map(|dish| (dish, 1))),
        1,
        0.0,
    );
    play.wait_until(30.0, |play| {
        play.heard(Report::PlayerWoke { left_bundle: true })
    });
    assert_eq!(
        dishes.iter().filter(|dish| play.count(dish) == 1).count(),
        2
    );
}

#[test]
fn resting_skips_ahead_and_never_drains_below_a_quarter() {
    for (until, hour) in [
        (RestUntil::Dawn, 5.5),
        (RestUntil::Dusk, 19.5),
        (RestUntil::LowTide, 13.0),
        (RestUntil::HighTide, 19.0),
    ] {
        let mut play = with_vitals(Island::meadow().prop("campfire", 14.0, 4.0).play(), 10, 0.3);
        play.send(PlayerCommand::Interact);
        play.send(PlayerCommand::Rest(until));
        play.wait(1.0);
        assert_near(play.hour(), hour, 0.05);
        assert_eq!(play.get::<Vitals>().water.get(), 0.25);
    }
}

#[test]
fn hearts_healed_in_a_rest_cost_food_as_they_do_awake() {
    let food_after_a_rest = |half_hearts| {
        let fireside = Island::meadow().prop("campfire", 14.0, 4.0);
        let mut play = with_vitals(fireside.play().at_hour(17.0), half_hearts, 1.0);
        play.send(PlayerCommand::Interact);
        play.send(PlayerCommand::Rest(RestUntil::Dusk));
        play.wait(1.0);
        assert_eq!(play.half_hearts(), 10);
        play.get::<Vitals>().food.get()
    };
    let cost = SHIPPED.tuning.vitals.healing_costs.get();
    assert_near(
        food_after_a_rest(10) - food_after_a_rest(8),
        2.0 * cost,
        0.001,
    );
}

#[test]
fn there_is_no_resting_without_a_fire() {
    let mut play = Island::meadow().play();
    play.send(PlayerCommand::Rest(RestUntil::Dusk));
    play.wait(1.0);
    assert_near(play.hour(), 8.0, 0.05);
}

#[test]
fn each_hazard_drains_its_vital_faster_until_its_meal_wards_it_off() {
    let hazards = [
        ("heat", Need::Water, "cactus_salad", 2.0),
        ("rain", Need::Food, "curry", 2.0),
    ];
    for (hazard, need, meal, factor) in hazards {
        let lost_in_a_minute = |play: &mut Play| {
            let before = play.get::<Vitals>().level(need).get();
            play.wait(60.0);
            before - play.get::<Vitals>().level(need).get()
        };
        let usual = lost_in_a_minute(&mut Island::meadow().play());
        let mut play = Island::meadow()
            .property("hazard", hazard)
            .play()
            .carrying(&[(meal, 1)]);
        assert_near(lost_in_a_minute(&mut play), factor * usual, 0.001);
        play.send(PlayerCommand::Consume(0));
        assert_near(lost_in_a_minute(&mut play), usual, 0.001);
    }
}

#[test]
fn there_is_no_heat_by_night() {
    let mut play =
        with_vitals(Island::meadow().property("hazard", "heat").play(), 10, 1.0).at_hour(22.0);
    play.wait(60.0);
    assert_near(play.get::<Vitals>().water.get(), 0.9, 0.01);
}

#[test]
fn a_coat_slows_the_cold_and_soup_stops_it() {
    let mut play = Island::meadow()
        .property("hazard", "cold")
        .play()
        .carrying(&[("fish_soup", 1), ("warm_coat", 1)]);
    play.wait(90.0);
    assert_near(play.get::<Vitals>().warmth.get(), 0.75, 0.01);
    play.send(PlayerCommand::Consume(0));
    play.wait(90.0);
    assert_eq!(play.get::<Vitals>().warmth, Share::FULL);
}
