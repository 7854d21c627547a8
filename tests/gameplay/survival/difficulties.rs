//! What each difficulty changes: wild food, fires, resting, the night and dying.

use super::*;

/// On a meadow, with a fire that the player has just set down.
fn by_own_fire(difficulty: Difficulty) -> Play {
    let mut play = Island::meadow()
        .play()
        .on(difficulty)
        .carrying(&[("campfire", 1), ("log", 2)]);
    play.send(Use(Vec2::X));
    play
}

fn opens_a_fire(play: &mut Play) -> bool {
    play.reports.clear();
    play.send(Interact);
    matches!(play.get(), Modal::Fire(_))
        && !play.reported(|report| matches!(report, Report::Refused(_)))
}

#[test]
fn a_new_game_is_on_usual_and_the_choice_can_be_changed_and_is_saved() {
    let mut play = Island::meadow().play();
    assert_eq!(*play.get::<Difficulty>(), Usual);
    play.send(ChooseDifficulty(Harsh));
    assert_eq!(*play.reloaded().get::<Difficulty>(), Harsh);
}

#[test]
fn content_with_no_survival_file_plays_by_the_plain_rules() {
    let mut files = Island::meadow().files();
    files.retain(|name| name != "assets/data/survival.ron");
    let mut play = Play::new(files).carrying(&[("campfire", 1), ("apple", 1)]);
    play.send(Use(Vec2::X));
    let mut play = play.later(9000);
    assert!(
        play.count("apple") == 1
            && play.ask(|around| around.weather().is_none())
            && opens_a_fire(&mut play)
    );
}

#[test]
fn however_scarce_food_is_a_goals_ingredient_is_ripe_somewhere_on_a_first_visit() {
    for bushes in 60..68 {
        let crowded = (0..bushes).fold(Island::meadow(), |island, bush| {
            island.prop("berry_bush", 4.0 * bush as f32, 60.0)
        });
        let mut play = crowded.prop("cloudberry_bush", 40.0, -60.0).play();
        play.wait(0.1);
        let now = play.now();
        let mut ripe = |kind| {
            let plants = play.props(kind).into_iter();
            plants.filter(|(_, plant)| !plant.is_picked(now)).count()
        };
        assert!(ripe("berry_bush") < bushes / 2);
        assert_eq!(ripe("cloudberry_bush"), 1);
    }
}

#[test]
fn the_home_island_bears_about_three_times_the_need_on_usual_and_about_the_need_on_harsh() {
    for (difficulty, times) in [(Usual, 3.0), (Harsh, 1.1)] {
        let mut play = Play::of(SHIPPED.clone()).given(|game| game.difficulty = difficulty);
        assert_near(
            play.ask(|around| around.wild_food() / around.scarcity()),
            times,
            0.01,
        );
        let now = play.now();
        let bushes = play.props("berry_bush");
        assert!(
            bushes
                .iter()
                .filter(|(_, bush)| !bush.is_picked(now))
                .count()
                < bushes.len() / 2
        );
        play.send(ChooseDifficulty(Gentle));
        let mut play = play.later(361);
        let now = play.now();
        assert!(
            play.props("berry_bush")
                .iter()
                .all(|(_, bush)| !bush.is_picked(now))
        );
    }
}

#[test]
fn a_built_fire_burns_for_ever_on_gentle_and_needs_fuel_on_usual() {
    assert!(opens_a_fire(&mut by_own_fire(Gentle).later(9000)));
    let mut play = by_own_fire(Usual).later(490);
    assert!(!opens_a_fire(&mut play));
    assert!(
        play.count("log") == 1 && opens_a_fire(&mut play),
        "the first press lights it"
    );
    play.send(AddFuel);
    play.send(Leave);
    let mut play = play.reloaded().later(470);
    assert!(opens_a_fire(&mut play));
    play.send(Leave);
    let mut play = play.later(20);
    assert!(!opens_a_fire(&mut play) && play.was_refused(Refusal::NeedsFuel));
}

#[test]
fn on_harsh_rain_puts_out_a_fire_that_has_no_roof() {
    for (is_roofed, difficulty, burns) in [
        (false, Harsh, false),
        (true, Harsh, true),
        (false, Usual, true),
    ] {
        let roof = if is_roofed {
            block(IVec2::new(-3, 0), IVec2::splat(3))
        } else {
            Vec::new()
        };
        let mut play = Island::meadow().play().on(difficulty);
        let rain = play.ask(|around| around.forecast().next_rain(*around.clock));
        play = play
            .built("thatch_roof", &roof)
            .carrying(&[("campfire", 1)]);
        play = play.given(|game| game.clock = Clock(rain.0 - 60));
        play.send(Use(Vec2::X));
        play.wait(2.0);
        assert_eq!(opens_a_fire(&mut play), burns, "{difficulty:?}");
    }
}

#[test]
fn a_cold_hearth_cooks_nothing_but_is_a_checkpoint() {
    let mut play = Island::meadow()
        .prop("hearth", 200.0, 0.0)
        .play()
        .on(Usual)
        .carrying(&[("drumstick", 1)])
        .standing_at(200.0, 14.0);
    play.wait(0.1);
    play.send(Craft("roast_chicken".into()));
    assert!(play.was_refused(Refusal::NeedsFire));
    let mut play = play.standing_at(0.0, 0.0);
    play.die();
    assert_near(play.position().x, 200.0, 1.0);
}

#[test]
fn resting_on_usual_costs_in_full_and_ends_when_a_need_runs_low() {
    let rested = |difficulty| {
        let mut play = Island::meadow()
            .prop("campfire", 0.0, -10.0)
            .play()
            .on(difficulty)
            .given(|game| game.vitals.water = share(0.35));
        let before = play.now();
        play.send(Interact);
        play.send(Rest(RestUntil::Dawn));
        play.wait(3.0);
        (play.now().ticks_since(before) / 60, play)
    };
    let (seconds, mut play) = rested(Usual);
    assert!(
        (45..55).contains(&seconds) && play.heard(Report::RestCutShort),
        "{seconds}"
    );
    play.send(Interact);
    play.send(Rest(RestUntil::Dawn));
    assert!(play.was_refused(Refusal::TooWeakToRest));
    assert!(rested(Gentle).0 > 200);
}

#[test]
fn the_bundle_takes_more_at_each_difficulty_but_never_what_the_story_needs() {
    let items = ["apple", "pebble", "wooden_axe", "chowder", "hammer"];
    for (difficulty, kept) in [
        (Gentle, [1, 2, 1, 1, 1]),
        (Usual, [0, 0, 1, 1, 1]),
        (Harsh, [0, 0, 0, 1, 1]),
    ] {
        let mut play = Island::meadow().play().on(difficulty).carrying(&[
            ("apple", 2),
            ("pebble", 2),
            ("wooden_axe", 1),
            ("chowder", 1),
            ("hammer", 1),
        ]);
        let before = play.now();
        play.die();
        assert_eq!(items.map(|item| play.count(item)), kept, "{difficulty:?}");
        assert_eq!(
            play.now().ticks_since(before) / 60 >= 360,
            difficulty != Gentle
        );
    }
}

#[test]
fn a_second_death_leaves_the_first_bundle() {
    let mut play = Island::meadow().play().on(Usual);
    for x in [100.0, 200.0] {
        play = play.carrying(&[("pebble", 1)]).standing_at(x, 0.0);
        play.die();
    }
    assert_eq!(play.later(9000).props("bundle").len(), 2);
}

#[test]
fn in_the_dark_a_hunter_comes_from_further_and_hits_harder_except_on_the_first_night() {
    let loss = |play: Play, gap: f32| {
        let mut play = play.when(&[Night]).with_creature(Vec2::X * gap, |slime| {
            slime.state = creatures::CreatureState::Idle {
                until: Clock::NEVER,
            }
        });
        let before = play.half_hearts();
        for _ in 0..400 {
            if play.half_hearts() == before {
                play.step(Intent::default());
            }
        }
        before - play.half_hearts()
    };
    let start = || Island::meadow().creature("slime", 300.0, 0.0).play();
    let lit = || start().on(Usual).carrying(&[("torch", 1)]);
    assert_eq!([loss(lit(), 60.0), loss(lit(), 120.0)], [1, 0]);
    assert_eq!(
        [
            loss(start().on(Usual), 60.0),
            loss(start().on(Usual), 120.0)
        ],
        [3, 3]
    );
    let by_a_lamp = start().on(Usual).built("lamp_post", &[(-3, 2)]);
    assert_eq!(loss(by_a_lamp, 60.0), 1);
    assert_eq!([loss(start(), 60.0), loss(start(), 120.0)], [1, 0]);
}

#[test]
fn a_fire_that_is_packed_up_and_set_down_again_gains_no_fuel_and_a_cold_one_can_be_packed_up() {
    let mut play = by_own_fire(Usual).carrying(&[]);
    for (seconds, is_lit) in [(300, true), (170, true), (20, false), (1, false)] {
        play = play.later(seconds);
        assert_eq!(opens_a_fire(&mut play), is_lit, "after {seconds}");
        play.send(PackUp);
        assert_eq!(play.count("campfire"), 1);
        play.send(Use(Vec2::X));
    }
}

#[test]
fn a_hearth_can_be_roofed() {
    let mut play = Island::meadow()
        .prop("hearth", tile(1, 0).x, tile(1, 0).y + 5.0)
        .play()
        .on_tile(0, 0)
        .carrying(&[("thatch_roof", 1)]);
    play.use_on(1, 0);
    assert_eq!(play.count("thatch_roof"), 0);
}

#[test]
fn logs_go_into_the_bundle_once_the_story_has_had_its_own() {
    let kept = |facts: &[Fact]| {
        let mut play = Island::meadow()
            .play()
            .on(Usual)
            .knowing(facts)
            .carrying(&[("log", 2)]);
        play.die();
        play.count("log")
    };
    let takings = Vec::from_iter(
        SHIPPED.items["log".into()]
            .wanted_until
            .iter()
            .flatten()
            .copied(),
    );
    assert_eq!([kept(&[]), kept(&takings)], [2, 0]);
}
