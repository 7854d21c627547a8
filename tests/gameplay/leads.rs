//! What the line under the goal lists, and where the pointer leads.

use archipelago_content::{Fact, Stack, level::Object};
use archipelago_harness::*;
use archipelago_sim::{
    Interactables, Place, Position, Progress, Surroundings,
    actions::{ActionTable, Wants, leads},
};
use bevy_ecs::{prelude::*, system::RunSystemOnce};
use bevy_math::prelude::*;

fn wants(play: &mut Play) -> Vec<Stack> {
    let look = |progress: Progress| {
        Wants::of(
            progress.facts.goal(&progress.content).unwrap().1,
            &ActionTable::new(&progress.content),
            progress.situation(),
        )
    };
    play.game.world.run_system_once(look).unwrap().stacks
}

fn source_of(item: &'static str, play: &mut Play) -> Option<Vec2> {
    let source = play
        .game
        .world
        .run_system_once(move |nearby: Interactables| leads::source_of(item.into(), &nearby));
    Some(play.game.world.get::<Position>(source.unwrap()?)?.0 - START)
}

#[test]
fn the_list_goes_back_through_tools_and_parts_to_what_can_be_fetched_now() {
    let island = Island::meadow().prop("copper_rock", 90.0, 0.0);
    let mut play = Play::new(with_goal(island.files(), r#"Did(Made("flashlight"))"#));
    play = play.carrying(&[("lens", 1), ("log", 2), ("pebble", 3), ("fibre", 1)]);
    assert_eq!(wants(&mut play), [stack("fibre", 3)]);
    play = play.carrying(&[("lens", 1), ("log", 2), ("rope", 1)]);
    assert_eq!(
        wants(&mut play),
        [stack("log", 2), stack("pebble", 3), stack("rope", 1)]
    );
    play = play.carrying(&[("lens", 1), ("pickaxe", 1)]);
    assert_eq!(wants(&mut play), [stack("lens", 1), stack("copper_ore", 2)]);
}

#[test]
fn a_tree_is_pointed_at_only_for_whoever_has_an_axe() {
    let mut play = Island::meadow()
        .prop("oak", 90.0, 0.0)
        .prop("oak", 200.0, 0.0)
        .play();
    assert_eq!(source_of("log", &mut play), None);
    assert_eq!(
        source_of("log", &mut play.carrying(&[("wooden_axe", 1)])),
        Some(Vec2::new(90.0, 0.0))
    );
}

#[test]
fn a_far_hen_is_pointed_at_before_a_near_goose() {
    let mut play = Island::meadow()
        .creature("goose", 80.0, 0.0)
        .creature("chicken", 380.0, 0.0)
        .play();
    assert!(source_of("drumstick", &mut play).unwrap().x > 300.0);
}

#[test]
fn the_way_goes_round_a_wall() {
    let mut play = Island::meadow()
        .area("solid", "", Rect::new(40.0, -160.0, 56.0, 100.0), &[])
        .play();
    let find = |around: Surroundings| leads::way(START, START + Vec2::X * 100.0, &around);
    let way = play.game.world.run_system_once(find).unwrap().unwrap();
    assert!(way.iter().any(|point| point.y > START.y + 100.0), "{way:?}");
    assert_near(way.last().unwrap().x, START.x + 100.0, 8.0);
}

#[test]
fn there_is_a_way_to_every_goal_from_where_its_island_begins_and_through_the_maze() {
    let open = [Fact::Flag("bridge".into()), Fact::Flag("maze_open".into())];
    let mut play = Play::of(SHIPPED.clone()).knowing(&open);
    for (island, object) in SHIPPED
        .story
        .goals
        .values()
        .filter_map(|goal| SHIPPED.find(goal.toward?))
    {
        let start = SHIPPED.levels[island].start;
        play = play.given(|game| game.place = Place { island, at: start });
        let arrives = |InRef(object): InRef<Object>, around: Surroundings| {
            let to = around.mazes.position_of(object);
            let onward = |&from: &Vec2| leads::way(from, to, &around)?.pop();
            std::iter::successors(Some(around.level().start), onward)
                .take(3)
                .any(|at| at.distance(to) < 64.0)
        };
        assert!(
            play.game
                .world
                .run_system_once_with(arrives, object)
                .unwrap(),
            "{}",
            object.name
        );
    }
}
