//! Drops that fly to the player.

use archipelago_harness::*;
use archipelago_sim::{Holder, PACK_SLOTS, PlayerCommand, Report, Slot};
use bevy_math::prelude::*;

/// Has felled a tree in this very tick.
fn felled(pack: &[(&str, u16)]) -> Play {
    let mut play = Play::new(Island::meadow().prop("oak", 20.0, 0.0).files()).carrying(pack);
    play.wait_until(20.0, |play| {
        let is_down = play.count_lying("log") > 0;
        if !is_down {
            play.send(PlayerCommand::Interact);
        }
        is_down
    });
    play
}

#[test]
fn logs_lie_for_a_moment_and_then_come_with_no_press() {
    let mut play = felled(&[("wooden_axe", 1)]);
    let logs = play.count_lying("log");
    play.wait(0.2);
    assert_eq!(play.count("log"), 0);

    play.wait(0.5);
    assert_eq!((play.count("log"), play.count_lying("log")), (logs, 0));
}

#[test]
fn loot_waits_through_a_reload_until_the_player_comes_near() {
    let mut play = felled(&[("wooden_axe", 1)]).standing_at(-100.0, 0.0);
    play.wait(2.0);
    assert_eq!(play.count("log"), 0);

    play = play.reloaded();
    play.walk(Vec2::X, 1.5);
    assert_eq!(play.count_lying("log"), 0);
    assert!(play.count("log") > 0);
}

#[test]
fn loot_stays_while_the_pack_is_full_and_what_the_player_drops_stays_for_good() {
    let mut play = felled(&[("wooden_axe", 1); PACK_SLOTS]);
    let logs = play.count_lying("log");
    play.wait(2.0);
    assert_eq!(play.count_lying("log"), logs);
    assert!(!play.heard(Report::Refused(archipelago_sim::Refusal::PackFull)));

    play.send(PlayerCommand::Drop {
        from: Slot(Holder::Pack, 5),
        count: 1,
    });
    play.wait(2.0);
    assert_eq!(
        (play.count("log"), play.count_lying("wooden_axe")),
        (logs, 1)
    );
}
