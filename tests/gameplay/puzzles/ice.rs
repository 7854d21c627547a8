use super::{blocks::block, *};

// Ice

/// Paving is slippery here, and covers the room but for its outer ring.
pub fn rink() -> Files {
    let island = Island::painted(|cell| {
        if (13..=18).contains(&cell.x) && (9..=13).contains(&cell.y) {
            "aab4c2"
        } else {
            "5aa84a"
        }
    });
    let island = island.room(
        "ice",
        &[
            "####!##", "#.....#", ".....##", "#.....#", "#.....#", "#######",
        ],
    );
    with_slippery_paving(island)
}

fn with_slippery_paving(island: Island) -> Files {
    edited(
        island.files(),
        "assets/data/grounds.ron",
        r#""paving": ("#,
        r#""paving": (slippery: true, "#,
    )
}

#[test]
fn on_ice_a_block_slides_until_stopped_and_is_taken_back_all_the_way() {
    let is_ice = |cell: UVec2| (15..=18).contains(&cell.x) && (9..=13).contains(&cell.y);
    let island = Island::painted(|cell| if is_ice(cell) { "aab4c2" } else { "5aa84a" }).room(
        "blocks",
        &["#######", "#.....#", "..B..o#", "#.....#", "#######"],
    );
    let files = with_slippery_paving(island);
    let mut play = Play::new(files.clone()).on_tile(0, 2);
    while block(&mut play) == tile(2, 2) {
        play.step(Intent::walking(Vec2::X));
    }
    assert_eq!((block(&mut play), is_solved(&play)), (tile(5, 2), false));
    play.wait(0.5);
    assert!(is_solved(&play));

    let blocked = Island::painted(|cell| if is_ice(cell) { "aab4c2" } else { "5aa84a" }).room(
        "blocks",
        &["#######", "#....o#", "..B..##", "#.....#", "#######"],
    );
    let blocked = with_slippery_paving(blocked);
    let mut play = Play::new(blocked).on_tile(0, 2);
    while block(&mut play) == tile(2, 2) {
        play.step(Intent::walking(Vec2::X));
    }
    assert_eq!(block(&mut play), tile(4, 2));
    play = play.reloaded();
    play.send(PlayerCommand::Interact);
    assert_eq!(
        (block(&mut play), play.position()),
        (tile(2, 2), tile(1, 2))
    );

    Play::new(with_goal(files, SOLVED)).autoplay(Fact::Solved("Room".into()));
}

fn slide(play: &mut Play, direction: Vec2) -> Vec2 {
    play.walk(direction, 0.25);
    play.wait(1.5);
    play.position().round()
}

#[test]
fn on_ice_the_player_slides_until_stopped_and_cannot_steer() {
    let mut play = Play::new(rink()).on_tile(0, 2);
    play.walk(Vec2::X, 0.25);
    play.send(PlayerCommand::Dodge);
    play.walk(Vec2::Y, 0.1);
    play.wait(1.5);
    assert_eq!(play.position().round(), tile(4, 2));
    assert_eq!(
        (slide(&mut play, Vec2::Y), is_solved(&play)),
        (tile(4, 4), false)
    );
    assert_eq!(
        (slide(&mut play, Vec2::NEG_Y), is_solved(&play)),
        (tile(4, 0), true)
    );
}

#[test]
fn a_reset_in_the_middle_of_a_slide_returns_to_the_door() {
    let mut play = Play::new(rink()).on_tile(0, 2);
    play.walk(Vec2::X, 0.3);
    play.send(PlayerCommand::Reset);
    play.wait(1.0);
    assert_eq!(
        (play.position(), play.snapshot().player.activity),
        (tile(0, 2), Activity::Free)
    );
}

#[test]
fn what_is_dropped_on_ice_lands_on_firm_ground() {
    let mut play = Play::new(rink()).carrying(&[("log", 1)]).on_tile(3, 3);
    play.send(PlayerCommand::Drop {
        from: Slot(Holder::Pack, 0),
        count: 1,
    });
    assert!(
        !Rect::from_corners(tile(1, 1), tile(5, 4))
            .inflate(8.0)
            .contains(play.lying("log")[0].0)
    );
}
