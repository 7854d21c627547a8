//! Loading, waking and arriving leave the player, and their things, on ground that is joined to the
//! rest.

use archipelago_content::{Fact, Files};
use archipelago_harness::*;
use archipelago_sim::{CurrentIsland, Holder, Place, PlayerCommand, Slot};
use bevy_math::prelude::*;

use crate::gates::*;

const DROP: PlayerCommand = PlayerCommand::Drop {
    from: Slot(Holder::Pack, 0),
    count: 1,
};

fn pen(island: Island, inside: Rect) -> Island {
    let Rect { min, max } = inside.inflate(8.0);
    let sides = [
        Rect::new(min.x, min.y, max.x, inside.min.y),
        Rect::new(min.x, inside.max.y, max.x, max.y),
        Rect::new(min.x, min.y, inside.min.x, max.y),
        Rect::new(inside.max.x, min.y, max.x, max.y),
    ];
    sides
        .into_iter()
        .fold(island, |island, side| island.area("solid", "", side, &[]))
}

/// A wall whose gap, due east of the start, is shut.
fn locked(island: Island) -> Island {
    walled(island).prop_with(
        "temple_door",
        60.0,
        8.0,
        ("when", &format!("Not({OPENED})")),
    )
}

#[test]
fn a_fence_that_is_drawn_round_a_saved_game_keeps_neither_the_player_nor_their_things() {
    let mut play = Island::meadow()
        .play()
        .carrying(&[("twig", 1), ("storage_chest", 1)])
        .standing_at(200.0, 0.0);
    play.send(DROP);
    play.send(PlayerCommand::Select(1));
    play.send(PlayerCommand::Use(Vec2::NEG_Y * 30.0));
    let inside = Rect::new(150.0, -60.0, 250.0, 60.0);
    let mut play = play.loaded_with(pen(Island::meadow(), inside).files());
    for at in [
        play.position(),
        play.lying("twig")[0].0,
        play.props("storage_chest")[0].0,
    ] {
        assert!(
            !inside.inflate(8.0).contains(at) && inside.inflate(60.0).contains(at),
            "{at}"
        );
    }
}

#[test]
fn loading_moves_nobody_out_of_a_crevice_that_they_can_walk_out_of() {
    let walls = [
        Rect::new(100.0, -40.0, 200.0, -1.2),
        Rect::new(100.0, 9.2, 200.0, 40.0),
    ];
    let island = || {
        walls.into_iter().fold(Island::meadow(), |island, wall| {
            island.area("solid", "", wall, &[])
        })
    };
    let mut play = island().play().standing_at(80.0, 4.0);
    play.walk(Vec2::X, 1.0);
    let at = play.position();
    assert!(at.x > 130.0);
    assert_eq!(play.loaded_with(island().files()).position(), at);
}

#[test]
fn a_checkpoint_beyond_a_shut_door_wakes_the_player_on_their_own_side() {
    let beyond = Place {
        island: "test".into(),
        at: START + Vec2::X * 120.0,
    };
    let mut play = locked(Island::meadow())
        .play()
        .given(|game| game.checkpoint.0 = beyond);
    play.die();
    assert!(play.knows(Fact::Died) && play.position().x < 44.0);
}

/// The second island's `start` is west of its locked door, and its exit is east.
fn with_start_behind_a_door() -> Files {
    let exit = |island: Island, x, to| {
        island.area(
            "exit",
            "",
            Rect::new(x, -20.0, x + 20.0, 20.0),
            &[("map", to)],
        )
    };
    world([
        ("one", exit(Island::meadow(), 20.0, "two")),
        ("two", exit(locked(Island::meadow()), 140.0, "one")),
    ])
}

#[test]
fn what_is_in_reach_is_measured_from_where_the_player_came_in() {
    let mut play = Play::new(with_start_behind_a_door()).carrying(&[("twig", 20)]);
    play.walk(Vec2::X, 0.5);
    play.wait(2.0);
    play.walk(Vec2::NEG_X, 2.0);
    assert!(play.get::<CurrentIsland>().0 == "two".into() && play.position().x > 60.0);
    let mut of_format_1 = play.snapshot();
    for island in of_format_1.islands.values_mut() {
        island.arrived_at = None;
    }

    for mut play in [
        Play::loaded(play.content.clone(), of_format_1),
        play.loaded_with(with_start_behind_a_door()),
    ] {
        for _ in 0..20 {
            play.send(DROP);
        }
        assert!(play.position().x > 60.0 && play.lying("twig").iter().all(|(at, _)| at.x > 60.0));
    }
}

#[test]
fn what_was_dropped_behind_a_door_comes_back_through_it() {
    let mut play = walled(Island::meadow())
        .play()
        .carrying(&[("twig", 1)])
        .standing_at(90.0, 0.0);
    play.send(DROP);
    let mut play = play
        .standing_at(20.0, 0.0)
        .loaded_with(locked(Island::meadow()).files());
    assert!(play.lying("twig")[0].0.x < 60.0);
}

#[test]
fn a_bound_item_that_other_content_left_on_the_ground_returns_to_the_pack() {
    let with_sceptre = || {
        let sceptre = r#"{ "sceptre": (name: "Sceptre", stack: 1, about: "", keeping: Bound),"#;
        let files = edited(
            Island::meadow().files(),
            "assets/data/items.ron",
            "{",
            sceptre,
        );
        edited(
            files,
            "assets/sprites/items.ron",
            "clips: {",
            r#"clips: { "sceptre": (frames: [0]),"#,
        )
    };
    let play = Play::new(with_sceptre())
        .carrying(&[("sceptre", 1)])
        .loaded_with(Island::meadow().files());
    let mut play = play.loaded_with(with_sceptre());
    assert_eq!((play.count("sceptre"), play.count_lying("sceptre")), (1, 0));
}

#[test]
fn the_bigger_pack_and_its_milk_are_repaid_once() {
    let won = [
        Fact::Won("roundup".into()),
        Fact::Happened("roundup".into()),
    ];
    let play = Island::meadow().play().given(|game| {
        for fact in won {
            game.facts.insert(fact);
        }
    });
    let slots = play.slots().len();
    let play = play
        .loaded_with(Island::meadow().files())
        .loaded_with(Island::meadow().files());
    assert_eq!((play.slots().len(), play.count("milk")), (slots + 8, 1));
}
