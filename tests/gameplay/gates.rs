use archipelago_harness::*;
use archipelago_sim::{PlayerCommand, Refusal};
use bevy_math::prelude::*;

pub const OPENED: &str = "Did(Heard(&quot;ring_chest&quot;))";

/// A wall from north to south, with a gap due east of the start.
pub fn walled(island: Island) -> Island {
    let wall = |from, to| Rect::new(44.0, from, 76.0, to);
    island
        .area("solid", "", wall(-160.0, -8.0), &[])
        .area("solid", "", wall(8.0, 160.0), &[])
}

/// A chest by the start, for conditions to ask about.
pub fn with_switch(island: Island) -> Island {
    island.prop_with("treasure_chest", 0.0, -8.0, ("says", "ring_chest"))
}

#[test]
fn a_door_blocks_the_way_for_as_long_as_its_condition_holds() {
    let door = walled(Island::meadow()).prop_with(
        "temple_door",
        60.0,
        8.0,
        ("when", &format!("Not({OPENED})")),
    );
    let mut play = with_switch(door).play();
    play.walk(Vec2::X, 2.0);
    assert!(play.position().x < 44.0);
    play = play.standing_at(0.0, 0.0);
    play.send(PlayerCommand::Interact);
    play.skip_scenes();
    play.walk(Vec2::X, 2.0);
    assert!(play.position().x > 100.0 && play.reloaded().props("temple_door").is_empty());
}

#[test]
fn only_the_moon_blade_cuts_vines_and_they_never_grow_back() {
    let mut play = walled(Island::meadow())
        .prop("vines", 60.0, 6.0)
        .play()
        .carrying(&[("shell_sword", 1), ("moon_blade", 1)]);
    play.walk(Vec2::X, 1.0);
    play.swing(Vec2::X);
    assert!(play.was_refused(Refusal::WrongTool("vines".into())));
    play.send(PlayerCommand::Select(1));
    for _ in 0..2 {
        play.swing(Vec2::X);
    }
    let mut play = play.at_hour(7.0).at_hour(6.0);
    play.walk(Vec2::X, 2.0);
    assert!(play.position().x > 100.0);
}

#[test]
fn mimics_turn_up_in_the_same_tick_as_the_chest_that_they_copy() {
    let when = ("when", OPENED);
    let island = with_switch(Island::meadow()).prop_with("puzzle_chest", 0.0, 40.0, when);
    let mut play = island
        .object(
            "spawner",
            "",
            Vec2::new(40.0, 20.0),
            Vec2::ZERO,
            &[("creature", "mimic"), when],
        )
        .play();
    play.send(PlayerCommand::Interact);
    assert_eq!(
        (play.props("puzzle_chest").len(), play.creatures().len()),
        (0, 0)
    );
    play.send(PlayerCommand::Leave);

    assert_eq!(
        (play.props("puzzle_chest").len(), play.creatures().len()),
        (1, 1)
    );
}
