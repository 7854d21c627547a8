//! Weather, being wet, the cold, and shelter.

use super::*;

fn warmth_lost(mut play: Play, seconds: f32) -> f32 {
    play.wait(seconds);
    1.0 - play.vitals().warmth.get()
}

fn rainy() -> Play {
    Island::meadow()
        .play()
        .on(Usual)
        .when(&[weather("rain"), Day])
}

fn snowy(difficulty: Difficulty) -> Play {
    Island::beach()
        .property("hazard", "cold")
        .play()
        .on(difficulty)
}

#[test]
fn the_weather_follows_from_the_seed_begins_clear_and_has_every_kind() {
    let spells = |seed| {
        let forecast = world::Forecast {
            content: &SHIPPED,
            seed: Seed(seed),
            climate: Some(Climate::Mild),
        };
        Vec::from_iter(
            (0..200).map(|spell| forecast.at(Clock(spell * 180 * 60)).unwrap().0.as_str()),
        )
    };
    assert_eq!(spells(1), spells(1));
    assert_ne!(spells(1), spells(2));
    assert!((1..50).all(|seed| spells(seed)[..4] == ["clear"; 4]));
    assert!(
        ["rain", "fog", "heat", "gale"]
            .iter()
            .all(|kind| spells(1).contains(kind))
    );
}

#[test]
fn the_sky_warns_three_hours_before_the_weather_changes() {
    let mut play = Island::meadow().play().on(Usual);
    let rain = play.ask(|around| around.forecast().next_rain(*around.clock));
    let mut play = play.given(|game| game.clock = Clock(rain.0 - 91 * 60));
    play.wait(2.0);
    assert!(play.reported(|report| matches!(report, Report::WeatherComing(id) if SHIPPED.survival.weather[*id].is_rainy())));
}

#[test]
fn rain_soaks_and_chills_and_a_roof_an_oilskin_a_curry_or_a_fire_each_answer_it() {
    let mut open = rainy();
    open.wait(31.0);
    assert!(open.heard(Report::PlayerSoaked) && warmth_lost(open, 25.0) > 0.08);
    let mut fed = rainy().carrying(&[("curry", 1)]);
    fed.send(Consume(0));
    let mut by_fire = rainy().carrying(&[("campfire", 1)]);
    by_fire.send(Use(Vec2::X));
    for answer in [
        rainy().with_hut().on_tile(2, 2),
        rainy().carrying(&[("oilskin", 1)]),
        fed,
        by_fire,
    ] {
        assert_eq!(warmth_lost(answer, 55.0), 0.0);
    }
}

#[test]
fn heat_doubles_thirst_except_in_a_hat_or_under_a_roof() {
    let thirst = |mut play: Play| {
        let before = play.vitals().water.get();
        play.wait(6.0);
        (before - play.vitals().water.get()) * 100.0
    };
    let hot = || {
        Island::meadow()
            .play()
            .on(Usual)
            .when(&[weather("heat"), Day])
    };
    assert_near(thirst(hot()), 2.5, 0.02);
    assert_near(thirst(hot().with_hut().on_tile(2, 2)), 1.25, 0.02);
    assert!(thirst(hot().carrying(&[("sun_hat", 1)])) < 1.3 * 1.25);
}

#[test]
fn the_cold_is_a_threat_in_the_coat_and_more_by_night_and_the_sea_is_deadly() {
    let coated = || snowy(Usual).carrying(&[("warm_coat", 1)]);
    assert_near(warmth_lost(coated(), 18.0), 0.13, 0.002);
    assert_near(
        warmth_lost(coated().when(&[Night, weather("clear")]), 18.0),
        0.195,
        0.002,
    );
    let mut wading = coated().when(&[HighTide]);
    wading.walk(Vec2::X, 3.0);
    assert!(warmth_lost(wading, 20.0) > 0.9);
}

#[test]
fn a_room_slows_the_cold_and_holds_the_warmth_of_a_fire_in_any_corner() {
    let hall = |roof: IVec2| {
        let play = Island::meadow()
            .property("hazard", "cold")
            .play()
            .on(Gentle);
        play.built("wood_wall", &ring(IVec2::ZERO, IVec2::new(10, 4)))
            .built("thatch_roof", &block(IVec2::ZERO, roof))
            .on_tile(1, 1)
    };
    let whole = IVec2::new(10, 4);
    assert_near(warmth_lost(hall(whole), 9.0), 0.02, 0.002);
    assert_eq!(
        warmth_lost(hall(whole).built("campfire", &[(9, 3)]), 9.0),
        0.0
    );
    assert_near(
        warmth_lost(hall(IVec2::new(8, 4)).built("campfire", &[(9, 3)]), 9.0),
        0.05,
        0.002,
    );
}

#[test]
fn finds_come_and_go_with_the_night_the_fog_and_a_gale() {
    for (find, occasion, otherwise) in [
        ("glow_cap", Night, Day),
        ("moon_moss", weather("fog"), weather("clear")),
        ("sea_glass", After("gale".into()), After("heat".into())),
    ] {
        let mut play = Island::beach().play().on(Usual).when(&[occasion]);
        play.wait(3.0);
        assert!(play.count_lying(find) > 5, "{find}");
        let mut play = play.reloaded();
        while play.ask(move |around| around.forecast().is(occasion, *around.clock)) {
            play = play.later(180).when(&[otherwise]);
        }
        play.wait(3.0);
        assert_eq!(play.count_lying(find), 0, "{find}");
    }
}

#[test]
fn check_warns_of_an_island_with_no_food_water_or_warmth() {
    let warnings = |island: Island| {
        Vec::from_iter(
            archipelago_bot::supplies::warnings(&Content::from_files(island.files()).unwrap())
                .iter()
                .map(ToString::to_string),
        )
    };
    let bare = || Island::meadow().property("hazard", "cold");
    let all = warnings(bare().prop("hearth", 40.0, 0.0));
    for (warning, need) in all.iter().zip(["no food", "no fresh water", "no fire"]) {
        assert!(
            warning.contains("maps/test.tmx") && warning.contains(need),
            "{warning}"
        );
    }
    assert_eq!(all.len(), 3);
    assert_eq!(
        warnings(
            bare()
                .prop("hearth", 40.0, 0.0)
                .prop("oak", 80.0, 0.0)
                .prop("spring", 0.0, 60.0)
                .prop("berry_bush", 0.0, -60.0)
        ),
        [""; 0]
    );
    assert_eq!(archipelago_bot::supplies::warnings(&SHIPPED), []);
}
