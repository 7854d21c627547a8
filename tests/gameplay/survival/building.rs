//! Pieces: placing them, taking them down, doors, decks, beds and sieges.

use super::*;

fn holding(piece: &str, count: u16) -> Play {
    Island::meadow()
        .play()
        .on_tile(0, 0)
        .carrying(&[(piece, count)])
}

fn tiles_of(play: &mut Play, kind: &str) -> Vec<(i32, i32)> {
    let mut tiles =
        Vec::from_iter(play.props(kind).into_iter().map(|(feet, _)| {
            <(i32, i32)>::from(((feet - ROOM - Vec2::Y) / 16.0).floor().as_ivec2())
        }));
    tiles.sort();
    tiles
}

#[test]
fn a_piece_snaps_to_a_tile_and_a_tile_holds_one_in_each_layer() {
    let mut play = holding("wood_wall", 2).carrying(&[
        ("wood_wall", 2),
        ("wood_floor", 2),
        ("thatch_roof", 2),
    ]);
    for slot in 0..3 {
        play.send(Select(slot));
        play.send(Use(Vec2::new(19.0, 5.0)));
        play.use_on(1, 0);
    }
    for kind in ["wood_wall", "wood_floor", "thatch_roof"] {
        assert_eq!(
            (play.props(kind)[0].0, play.count(kind)),
            (tile(1, 0) + Vec2::Y * 8.0, 1),
            "{kind}"
        );
    }
}

#[test]
fn holding_use_lays_a_row_behind_a_player_who_walks_or_under_a_moving_cursor() {
    let mut play = holding("wood_wall", 4);
    play.walk(Vec2::X, 0.1);
    play.hold(
        Intent {
            using: Some(Vec2::X * 20.0),
            ..Intent::walking(Vec2::X)
        },
        1.5,
    );
    let walls = tiles_of(&mut play, "wood_wall");
    assert_eq!(
        walls,
        Vec::from_iter((0..4).map(|step| (walls[0].0 + step, 0)))
    );
    let mut play = holding("wood_floor", 9);
    for x in -20..=20 {
        play.step(Intent {
            using: Some(Vec2::new(x as f32, 16.0)),
            ..Intent::default()
        });
    }
    assert_eq!(tiles_of(&mut play, "wood_floor"), [(-1, 1), (0, 1), (1, 1)]);
    assert!(!play.reported(|report| matches!(report, Report::Refused(_))));
}

#[test]
fn whoever_walls_themselves_in_can_take_a_wall_down_and_has_it_back() {
    let mut play = Island::meadow()
        .play()
        .built("wood_wall", &ring(IVec2::ZERO, IVec2::splat(2)))
        .on_tile(1, 1);
    play.walk(Vec2::X, 1.0);
    assert!(play.position().x < tile(2, 1).x);
    play.send(Reset);
    play.walk(Vec2::X, 1.0);
    assert!(play.position().x > tile(3, 1).x && play.count("wood_wall") == 1);
}

#[test]
fn nothing_is_built_in_a_clearing_a_puzzle_an_exit_or_on_a_plant() {
    let area = Rect::from_center_size(tile(1, 0), Vec2::splat(16.0));
    let islands = [
        Island::meadow().area("clearing", "", area, &[]),
        Island::meadow().area("exit", "", area, &[("map", "test")]),
        Island::meadow().room("blocks", &["  Bo "]),
        Island::meadow().prop("flax", tile(1, 0).x, tile(1, 0).y),
    ];
    for island in islands {
        let mut play = island.play().on_tile(-1, 0).carrying(&[("wood_floor", 1)]);
        play.use_on(1, 0);
        assert_eq!(play.count("wood_floor"), 1);
    }
}

#[test]
fn a_door_opens_for_a_player_who_walks_at_it_and_shuts_behind_them() {
    let mut play = Island::meadow().play().with_hut().on_tile(2, 5);
    play.wait(0.5);
    assert!(!play.props("door")[0].1.is_open);
    play.walk(Vec2::NEG_Y, 0.2);
    let mut play = play.reloaded();
    assert!(play.props("door")[0].1.is_open);
    play.walk(Vec2::NEG_Y, 1.0);
    assert!(play.position().y < tile(2, 2).y && !play.props("door")[0].1.is_open);
    assert!(!play.ask(|around| around.has_room(START + tile(2, 4))));
}

#[test]
fn a_jetty_carries_the_player_over_the_high_tide_but_reaches_no_further_than_the_low() {
    let mut play = Island::beach()
        .play()
        .built("jetty", &block(IVec2::new(4, 2), IVec2::new(12, 2)))
        .on_tile(2, 2)
        .at_hour(7.0);
    play.walk(Vec2::X, 4.0);
    play.walk(Vec2::Y, 1.0);
    assert!(
        Rect::from_center_size(tile(12, 2), Vec2::splat(16.0)).contains(play.position()),
        "{}",
        play.position()
    );
    let mut play = play.loaded_with(Island::beach().files());
    play.walk(Vec2::NEG_X, 3.0);
    assert!(
        play.position().x < tile(2, 2).x
            && !play.heard(Report::PlayerRescued)
            && play.vitals().wetness.is_empty()
    );
    let mut play = play.at_hour(13.0).on_tile(15, 2).carrying(&[("jetty", 1)]);
    play.use_on(17, 2);
    assert!(play.was_refused(Refusal::NeedsTidalGround));
}

#[test]
fn no_jetty_gets_round_the_bridge_or_the_causeway() {
    for (island, level) in SHIPPED
        .islands()
        .filter(|(_, level)| !level.exits.is_empty())
    {
        let mut play = Play::of(SHIPPED.clone()).given(|game| {
            game.arrive_at(Place {
                island,
                at: level.start,
            })
        });
        let (start, exits) = (level.start, level.exits.clone());
        let opened = play.ask(move |around| {
            let terrain = &around.level().terrain;
            let reaches = |has_jetty: bool| {
                let is_open = |&tile: &IVec2| {
                    let middle = terrain.rect_of(tile).center();
                    around.reach.is_near(middle)
                        && (terrain.height_at(middle) >= around.wading_floor(1.0)
                            || has_jetty
                                && archipelago_sim::building::Placement::on_tile(
                                    "jetty".into(),
                                    tile,
                                    around,
                                )
                                .verdict
                                .is_ok())
                };
                let onward = |&tile: &IVec2| {
                    archipelago_geometry::grid::SIDES
                        .map(|side| tile + side)
                        .into_iter()
                        .filter(is_open)
                };
                let tiles = Vec::from_iter(pathfinding::prelude::bfs_reach(
                    terrain.tile_at(start),
                    onward,
                ));
                Vec::from_iter(exits.iter().map(|(_, exit)| {
                    tiles
                        .iter()
                        .any(|&tile| exit.area.contains(terrain.rect_of(tile).center()))
                }))
            };
            [false, true].map(reaches)
        });
        assert_eq!(opened[0], opened[1], "{island}");
    }
}

#[test]
fn the_player_wakes_in_the_bed_that_they_slept_in_whatever_fires_they_have_passed() {
    let mut play = Island::meadow()
        .prop("campfire", 300.0, 0.0)
        .play()
        .with_hut()
        .built("bed", &[(1, 1)])
        .on_tile(2, 1);
    play.send(Interact);
    play.send(Rest(RestUntil::Dusk));
    play.wait(3.0);
    // As coming back from another island does.
    let mut play = play
        .given(|game| game.checkpoint.0.at = START)
        .reloaded()
        .standing_at(300.0, 14.0);
    play.wait(0.1);
    play.die();
    assert_eq!(play.position(), tile(2, 1));
}

fn besieged(time: Occasion) -> Play {
    Island::meadow()
        .creature("skeleton", 200.0, 0.0)
        .play()
        .with_hut()
        .on_tile(2, 2)
        .when(&[time])
        .with_creature(tile(7, 2), |_| {})
}

#[test]
fn by_night_a_hunter_batters_through_a_wall_which_can_be_mended() {
    let is_broken = |play: &mut Play| {
        play.reported(|report| {
            matches!(
                report,
                Report::PieceBattered {
                    is_broken: true,
                    ..
                }
            )
        })
    };
    let mut by_day = besieged(Day);
    by_day.wait(30.0);
    assert!(!is_broken(&mut by_day));
    let mut play = besieged(Night);
    play.wait_until(30.0, is_broken);
    assert!(!play.heard(Report::PlayerStruck));
    assert_eq!(play.props("wood_wall").len(), 15, "it never vanishes");
    play.wait_until(8.0, |play| play.heard(Report::PlayerStruck));
    let mut play = play.with_creature(tile(20, 2), |_| {});
    play.wait(0.5);
    let mut play = play.on_tile(3, 2);
    let is_shut_in = |play: &mut Play| {
        play.ask(|around| {
            around
                .camp
                .enclosure(around.tile_at(START + tile(2, 2)))
                .is_some()
        })
    };
    assert!(!is_shut_in(&mut play));
    play.send(Interact);
    assert!(is_shut_in(&mut play));
}

/// A corridor between cliffs, with the player at one end and a skeleton beyond these walls.
fn corridor_with(walls: &[(i32, i32)]) -> Play {
    let cliff = |y| {
        Rect::from_corners(
            ROOM + Vec2::new(-400.0, y),
            ROOM + Vec2::new(800.0, y + 16.0),
        )
    };
    Island::meadow()
        .area("solid", "", cliff(0.0), &[])
        .area("solid", "", cliff(64.0), &[])
        .creature("skeleton", 200.0, 0.0)
        .play()
        .built("wood_wall", walls)
        .on_tile(2, 2)
        .when(&[Night])
        .with_creature(tile(7, 2), |_| {})
}

#[test]
fn a_hunter_batters_a_wall_between_cliffs_and_walks_round_one_with_a_gap() {
    let is_battered =
        |play: &Play| play.reported(|report| matches!(report, Report::PieceBattered { .. }));
    for (walls, is_closed) in [(&[(4, 1), (4, 2), (4, 3)][..], true), (&[(4, 2)], false)] {
        let mut play = corridor_with(walls);
        play.wait_until(40.0, |play| play.heard(Report::PlayerStruck));
        assert_eq!(is_battered(&play), is_closed);
    }
}

#[test]
fn a_hunter_breaks_out_of_a_pen_to_get_at_the_player() {
    let mut play = besieged(Night)
        .on_tile(7, 2)
        .with_creature(tile(2, 2), |_| {});
    play.wait_until(40.0, |play| play.heard(Report::PlayerStruck));
}

#[test]
fn a_damaged_piece_returns_half_of_its_materials() {
    let mut play = Island::meadow()
        .play()
        .built("door", &[(1, 0)])
        .on_tile(0, 0)
        .given(|game| {
            for (.., state) in game
                .islands
                .values_mut()
                .flat_map(|island| island.placed.values_mut())
            {
                state.damage = u8::MAX;
            }
        });
    play.walk(Vec2::X, 0.02);
    play.send(Reset);
    assert_eq!([play.count("door"), play.count("log")], [0, 1]);
}

#[test]
fn map_pins_go_in_come_out_and_are_saved() {
    let mut play = Island::meadow().play();
    for at in [START, START * 1.5, START + 3.0, Vec2::NAN] {
        play.send(MapPin(at));
    }
    assert_eq!(**play.reloaded().get::<world::MapPins>(), [START * 1.5]);
}

#[test]
fn in_a_camp_of_a_thousand_pieces_a_hunter_finds_its_way_and_a_reload_changes_nothing() {
    let island = Island::sized(UVec2::splat(60), |_| "5aa84a").creature("skeleton", 600.0, 600.0);
    // On a path, with a hut between the player and the hunter.
    let mut play = island.play().standing_at(216.0, 264.0);
    let camp = with_village(&play.content.clone(), play.snapshot(), 1000);
    let mut play = play
        .given(|game| *game = camp)
        .with_creature(Vec2::new(312.0, 264.0), |hunter| {
            hunter.stance = Stance::Attack
        });
    assert!(!play.ask(|around| around.is_in_sight(
        START + Vec2::new(216.0, 264.0),
        START + Vec2::new(312.0, 264.0)
    )));
    play.wait(1.0);
    let mut reloaded = Play::loaded(play.content.clone(), through_a_save(play.snapshot()));
    for play in [&mut play, &mut reloaded] {
        play.wait_until(10.0, |play| play.heard(Report::PlayerStruck));
    }
    let text = |play: &mut Play| archipelago_save::Save::from(play.snapshot()).to_text();
    assert!(text(&mut play) == text(&mut reloaded));
}

#[test]
fn the_sea_damages_a_wall_that_is_on_no_jetty() {
    let mut play = Island::beach()
        .play()
        .built("jetty", &[(9, 0)])
        .built("wood_wall", &[(9, 0), (9, 3)])
        .when(&[HighTide])
        .later(90);
    play.wait(10.0);
    let mut walls = play.props("wood_wall");
    walls.sort_by_key(|(at, _)| at.y as i32);
    assert!(walls[0].1.damage == 0 && walls[1].1.damage > 0);
}

#[test]
fn nothing_regrows_or_turns_up_in_a_camp_until_it_is_taken_down() {
    let floor = Rect::from_center_size(tile(1, 0), Vec2::splat(14.0));
    let mut play = Island::meadow()
        .prop("oak", tile(3, 0).x, tile(3, 0).y)
        .area(
            "scatter",
            "",
            floor,
            &[("item", "shell"), ("count", "1"), ("regrows", "5")],
        )
        .play()
        .on_tile(1, 0)
        .carrying(&[("stone_axe", 1)])
        .built("wood_floor", &[(1, 0)]);
    play.send(Interact);
    let mut play = play.on_tile(2, 0);
    for _ in 0..4 {
        play.swing(Vec2::X);
    }
    play.wait(5.0);
    let regrown = |play: Play| {
        let mut play = play.later(2000);
        play.wait(1.0);
        let now = play.now();
        (
            !play.props("oak")[0].1.is_felled(now),
            play.count_lying("shell"),
            play,
        )
    };
    let (has_tree, shells, play) = regrown(play);
    assert_eq!((has_tree, shells), (false, 0));
    let mut play = play.on_tile(1, 0);
    play.send(Reset);
    play.wait(5.0);
    let (has_tree, shells, _) = regrown(play);
    assert_eq!((has_tree, shells), (true, 1));
}

#[test]
fn a_chest_fits_beside_a_workbench_and_a_cursor_dragged_out_of_reach_builds_nothing() {
    let mut play = holding("storage_chest", 1).built("workbench", &[(2, 0)]);
    play.use_on(1, 0);
    assert_eq!(tiles_of(&mut play, "storage_chest"), [(1, 0)]);
    let mut play = holding("wood_floor", 1);
    play.hold(
        Intent {
            using: Some(Vec2::X * 80.0),
            ..Intent::default()
        },
        0.1,
    );
    assert_eq!(play.count("wood_floor"), 1);
}
