use archipelago_harness::*;
use archipelago_sim::{Intent, PlayerCommand, Report};
use bevy_math::prelude::*;
use bevy_utils::default;

fn wall(area: Rect) -> Island {
    Island::meadow().area("solid", "", area, &[])
}

#[test]
fn walking_eases_in_and_out() {
    let mut play = Island::meadow().play();
    let full_step = play.content.tuning.movement.speed.0 / 60.0;
    play.step(Intent::walking(Vec2::X));
    assert!((0.01..full_step / 2.0).contains(&play.position().x));

    play.walk(Vec2::X, 0.5);
    let released_at = play.position().x;
    play.wait(0.2);
    let stopped_at = play.position().x;
    play.wait(1.0);
    assert!((1.0..5.0).contains(&(stopped_at - released_at)));
    assert_eq!(play.position().x, stopped_at);
}

#[test]
fn no_direction_is_faster_than_another() {
    let distance = |walk| {
        let mut play = Island::meadow().play();
        play.hold(Intent::walking(walk), 1.0);
        play.position().length()
    };
    for walk in [Vec2::ONE, Vec2::new(-500.0, 0.0), Vec2::NEG_Y] {
        assert_near(distance(walk), distance(Vec2::X), 0.01);
    }
    assert_eq!(distance(Vec2::NAN), 0.0);
}

#[test]
fn the_player_slides_along_a_wall() {
    let mut play = wall(Rect::new(20.0, -150.0, 40.0, 150.0)).play();
    play.walk(Vec2::ONE, 1.5);
    assert_near(play.position().x, 15.0, 0.05);
    assert!(play.position().y > 75.0);
}

#[test]
fn the_player_slips_round_a_corner_that_they_only_just_catch() {
    let mut play = wall(Rect::new(20.0, 1.0, 40.0, 100.0)).play();
    play.walk(Vec2::X, 1.5);
    assert!(play.position().x > 60.0);
}

#[test]
fn the_edge_of_the_map_is_a_wall() {
    let mut play = Island::meadow().play();
    play.walk(Vec2::NEG_ONE, 6.0);
    assert!((play.position() + START).abs_diff_eq(Vec2::splat(5.0), 0.05));
}

#[test]
fn a_dodge_outruns_a_walk_and_cannot_be_chained() {
    let dodging = Intent {
        walk: Vec2::X,
        ..PlayerCommand::Dodge.into()
    };
    let mut walker = Island::meadow().play();
    let mut dodger = Island::meadow().play();
    walker.walk(Vec2::X, 0.5);
    dodger.hold(dodging, 0.5);
    assert!(dodger.position().x > walker.position().x + 20.0);
    assert_eq!(
        dodger
            .reports
            .iter()
            .filter(|report| **report == Report::Dodged)
            .count(),
        1
    );
}

#[test]
fn a_menu_stops_the_world() {
    let mut play = Island::meadow().play();
    let before = play.snapshot().hash();
    play.hold(
        Intent {
            paused: true,
            walk: Vec2::X,
            ..default()
        },
        5.0,
    );
    assert_eq!(play.snapshot().hash(), before);
}

#[test]
fn a_small_prop_is_walked_round_even_head_on_but_a_large_one_is_not() {
    for (prop, is_passed) in [("bush", true), ("signpost", true), ("ice_block", false)] {
        for y in [5.0, 6.0, 8.0] {
            let mut play = Island::meadow().prop(prop, 40.0, y).play();
            play.walk(Vec2::X, 1.3);
            assert_eq!(play.position().x > 80.0, is_passed, "{prop} at {y}");
        }
    }
}
