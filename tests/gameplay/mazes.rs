use std::f32::consts::TAU;

use archipelago_content::{Content, Fact};
use archipelago_geometry::{
    grid::cells_between,
    maze::{CELL, Cell, Maze, MazeSite, MazeSiteError},
    outline::Area,
};
use archipelago_harness::*;
use archipelago_sim::{
    Holder, PlayerCommand, Report, Seed, Slot,
    world::{Footprints, Mazes, Reach, mazes::cell_key},
};
use bevy_math::prelude::*;
use pathfinding::prelude::bfs_reach;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// By turns convex, and concave with up to six arms.
fn outline(seed: u64, rng: &mut Xoshiro256PlusPlus) -> Vec<Vec2> {
    let corners = 2 * rng.random_range(2..=6);
    let radius = rng.random_range(260.0..520.0);
    let turn = rng.random_range(0.0..TAU);
    let middle = Vec2::new(rng.random(), rng.random()) * 1000.0 - 500.0;
    let waist = if seed.is_multiple_of(2) {
        1.0
    } else {
        rng.random_range(0.5..0.7)
    };
    let corner = |index: u32| {
        let reach = if index.is_multiple_of(2) {
            radius
        } else {
            radius * waist
        };
        middle + Vec2::from_angle(turn + TAU * index as f32 / corners as f32) * reach
    };
    (0..corners).map(corner).collect()
}

fn assert_sound(maze: &Maze, bounds: &Area, goal_mark: Vec2, seed: u64) {
    let is_open = |cell| maze.cell(cell) == Cell::Open;
    let open: Vec<IVec2> = maze.cells.cells().filter(|&cell| is_open(cell)).collect();
    assert!(
        open.iter()
            .all(|&cell| bounds.contains(maze.cells.centre_of(cell))),
        "seed {seed}: it leaves its bounds"
    );
    let gaps = open.iter().filter(|&&cell| !maze.is_interior(cell));
    assert_eq!(
        Vec::from_iter(gaps),
        [&maze.entrance],
        "seed {seed}: the outer wall has another gap"
    );
    assert_eq!(
        bfs_reach(maze.entrance, |&cell| maze.open_beside(cell)).count(),
        open.len(),
        "seed {seed}: a part is cut off"
    );

    let joins: usize = open
        .iter()
        .map(|&cell| maze.open_beside(cell).count())
        .sum();
    assert_eq!(
        joins / 2,
        open.len() - 1,
        "seed {seed}: it has a loop or a room"
    );
    for cell in maze.cells.cells() {
        let square =
            [IVec2::ZERO, IVec2::ONE, IVec2::X, IVec2::Y].map(|corner| is_open(cell + corner));
        assert!(
            square != [true, true, false, false] && square != [false, false, true, true],
            "seed {seed}: a wall is thin"
        );
    }

    let is_against_the_wall =
        cells_between(maze.goal - 1, maze.goal + 1).any(|cell| !maze.is_interior(cell));
    assert!(is_open(maze.goal) && is_against_the_wall, "seed {seed}");
    assert!(
        maze.cells.centre_of(maze.goal).distance(goal_mark) <= 3.0 * CELL,
        "seed {seed}"
    );
    let interior = maze
        .cells
        .cells()
        .filter(|&cell| maze.is_interior(cell))
        .count();
    assert!(
        open.len() * 3 > interior,
        "seed {seed}: {} corridors don't fill {interior} cells",
        open.len()
    );
}

#[test]
fn a_thousand_mazes_in_convex_and_concave_bounds_are_sound() {
    for seed in 0..1000 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let corners = outline(seed, &mut rng);
        let on_edge = |edge: usize| corners[edge].lerp(corners[edge + 1], 0.7);
        let bounds = Area::new(&corners);
        let entrance = on_edge(0);
        let goal = on_edge(corners.len() / 4 * 2);
        let site = MazeSite::survey(&bounds, entrance, goal)
            .unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
        assert_sound(&site.grow(&mut rng), &bounds, goal, seed);
    }
}

fn with_maze(size: Vec2) -> Island {
    let corner = Vec2::new(56.0, -136.0);
    let marks = [("entrance", "Way in"), ("goal", "Far end")];
    (Island::meadow().area(
        "maze",
        "",
        Rect::from_corners(corner, corner + size),
        &marks,
    ))
    .object("spot", "Way in", Vec2::new(56.0, -4.0), Vec2::ZERO, &[])
    .object(
        "spot",
        "Far end",
        corner + size * Vec2::new(1.0, 0.5),
        Vec2::ZERO,
        &[],
    )
}

#[test]
fn a_room_is_opened_whole_keeps_its_props_and_lies_on_the_way_through() {
    let room = Rect::new(150.0, -70.0, 270.0, 50.0);
    let island = with_maze(Vec2::new(360.0, 264.0))
        .area("room", "", room, &[])
        .prop("note", 210.0, 0.0);
    let content = Content::from_files(island.files()).unwrap();
    let level = &content.levels["test".into()];
    let note = level
        .objects
        .iter()
        .find(|object| object.prop().is_some())
        .unwrap();
    for seed in 0..10 {
        let mazes = Mazes::grow(level, Seed(seed), &content.tuning);
        let maze = &mazes.all[0];
        let [room] = maze.rooms[..] else {
            panic!("{:?}", maze.rooms)
        };
        let open = maze
            .cells
            .cells()
            .filter(|&cell| maze.cell(cell) == Cell::Open);
        assert!(room.size().min_element() >= 2);
        assert!(cells_between(room.min, room.max).all(|cell| maze.cell(cell) == Cell::Open));
        assert_eq!(open.count(), maze.steps_to_goal().count(), "seed {seed}");
        assert!(
            maze.way().iter().any(|&cell| room.contains(cell)),
            "seed {seed}"
        );
        assert_eq!(mazes.position_of(note), note.position);
    }
}

#[test]
fn bounds_that_cannot_hold_a_maze_say_why() {
    let message = mistakes(with_maze(Vec2::new(100.0, 100.0)).files());
    assert!(
        message.starts_with("maps/test.tmx") && message.contains("too small for a maze"),
        "{message}"
    );
    let square = |side: f32| {
        Area::new(&[
            Vec2::ZERO,
            Vec2::X * side,
            Vec2::splat(side),
            Vec2::Y * side,
        ])
    };
    let survey = |side, entrance, goal| MazeSite::survey(&square(side), entrance, goal).err();
    assert_eq!(
        survey(168.0, Vec2::new(0.0, 36.0), Vec2::new(168.0, 84.0)),
        None
    );
    assert_eq!(
        survey(480.0, Vec2::splat(240.0), Vec2::ZERO),
        Some(MazeSiteError::NoEntrance)
    );
    assert_eq!(
        survey(480.0, Vec2::Y * 240.0, Vec2::splat(240.0)),
        Some(MazeSiteError::NoGoal)
    );
    assert_eq!(
        survey(1e6, Vec2::ZERO, Vec2::ZERO),
        Some(MazeSiteError::TooLarge)
    );
}

#[test]
fn the_shipped_maze_follows_the_seed_takes_about_a_minute_and_often_forks() {
    let grow = |seed| {
        Mazes::grow(
            &SHIPPED.levels["desert".into()],
            Seed(seed),
            &SHIPPED.tuning,
        )
        .all
        .remove(0)
    };
    assert!(grow(1).cells == grow(1).cells && grow(1).cells != grow(2).cells);
    for seed in 1..=20 {
        let maze = grow(seed);
        let way = maze.way();
        assert_near(
            way.len() as f32 * CELL / SHIPPED.tuning.movement.speed.0,
            60.0,
            15.0,
        );
        assert!(
            maze.rooms.len() >= 4
                && maze
                    .rooms
                    .iter()
                    .all(|room| way.iter().any(|&cell| room.contains(cell))),
            "seed {seed}"
        );
        let forks = maze.wrong_turns(&way);
        assert!(forks >= 12, "seed {seed}: {forks}");
    }
}

#[test]
fn walls_stop_the_player_corridors_keep_footprints_and_the_prize_waits_at_the_goal() {
    let prize = [
        ("kind", "pedestal"),
        ("at_goal", "true"),
        ("says", "maze_prize"),
    ];
    let island = with_maze(Vec2::new(360.0, 264.0)).object(
        "prop",
        "",
        Vec2::new(200.0, 0.0),
        Vec2::ZERO,
        &prize,
    );
    let mut play = Play::new(with_goal(
        island.prop("note", 210.0, 0.0).files(),
        r#"Has("desert_key", 1)"#,
    ));
    let maze = play.get::<Mazes>().all[0].clone();
    assert_eq!(
        maze.cells.cell_at(START + play.props("note")[0].0),
        maze.dead_ends()[0][0]
    );

    play = play.standing_at(0.0, 60.0);
    play.walk(Vec2::X, 2.0);
    assert_near(play.position().x, 51.0, 0.1);
    play.autoplay(Fact::Found("desert_key".into()));
    assert!(play.heard(Report::MazeEntered));
    assert!(play.reloaded().get::<Footprints>().len() >= maze.way().len() - 1);
}

/// The player stands in the dead end that is furthest in, and has dropped a twig there.
fn deep_in_a_maze() -> Play {
    let play = with_maze(Vec2::new(360.0, 264.0))
        .play()
        .carrying(&[("twig", 2)]);
    let maze = play.get::<Mazes>().all[0].clone();
    let end = maze.cells.centre_of(maze.dead_ends()[0][0]) - START;
    let mut play = play.standing_at(end.x, end.y);
    play.send(PlayerCommand::Drop {
        from: Slot(Holder::Pack, 0),
        count: 1,
    });
    play
}

#[test]
fn a_save_holds_its_maze_whatever_the_generator_would_grow() {
    let mut play = deep_in_a_maze();
    let maze = play.get::<Mazes>().all[0].clone();
    let at = play.position();
    let mut play = play.given(|game| game.seed = Seed(99)).reloaded();
    assert_ne!(
        Mazes::grow(
            &play.content.levels["test".into()],
            Seed(99),
            &SHIPPED.tuning
        )
        .all[0]
            .cells,
        maze.cells
    );
    assert_eq!(
        (play.position(), &play.get::<Mazes>().all[0].cells),
        (at, &maze.cells)
    );
}

#[test]
fn a_player_in_a_maze_that_has_been_redrawn_starts_in_the_nearest_corridor_and_keeps_everything() {
    let redrawn = deep_in_a_maze().loaded_with(with_maze(Vec2::new(384.0, 264.0)).files());
    // As format 1 has it, after a change to the generator.
    let mut regrown = deep_in_a_maze();
    let stood = regrown.position();
    let mut old = regrown.snapshot();
    let maze = regrown.get::<Mazes>().all[0].clone();
    let island = old.islands.get_mut(&"test".into()).unwrap();
    island.trodden.extend(
        maze.way()
            .into_iter()
            .map(|cell| cell_key(maze.cells.centre_of(cell))),
    );
    island.mazes.clear();
    old.seed = Seed(99);

    for mut play in [redrawn, Play::loaded(regrown.content, old)] {
        let maze = play.get::<Mazes>().all[0].clone();
        assert_eq!(
            maze.cell(maze.cells.cell_at(START + play.position())),
            Cell::Open
        );
        assert!(play.position().distance(stood) <= 2.0 * CELL);
        let dropped = START + play.lying("twig")[0].0;
        assert!(play.count("twig") == 1 && play.get::<Reach>().is_near(dropped));
    }
}
