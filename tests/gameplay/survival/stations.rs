//! Recipes that need a station, take time, or ask for a kind.

use super::*;

fn at_kiln() -> Play {
    Island::meadow()
        .play()
        .built("kiln", &[(1, 0)])
        .on_tile(0, 0)
        .carrying(&[("log", 6), ("clay", 6), ("twig", 6)])
}

#[test]
fn a_recipe_needs_its_station_nearby_with_no_wall_between() {
    let planks = |play: Play| {
        let mut play = play.carrying(&[("log", 1)]);
        play.send(Craft("plank".into()));
        play.count("plank")
    };
    let bench = || {
        Island::meadow()
            .play()
            .with_hut()
            .built("workbench", &[(1, 1)])
    };
    assert!(planks(bench().on_tile(3, 1)) > 0);
    assert_eq!(
        [
            planks(bench().on_tile(-1, 1)),
            planks(bench().on_tile(9, 1))
        ],
        [0, 0]
    );
}

#[test]
fn a_slow_station_works_by_the_clock_on_one_thing_at_a_time() {
    let recipe = &SHIPPED.recipes["charcoal".into()];
    let mut play = at_kiln();
    for recipe in ["charcoal", "charcoal", "brick"] {
        play.send(Craft(recipe.into()));
    }
    assert!(play.was_refused(Refusal::StationBusy) && play.count("clay") == 6);
    play.send(Interact);
    assert!(matches!(play.get(), Modal::Station(_)) && !play.knows(Fact::Made("charcoal".into())));
    play.send(Leave);
    let mut play = play.reloaded().later(recipe.takes.unwrap().get() as u64);
    play.send(Interact);
    assert_eq!(play.count("charcoal"), 2 * u32::from(recipe.makes.count));
    assert!(play.knows(Fact::Made("charcoal".into())));
}

#[test]
fn taking_a_station_down_spoils_its_work_but_not_what_is_finished() {
    for (seconds, is_kept) in [(1, false), (999, true)] {
        let mut play = at_kiln();
        play.send(Craft("charcoal".into()));
        let mut play = play.later(seconds);
        play.walk(Vec2::X, 0.1);
        play.send(Reset);
        assert_eq!(
            (play.count("kiln"), play.count("charcoal") > 0),
            (1, is_kept)
        );
    }
}

#[test]
fn any_member_of_a_kind_reveals_a_recipe_and_pays_for_it_mixed_or_not() {
    let mut play = Island::meadow()
        .prop("campfire", 0.0, -10.0)
        .play()
        .carrying(&[("cod", 1), ("perch", 2), ("shell", 1)]);
    play.send(Craft("fish_soup".into()));
    play.send(Craft("grilled_fish".into()));
    assert_eq!(
        ["fish_soup", "grilled_fish", "cod", "perch"].map(|item| play.count(item)),
        [1, 1, 0, 0]
    );
}

#[test]
fn check_and_the_bot_know_of_fishing_stations_crops_and_finds() {
    for until in [
        r#"Did(Made("charcoal"))"#,
        r#"Did(Found("moon_eel"))"#,
        r#"Has("apple", 1)"#,
        r#"Did(Found("glow_cap"))"#,
    ] {
        let pebbles = Rect::new(-60.0, 60.0, 0.0, 100.0);
        let mut island = Island::beach()
            .prop("spring", -80.0, 0.0)
            .prop("clay_bank", -40.0, -60.0)
            .prop("flax", 0.0, -60.0)
            .prop("flax", 20.0, -60.0)
            .prop("berry_bush", -60.0, 30.0)
            .prop("berry_bush", -90.0, 40.0)
            .prop("campfire", -20.0, 30.0);
        for item in ["pebble", "twig", "shell", "log", "stone", "apple_sapling"] {
            island = island.area(
                "scatter",
                "",
                pebbles,
                &[("item", item), ("count", "6"), ("regrows", "5")],
            );
        }
        let mut files = edited(
            island.files(),
            "assets/data/story.ron",
            "goals: {",
            &format!(r#"goals: {{ "test": (text: "", until: {until}, hints: ["", "", ""]),"#),
        );
        files = edited(
            files,
            "assets/data/tuning.ron",
            "food_lasts: 1080",
            "food_lasts: 9000",
        );
        let mut play = Play::new(files).given(|game| game.difficulty = Gentle);
        let problems = archipelago_bot::proof::prove(&play.content)
            .problems
            .to_string();
        assert!(
            !problems.contains("`test`") && problems.contains("`meet`"),
            "{until}: {problems}"
        );
        play.autoplay(Fact::Met("test".into()));
    }
}

#[test]
fn starting_more_work_first_hands_over_what_is_finished() {
    let mut play = at_kiln();
    play.send(Craft("charcoal".into()));
    let mut play = play.later(999);
    play.send(Craft("brick".into()));
    assert!(play.count("charcoal") > 0 && play.count("clay") < 6);
}

#[test]
fn a_hot_spring_cooks_from_every_side_from_which_it_can_be_used() {
    let mut play = Island::meadow()
        .prop("hot_spring", 50.0, 44.0)
        .play()
        .carrying(&[("drumstick", 1)]);
    play.send(Interact);
    play.send(Craft("roast_chicken".into()));
    assert!(matches!(play.get(), Modal::Fire(_)) && play.count("roast_chicken") == 1);
}
