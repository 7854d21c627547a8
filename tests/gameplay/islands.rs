use archipelago_harness::*;
use archipelago_sim::{Clock, CurrentIsland, PACK_SLOTS, PlayerCommand};
use bevy_math::prelude::*;

fn two_islands() -> Play {
    let west = Island::meadow().prop("oak", 0.0, -10.0).area(
        "exit",
        "",
        Rect::new(60.0, -20.0, 80.0, 20.0),
        &[("map", "east.tmx")],
    );
    let east = Island::meadow().prop("flax", -120.0, 0.0).area(
        "exit",
        "",
        Rect::new(-140.0, -20.0, -120.0, 20.0),
        &[("map", "West")],
    );
    Play::new(world([("west", west), ("east", east)]))
}

fn island(play: &Play) -> &'static str {
    play.get::<CurrentIsland>().0.as_str()
}

#[test]
fn an_exit_leads_to_the_way_back_and_only_that_island_is_spawned() {
    let mut play = two_islands();
    play.walk(Vec2::X, 1.0);
    play.wait(3.0);
    assert_eq!(
        (island(&play), play.position()),
        ("east", Vec2::new(-130.0, 0.0))
    );
    assert_eq!((play.props("oak").len(), play.props("flax").len()), (0, 1));
}

#[test]
fn an_island_stays_as_it_was_left() {
    // The pack stays full, so the logs stay on the ground.
    let mut pack = [("stone_axe", 1); PACK_SLOTS];
    pack[1] = ("campfire", 2);
    let mut play = two_islands().carrying(&pack);
    for _ in 0..2 {
        play.swing(Vec2::NEG_Y);
    }
    play.send(PlayerCommand::Select(1));
    play.send(PlayerCommand::Use(Vec2::new(0.0, 30.0)));
    play.walk(Vec2::X, 2.0);
    assert_eq!((island(&play), play.count_lying("log")), ("east", 0));

    play.walk(Vec2::NEG_X, 1.0);
    play.wait(1.0);
    assert_eq!(
        (
            island(&play),
            play.count_lying("log"),
            play.props("campfire").len()
        ),
        ("west", 3, 1)
    );
    assert!(play.props("oak")[0].1.is_felled(*play.get::<Clock>()));
}

#[test]
fn an_edit_keeps_progress_and_moves_the_player_out_of_a_new_wall() {
    let mut play = Island::meadow()
        .prop("oak", 18.0, 2.0)
        .play()
        .carrying(&[("stone_axe", 1)]);
    for _ in 0..2 {
        play.swing(Vec2::X);
    }
    let wall = Rect::new(-30.0, -30.0, 30.0, 30.0);
    let mut play = play.reloaded_with(
        Island::meadow()
            .prop("oak", 90.0, 2.0)
            .area("solid", "", wall, &[])
            .files(),
    );
    play.wait(0.1);
    let (moved_to, state) = play.props("oak").remove(0);
    assert!(moved_to.x == 90.0 && state.is_felled(*play.get::<Clock>()));
    assert!(!wall.inflate(4.9).contains(play.position()) && play.position().length() < 50.0);
    assert_eq!(play.count("stone_axe"), 1);
}
