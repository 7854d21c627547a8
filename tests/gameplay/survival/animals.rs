//! Leading animals into a pen, and what they give.

use super::*;

/// A fenced pen from tile 0, 0 to 6, 4, with a coop in it and a gate on its west side.
fn farm() -> Play {
    let mut fence = ring(IVec2::ZERO, IVec2::new(6, 4));
    fence.retain(|&tile| tile != (0, 2));
    let play = Island::meadow()
        .creature("chicken", -80.0, 0.0)
        .play()
        .built("picket_fence", &fence)
        .built("gate", &[(0, 2)]);
    play.built("coop", &[(5, 1)]).on_tile(-3, 2)
}

fn collect_eggs(play: Play) -> Play {
    let mut play = play.on_tile(5, 2);
    play.send(Interact);
    play
}

#[test]
fn a_hen_follows_feed_through_a_gate_stays_in_the_pen_and_lays() {
    assert_eq!(collect_eggs(farm()).count("egg"), 0);
    let mut play = farm().carrying(&[("feed", 1)]);
    play.wait(2.0);
    play.hold(Intent::walking(Vec2::X * 0.5), 3.0);
    play.wait(3.0);
    play.send(Select(1));
    let mut play = play.standing_at(-100.0, 0.0).reloaded();
    play.wait(40.0);
    assert!(
        Rect::from_corners(tile(0, 0), tile(6, 4)).contains(play.creature().0),
        "{:?}",
        play.creature()
    );
    assert_eq!(collect_eggs(play).count("egg"), 1);
}

#[test]
fn a_gap_in_the_fence_makes_it_no_pen() {
    let mut play = farm()
        .with_creature(tile(3, 2), |hen| hen.home = START + tile(3, 2))
        .on_tile(3, 1);
    play.walk(Vec2::NEG_Y, 0.1);
    play.send(Reset);
    assert_eq!(play.count("picket_fence"), 1);
    assert_eq!(collect_eggs(play).count("egg"), 0);
}

#[test]
fn check_and_the_bot_know_that_eggs_take_a_hen_feed_and_a_pen() {
    let files = |items: &[&str]| {
        let mut island = Island::meadow()
            .object(
                "spawner",
                "",
                Vec2::X * 300.0,
                Vec2::ZERO,
                &[("creature", "chicken")],
            )
            .prop("spring", -100.0, 0.0);
        for item in items {
            let properties = [("item", *item), ("count", "6"), ("regrows", "5")];
            island = island.area(
                "scatter",
                "",
                Rect::new(-60.0, 60.0, 0.0, 100.0),
                &properties,
            );
        }
        let files = edited(
            island.files(),
            "assets/data/props.ron",
            r#"("egg", 1), regrows: 720"#,
            r#"("egg", 1), regrows: 9"#,
        );
        with_goal(files, r#"Has("egg", 1)"#)
    };
    let is_refused = |play: &Play| {
        archipelago_bot::proof::prove(&play.content)
            .problems
            .to_string()
            .contains("`test`")
    };
    assert!(is_refused(&Play::new(files(&["coop", "feed"]))));
    assert!(is_refused(&Play::new(files(&["coop", "picket_fence"]))));
    let mut play = Play::new(files(&["coop", "feed", "picket_fence"]));
    assert!(!is_refused(&play));
    play.autoplay(Fact::Met("test".into()));
}

#[test]
fn the_round_ups_cows_stay_in_their_pen() {
    let pen = Rect::new(1432.0, 848.0, 1568.0, 960.0);
    let mut play = Play::of(SHIPPED.clone())
        .given(|game| game.place.at = Vec2::new(1380.0, 1000.0))
        .knowing(&[Fact::Won("roundup".into())]);
    for _ in 0..30 {
        play.skip_scenes();
        play.wait(3.0);
        let cows = Vec::from_iter(
            play.creatures()
                .into_iter()
                .filter(|(_, cow)| cow.kind == "cow".into() && cow.is_tangible()),
        );
        assert!(
            !cows.is_empty() && cows.iter().all(|&(at, _)| pen.contains(START + at)),
            "{cows:?}"
        );
    }
}

#[test]
fn a_penned_animal_stays_when_its_spawner_stops() {
    let properties = [("creature", "chicken"), ("when", "Not(Did(Drank))")];
    for (is_fenced, left) in [(true, 1), (false, 0)] {
        let fence = if is_fenced {
            ring(IVec2::ZERO, IVec2::splat(4))
        } else {
            Vec::new()
        };
        let mut play = Island::meadow()
            .object("spawner", "", Vec2::X * 200.0, Vec2::ZERO, &properties)
            .play()
            .built("picket_fence", &fence)
            .with_creature(tile(2, 2), |_| {})
            .knowing(&[Fact::Drank]);
        play.wait(5.0);
        assert_eq!(play.creatures().len(), left);
    }
}
