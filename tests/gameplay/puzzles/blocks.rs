use super::*;

// Blocks

pub fn blocks() -> Island {
    Island::meadow().room(
        "blocks",
        &["#######", "#.....#", "..B.o.#", "#.....#", "#######"],
    )
}

pub fn block(play: &mut Play) -> Vec2 {
    play.props("push_block")[0].0 - Vec2::Y * 8.0
}

#[test]
fn a_block_is_pushed_a_tile_at_a_time_onto_its_plate_and_stays_there() {
    let mut play = blocks().play().on_tile(0, 2);
    play.walk(Vec2::X, 0.6);
    assert_eq!((block(&mut play), is_solved(&play)), (tile(3, 2), false));
    play.walk(Vec2::X, 2.0);
    assert!(is_solved(&play));
    assert_eq!(block(&mut play.reloaded()), tile(4, 2));
}

#[test]
fn pushes_are_taken_back_one_at_a_time_even_after_a_save() {
    let mut play = blocks().play().on_tile(0, 2);
    play.walk(Vec2::X, 0.6);
    let mut play = play.on_tile(3, 3);
    play.walk(Vec2::NEG_Y, 1.0);
    let mut play = play.reloaded();
    assert_eq!(block(&mut play), tile(3, 1));
    for (block_at, player_at) in [
        (tile(3, 2), tile(3, 3)),
        (tile(2, 2), tile(1, 2)),
        (tile(2, 2), tile(1, 2)),
    ] {
        play.send(PlayerCommand::Interact);
        assert_eq!((block(&mut play), play.position()), (block_at, player_at));
    }
    assert_eq!(block(&mut play.reloaded()), tile(2, 2));
}

#[test]
fn brushing_past_a_block_or_pushing_it_at_a_wall_does_not_move_it() {
    let mut play = blocks().play().on_tile(1, 2);
    play.walk(Vec2::ONE, 1.0);
    assert_eq!(block(&mut play), tile(2, 2));
    let mut play = play.on_tile(2, 3);
    play.walk(Vec2::NEG_Y, 3.0);
    assert_eq!(block(&mut play), tile(2, 1));
}

#[test]
fn a_stuck_block_comes_back_on_a_reset_on_leaving_and_on_dying() {
    let ways_out: [fn(Play) -> Play; 3] = [
        |mut play| {
            play.send(PlayerCommand::Reset);
            assert_eq!(play.position(), tile(0, 2));
            play
        },
        |play| play.on_tile(-4, 2),
        |play| {
            let mut play = play.given(|game| game.vitals.half_hearts = 0);
            play.wait(5.0);
            play
        },
    ];
    for way_out in ways_out {
        let mut play = blocks().play().on_tile(0, 2).on_tile(2, 3);
        play.walk(Vec2::NEG_Y, 1.0);
        assert_eq!(block(&mut play), tile(2, 1));
        assert_eq!(block(&mut way_out(play)), tile(2, 2));
    }
}

#[test]
fn nothing_can_be_set_down_in_a_puzzle() {
    let mut play = chests().play().carrying(&[("campfire", 1)]);
    play.send(PlayerCommand::Use(Vec2::new(20.0, -20.0)));
    assert!(play.was_refused(Refusal::KeepClear));
}

#[test]
fn a_block_is_not_pushed_into_the_tide_and_the_bot_waits_for_it_to_go_out() {
    let island = Island::painted(|cell| if cell.x == 16 { "dcb276" } else { "f0d595" })
        .room("blocks", &["########", "..B...o#", "########"])
        .prop("campfire", -40.0, 0.0);
    let files = with_goal(island.files(), SOLVED);
    let day = &SHIPPED.tuning.day;
    let mut play = Play::new(files)
        .at_hour((day.low_tide.0 + 6.0) % 24.0)
        .on_tile(0, 1);
    play.walk(Vec2::X, 3.0);
    assert!(play.was_refused(Refusal::TideIsIn) && !is_solved(&play));
    play.autoplay(Fact::Solved("Room".into()));
}
