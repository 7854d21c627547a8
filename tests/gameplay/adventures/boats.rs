//! Shores that only a boat joins: to `check`, and for the bot.

use archipelago_harness::*;
use bevy_math::prelude::*;

use super::{Adventure, assert_check_says, assert_is_won};
use crate::sailing::{FAR_SHORE, strait, with_skiff};

/// Wren, at home, wants a shell from over the water.
fn errand(island: Island) -> archipelago_content::Content {
    let beach = Rect::new(FAR_SHORE + 40.0, -40.0, FAR_SHORE + 120.0, 40.0);
    let island = island.prop("daughter", -60.0, -40.0).area(
        "scatter",
        "",
        beach,
        &[("item", "shell"), ("count", "3")],
    );
    Adventure::default()
        .conversation("thanks", "wren", r#"when: Has("shell", 1)"#)
        .goal("shell", r#"until: Did(Heard("thanks"))"#)
        .on(island.files())
}

#[test]
fn the_bot_sails_there_and_back() {
    assert_is_won(&errand(with_skiff(strait())));
}

#[test]
fn check_knows_when_there_is_no_boat_or_no_way_to_her_or_no_water_between() {
    let reef = Rect::new(200.0, -200.0, 216.0, 300.0);
    for island in [
        strait(),
        strait().prop("skiff", FAR_SHORE - 12.0, 0.0),
        with_skiff(strait()).area("solid", "", reef, &[]),
    ] {
        assert_check_says(&errand(island), "the goal `shell` can't be met");
    }
}
