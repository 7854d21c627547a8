use archipelago_content::Stance;
use archipelago_geometry::{grid::cells_between, paths};
use archipelago_harness::*;
use archipelago_sim::{
    PlayerCommand,
    creatures::{
        CreatureState,
        route::{PathGoal, Status},
    },
};
use bevy_math::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[test]
fn paths_are_as_short_as_dijkstras_on_random_grids() {
    const SIDE: i32 = 32;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut found = 0;
    for _ in 0..1500 {
        let density = rng.random_range(0.0..0.45);
        let open: Vec<bool> = (0..SIDE * SIDE)
            .map(|_| !rng.random_bool(density))
            .collect();
        let is_open = |cell: IVec2| {
            cell.min_element() >= 0
                && cell.max_element() < SIDE
                && open[(cell.y * SIDE + cell.x) as usize]
        };
        let is_step = |from: IVec2, to: IVec2| {
            (to - from).abs().max_element() == 1
                && [to, from.with_x(to.x), from.with_y(to.y)]
                    .iter()
                    .all(|&cell| cell == from || is_open(cell))
        };
        let cost = |from: IVec2, to: IVec2| ((to - from).as_dvec2().length() * 1e12) as u64;
        let [start, goal] =
            [(); 2].map(|()| IVec2::new(rng.random_range(0..SIDE), rng.random_range(0..SIDE)));

        let steps = |&from: &IVec2| {
            cells_between(from - 1, from + 1)
                .filter(move |&to| is_step(from, to))
                .map(move |to| (to, cost(from, to)))
        };
        let shortest = pathfinding::prelude::dijkstra(&start, steps, |&cell| cell == goal)
            .map(|(_, cost)| cost);
        let path = paths::find(start, goal, usize::MAX, is_open, |cell| cell == goal).path;
        if let Some(path) = &path {
            assert!(
                (path[0], path[path.len() - 1]) == (start, goal)
                    && path.windows(2).all(|step| is_step(step[0], step[1]))
            );
            found += 1;
        }
        assert_eq!(
            path.map(|path| path.windows(2).map(|step| cost(step[0], step[1])).sum()),
            shortest
        );
    }
    assert!(
        (500..1400).contains(&found),
        "{found} had a way, which tests too little of one case"
    );
}

#[test]
fn a_search_for_what_cannot_be_reached_stops_at_its_limit() {
    let search = paths::find(
        IVec2::ZERO,
        IVec2::new(9, 0),
        300,
        |cell| cell.x != 5,
        |cell| cell.x == 9,
    );
    assert_eq!((search.path, search.nodes), (None, 300));
}

/// With a goose at `from` that has been told to walk to `to`, and the player out of the way.
fn sent(play: Play, from: Vec2, to: Vec2) -> Play {
    play.standing_at(-140.0, -140.0)
        .with_creature(from, |goose| {
            goose.state = CreatureState::Wandering;
            goose.route.aim = Some(PathGoal::To(START + to, 8.0));
            goose.route.status = Status::Waiting(goose.since);
        })
}

fn with_goose(island: Island) -> Play {
    island.creature("goose", -100.0, 100.0).play()
}

/// Where it was at each tick, until its walk ended.
fn track(play: &mut Play) -> Vec<Vec2> {
    let mut track = Vec::new();
    while play.creature().1.state == CreatureState::Wandering {
        track.push(play.creature().0);
        play.wait(1.0 / 60.0);
        assert!(
            track.len() < 3600,
            "it never stopped: {:?}",
            play.creature()
        );
    }
    track
}

fn has_arrived(track: &[Vec2], to: Vec2) -> bool {
    track.last().unwrap().distance(to) < 12.0
}

#[test]
fn creatures_go_round_trees_and_water_without_zigzagging() {
    let pond = Island::painted(|cell| {
        if (14..18).contains(&cell.x) && (6..14).contains(&cell.y) {
            "7fe0d8"
        } else {
            "5aa84a"
        }
    });
    let trees = (-4..=4).fold(Island::meadow(), |island, row| {
        island.prop("oak", 90.0, row as f32 * 10.0)
    });
    for island in [pond, trees] {
        let to = Vec2::new(200.0, 13.0);
        let track = track(&mut sent(with_goose(island), Vec2::ZERO, to));
        let headings: Vec<Vec2> = track
            .windows(2)
            .step_by(6)
            .filter_map(|pair| (pair[1] - pair[0]).try_normalize())
            .collect();
        let turning: f32 = headings
            .windows(2)
            .map(|pair| pair[0].angle_to(pair[1]).abs())
            .sum();
        assert!(has_arrived(&track, to) && track.iter().any(|at| at.y.abs() > 40.0));
        assert!(
            turning.to_degrees() < 130.0,
            "it turned through {} degrees",
            turning.to_degrees()
        );
    }
}

#[test]
fn a_creature_goes_round_others_in_its_way() {
    let cows = Island::meadow()
        .creature("goose", -100.0, 100.0)
        .creature("cow", 80.0, 0.0)
        .creature("cow", 80.0, 19.0)
        .creature("cow", 80.0, -19.0);
    let play = cows.play().given(|game| {
        let herd = game
            .islands
            .values_mut()
            .flat_map(|island| island.creatures.values_mut())
            .skip(1);
        for (_, cow) in herd {
            cow.begin(
                CreatureState::Idle {
                    until: archipelago_sim::Clock(9999),
                },
                game.clock,
            )
        }
    });
    let to = Vec2::new(160.0, 0.0);
    let mut play = sent(play, Vec2::ZERO, Vec2::new(160.0, 0.0));
    let track = track(&mut play);
    assert!(has_arrived(&track, to) && track.iter().any(|at| at.y.abs() > 28.0));
    assert!(
        play.creatures()[1].0.distance(Vec2::new(80.0, 0.0)) < 4.0,
        "the cows were barged through"
    );
}

#[test]
fn a_creature_notices_a_chest_set_down_on_its_route_before_it_gets_there() {
    let to = Vec2::new(160.0, 0.0);
    let mut play = sent(with_goose(Island::meadow()), Vec2::ZERO, to)
        .standing_at(90.0, 30.0)
        .carrying(&[("storage_chest", 1)]);
    play.wait(0.5);
    assert_eq!(play.creature().1.route.waypoints, [START + to]);
    play.send(PlayerCommand::Use(Vec2::NEG_Y * 30.0));
    play.wait(0.5);
    assert!(play.creature().1.route.waypoints.len() > 1 && play.creature().0.x < 30.0);
    assert!(has_arrived(&track(&mut play), to));
}

#[test]
fn a_creature_crosses_flats_at_low_tide_and_goes_round_once_the_tide_has_closed_them() {
    let inlet = |cell: UVec2| match (cell.x, cell.y) {
        (16..=21, 9..) => "b08850",
        _ => "f0d595",
    };
    let from = Vec2::new(40.0, 60.0);
    let to = Vec2::new(250.0, 60.0);
    let mut play = sent(with_goose(Island::painted(inlet)).at_hour(13.0), from, to);
    play.wait(0.5);
    assert_eq!(play.creature().1.route.waypoints, [START + to]);

    let mut play = play.at_hour(18.0);
    let track = track(&mut play);
    assert!(has_arrived(&track, to) && track.iter().any(|at| at.y < -20.0));
}

#[test]
fn a_creature_that_finds_a_gap_plugged_by_another_takes_the_next_gap() {
    let walls = [
        Rect::new(80.0, -160.0, 110.0, -12.0),
        Rect::new(80.0, 12.0, 110.0, 60.0),
    ];
    let island = walls.into_iter().fold(Island::meadow(), |island, wall| {
        island.area("solid", "", wall, &[])
    });
    let files = island
        .creature("goose", -100.0, 100.0)
        .creature("cow", 88.0, 0.0)
        .files();
    let play = Play::new(edited(
        files,
        "assets/data/creatures.ron",
        "weight: 3,",
        "weight: 3000,",
    ))
    .given(|game| {
        let (_, cow) = game
            .islands
            .values_mut()
            .flat_map(|island| island.creatures.values_mut())
            .nth(1)
            .unwrap();
        cow.begin(
            CreatureState::Idle {
                until: archipelago_sim::Clock(9999),
            },
            game.clock,
        );
    });
    let to = Vec2::new(160.0, 0.0);
    let track = track(&mut sent(play, Vec2::ZERO, to));
    assert!(has_arrived(&track, to) && track.iter().any(|at| at.y > 60.0));
}

#[test]
fn fleeing_leads_out_of_a_dead_end_and_not_into_its_wall() {
    let walls = [
        Rect::new(60.0, -50.0, 64.0, 50.0),
        Rect::new(20.0, -50.0, 64.0, -46.0),
        Rect::new(20.0, 46.0, 64.0, 50.0),
    ];
    let island = walls.into_iter().fold(Island::meadow(), |island, wall| {
        island.area("solid", "", wall, &[])
    });
    let mut play = island
        .creature("rabbit", 300.0, 0.0)
        .play()
        .with_creature(Vec2::new(45.0, 0.0), |_| {});
    play.wait_until(6.0, |play| play.offset().length() > 110.0);
}

#[test]
fn a_hunter_with_no_way_to_the_player_gives_up() {
    let moat = Island::painted(|cell| {
        if (13..=14).contains(&cell.x) {
            "7fe0d8"
        } else {
            "5aa84a"
        }
    });
    let mut play = moat
        .creature("skeleton", -100.0, 100.0)
        .play()
        .with_creature(Vec2::new(90.0, 0.0), |skeleton| skeleton.home.x += 200.0);
    play.wait_until(0.5, |play| play.creature().1.stance == Stance::Attack);
    play.wait_until(0.5, |play| play.creature().1.stance == Stance::Calm);
}

#[test]
fn searches_beyond_a_ticks_budget_wait_their_turn() {
    let warren = Island::meadow().area(
        "spawner",
        "",
        Rect::new(180.0, -30.0, 240.0, 30.0),
        &[("creature", "rabbit"), ("cap", "12")],
    );
    let mut play = warren.play().standing_at(210.0, 0.0);
    let waiting = |play: &mut Play| {
        play.creatures()
            .iter()
            .filter(|(_, rabbit)| matches!(rabbit.route.status, Status::Waiting(_)))
            .count()
    };
    play.wait_until(0.1, |play| waiting(play) > 0);
    play.wait_until(0.1, |play| waiting(play) == 0);
}
