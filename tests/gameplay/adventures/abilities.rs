//! Swimming, digging, swinging and sledding: in the game, to `check`, and for the bot.

use archipelago_bot::{proof::prove, shortcuts};
use archipelago_content::{Content, Fact, Moment};
use archipelago_harness::*;
use archipelago_sim::{Activity, Intent, Nearness, Player, PlayerCommand, Report};
use bevy_math::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Adventure;

const SEA: &str = "35a7c0";
const POND: &str = "4060e0";
const CLIFF: &str = "7f5547";
/// East of this, from `START`, is the far side.
const FAR: f32 = 176.0;

/// A meadow that a band of some ground cuts in two, from about 64 to 160 pixels east of the start.
fn divided(ground: &'static str) -> Island {
    Island::painted(|cell| {
        if (15..19).contains(&cell.x) {
            ground
        } else if ground == SEA {
            // Grass with no beach under it.
            "a0d060"
        } else {
            "5aa84a"
        }
    })
    .area(
        "landmark",
        "Far side",
        Rect::new(240.0, -40.0, 280.0, 40.0),
        &[],
    )
}

fn swim(ground: &'static str) -> Island {
    divided(ground).area("swim", "", Rect::new(8.0, -32.0, 216.0, 32.0), &[])
}

fn swing() -> Island {
    divided(POND).line("swing", &[(48.0, 0.0), (FAR + 8.0, 0.0)])
}

fn slope() -> Island {
    divided(CLIFF).line("slope", &[(32.0, 0.0), (120.0, 10.0), (FAR + 16.0, 0.0)])
}

fn crossings() -> [(Island, &'static str); 4] {
    [
        (swim(SEA), "cork_jacket"),
        (swim(POND), "cork_jacket"),
        (swing(), "swing_line"),
        (slope(), "sled_runners"),
    ]
}

fn with(item: &str, play: Play) -> Play {
    play.carrying(&[(item, 1)])
        .knowing(&[Fact::Found(item.into())])
}

fn activity(play: &mut Play) -> Activity {
    let world = &mut play.game.world;
    world.query::<&Player>().single(world).unwrap().activity
}

#[test]
fn marked_ground_is_crossed_both_ways_and_only_with_its_own_ability() {
    for (island, item) in crossings() {
        let files = island.files();
        let mut play = with("spade", Play::new(files.clone()));
        play.walk(Vec2::X, 5.0);
        assert!(play.position().x < 100.0, "{item}");

        let mut play = with(item, Play::new(files.clone()));
        play.walk(Vec2::X, 5.0);
        assert!(play.position().x > FAR, "{item}: {}", play.position());
        let mut play = play.standing_at(FAR + 40.0, 0.0);
        play.walk(Vec2::NEG_X, 5.0);
        assert!(play.position().x < 40.0, "{item}: {}", play.position());

        let mut play = with(item, Play::new(files)).standing_at(0.0, 90.0);
        play.walk(Vec2::X, 5.0);
        assert!(play.position().x < 100.0, "{item}, beside the marks");
    }
}

#[test]
fn swimming_climbs_no_cliff_and_a_slope_crosses_no_water() {
    let wet_slope = divided(POND).line("slope", &[(32.0, 0.0), (FAR + 16.0, 0.0)]);
    for (island, item) in [(swim(CLIFF), "cork_jacket"), (wet_slope, "sled_runners")] {
        let mut play = with(item, island.play());
        play.walk(Vec2::X, 4.0);
        assert!(play.position().x < 100.0, "{item}");
    }
}

#[test]
fn a_swimmer_keeps_within_the_floats_and_a_stroke_is_faster_than_walking() {
    let mut play = with("cork_jacket", swim(POND).play()).standing_at(112.0, 0.0);
    play.walk(Vec2::Y, 2.0);
    assert_eq!(activity(&mut play), Activity::Swimming);
    assert!(
        (20.0..=32.0).contains(&play.position().y),
        "{}",
        play.position()
    );

    play.walk(Vec2::NEG_Y, 0.3);
    let before = play.position().y;
    play.send(PlayerCommand::Dodge);
    play.walk(Vec2::NEG_Y, 0.25);
    assert!(before - play.position().y > 0.3 * 80.0);
    assert!(!play.heard(Report::PlayerRescued));
}

#[test]
fn a_sled_outruns_walking_glides_past_the_foot_and_can_be_braked() {
    let start = || with("sled_runners", slope().play());
    let mut play = start();
    play.walk(Vec2::X, 1.3);
    assert!(play.position().x > 1.5 * 80.0 * 1.3, "{}", play.position());
    play.wait(3.0);
    assert!(play.position().x > FAR + 80.0 && activity(&mut play) == Activity::Free);

    let mut play = start();
    play.walk(Vec2::X, 0.7);
    assert_eq!(activity(&mut play), Activity::Sledding);
    play.walk(Vec2::NEG_X, 0.5);
    assert_eq!(activity(&mut play), Activity::Free);
}

#[test]
fn a_chain_of_swings_is_crossed_without_stopping() {
    let island = Island::painted(|cell| {
        if matches!(cell.x, 14..16 | 22..24) {
            POND
        } else {
            "5aa84a"
        }
    })
    .line("swing", &[(30.0, 0.0), (138.0, 0.0)])
    .line("swing", &[(150.0, 0.0), (262.0, 0.0)]);
    let mut play = with("swing_line", island.play());
    play.walk(Vec2::X, 3.0);
    assert!(play.position().x > 262.0 && play.heard(Report::Cue(Moment("SwingLand"))));
}

#[test]
fn random_play_on_marked_ground_never_needs_a_rescue_and_a_reload_changes_nothing() {
    for (seed, (island, item)) in (0..).zip(crossings()) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut play = with(item, island.play());
        let mut was_crossing = false;
        for _ in 0..60 {
            let toward_the_middle = (Vec2::X * 112.0 - play.position()).normalize_or(Vec2::X);
            let walk = toward_the_middle.rotate(Vec2::from_angle(rng.random_range(-1.0..1.0)));
            if rng.random_bool(0.2) {
                play.send(PlayerCommand::Dodge);
            }
            play.hold(Intent::walking(walk), rng.random_range(0.1..0.9));
            was_crossing |= (90.0..135.0).contains(&play.position().x);
            assert!(!play.heard(Report::PlayerRescued), "{item}");
            let before = (play.position(), activity(&mut play));
            play = play.reloaded();
            assert_eq!((play.position(), activity(&mut play)), before, "{item}");
        }
        assert!(was_crossing, "{item}");
    }
}

#[test]
fn whoever_is_on_marked_ground_when_it_is_deleted_ends_up_on_the_side_they_came_from() {
    for (island, item) in crossings() {
        let mut play = with(item, island.play());
        while play.position().x < 110.0 {
            play.step(Intent::walking(Vec2::X));
        }
        let mut play = play.loaded_with(divided(POND).files());
        play.wait(1.0);
        assert!(
            play.position().x < 90.0 && activity(&mut play) == Activity::Free,
            "{item}"
        );
    }
}

fn buried() -> Island {
    Island::meadow()
        .area(
            "dig",
            "Plot",
            Rect::new(-20.0, -60.0, 160.0, 60.0),
            &[("hides", "Hoard")],
        )
        .object(
            "prop",
            "Hoard",
            Vec2::new(120.0, 0.0),
            Vec2::ZERO,
            &[("kind", "boulder"), ("when", "Did(Dug(&quot;Plot&quot;))")],
        )
}

#[test]
fn each_hole_tells_how_near_it_is_and_the_right_one_brings_the_thing_up() {
    let dig_at = |play: Play, x: f32| {
        let mut play = play.standing_at(x, 0.0);
        play.send(PlayerCommand::Interact);
        play
    };
    assert!(!dig_at(buried().play(), 100.0).knows(Fact::Dug("plot".into())));
    let mut play = with("spade", buried().play());
    for (x, nearness) in [
        (0.0, Nearness::Cold),
        (50.0, Nearness::Warm),
        (80.0, Nearness::Hot),
        (100.0, Nearness::Found),
    ] {
        assert!(play.props("boulder").is_empty());
        play = dig_at(play, x);
        assert!(
            play.heard(Report::HoleDug {
                nearness,
                at: START + Vec2::X * x
            }),
            "{nearness:?}"
        );
    }
    assert_eq!(play.reloaded().props("boulder").len(), 1);
}

/// A story of one goal, in which the player may be given an item at the start.
fn story(island: Island, until: &str, gift: Option<&str>) -> Content {
    let mut story =
        Adventure::default().goal("end", &format!(r#"until: {until}, milestone: "end""#));
    if let Some(item) = gift {
        story = story.event("gift", "Always", &format!(r#"Give(("{item}", 1))"#));
    }
    story.on(island.files())
}

#[test]
fn check_knows_what_each_ability_opens_and_the_bot_uses_it() {
    let across = r#"Did(Visited("Far side"))"#;
    let cases = crossings().map(|(island, item)| (island, item, across));
    for (island, item, until) in
        cases
            .into_iter()
            .chain([(buried(), "spade", r#"Did(Dug("Plot"))"#)])
    {
        let problems = prove(&story(island.clone(), until, None))
            .problems
            .to_string();
        assert!(
            problems.contains("can't be met") && problems.contains(item),
            "{item}: {problems}"
        );

        let content = story(island, until, Some(item));
        assert!(!prove(&content).problems.has_errors(), "{item}");
        Play::of(content).autoplay(Fact::Met("end".into()));
    }
}

#[test]
fn the_bot_walks_away_from_a_swings_end_without_swinging_back() {
    let behind = Rect::new(-40.0, 60.0, 0.0, 100.0);
    let island = swing().area("landmark", "Behind", behind, &[]);
    let content = story(island, r#"Did(Visited("Behind"))"#, None);
    for x in 40..52 {
        let mut play = with("swing_line", Play::of(content.clone())).standing_at(x as f32, 0.0);
        play.autoplay(Fact::Met("end".into()));
        assert!(!play.heard(Report::Cue(Moment("SwingOut"))), "from {x}");
    }
}

#[test]
fn check_warns_of_an_ability_that_gets_round_a_gate_or_the_tide() {
    let warnings = |island: Island| {
        let island = island.area(
            "exit",
            "Onward",
            Rect::new(400.0, -20.0, 440.0, 20.0),
            &[("map", "next")],
        );
        let content =
            Content::from_files(world([("test", island), ("next", Island::meadow())])).unwrap();
        Vec::from_iter(
            shortcuts::warnings(&content)
                .iter()
                .map(ToString::to_string),
        )
    };
    let gated = || {
        Island::meadow().area(
            "solid",
            "",
            Rect::new(100.0, -160.0, 116.0, 160.0),
            &[("when", "Not(Did(Flag(&quot;open&quot;)))")],
        )
    };
    let causeway = || divided("b08850");
    for island in [
        gated().line("swing", &[(70.0, 0.0), (150.0, 0.0)]),
        causeway().area("swim", "", Rect::new(8.0, -32.0, 216.0, 32.0), &[]),
    ] {
        let warnings = warnings(island);
        assert!(
            matches!(&warnings[..], [only] if only.contains("gets round") && only.contains("`Onward`")),
            "{warnings:?}"
        );
    }
    for island in [
        gated().line("swing", &[(0.0, 40.0), (70.0, 40.0)]),
        swim(SEA),
    ] {
        assert_eq!(warnings(island), [""; 0]);
    }
    assert_eq!(shortcuts::warnings(&SHIPPED), []);
}

#[test]
fn marks_that_cannot_work_say_why() {
    for (island, words) in [
        (
            divided(POND).line("swing", &[(0.0, 0.0), (40.0, 0.0), (80.0, 0.0)]),
            "exactly two points",
        ),
        (
            divided(POND).line("swing", &[(0.0, 0.0), (0.0, 0.0)]),
            "its length",
        ),
        (
            divided(POND).line("slope", &[(0.0, 0.0), (0.0, 0.0)]),
            "from 2 to 64 points",
        ),
        (
            divided(POND).area("slope", "", Rect::new(0.0, 0.0, 40.0, 40.0), &[]),
            "must be a polyline",
        ),
        (
            Island::meadow().area(
                "dig",
                "Plot",
                Rect::new(0.0, 0.0, 40.0, 40.0),
                &[("hides", "Nothing")],
            ),
            "no object in it is named `Nothing`",
        ),
    ] {
        let message = mistakes(island.files());
        assert!(message.contains(words), "{message}");
    }
}
